//! `pavo eval`: reviews changes whose defects are known, and scores the findings.

mod score;
mod spec;

use schemars::JsonSchema;
use serde::Deserialize;

use self::{
    score::{Score, Scores},
    spec::Spec,
};
use super::{
    consult::{consult, pipeline_for},
    gather::{self, Gathered},
    output::{Format, pretty},
};
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, Repo, guidance::Sources},
        github::{GitHub, Site},
    },
    base::{
        error::{Code, Error, Result},
        json, paths,
    },
    contract::StoredEvidence,
    domain::{
        answer,
        case::Case,
        evidence::{Evidence, ModelRun},
        request::Run,
        settings::Inputs,
        snapshot::Change,
    },
    host::{Host, Outcome, effect::Against},
    review::{conclusion::decide, pipeline::Pipeline},
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "EvalCommand")]
pub struct Eval {
    /// Folders that each hold a `case.json`: absolute, with `/` between names.
    cases: Vec<String>,
    scratch: String,
    /// Where shared files are read. It names no repository.
    site: Site,
    #[serde(deserialize_with = "Inputs::read_flags")]
    inputs: Inputs,
    deep: bool,
    /// A folder of saved answers, to use in place of the model.
    answers: Option<String>,
    /// A folder in which to save the answers.
    save: Option<String>,
    format: Format,
}

/// One of the changes to review.
struct Trial<'a> {
    folder: &'a str,
    spec: Spec,
}

impl Eval {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        // All are read first: a mistake in the last should not show only after the others were paid
        // for.
        let mut trials = Vec::new();
        for folder in &self.cases {
            let file = format!("{folder}/case.json");
            trials.push(Trial {
                folder,
                spec: Spec::read(&file, &host.read(&file).await?)?,
            });
        }

        let mut scores = Vec::new();
        for (at, trial) in trials.iter().enumerate() {
            host.info(&format!(
                "Case {} of {}: {}",
                at + 1,
                trials.len(),
                trial.name()
            ));
            let folders = Folders::within(&format!("{}/{at}", self.scratch));
            scores.push(match self.score(host, &folders, trial).await {
                Ok(score) => score,
                Err(error) if error.code.stops_every_call() => return Err(error),
                Err(error) => Score::failed(trial.name(), error),
            });
        }

        let error = first_failure(&scores);
        let scores = Scores::of(scores, self.answers.is_some());
        let text = if self.format == Format::Json {
            pretty(&scores)
        } else {
            scores.markdown()
        };
        Ok(Outcome {
            text,
            error,
            ..Outcome::default()
        })
    }

    async fn score(&self, host: &Host, folders: &Folders, trial: &Trial<'_>) -> Result<Score> {
        let name = trial.name();
        let change = trial.change(host, folders).await?;
        // As on a pull request, the change does not get to set its own rules.
        let trusted = change.base.clone();
        let run = Run {
            deep: self.deep,
            started_at: host.now(),
            ..Run::default()
        };
        let repo = Repo::in_checkout(host, folders);
        let github = GitHub::new(host, self.site.clone());
        let sources = Sources::only(&trusted, &github);
        let Gathered { snapshot, settings } =
            gather::local_change(repo, change, sources, &self.inputs, run).await?;
        let case = Case::with_settings(&snapshot, settings)?;

        let mut pipeline = match &self.answers {
            Some(saved) => {
                with_saved_answers(&case, &host.read(&format!("{saved}/{name}.json")).await?)?
            }
            None => pipeline_for(&case, Evidence::default(), folders)?,
        };
        consult(host, folders, &mut pipeline).await?;
        let evidence = pipeline.into_evidence();
        if let Some(save) = &self.save {
            let saved = StoredEvidence::from(&evidence).without_sources();
            host.write(&format!("{save}/{name}.json"), pretty(&saved))
                .await?;
        }

        let conclusion = decide(&case, &evidence)?;
        Ok(Score::of(
            name,
            &trial.spec.defects,
            &conclusion,
            evidence.usage().cost,
        ))
    }
}

impl Trial<'_> {
    fn name(&self) -> &str {
        paths::name(self.folder)
    }

    /// Makes the change readable in the checkout's repository.
    async fn change(&self, host: &Host, folders: &Folders) -> Result<Change> {
        let mut change = match &self.spec.repository {
            Some(repository) => self.in_repository(host, folders, repository).await?,
            None => self.in_folders(Repo::in_checkout(host, folders)).await?,
        };
        if let Some(title) = &self.spec.title {
            change.title = title.as_str().into();
        }
        change.description = self.spec.description.as_str().into();
        Ok(change)
    }

    async fn in_repository(
        &self,
        host: &Host,
        folders: &Folders,
        repository: &str,
    ) -> Result<Change> {
        let (Some(base), Some(head)) = (&self.spec.base, &self.spec.head) else {
            return Err(Code::Settings
                .error("With `repository`, a case needs the revisions `base` and `head`."));
        };
        let local = Local::open(host, folders, &self.resolve(repository)).await?;
        let against = Against::Revision { name: base.clone() };
        let located = local.locate(against, head).await?;
        local.change(&located.base, &located.head, head).await
    }

    async fn in_folders(&self, repo: Repo<'_>) -> Result<Change> {
        let base = self.resolve(self.spec.base.as_deref().unwrap_or("base"));
        let head = self.resolve(self.spec.head.as_deref().unwrap_or("head"));
        Ok(Change {
            base: repo.store_folders(vec![base.clone()]).await?,
            head: repo.store_folders(vec![base, head]).await?,
            ..Change::default()
        })
    }

    /// A path in `case.json` is relative to that file.
    fn resolve(&self, path: &str) -> String {
        let is_absolute = path.starts_with('/') || path.contains(':');
        if is_absolute {
            path.to_owned()
        } else {
            format!("{}/{path}", self.folder)
        }
    }
}

/// A pipeline that owes nothing. `text` is what `--save` wrote, or one bare answer from any model.
fn with_saved_answers<'a>(case: &'a Case, text: &str) -> Result<Pipeline<'a>> {
    let saved = answer::from_text(text)?;
    let mut pipeline = if saved.get("runs").is_some() {
        let evidence = json::decode::<StoredEvidence>(saved)?.into_evidence(case.request());
        Pipeline::new(case, evidence, None)?
    } else {
        let mut pipeline = Pipeline::new(case, Evidence::default(), None)?;
        pipeline.file_in_order(vec![ModelRun::of(Ok(saved))])?;
        pipeline
    };
    if case.scope.needs_model && !pipeline.evidence().has_answers() {
        return Err(Code::Answer.error("The saved file holds no answer."));
    }
    pipeline.decline_the_rest();
    Ok(pipeline)
}

fn first_failure(scores: &[Score]) -> Option<Error> {
    scores.iter().find_map(|score| {
        let error = score.failure.as_ref()?;
        Some(error.code.error(format!(
            "Not all cases were scored. {}: {error}",
            score.name
        )))
    })
}
