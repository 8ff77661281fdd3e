//! Which findings get a thread in the end.

use super::Setbacks;
use crate::{
    case::Case,
    limits,
    screen::{Fate, Finding, Reason, by_priority},
};

pub(super) fn place(case: &Case, setbacks: &Setbacks, findings: &mut [Finding]) {
    let inline = by_priority(findings)
        .into_iter()
        .filter(|finding| finding.fate == Fate::Inline);
    inline
        .skip(limits::INLINE_COMMENTS)
        .for_each(|finding| finding.fold(Reason::OverLimit));

    for (at, finding) in findings.iter_mut().enumerate() {
        let refusals = setbacks.refused.get(&at).copied().unwrap_or(0);
        // A stand-in takes no commands, so a serious finding needs a thread by which to settle it, if only
        // on a whole file.
        let needs_thread = case.settings.stand_in.is_some() && finding.stands();
        if needs_thread
            && matches!(
                finding.fate,
                Fate::Folded(
                    Reason::OffDiff | Reason::OverLimit | Reason::BelowSeverity | Reason::Escalated
                )
            )
        {
            finding.fate = Fate::Inline;
        }
        match refusals {
            _ if setbacks.commit_gone => finding.fold(Reason::Refused),
            0 => {}
            1 if needs_thread && finding.anchor.is_some() => {
                finding.claim.line = finding.line();
                finding.anchor = None;
            }
            _ => finding.fold(Reason::Refused),
        }
    }
}
