//! A finding belongs to its code: it stands in every tree that holds that, until it has an exit.

use serde_json::{Value, json};

use crate::machine::{Machine, code};

fn with_bug() -> String {
    format!("{}bug(1);\n{}", code("above", 8), code("below", 8))
}

/// The bug is committed and has been found once. The model will never notice it again.
fn found_once() -> Machine {
    let mut machine = Machine::with_main(&[("stock.js", &code("stock", 20))]);
    machine.commit(&[("cart.js", &with_bug())]);
    machine.review("").fails();
    machine.model.misses.insert(1);
    machine
}

fn answer(comments: &[Value]) -> Value {
    json!({ "summary": "Changes.", "verdict": "approve", "comments": comments })
}

fn critical(path: &str, line: u32, body: &str) -> Value {
    json!({ "path": path, "line": line, "severity": "critical", "confidence": 90, "body": body })
}

#[test]
fn it_outlasts_a_rebase_at_no_cost_though_the_base_has_edited_its_file() {
    let mut machine = Machine::with_main(&[("cart.js", &code("old", 30))]);
    machine.commit(&[("cart.js", &(code("old", 30) + "bug(1);\n"))]);
    machine.push(&["work"]).fails();
    machine.model.misses.insert(1);

    machine.advance_main(&[("cart.js", &(code("new", 5) + &code("old", 30)))]);
    machine.git("pull --rebase origin main");

    machine
        .push(&["work"])
        .fails()
        .for_free()
        .saying("cart.js:36: critical");
}

#[test]
fn it_stops_the_second_push_of_a_branch() {
    let mut machine = Machine::new();
    machine.commit(&[("till.js", "till();\n")]);
    machine.push(&["work"]).passes();
    machine.write(&[("cart.js", &with_bug())]);
    machine.review("").fails();
    machine.commit(&[("cart.js", &with_bug())]);

    machine.push(&["work"]).fails().for_free();
}

#[test]
fn it_counts_in_a_scope_whose_diff_does_not_show_it_but_not_under_other_paths() {
    let mut machine = found_once();
    machine.write(&[("till.js", "till();\n")]);
    machine.git("add till.js");

    machine
        .review("--staged")
        .fails()
        .showing(&["till.js"])
        .saying("cart.js:9");
    machine.review("till.js").passes();
}

#[test]
fn one_that_a_deep_review_confirms_stops_a_push_after_a_clean_plain_one() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", &with_bug())]);
    machine.model.script.push_back(answer(&[]));
    machine.review("").passes();
    let confirmed =
        json!({ "verdicts": [{ "index": 0, "verdict": "confirmed", "note": "It is." }] });
    let found = answer(&[critical("cart.js", 9, "It divides by zero.")]);
    machine.model.script.extend([found, confirmed]);
    machine.review("--deep").fails();

    machine.push(&["work"]).fails().for_free();
}

#[test]
fn new_settings_a_learning_or_a_new_pavo_void_its_receipt_and_not_the_finding() {
    let changes: [fn(&mut Machine); 3] = [
        |machine| machine.write(&[(".github/pavo.json", r#"{"min_confidence":50}"#)]),
        |machine| machine.build = "second".to_owned(),
        |machine| {
            machine.as_colleague(|colleague| {
                colleague.commit(&[(".github/pavo-learnings.md", "- Prices are in cents.\n")]);
                colleague.git("push origin HEAD:refs/heads/pavo/learnings");
            });
            machine.git("fetch");
        },
    ];
    for change in changes {
        let mut machine = found_once();
        change(&mut machine);

        assert_eq!(machine.open_findings().len(), 1);
        machine.review("cart.js").fails().showing(&["cart.js"]);
    }
}

#[test]
fn the_models_word_closes_nothing_just_because_the_receipt_is_void() {
    let mut machine = found_once();
    let mut called_fixed = answer(&[]);
    called_fixed["resolved_comment_ids"] = json!([machine.only_id()]);
    machine.model.script.push_back(called_fixed);

    machine
        .review("--model opus")
        .fails()
        .saying("It looks fixed");
}

#[test]
fn it_follows_its_code_to_another_branch_and_leaves_other_work_on_that_file_alone() {
    let mut machine = found_once();
    machine.model.is_silent = true;

    machine.git("branch --move renamed");
    machine.review("").fails().for_free();
    machine.git("switch --create picked origin/main");
    machine.git("cherry-pick renamed");
    machine.review("").fails().for_free();

    machine.git("switch --create other origin/main");
    machine.commit(&[("cart.js", &code("above", 8))]);
    machine.review("").passes();
}

#[test]
fn a_line_that_any_change_might_add_does_not_take_it_to_another_branch() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.go", "lock()\nreturn nil\n")]);
    let found = answer(&[critical("cart.go", 2, "This keeps the lock.")]);
    machine.model.script.push_back(found);
    machine.review("").fails();

    machine.git("switch --create other origin/main");
    machine.commit(&[("cart.go", "save()\nreturn nil\n")]);

    machine.review("").passes();
}

#[test]
fn a_rewritten_line_stays_open_until_the_model_finds_it_fixed_even_under_other_settings() {
    let mut machine = found_once();
    machine.commit(&[("cart.js", &with_bug().replace("bug(1)", "fine(1)"))]);

    machine.model.is_silent = true;
    machine
        .review("")
        .fails()
        .saying("its code has been replaced");
    machine.push(&["work"]).fails().for_free();

    machine.model.is_silent = false;
    machine
        .review("--model opus")
        .passes()
        .saying("Fixed: 1 is a bug.");
    machine.push(&["work"]).passes().for_free();
}

#[test]
fn a_fix_that_leaves_its_line_holds_through_other_edits_and_lapses_when_it_is_undone() {
    let mut machine = found_once();
    machine.write(&[("cart.js", &format!("guard(1);\n{}", with_bug()))]);
    machine.review("").passes();
    machine.model.is_silent = true;

    machine.write(&[("cart.js", &format!("guard(1);\n{}more();\n", with_bug()))]);
    machine.review("").passes();
    machine.review("--committed").fails().for_free();

    machine.write(&[("cart.js", &format!("{}more();\n", with_bug()))]);
    machine.review("").fails();
}

#[test]
fn going_back_to_a_version_with_a_receipt_asks_only_about_the_finding() {
    let mut machine = Machine::new();
    machine.commit(&[("cart.js", &format!("guard(1);\n{}", with_bug()))]);
    machine.review("").passes();
    machine.write(&[("cart.js", &with_bug())]);
    let found = answer(&[critical("cart.js", 9, "`1` is no longer guarded.")]);
    machine.model.script.push_back(found);
    machine.review("").fails();

    machine.git("restore cart.js");

    machine.review("").passes().showing(&[]);
    machine.push(&["work"]).passes().for_free();
}

#[test]
fn one_on_deleted_code_stands_for_as_long_as_that_is_deleted() {
    let without_check = code("stock", 20).replace("stock(10);\n", "");
    let mut machine = Machine::with_main(&[("stock.js", &code("stock", 20))]);
    machine.commit(&[("stock.js", &without_check)]);
    let mut found = critical("stock.js", 10, "This was the only check.");
    found["side"] = "LEFT".into();
    machine.model.script.push_back(answer(&[found]));
    machine.review("").fails();

    machine.git("switch --create next");
    machine.commit(&[("stock.js", &(without_check + "more();\n"))]);
    machine.push(&["next"]).fails();

    machine.git("restore --source origin/main stock.js");
    machine.review("").passes();
}

#[test]
fn one_outside_the_diff_goes_with_the_change_in_which_it_was_found() {
    let mut machine = Machine::with_main(&[("stock.js", &code("stock", 20))]);
    machine.commit(&[("cart.js", "total(items, coupon);\n")]);
    let found = critical("stock.js", 3, "This caller passes no coupon.");
    machine.model.script.push_back(answer(&[found]));
    machine.review("").fails();

    machine.commit(&[("till.js", "till();\n")]);
    machine.push(&["work"]).fails();

    machine.git("switch --create other origin/main");
    machine.commit(&[("tax.js", "tax();\n")]);
    machine.review("").passes();
}

#[test]
fn a_second_one_that_seemed_to_repeat_it_is_raised_once_it_is_dismissed() {
    let mut machine = found_once();
    let id = machine.only_id();
    let mut second = critical("cart.js", 11, "This also runs twice, for each coupon.");
    second["same_as"] = id.as_str().into();
    machine.model.script.push_back(answer(&[second]));
    machine.commit(&[("cart.js", &(with_bug() + "more();\n"))]);
    machine.review("").fails().saying("1 critical");

    machine.pavo(&format!("dismiss {id}")).passes();

    machine
        .review("")
        .fails()
        .for_free()
        .saying("cart.js:11: critical");
}

#[test]
fn it_stops_counting_once_the_default_branch_has_its_code() {
    let mut machine = found_once();
    machine.model.is_silent = true;
    machine.git("push origin work:main");

    machine.write(&[("cart.js", &(with_bug() + "more();\n"))]);

    machine.review("").passes();
}

#[test]
fn a_dismissal_takes_a_reason_and_holds_on_any_branch_with_that_code() {
    let mut machine = found_once();
    let id = machine.only_id();
    machine.git("switch main");

    let dismissed = machine.pavo(&format!(
        "dismiss [{}]: a 10% coupon is 0.1",
        id.to_uppercase()
    ));
    dismissed.passes().saying("Reason: a 10% coupon is 0.1\n");

    machine.git("switch --create next work");
    machine.model.misses.clear();
    machine
        .review("--model opus")
        .passes()
        .saying("1 dismissed");
}

#[test]
fn the_suggestions_of_several_reviews_are_all_applied() {
    let mut machine = Machine::new();
    machine.commit(&[("a.js", "bug(1);\n"), ("b.js", "bug(2);\n")]);
    machine.review("a.js").fails();
    machine.review("b.js").fails();

    machine.pavo("fix").passes();
    machine.pavo("fix").passes().saying("no suggestion");

    assert_eq!(
        machine.read("a.js") + &machine.read("b.js"),
        "fine(1);\nfine(2);\n"
    );
}

#[test]
fn what_stopped_a_push_is_listed_though_the_working_tree_has_its_fix() {
    let mut machine = found_once();
    machine.pavo("fix").passes();
    machine.review("").passes();
    assert!(machine.open_findings().is_empty());

    machine.push(&["work"]).fails();

    assert_eq!(machine.open_findings().len(), 1);
}

#[test]
fn a_branch_without_a_review_is_not_said_to_have_nothing_open() {
    let mut machine = found_once();
    machine.git("switch --create other origin/main");
    machine.commit(&[("till.js", "till();\n")]);

    assert_eq!(machine.pavo("findings").stdout, "Nothing was reviewed.\n");
    machine.review("").passes();
    assert_eq!(machine.pavo("findings").stdout, "Nothing is open.\n");
}

#[test]
fn no_two_findings_of_a_repository_share_an_id() {
    let mut machine = Machine::new();
    let mut ids = Vec::new();
    for branch in ["one", "two"] {
        machine.git(&format!("switch --create {branch} origin/main"));
        machine.commit(&[("cart.js", &code(branch, 3))]);
        let found = answer(&[critical("cart.js", 2, "It divides by zero.")]);
        machine.model.script.push_back(found);
        let run = machine.review("").fails();
        ids.push(machine.only_id());
        run.saying(&format!("pavo dismiss {}", ids[ids.len() - 1]));
    }
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn fresh_forgets_only_what_it_reviews_again() {
    let mut machine = found_once();
    machine.write(&[("till.js", "till();\n")]);
    machine.git("add till.js");

    machine
        .review("--staged --fresh")
        .fails()
        .showing(&["till.js"]);

    machine.review("--fresh").passes();
}

#[test]
fn it_follows_its_file_through_renames_that_git_does_not_see() {
    let mut machine = found_once();
    machine.model.is_silent = true;
    machine.git("mv cart.js basket.js");
    machine.write(&[("basket.js", &with_bug().replace("above(8)", "edited()"))]);
    machine.review("").fails().saying("basket.js:9: critical");

    machine.git("mv basket.js trolley.js");
    machine.write(&[("trolley.js", &with_bug().replace("bug(1)", "bug(1, 2)"))]);
    machine.review("").fails().saying("trolley.js:9: critical");
}

#[test]
fn it_follows_a_file_that_the_base_has_renamed() {
    let mut machine = Machine::with_main(&[("cart.js", &code("old", 30))]);
    machine.commit(&[("cart.js", &(code("old", 30) + "bug(1);\n"))]);
    machine.review("").fails();
    machine.model.misses.insert(1);
    machine.as_colleague(|colleague| {
        colleague.git("mv cart.js basket.js");
        colleague.git("commit --message Rename");
        colleague.git("push origin main");
    });

    machine.git("pull --rebase origin main");

    machine
        .push(&["work"])
        .fails()
        .saying("basket.js:31: critical");
}

#[test]
fn it_follows_its_line_into_another_file() {
    let mut machine = found_once();
    machine.git("rm cart.js");
    machine.write(&[("stock.js", &(code("stock", 20) + "bug(1);\n"))]);

    machine.review("").fails().saying("stock.js:21: critical");
}

#[test]
fn a_rewrite_closes_it_on_no_branch_that_has_come_of_its_own() {
    let rewritten = with_bug().replace("bug(1)", "bug(1, 2)");
    for is_committed in [true, false] {
        let mut machine = Machine::new();
        machine.model.is_silent = true;
        machine.write(&[("cart.js", &with_bug())]);
        if is_committed {
            machine.commit(&[("cart.js", &with_bug())]);
        }
        machine.review("").fails();

        machine.git("switch --create next");
        machine.commit(&[("cart.js", &rewritten)]);

        machine.push(&["next"]).fails();
    }
}

#[test]
fn nor_does_one_once_a_fix_has_been_undone() {
    let mut machine = found_once();
    machine.pavo("fix").passes();
    machine.review("").passes();
    machine.git("restore cart.js");
    machine.review("").fails();

    machine.model.is_silent = true;
    machine.write(&[("cart.js", &with_bug().replace("bug(1)", "bug(1, 2)"))]);

    machine.review("").fails();
}

#[test]
fn the_same_line_in_another_place_of_another_branch_is_not_its_code() {
    let mut machine = found_once();
    machine.model.is_silent = true;

    machine.git("switch --create other origin/main");
    machine.commit(&[("cart.js", &(code("other", 5) + "bug(1);\n"))]);

    machine.push(&["other"]).passes();
}

#[test]
fn a_suggestion_is_applied_by_its_id_though_another_branch_has_edited_its_file() {
    let mut machine = found_once();
    let id = machine.only_id();
    machine.git("switch --create other origin/main");
    machine.commit(&[("cart.js", "other();\n")]);
    machine.review("").passes();
    machine.git("switch work");

    machine
        .pavo(&format!("fix {id}"))
        .passes()
        .saying("Applied 1 of 1");

    machine.push(&["work"]).fails();
    machine.pavo("fix").passes().saying("no suggestion");
}
