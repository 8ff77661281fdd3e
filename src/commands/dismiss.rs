//! `pavo dismiss`: stops findings of a local review, or what it left to a person, from blocking.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    local::{Here, last_review_here},
    output::next,
};
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, StartingPoint},
        ledger_file::LedgerFile,
    },
    base::{
        error::{Code, Result},
        limits,
        text::{clip, markdown::codes, printable},
    },
    domain::{ids::FindingId, local::LocalLedger},
    host::Host,
    review::gate::{leading_ids, stated_reason},
};

#[derive(Deserialize, JsonSchema)]
pub struct DismissCommand {
    place: StartingPoint,
    scratch: String,
    /// The ids and then the reason, as after `/pavo dismiss`.
    words: Vec<String>,
}

impl DismissCommand {
    pub async fn run(self, host: &Host) -> Result<String> {
        let typed = self.words.join(" ");
        let ids: Vec<_> = leading_ids(&typed).into_iter().unique().collect();
        if ids.is_empty() {
            return Err(Code::Usage.error("Name a finding by its id. `pavo findings` lists them."));
        }
        let reason = stated_reason(&typed);
        let reason = clip(&reason, limits::LEARNING_CHARS);

        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        let file = LedgerFile::of(&local);
        let mut locked = file.lock().await?;
        let ledger = &mut locked.ledger;
        if let Some(unknown) = ids.iter().find(|id| !is_open(ledger, id)) {
            let matters = last_review_here(&local, ledger).map_or(&[][..], |last| &last.matters);
            return Err(Here::of(&local, ledger).await?.lacks(unknown, matters));
        }

        let mut report = String::new();
        for id in &ids {
            if let Some(matter) = ledger.open_matter(id).cloned() {
                let paths = codes(&matter.paths, limits::LOGGED_PATHS);
                report += &format!("Accepted {id}, until it changes: {paths}\n");
                ledger.accept(matter.acceptance);
            } else if let Some(finding) = ledger.finding(id) {
                let title = finding.headline(limits::TITLE_CHARS);
                report += &format!("Dismissed {id}: {title}\n");
                ledger.dismiss(id, &reason);
            }
        }
        if !reason.is_empty() {
            report += &format!("Reason: {reason}\n");
        }
        report += &next::after_dismissing(ledger.last.as_ref());
        locked.save().await?;
        Ok(printable(&report))
    }
}

fn is_open(ledger: &LocalLedger, id: &FindingId) -> bool {
    let finding = ledger.finding(id);
    finding.is_some_and(|it| !it.is_dismissed()) || ledger.open_matter(id).is_some()
}
