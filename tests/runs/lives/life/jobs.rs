//! What becomes of the job for an event: it ends at once, fails, is cancelled or takes long.

use std::mem;

use super::Life;
use crate::{
    lives::reviewer::{Sitting, defect_in},
    shop::POST_REVIEW,
    world::{Fault, Job},
};

/// A job that has started.
pub struct Running {
    job: Job,
    sitting: Sitting,
    /// The line of the story that started it.
    cause: usize,
    /// The push or the retargeting that started it, or 0.
    change: usize,
}

impl Life {
    /// `change` is as in [`Running`].
    pub(super) fn run(&mut self, change: usize) {
        let luck = self.dice.below(100);
        if luck < 5 {
            self.world.model.will_fail(401);
        }
        let job = self.start(change);
        self.world.model.forget_script();

        match luck {
            5..10 => {
                let refusal = Fault::Refusal(403, "Resource not accessible by integration");
                self.world.fail(POST_REVIEW, refusal).until_healed();
                self.finish(job);
                self.world.heal();
            }
            10..13 if !job.job.has_ended() => self.story.push("  Its job is cancelled".to_owned()),
            13..35 if !job.job.has_ended() => {
                self.story.push("  Its job takes long".to_owned());
                self.running.push(job);
            }
            _ => self.finish(job),
        }
    }

    pub(super) fn start(&mut self, change: usize) -> Running {
        let job = self.world.run_until(|trace| trace.model_calls > 0);
        Running {
            job,
            sitting: mem::take(&mut self.model.borrow_mut().sitting),
            cause: self.story.len() - 1,
            change,
        }
    }

    pub(super) fn finish_a_running_job(&mut self) {
        if let Some(at) = self.dice.pick(0..self.running.len()) {
            let job = self.running.remove(at);
            self.finish(job);
        }
    }

    pub(super) fn finish(&mut self, running: Running) {
        self.model.borrow_mut().sitting = running.sitting;
        let threads_before = self.world.github.threads.len();
        let run = self.world.step_to_the_end(running.job);
        let sitting = mem::take(&mut self.model.borrow_mut().sitting);

        let reported: Vec<_> = sitting.reports.iter().map(|it| it.defect).collect();
        let threads = &self.world.github.threads[threads_before..];
        let threads: Vec<_> = threads
            .iter()
            .map(|it| (it.id(), defect_in(&it.posts[0].body)))
            .collect();
        let failure = run.outcome.error.as_ref().map(|error| error.code);
        let cause = running.cause;
        let undecided = &sitting.undecided;
        self.story.push(format!(
            "  The job of line {cause} ends. Failure: {failure:?}, reported: {reported:?}, \
             undecided: {undecided:?}, threads: {threads:?}, {:?}",
            self.world.take_changes(),
        ));
        self.answered_change = self.answered_change.max(running.change);
        if failure.is_none() {
            self.oracle.note_job(sitting, &self.head());
            if running.change == self.changes {
                self.oracle.note_answered_push();
            }
        }
    }
}
