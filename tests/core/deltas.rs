//! What the author changed between two passes, found by comparing their diffs.

use pavo::internals::diff::{Diff, delta::Delta};

use crate::support::patch::{modified_file, new_file, numbered_lines};

fn delta(earlier_patch: &str, patch: &str) -> Delta {
    let earlier = Diff::parse(earlier_patch).unwrap();
    let current = Diff::parse(patch).unwrap();
    Delta::between(&earlier, &current)
}

/// The author adds the line `mine` between `b` and `c`.
fn before_the_rebase() -> String {
    modified_file("a.js", "@@ -1,3 +1,4 @@\n a\n b\n+mine\n c\n")
}

/// The same file on another base, so that its blobs differ too.
fn after_the_rebase(hunk: &str) -> String {
    modified_file("a.js", hunk).replace("1111111..2222222", "3333333..4444444")
}

#[test]
fn what_the_base_moved_or_changed_nearby_is_no_change() {
    let rebased = after_the_rebase("@@ -8,3 +8,4 @@\n theirs\n b\n+mine\n c\n");

    assert!(delta(&before_the_rebase(), &rebased).is_empty());
}

#[test]
fn a_line_that_the_author_moved_during_a_rebase_is_a_change() {
    let rebased = after_the_rebase("@@ -8,3 +8,4 @@\n theirs\n+mine\n b\n c\n");

    assert!(!delta(&before_the_rebase(), &rebased).is_empty());
}

#[test]
fn a_line_that_the_author_took_back_is_a_change() {
    let mut lines = numbered_lines(50);
    let earlier = new_file("a.js", &lines);
    lines.retain(|line| line != "line30();");

    let delta = delta(&earlier, &new_file("a.js", &lines));

    let file = &delta.files["a.js"];
    assert_eq!(file.dropped, [(30, "+line30();".to_owned())]);
    assert!(file.new_lines.is_empty());
}

#[test]
fn a_file_whose_edits_are_all_taken_back_but_its_mode_is_a_change() {
    let edited = modified_file("a.js", "@@ -5,0 +6 @@\n+x\n");
    let only_the_mode = "diff --git a/a.js b/a.js\nold mode 100644\nnew mode 100755\n";

    let delta = delta(&edited, only_the_mode);

    assert_eq!(delta.files["a.js"].dropped, [(6, "+x".to_owned())]);
}

#[test]
fn a_new_file_that_is_renamed_is_the_same_file() {
    let earlier = new_file("a.js", &numbered_lines(9)) + &new_file("gone.js", &["x"]);
    let renamed_with_one_more_line = new_file("b.js", &numbered_lines(10));

    let delta = delta(&earlier, &renamed_with_one_more_line);

    assert_eq!(delta.moved["a.js"], "b.js");
    assert_eq!(delta.reverted, ["gone.js"]);
    let renamed = &delta.files["b.js"];
    assert!(!renamed.is_new_file, "It is taken for a file of its own.");
    assert_eq!(renamed.new_lines.len(), 1);
}
