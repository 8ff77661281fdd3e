//! Keeps each of Claude Code's answers as a file as soon as it arrives, so that a run which is
//! started again pays for none twice.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    adapters::folders::Folders,
    base::{error::Result, json, text::digest},
    domain::evidence::{ModelRun, Usage},
    host::Host,
    review::pipeline::ModelCall,
};

const DIGEST_DIGITS: usize = 10;

/// By default it holds nothing, and keeps nothing.
#[derive(Default)]
pub struct Shelf {
    /// The folder in which answers are looked for,
    pub read_from: Option<String>,
    /// and the one into which new ones go.
    pub write_to: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    answer: Value,
    #[serde(default)]
    usage: Usage,
}

impl Shelf {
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
    pub async fn find(&self, host: &Host, name: &str) -> Option<ModelRun> {
        let path = format!("{}/{name}.json", self.read_from.as_ref()?);
        let text = host.read_if_exists(&path).await.ok()??;
        let Kept { answer, usage } = json::parse(&text).ok()?;
        let answer = Ok(answer);
        Some(ModelRun { answer, usage })
    }

    /// The run still has an answer that could not be kept, so that is only a warning.
    pub async fn keep(&self, host: &Host, name: &str, run: &ModelRun) {
        let (Some(folder), Ok(answer)) = (&self.write_to, &run.answer) else {
            return;
        };
        let kept = Kept {
            answer: answer.clone(),
            usage: run.usage.clone(),
        };
        let path = format!("{folder}/{name}.json");
        if let Err(error) = host.write(&path, json::encode(&kept).to_string()).await {
            host.warn(&format!("An answer could not be kept in {folder}. {error}"));
        }
    }

    /// For answers that are now kept elsewhere.
    pub async fn remove(&self, host: &Host, names: &[String]) -> Result<()> {
        if let Some(folder) = &self.write_to {
            for name in names {
                host.remove(&format!("{folder}/{name}.json")).await?;
            }
        }
        Ok(())
    }
}

/// Of all that decides a call's answer, so that none is ever taken for another prompt's. `code`
/// names the files that the model can read.
pub fn digest_of(call: &ModelCall, code: &str, folders: &Folders) -> String {
    // Each run has other folders.
    let message = call.prompt.message.replace(&folders.scratch, "");
    let asked = [
        code,
        &call.strength.model,
        call.strength.effort.name(),
        &call.prompt.system,
        &message,
        call.prompt.schema,
    ];
    digest(&asked, DIGEST_DIGITS)
}
