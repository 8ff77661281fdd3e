//! Which files are left out of a review: by a glob, or because git knows them as generated.

use serde_json::json;

use crate::support::{
    answer::{Answer, warning},
    api::{self, prompts, review_patch},
    conclusion::Fate,
    patch::new_file,
    snapshot::{Snapshot, TextFile},
};

/// Under the default globs, those of the action's input and those of `pavo.json`, all at once.
fn is_ignored(path: &str) -> bool {
    let globs = "*.gen.ts, vendor/, app/[id]/**, docs/*.md, /root.txt, 資料/*.txt";
    let inputs = json!({ "ignore_paths": globs });
    let file = r#"{ "ignore": ["!keep.snap", "!special.gen.ts"] }"#;
    api::is_ignored(&inputs, file, path)
}

#[test]
fn a_glob_without_a_slash_matches_at_any_depth() {
    assert!(is_ignored("a/b/c.gen.ts"));
}

#[test]
fn a_final_slash_means_a_folder_and_all_that_it_holds() {
    assert!(is_ignored("vendor/a/b.js"));
    assert!(!is_ignored("vendor.js"));
}

#[test]
fn a_name_without_wildcards_matches_a_folder_too() {
    let ignores = |path| {
        let inputs = json!({ "ignore_paths": "third_party, src/gen, *.map, !third_party/ours" });
        api::is_ignored(&inputs, "{}", path)
    };
    assert!(ignores("third_party/a/b.js"));
    assert!(ignores("api/third_party/b.js"));
    assert!(ignores("src/gen/a.js"));
    assert!(!ignores("src/general/a.js"));
    assert!(!ignores("third_party/ours/a.js"));
    assert!(!ignores("road.map/a.js"));
}

#[test]
fn a_folder_cannot_hide_code_under_the_name_of_a_lockfile() {
    assert!(!is_ignored("package-lock.json/a.js"));
    assert!(!is_ignored("go.sum/a.go"));
}

#[test]
fn a_list_in_an_input_is_read_however_it_is_written() {
    let lists = [
        "['lib/**','gen/*.{js,ts}']",
        r#"[ "lib/**", "gen/*.{js,ts}" ]"#,
        "[lib/**, gen/*.{js,ts}]",
        "- lib/**\r\n# Generated\r\n- 'gen/*.{js,ts}'\r\n",
        "\"lib/**\", “gen/*.{js,ts}”",
    ];
    for list in lists {
        let inputs = json!({ "ignore_paths": list });
        assert!(api::is_ignored(&inputs, "{}", "lib/a.js"), "{list}");
        assert!(api::is_ignored(&inputs, "{}", "gen/a.ts"), "{list}");
    }
}

#[test]
fn a_leading_slash_means_the_root() {
    assert!(is_ignored("root.txt"));
    assert!(!is_ignored("x/root.txt"));
}

#[test]
fn one_star_does_not_enter_a_folder() {
    assert!(is_ignored("docs/a.md"));
    assert!(!is_ignored("docs/sub/a.md"));
}

#[test]
fn brackets_are_part_of_a_name() {
    assert!(is_ignored("app/[id]/page.tsx"));
    assert!(!is_ignored("app/i/page.tsx"));
}

#[test]
fn a_glob_need_not_be_ascii() {
    assert!(is_ignored("資料/メモ.txt"));
}

#[test]
fn lockfiles_and_snapshots_are_ignored_by_default() {
    assert!(is_ignored("x/yarn.lock"));
    assert!(is_ignored("x/go.sum"));
    assert!(is_ignored("app/gradle.lockfile"));
    assert!(is_ignored("infra/.terraform.lock.hcl"));
    assert!(is_ignored("__snapshots__/a"));
}

#[test]
fn the_defaults_spare_files_that_only_look_like_those() {
    assert!(!is_ignored("a.locker"));
    assert!(!is_ignored("a.snapshot"));
}

#[test]
fn no_name_of_a_folder_or_of_minified_code_exempts_a_file_by_default() {
    for path in ["dist/a.js", "build/solve.go", "out/a.js", "a.min.js"] {
        assert!(!is_ignored(path), "{path}");
    }
}

#[test]
fn an_exclamation_mark_takes_a_file_back_from_the_defaults_or_the_input() {
    assert!(!is_ignored("keep.snap"));
    assert!(!is_ignored("a/special.gen.ts"));
}

#[test]
fn a_file_moved_into_an_ignored_folder_is_still_reviewed() {
    let moved = "\
diff --git a/a.js b/dist/a.js
rename from a.js
rename to dist/a.js
@@ -1 +1 @@
-x
+y
";

    let conclusion = review_patch(moved, &Answer::with([warning()]));

    assert_eq!(conclusion.fates(), [Fate::Inline]);
}

/// Whether two `.gitattributes` files keep a new file at `path` from the model.
fn is_generated(path: &str) -> bool {
    let root = TextFile {
        path: ".gitattributes",
        text: "# *.js linguist-generated\r\n\
               *.pb.go text linguist-generated\r\n\
               \"a b/*\" linguist-generated\r\n",
    };
    let nested = TextFile {
        path: "api/.gitattributes",
        text: "hand.pb.go -linguist-generated\n\
               /client.ts linguist-generated=true\n",
    };
    let mut snapshot = Snapshot::of_patch(&new_file(path, &["x"]));
    // The deeper file comes first, so that it cannot win by coming last.
    snapshot.guidance.attributes = vec![nested, root];
    prompts(&snapshot).is_empty()
}

#[test]
fn linguist_generated_counts_among_other_attributes() {
    assert!(is_generated("x/y.pb.go"));
}

#[test]
fn a_deeper_attributes_file_overrules_the_roots() {
    assert!(!is_generated("api/hand.pb.go"));
}

#[test]
fn an_attribute_with_a_leading_slash_is_for_its_own_folder() {
    assert!(is_generated("api/client.ts"));
    assert!(!is_generated("api/v2/client.ts"));
}

#[test]
fn an_attributes_pattern_may_be_quoted() {
    assert!(is_generated("a b/c"));
}

#[test]
fn an_attribute_that_is_commented_out_marks_nothing() {
    assert!(!is_generated("a.js"));
}
