//! Check runs. Here, all of them are Pavo's.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Change, GitHub, Request, refusal::Refusal, request::text};

#[derive(Clone, PartialEq)]
pub struct CheckRun {
    pub commit: String,
    pub conclusion: Conclusion,
    pub title: String,
    pub summary: String,
    pub annotations: Vec<Value>,
    id: u64,
    name: String,
    external_id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    /// It has none yet.
    #[serde(skip)]
    InProgress,
    Success,
    Neutral,
    Failure,
    Cancelled,
}

impl Conclusion {
    /// Whether branch protection lets the merge through.
    pub fn passes(self) -> bool {
        matches!(self, Self::Success | Self::Neutral)
    }

    fn of(request: &Value) -> Result<Self, Refusal> {
        match (text(&request["status"]), &request["conclusion"]) {
            ("in_progress", Value::Null) => Ok(Self::InProgress),
            ("completed", name) => Self::deserialize(name).map_err(|_| Refusal::Invalid(MISSING)),
            _ => Err(Refusal::Invalid(MISSING)),
        }
    }
}

const MISSING: &str = "A conclusion goes with the status completed";

impl CheckRun {
    fn update(&mut self, body: &Value) -> Result<(), Refusal> {
        let annotations = body["output"]["annotations"].as_array();
        let annotations = annotations.cloned().unwrap_or_default();
        if text(&body["output"]["summary"]).len() > 65_535 || annotations.len() > 50 {
            return Err(Refusal::Invalid("The output is too large"));
        }
        self.conclusion = Conclusion::of(body)?;
        self.annotations.extend(annotations);
        self.external_id = text(&body["external_id"]).to_owned();
        self.title = text(&body["output"]["title"]).to_owned();
        self.summary = text(&body["output"]["summary"]).to_owned();
        Ok(())
    }

    fn to_json(&self) -> Value {
        let is_complete = self.conclusion != Conclusion::InProgress;
        json!({
            "id": self.id,
            "name": self.name,
            "external_id": self.external_id,
            "conclusion": is_complete.then(|| format!("{:?}", self.conclusion).to_lowercase()),
            "output": { "title": self.title, "summary": self.summary },
        })
    }
}

impl GitHub {
    /// The newest on a commit, which is the one that branch protection goes by.
    pub fn check_on(&self, commit: &str) -> Option<&CheckRun> {
        self.checks.iter().rfind(|check| check.commit == commit)
    }

    /// That of the head.
    pub fn check(&self) -> Option<Conclusion> {
        Some(self.check_on(&self.head().id)?.conclusion)
    }

    pub(super) fn add_check(&mut self, body: &Value) -> Result<Value, Refusal> {
        let mut check = CheckRun {
            id: self.checks.len() as u64 + 1,
            name: text(&body["name"]).to_owned(),
            commit: text(&body["head_sha"]).to_owned(),
            conclusion: Conclusion::InProgress,
            external_id: String::new(),
            title: String::new(),
            summary: String::new(),
            annotations: Vec::new(),
        };
        check.update(body)?;
        let added = check.to_json();
        self.note(self.pavo, Change::Check(check.conclusion));
        self.checks.push(check);
        Ok(added)
    }

    pub(super) fn update_check(&mut self, id: u64, body: &Value) -> Result<Value, Refusal> {
        let check = self.checks.iter_mut().find(|check| check.id == id);
        let check = check.ok_or(Refusal::NotFound)?;
        let before = check.to_json();
        check.update(body)?;
        let after = check.to_json();
        let conclusion = check.conclusion;
        if after != before {
            self.note(self.pavo, Change::Check(conclusion));
        }
        Ok(after)
    }

    /// By default, GitHub lists only the latest run of a name.
    pub(super) fn list_checks(&self, commit: &str, request: &Request) -> Value {
        let name = request.parameter("check_name");
        let is_wanted =
            |check: &&CheckRun| check.commit == commit && name.is_none_or(|it| check.name == it);
        let latest = self.checks.iter().rfind(is_wanted);
        json!({ "check_runs": Vec::from_iter(latest.map(CheckRun::to_json)) })
    }
}
