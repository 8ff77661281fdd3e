//! Nothing is said twice, and nothing serious is lost for that.
//!
//! A finding seems to repeat an earlier one if the model says so, or if the two sit close together
//! and are worded alike. Both can be wrong. So for a serious finding that decides only whether it
//! opens a thread:
//!
//! - Behind an open finding it is kept quiet, and [`quiet`](super::quiet) raises it if it outlives
//!   that one.
//! - A closed finding excuses it only on the same, unchanged code, and at no higher severity.

mod earlier;
mod like;
mod place;

use self::{
    earlier::EarlierFindings,
    like::{Like, Sameness},
};
use super::{closing::Closings, rereview};
use crate::domain::{
    case::Case,
    finding::{Finding, Reason, by_priority},
    ledger::{Ledger, Original},
};

/// Sets each finding's `same_as` to the entry of `ledger` that it repeats, and keeps it quiet.
pub fn check(case: &Case, ledger: &Ledger, closings: &Closings, findings: &mut [Finding]) {
    let earlier = EarlierFindings::new(case, ledger, closings);
    for finding in by_priority(findings) {
        let likes = earlier.like(finding);
        let is_known = likes.iter().any(|like| like.is_beyond_doubt(finding));
        finding.claim.same_as = None;

        let excuse = likes.iter().find(|like| like.excuses(case, finding));
        let said = likes.iter().filter(|like| like.has_the_thread_for(finding));
        let is_as_serious = |like: &Like| like.entry.severity >= finding.claim.severity;
        let likeliest = said.max_by_key(|like| (is_as_serious(like), like.sameness()));
        if let Some(excuse) = excuse {
            finding.claim.same_as = Some(excuse.id());
            finding.discard(Reason::Repeat);
        } else if let Some(like) = likeliest {
            finding.claim.same_as = Some(like.id());
            keep_quiet_behind(case, like, finding, is_known);
        }
    }
}

/// Those of `findings` that are not on the pull request already, beyond doubt.
pub fn not_yet_posted(
    case: &Case,
    ledger: &Ledger,
    closings: &Closings,
    mut findings: Vec<Finding>,
) -> Vec<Finding> {
    if findings.is_empty() {
        return findings;
    }
    let earlier = EarlierFindings::new(case, ledger, closings);
    findings.retain(|finding| {
        let mut likes = earlier.like(finding).into_iter();
        !likes.any(|like| like.excuses(case, finding) || like.is_beyond_doubt(finding))
    });
    findings
}

/// `finding` still counts: by itself if it is more serious, and otherwise behind `like`, unless it
/// `is_known` beyond doubt.
fn keep_quiet_behind(case: &Case, like: &Like, finding: &mut Finding, is_known: bool) {
    let severity = finding.claim.severity;
    let is_worse = severity.is_serious() && severity > like.entry.severity;
    if is_worse && case.settings.admits_anywhere(severity) {
        // It counts at its new severity, but the problem needs no second thread.
        if like.posted.has_thread() {
            finding.fold(Reason::Escalated);
        }
        return;
    }

    finding.discard(Reason::Repeat);
    let is_worth_keeping = severity.is_serious() && !is_worse && !is_known;
    let same_line = like.sameness() == Sameness::OnRewrittenLine;
    if is_worth_keeping && (same_line || rereview::would_admit(case, finding)) {
        finding.kept_behind = Some(Original {
            id: like.posted.id.clone(),
            same_line,
        });
    }
}
