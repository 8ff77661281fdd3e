//! Remembers the findings that have no thread. A thread stores its own finding; these exist for
//! later passes only as far as the review's marker lists them.

use super::Draft;
use crate::{
    base::{
        limits::marker as limits,
        text::{
            clip, digest,
            secrets::{holds_secret, redact_shapes},
            units,
        },
    },
    domain::{
        finding::{Finding, by_priority},
        history::marker::Marker,
        ids::FindingId,
        ledger::{Folded, Meta},
        settings::Reviewer,
        severity::Severity,
    },
};

/// About how much of a folded finding is not its text: its keys, its path and its code.
const OVERHEAD_UNITS: usize = 250;

/// Lists folded findings in the marker, the most serious first, for as long as it has room. The
/// serious ones get the id by which a person can settle them.
pub fn remember(draft: &mut Draft) {
    let mut findings = by_priority(&mut draft.screening.findings);
    findings.retain(|finding| finding.counts() && !finding.is_inline() && !finding.is_praise());
    let serious = findings.iter().filter(|finding| finding.stands()).count();
    findings.truncate(serious + limits::MINOR_FINDINGS);

    let mut room = limits::UNITS.saturating_sub(units(&draft.meta.render()));
    let serious_gist_chars = gist_chars(room / serious.max(1));

    for finding in findings {
        let id = unused_id(finding, |id| {
            draft.ledger.entry(id).is_some()
                || draft.meta.folded.iter().any(|other| other.id == *id)
        });
        let chars = if finding.stands() {
            serious_gist_chars
        } else {
            limits::MINOR_GIST_CHARS
        };
        let folded = Folded {
            id,
            severity: stored_severity(finding, &draft.case.reviewer),
            path: clip(
                &redact_shapes(&finding.claim.path),
                limits::FINDING_PATH_CHARS,
            )
            .into_owned(),
            line: finding.line(),
            code: stored_code(finding).unwrap_or_default().into(),
            text: finding.claim.body.gist(chars).into(),
        };

        let Some(room_left) = room.checked_sub(stored_size(&folded)) else {
            // A later pass could not know of it, so none may approve without a full review.
            draft.meta.doubts.untracked |= folded.severity.is_serious();
            break;
        };
        room = room_left;
        if folded.severity.is_serious() {
            finding.id = Some(folded.id.clone());
        }
        draft.meta.folded.push(folded);
    }
}

/// How many of its opening words a serious finding keeps, given its share of the marker.
fn gist_chars(share: usize) -> usize {
    let (least, most) = limits::SERIOUS_GIST_CHARS.into_inner();
    share.saturating_sub(OVERHEAD_UNITS).clamp(least, most)
}

/// An id that is short enough to type. The letter keeps it from being a comment's id, and the digit
/// from being a word.
fn unused_id(finding: &Finding, is_taken: impl Fn(&FindingId) -> bool) -> FindingId {
    let claim = &finding.claim;
    let candidate = |attempt: u32| {
        let hash = digest(&[&claim.path, claim.body.raw(), &attempt.to_string()], 3);
        FindingId::new(format!("f{}{hash}", attempt % 10))
    };
    (0..)
        .map(candidate)
        .find(|id| !is_taken(id))
        .unwrap_or_default()
}

/// Without commands, nobody could settle a finding that has no thread, so it must block nothing.
fn stored_severity(finding: &Finding, reviewer: &Reviewer) -> Severity {
    if reviewer.takes_commands {
        finding.claim.severity
    } else {
        finding.claim.severity.min(Severity::Suggestion)
    }
}

/// The last anchored line, by which a later pass finds the place again.
fn stored_code(finding: &Finding) -> Option<&str> {
    let code = finding.code.last()?.trim();
    (code.len() <= limits::FINDING_CODE_BYTES && !holds_secret(code)).then_some(code)
}

/// How much longer a marker gets by listing `folded`, with all of its escapes.
fn stored_size(folded: &Folded) -> usize {
    let with = Meta {
        folded: vec![folded.clone()],
        ..Meta::default()
    };
    units(&with.render()) - units(&Meta::default().render())
}
