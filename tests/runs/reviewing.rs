//! A pull request from its first review to its approval, on a GitHub that works.

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, Conclusion::*, MAINTAINER, State::*, World, assert_says},
};

#[test]
fn a_first_review_opens_a_thread_for_each_finding() {
    let mut world = World::new();
    world.commit_to_main(&[("AGENTS.md", "Prices are in cents.\n")]);
    world.open(ADD_CART);

    world.model.will_answer(review(&[percent(), logging()]));
    let run = world.run();

    world.expect(&[Review(Commented), Thread(PERCENT), Thread(LOGGING)]);
    world.expect_review_to_say("🔴 1, 🟡 1 open");
    assert_eq!(run.output("verdict"), Some("comment"));
    let call = world.model.last_call();
    assert_says(&call.system_prompt, "Prices are in cents.");
    assert_says(&call.prompt, "const discount = sum * coupon.percent;");
}

#[test]
fn a_change_without_serious_findings_is_approved() {
    let mut world = opened();
    world.set_input("check_run", "true");

    world.model.will_answer(review(&[naming()]));
    let run = world.run();

    world.expect(&[
        Check(InProgress),
        Review(Approved),
        Thread(NAMING),
        Check(Success),
    ]);
    assert_eq!(world.review().commit, world.github.head().id);
    assert_eq!(run.output("verdict"), Some("approve"));
}

#[test]
fn a_fix_closes_its_finding_and_resolves_its_thread() {
    let mut world = reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);

    world.push(&[("cart.js", &fixed_cart())]);
    world.model.will_answer(review_with_fix(thread, &[]));
    world.run();

    world.expect(&[Resolved(PERCENT), Review(Approved)]);
    world.expect_review_to_say("Fixed: 🔴");
}

#[test]
fn a_defect_that_comes_back_reopens_its_thread() {
    let mut world = reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    world.push(&[("cart.js", &fixed_cart())]);
    world.model.will_answer(review_with_fix(thread, &[]));
    world.run();
    world.expect(&[Resolved(PERCENT), Review(Approved)]);

    world.push(ADD_CART);
    world.model.will_answer(review(&[percent()]));
    world.run();

    world.expect(&[ReviewDismissed, Review(Commented), Unresolved(PERCENT)]);
}

#[test]
fn github_takes_comments_on_several_lines_and_on_a_deleted_one() {
    let mut world = World::new();
    world.commit_to_main(ADD_CART);
    world.open(&[("cart.js", &fixed_cart())]);

    let mut on_deleted_line = percent();
    on_deleted_line["side"] = "LEFT".into();
    let mut on_two_lines = logging();
    on_two_lines["start_line"] = PERCENT.into();
    world
        .model
        .will_answer(review(&[on_deleted_line, on_two_lines]));
    let run = world.run();

    world.expect(&[Review(Commented), Thread(PERCENT), Thread(LOGGING)]);
    assert_eq!(run.count_of(POST_REVIEW), 1);
}

#[test]
fn a_new_serious_finding_dismisses_the_earlier_approval() {
    let mut world = reviewed(&[]);

    world.comment(AUTHOR, "/pavo");
    world.model.will_answer(review(&[logging()]));
    world.run();

    world.expect(&[
        Reaction,
        Review(Commented),
        Thread(LOGGING),
        ReviewDismissed,
    ]);
}

#[test]
fn a_repeated_event_posts_nothing() {
    let mut world = reviewed(&[percent()]);

    let run = world.run();

    world.expect(&[]);
    assert_eq!(run.output("skip_reason"), Some("already_done"));
}

#[test]
fn a_writer_settles_a_finding_by_resolving_its_thread() {
    let mut world = reviewed(&[logging()]);

    world.resolve(MAINTAINER, world.thread_on(LOGGING));
    world.push(&[("cart.js", &fixed_cart())]);
    world.model.will_answer(review(&[logging()]));
    world.run();

    world.expect(&[Review(Approved)]);
}

#[test]
fn what_main_has_gained_is_no_part_of_the_change() {
    let mut world = opened();
    world.commit_to_main(&[("README.md", "# Market\n")]);

    world.model.will_answer(review(&[]));
    world.run();

    world.expect(&[Review(Approved)]);
    world.expect_review_to_say("Covered 1 of 1 file");
}

#[test]
fn a_rebase_keeps_the_findings_and_needs_no_model() {
    let mut world = reviewed(&[percent()]);

    world.commit_to_main(&[("README.md", "# Market\n")]);
    world.force_push(ADD_CART);
    world.run();
    world.expect(&[]);

    world.comment(AUTHOR, "/pavo status");
    world.run();

    world.expect(&[Reaction, Comment]);
    assert_says(world.last_comment(), "🔴 1 open");
}

#[test]
fn the_change_is_reviewed_in_full_once_the_last_head_is_gone() {
    let mut world = reviewed(&[percent()]);

    world.force_push(ADD_CART);
    world.github.git.collect_garbage();
    world.model.will_answer(review(&[percent()]));
    let run = world.run();

    world.expect(&[Review(Commented)]);
    assert_says(&run.log, "The head of the last pass is gone");
}

#[test]
fn renaming_a_file_does_not_close_its_finding() {
    let mut world = World::new();
    world.commit_to_main(&[("cart.js", &fixed_cart())]);
    world.open(ADD_CART);
    world.model.will_answer(review(&[percent()]));
    world.run();
    world.expect(&[Review(Commented), Thread(PERCENT)]);

    world.push_rename("cart.js", "basket.js");
    world.model.will_answer(review(&[]));
    world.run();

    world.expect(&[Review(Commented)]);
    world.expect_review_to_say("🔴 1 open");
}

#[test]
fn a_shrinking_review_admits_at_most_two_new_findings_on_its_second_pass() {
    let mut world = World::new();
    world.commit_to_main(&[(".github/pavo.json", r#"{ "rereview": "shrinking" }"#)]);
    world.open(ADD_CART);
    world.model.will_answer(review(&[percent()]));
    world.run();
    world.expect(&[Review(Commented), Thread(PERCENT)]);

    let longer = format!("{CART}charge(card);\nship(order);\nmail(receipt);\n");
    world.push(&[("cart.js", &longer)]);
    world.model.will_answer(review(&[
        finding("cart.js", 10, "warning", "A declined card goes unnoticed."),
        finding("cart.js", 11, "warning", "Nothing checks the stock first."),
        finding("cart.js", 12, "warning", "Guests have no mail address."),
    ]));
    world.run();

    world.expect(&[Review(Commented), Thread(10), Thread(11)]);
    world.expect_review_to_say("🔴 1, 🟡 2 open");
}
