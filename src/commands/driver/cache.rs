//! Keeps each of Claude Code's answers as a file as soon as it arrives, so that a run which is
//! started again pays for none twice.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    base::{error::Result, json},
    domain::evidence::{ModelRun, Usage},
    host::Host,
};

pub struct AnswerCache {
    /// The folder in which answers are looked for,
    read_from: Option<String>,
    /// and the one into which new ones go.
    write_to: Option<String>,
    /// The names of the answers that this run has needed.
    needed: RefCell<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
struct CachedAnswer {
    answer: Value,
    #[serde(default)]
    usage: Usage,
}

impl AnswerCache {
    pub fn new(read_from: Option<String>, write_to: Option<String>) -> Self {
        Self {
            read_from,
            write_to,
            needed: RefCell::default(),
        }
    }

    /// For a command that pays for nothing that it could not keep.
    pub async fn check_is_writable(&self, host: &Host) -> Result<()> {
        let Some(folder) = &self.write_to else {
            return Ok(());
        };
        let probe = format!("{folder}/.probe");
        host.write(&probe, "\n".to_owned()).await.map_err(|error| {
            error.code.error(format!(
                "Could not write to {folder}, where the answers are kept, so nothing was paid for. \
                 ({error})"
            ))
        })?;
        host.remove(&probe).await
    }

    /// A file that cannot be read counts as none.
    pub(super) async fn find(&self, host: &Host, name: &str) -> Option<ModelRun> {
        self.needed.borrow_mut().push(name.to_owned());
        let path = format!("{}/{name}.json", self.read_from.as_ref()?);
        let text = host.read_if_exists(&path).await.ok()??;
        let CachedAnswer { answer, usage } = json::parse(&text).ok()?;
        let answer = Ok(answer);
        Some(ModelRun { answer, usage })
    }

    /// The run still has an answer that could not be kept, so that is only a warning.
    pub(super) async fn keep(&self, host: &Host, name: &str, run: &ModelRun) {
        let (Some(folder), Ok(answer)) = (&self.write_to, &run.answer) else {
            return;
        };
        let cached = CachedAnswer {
            answer: answer.clone(),
            usage: run.usage.clone(),
        };
        let path = format!("{folder}/{name}.json");
        if let Err(error) = host.write(&path, json::encode(&cached).to_string()).await {
            host.warn(&format!("An answer could not be kept in {folder}. {error}"));
        }
    }

    /// Removes the answers that this run has needed, once they are kept elsewhere.
    pub async fn remove_needed(&self, host: &Host) -> Result<()> {
        if let Some(folder) = &self.write_to {
            for name in self.needed.take() {
                host.remove(&format!("{folder}/{name}.json")).await?;
            }
        }
        Ok(())
    }
}
