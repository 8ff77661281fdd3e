//! `pavo dismiss`: stops findings of a local review, or what it left to a person, from blocking.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{output::next, remembered};
use crate::{
    adapters::{folders::Folders, git::Place},
    base::{
        error::{Code, Result},
        limits,
        text::{markdown::codes, printable},
    },
    domain::branch::OpenMatter,
    host::Host,
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "DismissCommand")]
pub struct Dismiss {
    place: Place,
    scratch: String,
    ids: Vec<String>,
}

impl Dismiss {
    pub async fn run(self, host: &Host) -> Result<String> {
        let folders = Folders::within(&self.scratch);
        let (_, file) = remembered::current_branch(host, &folders, &self.place).await?;
        let mut ledger = file.open().await?;
        let mut ids = remembered::ids(&self.ids);
        if ids.is_empty() {
            return Err(Code::Usage.error("Name a finding by its id. `pavo findings` lists them."));
        }

        let matters: Vec<_> = ids
            .iter()
            .filter_map(|id| ledger.open_matter(id))
            .cloned()
            .collect();
        ids.retain(|id| ledger.open_matter(id).is_none());
        let findings = remembered::named(&ledger, ids)?;

        let mut report = String::new();
        for OpenMatter { paths, word } in &matters {
            ledger.accept(word);
            let paths = codes(paths, limits::LOGGED_PATHS);
            report += &format!("Accepted {}, until it changes: {paths}\n", word.id);
        }
        for finding in &findings {
            ledger.dismiss(finding);
            let title = finding.finding().claim.headline(limits::TITLE_CHARS);
            report += &format!("Dismissed {}: {title}\n", finding.id);
        }
        file.save(&ledger).await?;
        report.extend(ledger.newest().map(next::after_dismissing));
        Ok(printable(&report))
    }
}
