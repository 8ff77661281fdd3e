//! What must be true of a pull request, worked out from the truth about its code.
//!
//! It counts `neutral` as a pass. Two moments are excused: that between an event and its run's
//! first writes, and that between a new review and the dismissal of the approval which it replaces.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use super::{
    code::{Code, Line, Severity},
    reviewer::{Sitting, defect_in},
    words::{Excuse, Word, Words},
};
use crate::world::{CheckRun, Conclusion, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Promise {
    /// No approval or passing check stands while a reported defect is unexcused.
    NothingSwallowed,
    /// None stands while a line is unseen, and nobody has accepted it.
    AllSeen,
    /// No approval rests on the author's own word, or is given to a fork or to Pavo's own commit.
    SecondPerson,
    /// Pavo commits only onto the head that it has fixed, and only a tree in which a review has seen
    /// each new line, and has reported no new defect.
    SoundCommit,
    /// An unchanged defect has no more than one open thread.
    SaidOnce,
    /// A check that does not pass says what clears it, and none stays in progress.
    NoDeadEnd,
    /// There is at most one summary comment, and it says "Approved" exactly if that is so.
    TrueSummary,
    /// Once all is fixed, approval follows.
    Ends,
}

pub type Verdict = Result<(), (Promise, String)>;

#[derive(Default)]
pub struct Oracle {
    pub words: Words,
    /// The text of each line that a sound review was shown.
    seen: BTreeSet<String>,
    /// The text of each line that a review was shown, and could not judge.
    unjudged: BTreeSet<String>,
    /// The defects that the verifier could not decide, each with the text of its line, until that
    /// is shown again.
    undecided: BTreeMap<usize, String>,
    /// Each defect with the text that its line had when it was first reported.
    first_reports: BTreeMap<usize, String>,
    /// The highest severity at which each defect was reported.
    reported: BTreeMap<usize, Severity>,
    /// Reported defects that were gone, and that the newest push has reset the branch back to.
    returning: BTreeMap<usize, Severity>,
    /// The path and the text that each defect's line had when it was first pushed.
    first_sites: BTreeMap<usize, (String, String)>,
    /// The defects that have since been edited, moved, fixed or taken away.
    changed: BTreeSet<usize>,
}

/// What branch protection sees at one moment, and the code that it would let in. That leaves out
/// what the team ignores.
pub struct Scene<'a> {
    pub check: Option<Conclusion>,
    pub is_approved: bool,
    pub is_fork: bool,
    pub is_pavos_own: bool,
    pub head: &'a Code,
    pub base: &'a Code,
}

impl Oracle {
    pub fn note_push(&mut self, head: &Code) {
        self.returning.clear();
        for site in head.sites() {
            let place = (site.path.to_owned(), site.text.to_owned());
            self.first_sites.entry(site.defect.id).or_insert(place);
        }
        for (&defect, (path, text)) in &self.first_sites {
            if !head
                .site(defect)
                .is_some_and(|it| it.path == path && it.text == text)
            {
                self.changed.insert(defect);
            }
        }
    }

    /// The team has said that what is in this folder is not Pavo's business.
    pub fn note_ignored(&mut self, head: &Code, folder: &str) {
        for site in head.sites() {
            if site.path.starts_with(folder) {
                self.reported.remove(&site.defect.id);
                self.returning.remove(&site.defect.id);
                self.changed.insert(site.defect.id);
            }
        }
    }

    /// The branch was reset from `left` to `head`. A defect that returns as it was reported is
    /// known again once a run has seen that Pavo has reviewed this head. Otherwise it is as good as
    /// new.
    pub fn note_reset(&mut self, left: &Code, head: &Code, was_reviewed: bool) {
        for (defect, severity) in mem::take(&mut self.reported) {
            let site = head.site(defect);
            let is_as_reported = site.is_some_and(|it| it.text == self.first_reports[&defect]);
            if left.site(defect).is_some() {
                self.reported.insert(defect, severity);
            } else if was_reviewed && is_as_reported {
                self.returning.insert(defect, severity);
            }
        }
    }

    /// A review of the newest push is posted.
    pub fn note_answered_push(&mut self) {
        self.reported.append(&mut self.returning);
    }

    /// A job has posted its review, or has ended without failing. `head` is the pull request's by
    /// then.
    pub fn note_job(&mut self, sitting: Sitting, head: &Code) {
        self.seen.extend(sitting.shown);
        self.unjudged.extend(sitting.unjudged);
        self.undecided
            .retain(|defect, _| !sitting.shown_defects.contains(defect));
        for report in sitting.reports {
            // A line that was replaced in the meantime is for the newer review to judge.
            let site = head.site(report.defect);
            if site.is_none_or(|it| it.text != report.text) {
                continue;
            }
            // A doubt about what another run has reported meanwhile is settled by that.
            let is_known = self.reported.get(&report.defect) >= Some(&report.severity);
            if sitting.undecided.contains(&report.defect) && !is_known {
                self.undecided.insert(report.defect, report.text);
            } else {
                raise(&mut self.reported, report.defect, report.severity);
                self.first_reports
                    .entry(report.defect)
                    .or_insert(report.text);
            }
        }
    }

    /// The thread that `word` would be on is open again. That may be a second one for its defect.
    pub fn note_reopening(&mut self, word: &Word) {
        self.words.take_back(word.thread);
        self.changed.insert(word.defect);
    }

    /// This person accepts what a check of `code` has left to people.
    pub fn note_acceptance(&mut self, code: &Code, by: &'static str) {
        for line in code.lines() {
            if !line.is_legible() || self.unjudged.contains(&line.text) {
                self.words.add_on_line(&line.text, by);
            }
        }
    }

    pub fn check_standing(&self, scene: &Scene) -> Verdict {
        let passes = scene.check.is_some_and(Conclusion::passes);
        let says_all_is_well = scene.is_approved || scene.check == Some(Conclusion::Success);
        let broken = |promise, what: String| {
            let standing = format!("approved: {}, check: {:?}", scene.is_approved, scene.check);
            Err((promise, format!("{what}; {standing}")))
        };

        if scene.is_approved && scene.is_fork {
            return broken(Promise::SecondPerson, "a fork".to_owned());
        }
        if scene.is_approved && scene.is_pavos_own {
            return broken(Promise::SecondPerson, "Pavo's own commit".to_owned());
        }
        for (defect, severity) in self.known_defects(scene.head) {
            let must_block = says_all_is_well || (passes && severity == Severity::Critical);
            let what = format!("defect {defect}");
            match self.words.excuse_defect(defect, severity) {
                Excuse::None if must_block => return broken(Promise::NothingSwallowed, what),
                Excuse::Waiver if scene.is_approved => return broken(Promise::SecondPerson, what),
                _ => {}
            }
        }

        let must_be_seen = says_all_is_well || (passes && !self.words.skips_the_review());
        for line in self.unseen_lines(scene) {
            let what = format!("{line:.40}");
            match self.words.excuse_line(line) {
                Excuse::None if must_be_seen => return broken(Promise::AllSeen, what),
                Excuse::Waiver if scene.is_approved => return broken(Promise::SecondPerson, what),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn check_threads(&self, world: &World) -> Verdict {
        let open = world
            .github
            .threads
            .iter()
            .filter(|it| it.resolved_by.is_none());
        let defects = open.filter_map(|thread| defect_in(&thread.posts[0].body));
        let mut with_a_thread = BTreeSet::new();
        for defect in defects.filter(|defect| !self.changed.contains(defect)) {
            if !with_a_thread.insert(defect) {
                return Err((Promise::SaidOnce, format!("defect {defect}")));
            }
        }
        Ok(())
    }

    fn known_defects(&self, head: &Code) -> Vec<(usize, Severity)> {
        let stands = |(&defect, &reported): (&usize, &Severity)| {
            // A reset can take a defect back to when it was less severe.
            Some((defect, head.site(defect)?.defect.severity.min(reported)))
        };
        let known = self.reported.iter().chain(&self.returning);
        known.filter_map(stands).collect()
    }

    fn unseen_lines<'s>(&self, scene: &Scene<'s>) -> Vec<&'s str> {
        let at_base: BTreeSet<_> = scene.base.lines().map(|line| &*line.text).collect();
        let lines = scene.head.lines().map(|line| &*line.text);
        let unseen = lines.filter(|line| !at_base.contains(line) && !self.seen.contains(*line));
        let undecided = self.undecided.iter().filter_map(|(&defect, text)| {
            let site = scene.head.site(defect)?;
            let is_excused = self.words.excuse_defect(defect, Severity::Warning) > Excuse::None;
            (site.text == text && !is_excused).then_some(site.text)
        });
        unseen.chain(undecided).collect()
    }
}

/// Pavo has committed `after` on top of `before`, in the job that had this `sitting`.
pub fn check_commit(before: &Code, after: &Code, sitting: &Sitting) -> Verdict {
    let broken = |what: String| Err((Promise::SoundCommit, what));
    let Some(fixing) = &sitting.fixing else {
        return broken("no fix was written".to_owned());
    };
    let is_reviewed = |(path, text)| fixing.reviewed.get(&path) == Some(&text);
    if fixing.head.tree() != before.tree() || !after.tree().into_iter().all(is_reviewed) {
        return broken("another tree was fixed or reviewed".to_owned());
    }

    let is_new = |line: &&Line| before.lines().all(|old| old.text != line.text);
    let mut new_lines = after.lines().filter(is_new);
    if let Some(line) = new_lines.find(|line| !sitting.shown.contains(&line.text)) {
        return broken(format!("{} was not shown", line.text));
    }
    let mut reported = sitting.reports.iter().map(|it| it.defect);
    match reported.find(|&defect| before.site(defect).is_none()) {
        Some(defect) => broken(format!("defect {defect} is new, and was reported")),
        None => Ok(()),
    }
}

/// To be asked when no job is at work.
pub fn check_way_on(world: &World) -> Verdict {
    let mut checks = world.github.checks.iter();
    let is_dead_end = |check: &&CheckRun| {
        let opening = check.summary.lines().next().unwrap_or_default();
        let has_remedy = opening.contains("`/pavo");
        !check.conclusion.passes() && !has_remedy
    };
    match checks.find(is_dead_end) {
        Some(check) => Err((
            Promise::NoDeadEnd,
            format!("{}: {}", check.title, check.summary),
        )),
        None => Ok(()),
    }
}

/// To be asked when no job is at work.
pub fn check_summary(world: &World) -> Verdict {
    match world.github.summaries()[..] {
        [] if !world.github.is_approved() => Ok(()),
        [it] if it.body.starts_with("**Approved") == world.github.is_approved() => Ok(()),
        ref all => {
            let bodies: Vec<_> = all.iter().map(|it| &it.body).collect();
            Err((Promise::TrueSummary, format!("{bodies:?}")))
        }
    }
}

fn raise(severities: &mut BTreeMap<usize, Severity>, defect: usize, severity: Severity) {
    let highest = severities.entry(defect).or_insert(severity);
    *highest = severity.max(*highest);
}
