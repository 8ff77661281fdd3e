//! No input makes a parser panic. `fuzz/` searches further, with the same function.

use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{
    patch::{modified_file, new_file},
    random::{hostile_text, seeded},
};

#[path = "../../fuzz/exercise.rs"]
mod exercise;

/// Up to two of the characters that mean something in a patch, or one that takes several bytes.
const PATCH_SYNTAX: &str = r#"[-+@ ,0-9\n\r\\"日]{0,2}"#;

/// Replaces one character of a patch.
#[derive(Debug)]
struct Typo {
    position: Index,
    replacement: String,
}

prop_compose! {
    fn any_typo()(position in any::<Index>(), replacement in PATCH_SYNTAX) -> Typo {
        Typo { position, replacement }
    }
}

fn patch_with(typos: Vec<Typo>) -> String {
    let hunks = "@@ -1,3 +1,3 @@\n a\n-b\n+c\n d\n@@ -9 +9,0 @@\n-e\n";
    let patch = modified_file("a.js", hunks) + &new_file("b.js", &["日本"]);
    let mut characters: Vec<String> = patch.chars().map(String::from).collect();
    for typo in typos {
        *typo.position.get_mut(&mut characters) = typo.replacement;
    }
    characters.concat()
}

/// Nearly valid, because random text would be refused at its first line.
fn damaged_patch() -> impl Strategy<Value = String> {
    vec(any_typo(), 0..4).prop_map(patch_with)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn parsers_answer_or_refuse(
        patch in damaged_patch(),
        earlier_patch in damaged_patch(),
        text in hostile_text(),
    ) {
        exercise::everything(&[patch, earlier_patch, text].join(exercise::SEPARATOR));
    }
}
