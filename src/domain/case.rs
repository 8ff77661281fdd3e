//! A snapshot, understood: its settings, its diff, its ledger and what this pass has to cover.

use itertools::Itertools;

use super::{
    diff::{
        Diff, File, Line,
        delta::{Delta, FileDelta},
    },
    finding::Finding,
    history,
    ids::{CommitId, FindingId},
    ledger::{Entry, Ledger, Meta},
    pull::Pull,
    request::Request,
    revival,
    scope::{Scope, SinceLastPass},
    settings::{Reviewer, Rule, Settings, Strength, viewpoints},
    snapshot::Snapshot,
};
use crate::base::{error::Result, lang::Lang};

pub struct Case<'a> {
    pub snapshot: &'a Snapshot,
    pub settings: Settings,
    pub reviewer: Reviewer,
    pub diff: Diff<'a>,
    pub ledger: Ledger,
    /// What the author changed since the last pass. `None` on a first pass, or if the old head is
    /// gone.
    pub delta: Option<Delta>,
    /// The diff at the last pass, if it is known and is another.
    pub earlier_diff: Option<Diff<'a>>,
    /// Fixed findings whose code has come back. The ledger has them as open.
    pub revived: Vec<FindingId>,
    pub scope: Scope,
    /// The most that any file of this pass is reviewed with.
    pub strength: Strength,
    pub lang: Lang,
}

/// What the reviews on the user's machine have left for one change.
pub struct LocalPast {
    /// It has only the findings that stand in the change's tree.
    pub ledger: Ledger,
    pub earlier_patch: String,
    /// What no receipt covers, whichever reviews those are from.
    pub delta: Delta,
    /// A serious finding may be fixed, and only the model can tell.
    pub has_a_question: bool,
}

impl<'a> Case<'a> {
    /// For a snapshot that was stored, or that a caller wrote.
    pub fn open(snapshot: &'a Snapshot) -> Result<Self> {
        Self::with_settings(snapshot, Settings::resolve(snapshot.layers())?)
    }

    /// `settings` are the snapshot's own, which were resolved while it was taken.
    pub fn with_settings(snapshot: &'a Snapshot, settings: Settings) -> Result<Self> {
        Self::new(snapshot, settings, None)
    }

    /// The same, for a change that has been reviewed locally. A pull request brings its own past.
    pub fn continuing(
        snapshot: &'a Snapshot,
        settings: Settings,
        past: &'a LocalPast,
    ) -> Result<Self> {
        let mut case = Self::new(snapshot, settings, Some(past))?;
        case.scope.take_up_what_is_owed(past.has_a_question);
        Ok(case)
    }

    fn new(
        snapshot: &'a Snapshot,
        settings: Settings,
        past: Option<&'a LocalPast>,
    ) -> Result<Self> {
        let change = &snapshot.change;
        let reviewer = Reviewer::resolve(&snapshot.inputs, &snapshot.guidance.persona)?;
        let settings = reviewer.overrule(settings);
        let diff = Diff::parse(&change.patch)?;
        let mut ledger = match &snapshot.pull {
            Some(pull) => {
                history::read_ledger(pull, &reviewer.id, Some(settings.author_may_accept))
            }
            None => past.map(|past| past.ledger.clone()).unwrap_or_default(),
        };

        let earlier_patch = past.map(|past| &past.earlier_patch);
        let earlier_diff = match (
            earlier_patch.or(change.earlier_patch.as_ref()),
            ledger.last(),
        ) {
            (Some(patch), Some(_)) => Some(Diff::parse(patch)?),
            _ => None,
        };
        let delta = match (&earlier_diff, past) {
            (Some(_), Some(past)) => Some(past.delta.clone()),
            (Some(earlier), None) => Some(Delta::between(earlier, &diff)),
            (None, _) => ledger
                .covers(&change.head, Some(&change.base))
                .then(Delta::default),
        };
        let since = delta.as_ref().map(|delta| SinceLastPass {
            diff_then: earlier_diff.as_ref().unwrap_or(&diff),
            delta,
        });
        let revived = revival::returned(&ledger, &settings, since, &diff, &change.head);
        for id in &revived {
            ledger.reopen(id);
        }

        let scope = Scope::new(snapshot, &settings, &diff, &ledger, since);
        let assigned = scope.assignments.iter().map(|it| &diff.files[it.file]);
        let assigned: Vec<_> = assigned.flat_map(File::paths).collect();
        Ok(Self {
            snapshot,
            strength: settings.strength_for(&assigned, snapshot.run.deep),
            lang: change.lang(&settings.language),
            settings,
            reviewer,
            diff,
            ledger,
            delta,
            earlier_diff,
            revived,
            scope,
        })
    }

    pub fn request(&self) -> &'a Request {
        &self.snapshot.run.request
    }

    pub fn is_local(&self) -> bool {
        self.snapshot.pull.is_none()
    }

    /// Whether a summary comment says where the change stands, so that a review need not.
    pub fn has_summary_comment(&self) -> bool {
        self.settings.summary && !self.is_local() && !self.snapshot.run.advisory
    }

    pub fn head(&self) -> &'a CommitId {
        &self.snapshot.change.head
    }

    /// The ledger of a later reading of the pull request.
    pub fn ledger_of(&self, pull: &Pull) -> Ledger {
        let may_accept = Some(self.settings.author_may_accept);
        history::read_ledger(pull, &self.reviewer.id, may_accept)
    }

    /// What the pass that this one builds on stored.
    pub fn last_pass(&self) -> Option<&Meta> {
        self.ledger.last().map(|pass| &pass.meta)
    }

    pub fn pass_number(&self) -> usize {
        self.ledger.pass_number(self.head())
    }

    /// What a call that is about the files at `paths` is made with.
    pub fn strength_for(&self, paths: &[String]) -> Strength {
        let files = paths.iter().filter_map(|path| self.diff.file(path));
        let paths: Vec<_> = files.flat_map(File::paths).collect();
        self.settings.strength_for(&paths, self.snapshot.run.deep)
    }

    /// The files that the scope names by these indexes.
    pub fn files<'s>(&'s self, indexes: &'s [usize]) -> impl Iterator<Item = &'s File<'a>> {
        indexes.iter().map(|&at| &self.diff.files[at])
    }

    /// Their paths.
    pub fn paths<'s>(&'s self, indexes: &'s [usize]) -> Vec<&'s str> {
        self.files(indexes).map(|file| file.path.as_str()).collect()
    }

    /// The rules whose paths the change touches.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.settings.rules.iter().filter(|rule| {
            let mut changed = self.diff.files.iter().flat_map(File::paths);
            changed.any(|path| rule.paths.matches(path))
        })
    }

    /// The viewpoints in force, in the order in which they are loaded.
    pub fn viewpoints(&self) -> Vec<String> {
        let by_rule = self.rules().flat_map(|rule| &rule.instructions);
        viewpoints::expand(
            self.settings.instructions.iter().chain(by_rule),
            &self.paths(&self.scope.files.reviewable),
            &self.snapshot.guidance.manifests,
        )
    }

    /// What the author changed in the file at `path` since the last pass.
    pub fn edit_of(&self, path: &str) -> Option<&FileDelta> {
        self.delta.as_ref()?.files.get(path)
    }

    /// The lines under a new finding that the author changed since the last pass.
    pub fn new_lines_under(&self, finding: &Finding) -> Vec<&Line<'a>> {
        let path = &finding.claim.path;
        let (Some(anchor), Some(edit), Some(file)) =
            (finding.anchor, self.edit_of(path), self.diff.file(path))
        else {
            return Vec::new();
        };
        let is_new = |line: &&Line| edit.new_lines.contains(&line.place());
        let anchored = file.range_on(anchor.side, anchor.first(), anchor.line);
        anchored.filter(is_new).collect()
    }

    /// The path that an earlier finding's file has now.
    pub fn current_path<'p>(&'p self, entry: &'p Entry) -> &'p str {
        entry.path_in(&self.diff, self.delta.as_ref())
    }

    /// The numbers of the lines that hold the code on which an earlier finding was put.
    pub fn lines_under(&self, entry: &Entry) -> &[u32] {
        entry.lines_in(self.diff.file(self.current_path(entry)))
    }

    /// Whether the author changed an earlier finding's file since the last pass.
    pub fn touches(&self, entry: &Entry) -> bool {
        let Some(delta) = &self.delta else {
            return false;
        };
        // The fix for a finding outside the diff may well be inside it.
        let may_be_anywhere = entry.is_off_diff() && !delta.is_empty();
        may_be_anywhere || delta.touches(&entry.path) || self.touches_a_file_named_by(entry)
    }

    pub fn touches_a_file_named_by(&self, entry: &Entry) -> bool {
        let mut named = entry.other_files_named();
        let delta = self.delta.as_ref();
        delta.is_some_and(|delta| named.any(|name| delta.touches_named(name)))
    }

    /// The start of the blob id of the changed file at `path`. Empty if there is none.
    pub fn blob_of(&self, path: &str) -> &str {
        self.diff.file(path).map_or("", File::short_blob)
    }

    /// The blobs that a finding's file had while it was open, and does not have now.
    pub fn blobs_before_fix(&self, entry: &Entry) -> Vec<String> {
        let then = self.earlier_diff.as_ref();
        let at_last_pass = then.and_then(|diff| diff.file(&entry.path));
        // What came back in this very pass was fixed in that blob.
        let at_last_pass = at_last_pass.filter(|_| !self.revived.contains(&entry.id));
        let now = self.blob_of(self.current_path(entry));
        [
            entry.blob.as_str(),
            at_last_pass.map_or("", File::short_blob),
        ]
        .into_iter()
        .filter(|blob| !blob.is_empty() && *blob != now)
        .unique()
        .map(str::to_owned)
        .collect()
    }

    /// Whether anything happened that could have fixed an earlier finding. Without that, no claim
    /// of the model's closes it.
    pub fn may_be_fixed(&self, entry: &Entry) -> bool {
        // There, the delta is of what has no receipt, and that need not have changed.
        if self.is_local() {
            return entry.touched;
        }
        let is_outdated = entry.thread.is_some_and(|thread| thread.outdated);
        // Without the last pass's diff to compare, only the finding's own record shows a change.
        let differs_from_record = || {
            let code_is_gone = !entry.code.is_blank() && self.lines_under(entry).is_empty();
            // A deleted thread may have been closed while its file changed, so that no pass noted
            // that.
            let has_lost_track = self.delta.is_none() || entry.has_lost_its_thread();
            has_lost_track && (code_is_gone || !self.blobs_before_fix(entry).is_empty())
        };
        entry.touched || is_outdated || self.touches(entry) || differs_from_record()
    }
}
