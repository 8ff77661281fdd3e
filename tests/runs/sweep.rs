//! Injects each kind of fault into each request of a run in turn. Nothing may ever be posted twice.
//!
//! A fault that passes must change nothing that people see. An outage may fail the run, and running
//! the job again must then do exactly what was left undone.

use itertools::Itertools;
use pavo::Code;
use serde_json::Value;

use crate::{
    shop::*,
    world::{AUTHOR, BOT, Change, Change::*, Conclusion::*, Fault, Run, State::*, World},
};

/// Every request's name starts with this.
const ANY_REQUEST: &str = "";

const PASSING_FAULTS: [Fault; 4] = [
    Fault::ErrorBefore,
    Fault::ErrorAfter,
    Fault::LostConnection,
    Fault::RateLimit { seconds: 1 },
];

#[test]
fn no_fault_doubles_a_first_review() {
    let mut world = opened();
    world.set_input("check_run", "true");
    world.comment(AUTHOR, "/pavo");

    sweep(
        &world,
        Some(review(&[percent(), naming()])),
        &[
            Reaction,
            Check(InProgress),
            Review(Commented),
            Thread(PERCENT),
            Thread(NAMING),
            Check(Failure),
        ],
    );
}

#[test]
fn no_fault_doubles_a_second_review_or_its_chores() {
    let mut world = reviewed(&[naming()]);
    let thread = world.thread_on(NAMING);
    world.comment(AUTHOR, "/pavo");
    world.model.will_fail(401);
    world.run_and_fail(Code::Credential);
    world.expect(&[Reaction, Comment]);
    world.push(&[("cart.js", &CART.replace("sum", "subtotal"))]);
    world.set_input("check_run", "true");

    sweep(
        &world,
        Some(review_with_fix(thread, &[logging()])),
        &[
            Check(InProgress),
            ReviewDismissed,
            Resolved(NAMING),
            Review(Commented),
            Thread(LOGGING),
            CommentDeleted,
            Check(Neutral),
        ],
    );
}

#[test]
fn no_fault_doubles_a_review_that_github_refuses_at_first() {
    let mut world = opened();
    world.github.leave_pending_review();
    world.github.restrictions.refused_line = Some(LOGGING);

    sweep(
        &world,
        Some(review(&[percent(), logging()])),
        &[PendingReviewDeleted, Thread(PERCENT), Review(Commented)],
    );
}

#[test]
fn no_fault_doubles_a_reply_or_its_learning() {
    let mut world = reviewed(&[percent()]);
    world.reply(AUTHOR, world.thread_on(PERCENT), "It is a fraction here.");

    sweep(
        &world,
        Some(withdrawal("A percent is a fraction.")),
        &[Commit, Resolved(PERCENT), Reply(PERCENT), Review(Approved)],
    );
}

#[test]
fn no_fault_doubles_a_dismissal_or_its_reason() {
    let mut world = reviewed(&[logging()]);
    let thread = world.thread_on(LOGGING);
    world.comment(AUTHOR, &format!("/pavo dismiss {thread} Codes are public."));

    sweep(
        &world,
        None,
        &[Reaction, Commit, Resolved(LOGGING), Review(Approved)],
    );
}

#[test]
fn no_fault_doubles_a_fix_or_loses_its_review() {
    let mut world = gated_and_reviewed(&[percent()]);
    let thread = world.thread_on(PERCENT);
    world.comment(AUTHOR, "/pavo fix");
    world
        .model
        .improvise(move |call| mends_percent(thread, call));

    sweep(
        &world,
        None,
        &[
            Reaction,
            Commit,
            Check(InProgress),
            Resolved(PERCENT),
            Review(Commented),
            Check(Success),
        ],
    );

    world.github.restrictions.protects_every_branch = true;
    sweep(&world, None, &[Reaction, Comment]);
}

#[test]
fn no_fault_doubles_the_check_of_a_skipped_push() {
    let mut world = reviewed(&[]);
    world.set_input("check_run", "true");
    world.push_as(BOT, &[("refund.js", "refundAll();\n")]);

    sweep(&world, None, &[Check(Failure), ReviewDismissed]);
}

#[test]
fn no_fault_doubles_the_answer_to_a_status_or_the_summary_that_it_restores() {
    let mut world = reviewed(&[percent()]);
    world.github.comments.clear();
    world.comment(AUTHOR, "/pavo status");

    sweep(&world, None, &[Reaction, Comment]);
}

#[test]
fn no_fault_doubles_the_answer_to_a_command() {
    let mut world = opened();
    world.comment(AUTHOR, "/pavo help");

    sweep(&world, None, &[Reaction, Comment]);
}

/// Without a fault, a run on the latest event of `start` makes the `expected` changes. `answer` is
/// what the model says whenever it is asked, unless it improvises.
fn sweep(start: &World, answer: Option<Value>, expected: &[Change]) {
    let mut healthy = start.clone();
    let requests = attempt(&mut healthy, &answer).requests;
    assert_eq!(changes(&mut healthy), expected);

    for (at, request) in requests.iter().enumerate() {
        let place = format!("request {at}, {}", request.name);
        for fault in PASSING_FAULTS {
            let mut world = start.clone();
            world.fail(ANY_REQUEST, fault).after(at);

            let run = attempt(&mut world, &answer);
            assert_eq!(run.outcome.error, None, "{fault:?} at {place}");
            assert_eq!(changes(&mut world), expected, "{fault:?} at {place}");
            assert!(!world.github.has_eyes, "{fault:?} at {place}");
            assert_eq!(views(&world), views(&healthy), "{fault:?} at {place}");
        }

        // The request lands, and nothing after it does, so the run is cut off at this point.
        let mut world = start.clone();
        world.fail(ANY_REQUEST, Fault::ErrorAfter).after(at);
        world.fail(ANY_REQUEST, Fault::ErrorBefore).until_healed();
        attempt(&mut world, &answer);
        world.heal();

        let rerun = attempt(&mut world, &answer);
        assert_eq!(rerun.outcome.error, None, "an outage from {place}");
        let check = world.github.check();
        assert_eq!(check, healthy.github.check(), "an outage from {place}");
        assert_eq!(views(&world), views(&healthy), "an outage from {place}");
        let changes = changes(&mut world);
        assert_eq!(posts(&changes), posts(expected), "an outage from {place}");
    }
}

/// Whether a run gets as far as the model depends on the fault, so the answer may go unused.
fn attempt(world: &mut World, answer: &Option<Value>) -> Run {
    if let Some(answer) = answer {
        world.model.will_answer(answer.clone());
    }
    let run = world.try_run();
    world.model.forget_script();
    run
}

/// The verdict of each summary comment, and how many annotations the head's check has.
fn views(world: &World) -> (Vec<&str>, usize) {
    let summaries = world.github.summaries().into_iter();
    let verdicts = summaries.filter_map(|it| it.body.lines().next());
    let check = world.github.check_on(&world.github.head().id);
    (
        verdicts.collect(),
        check.map_or(0, |it| it.annotations.len()),
    )
}

/// With any reaction first. It is sent side by side with the rest, so their order is not fixed.
fn changes(world: &mut World) -> Vec<Change> {
    let mut changes = world.take_changes();
    changes.sort_by_key(|change| *change != Reaction);
    changes
}

/// Without the checks, of which each job has its own, and in an order that no outage changes.
fn posts(changes: &[Change]) -> Vec<&Change> {
    let posts = changes.iter().filter(|it| !matches!(it, Check(_)));
    posts.sorted().collect()
}
