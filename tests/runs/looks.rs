//! A part with many serious findings is looked at again, for as long as that pays.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, Conclusion::*, World, assert_says},
};

const FURTHER_LOOK: &str = "\n\n# Further look\n";
const SKIPPED: &str = "a further look was skipped";

fn steps(verb: &str) -> String {
    (1..=40).map(|line| format!("{verb}{line}();\n")).collect()
}

/// A pull request of one file with 40 lines, in a repository that requires the check.
fn opened_with_many_lines() -> World {
    let mut world = gated(&[]);
    world.open(&[("steps.js", &steps("step"))]);
    world
}

/// Two files, each too large to share a part with the other.
fn opened_in_two_parts() -> World {
    let text = steps("step") + &format!("// {}\n", "words ".repeat(150)).repeat(60);
    let mut world = World::new();
    world.open(&[("a/a.js", &text), ("b/b.js", &text)]);
    world
}

/// One on each of the lines. No two are worded alike.
fn findings_in(path: &str, severity: &str, lines: RangeInclusive<usize>) -> Vec<Value> {
    let on_line = |line| {
        let mut finding = finding(
            path,
            line,
            severity,
            &format!("`step{line}` loses item{line}."),
        );
        finding["title"] = format!("Item {line} is lost").into();
        finding
    };
    lines.map(on_line).collect()
}

fn warnings(lines: RangeInclusive<usize>) -> Vec<Value> {
    findings_in("steps.js", "warning", lines)
}

fn lines_with_threads(world: &World) -> Vec<usize> {
    let mut lines: Vec<_> = world.github.threads.iter().map(|it| it.line).collect();
    lines.sort_unstable();
    lines
}

/// Runs the action with these answers, of which it must ask for all and no more.
#[track_caller]
fn run_with_looks(world: &mut World, looks: &[Vec<Value>]) {
    for findings in looks {
        world.model.will_answer(review(findings));
    }
    world.run_without_the_model();
}

#[test]
fn three_serious_findings_cost_one_call_however_many_minor_ones_there_are() {
    let mut world = opened_with_many_lines();
    let minor = findings_in("steps.js", "suggestion", 4..=9);

    run_with_looks(&mut world, &[[warnings(1..=3), minor].concat()]);

    assert_eq!(world.model.calls.len(), 1);
}

#[test]
fn four_are_followed_by_a_look_that_is_told_of_them_and_all_become_one_review() {
    let mut world = opened_with_many_lines();
    world
        .model
        .will_answer(review(&warnings(1..=4)))
        .costing(0.5);
    let mut further = review(&warnings(5..=6));
    further["summary"] = "Found two more.".into();
    further["verdict"] = "comment".into();
    world.model.will_answer(further).costing(0.25);

    let run = world.run();

    let reviews = world
        .take_changes()
        .into_iter()
        .filter(|it| matches!(it, Review(_)));
    assert_eq!(reviews.count(), 1);
    assert_eq!(lines_with_threads(&world), [1, 2, 3, 4, 5, 6]);
    world.expect_review_to_say("**Not approved:** 🟡 6 open.");
    assert_says(world.summary(), "\n\nAdds a discount.\n\n");
    world.expect_review_to_say("Pass 1: 🟡 6. Covered 1 of 1 file.");
    assert_eq!(run.output("cost_usd"), Some("0.7500"));

    let [first, second] = &world.model.calls[..] else {
        panic!("There are not two calls.");
    };
    assert_eq!(second.system_prompt, first.system_prompt);
    let (start, addition) = second.prompt.split_once(FURTHER_LOOK).unwrap();
    assert_eq!(start, first.prompt);
    assert_says(
        addition,
        "warning, \"steps.js\" line 4: Item 4 is lost\n```",
    );
    assert!(!addition.contains("loses item"), "{addition}");
}

#[test]
fn looks_go_on_while_each_adds_four_up_to_max_looks() {
    let looks = [1..=4, 5..=8, 9..=12, 13..=16].map(warnings);
    for (max_looks, calls) in [("", 3), ("1", 1), ("2", 2), ("4", 4)] {
        let mut world = opened_with_many_lines();
        world.set_input("max_looks", max_looks);

        run_with_looks(&mut world, &looks[..calls]);

        assert_eq!(lines_with_threads(&world).len(), 4 * calls);
        assert!(!world.review().post.body.contains("further look"));
        let told = world.model.last_call().prompt.matches(" is lost").count();
        assert_eq!(told, 4 * (calls - 1));
    }
}

#[test]
fn a_guess_calls_for_no_further_look_and_is_not_named_to_one() {
    let mut guess = warnings(9..=9);
    guess[0]["confidence"] = 50.into();

    let mut world = opened_with_many_lines();
    run_with_looks(&mut world, &[[warnings(1..=3), guess.clone()].concat()]);

    let mut world = opened_with_many_lines();
    run_with_looks(
        &mut world,
        &[[warnings(1..=4), guess].concat(), warnings(9..=9)],
    );
    assert!(!world.model.last_call().prompt.contains("Item 9"));
    assert_eq!(lines_with_threads(&world), [1, 2, 3, 4, 9]);
}

#[test]
fn a_look_that_only_says_it_all_again_adds_nothing_however_sure_it_is() {
    let mut world = opened_with_many_lines();
    let mut again = warnings(1..=5);
    again
        .iter_mut()
        .for_each(|it| it["confidence"] = 100.into());

    run_with_looks(&mut world, &[warnings(1..=4), again]);

    assert_eq!(lines_with_threads(&world), [1, 2, 3, 4, 5]);
}

#[test]
fn findings_of_an_earlier_pass_call_for_no_further_look() {
    let mut world = opened_with_many_lines();
    run_with_looks(&mut world, &[warnings(1..=4), vec![]]);

    world.comment(AUTHOR, "/pavo");
    run_with_looks(&mut world, &[warnings(1..=4)]);

    assert_eq!(lines_with_threads(&world), [1, 2, 3, 4]);
}

#[test]
fn only_the_serious_findings_of_a_further_look_count() {
    let mut world = opened_with_many_lines();
    run_with_looks(&mut world, &[warnings(1..=1)]);
    let earlier = world.thread_on(1);
    world.push(&[("steps.js", &(steps("step") + "done();\n"))]);
    world.set_input("rereview", "open");

    world.model.will_answer(review(&warnings(37..=40)));
    let minor = findings_in("steps.js", "suggestion", 11..=14);
    let praise = findings_in("steps.js", "praise", 15..=15);
    world.run_with(review_with_fix(earlier, &[minor, praise].concat()));

    assert_eq!(lines_with_threads(&world), [1, 37, 38, 39, 40]);
    world.expect_review_to_say("🟡 5 open");
    assert!(!world.review().post.body.contains("item11"));
}

#[test]
fn a_serious_finding_of_a_further_look_that_cannot_be_read_is_a_doubt() {
    let mut world = opened_with_many_lines();

    run_with_looks(
        &mut world,
        &[warnings(1..=4), vec![json!({ "severity": "critical" })]],
    );

    world.expect_review_to_say("1 finding could not be read");
    assert_eq!(world.github.check(), Some(Failure));
}

#[test]
fn a_minor_finding_takes_no_inline_place_from_a_serious_one_of_a_later_look() {
    let mut world = opened_with_many_lines();
    let minor = findings_in("steps.js", "suggestion", 1..=21);

    run_with_looks(
        &mut world,
        &[[minor, warnings(31..=34)].concat(), warnings(35..=37)],
    );

    let lines = lines_with_threads(&world);
    assert_eq!(lines.len(), 25);
    assert_eq!(lines[18..], [31, 32, 33, 34, 35, 36, 37]);
}

#[test]
fn only_the_part_with_many_findings_is_looked_at_again_once_every_part_is_seen() {
    let mut world = opened_in_two_parts();
    world.set_input("max_parallel", "1");
    let many = findings_in("a/a.js", "warning", 1..=4);

    run_with_looks(
        &mut world,
        &[many, findings_in("b/b.js", "warning", 9..=9), vec![]],
    );

    let calls = &world.model.calls;
    assert!(!calls[1].prompt.contains(FURTHER_LOOK));
    assert!(calls[2].prompt.starts_with(&calls[0].prompt));
    assert!(!calls[2].prompt.contains("Item 9"));
}

#[test]
fn a_deep_review_verifies_the_findings_of_all_looks_together() {
    let mut world = opened_with_many_lines();
    world.comment(AUTHOR, "/pavo deep");
    world.model.will_answer(review(&warnings(1..=4)));
    world.model.will_answer(review(&warnings(5..=6)));

    let rulings = [
        "refuted",
        "confirmed",
        "confirmed",
        "confirmed",
        "confirmed",
        "refuted",
    ];
    world.run_with(verification(&rulings));

    assert_eq!(lines_with_threads(&world), [2, 3, 4, 5]);
}

#[test]
fn a_look_that_would_probably_be_cut_off_is_skipped_and_is_not_owed() {
    for (input, value) in [("max_cost_usd", "1"), ("timeout_minutes", "20")] {
        let mut world = opened_with_many_lines();
        world.set_input(input, value);
        let first = world.model.will_answer(review(&warnings(1..=4)));
        first.costing(0.6).after_seconds(9 * 60);

        world.run_without_the_model();

        world.expect_review_to_say(SKIPPED);
        world.expect_review_to_say(input);
        world.expect_review_to_say("Covered 1 of 1 file.");
        assert_eq!(world.github.check(), Some(Neutral));
    }
}

#[test]
fn money_for_one_look_goes_to_the_first_part_whole() {
    let mut world = opened_in_two_parts();
    world.set_input("max_cost_usd", "3.5");
    for path in ["a/a.js", "b/b.js"] {
        world
            .model
            .will_answer(review(&findings_in(path, "warning", 1..=4)))
            .costing(1.0);
    }
    world.model.will_answer(review(&[])).costing(1.0);

    world.run_without_the_model();

    assert_eq!(world.model.last_call().budget(), Some(1.5));
    assert_says(&world.model.last_call().prompt, "You review part 1 of 2");
    world.expect_review_to_say(SKIPPED);
    world.expect_review_to_say("Covered 2 of 2 files.");
}

#[test]
fn a_further_look_leaves_the_verification_its_money() {
    let mut world = opened_with_many_lines();
    world.set_input("max_cost_usd", "2.5");
    world.comment(AUTHOR, "/pavo deep");
    world
        .model
        .will_answer(review(&warnings(1..=4)))
        .costing(1.0);

    world.run_with(verification(&["confirmed"; 4]));

    world.expect_review_to_say(SKIPPED);
    assert!(!world.review().post.body.contains("unverified"));
}

fn with_a_failed_look(rereview: &str) -> World {
    let mut world = opened_with_many_lines();
    world.set_input("rereview", rereview);
    world.model.will_answer(review(&warnings(1..=4)));
    world.model.will_fail(400);
    world.run_without_the_model();

    assert_eq!(lines_with_threads(&world), [1, 2, 3, 4]);
    world.expect_review_to_say("a further look failed");
    world
}

#[test]
fn a_look_that_fails_is_owed_and_the_next_pass_may_raise_what_it_would_have() {
    for rereview in ["open", "shrinking"] {
        let mut world = with_a_failed_look(rereview);
        world.expect_check(Failure, "comment `/pavo`");

        world.push(&[("other.js", "other();\n")]);
        run_with_looks(&mut world, &[warnings(38..=40)]);

        assert_says(&world.model.last_call().prompt, "R40 +step40();");
        assert_eq!(lines_with_threads(&world), [1, 2, 3, 4, 38, 39, 40]);
        assert_eq!(world.github.check(), Some(Neutral));
    }
}

#[test]
fn accepting_the_first_findings_earns_no_approval_while_a_look_is_owed() {
    let mut world = with_a_failed_look("open");
    let ids = [1, 2, 3, 4].map(|line| world.thread_on(line).to_string());

    world.comment(AUTHOR, &format!("/pavo accept {}", ids.join(" ")));
    world.run_without_the_model();
    assert_eq!(world.github.check(), Some(Failure));

    world.comment(AUTHOR, "/pavo");
    run_with_looks(&mut world, &[vec![]]);
    world.expect_review_to_say("Approved");
}

#[test]
fn a_look_that_fails_is_owed_even_of_files_that_an_earlier_pass_has_covered() {
    let mut world = opened_with_many_lines();
    run_with_looks(&mut world, &[vec![]]);

    world.comment(AUTHOR, "/pavo");
    world.model.will_answer(review(&warnings(1..=4)));
    world.model.will_fail(400);
    world.run_without_the_model();
    world.comment(AUTHOR, "/pavo status");
    world.run_without_the_model();

    world.expect_check(Failure, "to have the rest reviewed");
}

#[test]
fn a_closed_list_is_final_although_a_look_has_failed() {
    let mut world = with_a_failed_look("closed");
    world.expect_review_to_say("The list has 4 items and is now closed");
    assert_eq!(world.github.check(), Some(Neutral));

    world.push(&[("other.js", "other();\n")]);
    run_with_looks(&mut world, &[vec![]]);

    assert!(!world.model.last_call().prompt.contains("R40 +step40();"));
}

/// Runs the phases up to the model's step, which finds four defects.
fn after_the_first_look(world: &mut World) {
    let prepared = world.run_phase("prepare");
    world.model.will_answer(review(&warnings(1..=4)));
    world.run_model_step(&prepared);
}

#[test]
fn the_last_phase_looks_further_itself_with_or_without_the_one_before() {
    for has_verify_phase in [true, false] {
        let mut world = opened_with_many_lines();
        after_the_first_look(&mut world);
        if has_verify_phase {
            assert_eq!(world.run_phase("verify").output("mode"), Some("skip"));
        }

        world.model.will_answer(review(&warnings(5..=5)));
        let posted = world.run_phase("post");

        world.take_changes();
        assert_eq!(lines_with_threads(&world), [1, 2, 3, 4, 5]);
        assert!(!posted.log.contains("left no answer"), "{}", posted.log);
    }
}

#[test]
fn in_the_phases_every_look_comes_before_the_verification_that_is_handed_over() {
    let mut world = opened_with_many_lines();
    world.comment(AUTHOR, "/pavo deep");
    after_the_first_look(&mut world);

    world.model.will_answer(review(&warnings(5..=8)));
    world.model.will_answer(review(&warnings(9..=9)));
    let verified = world.run_phase("verify");
    assert!(verified.requests.is_empty(), "It may be given no token.");
    assert_says(verified.output("prompt").unwrap(), "loses item9");

    let mut rulings = ["refuted"; 9];
    rulings[8] = "confirmed";
    world.model.will_answer(verification(&rulings));
    world.run_model_step(&verified);
    world.run_phase("post");

    world.take_changes();
    assert_eq!(lines_with_threads(&world), [9]);
}

#[test]
fn phases_without_a_credential_skip_the_look_and_go_on_as_before() {
    for command in ["/pavo", "/pavo deep"] {
        let mut world = opened_with_many_lines();
        world.withhold_credential();
        world.comment(AUTHOR, command);
        after_the_first_look(&mut world);

        let verified = world.run_phase("verify");
        if command.ends_with("deep") {
            world.model.will_answer(verification(&["confirmed"; 4]));
            world.run_model_step(&verified);
        }
        world.run_phase("post");

        world.take_changes();
        world.expect_review_to_say(SKIPPED);
        world.expect_review_to_say("Give `phase: verify` and `phase: post`");
        assert_eq!(world.github.check(), Some(Neutral));
    }
}
