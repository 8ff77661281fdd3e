//! A post says only what is new, and a later pass still knows all that the earlier ones did.

use serde_json::json;

use crate::{
    shop::*,
    world::{
        AUTHOR, Change::*, Conclusion::*, MAINTAINER, State::*, World, assert_omits, assert_says,
        visible_lines,
    },
};

fn newest_review(world: &World) -> Vec<&str> {
    visible_lines(&world.review().post.body)
}

#[test]
fn a_later_review_repeats_neither_the_summary_nor_the_advice_nor_what_is_still_open() {
    let mut world = reviewed(&[percent(), logging()]);
    world.expect_review_to_say("Reply in a finding's thread");
    world.expect_review_to_say("To clear a finding");
    assert_omits(&newest_review(&world).concat(), "Adds a discount.");

    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review_with_fix(world.thread_on(PERCENT), &[]));

    let [verdict, counts, heading, fixed] = newest_review(&world)[..] else {
        panic!("{}", world.review().post.body);
    };
    assert_eq!(verdict, "**Not approved:** 🟡 1 open.");
    let summary = world.github.summaries()[0].id;
    assert_says(counts, "Pass 2: no new findings.");
    assert_says(counts, &format!("#issuecomment-{summary})"));
    assert_eq!(heading, "**Earlier findings**");
    assert_says(fixed, "Fixed: 🔴");
}

#[test]
fn a_finding_that_outlives_a_rewrite_of_its_line_is_named_that_once() {
    let mut world = reviewed(&[percent()]);
    let rewritten = CART.replace("coupon.percent", "coupon.rate");

    world.push(&[("cart.js", &rewritten)]);
    world.run_with(review(&[logging()]));
    world.expect_review_to_say("Pass 2: 🟡 1 new.");
    world.expect_review_to_say("Its code has changed, but this review did not find it fixed.");

    world.push(&[("cart.js", &format!("{rewritten}// The end.\n"))]);
    world.run_with(review(&[]));
    assert_omits(&world.review().post.body, "Earlier findings");
}

#[test]
fn the_review_of_a_fix_names_its_finding_once() {
    let mut world = reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    let news = json!({ "news": "Divides by 100." });
    world.model.will_answer(fixes(&[fix_of_percent(thread)]));

    world.comment(AUTHOR, "/pavo please fix");
    world.run_with(with(review_with_fix(thread, &[]), news));

    let review = newest_review(&world).join("\n");
    assert_eq!(review.matches("🔴").count(), 1, "{review}");
    assert_omits(&review, "Divides by 100.");
}

#[test]
fn how_to_reply_is_explained_with_the_first_finding() {
    let mut world = reviewed(&[]);
    assert_omits(&world.review().post.body, "Reply");

    world.push(&[("cart.js", &fixed_cart())]);
    world.run_with(review(&[logging()]));

    world.expect_review_to_say("Reply in a finding's thread");
}

#[test]
fn a_command_that_changes_no_verdict_gets_one_line() {
    let mut world = opened();
    world.push(&[("yarn.lock", "# yarn\n")]);
    world.run_with(review(&[percent(), logging()]));

    let thread = world.thread_on(LOGGING);
    world.reply(AUTHOR, thread, "/pavo dismiss Codes are public.");
    world.run_without_the_model();
    assert_eq!(newest_review(&world).len(), 1);
    world.expect_review_to_say("`author` dismissed");
    world.expect_review_to_say("🔴 1 open");

    world.comment(AUTHOR, "I have thought again.\n\n/pavo please review");
    world.run_with(with(review(&[]), json!({ "summary": "In other words." })));
    assert_eq!(newest_review(&world).len(), 1);
    world.expect_review_to_say("no new findings");
    assert_says(&world.model.last_call().prompt, "I have thought again.");
}

#[test]
fn a_review_with_a_focus_says_what_it_found_there() {
    let mut world = reviewed(&[]);

    world.comment(AUTHOR, "/pavo review the rounding");
    world.run_with(with(review(&[]), json!({ "news": "Nothing is rounded." })));

    assert_eq!(newest_review(&world)[0], "Nothing is rounded.");
}

#[test]
fn a_status_gets_a_review_only_if_it_changes_the_verdict() {
    let mut world = gated_and_reviewed(&[percent(), logging()]);

    world.resolve(MAINTAINER, world.thread_on(PERCENT));
    world.comment(AUTHOR, "/pavo status");
    world.run();
    world.expect(&[Reaction, Check(Neutral), Comment]);
    assert_eq!(visible_lines(world.last_comment()).len(), 1);
    assert_says(
        world.last_comment(),
        "**Not approved:** 🟡 1 open. Push a fix",
    );

    world.resolve(MAINTAINER, world.thread_on(LOGGING));
    world.comment(AUTHOR, "/pavo status");
    world.run();
    world.expect(&[Reaction, Review(Approved), Check(Success)]);
    world.expect_review_to_say("Accepted by `maintainer`: 🔴");

    world.comment(AUTHOR, "/pavo status");
    world.run();
    world.expect(&[Reaction, Check(Success), Comment]);
}

#[test]
fn the_ways_to_an_approval_are_named_once_the_last_critical_finding_is_waived() {
    let mut world = reviewed(&[
        percent(),
        with(logging(), json!({ "severity": "critical" })),
    ]);

    world.reply(AUTHOR, world.thread_on(PERCENT), "/pavo accept");
    world.run_without_the_model();
    assert_eq!(newest_review(&world).len(), 1);

    world.reply(AUTHOR, world.thread_on(LOGGING), "/pavo accept");
    world.run_without_the_model();
    world.expect_review_to_say("An approval takes a fix");
    assert_says(world.summary(), ") and 1 more, and approve");
}

#[test]
fn a_finding_on_a_range_keeps_all_its_lines_with_a_thread_or_without() {
    let lines = CART.lines().skip(PERCENT - 1).take(2).collect::<Vec<_>>();
    let lines = lines.join("\n");
    let range = json!({ "start_line": PERCENT, "quote": lines });

    for min_severity in ["warning", "critical"] {
        let mut world = opened();
        world.set_input("min_severity", min_severity);
        world.run_with(review(&[with(logging(), range.clone())]));

        // Its thread is outdated after this.
        world.push(&[("cart.js", &CART.replace("coupon.code", "coupon.id"))]);
        world.run_with(review(&[]));

        let stated = format!("\"cart.js\" line 6 to line 7\nOn:\n{lines}\n");
        assert_says(&world.model.last_call().prompt, &stated);
    }
}
