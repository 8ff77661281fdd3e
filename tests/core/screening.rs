//! The screening checks that look at one finding at a time. Anchors, suggestions, repeats and
//! policies have files of their own.

use serde_json::{Value, json};

use crate::support::{
    answer::{Answer, claim},
    api::review,
    conclusion::{Fate, Reason},
    patch::one_line,
    snapshot::Snapshot,
};

/// The fate of a claim with these fields, when one input is set.
fn fate_under(input: &'static str, value: &str, fields: Value) -> Fate {
    let mut snapshot = Snapshot::of_patch(&one_line());
    snapshot.set_input(input, value);
    let conclusion = review(&snapshot, &Answer::with([claim(fields)]));
    conclusion.only_finding().fate
}

#[test]
fn a_finding_below_min_confidence_is_dropped() {
    let fate_at =
        |confidence: u32| fate_under("min_confidence", "70", json!({ "confidence": confidence }));

    assert_eq!(fate_at(69), Fate::Dropped(Reason::LowConfidence));
    assert_eq!(fate_at(70), Fate::Inline);
}

#[test]
fn praise_needs_no_confidence() {
    let praise = json!({ "severity": "praise", "confidence": 1 });

    assert_eq!(fate_under("min_confidence", "70", praise), Fate::Inline);
}

#[test]
fn a_finding_below_min_severity_is_folded() {
    let fate_of =
        |severity: &str| fate_under("min_severity", "warning", json!({ "severity": severity }));

    assert_eq!(fate_of("suggestion"), Fate::Folded(Reason::BelowSeverity));
    assert_eq!(fate_of("warning"), Fate::Inline);
}
