//! How a job posts. This is known better and better: first from the inputs, then from the API's
//! copy of `pavo.json`, and at last from the case. Whatever ends the job early uses what is known
//! by then.

use crate::{
    base::{error::Result, lang::Lang},
    domain::{
        case::Case,
        ids::PersonaId,
        settings::{AuthorMayAccept, Inputs, PersonaSpec, Settings},
    },
    review::check::Check,
};

#[derive(Default)]
pub struct Options {
    pub dry_run: bool,
    pub check_run: bool,
    pub persona: PersonaId,
    pub lang: Lang,
    /// Absent while the settings are not known.
    pub author_may_accept: Option<AuthorMayAccept>,
}

/// Which share of a run one workflow step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    All,
    Prepare,
    Verify,
    Post,
}

impl Options {
    /// Takes what applies even to a skip. What was read before an error stays in force.
    pub fn read_inputs(&mut self, inputs: &Inputs) -> Result<Phase> {
        // Before the check, so that a mistyped `dry_run` cannot let one be posted.
        self.dry_run = inputs.is_on("dry_run")?;
        self.check_run = inputs.is_on("check_run")?;
        if let Some(spec) = PersonaSpec::from_inputs(inputs)? {
            self.persona = spec.id();
        }
        inputs.model_time_ms()?;
        Phase::of(inputs)
    }

    /// Takes what is posted from settings of which a shared file is missing.
    pub fn take_posting(&mut self, settings: &Settings) {
        self.dry_run = settings.dry_run;
        self.check_run = settings.check_run;
    }

    pub fn take_settings(&mut self, settings: &Settings) {
        self.take_posting(settings);
        self.author_may_accept = Some(settings.author_may_accept);
    }

    pub fn take_case(&mut self, case: &Case) {
        self.take_settings(&case.settings);
        self.persona = case.reviewer.id.clone();
        self.lang = case.lang;
    }

    /// The name under which the job's check is added, if it adds one.
    pub fn check_name(&self) -> Option<String> {
        if !self.check_run || self.dry_run {
            None
        } else if self.persona.is_empty() {
            Some(Check::NAME.to_owned())
        } else {
            Some(format!("{} ({})", Check::NAME, self.persona))
        }
    }
}

impl Phase {
    pub fn of(inputs: &Inputs) -> Result<Self> {
        let Some(value) = inputs.value("phase") else {
            return Ok(Self::All);
        };
        value.choice(&[
            ("all", Self::All),
            ("prepare", Self::Prepare),
            ("verify", Self::Verify),
            ("post", Self::Post),
        ])
    }
}
