//! The pipeline: which calls the model still owes for a case.
//!
//! This file decides their order: a first look at each part of the change, further looks at the
//! parts that have many findings, and then, for a deep review, the verification of what screening
//! left standing. A driver asks for the next calls, gets their answers in whatever way it has, files
//! them, and asks again until there are none:
//!
//! ```text
//! loop {
//!     let calls = pipeline.next_calls();
//!     if calls.is_empty() { break }
//!     for call in calls { pipeline.file(&call, ask(&call.prompt)) }
//! }
//! ```

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{
    prompt::{self, Prompt},
    screen::{Screening, anchor::find_file, screen},
};
use crate::{
    base::{
        error::{Code, Error, Result},
        text::count,
    },
    domain::{
        answer::{Claim, ReviewAnswer, VerifyAnswer},
        case::Case,
        conversation::Conversation,
        evidence::{CallId, Evidence, Filed, Look, ModelRun, Shown},
        latest::Latest,
        pull::Thread,
        request::Request,
        settings::Strength,
        severity::Severity,
    },
};

/// A look that adds this many serious findings is followed by another. What a look misses is mostly
/// where it has found a lot, so with fewer, another call seldom pays.
const FINDINGS_FOR_A_FURTHER_LOOK: usize = 4;

/// Something that the model must be asked.
#[derive(Clone, Debug)]
pub struct ModelCall {
    pub id: CallId,
    pub strength: Strength,
    pub prompt: Prompt,
    pub shown: Shown,
}

impl ModelCall {
    /// Fails for a run whose answer is not of the kind that was asked for.
    pub fn check(&self, run: &ModelRun) -> Result<()> {
        match self.id {
            CallId::Review(_) => run.read::<ReviewAnswer>().map(drop),
            CallId::Verify => run.read::<VerifyAnswer>().map(drop),
            CallId::Reply | CallId::Fix | CallId::Judge => run.answer.clone().map(drop),
        }
    }
}

pub struct Pipeline<'a> {
    case: &'a Case<'a>,
    /// The calls that depend on no answer. They are kept, since a large change's are slow to write.
    first_calls: Vec<ModelCall>,
    /// The files of the parts past `max_parts`.
    cut: Vec<String>,
    /// What the prompts leave out for length, as sentences for the log.
    abridged: Vec<String>,
    /// How often one part is looked at, at most.
    max_looks: usize,
    /// The driver has no way to make further calls.
    declined: bool,
    evidence: Evidence,
}

impl<'a> Pipeline<'a> {
    /// `evidence` is what has been answered so far. `reference` is the path at which the model can
    /// read the whole diff, if it has tools to do so.
    pub fn new(case: &'a Case, evidence: Evidence, reference: Option<&str>) -> Result<Self> {
        let mut pipeline = Self {
            case,
            first_calls: Vec::new(),
            cut: Vec::new(),
            abridged: Vec::new(),
            max_looks: case.settings.max_looks as usize,
            declined: false,
            evidence,
        };
        match case.request() {
            Request::Review { .. } if case.scope.needs_model => pipeline.plan_review(reference)?,
            Request::Reply(_) => pipeline.plan_reply(reference)?,
            Request::Fix(_) => pipeline.plan_fix(reference),
            Request::Review { .. } | Request::Accept(_) | Request::Status { .. } => {}
        }
        Ok(pipeline)
    }

    fn plan_review(&mut self, reference: Option<&str>) -> Result<()> {
        let review = prompt::review(self.case, reference)?;
        for (part, (prompt, files)) in review.parts.into_iter().enumerate() {
            let shown = Shown {
                files,
                ..Shown::default()
            };
            self.first_calls
                .push(self.call(CallId::review(part), prompt, shown));
        }
        self.cut = review.cut;
        self.abridged = review.abridged;
        Ok(())
    }

    fn plan_reply(&mut self, reference: Option<&str>) -> Result<()> {
        let prompt = prompt::reply(self.case, reference)?;
        self.first_calls
            .push(self.call(CallId::Reply, prompt, Shown::default()));
        Ok(())
    }

    fn plan_fix(&mut self, reference: Option<&str>) {
        if let Some((prompt, files)) = prompt::fix(self.case, reference) {
            let shown = Shown {
                files,
                ..Shown::default()
            };
            self.first_calls.push(self.call(CallId::Fix, prompt, shown));
        }
    }

    fn call(&self, id: CallId, prompt: Prompt, shown: Shown) -> ModelCall {
        let strength = match id {
            CallId::Review(_) | CallId::Fix => self.case.strength_for(&shown.files),
            CallId::Verify | CallId::Reply | CallId::Judge => self.case.strength.clone(),
        };
        ModelCall {
            id,
            strength,
            prompt: prompt.revealed(),
            shown,
        }
    }

    /// The calls that are owed now. They can be made side by side.
    pub fn next_calls(&self) -> Vec<ModelCall> {
        let first_calls = self.first_calls.iter().filter(|call| self.is_owed(call.id));
        let owed: Vec<_> = first_calls.cloned().collect();
        if !owed.is_empty() {
            return owed;
        }
        let further_looks = self.further_looks();
        if !further_looks.is_empty() {
            return further_looks;
        }
        self.verification().into_iter().collect()
    }

    fn is_owed(&self, id: CallId) -> bool {
        let Evidence {
            answers, skipped, ..
        } = &self.evidence;
        !answers.contains_key(&id) && !skipped.contains_key(&id) && !self.declined
    }

    /// Those that the answers so far call for, and that are still owed.
    pub fn further_looks(&self) -> Vec<ModelCall> {
        let may_be_followed =
            |look: Look| look.number < self.max_looks && self.is_owed(CallId::Review(look.next()));
        // Screening only takes findings away, so this spares most reviews the time that it takes.
        let claims_enough = |filed: &Filed| {
            let serious = claims_of(filed).filter(|claim| claim.severity.is_serious());
            serious.count() >= FINDINGS_FOR_A_FURTHER_LOOK
        };
        let reviews = self.evidence.reviews();
        let candidates: Vec<_> = reviews
            .filter(|&(look, filed)| may_be_followed(look) && claims_enough(filed))
            .map(|(look, _)| look)
            .collect();
        if candidates.is_empty() {
            return Vec::new();
        }

        // A guess adds nothing, and neither does what an earlier look or pass has said.
        let findings = self.screen().map_or(Vec::new(), |it| it.findings);
        let standing = findings.iter().filter(|finding| finding.stands());
        let added = standing.filter_map(|finding| finding.look).counts();
        candidates
            .into_iter()
            .filter(|look| added.get(look) >= Some(&FINDINGS_FOR_A_FURTHER_LOOK))
            .map(|look| self.further_look(look.next()))
            .collect()
    }

    /// Its prompt depends on no other part's answers, and so not on the order in which they came.
    fn further_look(&self, look: Look) -> ModelCall {
        // What Pavo drops as a guess may be found again, and checked better.
        let is_known = |claim: &Claim| {
            let is_sure = claim.confidence >= self.case.settings.min_confidence;
            is_sure && !claim.malformed && claim.severity != Severity::Praise
        };
        let reviews = self.evidence.reviews();
        let of_its_part = reviews.filter(|(earlier, _)| earlier.part == look.part);
        let claims = of_its_part.flat_map(|(_, filed)| claims_of(filed));
        let found: Vec<_> = claims.filter(is_known).collect();

        let first = &self.first_calls[look.part];
        let prompt = prompt::further_look(&first.prompt, &found);
        self.call(CallId::Review(look), prompt, first.shown.clone())
    }

    fn verification(&self) -> Option<ModelCall> {
        if !self.case.strength.deep || !self.is_owed(CallId::Verify) {
            return None;
        }
        // If no part has an answer there is nothing to verify, and concluding will say why.
        let screening = self.screen().ok()?;
        let numbered = screening.findings.iter().enumerate();
        let (indexes, findings): (Vec<_>, Vec<_>) = numbered
            .filter(|(_, finding)| finding.stands() && finding.look.is_some())
            .unzip();
        if findings.is_empty() {
            return None;
        }
        let shown = Shown {
            findings: indexes,
            ..Shown::default()
        };
        Some(self.call(CallId::Verify, prompt::verify(self.case, &findings), shown))
    }

    /// What the answers so far come to.
    pub fn screen(&self) -> Result<Screening> {
        let latest = Latest::of(self.case, &self.evidence)?;
        screen(self.case, &latest, &self.evidence)
    }

    /// Files how a call went. One that failed is not owed again.
    pub fn file(&mut self, call: &ModelCall, run: ModelRun) {
        let filed = Filed {
            shown: call.shown.clone(),
            run,
        };
        self.evidence.answers.insert(call.id, filed);
        self.file_cut();
    }

    /// What `max_parts` cut is filed as one more part that failed, so that the review and its
    /// record say why those files were not reviewed.
    fn file_cut(&mut self) {
        if self.cut.is_empty() {
            return;
        }
        let id = CallId::review(self.first_calls.len());
        self.evidence.answers.entry(id).or_insert_with(|| Filed {
            shown: Shown {
                files: self.cut.clone(),
                ..Shown::default()
            },
            run: ModelRun::of(Err(Code::Limit.error(format!(
                "The change has more parts than `max_parts` ({}).",
                self.case.settings.max_parts
            )))),
        });
    }

    /// For a driver that could start none of the calls that are owed.
    pub fn file_as_failed(&mut self, cause: &Error) {
        for call in self.next_calls() {
            self.file(&call, ModelRun::of(Err(cause.clone())));
        }
    }

    /// Files why a further look was not started. It is not owed again.
    pub fn skip(&mut self, look: &ModelCall, cause: Error) {
        self.evidence.skipped.insert(look.id, cause);
    }

    /// For a driver that was handed its answers: files them under the next calls, in order. Only
    /// their order says which belongs to which, so there must be one for each. Whoever gave them
    /// cannot be asked again, so each part has that one look.
    pub fn file_in_order(&mut self, runs: Vec<ModelRun>) -> Result<()> {
        let calls = self.next_calls();
        if calls.is_empty() || runs.is_empty() {
            return Ok(());
        }
        if calls.len() != runs.len() {
            let parts = count(calls.len(), "part");
            let answers = count(runs.len(), "answer");
            return Err(Code::Usage.error(format!(
                "The change has {parts}, but got {answers}. Give one for each, in order."
            )));
        }
        self.max_looks = 1;
        for (call, run) in calls.iter().zip(runs) {
            self.file(call, run);
        }
        Ok(())
    }

    /// For a driver that has no model: owes nothing more.
    pub fn decline_the_rest(&mut self) {
        self.declined = true;
    }

    /// The files in which the answers make suggestions. With their text at the head, those can be
    /// checked beyond their hunk.
    pub fn wanted_sources(&self) -> Vec<String> {
        let diff = &self.case.diff;
        let reviews = self.evidence.reviews();
        let paths: BTreeSet<_> = reviews
            .flat_map(|(_, filed)| claims_of(filed))
            .filter(|claim| claim.suggestion.is_some())
            .filter_map(|claim| find_file(diff, &claim))
            .chain(
                self.thread_with_a_suggestion()
                    .and_then(|it| diff.file(&it.path)),
            )
            // A link's text in the diff is its target, not the file that it leads to.
            .filter(|file| !file.binary && !file.is_link())
            .map(|file| file.path.clone())
            .collect();
        paths.into_iter().collect()
    }

    fn thread_with_a_suggestion(&self) -> Option<&Thread> {
        self.evidence.reply().ok()?.suggestion?;
        Conversation::of(self.case).ok()?.thread
    }

    pub fn add_sources(&mut self, sources: BTreeMap<String, String>) {
        self.evidence.sources.extend(sources);
    }

    pub fn case(&self) -> &'a Case<'a> {
        self.case
    }

    pub fn cut(&self) -> &[String] {
        &self.cut
    }

    pub fn abridged(&self) -> &[String] {
        &self.abridged
    }

    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    pub fn into_evidence(self) -> Evidence {
        self.evidence
    }
}

/// A look that failed has none.
fn claims_of(look: &Filed) -> impl Iterator<Item = Claim> {
    let answer = look.run.read::<ReviewAnswer>();
    answer.into_iter().flat_map(|answer| answer.comments)
}
