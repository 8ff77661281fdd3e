//! `pavo replay`: decides a recorded run again, and says why each thing happened.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    base::{
        error::{Error, Result},
        json::{Loose, encode},
        lang::Lang,
        limits,
        text::{markdown::blocks, printable},
    },
    contract::Record,
    domain::{
        case::Case, conversation::Conversation, evidence::Evidence, finding::Finding,
        request::Request, settings::SETTINGS_FILE, snapshot::Snapshot,
    },
    host::Host,
    review::{
        conclusion::{Conclusion, decide},
        fix::FixAttempt,
        render::{hold, reply, status, words},
    },
};

#[derive(Deserialize, JsonSchema)]
pub struct ReplayCommand {
    file: String,
    /// A `pavo.json` to try in place of the recorded one.
    config: Option<String>,
}

impl ReplayCommand {
    pub async fn run(self, host: &Host) -> Result<String> {
        let record = Record::read(&self.file, &host.read(&self.file).await?)?;
        let report = match &self.config {
            Some(file) => {
                let other_settings = host.read(file).await?;
                replay(&record, Some(other_settings))
                    .map_err(|error| in_other_settings(error, file))?
            }
            None => replay(&record, None)?,
        };
        Ok(printable(&report))
    }
}

/// An error in settings that `--config` put in place of the repository's, with that file's name.
fn in_other_settings(error: Error, file: &str) -> Error {
    let message = error.message.replacen(SETTINGS_FILE, file, 1);
    error.code.error(message)
}

fn replay(record: &Record, other_settings: Option<String>) -> Result<String> {
    let Record {
        snapshot, evidence, ..
    } = record;
    let case = open(snapshot, evidence)?;
    match case.request() {
        Request::Reply(_) => Ok(heading(&case) + &replay_reply(&case, evidence)?),
        Request::Fix(_) => Ok(heading(&case) + &replay_fix(&case, record, other_settings)?),
        Request::Review { .. } | Request::Accept(_) | Request::Status { .. } => {
            replay_review(&case, evidence, &record.conclusion, other_settings)
        }
    }
}

fn heading(case: &Case) -> String {
    let url = case.snapshot.pull.as_ref().map_or("", |pull| &pull.url);
    format!(
        "{url} at {}, pass {}, model {}\n\n",
        case.head().short(),
        case.pass_number(),
        case.strength.model
    )
}

/// `recorded` is what the run itself concluded.
fn replay_review(
    case: &Case,
    evidence: &Evidence,
    recorded: &Value,
    other_settings: Option<String>,
) -> Result<String> {
    let heading = heading(case);
    let conclusion = match decide(case, evidence) {
        Ok(conclusion) => conclusion,
        Err(error) => return Ok(format!("{heading}The run failed: {error}\n")),
    };

    let mut report = heading;
    for finding in &conclusion.findings {
        report += &format!("{}\n    {}\n", title(finding), fate(finding));
    }
    let missed_looks = status::missed_looks(&conclusion.missed_looks, Lang::En);
    if !missed_looks.is_empty() {
        report += &format!("\n{missed_looks}\n");
    }
    report += &verdict(&conclusion);
    if let Some(posted) = verdict_if_it_differs(recorded, &conclusion) {
        report += &format!(
            "The run itself ended otherwise ({posted}): GitHub refused part of it, or another \
             version of Pavo decided.\n"
        );
    }
    if let Some(settings) = other_settings {
        report += &compare(case.snapshot, evidence, &conclusion, settings)?;
    }
    Ok(report)
}

fn open<'a>(snapshot: &'a Snapshot, evidence: &Evidence) -> Result<Case<'a>> {
    let mut case = Case::open(snapshot)?;
    // Other settings may want a model run that the record does not have. Its files then count as
    // unseen.
    case.scope.needs_model &= evidence.has_answers();
    Ok(case)
}

fn replay_reply(case: &Case, evidence: &Evidence) -> Result<String> {
    let conversation = Conversation::of(case)?;
    Ok(match evidence.reply() {
        Ok(answer) => {
            let reply = reply::compose(case, &conversation, &answer, evidence, None);
            reply.body() + "\n"
        }
        Err(error) => format!("The run failed: {error}\n"),
    })
}

/// The report, and then the review of the commit.
fn replay_fix(case: &Case, record: &Record, other_settings: Option<String>) -> Result<String> {
    let attempt = FixAttempt::of(case, &record.evidence, &record.fixing);
    let report = attempt.report(Lang::En);
    let mut text = blocks(report.blocks()) + "\n";
    if let Some(pass) = record.fixing.pass_of_commit(&record.evidence) {
        let case = open(&pass.snapshot, &pass.evidence)?;
        text += "\n";
        text += &replay_review(&case, &pass.evidence, &record.conclusion, other_settings)?;
    }
    Ok(text)
}

/// What the same answers would have led to under other settings.
fn compare(
    snapshot: &Snapshot,
    evidence: &Evidence,
    conclusion: &Conclusion,
    settings: String,
) -> Result<String> {
    let mut snapshot = snapshot.clone();
    snapshot.guidance.settings = Some(settings);
    let other = decide(&open(&snapshot, evidence)?, evidence)?;

    let mut changes: String = conclusion
        .findings
        .iter()
        .zip(&other.findings)
        .filter(|(was, would_be)| was.fate != would_be.fate)
        .map(|(was, would_be)| format!("{}\n    {} => {}\n", title(was), fate(was), fate(would_be)))
        .collect();
    if changes.is_empty() {
        changes = "No finding would end differently.\n".to_owned();
    }
    Ok(format!(
        "\nWith the other settings and the same answers:\n\n{changes}{}",
        verdict(&other)
    ))
}

fn title(finding: &Finding) -> String {
    let claim = &finding.claim;
    let id = finding.id.as_ref().map(|id| format!(" [{id}]"));
    format!(
        "{}:{}: {} ({}%): {}{}",
        claim.path,
        finding.line(),
        claim.severity.name(),
        claim.confidence,
        claim.headline(limits::post::FATE_GIST_CHARS),
        id.unwrap_or_default()
    )
}

/// A finding's fate, and all else that screening did to it.
fn fate(finding: &Finding) -> String {
    let mut notes = vec![words::fate(finding.fate, Lang::En)];
    if finding.line() != finding.claim.line {
        notes.push(format!(
            "moved from line {} to the code that it quotes",
            finding.claim.line
        ));
    }
    if let Some(id) = &finding.claim.same_as {
        notes.push(format!("same as {id}"));
    }
    if let Some(flaw) = finding.suggestion_flaw {
        notes.push(words::flaw(flaw, Lang::En));
    }
    notes.join("; ")
}

fn verdict(conclusion: &Conclusion) -> String {
    if conclusion.holds.is_empty() {
        return "\nVerdict: approve. All of this head was seen, and nothing serious is open.\n"
            .to_owned();
    }
    let holds = conclusion.holds.iter();
    let reasons = holds
        .map(|hold| format!("  - {}\n", hold::reason(hold, Lang::En)))
        .join("");
    format!(
        "\nVerdict: {}. Not approved, because:\n{reasons}",
        conclusion.verdict.name()
    )
}

/// The recorded verdict, if the recorded run did not end as this replay does.
fn verdict_if_it_differs(recorded: &Value, conclusion: &Conclusion) -> Option<String> {
    let recorded_verdict = recorded["verdict"].as_str()?.to_lowercase();
    let recorded_fates = recorded["findings"]
        .items()
        .map(|finding| finding["fate"].clone());
    let fates = conclusion
        .findings
        .iter()
        .map(|finding| encode(&finding.fate));

    let is_same = recorded_verdict == conclusion.verdict.name() && recorded_fates.eq(fates);
    (!is_same).then_some(recorded_verdict)
}
