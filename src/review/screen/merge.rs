//! Joins the answers of all looks at a change into one, and finds those that are not sound. Their
//! files get no receipt.

use std::collections::{BTreeSet, HashSet};

use crate::{
    base::{
        error::{Error, Result},
        limits,
        text::Untrusted,
    },
    domain::{
        answer::{Claim, Opinion, ReviewAnswer},
        case::Case,
        evidence::{Evidence, Filed, Look},
        finding::{Fate, Finding, Reason},
        ids::FindingId,
        ledger::Doubts,
        overview::Brief,
        settings::Rereview,
    },
};

#[derive(Default)]
pub struct Merged<'a> {
    /// What each part that was answered says of the change.
    pub accounts: Vec<Account>,
    pub findings: Vec<Finding>,
    /// The earlier findings that some part says are fixed.
    pub called_fixed: BTreeSet<FindingId>,
    /// Those to which it says that the author gave a reason.
    pub called_answered: BTreeSet<FindingId>,
    /// The files of each part.
    pub files_of_parts: Vec<&'a [String]>,
    /// The files whose every part was answered.
    pub covered: Vec<String>,
    /// Why the other parts were not, each cause once.
    pub failures: Vec<Error>,
    /// The further looks that gave no answer, each cause once.
    pub missed_looks: Vec<MissedLook>,
    /// The files of those that are owed.
    pub owed_a_look: Vec<String>,
}

/// What the first look at a part says beside its findings.
pub struct Account {
    pub part: usize,
    /// Its summary then says why, and may say nothing else.
    pub is_unjudged: bool,
    pub summary: Untrusted,
    pub news: Option<Untrusted>,
    pub brief: Option<Brief>,
}

/// A further look that the findings called for, and why there is no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum MissedLook {
    /// It could not be started. The team has set that limit, so the review stands as it is.
    Skipped(Error),
    Failed {
        cause: Error,
        is_owed: bool,
    },
}

impl<'a> Merged<'a> {
    /// Fails only if every call failed.
    pub fn of(case: &Case, evidence: &'a Evidence) -> Result<Self> {
        let mut merged = Self::default();
        let mut unreviewed = HashSet::new();
        let mut has_answer = false;
        for (look, filed) in evidence.reviews().filter(|(look, _)| !look.is_further()) {
            merged.files_of_parts.push(&filed.shown.files);
            match filed.run.read::<ReviewAnswer>() {
                Ok(answer) => {
                    has_answer = true;
                    merged.covered.extend_from_slice(&filed.shown.files);
                    merged.add_first_look(case, look, filed, answer);
                }
                Err(failure) => {
                    unreviewed.extend(&filed.shown.files);
                    if !merged.failures.contains(&failure) {
                        merged.failures.push(failure);
                    }
                }
            }
        }
        if !has_answer && let Some(failure) = merged.failures.first() {
            return Err(failure.clone());
        }
        // A file that is spread over several parts needs them all.
        merged.covered.retain(|path| !unreviewed.contains(path));

        for (look, filed) in evidence.reviews().filter(|(look, _)| look.is_further()) {
            merged.add_further_look(case, look, filed);
        }
        for cause in evidence.skipped.values() {
            merged.add_missed(MissedLook::Skipped(cause.clone()));
        }
        Ok(merged)
    }

    /// The first summary is of the whole change. A later one matters only for saying why its part
    /// could not be judged.
    pub fn summaries(&self) -> Vec<Untrusted> {
        let unjudged = self.accounts.iter().skip(1).filter(|it| it.is_unjudged);
        let accounts = self.accounts.first().into_iter().chain(unjudged);
        let summaries = accounts.map(|it| it.summary.clone());
        summaries.take(limits::post::SUMMARIES).collect()
    }

    fn add_first_look(&mut self, case: &Case, look: Look, filed: &Filed, answer: ReviewAnswer) {
        // Models also say `comment` for "I found something serious", which is a judgement. A guess
        // that Pavo will drop is none.
        let is_no_guess =
            |claim: &Claim| claim.malformed || claim.confidence >= case.settings.min_confidence;
        let mut claims = answer.comments.iter();
        let found_serious = claims.any(|claim| claim.severity.is_serious() && is_no_guess(claim));
        self.accounts.push(Account {
            part: look.part,
            is_unjudged: answer.verdict == Opinion::Comment && !found_serious,
            summary: answer.summary,
            news: answer.news,
            brief: answer.brief,
        });
        self.add_findings(case, look, filed, answer.comments);
        let stored = |ids: Vec<FindingId>| ids.into_iter().map(|id| stored_id(case, id));
        self.called_fixed
            .extend(stored(answer.resolved_comment_ids));
        self.called_answered
            .extend(stored(answer.answered_comment_ids));
    }

    /// Only its findings count. The first look has described the part, and judged it.
    fn add_further_look(&mut self, case: &Case, look: Look, filed: &Filed) {
        match filed.run.read::<ReviewAnswer>() {
            Ok(answer) => self.add_findings(case, look, filed, answer.comments),
            Err(cause) => {
                // A file that is owed may get any finding, which would open a closed list again.
                let is_owed = case.settings.rereview != Rereview::Closed;
                if is_owed {
                    self.owed_a_look.extend_from_slice(&filed.shown.files);
                }
                self.add_missed(MissedLook::Failed { cause, is_owed });
            }
        }
    }

    fn add_findings(&mut self, case: &Case, look: Look, filed: &Filed, claims: Vec<Claim>) {
        let model = case.strength_for(&filed.shown.files).model;
        for mut claim in claims {
            claim.same_as = claim.same_as.map(|id| stored_id(case, id));
            let mut finding = Finding::new(claim, Some(look));
            finding.model = Some(model.clone());
            if look.is_further() && !finding.claim.severity.is_serious() {
                finding.discard(Reason::NotSerious);
            }
            self.findings.push(finding);
        }
    }

    fn add_missed(&mut self, missed: MissedLook) {
        if !self.missed_looks.contains(&missed) {
            self.missed_looks.push(missed);
        }
    }
}

/// The model may name a finding by either of its ids.
fn stored_id(case: &Case, id: FindingId) -> FindingId {
    case.ledger.entry(&id).map_or(id, |entry| entry.id.clone())
}

/// The doubts that the answers leave, and the paths that they are about.
pub fn doubts_of(case: &Case, merged: &Merged, findings: &[Finding]) -> (Doubts, Vec<String>) {
    let malformed = serious_but_dropped(findings, Reason::Malformed);
    let uncertain = serious_but_dropped(findings, Reason::Uncertain);
    let unjudged = merged.accounts.iter().filter(|it| it.is_unjudged);
    let mut parts: Vec<_> = unjudged.map(|it| it.part).collect();
    let doubts = Doubts {
        unjudged: !parts.is_empty(),
        malformed: malformed.len(),
        uncertain: uncertain.len(),
        untracked: false,
    };

    let reviewable = case.paths(&case.scope.files.reviewable);
    let (in_a_reviewed_file, elsewhere): (Vec<_>, Vec<_>) = uncertain
        .into_iter()
        .partition(|finding| reviewable.contains(&finding.claim.path.as_str()));

    // Where a finding's own file is not known, or not reviewed, all of its part is in doubt.
    let without_a_file = malformed.iter().chain(&elsewhere);
    parts.extend(without_a_file.filter_map(|finding| Some(finding.look?.part)));
    parts.sort_unstable();
    parts.dedup();

    let mut doubted: Vec<&str> = Vec::new();
    for files in parts.into_iter().map(|part| merged.files_of_parts[part]) {
        // Such a part was about what the author took back, which any file may have needed.
        if files.is_empty() {
            doubted.extend(&reviewable);
        }
        doubted.extend(files.iter().map(String::as_str));
    }
    doubted.extend(in_a_reviewed_file.iter().map(|it| it.claim.path.as_str()));
    (doubts, doubted.into_iter().map(str::to_owned).collect())
}

fn serious_but_dropped(findings: &[Finding], reason: Reason) -> Vec<&Finding> {
    let is_such = |finding: &&Finding| {
        finding.fate == Fate::Dropped(reason) && finding.claim.severity.is_serious()
    };
    findings.iter().filter(is_such).collect()
}
