//! Gives an exit to each serious finding that was kept quiet behind one that is now closed.
//!
//! It was only thought to be a repeat. The model is shown it beside its original. Unless the model
//! finds it fixed as well, it may be another problem, and is posted after all. A finding
//! whose thread was deleted is posted again in the same way.

use super::{
    anchor, closing::Closings, likeness::have_different_subjects, repeat::not_yet_posted, severity,
};
use crate::domain::{
    answer::Claim,
    case::Case,
    finding::Finding,
    ledger::{Entry, Ledger, State},
};

/// Returns the findings to post. `findings` are the model's own of this pass.
pub fn raise(
    case: &Case,
    ledger: &Ledger,
    findings: &[Finding],
    closings: &mut Closings,
) -> Vec<Finding> {
    let mut raised = Vec::new();
    for repeat in ledger.quiet_repeats() {
        let original = ledger.original_of(repeat);
        let state = original.map(|original| closings.state_of(original));
        if state == Some(State::Open)
            || closings.closes(&repeat.id)
            || awaits_the_model(case, repeat)
        {
            continue;
        }
        let path = case.current_path(repeat);
        // Without the last pass's diff, a file that is gone cannot be told from one that has moved.
        let has_file_left = case.delta.is_some() && case.diff.file(path).is_none();
        let went_with_its_file = has_file_left && !repeat.code.is_blank();
        if went_with_its_file {
            closings.fixed.push(repeat.id.clone());
        } else {
            closings.raised.push(repeat.id.clone());
            raised.push(Finding::new(claim_of(case, repeat), None));
        }
    }

    anchor::check(case, &mut raised);
    severity::check(case, &mut raised);
    let mut to_post: Vec<Finding> = Vec::new();
    for repeat in not_yet_posted(case, ledger, closings, raised) {
        let mut posted = findings.iter().chain(&to_post);
        if !posted.any(|finding| takes_the_place_of(finding, &repeat)) {
            to_post.push(repeat);
        }
    }
    to_post
}

/// It may be fixed, and the model has not been asked. It stands meanwhile.
fn awaits_the_model(case: &Case, repeat: &Entry) -> bool {
    let at_the_start = case.ledger.entry(&repeat.id);
    let has_lost_its_exit = at_the_start.is_some_and(|it| it.state != State::Open);
    let is_fix_unseen = !case.scope.needs_model && case.scope.has_unseen_code();
    // The next pass starts from the last one's files, and could not follow it from where it is now.
    let is_between_passes = case.request().is_recount() && case.touches(repeat);
    has_lost_its_exit || is_between_passes || (is_fix_unseen && case.may_be_fixed(repeat))
}

fn claim_of(case: &Case, repeat: &Entry) -> Claim {
    let path = case.current_path(repeat);
    let line = repeat.line.unwrap_or_default();
    let mut claim = Claim::own(path, line, repeat.severity, repeat.text.clone());
    claim.title = Some(repeat.title.as_str().into());
    claim.quote = Some(repeat.code.clone()).filter(|code| !code.is_blank());
    if let Some(quiet) = &repeat.quiet {
        claim.confidence = quiet.confidence;
    }
    claim
}

/// The model may well report it again in the pass that closes its original, or may have twice.
fn takes_the_place_of(finding: &Finding, repeat: &Finding) -> bool {
    finding.stands()
        && finding.overlaps(repeat)
        && finding.claim.severity >= repeat.claim.severity
        && !have_different_subjects(finding, repeat)
}
