//! What a run says: on the pull request, in its outputs and in its summary.

mod respond;

use super::Outcome;
use crate::{
    case::Case,
    config::Settings,
    error::{Error, Result},
    gate::Skip,
    github::GitHub,
    history::{Pull, ledger::Ledger},
    host::Level,
    json::{Loose, encode},
    publish::{
        Conclusion, notice,
        plan::Check,
        summary::Summary,
        words::{Lang, say},
    },
    snapshot::Request,
};

pub struct Job<'a> {
    pub github: &'a GitHub,
    pub lang: Lang,
    /// The stand-in's id, or empty.
    pub persona: String,
    pub dry_run: bool,
    pub check_run: bool,
    pub has_credential: bool,
    /// What was concluded, once there is a review.
    pub conclusion: Option<Conclusion>,
    run_url: &'a str,
    /// The pull request and the request, from when the gate is passed. Only then may a failure be posted.
    admitted: Option<(Pull, Request)>,
    /// This run's check is on the pull request, or is not this run's to give.
    checked: bool,
    outputs: Vec<(&'static str, String)>,
    summary: Summary,
}

impl<'a> Job<'a> {
    pub fn new(github: &'a GitHub, run_url: &'a str, has_credential: bool) -> Self {
        let (lang, persona, dry_run, check_run, checked, summary) = Default::default();
        let outputs = vec![("mode", "skip".to_owned())];
        Self {
            github,
            lang,
            persona,
            dry_run,
            check_run,
            has_credential,
            conclusion: None,
            run_url,
            admitted: None,
            checked,
            outputs,
            summary,
        }
    }

    pub fn output(&mut self, name: &'static str, value: impl Into<String>) {
        self.outputs.retain(|(other, _)| *other != name);
        self.outputs.push((name, value.into()));
    }

    pub fn apply(&mut self, settings: &Settings) {
        (self.dry_run, self.check_run) = (settings.dry_run, settings.check_run);
    }

    pub fn admit(&mut self, pull: Pull, request: &Request) {
        // A failure must not replace the check that an earlier review of this head gave.
        let is_reviewed = Ledger::rebuild(&pull, &self.persona)
            .last()
            .is_some_and(|last| last.meta.is_for(&pull.head));
        self.checked = request.reply.is_some() || is_reviewed;
        self.admitted = Some((pull, request.clone()));
    }

    pub fn adopt(&mut self, case: &Case) {
        self.apply(&case.settings);
        (self.lang, self.persona) = (case.lang, case.settings.persona().to_owned());
        self.output(
            "mode",
            if case.snapshot.request.reply.is_some() {
                "reply"
            } else {
                "review"
            },
        );
    }

    /// `head` is given if a required check would otherwise wait for it.
    pub async fn skip(&mut self, skip: Skip, head: Option<&str>) {
        let reason = skip.reason();
        self.github
            .host
            .log(Level::Notice, &format!("Pavo skipped this event: {reason}"));
        self.output("mode", "skip");
        self.output("skip_reason", encode(&skip).text());
        self.checked = true;
        if let Some(head) = head
            && let Err(error) = self
                .check(
                    &Check::skipped(head, self.lang),
                    "skip",
                    self.run_url,
                    false,
                )
                .await
        {
            // A fork's token can only read.
            self.github.host.log(Level::Warning, &error.message);
        }
    }

    async fn check(&self, check: &Check, key: &str, url: &str, look_first: bool) -> Result<()> {
        if !self.check_run || self.dry_run {
            return Ok(());
        }
        let name = if self.persona.is_empty() {
            "Pavo".to_owned()
        } else {
            format!("Pavo ({})", self.persona)
        };
        self.github.check(&name, check, key, url, look_first).await
    }

    pub async fn end(mut self, ended: Result<()>) -> Outcome {
        if let Err(error) = &ended {
            self.summary.failure(error, self.lang);
            if let Err(error) = self.report(error).await {
                self.github.host.log(
                    Level::Warning,
                    &format!("The failure could not be reported on the pull request. {error}"),
                );
            }
        }
        Outcome {
            text: self.summary.render(),
            outputs: self.outputs,
            rejected: false,
            error: ended.err(),
        }
    }

    async fn report(&self, error: &Error) -> Result<()> {
        let Some((pull, request)) = self.admitted.as_ref().filter(|_| !self.dry_run) else {
            return Ok(());
        };
        let notified = self
            .github
            .notify(
                pull,
                &self.persona,
                &notice::failure(error, self.run_url, &self.persona, self.lang),
            )
            .await;
        if !self.checked {
            self.check(
                &Check::failed(&pull.head, self.lang),
                &request.key,
                self.run_url,
                false,
            )
            .await?;
        }
        notified
    }

    fn note_dry_run(&mut self) {
        self.summary.add(say!(
            self.lang,
            "**Dry run: nothing was posted.**",
            "**ドライラン: 何も投稿していません。**"
        ));
    }
}
