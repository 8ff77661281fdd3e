//! Applies what the independent verifier made of the serious findings.

use super::{Fate, Finding, Reason};
use crate::{
    answer::{Ruling, VerifyAnswer},
    evidence::Verification,
    order::OrderBy,
};

/// Returns whether every finding that still stands was confirmed. One without a ruling stays as it is.
pub(super) fn apply(verification: Option<&Verification>, findings: &mut [Finding]) -> bool {
    if let Some(verification) = verification
        && let Ok(VerifyAnswer { mut verdicts }) = verification.run.read(VerifyAnswer::read)
    {
        // Of rulings that contradict each other, the most cautious comes first and counts.
        verdicts.order_by(|judgement| {
            [Ruling::Confirmed, Ruling::Uncertain].map(|r| r != judgement.verdict)
        });
        for judgement in verdicts {
            let shown = verification
                .findings
                .get(judgement.index as usize)
                .and_then(|&at| findings.get_mut(at));
            let Some(finding) =
                shown.filter(|finding| finding.stands() && finding.ruling.is_none())
            else {
                continue;
            };
            finding.fate = match judgement.verdict {
                Ruling::Confirmed => finding.fate,
                Ruling::Refuted => Fate::Folded(Reason::Refuted),
                Ruling::Uncertain => Fate::Dropped(Reason::Uncertain),
            };
            (finding.ruling, finding.ruling_note) = (Some(judgement.verdict), Some(judgement.note));
        }
    }
    findings
        .iter()
        .all(|finding| !finding.stands() || finding.ruling.is_some())
}
