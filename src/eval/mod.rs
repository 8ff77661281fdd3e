//! `pavo eval`: reviews changes whose defects are known, and scores the findings.

mod score;
mod spec;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use self::{
    score::{Score, Scores},
    spec::Spec,
};
use crate::{
    answer,
    case::Case,
    config::Inputs,
    error::{Code, Result},
    evidence::{Evidence, Run},
    host::{Host, Level},
    json::encode,
    paths, prompt,
    publish::decide,
    report::{Format, pretty},
    run::{Local, Outcome, Place, consult, pair},
    snapshot::{Change, Request},
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "EvalCommand")]
pub struct Eval {
    /// Folders that each hold a `case.json`: absolute, with `/` between names.
    cases: Vec<String>,
    scratch: String,
    inputs: Inputs,
    deep: bool,
    /// A folder of saved answers, to use in place of the model.
    answers: Option<String>,
    /// A folder in which to save the answers.
    save: Option<String>,
    format: Format,
}

impl Eval {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let mut specs = Vec::new();
        // A mistake in the last case should not show only after the others were paid for.
        for folder in &self.cases {
            let file = format!("{folder}/case.json");
            specs.push((folder, Spec::read(&file, &host.read(&file).await?)?));
        }
        let mut scores = Vec::new();
        for (at, (folder, spec)) in specs.into_iter().enumerate() {
            let name = paths::name(folder);
            host.log(
                Level::Info,
                &format!("Case {} of {}: {name}", at + 1, self.cases.len()),
            );
            let place = Place::within(&format!("{}/{at}", self.scratch));
            scores.push(match self.review(host, &place, folder, &spec).await {
                Err(error) if matches!(error.code, Code::Credential | Code::Quota) => {
                    return Err(error);
                }
                Err(error) => Score::failed(name, error),
                Ok(score) => score,
            });
        }
        let failure = scores
            .iter()
            .find_map(|score| Some((&score.name, score.failure.as_ref()?)));
        let error = failure.map(|(name, error)| {
            error
                .code
                .error(format!("Not all cases were scored. {name}: {error}"))
        });
        let scores = Scores::of(scores, self.answers.is_some());
        let text = if self.format == Format::Json {
            pretty(encode(&scores))
        } else {
            scores.markdown()
        };
        Ok(Outcome {
            text,
            error,
            ..Outcome::default()
        })
    }

    async fn review(&self, host: &Host, place: &Place, folder: &str, spec: &Spec) -> Result<Score> {
        let beside = |path: &str| {
            if path.starts_with('/') || path.contains(':') {
                path.to_owned()
            } else {
                format!("{folder}/{path}")
            }
        };
        let (local, mut change) = match (&spec.repository, &spec.base, &spec.head) {
            (Some(repository), Some(base), Some(head)) => {
                let local = Local::open(host, place, &beside(repository)).await?;
                let change = local.locate(Some(base.clone()), head).await?;
                (local, change)
            }
            (Some(_), ..) => {
                return Err(Code::Settings
                    .error("With `repository`, a case needs the revisions `base` and `head`."));
            }
            (None, base, head) => {
                let [base, head] = [(base, "base"), (head, "head")]
                    .map(|(given, default)| beside(given.as_deref().unwrap_or(default)));
                let local = Local::empty(host, place);
                let (base, head) = (
                    local.folders(vec![base.clone()]).await?,
                    local.folders(vec![base, head]).await?,
                );
                (
                    local,
                    Change {
                        base,
                        head,
                        ..Change::default()
                    },
                )
            }
        };
        change.title = spec.title.clone().map_or(change.title, Into::into);
        change.description = spec.description.as_str().into();
        let (trusted, request) = (
            change.base.clone(),
            Request {
                deep: self.deep,
                started_at: host.now(),
                ..Request::default()
            },
        );
        let snapshot = local
            .snapshot(change, &trusted, self.inputs.clone(), request)
            .await?;
        let case = Case::open(&snapshot)?;

        let name = paths::name(folder);
        let mut evidence = match &self.answers {
            Some(answers) => saved(
                &case,
                answer::from_text(&host.read(&format!("{answers}/{name}.json")).await?)?,
            )?,
            None => Evidence::default(),
        };
        consult(host, &case, place, &mut evidence).await?;
        if let Some(save) = &self.save {
            host.write(
                &format!("{save}/{name}.json"),
                pretty(encode(&Evidence {
                    sources: Default::default(),
                    ..evidence.clone()
                })),
            )
            .await?;
        }
        let conclusion = decide(&case, &evidence)?;
        Ok(Score::of(
            name,
            &spec.defects,
            &conclusion,
            evidence.usage().cost,
        ))
    }
}

/// What `--save` wrote, or one bare answer from any model. Either way no model is run.
fn saved(case: &Case, file: Value) -> Result<Evidence> {
    let mut evidence = match file.get("runs") {
        Some(_) => crate::api::decode(file)?,
        None => Evidence {
            runs: pair(case, prompt::prepare(case, None)?, vec![Run::of(Ok(file))]),
            ..Evidence::default()
        },
    };
    evidence.verification.get_or_insert_default();
    if evidence.runs.is_empty() && case.scope.needs_model {
        return Err(Code::Answer.error("The saved file holds no answer."));
    }
    Ok(evidence)
}
