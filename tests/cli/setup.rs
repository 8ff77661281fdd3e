//! Where the command line runs, and where its hook goes.

use crate::machine::Machine;

#[test]
fn the_hook_goes_where_husky_runs_it_and_does_not_erase_it() {
    let mut machine = Machine::new();
    machine.git("config core.hooksPath .husky/_");

    machine
        .pavo("init --hook")
        .passes()
        .saying("Wrote .husky/pre-push\n");

    // husky needs no run bit.
    machine.git("clean --force -d");
    machine.write(&[(".husky/pre-push", "pavo review --pushed\n")]);
    machine
        .pavo("init --hook")
        .saying("which runs Pavo already");
}

#[test]
fn a_hook_that_git_skips_is_not_said_to_run_pavo() {
    let mut machine = Machine::new();
    machine.write(&[(".git/hooks/pre-push", "pavo review --pushed\n")]);

    machine
        .pavo("init --hook")
        .saying("git skips")
        .saying("chmod +x .git/hooks/pre-push");
}

#[test]
fn a_folder_that_is_no_part_of_the_repository_around_it_is_refused() {
    let mut machine = Machine::with_main(&[(".gitignore", "/try/\n"), ("app/a.js", "a();\n")]);
    machine.write(&[
        ("try/src/a.js", "bug(1);\n"),
        ("jj/.jj/repo", ""),
        ("jj/src/a.js", ""),
    ]);

    machine.enter("shop/try/src");
    machine.review("").exits_with(2).saying("is ignored by git");
    machine.enter("shop/jj/src");
    machine
        .review("")
        .exits_with(2)
        .saying("another version control system");
    machine.enter("shop/app");
    machine.review("").passes();
}

#[test]
fn a_repository_that_jj_shares_with_git_is_reviewed() {
    let mut machine = Machine::new();
    machine.write(&[(".jj/.gitignore", "/*\n"), ("app/a.js", "a();\n")]);
    machine.enter("shop/app");

    machine.review("").passes().showing(&["app/a.js"]);
}
