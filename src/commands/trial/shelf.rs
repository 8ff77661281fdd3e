//! Keeps Claude Code's answers as files, so that a run which is started again pays for none twice.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    base::{error::Result, json},
    domain::evidence::{ModelRun, Usage},
    host::Host,
};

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
    /// A file that an interruption has cut short counts as none.
    pub(super) async fn find(&self, host: &Host, name: &str) -> Result<Option<ModelRun>> {
        let Some(folder) = &self.read_from else {
            return Ok(None);
        };
        let text = host
            .read_if_exists(&format!("{folder}/{name}.json"))
            .await?;
        let kept = text.and_then(|text| json::parse::<Kept>(&text).ok());
        Ok(kept.map(|kept| ModelRun {
            answer: Ok(kept.answer),
            usage: kept.usage,
        }))
    }

    pub(super) async fn keep(&self, host: &Host, name: &str, run: &ModelRun) -> Result<()> {
        let (Some(folder), Ok(answer)) = (&self.write_to, &run.answer) else {
            return Ok(());
        };
        let kept = Kept {
            answer: answer.clone(),
            usage: run.usage.clone(),
        };
        let text = json::encode(&kept).to_string();
        host.write(&format!("{folder}/{name}.json"), text).await
    }
}
