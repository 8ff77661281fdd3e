//! The ledger: the passes so far, and every earlier finding with its state.
//!
//! It owns its data and does not know where that was kept. For a pull request,
//! [`history`](super::history) fills it from markers and threads.

mod entry;
mod meta;
mod path_set;

use std::collections::{HashMap, HashSet};

pub use self::{
    entry::{Entry, EntryThread, State},
    meta::{Doubts, Folded, Kind, Meta, Standing},
    path_set::PathSet,
};
use super::ids::{CommitId, EventKey, FindingId, PassId};

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// The passes that are believed, oldest first.
    passes: Vec<Pass>,
    /// Passes that someone else edited. Nothing that they say is believed.
    distrusted: Vec<PassId>,
    /// A pass that was stored without all of its serious findings.
    incomplete: Option<PassId>,
    entries: Vec<Entry>,
    index_by_id: HashMap<FindingId, usize>,
}

/// Something that Pavo concluded and stored: a review by the model, a restated verdict or an
/// acceptance.
#[derive(Clone, Debug)]
pub struct Pass {
    pub id: PassId,
    /// Where people can read it.
    pub url: String,
    pub meta: Meta,
}

impl Ledger {
    /// `threaded` are the findings that are stored by themselves. The passes list the rest, and
    /// say what became of each.
    pub fn new(threaded: Vec<Entry>, passes: Vec<Pass>, distrusted: Vec<PassId>) -> Self {
        let mut ledger = Self {
            distrusted,
            ..Self::default()
        };
        for entry in threaded {
            ledger.add(entry);
        }
        for pass in &passes {
            for folded in &pass.meta.folded {
                ledger.add(Entry::from_folded(folded, &pass.url));
            }
        }
        for pass in &passes {
            ledger.apply(&pass.meta);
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

    /// Records what one pass says about earlier findings.
    pub fn apply(&mut self, meta: &Meta) {
        // Reopening comes first, because the same pass may close the finding again.
        for id in &meta.reopened {
            self.set_state(id, State::Open);
        }
        for id in &meta.fixed {
            self.set_state(id, State::Fixed);
        }
        for id in &meta.answered {
            self.set_state(id, State::Answered);
        }
        for (id, login) in &meta.settled {
            self.set_state(id, State::Settled(login.clone()));
        }
        for (id, path) in &meta.moved {
            if let Some(entry) = self.entry_mut(id) {
                entry.path.clone_from(path);
            }
        }
        for id in &meta.touched {
            self.mark_touched(id);
        }
    }

    pub fn set_state(&mut self, id: &FindingId, state: State) {
        if let Some(entry) = self.entry_mut(id) {
            entry.state = state;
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

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The findings on which the author is still asked to act.
    pub fn open_items(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_open_item())
    }

    pub fn entry(&self, id: &FindingId) -> Option<&Entry> {
        self.index_by_id.get(id).map(|&at| &self.entries[at])
    }

    fn entry_mut(&mut self, id: &FindingId) -> Option<&mut Entry> {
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

    /// Whether the pass that a new one would build on is of this head.
    pub fn is_current_for(&self, head: &CommitId) -> bool {
        self.last().is_some_and(|last| last.meta.is_for(head))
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
