//! A run in three workflow steps, with the model's calls handed to the steps between them.

use crate::{
    shop::*,
    world::{AUTHOR, Change::*, State::*, assert_says},
};

#[test]
fn the_phases_hand_over_the_review_and_its_verification_and_only_the_last_posts() {
    let mut world = opened();
    world.comment(AUTHOR, "/pavo deep");

    let prepared = world.run_phase("prepare");
    world.expect(&[Reaction]);
    assert_eq!(prepared.output("mode"), Some("review"));
    world.model.will_answer(review(&[percent(), logging()]));
    world.run_model_step(&prepared);

    let verified = world.run_phase("verify");
    assert_eq!(verified.output("mode"), Some("verify"));
    assert!(verified.requests.is_empty(), "It may be given no token.");
    world
        .model
        .will_answer(verification(&["confirmed", "refuted"]));
    world.run_model_step(&verified);
    assert_says(&world.model.last_call().prompt, "never divided by 100");

    world.run_phase("post");
    world.expect(&[Review(Commented), Thread(PERCENT)]);
    world.expect_review_to_say("refuted on verification");
}

#[test]
fn an_event_that_the_first_phase_skips_leaves_nothing_for_the_others() {
    let mut world = reviewed(&[percent()]);

    for phase in ["prepare", "verify", "post"] {
        assert_eq!(world.run_phase(phase).output("mode"), Some("skip"));
    }

    world.expect(&[]);
}
