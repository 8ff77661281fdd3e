//! A workflow step at work.
//!
//! Any step can fail, and what the job must then do depends on how far it had come. That is all of
//! its state: what it knows of how to post ([`Options`]), what it owes the pull request ([`Debt`]),
//! its check in progress, and what it will tell the workflow ([`StepReport`]).

use std::cell::RefCell;

use super::{
    Action,
    options::Options,
    report::{Mode, StepReport},
};
use crate::{
    adapters::github::{GitHub, OpenCheck},
    domain::{
        case::Case,
        history,
        ids::{CommitId, EventKey},
        ledger::Ledger,
        pull::Pull,
        request::Run,
    },
    host::Host,
    review::gate::Gate,
};

pub struct Job<'a> {
    pub action: &'a Action,
    pub github: &'a GitHub,
    pub options: Options,
    pub report: StepReport,
    /// Absent until the gate is passed. Otherwise anyone could make Pavo comment.
    pub debt: Option<Debt>,
    /// It is opened beside other work, which borrows the job too.
    pub open_check: RefCell<Option<OpenCheck>>,
}

/// What the job has to post if it fails now: a notice on this pull request, and maybe a check.
pub struct Debt {
    pub pull: Pull,
    pub key: EventKey,
    /// An earlier pass has reviewed this very change.
    pub is_reviewed: bool,
    pub check: OwedCheck,
}

/// A review starts at `Standing`, and ends at `None` once its check is due. A reply owes none.
#[derive(Clone, Copy)]
pub enum OwedCheck {
    /// The head has its check, or this job is not the one to give it.
    None,
    /// One that says where the head stands, or a required check would wait for ever.
    Standing,
    /// The job has found something serious that has not reached the pull request, whose head must
    /// not be left looking sound.
    Failure,
}

impl<'a> Job<'a> {
    pub fn new(action: &'a Action, github: &'a GitHub) -> Self {
        Self {
            action,
            github,
            options: Options::of_inputs(&action.inputs),
            report: StepReport::new(),
            debt: None,
            open_check: RefCell::default(),
        }
    }

    pub fn host(&self) -> &'a Host {
        &self.github.host
    }

    pub fn gate(&self) -> Gate<'_> {
        Gate::new(&self.options.inputs)
    }

    pub fn is_stand_in(&self) -> bool {
        !self.options.persona.is_empty()
    }

    /// The name of the job's check, if that is the one on which a merge waits. A stand-in's is not.
    pub fn gating_check(&self) -> Option<String> {
        self.options.check_name().filter(|_| !self.is_stand_in())
    }

    pub fn has_open_check_on(&self, head: &CommitId) -> bool {
        let open = self.open_check.borrow();
        open.as_ref().is_some_and(|open| open.head == *head)
    }

    /// Under as much as is known of the settings.
    pub fn ledger_of(&self, pull: &Pull) -> Ledger {
        let options = &self.options;
        history::read_ledger(pull, &options.persona, options.author_may_accept())
    }

    /// Whether an approval of this reviewer's counts on `pull`.
    pub fn has_approved(&self, pull: &Pull) -> bool {
        history::is_approved(pull, &self.ledger_of(pull))
    }

    /// A run that starts now.
    pub fn start(&self, run: Run) -> Run {
        Run {
            started_at: self.host().now(),
            url: self.action.run_url.clone(),
            revision: self.action.revision.clone(),
            ..run
        }
    }

    /// The event has passed the gate. `ledger` is that of `pull`, and `base` its merge base if that
    /// is known.
    pub fn admit(&mut self, pull: &Pull, ledger: &Ledger, base: Option<&CommitId>, run: &Run) {
        self.debt = Some(Debt {
            pull: pull.clone(),
            key: run.key.clone(),
            is_reviewed: ledger.covers(&pull.head, base),
            check: if run.request.gives_a_verdict() {
                OwedCheck::Standing
            } else {
                OwedCheck::None
            },
        });
    }

    /// From here on, the job is about this case.
    pub fn adopt(&mut self, case: &Case) {
        self.options = Options::of_case(case);
        self.report.mode(if case.request().gives_a_verdict() {
            Mode::Review
        } else {
            Mode::Reply
        });
    }

    /// Both of those, for a case that has come from an earlier step or from a commit of Pavo's own.
    pub fn take_up(&mut self, case: &Case) {
        self.adopt(case);
        let snapshot = case.snapshot;
        if let Some(pull) = &snapshot.pull {
            let base = Some(&snapshot.change.base);
            self.admit(pull, &case.ledger, base, &snapshot.run);
        }
    }

    pub fn owe_no_check(&mut self) {
        if let Some(debt) = &mut self.debt {
            debt.check = OwedCheck::None;
        }
    }

    pub fn owe_failed_check_on(&mut self, pull: &Pull) {
        if let Some(debt) = &mut self.debt {
            debt.pull = pull.clone();
            debt.check = OwedCheck::Failure;
        }
    }
}
