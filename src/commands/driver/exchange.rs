//! A folder through which any model can answer: Pavo writes `NAME.md`, and a later run reads
//! `NAME.json`.

use std::cell::Cell;

use crate::{
    base::{error::Result, text::count},
    commands::output::as_one_text,
    domain::{answer, evidence::ModelRun},
    host::Host,
    review::prompt::Prompt,
};

pub struct Exchange {
    folder: String,
    /// The prompts of this run that have no answer.
    waiting: Cell<usize>,
}

impl Exchange {
    pub fn new(folder: String) -> Self {
        Self {
            folder,
            waiting: Cell::new(0),
        }
    }

    /// The answer to a prompt, if it is there. Otherwise the prompt is written.
    pub(super) async fn ask(
        &self,
        host: &Host,
        name: &str,
        prompt: &Prompt,
        check: impl Fn(&ModelRun) -> Result<()>,
    ) -> Result<Option<ModelRun>> {
        let answer_file = format!("{}/{name}.json", self.folder);
        let text = host.read_if_exists(&answer_file).await?;
        // A shell creates the file even if the command that should fill it fails.
        let Some(text) = text.filter(|text| !text.trim().is_empty()) else {
            let prompt_file = format!("{}/{name}.md", self.folder);
            host.write(&prompt_file, as_one_text(prompt) + "\n").await?;
            self.waiting.set(self.waiting.get() + 1);
            return Ok(None);
        };

        let run = ModelRun::of(answer::from_text(&text));
        check(&run).map_err(|error| error.code.error(format!("{answer_file}: {error}")))?;
        Ok(Some(run))
    }

    /// Tells the user what is left to do, if anything is.
    pub fn announce(&self, host: &Host) {
        if self.waiting.get() > 0 {
            host.info(&format!(
                "Wrote {} to {}. Save the answer to each NAME.md as NAME.json, and run this again.",
                count(self.waiting.get(), "prompt"),
                self.folder
            ));
        }
    }
}
