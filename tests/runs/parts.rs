//! A change too large for one call: the order of its calls, their number at a time, and their cost.

use serde_json::Value;

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, State::*, World, assert_says},
};

/// A pull request of three files, each too large to share a part with another.
fn opened_in_three_parts() -> World {
    let text = format!("// {}\n", "words ".repeat(150)).repeat(60);
    let mut world = World::new();
    world.open(&[("a/a.js", &text), ("b/b.js", &text), ("c/c.js", &text)]);
    world
}

/// When each call started, in seconds after the first.
fn starts(world: &World) -> Vec<u64> {
    let calls = &world.model.calls;
    let since_first = calls
        .iter()
        .map(|call| call.started_at - calls[0].started_at);
    since_first.map(|ms| ms / 1000).collect()
}

#[test]
fn a_part_starts_as_soon_as_max_parallel_has_room_for_it() {
    let mut world = opened_in_three_parts();
    world.set_input("max_parallel", "2");

    world.model.will_answer(review(&[])).after_seconds(90);
    world.model.will_answer(review(&[])).after_seconds(20);
    world.model.will_answer(review(&[])).after_seconds(20);
    world.run();

    world.expect(&[Review(Approved)]);
    world.expect_review_to_say("Covered 3 of 3 files");
    assert_eq!(starts(&world), [0, 0, 20]);
}

#[test]
fn a_spent_budget_stops_further_calls_and_withholds_approval() {
    let mut world = opened_in_three_parts();
    world.set_input("max_parallel", "2");
    world.set_input("max_cost_usd", "1");

    world.model.will_answer(review(&[])).costing(0.5);
    world.model.will_answer(review(&[])).costing(0.5);
    let run = world.run();

    world.expect(&[Review(Commented)]);
    world.expect_review_to_say("1 file not reviewed");
    world.expect_review_to_say("max_cost_usd");
    assert_eq!(run.output("cost_usd"), Some("1.0000"));
    // Calls that run side by side must not each be promised the whole budget.
    let budgets: Vec<_> = world.model.calls.iter().map(|call| call.budget()).collect();
    assert_eq!(budgets, [Some(0.5), Some(0.5)]);
}

#[test]
fn a_deep_review_verifies_only_after_every_part_is_answered() {
    let mut world = opened_in_three_parts();
    let early = finding("a/a.js", 1, "critical", "The lock is never released.");
    let late = finding("c/c.js", 2, "warning", "An empty list divides by zero.");

    world.comment(AUTHOR, "/pavo deep");
    world.model.will_answer(review(&[early])).after_seconds(10);
    world.model.will_answer(review(&[])).after_seconds(20);
    world.model.will_answer(review(&[late])).after_seconds(200);
    world
        .model
        .will_answer(verification(&["refuted", "confirmed"]));
    world.run();

    world.expect(&[Reaction, Review(Commented), Thread(2)]);
    assert_eq!(starts(&world), [0, 0, 0, 200]);
    let prompt = &world.model.last_call().prompt;
    assert_says(prompt, "The lock is never released.");
    assert_says(prompt, "An empty list divides by zero.");
}

#[test]
fn the_record_files_each_answer_under_the_id_of_its_call() {
    let mut world = opened_in_three_parts();
    for cost in [0.1, 0.2, 0.3] {
        world.model.will_answer(review(&[])).costing(cost);
    }

    let run = world.run();

    world.expect(&[Review(Approved)]);
    let record = world.file_on_disk(run.output("record").unwrap());
    let record: Value = serde_json::from_str(record).unwrap();
    assert_eq!(record["pavo_record"], 2);
    for (id, cost) in [("review", 0.1), ("review-2", 0.2), ("review-3", 0.3)] {
        assert_eq!(record["evidence"]["answers"][id]["usage"]["cost"], cost);
    }
}
