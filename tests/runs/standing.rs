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

    world.expect(&[Comment, Check(Failure), ReviewDismissed]);
}

#[test]
fn so_does_a_head_on_which_a_finding_could_not_be_posted() {
    let mut world = reviewed(&[]);
    world.set_input("check_run", "true");
    world.comment(AUTHOR, "/pavo");

    world.model.will_answer(review(&[percent()]));
    world.fail(POST_REVIEW, FORBIDDEN);
    world.run_and_fail(Code::Access);

    world.expect(&[Reaction, Comment, Check(Failure), ReviewDismissed]);
}

#[test]
fn a_skip_that_cannot_see_the_threads_does_not_let_the_merge_through() {
    let mut world = reviewed(&[percent()]);
    world.set_input("check_run", "true");
    world.push_tree(BOT, world.github.head().tree.clone());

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
    world.expect(&[Review(Approved), ReviewDismissed]);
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
    world.fail("mutation Chores", FORBIDDEN);
    world.run_and_fail(Code::Access);
    world.take_changes();

    world.push(&[("other.js", "other();\n")]);
    world.model.will_answer(review(&[]));
    world.run();

    world.expect(&[Review(Commented), ReviewDismissed, CommentDeleted]);
}
