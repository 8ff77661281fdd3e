//! Which findings get a thread in the end, given how many a review can hold and what GitHub has
//! refused.

use super::setbacks::{Setback, Setbacks};
use crate::{
    base::limits,
    domain::{
        case::Case,
        finding::{Fate, Finding, Reason, by_priority},
    },
};

pub fn place(case: &Case, setbacks: &Setbacks, findings: &mut [Finding]) {
    let inline = by_priority(findings)
        .into_iter()
        .filter(|finding| finding.is_inline());
    for finding in inline.skip(limits::post::INLINE_COMMENTS) {
        finding.fold(Reason::OverLimit);
    }

    for (at, finding) in findings.iter_mut().enumerate() {
        // Without commands, a serious finding needs a thread by which to settle it, if only one on
        // a whole file.
        let needs_thread = !case.reviewer.takes_commands && finding.stands();
        if needs_thread
            && let Fate::Folded(reason) = finding.fate
            && reason.yields_to_the_need_for_a_thread()
        {
            finding.fate = Fate::Inline;
        }

        // Threads cannot be opened on a commit that has left the pull request.
        if setbacks.has(Setback::CommitGone) {
            finding.fold(Reason::Refused);
            continue;
        }
        match setbacks.refusals(at) {
            0 => {}
            1 if needs_thread && finding.anchor.is_some() => move_to_whole_file(finding),
            _ => finding.fold(Reason::Refused),
        }
    }
}

fn move_to_whole_file(finding: &mut Finding) {
    // Its text then names the line that the anchor had.
    finding.claim.line = finding.line();
    finding.anchor = None;
}
