//! `pavo fix`: applies the checked suggestions of the last review.

mod apply;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

pub use self::apply::apply_all;
use self::apply::{Applied, apply};
use super::{output::next, remembered};
use crate::{
    adapters::{folders::Folders, git::Place},
    base::{
        error::{Code, Result},
        text::printable,
    },
    domain::{
        branch::{BranchLedger, Series, Suggestion},
        ids::FindingId,
    },
    host::{Host, Outcome},
};

const NO_SUGGESTION: &str =
    "There is no suggestion to apply. `pavo findings` lists what is open.\n";

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "FixCommand")]
pub struct Fix {
    place: Place,
    scratch: String,
    /// Empty for all.
    ids: Vec<String>,
}

impl Fix {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let folders = Folders::within(&self.scratch);
        let (local, file) = remembered::current_branch(host, &folders, &self.place).await?;
        let mut ledger = file.open().await?;
        let named = remembered::named(&ledger, remembered::ids(&self.ids))?;
        let ids: Vec<&FindingId> = named.iter().map(|finding| &finding.id).collect();
        let Some(series) = series_with(&mut ledger, &ids)? else {
            return Ok(NO_SUGGESTION.to_owned().into());
        };

        let is_wanted = |it: &Suggestion| self.ids.is_empty() || ids.iter().any(|id| it.is_for(id));
        let applied = apply(host, local.root(), &mut series.fixes, is_wanted).await;
        let outcome = outcome(&applied, series);
        file.save(&ledger).await?;
        Ok(outcome)
    }
}

/// The newest that has a suggestion for all the named findings or, without any, for an open one.
fn series_with<'a>(
    ledger: &'a mut BranchLedger,
    named: &[&FindingId],
) -> Result<Option<&'a mut Series>> {
    if ledger.newest().is_none() {
        return Err(Code::Usage.error(remembered::NOT_REVIEWED));
    }
    if named.is_empty() {
        let open = ledger.open_findings().into_iter();
        let open: Vec<_> = open.map(|finding| finding.id.clone()).collect();
        let has_any = |series: &&mut Series| open.iter().any(|id| series.fixes.has_one_for(id));
        return Ok(ledger.newest_first_mut().find(has_any));
    }

    let has_all = |series: &&mut Series| named.iter().all(|id| series.fixes.has_one_for(id));
    match ledger.newest_first_mut().find(has_all) {
        Some(series) => Ok(Some(series)),
        None => Err(Code::Usage.error(format!(
            "There is no suggestion for {}, so nothing was done. `pavo findings` shows what to \
             change.",
            named.iter().join(" or ")
        ))),
    }
}

fn outcome(applied: &Applied, series: &Series) -> Outcome {
    if applied.files.is_empty() && applied.left_alone > 0 {
        let next = next::after_fixing(series);
        let error = Code::Usage.error(format!("No suggestion was applied. {}", next.trim_end()));
        return Outcome {
            error: Some(error),
            ..Outcome::default()
        };
    }
    if applied.files.is_empty() {
        return NO_SUGGESTION.to_owned().into();
    }
    let lines = applied.files.join("\n");
    printable(&format!("{lines}\n{}", next::after_fixing(series))).into()
}
