//! No input makes a parser panic. `fuzz/` searches further, with the same function.

use proptest::prelude::*;

use crate::{
    sanitizing::hostile,
    support::{added, modified, seeded},
};

#[path = "../../fuzz/exercise.rs"]
mod exercise;

fn mutated_patch() -> impl Strategy<Value = String> {
    let patch = modified(
        "a.js",
        "@@ -1,3 +1,3 @@\n a\n-b\n+c\n d\n@@ -9 +9,0 @@\n-e\n",
    ) + &added("b.js", &["日本"]);
    let edits = prop::collection::vec(
        (any::<prop::sample::Index>(), "[-+@ ,0-9\n\r\\\\\"日]{0,2}"),
        0..4,
    );
    edits.prop_map(move |edits| {
        let mut chars: Vec<_> = patch.chars().map(String::from).collect();
        for (at, text) in edits {
            *at.get_mut(&mut chars) = text;
        }
        chars.concat()
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn parsers_answer_or_refuse(patch in mutated_patch(), other in mutated_patch(), text in hostile()) {
        exercise::everything(&[patch, other, text].join("\u{1}"));
    }
}
