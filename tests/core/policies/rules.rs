//! What must be true after every review, one rule to a function.

use super::{reviewer::Policy, simulation::Round};
use crate::support::{
    answer::{Category, Opinion},
    conclusion::{Fate, Finding, Reason, Verdict},
};

pub fn every_claim_becomes_a_finding(round: &Round) {
    assert!(round.conclusion.findings.len() >= round.turn.claims.len());
}

pub fn limited_findings_are_on_lines_just_edited(round: &Round) {
    for finding in limited_findings(round) {
        assert!(
            round.turn.edited_lines.contains(&finding.line()),
            "Posted on a line that the author left alone: {finding:?}"
        );
    }
}

pub fn limited_findings_escalate_nothing(round: &Round) {
    for finding in limited_findings(round) {
        assert_ne!(finding.fate, Fate::Folded(Reason::Escalated));
    }
}

pub fn a_closed_list_admits_only_bugs_and_security_holes(round: &Round) {
    if round.reviewer.policy() != Policy::Closed {
        return;
    }
    for finding in limited_findings(round) {
        let is_defect = matches!(finding.category, Some(Category::Bug | Category::Security));
        assert!(is_defect, "Added to a closed list: {finding:?}");
        assert!(finding.exception, "Not marked as an exception: {finding:?}");
    }
}

pub fn a_shrinking_list_admits_two_on_the_second_pass_and_none_later(round: &Round) {
    if round.reviewer.policy() != Policy::Shrinking {
        return;
    }
    let allowed = if round.pass == 2 { 2 } else { 0 };
    let admitted = limited_findings(round).len();
    assert!(
        admitted <= allowed,
        "Pass {} posted {admitted} new findings.",
        round.pass
    );
}

pub fn only_a_posted_finding_opens_an_item(round: &Round) {
    let opened = round.newly_open().count();
    let posted = posted_findings(round).count();
    assert!(
        opened <= posted,
        "{posted} posted findings opened {opened} items."
    );
}

pub fn a_closed_item_stays_closed(round: &Round) {
    for item in &round.open_after {
        let was_closed = round.closed_earlier.contains(&item.id);
        assert!(!was_closed, "Reopened: {item:?}");
    }
}

/// The model's word is not enough to close an item.
pub fn an_item_closes_only_after_an_edit_or_a_reply(round: &Round) {
    for item in round.newly_closed() {
        let may_be_fixed = round.edited_since_raised.contains(&item.id);
        let may_be_answered =
            round.replied_to.contains(&item.id) && !round.reviewer.insists_on(item.severity);
        assert!(
            may_be_fixed || may_be_answered,
            "Closed for no reason: {item:?}"
        );
    }
}

pub fn approval_is_given_exactly_when_it_is_earned(round: &Round) {
    let claims = &round.turn.claims;
    // A model that found something serious has judged the change, whatever its verdict says.
    let found_something_serious = claims.iter().any(|claim| claim.severity.is_serious());
    let was_judged = round.turn.opinion == Opinion::Approve || found_something_serious;
    let is_clear = !round
        .open_after
        .iter()
        .any(|item| item.severity.is_serious());
    let is_earned = round.reviewer.may_approve() && was_judged && is_clear;

    let is_approved = round.conclusion.verdict == Verdict::Approve;
    assert_eq!(is_approved, is_earned, "{:?}", round.conclusion.holds);
}

fn posted_findings<'a>(round: &'a Round) -> impl Iterator<Item = &'a Finding> {
    let findings = round.conclusion.findings.iter();
    findings.filter(|finding| finding.is_posted())
}

/// The posted findings that the policy had a say in.
fn limited_findings<'a>(round: &'a Round) -> Vec<&'a Finding> {
    if round.is_first_review || round.reviewer.policy() == Policy::Open {
        return Vec::new();
    }
    // Those after the model's own were kept quiet by an earlier pass, whose policy admitted them.
    let claimed = &round.conclusion.findings[..round.turn.claims.len()];
    claimed
        .iter()
        .filter(|finding| finding.is_posted())
        .filter(|finding| !round.reviewer.insists_on(finding.severity))
        .collect()
}
