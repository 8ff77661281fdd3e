//! Nothing is said twice, and nothing serious is lost for that.
//!
//! A finding seems to repeat an earlier one if the model says so, or if the two sit close together
//! and are worded alike. Both can be wrong. So for a serious finding that decides only whether it
//! opens a thread:
//!
//! - Behind an open finding it is kept quiet, and [`quiet`](super::quiet) raises it if it outlives
//!   that one.
//! - A closed finding excuses it only on the same, unchanged code, and at no higher severity.

use std::{cell::OnceCell, collections::HashMap};

use super::{
    closing::Closings,
    likeness::{CodeNames, Statement, Threshold},
    rereview,
};
use crate::{
    base::{limits, text::Untrusted},
    domain::{
        case::Case,
        diff::delta::FileDelta,
        finding::{Finding, Reason, by_priority},
        ids::FindingId,
        ledger::{Entry, Ledger, Original, State},
        severity::Severity,
    },
};

/// Lines within which a finding may be the same as one on other code.
const NEAR: u32 = 3;
/// The same, once the earlier finding's line number is only a hint.
const AROUND: u32 = 10;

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

/// Finds the earlier findings that a new one seems to repeat.
struct EarlierFindings<'a> {
    case: &'a Case<'a>,
    ledger: &'a Ledger,
    closings: &'a Closings,
    all: Vec<EarlierFinding<'a>>,
    /// Indexes into `all`, by the path that each finding's file has now,
    by_path: HashMap<&'a str, Vec<usize>>,
    /// and by the id under which the model knows it.
    by_id: HashMap<&'a FindingId, Vec<usize>>,
}

struct EarlierFinding<'a> {
    entry: &'a Entry,
    statement: Statement,
    located: OnceCell<LocatedEntry<'a>>,
}

impl<'a> EarlierFindings<'a> {
    fn new(case: &'a Case, ledger: &'a Ledger, closings: &'a Closings) -> Self {
        let mut earlier = Self {
            case,
            ledger,
            closings,
            all: Vec::new(),
            by_path: HashMap::new(),
            by_id: HashMap::new(),
        };
        for (at, entry) in ledger.entries().iter().enumerate() {
            let original = entry.original().filter(|_| entry.is_alias());
            let id = original.map_or(&entry.id, |original| &original.id);
            earlier.by_id.entry(id).or_default().push(at);
            let path = case.current_path(entry);
            earlier.by_path.entry(path).or_default().push(at);
            earlier.all.push(EarlierFinding {
                entry,
                statement: Statement::of_entry(entry),
                located: OnceCell::new(),
            });
        }
        earlier
    }

    /// Those that the model names, and those that are worded like `finding`.
    fn like(&self, finding: &Finding) -> Vec<Like<'a>> {
        let named = finding.claim.same_as.as_ref();
        let named = self.listed(named.and_then(|id| self.by_id.get(id)));

        let statement = Statement::of_finding(finding);
        let is_alike = |earlier: &&EarlierFinding<'a>| {
            let threshold = self.locate(earlier).threshold_for(finding);
            threshold.is_some_and(|threshold| statement.repeats(&earlier.statement, threshold))
        };
        let in_same_file = self.listed(self.by_path.get(finding.claim.path.as_str()));
        named
            .chain(in_same_file.filter(is_alike))
            .filter_map(|earlier| self.compare(earlier, finding))
            .collect()
    }

    /// `None` if `finding` cannot be a repeat of it, whatever it says.
    fn compare(&self, earlier: &EarlierFinding<'a>, finding: &Finding) -> Option<Like<'a>> {
        let entry = earlier.entry;
        let posted = self.ledger.original_of(entry).unwrap_or(entry);
        let place = self.locate(earlier).place_of(finding);

        // What is called fixed and is found again on its own code was not fixed.
        let state_of = |entry: &Entry| match self.closings.state_of(entry) {
            State::Fixed if place == Proximity::SameCode => entry.state.clone(),
            state => state,
        };
        let state = if entry.has_lost_its_thread() {
            // While it is open, the finding needs a thread, and so is better posted than kept
            // quiet.
            Some(state_of(entry))
                .filter(|state| !matches!(state, State::Open | State::Withdrawn))?
        } else if entry.is_quiet_repeat() {
            // It can only say that a finding is kept already, and only while it is kept.
            let states = [state_of(entry), self.closings.state_of(posted)];
            Some(State::Open).filter(|open| states.iter().all(|state| state == open))?
        } else {
            state_of(posted)
        };

        let subject = CodeNames::of_finding(finding, &finding.code);
        let is_same_kind = (entry.severity == Severity::Praise) == finding.is_praise();
        is_same_kind.then_some(Like {
            entry,
            posted,
            state,
            place,
            has_other_subject: subject.differs_from(&CodeNames::of_entry(entry, &finding.code)),
        })
    }

    fn listed<'s>(
        &'s self,
        list: Option<&'s Vec<usize>>,
    ) -> impl Iterator<Item = &'s EarlierFinding<'a>> {
        list.into_iter().flatten().map(|&at| &self.all[at])
    }

    fn locate<'s>(&self, earlier: &'s EarlierFinding<'a>) -> &'s LocatedEntry<'a> {
        let locate = || LocatedEntry::new(self.case, earlier.entry);
        earlier.located.get_or_init(locate)
    }
}

/// An earlier finding that a new one seems to repeat.
struct Like<'a> {
    entry: &'a Entry,
    /// `entry` or, if that was kept quiet, the finding that people can read.
    posted: &'a Entry,
    /// That of `posted` after this pass.
    state: State,
    place: Proximity,
    /// The two name different parts of the code that they sit on.
    has_other_subject: bool,
}

/// How sure it is that two findings are one, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sameness {
    Possible,
    OnRewrittenLine,
    Certain,
}

impl Like<'_> {
    /// The id under which the model knows it.
    fn id(&self) -> FindingId {
        let known = if self.entry.is_alias() {
            self.posted
        } else {
            self.entry
        };
        known.id.clone()
    }

    fn sameness(&self) -> Sameness {
        if self.has_other_subject {
            return Sameness::Possible;
        }
        match self.place {
            Proximity::SameCode => Sameness::Certain,
            Proximity::SameLine if !self.entry.is_quiet_repeat() => Sameness::OnRewrittenLine,
            Proximity::SameLine | Proximity::Elsewhere => Sameness::Possible,
        }
    }

    /// Whether `finding` would need no thread of its own: this one is open, or is a suggestion at
    /// the same place that was closed and now proves serious.
    fn has_the_thread_for(&self, finding: &Finding) -> bool {
        let proves_serious =
            finding.claim.severity.is_serious() && !self.entry.severity.is_serious();
        match self.state {
            State::Open => true,
            State::Fixed => false,
            State::Withdrawn | State::Answered | State::Settled(_) | State::Dismissed(_) => {
                proves_serious && self.sameness() == Sameness::Certain
            }
        }
    }

    /// Whether it is open, and the model either names it or repeats its very words. One line can
    /// hold two problems that are worded alike.
    fn is_beyond_doubt(&self, finding: &Finding) -> bool {
        let is_named = finding.claim.same_as.as_ref() == Some(&self.id());
        let opening = |text: &Untrusted| text.gist(limits::COMPARED_WORDING_CHARS);
        let (earlier, new) = (opening(&self.entry.text), opening(&finding.claim.body));
        // A comment goes on with its suggestion, and a marker keeps only a finding's first words.
        let has_same_words =
            earlier.starts_with(&new) || new.starts_with(earlier.trim_end_matches('…'));
        self.stands_for(finding) && (is_named || has_same_words)
    }

    /// Whether it is open, is on the same code, and is at least as serious.
    fn stands_for(&self, finding: &Finding) -> bool {
        self.state == State::Open
            && self.sameness() == Sameness::Certain
            && self.entry.severity >= finding.claim.severity
    }

    /// Whether it is closed, and what closed it holds for `finding` too.
    fn excuses(&self, case: &Case, finding: &Finding) -> bool {
        let severity = finding.claim.severity;
        match self.state {
            State::Open | State::Fixed => false,
            State::Withdrawn | State::Answered | State::Settled(_) | State::Dismissed(_) => {
                let is_the_same = self.sameness() == Sameness::Certain
                    && severity <= self.entry.severity
                    && self.is_unchanged(case, finding);
                // If a minor finding is wrongly taken for a repeat, only a comment is lost.
                is_the_same || !severity.is_serious()
            }
        }
    }

    fn is_unchanged(&self, case: &Case, finding: &Finding) -> bool {
        if !self.entry.code.is_blank() {
            // A local finding is in the ledger only where its code is, whether or not that has a
            // receipt.
            return case.is_local() || case.new_lines_under(finding).is_empty();
        }
        // Without its code to compare, all of its file must be as it was.
        let path = &finding.claim.path;
        let is_edited = self.entry.touched || case.edit_of(path).is_some();
        case.diff.file(path).is_none() || !is_edited
    }
}

/// Where a new finding sits in relation to an earlier one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proximity {
    /// On the very code that the earlier finding was put on.
    SameCode,
    /// On its line, which the author has rewritten.
    SameLine,
    Elsewhere,
}

/// An earlier finding, located in the diff as it is now.
struct LocatedEntry<'a> {
    entry: &'a Entry,
    path: &'a str,
    /// Every line that holds its code. Two with the very same text, a few lines apart, can be taken
    /// for one another once one of them is gone.
    lines: &'a [u32],
    /// What the author changed in its file since the last pass,
    edit: Option<&'a FileDelta>,
    /// and the lines that have thereby taken the place of its code.
    rewrites: &'a [u32],
}

impl<'a> LocatedEntry<'a> {
    fn new(case: &'a Case, entry: &'a Entry) -> Self {
        let path = case.current_path(entry);
        let edit = case.edit_of(path);
        Self {
            entry,
            path,
            lines: case.lines_under(entry),
            edit,
            rewrites: edit.map_or(&[], |edit| edit.rewrites_of(entry.code.raw())),
        }
    }

    /// This is strict, because a closed finding excuses what is at its place.
    fn place_of(&self, finding: &Finding) -> Proximity {
        let sits_on = |line| {
            let is_on_its_side = finding.anchor.is_some_and(|it| it.side == self.entry.side);
            finding.claim.path == self.path && is_on_its_side && distance(finding, line) == 0
        };
        let own_line = self.entry.line.and_then(|stated| self.own_line(stated));
        // Of several lines that stand where one stood, any may be the one that it became.
        let is_plain_rewrite =
            |&line: &u32| sits_on(line) && !self.edit.is_some_and(|edit| edit.inserts_beside(line));

        if own_line.is_some_and(sits_on) || self.is_placed_alike_without_code(finding) {
            Proximity::SameCode
        } else if own_line.is_none() && self.rewrites.iter().any(is_plain_rewrite) {
            Proximity::SameLine
        } else {
            Proximity::Elsewhere
        }
    }

    /// For an earlier finding of which no code is known, so that only its path and line tell.
    fn is_placed_alike_without_code(&self, finding: &Finding) -> bool {
        let is_in_its_file = finding.claim.path == self.path;
        let Some(stated) = self.entry.line else {
            // A thread about a file outside the diff hangs on another file.
            return is_in_its_file || finding.anchor.is_none();
        };
        // Outside the diff, a line number is the model's own count.
        let tolerance = if finding.anchor.is_none() { NEAR } else { 0 };
        self.entry.code.is_blank() && is_in_its_file && distance(finding, stated) <= tolerance
    }

    /// The line that it was put on, unless that is gone or cannot be told from one like it.
    fn own_line(&self, stated: u32) -> Option<u32> {
        let was_renamed = self.entry.moved || self.path != self.entry.path;
        // GitHub follows a thread across pushes, but not across a rename.
        let thread = self.entry.thread.filter(|_| !was_renamed);
        if thread.is_some_and(|thread| thread.outdated) {
            return None;
        }
        if self.lines.contains(&stated) {
            return Some(stated);
        }
        let [only] = self.lines[..] else {
            return None;
        };
        // If a line with its code was just rewritten, the one that is left is another.
        let has_only_shifted = self.rewrites.is_empty() && only.abs_diff(stated) <= AROUND;
        (thread.is_some() || has_only_shifted).then_some(only)
    }

    /// How alike `finding` must be worded to seem a repeat, or `None` if it sits too far away. This
    /// is lenient, because it decides only whether a thread is opened.
    fn threshold_for(&self, finding: &Finding) -> Option<Threshold> {
        let Some(stated) = self.entry.line else {
            // It is about the whole file.
            return Some(Threshold::Higher);
        };
        let lines = self.likely_lines(stated).into_iter();
        match lines.map(|line| distance(finding, line)).min() {
            Some(0) => Some(Threshold::Usual),
            Some(..=NEAR) => Some(Threshold::Higher),
            Some(_) => None,
            None if distance(finding, stated) <= NEAR => Some(Threshold::Usual),
            None => (distance(finding, stated) <= AROUND).then_some(Threshold::Higher),
        }
    }

    fn likely_lines(&self, stated: u32) -> Vec<u32> {
        let has_live_thread = self.entry.thread.is_some_and(|thread| !thread.outdated);
        let is_followed = has_live_thread && self.lines.contains(&stated);
        if self.entry.has_distinctive_code() && !is_followed {
            return self.lines.to_vec();
        }
        let nearest = self.lines.iter().min_by_key(|line| line.abs_diff(stated));
        nearest.into_iter().copied().collect()
    }
}

/// In lines, and 0 if `line` is among the finding's.
fn distance(finding: &Finding, line: u32) -> u32 {
    let (first, last) = finding.lines();
    first.saturating_sub(line).max(line.saturating_sub(last))
}
