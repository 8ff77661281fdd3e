//! From screened findings to a verdict and a plan of writes.

mod body;
pub mod comment;
pub mod hold;
mod memory;
pub mod notice;
mod placing;
pub mod plan;
pub mod reply;
pub mod summary;
mod verdict;
pub mod words;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::verdict::Verdict;
use self::{hold::Hold, plan::Plan};
use crate::{
    case::Case,
    error::{Code, Result},
    evidence::Evidence,
    history::{Pull, ledger::Ledger, marker::Meta},
    screen::{Finding, Screening, repeat, screen},
};

#[derive(Debug, Serialize, JsonSchema)]
pub struct Conclusion {
    pub verdict: Verdict,
    /// Why it is not an approval.
    pub holds: Vec<Hold>,
    /// Every finding that the model gave, with its fate.
    pub findings: Vec<Finding>,
    pub plan: Plan,
}

/// What GitHub has refused so far. Concluding again with these gives a plan that avoids it.
#[derive(Clone, Debug, Default)]
pub struct Setbacks {
    /// How often the comment of each finding, by its index, was refused.
    pub refused: BTreeMap<usize, u8>,
    /// Some anchor is refused and nothing shows which, so each comment goes by itself.
    pub singly: bool,
    /// The token may neither approve nor request changes.
    pub may_not_judge: bool,
    /// The reviewed commit was force-pushed away.
    pub commit_gone: bool,
    pub cannot_resolve: bool,
}

/// A review in the making.
struct Draft<'a> {
    case: &'a Case<'a>,
    setbacks: &'a Setbacks,
    /// The latest reading of the pull request.
    pull: Option<&'a Pull>,
    /// Its ledger, with what this review closes.
    ledger: Ledger<'a>,
    screening: Screening,
    /// The files that had to be reviewed and were not.
    unreviewed: Vec<&'a str>,
    meta: Meta,
}

/// Screens and concludes, where nothing is posted and so nothing can be refused.
pub fn decide(case: &Case, evidence: &Evidence) -> Result<Conclusion> {
    conclude(
        case,
        evidence,
        &screen(case, evidence)?,
        &Setbacks::default(),
    )
}

/// `screening` is what `screen` made of `evidence`.
pub fn conclude(
    case: &Case,
    evidence: &Evidence,
    screening: &Screening,
    setbacks: &Setbacks,
) -> Result<Conclusion> {
    if case.scope.needs_model && evidence.runs.is_empty() {
        return Err(Code::Answer
            .error("There is no answer. Run the model on each prompt that `prepare` returns."));
    }
    let pull = evidence.latest.as_ref().or(case.snapshot.pull.as_ref());
    let ledger = pull
        .map(|pull| Ledger::rebuild(pull, case.settings.persona()))
        .unwrap_or_default();
    let mut screening = screening.clone();
    // Another run may have posted while the model was at work.
    if ledger
        .entries
        .iter()
        .any(|entry| case.ledger.entry(&entry.id).is_none())
    {
        repeat::of_earlier(case, &ledger, &mut screening.findings);
    }
    placing::place(case, setbacks, &mut screening.findings);

    let mut draft = Draft {
        case,
        setbacks,
        pull,
        ledger,
        screening,
        unreviewed: Vec::new(),
        meta: Meta::default(),
    };
    let comments = comment::threads(&draft);
    memory::record(&mut draft, evidence, &comments);
    let holds = verdict::holds(&draft);
    let verdict = Verdict::of(&draft, &holds);
    draft.meta.standing = Hold::worst(&holds);
    let plan = Plan::new(
        &draft,
        verdict,
        body::render(&draft, verdict, &holds),
        comments,
    );
    Ok(Conclusion {
        verdict,
        holds,
        findings: draft.screening.findings,
        plan,
    })
}
