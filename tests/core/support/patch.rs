//! Writes patches as `git diff` does. Two of them, joined, are a patch of two files.

use pavo::internals::text::digest;

pub fn modified_file(path: &str, hunks: &str) -> String {
    format!(
        "diff --git a/{path} b/{path}\n\
         index 1111111..2222222 100644\n\
         --- a/{path}\n\
         +++ b/{path}\n\
         {hunks}"
    )
}

pub fn new_file(path: &str, lines: &[impl AsRef<str>]) -> String {
    let body: String = lines
        .iter()
        .map(|line| format!("+{}\n", line.as_ref()))
        .collect();
    let count = lines.len();
    let blob = digest(&[&body], 7);
    format!(
        "diff --git a/{path} b/{path}\n\
         new file mode 100644\n\
         index 0000000..{blob}\n\
         --- /dev/null\n\
         +++ b/{path}\n\
         @@ -0,0 +1,{count} @@\n\
         {body}"
    )
}

/// `line1();`, `line2();` and so on.
pub fn numbered_lines(count: usize) -> Vec<String> {
    (1..=count).map(|n| format!("line{n}();")).collect()
}

/// A new `a.js` of one line, for tests in which the code does not matter.
pub fn one_line() -> String {
    new_file("a.js", &["x"])
}

/// Lines 3 to 9 and 30 to 36 of `a.js`, of which 6 and 33 are changed.
pub fn two_hunks() -> String {
    let hunks = "\
@@ -3,7 +3,7 @@
 line3();
 line4();
 line5();
-old6();
+  new6(a, b);
 line7();
 line8();
 line9();
@@ -30,7 +30,7 @@
 line30();
 line31();
 line32();
-old33();
+  new33(a, b);
 line34();
 line35();
 line36();
";
    modified_file("a.js", hunks)
}

/// Two new files in different folders, which together are too large for one part.
pub fn two_parts(first_path: &str, second_path: &str) -> String {
    let lines = numbered_lines(3000);
    new_file(first_path, &lines) + &new_file(second_path, &lines)
}

/// The commit that has this patch. Pushing the same patch again gives the same head.
pub fn head_of(patch: &str) -> String {
    digest(&[patch], 10).repeat(4)
}
