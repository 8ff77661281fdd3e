//! `pavo fix`: applies the checked suggestions of the findings that are open.

mod apply;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

pub use self::apply::apply_all;
use self::apply::{Applied, apply, has_suggestion};
use super::{
    local::{Here, NOT_REVIEWED, last_review_here},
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
        text::printable,
    },
    domain::{
        ids::FindingId,
        local::{LastReview, LocalLedger, Suggestion},
    },
    host::{Host, Outcome},
};

const NO_SUGGESTION: &str =
    "There is no suggestion to apply. `pavo findings` lists what is open.\n";

#[derive(Deserialize, JsonSchema)]
pub struct FixCommand {
    place: StartingPoint,
    scratch: String,
    /// Empty for all.
    ids: Vec<String>,
}

impl FixCommand {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        let file = LedgerFile::of(&local);
        let mut locked = file.lock().await?;
        let ledger = &mut locked.ledger;
        let ids = self.wanted_ids(&local, ledger).await?;

        let is_wanted = |suggestion: &Suggestion| ids.iter().any(|id| suggestion.is_for(id));
        let applied = apply(host, local.root(), &mut ledger.fixes, is_wanted).await;
        let outcome = outcome(&applied, last_review_here(&local, ledger));
        if !applied.files.is_empty()
            && let Err(error) = locked.save().await
        {
            host.warn(&format!("These fixes are not remembered. {error}"));
        }
        Ok(outcome)
    }

    async fn wanted_ids(&self, local: &Local<'_>, ledger: &LocalLedger) -> Result<Vec<FindingId>> {
        let here = Here::of(local, ledger).await?;
        if !here.is_reviewed {
            return Err(Code::Usage.error(NOT_REVIEWED));
        }
        if self.ids.is_empty() {
            return Ok(here.ids().cloned().collect());
        }
        let words = self.ids.iter().flat_map(|list| list.split([',', ' ']));
        let named = words.map(FindingId::typed).filter(|id| !id.is_empty());
        let named: Vec<_> = named.unique().collect();
        for id in &named {
            if ledger.finding(id).is_none_or(|it| it.is_dismissed()) {
                return Err(here.lacks(id, &[]));
            }
            if !has_suggestion(local.host, local.root(), &ledger.fixes, id).await {
                return Err(Code::Usage.error(format!(
                    "There is no suggestion for {id}, so nothing was done. `pavo findings` shows \
                     what to change."
                )));
            }
        }
        Ok(named)
    }
}

fn outcome(applied: &Applied, last: Option<&LastReview>) -> Outcome {
    let next = next::after_fixing(last);
    if applied.files.is_empty() && applied.left_alone > 0 {
        let error = Code::Usage.error(format!("No suggestion was applied. {}", next.trim_end()));
        return Outcome {
            error: Some(error),
            ..Outcome::default()
        };
    }
    if applied.files.is_empty() {
        return NO_SUGGESTION.to_owned().into();
    }
    printable(&format!("{}\n{next}", applied.files.join("\n"))).into()
}
