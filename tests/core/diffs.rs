//! Reading a diff, and showing it to the model with numbered lines.

use pavo::{
    Code,
    internals::diff::{Diff, Side, Status, render},
};

use crate::support::patch::modified_file;

/// How the model is shown a file with these hunks.
fn shown(hunks: &str) -> String {
    let patch = modified_file("a.js", hunks);
    let diff = Diff::parse(&patch).unwrap();
    render::whole_file(&diff.files[0])
}

#[track_caller]
fn assert_ends_with(text: &str, end: &str) {
    assert!(text.ends_with(end), "{text:?} does not end with {end:?}");
}

#[track_caller]
fn assert_refused_at_line(patch: &str, line: u32) {
    let error = Diff::parse(patch).unwrap_err();
    assert_eq!(error.code, Code::Diff);
    let place = format!("Line {line} of the diff");
    assert!(error.message.starts_with(&place), "{error}");
}

#[test]
fn quoted_and_spaced_paths_are_read() {
    let patch = r#"diff --git "a/\343\203\241\343\203\242.txt" "b/\343\203\241\343\203\242.txt"
old mode 100644
new mode 100755
diff --git a/x b/y b/x b/y
index 1..2 100644
Binary files a/x b/y and b/x b/y differ
diff --git a/old name "b/new\t\"name"
similarity index 100%
rename from old name
rename to "new\t\"name"
"#;

    let diff = Diff::parse(patch).unwrap();

    let paths: Vec<&str> = diff.files.iter().map(|file| file.path.as_str()).collect();
    assert_eq!(paths, ["メモ.txt", "x b/y", "new\t\"name"]);
    assert!(diff.file("x b/y").unwrap().binary);
    assert_eq!(diff.file("old name").unwrap().status, Status::Renamed);
}

#[test]
fn a_file_header_that_cannot_be_read_is_an_error_with_its_line() {
    let unknown_escape = "diff --git \"a/\\9\" \"b/\\9\"\n";
    assert_refused_at_line(unknown_escape, 1);

    let two_paths_but_no_rename = "diff --git a/one b/two\n";
    assert_refused_at_line(two_paths_but_no_rename, 1);
}

/// The file's header takes four lines, so the hunk starts on line 5.
#[test]
fn a_hunk_that_cannot_be_read_is_an_error_with_its_line() {
    let count_is_no_number = modified_file("a.js", "@@ -1,x +1 @@\n");
    assert_refused_at_line(&count_is_no_number, 5);

    let line_numbers_overflow = modified_file("a.js", "@@ -4294967295,2 +1 @@\n");
    assert_refused_at_line(&line_numbers_overflow, 5);

    let a_line_too_few = modified_file("a.js", "@@ -1,2 +1,2 @@\n a\n");
    assert_refused_at_line(&a_line_too_few, 7);

    let a_line_too_many = modified_file("a.js", "@@ -1 +1 @@\n-a\n+b\n+c\n");
    assert_refused_at_line(&a_line_too_many, 8);
}

#[test]
fn a_patch_saved_with_crlf_has_no_carriage_return_in_paths_or_code() {
    let patch = modified_file("a.js", "@@ -1 +1 @@\n-a\n+b\n").replace('\n', "\r\n");

    let diff = Diff::parse(&patch).unwrap();

    let file = diff.file("a.js").unwrap();
    assert_eq!(file.code(Side::Right, 1, 1), ["b"]);
}

#[test]
fn lines_are_numbered_on_their_own_side() {
    let hunks = "\
@@ -4,3 +4,1 @@ f()
-p
-q
 r
@@ -9,1 +6,0 @@
-z
";
    let expected = r#"=== "a.js" (modified)
@@ f()
L4 -p
L5 -q
R4  r
@@
L9 -z
"#;
    assert_eq!(shown(hunks), expected);
}

#[test]
fn a_missing_newline_counts_as_no_line() {
    let hunks = r"@@ -1 +1 @@
-a
\ No newline at end of file
+b
\ No newline at end of file
";
    assert_ends_with(&shown(hunks), "L1 -a\nR1 +b\n");
}

#[test]
fn code_that_looks_like_a_header_is_code() {
    let hunks = "\
@@ -1 +1,2 @@
--- a/x
+++ b/x
+diff --git a/x b/x
";
    let expected = "\
L1 --- a/x
R1 +++ b/x
R2 +diff --git a/x b/x
";
    assert_ends_with(&shown(hunks), expected);
}

#[test]
fn a_huge_line_is_cut_and_later_numbers_are_right() {
    let huge_line = "x".repeat(100_000);

    let text = shown(&format!(
        "@@ -1,0 +2 @@\n+{huge_line}\n@@ -20 +21 @@\n-a\n+b\n"
    ));

    assert!(text.len() < 11_000, "{} bytes", text.len());
    assert_ends_with(&text, "x…\n@@\nL20 -a\nR21 +b\n");
}

#[test]
fn a_file_that_became_a_link_is_one_file() {
    let patch = "\
diff --git a/a b/a
deleted file mode 100644
@@ -1 +0,0 @@
-text
diff --git a/a b/a
new file mode 120000
@@ -0,0 +1 @@
+target
";

    let diff = Diff::parse(patch).unwrap();

    assert_eq!(diff.files.len(), 1);
    let text = render::whole_file(&diff.files[0]);
    let both_hunks = "symbolic link)\n@@\nL1 -text\n@@\nR1 +target";
    assert!(text.contains(both_hunks), "{text}");
}
