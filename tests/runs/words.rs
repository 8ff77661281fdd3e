//! What only a person can judge, and what the author's own word is worth.

use serde_json::json;

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, Conclusion::*, MAINTAINER, State::*, World, assert_says},
};

fn with_a_binary() -> World {
    let mut world = gated(&[]);
    world.open(&[("cart.js", CART), ("tool.bin", "\0one")]);
    world.run_with(review(&[]));
    world.expect_check(Failure, "check `tool.bin` yourself");
    world
}

#[test]
fn a_binary_waits_for_a_word_that_holds_for_as_long_as_the_file_stays_as_it_is() {
    let mut world = with_a_binary();
    world.expect_review_to_say(r#""ignore": ["/tool.bin"]"#);

    world.do_as_the_check_says(MAINTAINER);
    assert!(world.github.is_approved());
    assert_says(world.summary(), "`tool.bin` · Accepted by `maintainer`");

    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review(&[]));
    assert!(world.github.is_approved());

    world.push(&[("tool.bin", "\0two")]);
    world.run_without_the_model();
    assert!(!world.github.is_approved());
    world.expect_check(Failure, "`tool.bin`");
}

#[test]
fn a_word_that_comes_after_the_file_has_changed_accepts_nothing() {
    let mut world = with_a_binary();
    let shown = world.github.checks.last().cloned().expect("there is one");
    let command = shown.summary.split('`').find(|it| it.starts_with("/pavo"));
    world.push(&[("tool.bin", "\0two")]);
    world.run_without_the_model();

    world.comment(MAINTAINER, command.expect("it names one"));
    world.run();

    world.expect(&[Reaction, Comment]);
    world.expect_check(Failure, "`tool.bin`");
}

#[test]
fn a_change_that_the_model_could_not_judge_waits_for_a_person() {
    let mut world = gated(&[]);
    world.open(ADD_CART);
    world.run_with(json!({ "summary": "I cannot tell.", "verdict": "comment", "comments": [] }));
    world.expect_check(Failure, "A person has to judge");

    world.do_as_the_check_says(MAINTAINER);

    world.expect_check(Success, "Nothing serious is open");
    assert_eq!(world.check_in_the_queue(), Some(Success));
}

#[test]
fn so_does_a_lockfile_that_downloads_from_a_new_host_or_another_package() {
    let lockfile = |url| format!("pad@^1:\n  version \"1.0.0\"\n  resolved \"https://{url}\"\n");
    let swaps = [
        ("elsewhere.test/pad/-/pad-1.0.0.tgz", "elsewhere.test"),
        ("registry.test/other/-/other-9.0.0.tgz", "other-9.0.0.tgz"),
    ];
    for (url, named) in swaps {
        let mut world = gated(&[("yarn.lock", &lockfile("registry.test/pad/-/pad-1.0.0.tgz"))]);
        world.open(&[("cart.js", CART), ("yarn.lock", &lockfile(url))]);
        world.run_with(review(&[]));
        world.expect_check(Failure, "`yarn.lock`");
        world.expect_review_to_say(named);

        world.do_as_the_check_says(MAINTAINER);
        assert!(world.github.is_approved());
    }
}

#[test]
fn the_authors_waiver_clears_the_check_is_named_in_it_and_earns_no_approval() {
    for mut world in [gated_and_reviewed(&[percent()]), with_a_binary()] {
        world.do_as_the_check_says(AUTHOR);

        world.expect_check(Success, "the word of author");
        world.expect_review_to_say("An approval takes a fix");
        assert!(!world.github.is_approved());
        assert_eq!(world.check_in_the_queue(), Some(Success));
    }
}

#[test]
fn a_second_person_or_a_fix_turns_a_waiver_into_an_approval() {
    let mut waived = gated_and_reviewed(&[percent()]);
    let thread = waived.thread_on(PERCENT);
    waived.do_as_the_check_says(AUTHOR);

    let mut world = waived.clone();
    world.reply(MAINTAINER, thread, "/pavo accept");
    world.run();
    world.expect(&[Reaction, Review(Approved), Check(Success)]);

    let mut world = waived.clone();
    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review_with_fix(thread, &[]));
    assert!(world.github.is_approved());
}

#[test]
fn the_authors_word_on_a_warning_is_no_waiver() {
    let mut world = gated_and_reviewed(&[logging()]);

    world.reply(AUTHOR, world.thread_on(LOGGING), "/pavo accept");
    world.run_without_the_model();

    assert!(world.github.is_approved());
}

#[test]
fn author_may_accept_holds_for_what_only_a_person_can_judge() {
    let mut world = with_a_binary();
    world.set_input("author_may_accept", "warning");

    world.do_as_the_check_says(AUTHOR);

    assert_eq!(world.github.check(), Some(Failure));
    let answer = world.github.comments.last().expect("there is one");
    assert_says(&answer.body, "other than the author");
}

#[test]
fn an_approval_is_withdrawn_for_a_new_binary_before_the_model_works() {
    let mut world = gated_and_reviewed(&[]);
    world.push(&[("tool.bin", "\0")]);

    world.comment(MAINTAINER, "/pavo");
    world.model.will_answer(review(&[]));
    let job = world.run_until_the_model_works();

    world.expect(&[Check(InProgress), Reaction, ReviewDismissed]);
    world.finish(job);
    world.expect(&[Review(Commented), Check(Failure)]);
}
