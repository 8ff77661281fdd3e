//! How a job posts, as far as that is known.
//!
//! A job can end at any point, and has then to post by what it has read so far. So there are three
//! ways to its options, each better informed than the one before:
//!
//! 1. [`Options::of_inputs`], before any request.
//! 2. [`Options::with_settings_from_api`], once the pull request has been read.
//! 3. [`Options::of_case`], once git has fetched the change and its guidance.

use crate::{
    adapters::github::{GitHub, PullReading},
    base::lang::Lang,
    domain::{
        case::Case,
        ids::PersonaId,
        settings::{AuthorMayAccept, Inputs, PersonaSpec, Resolved, Settings, SettingsFile},
    },
    review::check::Check,
};

#[derive(Clone)]
pub struct Options {
    /// The step's own or, in a later phase, those of the first.
    pub inputs: Inputs,
    pub dry_run: bool,
    pub check_run: bool,
    pub persona: PersonaId,
    pub lang: Lang,
    /// Absent until every file of settings has been read.
    pub settings: Option<Settings>,
}

impl Options {
    /// The kill switch must work despite a wrong input, so that is reported elsewhere. Here it is
    /// taken in the way that posts the least.
    pub fn of_inputs(inputs: &Inputs) -> Self {
        let persona = PersonaSpec::from_inputs(inputs).ok().flatten();
        Self {
            inputs: inputs.clone(),
            dry_run: inputs.is_on("dry_run").unwrap_or(true),
            check_run: inputs.is_on("check_run").unwrap_or(false),
            persona: persona.map(|spec| spec.id()).unwrap_or_default(),
            lang: Lang::default(),
            settings: None,
        }
    }

    /// The API's copy of `pavo.json` is wrong if that file is a link. So this never fails: git's
    /// copy decides later, and says what is wrong if anything is.
    pub async fn with_settings_from_api(&self, github: &GitHub, reading: &PullReading) -> Self {
        let own_file = reading.settings.as_deref();
        let resolved = github.settings(&self.inputs, own_file.map(SettingsFile::own));
        if let Ok((Resolved { settings, .. }, _shared)) = resolved.await {
            if settings.check_run && !self.check_run {
                github.host.warn(
                    "Set `check_run` as an input too, or `PAVO_DISABLED` will not pass the check.",
                );
            }
            let posting = self.posting_by(&settings, reading);
            return Self {
                settings: Some(settings),
                ..posting
            };
        }
        match Settings::without_shared(&self.inputs, own_file) {
            Ok(incomplete) => self.posting_by(&incomplete, reading),
            Err(_) => Self {
                lang: reading.change.lang("auto"),
                ..self.clone()
            },
        }
    }

    fn posting_by(&self, settings: &Settings, reading: &PullReading) -> Self {
        Self {
            dry_run: settings.dry_run,
            check_run: settings.check_run,
            lang: reading.change.lang(&settings.language),
            ..self.clone()
        }
    }

    pub fn of_case(case: &Case) -> Self {
        Self {
            inputs: case.snapshot.inputs.clone(),
            dry_run: case.settings.dry_run,
            check_run: case.settings.check_run,
            persona: case.reviewer.id.clone(),
            lang: case.lang,
            settings: Some(case.settings.clone()),
        }
    }

    pub fn author_may_accept(&self) -> Option<AuthorMayAccept> {
        self.settings.as_ref().map(|it| it.author_may_accept)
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
