//! Applies what the independent verifier of a deep review made of the serious findings.

use crate::domain::{
    answer::{Judgement, Ruling, VerifyAnswer},
    case::Case,
    evidence::Evidence,
    finding::{Fate, Finding, Reason},
};

/// A finding without a ruling stays as it is: a verifier that fails must not clear anything.
pub fn check(case: &Case, evidence: &Evidence, findings: &mut [Finding]) {
    let Some(verification) = evidence.verification().filter(|_| case.strength.deep) else {
        return;
    };
    let Ok(VerifyAnswer { mut verdicts }) = verification.run.read() else {
        return;
    };
    // Of rulings that contradict each other, the first counts.
    verdicts.sort_by_key(|judgement| leniency(judgement.verdict));

    for judgement in verdicts {
        let index = verification.shown.findings.get(judgement.index as usize);
        if let Some(finding) = index.and_then(|&at| findings.get_mut(at))
            && awaits_ruling(finding)
        {
            apply(judgement, finding);
        }
    }
}

/// Whether a finding that should have been verified was not.
pub fn is_lacking(case: &Case, findings: &[Finding]) -> bool {
    case.strength.deep && findings.iter().any(awaits_ruling)
}

fn awaits_ruling(finding: &Finding) -> bool {
    finding.stands() && finding.ruling.is_none()
}

/// How far a ruling goes towards letting the change pass.
fn leniency(ruling: Ruling) -> u8 {
    match ruling {
        Ruling::Confirmed => 0,
        Ruling::Uncertain => 1,
        Ruling::Refuted => 2,
    }
}

fn apply(judgement: Judgement, finding: &mut Finding) {
    match judgement.verdict {
        Ruling::Confirmed => {}
        // Whatever it was folded for before, it must now stop counting.
        Ruling::Refuted => finding.fate = Fate::Folded(Reason::Refuted),
        Ruling::Uncertain => finding.discard(Reason::Uncertain),
    }
    finding.ruling = Some(judgement.verdict);
    finding.ruling_note = Some(judgement.note);
}
