//! A model that gives no answer: when it is asked again, and what the pull request is told.

use pavo::Code;

use crate::{
    shop::*,
    world::{Change::*, Conclusion::*, Fault::ErrorAfter, State::*, assert_says},
};

const OVERLOADED: u16 = 529;
const UNAUTHORIZED: u16 = 401;

#[test]
fn an_overloaded_model_is_asked_once_more_and_both_tries_are_paid_for() {
    let mut world = opened();

    world.model.will_fail(OVERLOADED).costing(0.25);
    world.model.will_answer(review(&[])).costing(0.5);
    let run = world.run();

    world.expect(&[Review(Approved)]);
    assert_eq!(run.output("cost_usd"), Some("0.7500"));
}

#[test]
fn failures_leave_one_notice_and_a_failed_check_until_a_run_succeeds() {
    let mut world = opened();
    world.set_input("check_run", "true");

    world.model.will_fail(OVERLOADED);
    world.model.will_fail(OVERLOADED);
    world.run_and_fail(Code::Unavailable);
    world.expect(&[Check(InProgress), Check(Failure), Comment]);

    world.model.will_fail(UNAUTHORIZED);
    world.run_and_fail(Code::Credential);
    world.expect(&[Check(InProgress), Check(Failure), CommentEdited]);
    assert_says(&world.github.comments[0].body, "invalid or has expired");

    world.model.will_answer(review(&[]));
    world.run();
    world.expect(&[
        Check(InProgress),
        Review(Approved),
        CommentDeleted,
        Check(Success),
    ]);
}

#[test]
fn a_notice_that_landed_despite_an_error_is_not_posted_twice() {
    let mut world = opened();
    world.fail(POST_COMMENT, ErrorAfter);

    world.model.will_fail(UNAUTHORIZED);
    world.run_and_fail(Code::Credential);

    world.expect(&[Comment]);
}

#[test]
fn a_slow_model_is_stopped_while_there_is_still_time_to_say_so() {
    let mut world = opened();
    world.set_input("timeout_minutes", "10");

    world.model.will_answer(review(&[])).after_seconds(9 * 60);
    world.run_and_fail(Code::Timeout);

    world.expect(&[Comment]);
    assert_says(&world.github.comments[0].body, "the model ran out of time");
}
