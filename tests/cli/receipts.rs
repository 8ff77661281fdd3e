//! A review pays only for what no receipt covers, whichever scope or branch has paid for the rest.

use serde_json::json;

use crate::machine::{Machine, Trouble, code};

#[test]
fn reviews_of_single_files_add_up() {
    let mut machine = Machine::new();
    machine.write(&[("a.js", "a();\n"), ("b.js", "b();\n"), ("c.js", "c();\n")]);
    machine.review("a.js").passes();
    machine.review("b.js").passes();

    machine.review("").passes().showing(&["c.js"]);
    machine.git("add a.js");
    machine.review("--staged").passes().for_free();
}

#[test]
fn reviews_of_single_commits_add_up_and_outlast_a_rebase() {
    let old = code("old", 30);
    let mut machine = Machine::with_main(&[("cart.js", &old)]);
    for added in ["one();\ntwo();\n", "one();\nthree();\n", "three();\n"] {
        machine.write(&[("cart.js", &format!("{old}{added}"))]);
        machine.git("add cart.js");
        machine.review("--staged").passes().showing(&["cart.js"]);
        machine.git("commit --message More");
    }
    machine.advance_main(&[("cart.js", &format!("new();\n{old}"))]);
    machine.git("rebase origin/main");

    machine.push(&["work"]).passes().for_free();
}

#[test]
fn a_review_of_the_branch_covers_its_last_commit_though_that_rewrites_an_earlier_one() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", &code("first", 9))]);
    machine.git("push origin work");
    machine.commit(&[("cart.js", &code("second", 9))]);
    machine.review("").passes();

    machine.push(&["work"]).passes().for_free();
}

#[test]
fn a_review_of_the_last_commit_leaves_the_earlier_ones_owed() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "bug(1);\n")]);
    machine.commit(&[("cart.js", &format!("bug(1);\n{}", code("more", 9)))]);
    machine.review("--commit HEAD").passes();

    let run = machine.push(&["work"]).fails();

    assert_eq!(run.calls[0].new_lines(), ["bug(1);"]);
}

#[test]
fn another_scope_is_shown_only_what_was_edited_since() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", &code("first", 20))]);
    let reviewed = code("first", 20) + &code("second", 20);
    machine.write(&[("cart.js", &reviewed)]);
    machine.review("").passes();
    machine.write(&[("cart.js", &(reviewed + "third();\n"))]);
    machine.git("add cart.js");

    let run = machine.review("--staged").passes();

    assert_eq!(run.calls[0].new_lines(), ["third();"]);
    assert!(!run.calls[0].prompt.contains("first(1);"));
}

#[test]
fn a_file_that_is_taken_back_is_shown_once() {
    let mut machine = Machine::new();
    machine.write(&[("cart.js", "cart();\n"), ("login.js", "requireLogin();\n")]);
    machine.review("").passes();

    machine.git("clean --force login.js");
    let run = machine.review("").passes().showing(&[]);
    assert!(run.calls[0].prompt.contains("+requireLogin();"));

    machine.write(&[("login.js", "requireLogin();\n")]);
    machine.review("").passes().for_free();
    machine.git("clean --force login.js");
    machine.review("").passes().for_free();
}

#[test]
fn a_new_mode_is_a_change_though_the_content_has_a_receipt() {
    let mut machine = Machine::new();
    machine.commit(&[("run.sh", "run();\n")]);
    machine.review("").passes();

    machine.git("update-index --chmod=+x run.sh");

    machine
        .review("--staged --base main")
        .passes()
        .showing(&["run.sh"]);
}

#[test]
fn an_answer_that_leaves_a_doubt_takes_the_receipt_away() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "cart();\n")]);
    machine.review("").passes();
    let unreadable = json!({ "summary": "Changes.", "verdict": "approve", "comments": [{ "severity": "critical" }] });
    machine.model.script.push_back(unreadable);
    machine.review("--fresh").fails();

    machine.push(&["work"]).passes().showing(&["cart.js"]);
}

#[test]
fn what_the_model_could_not_judge_waits_for_the_user_in_every_scope_at_no_cost() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", "cart();\n")]);
    let unjudged = json!({ "summary": "I cannot tell.", "verdict": "comment", "comments": [] });
    machine.model.script.push_back(unjudged);
    machine.review("").fails();

    let refused = machine.push(&["work"]).fails().for_free();
    let (_, id) = refused
        .stdout
        .rsplit_once("pavo dismiss ")
        .expect("it says so");
    machine.pavo(&format!("dismiss {id}")).passes();

    machine.push(&["work"]).passes().for_free();
}

#[test]
fn an_interrupted_review_pays_only_for_the_parts_that_had_not_ended() {
    let mut machine = Machine::with_main(&[(".github/pavo.json", r#"{"max_parallel":1}"#)]);
    let large = |name| format!("bug(1);\n{}", code(name, 3000));
    machine.commit(&[
        ("a.js", &large("first")),
        ("b.js", &large("second")),
        ("c.js", &large("third")),
    ]);
    machine.trouble = Some(Trouble::InterruptedAfterCalls(2));
    machine.review("").exits_with(130);

    machine
        .review("")
        .fails()
        .showing(&["c.js"])
        .saying("3 critical");

    let kept = crate::machine::files_below(&machine.cwd.join(".git/pavo"));
    assert_eq!(kept, [machine.cwd.join(".git/pavo/ledger.json")]);
}

#[test]
fn on_a_full_disk_a_review_is_still_printed_and_what_was_known_still_counts() {
    let mut machine = Machine::new();
    machine.commit(&[("a.js", "bug(1);\n")]);
    machine.review("").fails();
    machine.commit(&[("b.js", "bug(2);\n")]);
    machine.trouble = Some(Trouble::DiskFull);

    machine
        .review("")
        .fails()
        .saying("2 critical")
        .saying("not remembered");
}
