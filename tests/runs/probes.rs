//! A run finds out that it may not write before it pays for the model, and leaves no trace of that.
//!
//! Unless a test gives the model an answer, a call to it fails the test.

use pavo::Code;

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, Conclusion::*, Fault, State::*, World, assert_says},
};

const REACT_TO_PULL: &str = "POST issues/7/reactions";
const NOT_ACCESSIBLE: Fault = Fault::Refusal(403, "Resource not accessible by integration");

/// The run fails, and names this line for the workflow's `permissions`.
#[track_caller]
fn expect_to_lack(world: &mut World, permission: &str) {
    let run = world.run_and_fail(Code::Access);
    assert_says(&run.outcome.text, &format!("Write `{permission}` under"));
    world.heal();
}

fn forbid_posting(world: &mut World) {
    world.fail("POST issues", NOT_ACCESSIBLE).until_healed();
    world.fail("POST pulls", NOT_ACCESSIBLE).until_healed();
}

#[test]
fn a_token_that_cannot_post_stops_a_review_a_command_and_a_reply() {
    let mut world = reviewed(&[percent()]);

    world.push(&[("cart.js", &fixed_cart())]);
    forbid_posting(&mut world);
    expect_to_lack(&mut world, "pull-requests: write");

    world.comment(AUTHOR, "/pavo");
    forbid_posting(&mut world);
    expect_to_lack(&mut world, "pull-requests: write");

    world.reply(AUTHOR, world.thread_on(PERCENT), "Why?");
    forbid_posting(&mut world);
    expect_to_lack(&mut world, "pull-requests: write");
}

#[test]
fn a_token_that_cannot_add_the_check_stops_the_review_and_says_so_on_the_pull_request() {
    let mut world = opened();
    world.set_input("check_run", "true");
    world.fail("POST check-runs", NOT_ACCESSIBLE).until_healed();

    expect_to_lack(&mut world, "checks: write");

    world.expect(&[Comment]);
    assert_says(&world.github.comments[0].body, "checks: write");
    assert!(!world.github.has_eyes);
}

#[test]
fn a_refused_reaction_alone_does_not_cost_the_review() {
    let mut world = opened();
    world.fail(REACT_TO_PULL, NOT_ACCESSIBLE);

    world.model.will_answer(review(&[]));
    let run = world.run();

    world.expect(&[Review(Approved)]);
    assert_says(&run.log, "Could not add a reaction");
}

#[test]
fn nor_does_an_outage_of_both_probes() {
    let mut world = opened();
    world.set_input("check_run", "true");
    world.fail(REACT_TO_PULL, Fault::ErrorBefore).times(4);
    world.fail("POST check-runs", Fault::ErrorBefore).times(4);

    world.model.will_answer(review(&[]));
    world.run();

    world.expect(&[Review(Approved), Check(Success)]);
}

#[test]
fn the_reaction_is_there_while_the_model_works_and_goes_however_the_job_ends() {
    let mut world = opened();

    world.model.will_answer(review(&[]));
    let job = world.run_until_the_model_works();
    assert!(world.github.has_eyes);
    world.cancel(job);
    assert!(!world.github.has_eyes);

    world.model.will_fail(401);
    world.run_and_fail(Code::Credential);
    assert!(!world.github.has_eyes);

    world.run_with(review(&[]));
    assert!(!world.github.has_eyes);
}

#[test]
fn between_the_phases_it_stays_unless_the_first_leaves_nothing_to_do() {
    let mut world = opened();

    let prepared = world.run_phase("prepare");
    world.model.will_answer(review(&[]));
    world.run_model_step(&prepared);
    world.run_phase("verify");
    assert!(world.github.has_eyes);
    world.run_phase("post");
    assert!(!world.github.has_eyes);

    world.force_push(ADD_CART);
    let rebased = world.run_phase("prepare");
    assert_eq!(rebased.count_of(REACT_TO_PULL), 1);
    assert!(!world.github.has_eyes);
    world.take_changes();
}

#[test]
fn two_runs_share_the_reaction_and_neither_complains_of_the_other() {
    let mut world = opened();
    world.model.will_answer(review(&[]));
    let first = world.run_until_the_model_works();

    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review(&[]));
    let run = world.finish(first);

    assert!(!run.log.contains("reaction"), "{}", run.log);
    assert!(!world.github.has_eyes);
}

#[test]
fn a_dry_run_writes_nothing() {
    let mut world = opened();
    world.set_input("dry_run", "true");
    world.set_input("check_run", "true");

    world.model.will_answer(review(&[percent()]));
    let run = world.run();

    let is_read = |name: &str| name.starts_with("GET") || name.starts_with("query");
    assert!(run.requests.iter().all(|request| is_read(&request.name)));
}
