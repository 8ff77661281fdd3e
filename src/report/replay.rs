//! `pavo replay`: decides a recorded run again, and says why each thing happened.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    answer::ReplyAnswer,
    case::Case,
    config::SETTINGS_FILE,
    error::Result,
    evidence::Evidence,
    host::Host,
    json::Loose,
    prompt::reply::Conversation,
    publish::{self, Conclusion, reply, words::Lang},
    record::Record,
    screen::Finding,
    snapshot::Snapshot,
    text::printable,
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "ReplayCommand")]
pub struct Replay {
    file: String,
    /// A `pavo.json` to try in place of the recorded one.
    config: Option<String>,
}

impl Replay {
    pub async fn run(self, host: &Host) -> Result<String> {
        let record = Record::read(&self.file, &host.read(&self.file).await?)?;
        let Some(file) = &self.config else {
            return replay(record, None);
        };
        let other = host.read(file).await?;
        replay(record, Some(other)).map_err(|error| {
            error
                .code
                .error(error.message.replacen(SETTINGS_FILE, file, 1))
        })
    }
}

pub fn replay(record: Record, other_settings: Option<String>) -> Result<String> {
    let Record {
        mut snapshot,
        evidence,
        conclusion: recorded,
    } = record;
    let case = Case::open(&snapshot)?;
    let url = snapshot.pull.as_ref().map_or("", |pull| &pull.url);
    let mut out = format!(
        "{url} at {}, pass {}, model {}\n\n",
        snapshot.change.head.get(..7).unwrap_or_default(),
        case.pass(),
        case.model()
    );
    if snapshot.request.reply.is_some() {
        let answer = evidence
            .runs
            .first()
            .cloned()
            .unwrap_or_default()
            .read(ReplyAnswer::read);
        let entry = Conversation::of(&case)?.entry;
        out += &answer.map_or_else(
            |error| format!("The run failed: {error}"),
            |answer| reply::compose(&case, entry, &answer, None).body,
        );
        return Ok(printable(&out) + "\n");
    }
    let conclusion = match decide(&snapshot, &evidence) {
        Ok(conclusion) => conclusion,
        Err(error) => return Ok(printable(&format!("{out}The run failed: {error}\n"))),
    };
    out.extend(
        conclusion
            .findings
            .iter()
            .map(|finding| format!("{}\n    {}\n", heading(finding), fate(finding))),
    );
    out += &verdict(&conclusion);
    if let Some(posted) = differs(&recorded, &conclusion) {
        out += &format!(
            "The run itself ended otherwise ({posted}): GitHub refused part of it, or another version of Pavo decided.\n"
        );
    }

    if let Some(settings) = other_settings {
        snapshot.guidance.settings = Some(settings);
        let other = decide(&snapshot, &evidence)?;
        let changed = conclusion
            .findings
            .iter()
            .zip(&other.findings)
            .filter(|(was, is)| was.fate != is.fate);
        let changes: String = changed
            .map(|(was, is)| format!("{}\n    {} => {}\n", heading(was), fate(was), fate(is)))
            .collect();
        let changes = if changes.is_empty() {
            "No finding would end differently.\n"
        } else {
            &changes
        };
        out += &format!(
            "\nWith the other settings and the same answers:\n\n{changes}{}",
            verdict(&other)
        );
    }
    Ok(printable(&out))
}

fn decide(snapshot: &Snapshot, evidence: &Evidence) -> Result<Conclusion> {
    let mut case = Case::open(snapshot)?;
    // Other settings may want a model run that the record does not have. Its files then count as unseen.
    case.scope.needs_model &= !evidence.runs.is_empty();
    publish::decide(&case, evidence)
}

fn heading(finding: &Finding) -> String {
    let claim = &finding.claim;
    format!(
        "{}:{}: {} ({}%): {}",
        claim.path,
        finding.line(),
        claim.severity.name(),
        claim.confidence,
        claim.body.gist(100)
    )
}

fn fate(finding: &Finding) -> String {
    let moved = (finding.line() != finding.claim.line).then(|| {
        format!(
            "moved from line {} to the code that it quotes",
            finding.claim.line
        )
    });
    let repeats = finding
        .claim
        .same_as
        .as_ref()
        .map(|id| format!("same as {id}"));
    let notes = [
        Some(Lang::En.fate(finding.fate)),
        moved,
        repeats,
        finding.suggestion_flaw.map(|flaw| Lang::En.flaw(flaw)),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

fn verdict(conclusion: &Conclusion) -> String {
    let reasons: String = conclusion
        .holds
        .iter()
        .map(|hold| format!("  - {}\n", hold.reason(Lang::En)))
        .collect();
    match reasons.is_empty() {
        true => "\nVerdict: approve. All of this head was seen, and nothing serious is open.\n"
            .to_owned(),
        false => format!(
            "\nVerdict: {}. Not approved, because:\n{reasons}",
            conclusion.verdict.name()
        ),
    }
}

/// The recorded verdict, if the recorded run did not end as this replay does.
fn differs(recorded: &serde_json::Value, conclusion: &Conclusion) -> Option<String> {
    let verdict = recorded["verdict"].as_str()?.to_lowercase();
    let fates = conclusion
        .findings
        .iter()
        .map(|finding| crate::json::encode(&finding.fate));
    let same = verdict == conclusion.verdict.name()
        && recorded["findings"]
            .items()
            .map(|finding| finding["fate"].clone())
            .eq(fates);
    (!same).then_some(verdict)
}
