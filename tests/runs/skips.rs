//! An event that starts no review never turns unseen code into a pass.

use pavo::Code;

use crate::{
    shop::*,
    world::{
        AUTHOR, BOT, Change::*, Conclusion::*, Fault, Files, MAINTAINER, READER, SKIP_LABEL,
        State::*,
    },
};

const REFUND: Files = &[("refund.js", "refundAll();\n")];

#[test]
fn a_draft_does_not_pass_before_its_review_in_the_queue_either() {
    let mut world = gated(&[]);
    world.github.is_draft = true;
    world.open(ADD_CART);
    world.run();
    world.expect(&[Check(Failure)]);
    world.expect_check(Failure, "Mark the draft as ready for review");

    world.mark_ready();
    world.model.will_answer(review(&[]));
    let job = world.run_until_the_model_works();
    world.expect_check(InProgress, "Reviewing");
    assert_eq!(world.check_in_the_queue(), Some(Failure));

    world.finish(job);
    assert_eq!(world.check_in_the_queue(), Some(Success));
}

#[test]
fn a_bots_push_after_a_failed_review_does_not_pass() {
    let mut world = gated(&[]);
    world.open(ADD_CART);
    world.model.will_fail(401);
    world.run_and_fail(Code::Credential);

    world.push_as(BOT, &[("cart.js", &CART.replace("  ", "\t"))]);
    world.run_without_the_model();

    world.expect_check(Failure, "Not reviewed");
}

#[test]
fn a_bots_new_code_loses_the_approval_and_waits_for_a_command() {
    let mut world = gated_and_reviewed(&[]);

    world.push_as(BOT, REFUND);
    world.run();
    world.expect(&[Check(Failure), ReviewDismissed]);
    world.expect_check(Failure, "`allow_bots`");

    world.model.will_answer(review(&[]));
    world.do_as_the_check_says(AUTHOR);
    world.expect_check(Success, "Nothing serious is open");
    assert!(world.github.is_approved());
}

#[test]
fn it_loses_the_approval_where_no_check_is_added_too() {
    let mut world = reviewed(&[]);

    world.push_as(BOT, REFUND);
    world.run();

    world.expect(&[ReviewDismissed]);
}

#[test]
fn a_bots_rebase_keeps_the_approval_and_carries_the_check_over() {
    let mut world = gated_and_reviewed(&[]);
    world.commit_to_main(&[("README.md", "# Market\n")]);
    let mut tree = world.github.main().files();
    tree.insert("cart.js".to_owned(), CART.to_owned());

    world.force_push_tree(BOT, tree);
    world.run();

    world.expect(&[Check(Success)]);
}

#[test]
fn a_bot_that_changes_only_exempt_files_passes_without_being_allowed() {
    let entry = |name| {
        format!("{name}@^1:\n  resolved \"https://registry.test/{name}/-/{name}-1.0.0.tgz\"\n")
    };
    let mut world = gated(&[("yarn.lock", &entry("pad"))]);
    world.open(&[]);

    world.push_as(BOT, &[("yarn.lock", &(entry("pad") + &entry("trim")))]);
    world.run();

    world.expect(&[Check(Neutral)]);
    assert_eq!(world.check_in_the_queue(), Some(Neutral));
}

#[test]
fn the_skip_label_passes_in_the_name_of_whoever_set_it_until_it_is_taken_off() {
    let mut world = gated_and_reviewed(&[]);
    world.label(MAINTAINER, SKIP_LABEL);
    world.run_without_the_model();

    world.push(REFUND);
    world.run();
    world.expect(&[Check(Neutral), ReviewDismissed]);
    world.expect_check(Neutral, "maintainer set the skip label");
    assert_eq!(world.check_in_the_queue(), Some(Neutral));

    world.unlabel(MAINTAINER, SKIP_LABEL);
    world.model.will_answer(review(&[]));
    world.run();
    world.expect(&[Check(InProgress), Review(Approved), Check(Success)]);
}

#[test]
fn the_skip_label_does_not_pass_over_a_critical_finding() {
    let mut world = gated_and_reviewed(&[percent()]);

    world.label(MAINTAINER, SKIP_LABEL);
    world.run_without_the_model();

    world.expect_check(Failure, "A critical finding is open");
}

#[test]
fn the_skip_label_counts_only_from_a_person_who_may_accept_a_critical_finding() {
    for by in [READER, BOT, AUTHOR] {
        let mut world = gated(&[]);
        world.set_input("author_may_accept", "warning");
        world.open(ADD_CART);

        world.label(by, SKIP_LABEL);
        world.run();

        world.expect(&[Check(Failure)]);
    }
}

#[test]
fn nor_from_the_author_while_the_settings_cannot_be_read() {
    for (by, conclusion) in [(AUTHOR, Failure), (MAINTAINER, Neutral)] {
        let mut world = gated(&[(SETTINGS, r#"{ "typo": 1 }"#)]);
        world.open(ADD_CART);

        world.label(by, SKIP_LABEL);
        world.run();

        world.expect(&[Check(conclusion)]);
    }
}

#[test]
fn another_label_and_an_ordinary_comment_make_no_request() {
    let mut world = gated_and_reviewed(&[]);

    world.label(MAINTAINER, "bug");
    assert!(world.run().requests.is_empty());
    world.comment(MAINTAINER, "Looks fine.");
    assert!(world.run().requests.is_empty());
}

#[test]
fn a_forks_push_stays_green_and_silent_and_has_no_check() {
    let mut world = gated(&[]);
    world.github.is_fork = true;

    world.open(ADD_CART);
    world.run();

    world.expect(&[]);
}

#[test]
fn a_pass_is_taken_back_if_the_pull_request_cannot_be_read_once_the_label_is_gone() {
    let mut world = gated(&[]);
    world.open(ADD_CART);
    world.label(MAINTAINER, SKIP_LABEL);
    world.run_without_the_model();

    world.unlabel(MAINTAINER, SKIP_LABEL);
    world.fail(READ, Fault::ErrorBefore).until_healed();
    world.run_and_fail(Code::Github);
    world.heal();

    world.expect(&[Check(Failure)]);
}

#[test]
fn a_skip_fails_if_an_approval_stays_unless_its_token_can_only_read() {
    let mut world = reviewed(&[]);
    world.push_as(BOT, REFUND);

    let mut read_only = world.clone();
    let forbidden = Fault::Refusal(403, "Resource not accessible by integration");
    read_only.fail("mutation Chores", forbidden).until_healed();
    read_only.run();
    read_only.heal();

    world
        .fail("mutation Chores", Fault::ErrorBefore)
        .until_healed();
    world.run_and_fail(Code::Github);
    world.heal();
}

#[test]
fn a_head_that_a_bot_pushed_during_the_review_passes_once_that_has_seen_all_of_it() {
    let mut world = gated(&[]);
    world.open(ADD_CART);
    world.model.will_answer(review(&[]));
    let job = world.run_until_the_model_works();

    world.push_as(BOT, &[("cart.snap", "A cart.\n")]);
    world.run();
    world.expect(&[Check(InProgress), Check(Failure)]);

    world.finish(job);
    world.expect(&[Review(Commented), Check(Neutral), Check(Success)]);
    world.expect_check(Success, "Nothing serious is open");
}

#[test]
fn the_check_of_a_skipped_push_says_what_a_person_has_to_judge() {
    let mut world = gated(&[("yarn.lock", "resolved \"https://known.test/a\"\n")]);
    world.open(&[]);

    world.push_as(BOT, &[("yarn.lock", "resolved \"https://new.test/a\"\n")]);
    world.run();

    world.expect(&[Check(Failure)]);
    world.expect_check(Failure, "new downloads from `new.test`");
}
