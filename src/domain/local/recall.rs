//! What the ledger gives one review, and what that review adds to it.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{
    LocalLedger, OpenMatter,
    fixes::FileFixes,
    kept::{KeptFinding, Sighting, USER, place_of},
    push_within,
    receipts::Progress,
    work::Work,
};
use crate::{
    base::{error::Result, limits::local as limits},
    domain::{
        case::{Case, LocalPast},
        finding::Finding,
        ids::{FindingId, PassId},
        ledger::{AuthorLimit, Entry, Ledger, Meta, Original, Pass, Quiet},
        receipts::{Matter, Receipt},
    },
};

/// The findings that one review starts with.
pub struct Recalled<'a> {
    sightings: Vec<Sighting<'a>>,
}

/// How a pass ended.
pub struct Concluded<'a> {
    /// A digest of its settings.
    pub settings: &'a str,
    pub has_asked_the_model: bool,
    pub meta: &'a Meta,
    /// The new ones.
    pub findings: &'a [Finding],
    /// One for each reviewed file.
    pub receipts: &'a [Receipt],
    pub matters: &'a [Matter],
    /// For the paths of the new findings: the blobs that they have outside the reviewed tree.
    pub other_blobs: HashMap<String, Vec<String>>,
}

impl LocalLedger {
    /// Without `settings`, no receipt and no word of the user's counts.
    pub fn recall(&self, work: &Work, settings: Option<&str>) -> Result<(Recalled<'_>, LocalPast)> {
        let mut sightings = self.sightings(work);
        // It would excuse a copy of its code that is in sight.
        sightings.retain(|it| !(it.finding.is_dismissed() && it.is_out_of_sight(work)));
        let recalled = Recalled { sightings };

        let (mut progress, acceptances) = match settings {
            Some(settings) => (self.receipts.progress(work, settings)?, &self.accepted[..]),
            None => (Progress::default(), &[][..]),
        };
        if let Some(newest) = progress.passes.last_mut() {
            let last = self.last.as_ref();
            let of_this_work = last.filter(|it| it.subject.is_same_work(work.subject));
            newest.overview = of_this_work.and_then(|it| it.overview.clone());
        }
        let pass = |(number, meta): (usize, Meta)| Pass {
            id: PassId::new(number.to_string()),
            url: None,
            meta,
        };
        let passes = progress.passes.into_iter().enumerate().map(pass).collect();
        let entries = recalled.entries(work);
        let mut ledger = Ledger::new(entries, passes, Vec::new(), AuthorLimit::default());
        ledger.add_acceptances(acceptances);
        ledger.reserve(self.findings.iter().map(|finding| finding.id.clone()));

        let past = LocalPast {
            ledger,
            earlier_patch: progress.earlier_patch,
            delta: progress.delta,
            has_a_question: recalled.has_a_question(),
        };
        Ok((recalled, past))
    }

    /// Another run may have added to the ledger since it gave `recalled`.
    pub fn record(&mut self, work: &Work, recalled: &Recalled, pass: &Concluded) -> Result<()> {
        for sighting in &recalled.sightings {
            self.note(sighting, work, pass);
        }
        for finding in pass.findings {
            self.keep(finding, work, pass);
        }

        let ids: HashSet<_> = pass.matters.iter().map(|matter| &matter.id).collect();
        self.matters
            .retain(|matter| !ids.contains(&matter.acceptance.id));
        for matter in pass.matters.iter().filter(|matter| matter.is_open()) {
            // As after `--fresh`.
            self.accepted
                .retain(|acceptance| acceptance.id != matter.id);
            let open = OpenMatter {
                paths: matter.paths.clone(),
                acceptance: matter.acceptance_by(USER),
            };
            push_within(&mut self.matters, open, limits::ACCEPTED);
        }
        self.receipts.add(work, pass.settings, pass.receipts)
    }

    /// What has become of an earlier finding.
    fn note(&mut self, sighting: &Sighting, work: &Work, pass: &Concluded) {
        let id = &sighting.finding.id;
        let Some(mut finding) = self.findings.extract_if(.., |it| it.id == *id).next() else {
            return;
        };
        // A new finding has taken its place.
        if pass.meta.raised.contains(id) {
            return;
        }
        let is_fixed = pass.meta.fixed.contains(id);
        if pass.has_asked_the_model || is_fixed {
            finding.note_judgement(&sighting.version, is_fixed);
        }
        if !is_fixed {
            finding.note_place(sighting.place.clone());
            finding.note_subject(work.subject);
        }
        finding.is_fixed = is_fixed;
        self.findings.push(finding);
    }

    fn keep(&mut self, finding: &Finding, work: &Work, pass: &Concluded) {
        match &finding.kept_behind {
            // It is the same finding, on what its line has become.
            Some(original) if original.same_line => {
                for kept in self.findings.iter_mut().filter(|it| it.id == original.id) {
                    kept.note_place(place_of(finding, work));
                }
            }
            None if !finding.counts() || finding.is_praise() => {}
            Some(_) | None => {
                let other_blobs = pass.other_blobs.get(&finding.claim.path);
                self.findings.push(KeptFinding {
                    other_blobs: other_blobs.cloned().unwrap_or_default(),
                    ..KeptFinding::new(self.free_id(finding), finding, work)
                });
            }
        }
    }

    /// In place of any earlier suggestions for the same texts.
    pub fn keep_fixes(&mut self, fixes: Vec<FileFixes>) {
        for mut file in fixes {
            let is_same_text =
                |old: &mut FileFixes| (&old.path, &old.source) == (&file.path, &file.source);
            let old = self.fixes.extract_if(.., is_same_text).next();
            file.remember_applied(old);
            let of_path = self.fixes.iter().positions(|old| old.path == file.path);
            if let Some(oldest) = of_path.rev().nth(limits::TEXTS_WITH_SUGGESTIONS - 1) {
                self.fixes.remove(oldest);
            }
            self.fixes.push(file);
        }
    }
}

impl Recalled<'_> {
    fn entries(&self, work: &Work) -> Vec<Entry> {
        let open = self.sightings.iter().filter(|it| it.is_worth_listing());
        let open: HashSet<_> = open.map(|it| &it.finding.id).collect();
        let entry = |sighting: &Sighting| {
            let original = sighting.finding.behind.clone();
            // Out of sight, it could not be put on its line once its original closes.
            let original =
                original.filter(|id| open.contains(id) && !sighting.is_out_of_sight(work));
            let quiet = original.map(|id| Quiet {
                original: Some(Original {
                    id,
                    same_line: false,
                }),
                confidence: sighting.finding.confidence,
            });
            Entry {
                quiet,
                ..sighting.entry()
            }
        };
        self.sightings.iter().map(entry).collect()
    }

    /// Whether a serious finding may be fixed, and only the model can tell.
    fn has_a_question(&self) -> bool {
        let mut open = self.sightings.iter().filter(|it| it.is_worth_listing());
        open.any(|it| it.finding.severity.is_serious() && it.is_in_question())
    }

    /// Those that a pass over `case` leaves open, and that are to be reported with its own.
    pub fn still_open(&self, case: &Case, meta: &Meta) -> Vec<Finding> {
        let mut ledger = case.ledger.clone();
        ledger.apply(meta);
        let standing: HashSet<&FindingId> = ledger.standing().map(|entry| &entry.id).collect();
        let is_open = |it: &&Sighting| {
            standing.contains(&it.finding.id) || (!it.entry().is_item() && it.is_worth_listing())
        };
        let open = self.sightings.iter().filter(is_open);
        open.map(Sighting::report).collect()
    }
}
