//! The re-review policies: what a later pass may raise and close, whatever the model answers and
//! the author pushes.

mod reviewer;
mod rules;
mod simulation;
mod turn;

use proptest::prelude::*;
use serde_json::json;

use self::{reviewer::any_reviewer, simulation::Simulation, turn::any_turns};
use crate::support::{
    answer::{Answer, claim},
    conclusion::{Fate, Reason},
    patch::two_parts,
    pull_request::PullRequest,
    random::seeded,
};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_policies_hold(reviewer in any_reviewer(), turns in any_turns()) {
        let mut simulation = Simulation::new(reviewer);
        for turn in &turns {
            let round = simulation.play(turn);

            rules::every_claim_becomes_a_finding(&round);
            rules::limited_findings_are_on_lines_just_edited(&round);
            rules::limited_findings_escalate_nothing(&round);
            rules::a_closed_list_admits_only_bugs_and_security_holes(&round);
            rules::a_shrinking_list_admits_two_on_the_second_pass_and_none_later(&round);
            rules::only_a_posted_finding_opens_an_item(&round);
            rules::a_closed_item_stays_closed(&round);
            rules::an_item_closes_only_after_an_edit_or_a_reply(&round);
            rules::approval_is_given_exactly_when_it_is_earned(&round);
        }
    }
}

#[test]
fn a_file_that_no_pass_covered_is_still_on_its_first() {
    let covered = "a/a.js";
    let left_over = "b/b.js";
    let mut pull = PullRequest::open(&two_parts(covered, left_over))
        .with_stand_in("henokinho")
        .with_input("max_parts", "1");
    pull.review(&Answer::no_findings());

    let second = pull.review(&Answer::with([
        claim(json!({ "path": covered })),
        claim(json!({ "path": left_over })),
    ]));

    let expected = [Fate::Dropped(Reason::Policy), Fate::Inline];
    assert_eq!(second.fates(), expected);
}
