//! What becomes of the job for an event: it ends at once, waits, fails, is cancelled or takes long.
//! Every write that it makes is held against the oracle.

use std::mem;

use super::Life;
use crate::{
    lives::{
        oracle::{check_commit, check_summary},
        reviewer::Sitting,
        words::{Way, Word},
    },
    shop::POST_REVIEW,
    world::{Change, Conclusion, Fault, Job, State, Write},
};

/// What an event asks of its job.
#[derive(Clone, Copy)]
pub enum Duty {
    /// To bring the check and the approval in line with all that has happened.
    Standing,
    /// To answer a reply, which would be this word if the model gave in.
    Reply(Word),
    Other,
}

/// A job that has been started.
pub struct Running {
    job: Job,
    duty: Duty,
    sitting: Sitting,
    /// The line of the story that started it.
    cause: usize,
    /// How many upsets there had been when it got a runner.
    upsets: Option<usize>,
}

impl Life {
    pub(super) fn run(&mut self, duty: Duty) {
        let luck = self.dice.below(100);
        let mut running = self.start(duty);
        if luck < 8 {
            self.story.push("  Its job waits for a runner".to_owned());
            self.running.push(running);
            return;
        }

        if luck < 13 {
            self.world.model.will_fail(401);
        }
        self.work_until(&mut running, Job::has_called_the_model);
        self.world.model.forget_script();
        match luck {
            13..18 => {
                let refusal = Fault::Refusal(403, "Resource not accessible by integration");
                self.world.fail(POST_REVIEW, refusal).until_healed();
                self.finish(running);
                self.world.heal();
            }
            18..22 if !running.job.has_ended() => {
                self.story.push("  Its job is cancelled".to_owned());
                self.world.cancel(running.job);
                self.world.take_writes();
            }
            22..42 if !running.job.has_ended() => {
                self.story.push("  Its job takes long".to_owned());
                self.running.push(running);
            }
            42..52 => {
                self.story
                    .push("  Its next call fails, if it makes one".to_owned());
                self.world.model.will_fail(400);
                self.finish(running);
                self.world.model.forget_script();
            }
            _ => self.finish(running),
        }
    }

    /// Nothing befalls this job.
    pub(super) fn run_at_once(&mut self, duty: Duty) {
        let running = self.start(duty);
        self.finish(running);
    }

    fn start(&mut self, duty: Duty) -> Running {
        Running {
            job: self.world.start(),
            duty,
            sitting: Sitting::default(),
            cause: self.story.len() - 1,
            upsets: None,
        }
    }

    pub(super) fn finish_a_running_job(&mut self) {
        if let Some(at) = self.dice.pick(0..self.running.len()) {
            let running = self.running.remove(at);
            self.finish(running);
        }
    }

    pub(super) fn finish_all_running_jobs(&mut self) {
        while !self.running.is_empty() {
            self.finish_a_running_job();
        }
    }

    fn finish(&mut self, mut running: Running) {
        self.work_until(&mut running, Job::has_called_the_model);
        self.work_until(&mut running, Job::has_ended);
        let run = self.world.step_to_the_end(running.job);
        let failure = run.outcome.error.map(|error| error.code);
        // What the review of fixes finds counts only if they are committed.
        if failure.is_none() && running.sitting.fixing.is_none() {
            self.note_sitting(running.sitting);
        }
        let cause = running.cause;
        self.story.push(format!(
            "  The job of line {cause} ends. Failure: {failure:?}"
        ));
        self.check();
        if self.running.is_empty() {
            self.note(check_summary(&self.world));
        }
    }

    fn work_until(&mut self, running: &mut Running, is_there: fn(&Job) -> bool) {
        running.upsets.get_or_insert(self.upsets);
        while !is_there(&running.job) && !running.job.has_ended() {
            mem::swap(&mut self.model.borrow_mut().sitting, &mut running.sitting);
            self.world.step(&mut running.job);
            mem::swap(&mut self.model.borrow_mut().sitting, &mut running.sitting);
            for write in self.world.take_writes() {
                self.watch(running, write);
            }
        }
        // Its first writes are those before it calls the model.
        if let (Duty::Standing, Some(upsets)) = (running.duty, running.upsets) {
            self.answered_upsets = self.answered_upsets.max(upsets);
        }
        self.check();
    }

    fn watch(&mut self, running: &mut Running, mut write: Write) {
        let cause = running.cause;
        self.story.push(format!("  Job {cause}: {write:?}"));
        if self.heads.last() != Some(&self.world.github.head().id) {
            self.note_fix(running);
        }
        let has = |is_it: fn(&Change) -> bool| write.changes.iter().any(is_it);

        if let Duty::Reply(word) = running.duty
            && running.sitting.has_withdrawn
            && has(|change| matches!(change, Change::Reply(_)))
        {
            let way = Way::Argument;
            self.oracle.words.add(Word { way, ..word });
        }
        let approves = has(|change| *change == Change::Review(State::Approved));
        let comments = has(|change| *change == Change::Review(State::Commented));
        if approves || comments {
            self.note_sitting(mem::take(&mut running.sitting));
            if running.upsets == Some(self.upsets) {
                self.oracle.note_answered_push();
                self.unanswered_reopenings.clear();
            }
        }

        // An approval that covers the head stays until the review that replaces it has landed.
        write.is_approved &= !comments;
        // Either lets the merge through. Which is the right one is asked when the job ends.
        if write.check == Some(Conclusion::Success) && !write.sets_the_check {
            write.check = Some(Conclusion::Neutral);
        }
        if self.awaits_first_writes() {
            // What is left from before is excused. What this write grants is not.
            write.is_approved &= approves;
            write.check = write.check.filter(|_| write.sets_the_check);
        }
        self.judge(write.check, write.is_approved);
    }

    /// From here on, the job is like that of a push.
    fn note_fix(&mut self, running: &mut Running) {
        let before = self.code_of(self.heads.last().expect("it was opened"));
        let files = &self.world.github.head().tree;
        let after = self.model.borrow().fixer.code_of(files, &before);
        self.note(check_commit(&before, &after, &running.sitting));
        running.sitting.fixing = None;

        let was_up_to_date = running.upsets == Some(self.upsets);
        self.note_head(after, "Pavo commits fixes".to_owned());
        if was_up_to_date {
            running.duty = Duty::Standing;
            running.upsets = Some(self.upsets);
        }
        if self.dice.percent(50) {
            self.story.push("Its push starts a job".to_owned());
            self.world.announce_own_push();
            let of_the_push = self.start(Duty::Other);
            self.running.push(of_the_push);
        }
    }

    fn note_sitting(&mut self, sitting: Sitting) {
        let reported: Vec<_> = sitting.reports.iter().map(|it| it.defect).collect();
        let undecided = &sitting.undecided;
        let unjudged = sitting.unjudged.len();
        if !reported.is_empty() || unjudged > 0 {
            self.story.push(format!(
                "  Reported: {reported:?}, undecided: {undecided:?}, unjudged lines: {unjudged}"
            ));
        }
        self.oracle.note_job(sitting, &self.reviewable(self.head()));
    }
}
