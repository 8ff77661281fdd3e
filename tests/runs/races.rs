//! What happens on the pull request while a run is under way: a push, or another run.

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, State::*, assert_says},
};

#[test]
fn a_head_that_moves_while_the_model_works_is_not_approved() {
    let mut world = opened();
    let reviewed_head = world.github.head().id.clone();
    world.model.will_answer(review(&[naming()]));
    let job = world.run_until_the_model_works();

    world.push(&[("cart.js", &fixed_cart())]);
    world.finish(job);

    world.expect(&[Review(Commented), Thread(NAMING)]);
    world.expect_review_to_say("the head has moved");
    assert_eq!(world.review().commit, reviewed_head);
}

#[test]
fn a_slow_run_does_not_override_the_verdict_on_a_newer_head() {
    let mut world = opened();
    world.model.will_answer(review(&[percent()]));
    let slow_job = world.run_until_the_model_works();

    world.push(&[("cart.js", &fixed_cart())]);
    world.model.will_answer(review(&[]));
    world.run();
    world.expect(&[Review(Approved)]);

    let slow_run = world.finish(slow_job);
    world.expect(&[]);
    assert_says(&slow_run.outcome.text, "never divided by 100");
}

#[test]
fn an_event_that_two_jobs_work_on_at_once_is_answered_once() {
    let mut world = opened();

    world.model.will_answer(review(&[percent()]));
    world.model.will_answer(review(&[percent()]));
    let first = world.run_until_the_model_works();
    let second = world.run_until_the_model_works();
    world.finish(first);
    world.finish(second);
    world.expect(&[Review(Commented), Thread(PERCENT)]);

    world.reply(AUTHOR, world.thread_on(PERCENT), "Why?");
    world.model.will_answer(explanation());
    world.model.will_answer(explanation());
    let first = world.run_until_the_model_works();
    let second = world.run_until_the_model_works();
    world.finish(second);
    world.finish(first);
    world.expect(&[Reply(PERCENT)]);
}
