//! Each thing that GitHub refuses, and how the review gives way and still lands.

use pavo::Code;

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, Fault::*, MAINTAINER, State::*, World, assert_says},
};

#[test]
fn a_comment_outside_githubs_own_patches_is_folded_and_the_others_stay_together() {
    let mut world = World::new();
    world.open(&[("cart.js", CART), ("huge.js", "run();\n")]);
    world.github.restrictions.file_without_patch = Some("huge.js");

    let misplaced = finding("huge.js", 1, "warning", "It runs on import.");
    world.model.will_answer(review(&[percent(), misplaced]));
    let run = world.run();

    world.expect(&[Review(Commented), Thread(PERCENT)]);
    world.expect_review_to_say("`huge.js:1` · GitHub refused its place");
    assert_eq!(run.count_of(POST_IN_THREAD), 0);
}

#[test]
fn comments_go_one_by_one_if_nothing_shows_which_was_refused() {
    let mut world = opened();
    world.github.restrictions.refused_line = Some(LOGGING);

    let findings = [percent(), logging(), naming()];
    world.model.will_answer(review(&findings));
    let run = world.run();

    world.expect(&[Thread(PERCENT), Thread(NAMING), Review(Commented)]);
    world.expect_review_to_say("`cart.js:7` · GitHub refused its place");
    let gaps = run.gaps_between(POST_IN_THREAD);
    assert!(gaps.iter().all(|ms| *ms >= 1000), "{gaps:?}");
}

#[test]
fn the_patches_of_a_newer_head_cost_no_comment_its_place() {
    let mut world = opened();
    world.github.restrictions.refused_line = Some(LOGGING);
    world.model.will_answer(review(&[percent(), logging()]));
    let job = world.run_until_the_model_works();

    world.push_rename("cart.js", "basket.js");
    world.finish(job);

    world.expect(&[Thread(PERCENT), Review(Commented)]);
}

#[test]
fn a_comment_that_is_refused_after_its_review_has_landed_is_edited_into_it() {
    let mut world = opened();
    world.github.restrictions.refused_line = Some(PERCENT);
    world.fail(POST_REVIEW, StoredInPart { status: 502 });

    world.model.will_answer(review(&[percent(), logging()]));
    world.run();

    world.expect(&[Review(Commented), Thread(LOGGING), ReviewEdited]);
    world.expect_review_to_say("never divided by 100");
}

#[test]
fn a_token_that_may_not_approve_comments_and_says_how_to_allow_it() {
    let mut world = opened();
    world.github.restrictions.may_not_approve = true;

    world.model.will_answer(review(&[naming()]));
    let run = world.run();

    world.expect(&[Review(Commented), Thread(NAMING)]);
    world.expect_review_to_say("Allow GitHub Actions to approve");
    assert_eq!(run.output("verdict"), Some("comment"));
}

#[test]
fn findings_on_a_commit_that_was_force_pushed_away_are_folded_and_not_lost() {
    let mut world = opened();
    world.model.will_answer(review(&[percent()]));
    let job = world.run_until_the_model_works();

    world.force_push(ADD_CART);
    world.finish(job);

    world.expect(&[Review(Commented)]);
    world.expect_review_to_say("never divided by 100");
}

#[test]
fn a_pending_review_is_deleted_to_make_way_for_a_review_or_a_reply() {
    let mut world = opened();

    world.github.leave_pending_review();
    world.model.will_answer(review(&[percent()]));
    world.run();
    world.expect(&[PendingReviewDeleted, Review(Commented), Thread(PERCENT)]);

    world.github.leave_pending_review();
    world.reply(AUTHOR, world.thread_on(PERCENT), "Why?");
    world.model.will_answer(explanation());
    world.run();
    world.expect(&[PendingReviewDeleted, Reply(PERCENT)]);
}

#[test]
fn with_a_persons_token_their_pending_review_is_left_alone() {
    let mut world = opened();
    world.github.pavo = MAINTAINER;
    world.github.leave_pending_review();

    world.model.will_answer(review(&[percent()]));
    let run = world.run_and_fail(Code::Github);

    world.expect(&[Comment]);
    assert_says(&run.outcome.text, "Submit or discard it first");
}

#[test]
fn a_thread_that_the_token_may_not_resolve_stays_open_and_the_review_says_why() {
    let mut world = reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    world.github.restrictions.may_not_write_contents = true;

    world.push(&[("cart.js", &fixed_cart())]);
    world.model.will_answer(review_with_fix(thread, &[]));
    world.run();

    world.expect(&[Review(Approved)]);
    world.expect_review_to_say("`Contents: write`");
}

#[test]
fn a_review_without_comments_that_is_refused_for_no_reason_is_looked_for_and_sent_once_more() {
    let mut world = opened();
    world.fail(POST_REVIEW, Refusal(422, "Unprocessable Entity"));

    world.model.will_answer(review(&[]));
    let run = world.run();

    world.expect(&[Review(Approved)]);
    let sent_at = run.times_of(POST_REVIEW);
    let between_the_tries = sent_at[0] + 1000..sent_at[1];
    assert!(
        run.times_of(READ)
            .iter()
            .any(|at| between_the_tries.contains(at))
    );
}

#[test]
fn a_refusal_that_no_setback_avoids_ends_the_run() {
    let mut world = opened();
    world
        .fail(POST_REVIEW, Refusal(422, "Validation Failed"))
        .times(3);

    world.model.will_answer(review(&[percent()]));
    let run = world.run_and_fail(Code::Github);

    world.expect(&[Thread(PERCENT), Comment]);
    assert_says(&run.outcome.text, "Could not post the review");
}

#[test]
fn a_refusal_that_comes_again_after_its_setback_ends_the_run() {
    let mut world = opened();
    let commit_gone = Refusal(422, "The commitOID is not part of the pull request");
    world.fail(POST_REVIEW, commit_gone).times(2);

    world.model.will_answer(review(&[percent()]));
    world.run_and_fail(Code::Github);

    world.expect(&[Comment]);
}

#[test]
fn a_review_that_the_token_may_not_post_is_not_sent_again() {
    let mut world = opened();
    world.fail(
        POST_REVIEW,
        Refusal(403, "Resource not accessible by integration"),
    );

    world.model.will_answer(review(&[percent()]));
    let run = world.run_and_fail(Code::Access);

    world.expect(&[Comment]);
    assert_says(&run.outcome.text, "Pull requests: write");
}

#[test]
fn a_token_that_may_not_read_permissions_fails_the_run() {
    let mut world = opened();
    world.fail("GET collaborators", Refusal(403, "Must have push access"));

    let run = world.run_and_fail(Code::Access);

    assert_says(&run.outcome.text, "Could not read the permission of author");
}
