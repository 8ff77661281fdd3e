//! Generates turns: what the author does before a review, and what the model then answers.

use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::{Value, json};

use crate::support::{
    answer::{Answer, Category, Opinion, Severity, claim},
    internals::OpenItem,
};

/// The length of the one file under review.
pub const FILE_LINES: u32 = 12;

const MAX_TURNS: usize = 5;
const MAX_EDITS: usize = 3;
const MAX_CLAIMS: usize = 5;
const MAX_OPEN_ITEMS: usize = MAX_TURNS * MAX_CLAIMS;

/// Unlike each other and few, so that a later claim is sometimes a repeat and sometimes not.
const BODIES: &[&str] = &[
    "The socket leaks.",
    "Dates lose their zone.",
    "Retries never stop.",
    "Money is a float.",
];

#[derive(Clone, Debug)]
pub struct Turn {
    /// The lines that the author rewrites. With none, the same head is reviewed again.
    pub edited_lines: Vec<u32>,
    /// Whether the author replies in every thread.
    pub author_replies: bool,
    pub claims: Vec<Claim>,
    /// What the model says of each open item, in order. It need not be true.
    assessments: Vec<Assessment>,
    pub opinion: Opinion,
}

#[derive(Clone, Debug)]
pub struct Claim {
    line: u32,
    pub severity: Severity,
    category: Category,
    body: &'static str,
}

#[derive(Clone, Copy, Debug)]
enum Assessment {
    StillOpen,
    Fixed,
    Answered,
    FixedAndAnswered,
}

impl Turn {
    /// The model's answer, when these are the items that it is shown as open.
    pub fn answer(&self, open_items: &[OpenItem]) -> Answer {
        let mut fixed = Vec::new();
        let mut answered = Vec::new();
        for (item, assessment) in open_items.iter().zip(&self.assessments) {
            match assessment {
                Assessment::StillOpen => {}
                Assessment::Fixed => fixed.push(&item.id),
                Assessment::Answered => answered.push(&item.id),
                Assessment::FixedAndAnswered => {
                    fixed.push(&item.id);
                    answered.push(&item.id);
                }
            }
        }
        Answer::with(self.claims.iter().map(Claim::to_json))
            .opinion(self.opinion)
            .calls_fixed(&fixed)
            .calls_answered(&answered)
    }
}

impl Claim {
    fn to_json(&self) -> Value {
        claim(json!({
            "line": self.line,
            "severity": self.severity,
            "category": self.category,
            "body": self.body,
        }))
    }
}

pub fn any_turns() -> impl Strategy<Value = Vec<Turn>> {
    vec(any_turn(), 1..=MAX_TURNS)
}

prop_compose! {
    fn any_turn()(
        edited_lines in vec(1..=FILE_LINES, 0..=MAX_EDITS),
        author_replies in any::<bool>(),
        claims in vec(any_claim(), 0..=MAX_CLAIMS),
        assessments in vec(any_assessment(), MAX_OPEN_ITEMS),
        opinion in any_opinion(),
    ) -> Turn {
        Turn { edited_lines, author_replies, claims, assessments, opinion }
    }
}

prop_compose! {
    fn any_claim()(
        // Some are past the end of the file, and so outside the diff.
        line in 1..=FILE_LINES + 2,
        severity in any_severity(),
        category in select(vec![Category::Bug, Category::Security, Category::Design]),
        body in select(BODIES),
    ) -> Claim {
        Claim { line, severity, category, body }
    }
}

fn any_severity() -> impl Strategy<Value = Severity> {
    select(vec![
        Severity::Critical,
        Severity::Warning,
        Severity::Suggestion,
        Severity::Praise,
    ])
}

fn any_assessment() -> impl Strategy<Value = Assessment> {
    select(vec![
        Assessment::StillOpen,
        Assessment::Fixed,
        Assessment::Answered,
        Assessment::FixedAndAnswered,
    ])
}

/// Mostly `Approve`, so that many turns can earn an approval.
fn any_opinion() -> impl Strategy<Value = Opinion> {
    prop_oneof![
        3 => Just(Opinion::Approve),
        1 => Just(Opinion::Comment),
    ]
}
