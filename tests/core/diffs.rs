//! Reading diffs, showing them, and comparing two of them.

use pavo::{
    Code,
    diff::{Diff, Side, Status, delta::Delta, render},
};

use crate::support::{added, modified, numbered};

fn shown(hunks: &str) -> String {
    render::whole(&Diff::parse(&modified("a.js", hunks)).unwrap().files[0])
}

#[test]
fn quoted_and_spaced_paths_are_read() {
    let patch = concat!(
        r#"diff --git "a/\343\203\241\343\203\242.txt" "b/\343\203\241\343\203\242.txt""#,
        "\nold mode 100644\nnew mode 100755\n",
        "diff --git a/x b/y b/x b/y\nindex 1..2 100644\nBinary files a/x b/y and b/x b/y differ\n",
        "diff --git a/old name \"b/new\\t\\\"name\"\nsimilarity index 100%\nrename from old name\nrename to \"new\\t\\\"name\"\n",
    );
    let diff = Diff::parse(patch).unwrap();
    assert_eq!(
        diff.files
            .iter()
            .map(|file| file.path.as_str())
            .collect::<Vec<_>>(),
        ["メモ.txt", "x b/y", "new\t\"name"]
    );
    assert_eq!(diff.file("old name").unwrap().status, Status::Renamed);
    assert!(diff.files[1].binary);
}

#[test]
fn what_cannot_be_read_is_an_error_with_its_line() {
    let broken = [
        ("diff --git \"a/\\9\" \"b/\\9\"\n".to_owned(), 1),
        ("diff --git a/one b/two\n".to_owned(), 1),
        (modified("a.js", "@@ -1,x +1 @@\n"), 5),
        (modified("a.js", "@@ -1,2 +1,2 @@\n a\n"), 7),
        (modified("a.js", "@@ -1 +1 @@\n-a\n+b\n+c\n"), 8),
        (modified("a.js", "@@ -4294967295,2 +1 @@\n"), 5),
    ];
    for (patch, line) in broken {
        let error = Diff::parse(&patch).unwrap_err();
        assert_eq!(error.code, Code::Diff);
        assert!(
            error
                .message
                .starts_with(&format!("Line {line} of the diff")),
            "{error}"
        );
    }
}

#[test]
fn a_patch_saved_with_crlf_has_no_carriage_return_in_paths_or_code() {
    let patch = modified("a.js", "@@ -1 +1 @@\n-a\n+b\n").replace('\n', "\r\n");
    let diff = Diff::parse(&patch).unwrap();
    assert_eq!(diff.file("a.js").unwrap().code(Side::Right, 1, 1), ["b"]);
}

#[test]
fn lines_are_numbered_on_their_own_side() {
    assert_eq!(
        shown("@@ -4,3 +4,1 @@ f()\n-p\n-q\n r\n@@ -9,1 +6,0 @@\n-z\n"),
        "=== \"a.js\" (modified)\n@@ f()\nL4 -p\nL5 -q\nR4  r\n@@\nL9 -z\n"
    );
}

#[test]
fn a_missing_newline_counts_as_no_line() {
    let marker = "\\ No newline at end of file\n";
    assert!(shown(&format!("@@ -1 +1 @@\n-a\n{marker}+b\n{marker}")).ends_with("L1 -a\nR1 +b\n"));
}

#[test]
fn code_that_looks_like_a_header_is_code() {
    assert!(
        shown("@@ -1 +1,2 @@\n--- a/x\n+++ b/x\n+diff --git a/x b/x\n")
            .ends_with("L1 --- a/x\nR1 +++ b/x\nR2 +diff --git a/x b/x\n")
    );
}

#[test]
fn a_huge_line_is_cut_and_later_numbers_are_right() {
    let text = shown(&format!(
        "@@ -1,0 +2 @@\n+{}\n@@ -20 +21 @@\n-a\n+b\n",
        "x".repeat(100_000)
    ));
    assert!(text.len() < 11_000 && text.ends_with("x…\n@@\nL20 -a\nR21 +b\n"));
}

#[test]
fn a_file_that_became_a_link_is_one_file() {
    let patch = "diff --git a/a b/a\ndeleted file mode 100644\n@@ -1 +0,0 @@\n-text\ndiff --git a/a b/a\nnew file mode 120000\n@@ -0,0 +1 @@\n+target\n";
    let diff = Diff::parse(patch).unwrap();
    assert_eq!(diff.files.len(), 1);
    assert!(render::whole(&diff.files[0]).contains("symbolic link)\n@@\nL1 -text\n@@\nR1 +target"));
}

fn delta(then: &str, now: &str) -> Delta {
    Delta::between(&Diff::parse(then).unwrap(), &Diff::parse(now).unwrap())
}

#[test]
fn what_the_base_moved_or_changed_nearby_is_no_change() {
    let then = modified("a.js", "@@ -1,3 +1,4 @@\n a\n b\n+mine\n c\n");
    let now = modified("a.js", "@@ -8,3 +8,4 @@\n theirs\n b\n+mine\n c\n")
        .replace("1111111..2222222", "3333333..4444444");
    assert!(delta(&then, &now).is_empty());
    assert!(
        !delta(&then, &now.replace(" b\n+mine\n c\n", "+mine\n b\n c\n")).is_empty(),
        "The line itself moved."
    );
}

#[test]
fn a_line_that_the_author_took_back_is_a_change() {
    let mut lines = numbered(50);
    let then = added("a.js", &lines);
    lines.remove(29);
    let delta = delta(&then, &added("a.js", &lines));
    assert_eq!(
        (
            &delta.files["a.js"].dropped,
            delta.files["a.js"].fresh.len()
        ),
        (&vec![(30, "+line30();".to_owned())], 0)
    );
}

#[test]
fn a_file_whose_edits_are_all_taken_back_but_its_mode_is_a_change() {
    let delta = delta(
        &modified("a.js", "@@ -5,0 +6 @@\n+x\n"),
        "diff --git a/a.js b/a.js\nold mode 100644\nnew mode 100755\n",
    );
    assert_eq!(delta.files["a.js"].dropped, [(6, "+x".to_owned())]);
}

#[test]
fn a_new_file_that_is_renamed_is_the_same_file() {
    let delta = delta(
        &(added("a.js", &numbered(9)) + &added("gone.js", &["x"])),
        &added("b.js", &numbered(10)),
    );
    assert_eq!(
        (delta.moved["a.js"].as_str(), delta.reverted.as_slice()),
        ("b.js", &["gone.js".to_owned()][..])
    );
    assert_eq!(
        (delta.files["b.js"].entered, delta.files["b.js"].fresh.len()),
        (false, 1)
    );
}
