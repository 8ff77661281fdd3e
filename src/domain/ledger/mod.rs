//! The ledger: the passes so far, and every earlier finding with its state.
//!
//! It owns its data and does not know where that was kept. For a pull request,
//! [`history`](super::history) fills it from markers and threads. For local work,
//! [`local`](super::local) fills it from a file.

mod author;
mod entry;
mod meta;

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

pub use self::{
    author::AuthorLimit,
    entry::{Entry, EntryThread, FixEvidence, Quiet, State, names_in},
    meta::{
        AcceptedFiles, ClosedThread, Doubts, Folded, Kind, Meta, Original, PathSet, QuietRepeat,
        StatedReason, StoredStanding, ThreadCopy, ThreadLeft,
    },
};
use super::{
    ids::{CommitId, EventKey, FindingId, PassId},
    overview::Overview,
    severity::Severity,
};

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// The passes that are believed, oldest first.
    passes: Vec<Pass>,
    /// Passes that someone else edited, or that could not be stored. They prove nothing, and may
    /// have lost a finding.
    distrusted: Vec<PassId>,
    /// A pass that was stored without all of its serious findings.
    incomplete: Option<PassId>,
    entries: Vec<Entry>,
    /// By both ids of each entry.
    index_by_id: HashMap<FindingId, usize>,
    /// The ids of findings that are kept for other changes.
    reserved: HashSet<FindingId>,
    /// What people have accepted of the files that only a person can judge.
    acceptances: Vec<AcceptedFiles>,
    /// What people have said with their commands, oldest first, by the short ids that they named.
    reasons: Vec<StatedReason>,
    /// No entry ever gets a state, and no word is kept, that this rules out.
    limit: AuthorLimit,
}

/// Something that Pavo concluded and stored: a review by the model, or a verdict without one.
#[derive(Clone, Debug)]
pub struct Pass {
    pub id: PassId,
    /// Where people can read it. A local review has no address.
    pub url: Option<String>,
    pub meta: Meta,
}

impl Pass {
    /// Those of its findings that have no thread, as they were when it found them.
    pub fn listed_findings(&self) -> impl Iterator<Item = Entry> {
        let Self { id, url, meta } = self;
        let url = url.as_deref();
        let folded = meta
            .folded
            .iter()
            .map(move |it| Entry::from_folded(it, id, url));
        folded.chain(
            meta.repeats
                .iter()
                .map(move |it| Entry::from_repeat(it, id, url)),
        )
    }
}

impl Ledger {
    /// `entries` are the findings as they were found. The passes say what became of each.
    pub fn new(
        entries: Vec<Entry>,
        passes: Vec<Pass>,
        distrusted: Vec<PassId>,
        limit: AuthorLimit,
    ) -> Self {
        let mut ledger = Self {
            distrusted,
            limit,
            ..Self::default()
        };
        for entry in entries {
            ledger.add(entry);
        }
        ledger.index_short_ids();
        for pass in &passes {
            ledger.apply(&pass.meta);
        }
        // No pass has compared the file of a finding that came late with the commit on which it was
        // found, so it may be fixed already.
        let late = passes.iter().filter(|pass| pass.meta.late);
        let late: HashSet<_> = late.map(|pass| &pass.id).collect();
        for entry in &mut ledger.entries {
            entry.touched |= entry.found_by.as_ref().is_some_and(|id| late.contains(id));
        }
        Self { passes, ..ledger }
    }

    /// Of two findings with one id, the first stays.
    fn add(&mut self, entry: Entry) {
        if !self.index_by_id.contains_key(&entry.id) {
            self.index_by_id
                .insert(entry.id.clone(), self.entries.len());
            self.entries.push(entry);
        }
    }

    /// Gives one to each thread that states none, or one that is taken. New findings avoid these, so
    /// they stay the same from one reading to the next.
    fn index_short_ids(&mut self) {
        let index = &mut self.index_by_id;
        let mut nameless = Vec::new();
        for (at, entry) in self.entries.iter_mut().enumerate() {
            let has_own_id = !entry.short_id.is_empty()
                && *index.entry(entry.short_id.clone()).or_insert(at) == at;
            if !has_own_id {
                nameless.push((at, entry));
            }
        }
        for (at, entry) in nameless {
            entry.short_id = FindingId::short(&[entry.id.as_str()], |id| index.contains_key(id));
            index.insert(entry.short_id.clone(), at);
        }
    }

    /// Records what one pass says about earlier findings.
    pub fn apply(&mut self, meta: &Meta) {
        // Reopening comes first, because the same pass may close the finding again.
        for id in &meta.reopened {
            self.reopen(id);
        }
        for id in &meta.fixed {
            self.set_state(id, State::Fixed);
        }
        // Another entry now stands for each of these, so it is as if it had not been made.
        for id in &meta.raised {
            self.set_state(id, State::Withdrawn);
        }
        for id in &meta.answered {
            self.set_state(id, State::Answered);
        }
        for (id, login) in &meta.settled {
            self.set_state(id, State::settled(login, meta.dismissed.contains(id)));
        }
        for (id, path) in &meta.moved {
            if let Some(entry) = self.entry_mut(id) {
                entry.path.clone_from(path);
                entry.moved = true;
            }
        }
        for id in &meta.touched {
            self.mark_touched(id);
        }
        self.add_acceptances(&meta.accepted);
        if let Some(reason) = &meta.reason {
            let short_id = |id| self.entry(id).map_or(id, |entry| &entry.short_id).clone();
            let ids = reason.ids.iter().map(short_id).collect();
            self.reasons.push(StatedReason {
                ids,
                ..reason.clone()
            });
        }
    }

    /// Those that people have given in commands about a finding or a matter, newest first.
    pub fn reasons_for(&self, short_id: &FindingId) -> impl Iterator<Item = &StatedReason> {
        let newest_first = self.reasons.iter().rev();
        newest_first.filter(move |reason| reason.ids.contains(short_id))
    }

    pub fn reserve(&mut self, ids: impl IntoIterator<Item = FindingId>) {
        self.reserved.extend(ids);
    }

    pub fn is_taken(&self, id: &FindingId) -> bool {
        self.index_by_id.contains_key(id) || self.reserved.contains(id)
    }

    /// Each counts as closing a critical finding.
    pub fn add_acceptances(&mut self, acceptances: &[AcceptedFiles]) {
        let counts =
            |acceptance: &&AcceptedFiles| self.limit.lets_close(Severity::Critical, &acceptance.by);
        self.acceptances
            .extend(acceptances.iter().filter(counts).cloned());
    }

    /// Does nothing if that would let the author close what they may not.
    pub fn set_state(&mut self, id: &FindingId, state: State) {
        let Some(&at) = self.index_by_id.get(id) else {
            return;
        };
        let entry = &mut self.entries[at];
        if self.limit.permits(entry.severity, &state) {
            entry.state = state;
            entry.reopened = false;
        }
    }

    /// Opens a finding again. If it was fixed, its file has changed, so the model may find it fixed
    /// once more.
    pub fn reopen(&mut self, id: &FindingId) {
        if let Some(entry) = self.entry_mut(id) {
            entry.touched |= entry.state == State::Fixed;
            entry.state = State::Open;
            entry.reopened = true;
        }
    }

    pub fn mark_touched(&mut self, id: &FindingId) {
        if let Some(entry) = self.entry_mut(id) {
            entry.touched = true;
        }
    }

    /// Stops counting a pass that lost some of its findings, so that its change is reviewed again.
    pub fn mark_incomplete(&mut self, id: PassId) {
        if let Some(at) = self.passes.iter().rposition(|pass| pass.id == id) {
            self.passes.remove(at);
        }
        self.incomplete = Some(id);
    }

    /// Every earlier finding, posted or kept quiet.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The findings that people can read.
    pub fn posted(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.quiet.is_none())
    }

    /// The findings on which the author is still asked to act.
    pub fn open_items(&self) -> impl Iterator<Item = &Entry> {
        self.posted().filter(|entry| entry.is_open_item())
    }

    /// The findings that were kept quiet and have had no exit yet.
    pub fn quiet_repeats(&self) -> impl Iterator<Item = &Entry> {
        let quiet = self.entries.iter().filter(|entry| entry.is_quiet_repeat());
        quiet.filter(|entry| entry.state == State::Open)
    }

    /// The finding that `entry` seems to repeat, if it was kept quiet and that one still exists.
    pub fn original_of(&self, entry: &Entry) -> Option<&Entry> {
        self.entry(&entry.original()?.id)
    }

    /// The findings that stand. A quiet repeat does once its original does not.
    pub fn standing(&self) -> impl Iterator<Item = &Entry> {
        let stands_alone = |repeat: &&Entry| {
            let original = self.original_of(repeat);
            original.is_none_or(|original| original.state != State::Open)
        };
        let open = self.open_items();
        open.chain(self.quiet_repeats().filter(stands_alone))
    }

    pub fn open_severities(&self) -> impl Iterator<Item = Severity> {
        self.standing().map(|entry| entry.severity)
    }

    /// The critical findings that are closed by nothing but the author's word.
    pub fn waived(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| self.is_waived(entry))
    }

    pub fn is_waived(&self, entry: &Entry) -> bool {
        self.limit.is_waiver(entry.severity, &entry.state)
    }

    /// Whether a pass may find it fixed. People often resolve a thread because they have fixed it,
    /// and a fix turns a waiver into an approval.
    pub fn awaits_a_fix(&self, entry: &Entry) -> bool {
        let is_unfixed = matches!(entry.state, State::Open | State::Settled(_));
        entry.is_item() && (is_unfixed || self.is_waived(entry))
    }

    pub fn acceptances(&self) -> &[AcceptedFiles] {
        &self.acceptances
    }

    pub fn limit(&self) -> &AuthorLimit {
        &self.limit
    }

    /// By either of its ids.
    pub fn entry(&self, id: &FindingId) -> Option<&Entry> {
        self.index_by_id.get(id).map(|&at| &self.entries[at])
    }

    /// The entries that `ids` name. One that is named twice, even by both its ids, comes once.
    pub fn entries_named(&self, ids: &[FindingId]) -> impl Iterator<Item = &Entry> {
        let named = ids.iter().filter_map(|id| self.entry(id));
        named.unique_by(|entry| &entry.id)
    }

    pub(super) fn entry_mut(&mut self, id: &FindingId) -> Option<&mut Entry> {
        self.index_by_id.get(id).map(|&at| &mut self.entries[at])
    }

    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    pub fn distrusted(&self) -> &[PassId] {
        &self.distrusted
    }

    pub fn has_incomplete_pass(&self) -> bool {
        self.incomplete.is_some()
    }

    /// Whether a serious finding may be lost, because a review was edited or stored in part and its
    /// change has not been reviewed again.
    pub fn may_have_lost_a_finding(&self) -> bool {
        let is_edited = self.last().is_none() && !self.distrusted.is_empty();
        is_edited || self.has_incomplete_pass()
    }

    /// Whether this reviewer stored the pass, believed or not.
    pub fn is_own(&self, id: &PassId) -> bool {
        self.passes.iter().any(|pass| pass.id == *id)
            || self.distrusted.contains(id)
            || self.incomplete.as_ref() == Some(id)
    }

    /// The pass that a new one builds on. There is none if a pass was edited since, because
    /// findings may have been lost with it.
    pub fn last(&self) -> Option<&Pass> {
        let last = self
            .passes
            .iter()
            .rfind(|pass| pass.meta.gives_coverage())?;
        let knew_of_every_edit = self
            .distrusted
            .iter()
            .all(|id| last.meta.distrusted.contains(id));
        knew_of_every_edit.then_some(last)
    }

    /// The newest that is stored.
    pub fn overview(&self) -> Option<&Overview> {
        let mut newest_first = self.passes.iter().rev();
        newest_first.find_map(|pass| pass.meta.overview.as_ref())
    }

    /// The newest pass that gave a verdict.
    pub fn last_verdict(&self) -> Option<&Pass> {
        self.passes.iter().rfind(|pass| !pass.meta.late)
    }

    /// The passes whose doubts no run has set out to clear: the last one, and those that ended
    /// late since.
    pub fn doubting_passes(&self) -> impl Iterator<Item = &Meta> {
        let mut passes = self.passes.iter();
        let last = passes.rposition(|pass| pass.meta.gives_coverage());
        self.passes[last.unwrap_or(0)..]
            .iter()
            .map(|pass| &pass.meta)
            .filter(|meta| meta.kind != Kind::Accept && !meta.doubts.is_empty())
    }

    /// Whether the pass that a new one would build on is of this head.
    pub fn is_current_for(&self, head: &CommitId) -> bool {
        self.covers(head, None)
    }

    /// The same, and from this merge base if one is given.
    pub fn covers(&self, head: &CommitId, base: Option<&CommitId>) -> bool {
        self.last().is_some_and(|last| last.meta.is_of(head, base))
    }

    /// The number of the pass that reviews `head`. Only distinct heads that the model has reviewed
    /// are counted.
    pub fn pass_number(&self, head: &CommitId) -> usize {
        // Old passes may have stored an abbreviated id.
        let other_heads: HashSet<_> = self
            .model_passes()
            .filter(|meta| !meta.is_for(head))
            .map(|meta| meta.head.short().to_ascii_lowercase())
            .collect();
        other_heads.len() + 1
    }

    pub fn has_reviewed(&self, head: &CommitId) -> bool {
        self.model_passes().any(|meta| meta.is_for(head))
    }

    /// The passes before the one that fixed the finding with this id, and then that one. If a reply
    /// closed it, nothing tells when, and the newest pass is taken for that one.
    pub fn around_fix(&self, id: &FindingId) -> Option<(&[Pass], &Meta)> {
        let mut passes = self.passes.iter();
        let fix = passes.rposition(|pass| pass.meta.fixed.contains(id));
        let (fixing, earlier) =
            self.passes[..fix.map_or(self.passes.len(), |at| at + 1)].split_last()?;
        Some((earlier, &fixing.meta))
    }

    fn model_passes(&self) -> impl Iterator<Item = &Meta> {
        let metas = self.passes.iter().map(|pass| &pass.meta);
        metas.filter(|meta| meta.kind == Kind::Pass)
    }

    /// Whether a pass has answered the event with this key.
    pub fn has_answered(&self, key: &EventKey) -> bool {
        !key.is_empty() && self.passes.iter().any(|pass| pass.meta.key == *key)
    }

    /// Whether a pass has said that the reviewer cannot resolve threads.
    pub fn cannot_resolve(&self) -> bool {
        self.passes.iter().any(|pass| pass.meta.cannot_resolve)
    }
}
