//! An approval and a passing check do not outlast what earned them.

use pavo::Code;

use crate::{
    shop::*,
    world::{AUTHOR, BOT, Change::*, Conclusion::*, Fault, State::*, assert_says},
};

const FORBIDDEN: Fault = Fault::Refusal(403, "Resource not accessible by integration");

#[test]
fn a_push_whose_review_fails_loses_the_approval() {
    let mut world = reviewed(&[]);
    world.set_input("check_run", "true");
    world.push(&[("other.js", "other();\n")]);

    world.model.will_fail(401);
    world.run_and_fail(Code::Credential);

    world.expect(&[Check(InProgress), ReviewDismissed, Check(Failure), Comment]);
}

#[test]
fn so_does_a_head_on_which_a_finding_could_not_be_posted() {
    let mut world = reviewed(&[]);
    world.set_input("check_run", "true");
    world.comment(AUTHOR, "/pavo");

    world.model.will_answer(review(&[percent()]));
    world.fail(POST_REVIEW, FORBIDDEN);
    world.run_and_fail(Code::Access);

    world.expect(&[
        Check(InProgress),
        Reaction,
        Check(Failure),
        ReviewDismissed,
        Comment,
    ]);
}

#[test]
fn a_skip_that_cannot_see_the_threads_does_not_let_the_merge_through() {
    let mut world = reviewed(&[percent()]);
    world.set_input("check_run", "true");
    world.push_tree(BOT, world.github.head().files());

    world.fail(READ, FORBIDDEN);
    world.run();
    world.expect(&[]);

    world.fail(READ, Fault::ThreadsMissing);
    world.run();
    world.expect(&[Check(Failure)]);
}

#[test]
fn a_doubt_that_names_no_file_as_older_reviews_store_it_is_about_all() {
    let mut world = reviewed(&[]);
    let body = &mut world.github.reviews[0].post.body;
    *body = body.replace(r#""standing":"clear""#, r#""doubts":{"uncertain":1}"#);

    world.push(&[("other.js", "other();\n")]);
    world.model.will_answer(review(&[]));
    world.run();

    assert_says(&world.model.last_call().prompt, "R6 +  const discount");
    world.expect(&[ReviewDismissed, Review(Approved)]);
}

#[test]
fn a_finding_that_came_back_stays_open_although_its_thread_could_not_be_reopened() {
    let mut world = reviewed(&[percent()]);
    world.push(&[("cart.js", &fixed_cart())]);
    world
        .model
        .will_answer(review_with_fix(world.thread_on(PERCENT), &[]));
    world.run();
    world.push(&[("cart.js", CART)]);
    world.model.will_answer(review(&[]));
    world.fail("mutation Chores", FORBIDDEN).times(2);
    world.run_and_fail(Code::Access);
    world.take_changes();

    world.push(&[("other.js", "other();\n")]);
    world.model.will_answer(review(&[]));
    world.run();

    world.expect(&[
        ReviewDismissed,
        Review(Commented),
        Unresolved(PERCENT),
        CommentDeleted,
    ]);
}

#[test]
fn a_push_of_unseen_code_loses_the_approval_before_the_model_works() {
    let mut world = gated_and_reviewed(&[]);
    world.push(&[("other.js", "other();\n")]);

    world.model.will_answer(review(&[]));
    let job = world.run_until_the_model_works();
    world.expect(&[Check(InProgress), ReviewDismissed]);

    world.finish(job);
    world.expect(&[Review(Approved), Check(Success)]);
}

#[test]
fn a_refused_withdrawal_does_not_stop_the_review() {
    let mut world = gated_and_reviewed(&[]);
    world.push(&[("other.js", "other();\n")]);
    world.fail("mutation Chores", FORBIDDEN);

    world.run_with(review(&[]));

    assert_eq!(world.github.approved_commits(), [&world.github.head().id]);
}

#[test]
fn a_failed_second_look_costs_neither_the_approval_nor_the_check() {
    let mut world = gated_and_reviewed(&[]);
    world.comment(AUTHOR, "/pavo");

    world.model.will_fail(401);
    world.run_and_fail(Code::Credential);

    world.expect(&[Check(InProgress), Reaction, Check(Success), Comment]);
}

#[test]
fn a_cancelled_job_closes_its_own_check_without_a_pass_and_no_other() {
    let mut world = gated_and_reviewed(&[]);
    let mut jobs = Vec::new();
    for _ in 0..2 {
        world.comment(AUTHOR, "/pavo");
        world.model.will_answer(review(&[]));
        jobs.push(world.run_until_the_model_works());
    }

    world.cancel(jobs.remove(0));
    world.expect_check(InProgress, "Reviewing");
    world.cancel(jobs.remove(0));
    world.expect_check(Cancelled, "comments `/pavo`");
    world.take_changes();
}

#[test]
fn a_reset_to_the_approved_commit_after_a_failed_run_is_approved_again() {
    let mut world = gated_and_reviewed(&[]);
    let approved = world.github.head().id.clone();
    world.push(&[("other.js", "other();\n")]);
    world.model.will_fail(401);
    world.run_and_fail(Code::Credential);
    assert!(!world.github.is_approved());

    world.reset_to(&approved);
    world.run_without_the_model();

    assert_eq!(world.github.approved_commits(), [&approved]);
    world.expect_check(Success, "Nothing serious is open");
}

#[test]
fn a_doubt_is_not_lost_with_the_thread_of_its_review() {
    let mut world = gated_and_reviewed(&[]);
    world.comment(AUTHOR, "/pavo deep");
    world.model.will_answer(review(&[percent(), logging()]));
    world.run_with(verification(&["uncertain", "confirmed"]));

    world.delete_thread(world.thread_on(LOGGING));

    assert_eq!(world.check_in_the_queue(), Some(Failure));
}
