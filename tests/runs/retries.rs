//! A GitHub that fails or asks for patience: what is sent again, when, and how often.

use pavo::Code;

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, Fault::*, MAINTAINER, State::*, assert_says},
};

#[test]
fn a_read_that_fails_is_tried_again_after_ever_longer_waits() {
    let mut world = opened();
    world.fail(READ, ErrorBefore).times(3);

    world.model.will_answer(review(&[]));
    let run = world.run();

    world.expect(&[Review(Approved)]);
    let gaps = &run.gaps_between(READ)[..3];
    assert!(gaps.is_sorted_by(|one, next| one < next), "{gaps:?}");
}

#[test]
fn a_read_that_keeps_failing_ends_the_run_before_the_model_is_asked() {
    let mut world = opened();
    world.fail(READ, LostConnection).times(4);

    let run = world.run_and_fail(Code::Github);

    world.expect(&[]);
    assert_eq!(run.count_of(READ), 4);
    assert_says(&run.outcome.text, "Could not read pull request #7");
}

#[test]
fn a_rate_limit_is_waited_out() {
    let mut world = opened();
    world.fail(POST_REVIEW, RateLimit { seconds: 90 }).times(2);

    world.model.will_answer(review(&[percent()]));
    let run = world.run();

    world.expect(&[Review(Commented), Thread(PERCENT)]);
    let gaps = run.gaps_between(POST_REVIEW);
    let seconds: Vec<_> = gaps.iter().map(|ms| ms / 1000).collect();
    assert_eq!(seconds, [90, 90]);
}

#[test]
fn so_is_one_that_only_its_words_tell() {
    let mut world = opened();
    world.fail(READ, UntypedRateLimit);

    world.model.will_answer(review(&[]));
    let run = world.run();

    world.expect(&[Review(Approved)]);
    assert_eq!(run.gaps_between(READ)[0] / 1000, 60);
}

#[test]
fn a_pull_request_that_is_too_much_work_for_one_page_is_read_whole_in_smaller_ones() {
    let mut world = reviewed(&[percent(), logging()]);
    let thread = world.thread_on(PERCENT);
    world.resolve(MAINTAINER, world.thread_on(LOGGING));
    world.fail(READ, TooMuchWork { above: 1 }).until_healed();

    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review_with_fix(thread, &[]));
    world.heal();

    assert!(world.github.is_approved());
}

#[test]
fn a_rate_limit_that_is_too_long_leaves_the_review_in_the_summary() {
    let mut world = opened();
    world.fail(POST_REVIEW, RateLimit { seconds: 3600 });

    world.model.will_answer(review(&[percent()]));
    let run = world.run_and_fail(Code::Github);

    world.expect(&[Comment]);
    assert_says(&run.outcome.text, "longer than Pavo waits");
    assert_says(&run.outcome.text, "never divided by 100");
    assert_eq!(run.output("verdict"), None);
}

#[test]
fn a_review_that_landed_despite_an_error_is_not_posted_twice() {
    let mut world = opened();
    world.fail(POST_REVIEW, ErrorAfter);

    world.model.will_answer(review(&[percent()]));
    let run = world.run();

    world.expect(&[Review(Commented), Thread(PERCENT)]);
    let id = world.review().post.id.to_string();
    assert_says(run.output("review_url").unwrap_or_default(), &id);
}

#[test]
fn github_gets_a_second_to_finish_a_write_before_pavo_looks_for_it() {
    let mut world = opened();
    world.fail(POST_REVIEW, ErrorAfter);
    world.model.will_answer(review(&[percent()]));
    let reviewing = world.run();
    world.expect(&[Review(Commented), Thread(PERCENT)]);

    world.reply(AUTHOR, world.thread_on(PERCENT), "Why?");
    world.fail(POST_IN_THREAD, ErrorAfter);
    world.model.will_answer(explanation());
    let replying = world.run();
    world.expect(&[Reply(PERCENT)]);

    for (run, write) in [(reviewing, POST_REVIEW), (replying, POST_IN_THREAD)] {
        let written_at = run.times_of(write)[0];
        let looked_at = run.times_of(READ).pop().unwrap_or_default();
        assert!(looked_at >= written_at + 1000, "{write}");
    }
}

#[test]
fn a_write_that_never_lands_is_given_up_after_four_tries() {
    let mut world = opened();
    world.fail(POST_REVIEW, ErrorBefore).times(4);
    world.fail(POST_COMMENT, ErrorBefore).times(4);

    world.model.will_answer(review(&[percent()]));
    let run = world.run_and_fail(Code::Github);

    world.expect(&[]);
    assert_says(&run.outcome.text, "Could not post the review");
    assert_says(&run.log, "The failure could not be reported");
}

#[test]
fn a_review_that_was_stored_in_part_is_completed_and_not_repeated() {
    for status in [502, 422] {
        let mut world = opened();
        world.fail(POST_REVIEW, StoredInPart { status });

        world.model.will_answer(review(&[percent(), logging()]));
        world.run();

        world.expect(&[Review(Commented), Thread(LOGGING), Thread(PERCENT)]);
    }
}

#[test]
fn a_comment_that_landed_without_its_review_is_not_sent_again() {
    let mut world = opened();
    world.fail(POST_REVIEW, CommentWithoutReview);

    world.model.will_answer(review(&[percent(), logging()]));
    world.run();

    world.expect(&[Thread(PERCENT), Review(Commented), Thread(LOGGING)]);
}

#[test]
fn a_write_is_not_sent_again_while_github_does_not_show_whether_it_landed() {
    let mut world = reviewed(&[percent()]);
    world.reply(AUTHOR, world.thread_on(PERCENT), "Why?");
    world.fail(POST_IN_THREAD, ErrorAfter);
    // The two readings before the write are whole.
    world.fail(READ, ThreadsMissing).after(2).times(2);

    world.model.will_answer(explanation());
    let run = world.run_and_fail(Code::Github);

    world.expect(&[Reply(PERCENT), Comment]);
    assert_says(&run.outcome.text, "so it is not sent again");
}

#[test]
fn an_approval_that_could_not_be_dismissed_fails_the_run_and_a_rerun_dismisses_it() {
    let mut world = reviewed(&[]);
    world.push(&[("cart.js", &fixed_cart())]);
    world.fail("mutation Chores", ErrorBefore).until_healed();

    world.model.will_answer(review(&[logging()]));
    world.run_and_fail(Code::Github);
    world.expect(&[Review(Commented), Thread(LOGGING), Comment]);

    world.heal();
    world.run();
    world.expect(&[ReviewDismissed, CommentDeleted]);
}
