//! A workflow step at work. It ties together how the step posts ([`Options`]), what it tells the
//! workflow ([`Report`]), and where it would report a failure ([`Admission`]).

use super::{
    Action,
    options::Options,
    report::{Mode, Report},
};
use crate::{
    adapters::github::{CheckRun, GitHub, MayExist, Reading},
    base::error::Result,
    domain::{
        case::Case,
        history,
        ids::{CommitId, EventKey},
        ledger::Ledger,
        pull::Pull,
        request::{Request, Run},
        settings::{Resolved, Settings, SettingsFile},
    },
    host::Host,
    review::{
        gate::Skip,
        standing::{Check, CheckConclusion},
    },
};

pub struct Job<'a> {
    pub action: &'a Action,
    pub github: &'a GitHub,
    pub options: Options,
    pub report: Report,
    /// Set once the gate is passed.
    pub admission: Option<Admission>,
}

/// The pull request and the event on which a failure would be reported.
pub struct Admission {
    pub pull: Pull,
    pub key: EventKey,
    /// A failure has to leave a failed check, or a required one would wait for ever. It then takes
    /// back an earlier approval too.
    pub owes_check: bool,
}

impl<'a> Job<'a> {
    pub fn new(action: &'a Action, github: &'a GitHub) -> Self {
        Self {
            action,
            github,
            options: Options::default(),
            report: Report::new(),
            admission: None,
        }
    }

    pub fn host(&self) -> &'a Host {
        &self.github.host
    }

    /// Under as much as is known of the settings.
    pub fn ledger_of(&self, pull: &Pull) -> Ledger {
        let options = &self.options;
        history::read_ledger(pull, &options.persona, options.author_may_accept)
    }

    /// Takes what the API's copy of `pavo.json` says, so that an event that is skipped needs no
    /// fetch. Returns the settings, if that copy is enough to know them.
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
                "Set `check_run` as an input too, or an event that is skipped gets no check.",
            );
        }
        self.options.take_settings(&settings);
        self.options.lang = reading.change.lang(&settings.language);
        Some(settings)
    }

    /// Whether Pavo's newest check on `commit` has this conclusion and, if one is given, answers the
    /// event with this key. Never, if the repository does not use the check.
    pub async fn last_check_is(
        &self,
        commit: &CommitId,
        conclusion: CheckConclusion,
        key: Option<&EventKey>,
    ) -> Result<bool> {
        let Some(name) = self.options.check_name() else {
            return Ok(false);
        };
        self.github
            .last_check_is(&name, commit, conclusion, key)
            .await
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
        // A failure must not replace the check that an earlier review of this change gave.
        let is_reviewed = ledger.covers(&pull.head, base);
        self.admission = Some(Admission {
            pull: pull.clone(),
            key: run.key.clone(),
            owes_check: !is_reviewed && run.request.question().is_none(),
        });
    }

    /// From here on, the job is about this case.
    pub fn adopt(&mut self, case: &Case) {
        self.options.take_case(case);
        self.report.mode(match case.request() {
            Request::Reply(_) => Mode::Reply,
            Request::Review { .. } | Request::Accept(_) | Request::Status { .. } => Mode::Review,
        });
    }

    /// Reports a skip that has already been logged.
    pub fn note_skip(&mut self, skip: Skip) {
        self.report.skip(skip);
        self.owe_no_check();
    }

    /// A failure from here on must not add a failed check: the head has its check, or this job is
    /// not the one to give it.
    pub fn owe_no_check(&mut self) {
        if let Some(admission) = &mut self.admission {
            admission.owes_check = false;
        }
    }

    /// The job has found something serious that may not have reached `pull`. If it fails, the head
    /// must not be left looking sound.
    pub fn owe_check_on(&mut self, pull: &Pull) {
        if let Some(admission) = &mut self.admission {
            admission.pull = pull.clone();
            admission.owes_check = true;
        }
    }

    /// Adds a check, if this job adds any. `url` is where to read more.
    pub async fn add_check(
        &self,
        check: &Check,
        key: &EventKey,
        url: &str,
        may_exist: MayExist,
    ) -> Result<()> {
        let Some(name) = &self.options.check_name() else {
            return Ok(());
        };
        self.github
            .add_check(
                CheckRun {
                    name,
                    check,
                    key,
                    url,
                },
                may_exist,
            )
            .await
    }
}
