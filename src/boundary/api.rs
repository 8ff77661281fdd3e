//! The functions of the npm module: JSON in, JSON out. `js/index.js` documents each.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    base::{
        error::{Code, Result},
        json::{decode, encode},
        text::{Untrusted, secrets::Secrets},
    },
    contract,
    domain::{
        answer::{self, Claim},
        case::Case,
        diff::{Diff, Side},
        document::Document,
        evidence::{CallId, Evidence, ModelRun},
        finding::{Flaw, Reason},
        history::{
            self,
            marker::{FindingMarker, Marker},
        },
        ledger::Meta,
        pull::Pull,
        settings::{Inputs, Layers, PersonaSpec, Settings},
    },
    review::{
        conclusion::decide,
        gate::{Event, Gate},
        pipeline::Pipeline,
        screen::{
            anchor::{Placer, find_file},
            suggestion::ProposedCode,
        },
    },
};

/// A function's name, and its arguments.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Call {
    Triage {
        event: Event,
        inputs: Inputs,
        pull: Option<Pull>,
        settings: Option<String>,
        #[serde(default)]
        shared: Vec<Document>,
    },
    Prepare {
        snapshot: contract::Snapshot,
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
        #[serde(default)]
        shared: Vec<Document>,
    },
    IsIgnored {
        inputs: Inputs,
        file: Option<String>,
        #[serde(default)]
        shared: Vec<Document>,
        path: String,
    },
    ReadMarkers {
        body: String,
    },
    RenderMarkers(contract::Markers),
    Sanitize {
        text: String,
        secrets: Vec<String>,
    },
}

/// A snapshot, and what the caller's model said of it. An answer is JSON, or its text.
#[derive(Deserialize)]
struct Answered {
    snapshot: contract::Snapshot,
    /// One for each prompt.
    answers: Vec<Value>,
    verification: Option<Value>,
    sources: BTreeMap<String, String>,
}

/// `call` is an object whose one key is the function's name.
pub fn call(call: Value) -> Result<Value> {
    Ok(match decode(call)? {
        Call::Triage {
            event,
            inputs,
            pull,
            settings,
            shared,
        } => {
            let layers = Layers::new(&inputs, &shared, settings.as_deref());
            encode(&triage(&event, layers, pull.as_ref())?)
        }
        Call::Prepare { snapshot } => encode(&prepare(snapshot)?),
        Call::Screen(answered) => encode(&answered.then(screen)?),
        Call::Conclude(answered) => encode(&answered.then(conclude)?),
        Call::ParseDiff { patch } => {
            let diff = Diff::parse(&patch)?;
            encode(
                &diff
                    .files
                    .iter()
                    .map(contract::FileDiff::from)
                    .collect_vec(),
            )
        }
        Call::Anchor { patch, finding } => {
            encode(&anchor(&Diff::parse(&patch)?, &Claim::read(&finding)))
        }
        Call::CheckSuggestion {
            patch,
            finding,
            source,
        } => {
            let diff = Diff::parse(&patch)?;
            encode(&check_suggestion(
                &diff,
                &Claim::read(&finding),
                source.as_deref(),
            )?)
        }
        Call::ResolveSettings {
            inputs,
            file,
            shared,
        } => {
            let layers = Layers::new(&inputs, &shared, file.as_deref());
            encode(&contract::Settings::from(Settings::resolve(layers)?))
        }
        Call::IsIgnored {
            inputs,
            file,
            shared,
            path,
        } => {
            let layers = Layers::new(&inputs, &shared, file.as_deref());
            Settings::resolve(layers)?.ignore.matches(&path).into()
        }
        Call::ReadMarkers { body } => encode(&contract::Markers {
            meta: Meta::read(&body),
            finding: FindingMarker::of_comment(&body),
        }),
        Call::RenderMarkers(markers) => render_markers(&markers)?.into(),
        Call::Sanitize { text, secrets } => sanitize(text, &secrets).into(),
    })
}

/// With `pull`, this is the module's `gate`.
fn triage(event: &Event, layers: Layers, pull: Option<&Pull>) -> Result<contract::Triaged> {
    let inputs = layers.inputs;
    let settings = match pull {
        Some(_) => Settings::resolve(layers)?,
        None => Settings::without_shared(inputs, None)?,
    };
    let persona = PersonaSpec::from_inputs(inputs)
        .ok()
        .flatten()
        .map(|spec| spec.id());
    let gate = Gate::new(inputs);
    let mut decision = gate.triage(event);
    if let Some(pull) = pull {
        gate.check_identity(&pull.reviewer)?;
        decision = decision.and_then(|trigger| {
            gate.admit(&trigger, pull, settings.review_drafts)?;
            Ok(trigger)
        });
    }
    Ok(match decision {
        Ok(trigger) => contract::Triaged {
            number: Some(trigger.number),
            commenter: trigger.commenter().map(str::to_owned),
            request: pull.map(|pull| {
                let ledger = history::read_ledger(pull, &persona.unwrap_or_default(), None);
                (&trigger.run(pull, &ledger)).into()
            }),
            ..Default::default()
        },
        Err(skip) => contract::Triaged {
            skip: Some(skip),
            reason: Some(skip.reason()),
            ..Default::default()
        },
    })
}

fn prepare(snapshot: contract::Snapshot) -> Result<contract::Preparation> {
    let snapshot = snapshot.for_review();
    let case = Case::open(&snapshot)?;
    Ok((&Pipeline::new(&case, Evidence::default(), None)?).into())
}

impl Answered {
    /// Files the answers, and hands the pipeline to `function`.
    fn then<T>(self, function: fn(&Pipeline) -> Result<T>) -> Result<T> {
        let snapshot = self.snapshot.for_review();
        let case = Case::open(&snapshot)?;
        let mut pipeline = Pipeline::new(&case, Evidence::default(), None)?;
        pipeline.add_sources(self.sources);
        pipeline.file_in_order(self.answers.into_iter().map(model_run).collect())?;
        if let Some(answer) = self
            .verification
            .filter(|_| pipeline.evidence().has_answers())
        {
            pipeline.file_in_order(vec![model_run(answer)])?;
        }
        function(&pipeline)
    }
}

fn model_run(answer: Value) -> ModelRun {
    ModelRun::of(match answer {
        Value::String(text) => answer::from_text(&text),
        json => Ok(json),
    })
}

fn screen(pipeline: &Pipeline) -> Result<contract::Screened> {
    let verification = pipeline.next_calls().pop();
    let verification = verification.filter(|call| call.id == CallId::Verify);
    Ok(contract::Screened::new(pipeline.screen()?, verification))
}

fn conclude(pipeline: &Pipeline) -> Result<contract::Conclusion> {
    Ok((&decide(pipeline.case(), pipeline.evidence())?).into())
}

fn anchor(diff: &Diff, claim: &Claim) -> contract::Anchored {
    let file = find_file(diff, claim);
    let placed = file
        .ok_or(Reason::OffDiff)
        .and_then(|file| Placer::of(file).place(claim));
    contract::Anchored {
        path: file.map(|file| file.path.clone()),
        anchor: placed.ok().map(|placement| placement.anchor),
        reason: placed.err(),
    }
}

fn check_suggestion(
    diff: &Diff,
    claim: &Claim,
    source: Option<&str>,
) -> Result<contract::CheckedSuggestion> {
    let Some(replacement) = &claim.suggestion else {
        return Err(Code::Usage.error("The finding has no `suggestion` to check."));
    };
    let file = find_file(diff, claim);
    let placement = file.and_then(|file| Placer::of(file).place(claim).ok());
    // On deleted lines the suggestion is wrong whatever its range, and that is the flaw to name.
    let placement =
        placement.filter(|placement| !placement.cut || placement.anchor.side == Side::Left);

    let checked = match file.zip(placement) {
        Some((file, placement)) => {
            let proposal = ProposedCode {
                file,
                source,
                anchor: placement.anchor,
                quote: claim.quote.as_ref(),
                replacement,
            };
            proposal.for_github()
        }
        None => Err(Flaw::RangeCut),
    };
    Ok(contract::CheckedSuggestion {
        flaw: checked.as_ref().err().copied(),
        suggestion: checked.ok(),
    })
}

fn render_markers(markers: &contract::Markers) -> Result<String> {
    if markers.meta.as_ref().is_some_and(|meta| !meta.is_valid()) {
        return Err(Code::Usage.error("A marker's `sha` must be 7 to 40 hex digits."));
    }
    let meta = markers.meta.as_ref().map(Marker::render);
    let finding = markers.finding.as_ref().map(Marker::render);
    Ok(meta.into_iter().chain(finding).join("\n"))
}

fn sanitize(mut text: String, secrets: &[String]) -> String {
    Secrets::new(secrets).redact(&mut text);
    Untrusted::from(text).sanitized()
}
