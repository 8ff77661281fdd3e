//! A pull request over time, in its author's verbs: open, push, reply, and have it reviewed.

use super::{
    answer::Answer,
    api,
    conclusion::Conclusion,
    github::Pull,
    patch::head_of,
    snapshot::{Inputs, Snapshot},
};

pub struct PullRequest {
    pub github: Pull,
    inputs: Inputs,
    patch: String,
    last_reviewed_patch: Option<String>,
}

impl PullRequest {
    pub fn open(patch: &str) -> Self {
        Self {
            github: Pull::new(head_of(patch)),
            inputs: Inputs::new(),
            patch: patch.to_owned(),
            last_reviewed_patch: None,
        }
    }

    /// Sets an input of the action for every run.
    pub fn with_input(mut self, name: &'static str, value: &str) -> Self {
        self.inputs.insert(name, value.to_owned());
        self
    }

    /// Has a stand-in review it in place of Pavo.
    pub fn with_stand_in(self, persona: &str) -> Self {
        self.with_input("persona", persona)
            .with_input("stand_in_for", "maintainer")
    }

    /// `patch` is the whole change after the push, and not only what the push adds.
    pub fn push(&mut self, patch: &str) {
        self.patch = patch.to_owned();
        self.github.head = head_of(patch);
    }

    /// The author replies in every thread.
    pub fn reply(&mut self, body: &str) {
        self.github.add_authors_reply_to_every_thread(body);
    }

    /// Pavo reviews the head, the model gives `answer`, and the result is posted.
    pub fn review(&mut self, answer: &Answer) -> Conclusion {
        let conclusion = api::review(&self.snapshot(), answer);
        self.github.carry_out(&conclusion.plan, &self.patch);
        self.last_reviewed_patch = Some(self.patch.clone());
        conclusion
    }

    /// What a run that started now would be decided from.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::of_patch(&self.patch);
        snapshot.inputs = self.inputs.clone();
        snapshot.pull = Some(self.github.clone());
        // The action fetches the earlier patch only if the head has moved.
        snapshot.change.earlier_patch = self
            .last_reviewed_patch
            .clone()
            .filter(|earlier| *earlier != self.patch);
        // Every review posts something, so no two runs get the same key.
        snapshot.request.key = self.github.last_id.to_string();
        snapshot
    }
}
