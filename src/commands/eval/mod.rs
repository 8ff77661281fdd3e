//! `pavo eval`: reviews changes whose defects are known, and scores the findings.

mod example;
mod score;

use schemars::JsonSchema;
use serde::Deserialize;

use self::{
    example::Example,
    score::{Score, Scores},
};
use super::{
    driver::{AnswerCache, AnswerSource, Exchange, read_sources},
    gather::{self, Gathered},
    output::{Format, pretty},
    trial::{Halt, Trial},
};
use crate::{
    adapters::{
        claude::Budget,
        folders::Folders,
        git::{Local, Repo, guidance::Sources},
        github::{GitHub, Site},
    },
    base::{
        error::{Code, Error, Result},
        json,
    },
    contract::StoredEvidence,
    domain::{
        answer,
        case::Case,
        document::Document,
        evidence::{Evidence, ModelRun},
        request::Run,
        settings::{Inputs, ModelName, SettingsFile},
        snapshot::Change,
    },
    host::{Host, Outcome},
    review::{conclusion::decide, judge::Judge, pipeline::Pipeline},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct EvalCommand {
    /// Folders that each hold a `case.json`: absolute, with `/` between names.
    cases: Vec<String>,
    scratch: String,
    /// Where shared files are read. It names no repository.
    site: Site,
    #[serde(deserialize_with = "Inputs::read_flags")]
    inputs: Inputs,
    /// A settings file to take in place of each case's own.
    config: Option<String>,
    deep: bool,
    /// Given if a judge matches the findings to the defects.
    judge_model: Option<String>,
    /// A folder of saved answers, to use in place of the model.
    answers: Option<String>,
    /// A folder in which to save the answers.
    save: Option<String>,
    /// A folder through which prompts and answers pass, in place of Claude Code.
    exchange: Option<String>,
    format: Format,
}

/// What is the same for every case.
struct Evaluation<'a> {
    options: &'a EvalCommand,
    host: &'a Host,
    github: GitHub,
    config: Option<Document>,
    budget: Budget<'a>,
    reviewer: AnswerSource<'a>,
    judge: AnswerSource<'a>,
}

impl EvalCommand {
    pub async fn run(mut self, host: &Host) -> Result<Outcome> {
        if let Some(model) = &mut self.judge_model {
            *model = ModelName::of_flag("judge-model", model)?;
        }
        // All are read first: a mistake in the last should not show only after the others were paid
        // for.
        let mut examples = Vec::new();
        for folder in &self.cases {
            examples.push(Example::read(host, folder).await?);
        }

        let exchange = self.exchange.clone().map(Exchange::new);
        let source = |cache| match &exchange {
            Some(exchange) => AnswerSource::Exchange(exchange),
            None => AnswerSource::Claude(cache),
        };
        let judgements = AnswerCache::new(self.answers.clone(), self.save.clone());
        judgements.check_is_writable(host).await?;
        let evaluation = Evaluation {
            options: &self,
            host,
            github: GitHub::new(host, self.site.clone()),
            config: gather::config(host, self.config.as_deref()).await?,
            budget: Budget::of_command(None),
            // The answers of a review are saved together, as `CASE.json`.
            reviewer: source(None),
            judge: source(Some(&judgements)),
        };
        let scores = evaluation.score_all(&examples).await?;
        if let Some(exchange) = &exchange {
            exchange.announce(host);
        }

        let error = first_failure(&scores);
        let scores = Scores::of(scores, self.answers.is_some(), self.judge_model.is_some());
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
}

impl Evaluation<'_> {
    async fn score_all(&self, examples: &[Example<'_>]) -> Result<Vec<Score>> {
        let mut scores = Vec::new();
        for (number, example) in (1..).zip(examples) {
            let name = example.name();
            let total = examples.len();
            self.host.info(&format!("Case {number} of {total}: {name}"));
            let folders = Folders::within(&format!("{}/{number}", self.options.scratch));
            scores.push(match self.score(example, &folders).await {
                Ok(score) => score,
                Err(Halt::Failed(error)) if error.code.stops_every_call() => return Err(error),
                Err(Halt::Failed(error)) => Score::failed(name, error),
                Err(Halt::Waiting(_) | Halt::OverBudget) => Score::waiting(name),
            });
        }
        Ok(scores)
    }

    async fn score(&self, example: &Example<'_>, folders: &Folders) -> Result<Score, Halt> {
        let name = example.name();
        let local = example.open(self.host, folders).await?;
        let local = local.as_ref();
        let repo = local.map_or(Repo::in_checkout(self.host, folders), Local::repo);
        let known = example.known(local).await?;
        let change = example.change(repo, local).await?;
        let Gathered { snapshot, settings } = self.gather(repo, change).await?;
        let case = Case::with_settings(&snapshot, settings)?;
        let trial = Trial::new(repo, name, &case, &self.budget);

        let evidence = match &self.options.answers {
            Some(saved) => {
                let text = self.host.read(&format!("{saved}/{name}.json")).await?;
                let mut pipeline = with_saved_answers(&case, &text)?;
                read_sources(repo, &mut pipeline).await?;
                pipeline.into_evidence()
            }
            None => trial.review(self.reviewer).await?,
        };
        if let Some(save) = &self.options.save {
            let saved = StoredEvidence::from(&evidence).without_sources();
            let file = format!("{save}/{name}.json");
            self.host.write(&file, pretty(&saved)).await?;
        }

        let conclusion = decide(&case, &evidence)?;
        let judge = Judge::new(&known, &conclusion.findings);
        let judged = match &self.options.judge_model {
            Some(model) if !known.defects.is_empty() => {
                Some(trial.judge(self.judge, &judge, model).await?)
            }
            _ => None,
        };
        let cost = evidence.usage().cost + trial.cost_of_judging();
        Ok(Score::of(
            name,
            &known.defects,
            &conclusion,
            judged.as_deref(),
            cost,
        ))
    }

    async fn gather(&self, repo: Repo<'_>, change: Change) -> Result<Gathered> {
        // As on a pull request, the change does not get to set its own rules.
        let trusted = change.base.clone();
        let sources = Sources {
            other_settings: self.config.as_ref().map(SettingsFile::from),
            ..Sources::only(&trusted, &self.github)
        };
        let run = Run {
            deep: self.options.deep,
            started_at: self.host.now(),
            ..Run::default()
        };
        gather::local_change(repo, change, sources, &self.options.inputs, run).await
    }
}

/// A pipeline that owes nothing. `text` is what `--save` wrote, or one bare answer from any model.
fn with_saved_answers<'a>(case: &'a Case, text: &str) -> Result<Pipeline<'a>> {
    let saved = answer::from_text(text)?;
    let mut pipeline = if StoredEvidence::is_in(&saved) {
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
