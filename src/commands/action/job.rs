//! A workflow step at work. It ties together how the step posts ([`Options`]), what it tells the
//! workflow ([`Report`]), and where it would report a failure ([`Admission`]).

use std::cell::RefCell;

use super::{
    Action,
    options::Options,
    report::{Mode, Report},
};
use crate::{
    adapters::github::{GitHub, OpenCheck, Reading},
    domain::{
        case::Case,
        history,
        ids::{CommitId, EventKey},
        ledger::Ledger,
        pull::Pull,
        request::{Request, Run},
        settings::{Inputs, Resolved, Settings, SettingsFile},
    },
    host::Host,
    review::gate::Skip,
};

pub struct Job<'a> {
    pub action: &'a Action,
    pub github: &'a GitHub,
    /// The step's own or, in a later phase, those of the first.
    pub inputs: Inputs,
    pub options: Options,
    pub report: Report,
    /// Set once the gate is passed.
    pub admission: Option<Admission>,
    /// It is opened beside other work, which borrows the job too.
    pub open_check: RefCell<Option<OpenCheck>>,
}

/// The pull request and the event on which a failure would be reported.
pub struct Admission {
    pub pull: Pull,
    pub key: EventKey,
    /// An earlier pass has reviewed this very change.
    pub is_reviewed: bool,
    pub owes: Owes,
}

/// What a failure has to report beside its notice.
#[derive(Clone, Copy)]
pub enum Owes {
    /// The head has its check, or this job is not the one to give it.
    Nothing,
    /// Where the head stands, or a required check would wait for ever.
    Standing,
    /// The job has found something serious that has not reached the pull request, whose head must
    /// not be left looking sound.
    Objection,
}

impl<'a> Job<'a> {
    pub fn new(action: &'a Action, github: &'a GitHub) -> Self {
        Self {
            action,
            github,
            inputs: action.inputs.clone(),
            options: Options::default(),
            report: Report::new(),
            admission: None,
            open_check: RefCell::default(),
        }
    }

    pub fn host(&self) -> &'a Host {
        &self.github.host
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
        history::read_ledger(pull, &options.persona, options.author_may_accept)
    }

    /// Takes what the API's copy of `pavo.json` says, for what is decided before the fetch.
    /// Returns the settings, if that copy is enough to know them.
    pub async fn take_early_settings(&mut self, reading: &Reading) -> Option<Settings> {
        let inputs = &self.action.inputs;
        let own = reading.settings.as_deref();
        let resolved = self
            .github
            .settings(inputs, own.map(SettingsFile::own))
            .await;
        // The file may be a link. git's copy decides, and says what is wrong if anything is.
        let Ok((Resolved { settings, .. }, _shared)) = resolved else {
            let unshared = Settings::without_shared(inputs, own);
            if let Ok(settings) = &unshared {
                self.options.take_posting(settings);
            }
            let language = unshared.as_ref().map_or("auto", |it| &it.language);
            self.options.lang = reading.change.lang(language);
            return None;
        };
        if settings.check_run && !self.options.check_run {
            self.host().warn(
                "Set `check_run` as an input too, or `PAVO_DISABLED` will not pass the check.",
            );
        }
        self.options.take_settings(&settings);
        self.options.lang = reading.change.lang(&settings.language);
        Some(settings)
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
        self.admission = Some(Admission {
            pull: pull.clone(),
            key: run.key.clone(),
            is_reviewed: ledger.covers(&pull.head, base),
            owes: match run.request.question() {
                Some(_) => Owes::Nothing,
                None => Owes::Standing,
            },
        });
    }

    /// From here on, the job is about this case.
    pub fn adopt(&mut self, case: &Case) {
        self.inputs.clone_from(&case.snapshot.inputs);
        self.options.take_case(case);
        self.report.mode(match case.request() {
            Request::Reply(_) => Mode::Reply,
            Request::Review { .. } | Request::Accept(_) | Request::Status { .. } => Mode::Review,
        });
    }

    /// Reports a skip that has already been logged.
    pub fn note_skip(&mut self, skip: Skip) {
        self.report.skip(skip);
        self.owe_nothing();
    }

    pub fn owe_nothing(&mut self) {
        if let Some(admission) = &mut self.admission {
            admission.owes = Owes::Nothing;
        }
    }

    pub fn owe_objection_on(&mut self, pull: &Pull) {
        if let Some(admission) = &mut self.admission {
            admission.pull = pull.clone();
            admission.owes = Owes::Objection;
        }
    }
}
