//! The functions of the npm module: JSON in, JSON out.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    answer::{self, Claim},
    case::Case,
    config::{Inputs, Settings},
    diff::{Diff, Side},
    error::{Code, Result},
    evidence::{Evidence, Run, Verification},
    gate::{self, Event, Skip},
    history::{
        Pull,
        marker::{FindingMarker, Marker, Meta},
    },
    json::encode,
    prompt::{self, Prompt},
    publish::decide,
    run::pair,
    screen::{
        Reason, Screening,
        anchor::{Anchor, Text, find_file},
        screen,
        suggestion::{self, Flaw},
    },
    snapshot::Snapshot,
    text::{Untrusted, secrets::Secrets},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Call {
    Triage {
        event: Event,
        inputs: Inputs,
        pull: Option<Pull>,
        settings: Option<String>,
    },
    Prepare {
        snapshot: Snapshot,
    },
    Screen(Answered),
    Conclude(Answered),
    ParseDiff {
        patch: String,
    },
    Anchor {
        patch: String,
        finding: Value,
    },
    CheckSuggestion {
        patch: String,
        finding: Value,
        source: Option<String>,
    },
    ResolveSettings {
        inputs: Inputs,
        file: Option<String>,
    },
    IsIgnored {
        inputs: Inputs,
        file: Option<String>,
        path: String,
    },
    ReadMarkers {
        body: String,
    },
    RenderMarkers(Markers),
    Sanitize {
        text: String,
        secrets: Vec<String>,
    },
}

#[derive(Deserialize)]
struct Answered {
    snapshot: Snapshot,
    /// One for each prompt, as JSON or as its text.
    answers: Vec<Value>,
    verification: Option<Value>,
    sources: BTreeMap<String, String>,
}

/// Whether an event leads to a run.
#[derive(Default, Serialize, JsonSchema)]
pub struct Triaged {
    /// Why it does not.
    skip: Option<Skip>,
    reason: Option<&'static str>,
    /// The pull request's number, if it does.
    number: Option<u32>,
    /// A commenter whose write permission must be in `pull.writers` for the gate to pass.
    commenter: Option<String>,
    /// What the event asks for. Only the gate knows.
    request: Option<crate::snapshot::Request>,
}

#[derive(Serialize, JsonSchema)]
pub struct Screened {
    #[serde(flatten)]
    screening: Screening,
    /// The verifier's prompt, for a deep review with serious findings.
    verify: Option<Prompt>,
}

/// Where a finding can be posted, or why it cannot.
#[derive(Default, Serialize, JsonSchema)]
pub struct Anchored {
    path: Option<String>,
    anchor: Option<Anchor>,
    reason: Option<Reason>,
}

/// A suggestion fit to post, or why there is none.
#[derive(Serialize, JsonSchema)]
pub struct CheckedSuggestion {
    suggestion: Option<String>,
    flaw: Option<Flaw>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Markers {
    meta: Option<Meta>,
    finding: Option<FindingMarker>,
}

pub fn decode<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_json::from_value(value).map_err(|error| {
        Code::Usage.error(format!("An argument is not as its type declares: {error}."))
    })
}

/// `call` is an object whose one key is the function's name.
pub fn call(call: Value) -> Result<Value> {
    Ok(match decode(call)? {
        Call::Triage {
            event,
            inputs,
            pull,
            settings,
        } => encode(&triage(
            &event,
            &inputs,
            pull.as_ref(),
            settings.as_deref(),
        )?),
        Call::Prepare { snapshot } => encode(&prompt::prepare(&Case::open(&snapshot)?, None)?),
        Call::Screen(answered) => {
            let case = Case::open(&answered.snapshot)?;
            let screening = screen(&case, &answered.evidence(&case)?)?;
            let verify = prompt::verify::prepare(&case, &screening)
                .filter(|_| answered.verification.is_none());
            encode(&Screened {
                screening,
                verify: verify.map(|(prompt, _)| prompt),
            })
        }
        Call::Conclude(answered) => {
            let case = Case::open(&answered.snapshot)?;
            let evidence = answered.evidence(&case)?;
            encode(&decide(&case, &evidence)?)
        }
        Call::ParseDiff { patch } => encode(&Diff::parse(&patch)?.files),
        Call::Anchor { patch, finding } => {
            let (diff, claim) = (Diff::parse(&patch)?, Claim::read(&finding));
            let file = find_file(&diff, &claim.path);
            let placed = file
                .ok_or(Reason::OffDiff)
                .and_then(|file| Text::of(file).place(&claim));
            encode(&Anchored {
                path: file.map(|file| file.path.clone()),
                anchor: placed.ok().map(|p| p.anchor),
                reason: placed.err(),
            })
        }
        Call::CheckSuggestion {
            patch,
            finding,
            source,
        } => {
            let checked = check_suggestion(
                &Diff::parse(&patch)?,
                &Claim::read(&finding),
                source.as_deref(),
            )?;
            encode(&CheckedSuggestion {
                flaw: checked.clone().err(),
                suggestion: checked.ok(),
            })
        }
        Call::ResolveSettings { inputs, file } => {
            encode(&Settings::resolve(&inputs, file.as_deref())?)
        }
        Call::IsIgnored { inputs, file, path } => {
            json!(
                Settings::resolve(&inputs, file.as_deref())?
                    .ignore
                    .matches(&path)
            )
        }
        Call::ReadMarkers { body } => encode(&Markers {
            meta: Meta::read(&body),
            finding: FindingMarker::of_comment(&body),
        }),
        Call::RenderMarkers(Markers { meta, finding }) => {
            if meta.as_ref().is_some_and(|meta| !meta.is_valid()) {
                return Err(Code::Usage.error("A marker's `sha` must be 7 to 40 hex digits."));
            }
            json!(
                meta.iter()
                    .map(Marker::render)
                    .chain(finding.iter().map(Marker::render))
                    .collect::<Vec<_>>()
                    .join("\n")
            )
        }
        Call::Sanitize { mut text, secrets } => {
            Secrets::new(&secrets).redact(&mut text);
            json!(Untrusted::from(text).sanitized())
        }
    })
}

fn triage(
    event: &Event,
    inputs: &Inputs,
    pull: Option<&Pull>,
    settings: Option<&str>,
) -> Result<Triaged> {
    let review_drafts = Settings::resolve(inputs, settings)?.review_drafts;
    pull.map_or(Ok(()), |pull| gate::check_identity(inputs, &pull.reviewer))?;
    let gated = gate::triage(event, inputs).and_then(|trigger| {
        pull.map_or(Ok(()), |pull| {
            gate::gate(&trigger, pull, inputs, review_drafts)
        })?;
        let request = pull.map(|pull| trigger.request(pull, pull.reviews.len()));
        Ok(Triaged {
            number: Some(trigger.number),
            commenter: trigger.commenter().map(str::to_owned),
            request,
            ..Triaged::default()
        })
    });
    Ok(gated.unwrap_or_else(|skip| Triaged {
        skip: Some(skip),
        reason: Some(skip.reason()),
        ..Triaged::default()
    }))
}

fn check_suggestion(
    diff: &Diff,
    claim: &Claim,
    source: Option<&str>,
) -> Result<Result<String, Flaw>> {
    let text = claim
        .suggestion
        .as_ref()
        .ok_or_else(|| Code::Usage.error("The finding has no `suggestion` to check."))?;
    let placed = find_file(diff, &claim.path)
        .and_then(|file| Some((file, Text::of(file).place(claim).ok()?)));
    Ok(match placed {
        Some((file, placement)) if !placement.cut || placement.anchor.side == Side::Left => {
            suggestion::apply(file, source, placement.anchor, text.raw())
        }
        _ => Err(Flaw::RangeCut),
    })
}

impl Answered {
    fn evidence(&self, case: &Case) -> Result<Evidence> {
        let run = |answer: &Value| {
            Run::of(
                answer
                    .as_str()
                    .map_or_else(|| Ok(answer.clone()), answer::from_text),
            )
        };
        let runs = pair(
            case,
            prompt::prepare(case, None)?,
            self.answers.iter().map(run).collect(),
        );
        let mut evidence = Evidence {
            runs,
            sources: self.sources.clone(),
            ..Evidence::default()
        };
        if let Some(answer) = &self.verification {
            let shown = prompt::verify::prepare(case, &screen(case, &evidence)?);
            evidence.verification = shown.map(|(_, findings)| Verification {
                findings,
                run: run(answer),
            });
        }
        Ok(evidence)
    }
}
