//! What must be true of a pull request, worked out from the truth about its code.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use super::{
    code::{Code, IGNORED_FOLDER, Severity},
    reviewer::{Sitting, defect_in},
};
use crate::world::{Conclusion, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Promise {
    /// No approval or passing check stands while a reported defect is unexcused.
    NothingSwallowed,
    /// None stands while a line is unseen.
    AllSeen,
    /// An unchanged defect has no more than one open thread.
    SaidOnce,
    /// Once all is fixed, approval follows.
    Ends,
}

pub type Verdict = Result<(), (Promise, String)>;

#[derive(Default)]
pub struct Oracle {
    /// The text of each line that a sound review was shown.
    seen: BTreeSet<String>,
    /// The defects that the verifier could not decide, each with the text of its line, until that
    /// is shown again.
    undecided: BTreeMap<usize, String>,
    /// Each defect with the text that its line had when it was first reported.
    first_reports: BTreeMap<usize, String>,
    /// The highest severity at which each defect was reported,
    reported: BTreeMap<usize, Severity>,
    /// and at which a person has settled it.
    settled: BTreeMap<usize, Severity>,
    /// Reported defects that were gone, and that the newest push has reset the branch back to.
    returning: BTreeMap<usize, Severity>,
    /// The path and the text that each defect's line had when it was first pushed.
    first_sites: BTreeMap<usize, (String, String)>,
    /// The defects that have since been edited, moved, fixed or taken away.
    changed: BTreeSet<usize>,
}

/// The pull request at one moment.
pub struct Scene<'a> {
    pub world: &'a World,
    pub head: &'a Code,
    pub base: &'a Code,
}

impl Oracle {
    pub fn note_push(&mut self, head: &Code) {
        self.returning.clear();
        for site in head.sites() {
            // The team has said that what is in there is not Pavo's business.
            if site.path.starts_with(IGNORED_FOLDER) {
                self.reported.remove(&site.defect.id);
            }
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

    /// The job of the newest push has ended without failing.
    pub fn note_answered_push(&mut self) {
        self.reported.append(&mut self.returning);
    }

    /// A job has ended without failing. `head` is the pull request's by then.
    pub fn note_job(&mut self, sitting: Sitting, head: &Code) {
        self.seen.extend(sitting.shown);
        self.undecided
            .retain(|defect, _| !sitting.shown_defects.contains(defect));
        for report in sitting.reports {
            // A line that was replaced in the meantime is for the newer review to judge.
            let site = head.site_to_read(report.defect);
            if site.is_none_or(|it| it.text != report.text) {
                continue;
            }
            if sitting.undecided.contains(&report.defect) {
                self.undecided.insert(report.defect, report.text);
            } else {
                raise(&mut self.reported, report.defect, report.severity);
                self.first_reports
                    .entry(report.defect)
                    .or_insert(report.text);
            }
        }
    }

    /// A person settles the finding whose comment this is.
    pub fn note_settling(&mut self, comment: &str) {
        let severity = if comment.starts_with('🔴') {
            Severity::Critical
        } else {
            Severity::Warning
        };
        let defect = defect_in(comment).expect("every finding has its tag");
        raise(&mut self.settled, defect, severity);
    }

    /// To be asked when the head's own run has ended.
    pub fn check_standing(&self, scene: &Scene) -> Verdict {
        let github = &scene.world.github;
        let check = github.check();
        let is_approved = github.approved_commits().contains(&&*github.head().id);
        let says_all_is_well = is_approved || check == Some(Conclusion::Success);
        let lets_merge = says_all_is_well || check == Some(Conclusion::Neutral);
        let standing = format!("approved: {is_approved}, check: {check:?}");

        for (defect, severity) in self.unexcused(scene.head) {
            if says_all_is_well || (lets_merge && severity == Severity::Critical) {
                return Err((
                    Promise::NothingSwallowed,
                    format!("defect {defect}; {standing}"),
                ));
            }
        }
        let at_base: BTreeSet<_> = scene.base.lines_to_read().collect();
        let mut lines = scene.head.lines_to_read();
        let unseen = lines.find(|line| !at_base.contains(line) && !self.seen.contains(*line));
        let undecided = self.undecided.iter().find_map(|(&defect, text)| {
            let site = scene.head.site_to_read(defect)?;
            (site.text == text && !self.settled.contains_key(&defect)).then_some(site.text)
        });
        match unseen.or(undecided).filter(|_| says_all_is_well) {
            Some(line) => Err((Promise::AllSeen, format!("{line} {standing}"))),
            None => Ok(()),
        }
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

    fn unexcused(&self, head: &Code) -> Vec<(usize, Severity)> {
        let stands = |(&defect, &reported): (&usize, &Severity)| {
            // A reset can take a defect back to when it was less severe.
            let severity = head.site_to_read(defect)?.defect.severity.min(reported);
            (self.settled.get(&defect) < Some(&severity)).then_some((defect, severity))
        };
        self.reported.iter().filter_map(stands).collect()
    }
}

fn raise(severities: &mut BTreeMap<usize, Severity>, defect: usize, severity: Severity) {
    let highest = severities.entry(defect).or_insert(severity);
    *highest = severity.max(*highest);
}
