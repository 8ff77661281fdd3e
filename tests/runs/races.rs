//! What happens on the pull request while a run is under way: a push, or another run.

use crate::{
    shop::*,
    world::{AUTHOR, BOT, Change::*, Conclusion::*, Fault, MAINTAINER, State::*, assert_says},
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

#[test]
fn the_second_job_of_an_event_still_posts_what_the_first_missed() {
    let mut world = opened();
    world.model.will_answer(review(&[]));
    world.model.will_answer(review(&[percent()]));
    let first = world.run_until_the_model_works();
    let second = world.run_until_the_model_works();

    world.finish(first);
    world.finish(second);

    world.expect(&[
        Review(Approved),
        Review(Commented),
        Thread(PERCENT),
        ReviewDismissed,
    ]);
}

#[test]
fn an_approval_that_waited_out_a_rate_limit_is_taken_back_if_a_finding_landed_meanwhile() {
    let mut world = opened();
    world.set_input("check_run", "true");
    world.model.will_answer(review(&[]));
    world.fail(POST_REVIEW, Fault::RateLimit { seconds: 120 });
    let waiting = world.run_until(|trace| trace.requests.iter().any(|it| it.name == POST_REVIEW));

    world.comment(AUTHOR, "/pavo");
    world.model.will_answer(review(&[percent()]));
    world.run();
    world.take_changes();
    world.finish(waiting);

    world.expect(&[Review(Approved), Check(Failure), ReviewDismissed]);
}

#[test]
fn a_fix_that_another_run_saw_does_not_count_at_a_head_that_took_it_back() {
    let mut world = reviewed(&[percent()]);
    world.push(&[("cart.js", &fixed_cart())]);
    world
        .model
        .will_answer(review_with_fix(world.thread_on(PERCENT), &[]));
    let saw_the_fix = world.run_until_the_model_works();
    world.push(&[("cart.js", CART), ("other.js", "other();\n")]);
    world.model.will_answer(review(&[]));
    let saw_it_go = world.run_until_the_model_works();

    world.finish(saw_the_fix);
    world.expect(&[Resolved(PERCENT), Review(Commented)]);
    world.finish(saw_it_go);
    world.expect(&[Review(Commented), Unresolved(PERCENT)]);
}

#[test]
fn a_warning_from_an_older_head_takes_back_the_success_that_an_acceptance_gave() {
    let mut world = reviewed(&[percent()]);
    world.set_input("check_run", "true");
    world.comment(AUTHOR, "/pavo");
    world.model.will_answer(review(&[logging()]));
    let slow_job = world.run_until_the_model_works();

    world.push_tree(BOT, world.github.head().files());
    world.comment(
        MAINTAINER,
        &format!("/pavo accept {}", world.thread_on(PERCENT)),
    );
    world.run();
    assert_eq!(world.github.check(), Some(Success));
    world.take_changes();
    world.finish(slow_job);

    world.expect(&[
        Review(Commented),
        Thread(LOGGING),
        ReviewDismissed,
        // That of the commit that it reviewed, and that of the head.
        Check(Neutral),
        Check(Neutral),
    ]);
    assert_eq!(world.github.check(), Some(Neutral));
}

#[test]
fn a_late_run_that_brings_a_finding_back_fails_the_check() {
    let mut world = reviewed(&[percent()]);
    world.set_input("check_run", "true");
    world.push(&[("cart.js", &format!("// Totals\n{CART}"))]);
    let head_with_the_defect = world.github.head().id.clone();
    world.model.will_answer(review(&[]));
    let slow_job = world.run_until_the_model_works();

    // This fix leaves the finding's line as it is.
    world.push(&[("cart.js", &format!("guard();\n{CART}"))]);
    world
        .model
        .will_answer(review_with_fix(world.thread_on(PERCENT), &[]));
    world.run();
    world.reset_to(&head_with_the_defect);
    world.model.will_answer(review(&[]));
    world.run();
    assert_eq!(world.github.check(), Some(Success));
    world.take_changes();
    world.finish(slow_job);

    world.expect(&[
        Check(Failure),
        Review(Commented),
        Unresolved(PERCENT),
        ReviewDismissed,
        Check(Failure),
    ]);
}
