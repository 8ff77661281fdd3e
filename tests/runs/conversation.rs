//! Replies in Pavo's threads, and commands.

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, MAINTAINER, READER, State::*, assert_says},
};

#[test]
fn a_question_gets_one_answer() {
    let mut world = reviewed(&[percent()]);

    world.reply(AUTHOR, world.thread_on(PERCENT), "Why is that wrong?");
    world.model.will_answer(explanation());
    world.run();
    world.expect(&[Reply(PERCENT)]);
    assert_says(&world.model.last_call().prompt, "Why is that wrong?");

    world.run();
    world.expect(&[]);
}

#[test]
fn the_model_reads_all_of_a_thread_that_is_longer_than_a_page() {
    let mut world = reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    for n in 0..130 {
        world.reply(READER, thread, &format!("Aside {n}."));
    }

    world.reply(AUTHOR, thread, "Why?");
    world.model.will_answer(explanation());
    world.run();

    world.expect(&[Reply(PERCENT)]);
    assert_says(&world.model.last_call().prompt, "Aside 0.");
    assert_says(&world.model.last_call().prompt, "Aside 129.");
}

#[test]
fn a_rule_that_was_learned_in_a_thread_guides_the_next_review() {
    let mut world = reviewed(&[percent(), logging()]);

    world.reply(MAINTAINER, world.thread_on(PERCENT), "No. Remember that.");
    world
        .model
        .will_answer(withdrawal("A percent is a fraction."));
    world.run();
    world.expect(&[Commit, Resolved(PERCENT), Reply(PERCENT)]);

    world.reply(MAINTAINER, world.thread_on(LOGGING), "No. Remember that.");
    world.model.will_answer(withdrawal("Codes are public."));
    world.run();
    world.expect(&[Commit, Resolved(LOGGING), Reply(LOGGING), Review(Approved)]);

    world.comment(AUTHOR, "/pavo");
    world.model.will_answer(review(&[]));
    world.run();

    world.expect(&[Reaction, Review(Approved), ReviewDismissed]);
    let call = world.model.last_call();
    let all_it_read = format!("{}{}", call.system_prompt, call.prompt);
    assert_says(&all_it_read, "A percent is a fraction.");
    assert_says(&all_it_read, "Codes are public.");
}

#[test]
fn accepting_the_last_finding_approves_without_the_model() {
    let mut world = reviewed(&[percent()]);

    world.reply(MAINTAINER, world.thread_on(PERCENT), "/pavo accept");
    world.run();

    world.expect(&[Reaction, Resolved(PERCENT), Review(Approved)]);
}

#[test]
fn someone_who_may_not_write_cannot_accept_a_finding() {
    let mut world = reviewed(&[percent()]);

    world.reply(READER, world.thread_on(PERCENT), "/pavo accept");
    let run = world.run();

    world.expect(&[]);
    assert_eq!(run.output("skip_reason"), Some("permission"));
}
