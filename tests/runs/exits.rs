//! A finding closes on evidence, and its thread's flag is only a view of that.

use pavo::Code;

use crate::{
    shop::*,
    world::{
        AUTHOR, BOT, Change::*, Conclusion::*, Fault, MAINTAINER, State::*, World, assert_says,
    },
};

#[track_caller]
fn expect_it_to_block(world: &World) {
    world.expect_check(Failure, "A critical finding is open");
    assert!(!world.github.is_approved());
}

#[test]
fn the_authors_resolve_after_a_fix_that_misses_is_undone() {
    let mut world = gated_and_reviewed(&[percent()]);
    world.push(&[("cart.js", &format!("{CART}// Percent is handled.\n"))]);
    world.resolve(AUTHOR, world.thread_on(PERCENT));

    world.model.will_answer(review(&[percent()]));
    world.run();

    world.expect(&[
        Check(InProgress),
        Review(Commented),
        Unresolved(PERCENT),
        Check(Failure),
    ]);
}

#[test]
fn the_authors_resolve_after_a_real_fix_stays() {
    let mut world = gated_and_reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    world.push(&[("cart.js", &fixed_cart())]);
    world.resolve(AUTHOR, thread);

    world.model.will_answer(review_with_fix(thread, &[]));
    world.run();

    world.expect(&[Check(InProgress), Review(Approved), Check(Success)]);
}

#[test]
fn a_thread_that_a_bot_resolves_closes_nothing() {
    for bot in [BOT, "github-actions[bot]"] {
        let mut world = gated_and_reviewed(&[percent()]);

        world.resolve(bot, world.thread_on(PERCENT));

        assert_eq!(world.check_in_the_queue(), Some(Failure));
    }
}

#[test]
fn every_exit_lapses_when_its_thread_is_opened_again() {
    let exits: [fn(&mut World, u64); 3] = [
        |world, thread| {
            world.reply(AUTHOR, thread, "It is a fraction. Remember that.");
            world.run_with(withdrawal("A percent is a fraction."));
        },
        |world, thread| {
            world.reply(MAINTAINER, thread, "/pavo accept");
            world.run_without_the_model();
        },
        |world, thread| {
            world.push(&[("cart.js", &format!("{CART}// Percent is handled.\n"))]);
            world.run_with(review_with_fix(thread, &[]));
        },
    ];
    for exit in exits {
        let mut world = gated_and_reviewed(&[percent()]);
        let thread = world.thread_on(PERCENT);
        exit(&mut world, thread);
        assert!(world.github.is_approved());

        world.unresolve(MAINTAINER, thread);
        world.comment(MAINTAINER, "/pavo");
        world.model.will_answer(review(&[percent()]));
        let job = world.run_until_the_model_works();
        world.expect(&[Check(InProgress), Reaction, ReviewDismissed]);
        world.finish(job);

        world.expect(&[Review(Commented), Check(Failure)]);
    }
}

#[test]
fn a_thread_that_could_never_be_resolved_has_not_been_opened_again() {
    let mut world = gated_and_reviewed(&[percent()]);
    world.github.restrictions.may_not_write_contents = true;

    world.reply(MAINTAINER, world.thread_on(PERCENT), "/pavo accept");
    world.run_without_the_model();

    assert_eq!(world.check_in_the_queue(), Some(Success));
}

#[test]
fn a_fix_that_a_reply_confirmed_lapses_when_it_is_reverted() {
    // The second leaves the finding's line as it is.
    for fix in [fixed_cart(), format!("checkCoupon();\n{CART}")] {
        for is_reviewed in [true, false] {
            let mut world = gated_and_reviewed(&[percent()]);
            world.push(&[("cart.js", &fix)]);
            if is_reviewed {
                world.run_with(review(&[]));
            }
            world.reply(AUTHOR, world.thread_on(PERCENT), "Fixed.");
            world.run_with(confirmation());

            world.push(&[("cart.js", CART), ("other.js", "other();\n")]);
            world.run_with(review(&[]));

            expect_it_to_block(&world);
        }
    }
}

#[test]
fn a_withdrawal_that_was_objected_to_does_not_outlive_a_later_fix() {
    let mut world = gated_and_reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    world.reply(AUTHOR, thread, "It is a fraction. Remember that.");
    world.run_with(withdrawal("A percent is a fraction."));
    world.unresolve(MAINTAINER, thread);
    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review_with_fix(thread, &[]));

    world.push(ADD_CART);
    world.run_with(review(&[]));

    expect_it_to_block(&world);
}

#[test]
fn a_deleted_finding_is_posted_again_even_after_its_file_has_moved() {
    let mut world = gated_and_reviewed(&[percent()]);
    world.push_rename("cart.js", "basket.js");
    world.run_with(review(&[]));
    world.delete_thread(world.thread_on(PERCENT));

    world.push(&[("other.js", "other();\n")]);
    world.run_with(review(&[]));

    expect_it_to_block(&world);
    let thread = &world.github.threads[0];
    assert_eq!(thread.path, "basket.js");
    assert_says(&thread.posts[0].body, "never divided by 100");
}

#[test]
fn deleting_the_thread_of_a_fixed_finding_does_not_bring_it_back() {
    let mut world = gated_and_reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review_with_fix(thread, &[]));

    world.delete_thread(thread);

    assert_eq!(world.check_in_the_queue(), Some(Success));
}

#[test]
fn a_second_finding_on_the_same_line_is_remembered_although_it_is_worded_alike() {
    let overflow = |what| {
        let body = format!("The discount is not checked, so {what} makes the total negative.");
        finding("cart.js", PERCENT, "critical", &body)
    };
    let mut world = gated_and_reviewed(&[overflow("a percentage over 100")]);
    let thread = world.thread_on(PERCENT);
    world.comment(AUTHOR, "/pavo");
    world.run_with(review(&[overflow("a coupon used twice")]));
    assert_eq!(world.github.threads.len(), 1);

    world.push(&[("cart.js", &format!("{CART}capAt(100);\n"))]);
    world.run_with(review_with_fix(thread, &[]));

    expect_it_to_block(&world);
    assert_says(&world.github.threads[1].posts[0].body, "used twice");
}

#[test]
fn a_finding_is_fixed_in_a_file_that_it_names_and_comes_back_with_that_file() {
    let mut world = gated(&[("coupon.js", "percent = 10;\n")]);
    world.open(ADD_CART);
    let body = "`coupon.js` gives the percentage as 10, so the total is negative.";
    world.run_with(review(&[finding("cart.js", PERCENT, "critical", body)]));
    let thread = world.thread_on(PERCENT);

    world.push(&[("other.js", "other();\n")]);
    world.run_with(review_with_fix(thread, &[]));
    expect_it_to_block(&world);

    world.push(&[("coupon.js", "percent = 0.1;\n")]);
    world.run_with(review_with_fix(thread, &[]));
    assert!(world.github.is_approved());

    world.push(&[("coupon.js", "percent = 10;\n")]);
    world.run_with(review(&[]));
    expect_it_to_block(&world);
}

#[test]
fn a_finding_stops_blocking_once_the_base_has_taken_its_file_in() {
    let stacked = [("cart.js", CART), ("other.js", "other();\n")];
    let mut world = gated(&[]);
    world.open(&stacked);
    world.run_with(review(&[percent()]));

    world.commit_to_main(ADD_CART);
    world.force_push(&stacked);
    world.run_without_the_model();

    world.expect_check(Success, "Nothing serious is open");
}

#[test]
fn of_many_long_findings_those_in_a_changed_file_are_shown_first() {
    let lines = |name: &str| String::from_iter((0..25).map(|n| format!("{name}{n}();\n")));
    let mut world = gated(&[]);
    world.set_input("max_looks", "1");
    world.open(&[]);
    for name in ["a", "b", "c", "d"] {
        let path = format!("{name}.js");
        let long = |line| {
            let words = (0..400).map(|n| format!("{name}{line}w{n} "));
            finding(&path, line, "warning", &String::from_iter(words))
        };
        world.push(&[(&path, &lines(name))]);
        world.run_with(review(&Vec::from_iter((1..=25).map(long))));
    }

    world.push(&[("d.js", &lines("e"))]);
    world.run_with(review(&[]));

    let prompt = &world.model.last_call().prompt;
    let shown = prompt.matches("## id ").count();
    assert!(shown < 100, "There is room for all {shown}.");
    assert_eq!(prompt.matches("\"d.js\" line ").count(), 25);
}

#[test]
fn an_edit_of_the_review_takes_none_of_its_findings_away() {
    let off_the_diff = finding("checkout.js", 40, "critical", "Checkout crashes.");
    for finding in [off_the_diff, percent()] {
        let mut world = gated_and_reviewed(&[finding]);
        let post = &mut world.github.reviews[0].post;
        post.edit(AUTHOR, &post.body.replace("Adds a", "Adds one"));
        world.github.threads.clear();

        world.comment(AUTHOR, "/pavo");
        world.run_with(review(&[]));

        expect_it_to_block(&world);
    }
}

#[test]
fn a_finding_that_could_not_be_posted_voids_the_receipts_until_the_model_has_run_again() {
    let mut world = gated_and_reviewed(&[]);
    world.comment(MAINTAINER, "/pavo review the rounding");
    world.model.will_answer(review(&[percent()]));
    world.fail(POST_REVIEW, Fault::ErrorBefore).until_healed();
    world.run_and_fail(Code::Github);
    world.heal();

    // Neither a later notice nor a verdict without the model makes Pavo forget it.
    world.comment(AUTHOR, "/pavo");
    world.model.will_fail(401);
    world.run_and_fail(Code::Credential);
    world.comment(AUTHOR, "/pavo status");
    world.run_without_the_model();
    assert_eq!(world.check_in_the_queue(), Some(Failure));

    world.model.will_answer(review(&[]));
    world.do_as_the_check_says(AUTHOR);
    assert_eq!(world.check_in_the_queue(), Some(Success));
    assert!(
        world
            .github
            .comments
            .iter()
            .all(|it| it.author != world.github.pavo || it.is_summary())
    );
}

#[test]
fn a_deleted_finding_does_not_go_with_a_rename_that_is_taken_back_or_cannot_be_followed() {
    let mut renamed = gated_and_reviewed(&[percent()]);
    let first_head = renamed.github.head().id.clone();
    renamed.delete_thread(renamed.thread_on(PERCENT));
    renamed.push_rename("cart.js", "basket.js");

    let mut world = renamed.clone();
    world.comment(MAINTAINER, "/pavo status");
    world.run_without_the_model();
    world.reset_to(&first_head);
    assert_eq!(world.check_in_the_queue(), Some(Failure));

    let post = &mut renamed.github.reviews[0].post;
    post.edit(AUTHOR, &format!("Noted. {}", post.body));
    renamed.run_with(review(&[]));
    expect_it_to_block(&renamed);
}

#[test]
fn a_finding_that_was_kept_quiet_outlives_the_deleted_thread_of_its_original() {
    let about = |name| {
        let body = format!("`{name}` is used unchecked here, so the total can become negative.");
        finding("cart.js", PERCENT, "critical", &body)
    };
    let mut world = gated_and_reviewed(&[about("sum")]);
    world.comment(MAINTAINER, "/pavo");
    world.run_with(review(&[about("percent")]));
    assert_eq!(world.github.threads.len(), 1);

    world.delete_thread(world.thread_on(PERCENT));
    world.comment(MAINTAINER, "/pavo status");
    world.run_without_the_model();

    world.expect_review_to_say("🔴 2 open");
}
