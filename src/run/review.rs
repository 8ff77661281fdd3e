//! `pavo review`

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Local, Outcome, Place,
    consult::{consult, pair},
    gather,
    job::Job,
};
use crate::{
    answer::{self, Severity},
    case::Case,
    config::Inputs,
    error::{Code, Result},
    evidence::{Evidence, Run},
    github::{GitHub, Site},
    history::Pull,
    host::{Effect, Host, Level},
    order::distinct,
    prompt,
    publish::{Conclusion, decide, hold::Hold},
    report::{self, Format},
    screen::{Fate, suggestion},
    snapshot::{Request, Snapshot},
    text::{count, digest, secrets::REDACTED},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "ReviewCommand")]
pub struct Review {
    cwd: String,
    scratch: String,
    base: Option<String>,
    /// Its `repository` is empty unless one was named.
    site: Site,
    pr: Option<u32>,
    post: bool,
    inputs: Inputs,
    deep: bool,
    fix: bool,
    fail_on: Option<Severity>,
    format: Format,
    color: bool,
    print_prompt: bool,
    /// Files that hold answers, one for each part.
    answers: Vec<String>,
}

impl Review {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let place = Place::within(&self.scratch);
        let request = Request {
            deep: self.deep,
            advisory: self.pr.is_some(),
            key: digest(&[&self.scratch, &host.now().to_string()], 12),
            started_at: host.now(),
            ..Request::default()
        };
        let (snapshot, github, root) = self.take_snapshot(host, &place, request).await?;
        let case = Case::open(&snapshot)?;
        if case.diff.files.is_empty() && self.pr.is_none() {
            host.log(
                Level::Info,
                "There are no changes to review against the base. Name another with --base REF.",
            );
        }
        if self.print_prompt {
            return Ok(report::prompts(&prompt::prepare(&case, None)?, self.format).into());
        }

        let mut evidence = self.given_answers(host, &case).await?;
        let consulted = consult(host, &case, &place, &mut evidence).await;
        let (conclusion, error) = match (github.filter(|_| self.post), &snapshot.pull) {
            (Some(github), Some(_)) => {
                let mut job = Job::new(&github, "", true);
                job.adopt(&case);
                // Only an App can add a check.
                job.check_run = false;
                let published = job
                    .publish(&case, evidence.clone(), consulted, &place)
                    .await;
                let Some(conclusion) = job.conclusion else {
                    return published.map(|()| Outcome::default());
                };
                (conclusion, published.err())
            }
            _ => (consulted.and_then(|()| decide(&case, &evidence))?, None),
        };
        if self.fix {
            fix(host, &root, &conclusion, &evidence).await?;
        }
        // A hook must not pass what was not reviewed.
        let is_incomplete = conclusion.holds.iter().any(|hold| {
            matches!(
                hold,
                Hold::Unseen { .. } | Hold::Unjudged | Hold::Malformed { .. }
            )
        });
        let reaches = |least| {
            conclusion
                .findings
                .iter()
                .any(|f| f.counts() && f.claim.severity >= least)
        };
        let rejected = self
            .fail_on
            .is_some_and(|least| is_incomplete || reaches(least));
        let text = report::review(&case, &evidence, &conclusion, self.format, self.color);
        Ok(Outcome {
            text,
            rejected,
            error,
            ..Outcome::default()
        })
    }

    /// The snapshot, with GitHub if it is of a pull request, or else with the repository's root.
    async fn take_snapshot(
        &self,
        host: &Host,
        place: &Place,
        request: Request,
    ) -> Result<(Snapshot, Option<GitHub>, String)> {
        let Some(number) = self.pr else {
            let local = Local::open(host, place, &self.cwd).await?;
            let mut change = local.locate(self.base.clone(), "HEAD").await?;
            change.head = local.worktree().await?;
            let trusted = change.head.clone();
            return Ok((
                local
                    .snapshot(change, &trusted, self.inputs.clone(), request)
                    .await?,
                None,
                local.root,
            ));
        };
        let mut site = self.site.clone();
        if site.repository.is_empty() {
            let slug = Local::open(
                host,
                &Place::within(&format!("{}/local", self.scratch)),
                &self.cwd,
            )
            .await?
            .slug;
            site.repository = slug.ok_or_else(|| {
                Code::Usage.error(
                    "This repository has no remote on GitHub. Name one with --repo OWNER/NAME.",
                )
            })?;
        }
        let github = GitHub::new(host, site)?;
        let mut context = github.read(number).await?;
        if !self.post {
            // Nothing is posted, so nothing that was posted makes a finding a repeat.
            context.pull = Pull {
                reviewer: Default::default(),
                ..context.pull
            };
        }
        let snapshot = gather::snapshot(
            &github,
            &place.checkout,
            context,
            &self.inputs,
            request,
            None,
        )
        .await?;
        Ok((snapshot, Some(github), String::new()))
    }

    async fn given_answers(&self, host: &Host, case: &Case<'_>) -> Result<Evidence> {
        if self.answers.is_empty() || !case.scope.needs_model {
            return Ok(Evidence::default());
        }
        let preparation = prompt::prepare(case, None)?;
        if preparation.prompts.len() != self.answers.len() {
            let (parts, given) = (count(preparation.prompts.len(), "part"), self.answers.len());
            return Err(Code::Usage.error(format!(
                "The change has {parts}, but --answer names {given}. Give one for each, in order."
            )));
        }
        let mut runs = Vec::new();
        for file in &self.answers {
            let answer = answer::from_text(&host.read(file).await?)
                .map_err(|error| error.code.error(format!("{file}: {error}")))?;
            runs.push(Run::of(Ok(answer)));
        }
        Ok(Evidence {
            runs: pair(case, preparation, runs),
            ..Evidence::default()
        })
    }
}

/// Applies the checked suggestions to files that are still as they were reviewed.
async fn fix(host: &Host, root: &str, conclusion: &Conclusion, evidence: &Evidence) -> Result<()> {
    let mut fixes = Vec::new();
    let shown = |fate| {
        matches!(
            fate,
            Fate::Inline | Fate::Folded(crate::screen::Reason::OverLimit)
        )
    };
    for finding in conclusion
        .findings
        .iter()
        .filter(|finding| shown(finding.fate))
    {
        if let Some((anchor, text)) = finding.anchor.zip(finding.claim.suggestion.as_ref()) {
            fixes.push((&finding.claim.path, (anchor, text.raw())));
        }
    }
    for path in distinct(fixes.iter().map(|(path, _)| *path)) {
        let suggestions: Vec<_> = fixes
            .iter()
            .filter(|fix| fix.0 == path)
            .map(|fix| fix.1)
            .collect();
        let file = format!("{root}/{path}");
        let is_intact = |text: &String| {
            let same = evidence
                .sources
                .get(path)
                .is_some_and(|source| source.lines().eq(text.lines()));
            same && !text.contains('\u{fffd}') && !text.contains(REDACTED)
        };
        match host.text(Effect::Read { path: file.clone() }).await?.filter(is_intact) {
            Some(text) => {
                let (fixed, applied) = suggestion::rewrite(&text, &suggestions);
                host.write(&file, fixed).await?;
                host.log(
                    Level::Info,
                    &format!("Applied {applied} of {} to {path}.", count(suggestions.len(), "suggestion")),
                );
            }
            None => host.log(
                Level::Warning,
                &format!(
                    "{path} is left alone: it has changed since the review, or is not plain UTF-8 text."
                ),
            ),
        }
    }
    Ok(())
}
