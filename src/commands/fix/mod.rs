//! `pavo fix`: applies the checked suggestions of the last review.

mod apply;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::apply::apply_all;
use self::apply::{Applied, apply};
use super::{output::next, remembered};
use crate::{
    adapters::folders::Folders,
    base::{
        error::{Code, Result},
        text::printable,
    },
    domain::{
        branch::{BranchLedger, KeptFinding, Series, Suggestion},
        ids::FindingId,
    },
    host::{Host, Outcome},
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "FixCommand")]
pub struct Fix {
    cwd: String,
    scratch: String,
    /// Empty for all.
    ids: Vec<String>,
}

impl Fix {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        let folders = Folders::within(&self.scratch);
        let (local, file) = remembered::current_branch(host, &folders, &self.cwd).await?;
        let mut ledger = file.open().await?;
        let named = remembered::named(&ledger, &self.ids)?;
        let series = series_with(&mut ledger, &named)?;

        let ids: Vec<&FindingId> = named.iter().map(|finding| &finding.id).collect();
        let is_wanted = |it: &Suggestion| self.ids.is_empty() || ids.iter().any(|id| it.is_for(id));
        let applied = apply(host, &local.root, &mut series.fixes, is_wanted).await;
        let outcome = outcome(&applied, series);
        file.save(&ledger).await?;
        Ok(outcome)
    }
}

/// The newest that has a suggestion for each of the findings.
fn series_with<'a>(ledger: &'a mut BranchLedger, named: &[KeptFinding]) -> Result<&'a mut Series> {
    let Some(newest) = ledger.newest() else {
        return Err(Code::Usage.error("This branch has not been reviewed. Run `pavo review`."));
    };
    let lacking = named.iter().find(|it| !newest.fixes.has_one_for(&it.id));
    let has_all = |series: &&mut Series| named.iter().all(|it| series.fixes.has_one_for(&it.id));
    ledger.newest_first_mut().find(has_all).ok_or_else(|| {
        let id = lacking.map_or("", |finding| finding.id.as_str());
        Code::Usage.error(format!(
            "The last review has no suggestion for {id}, so nothing was done. `pavo findings` shows \
             what to change."
        ))
    })
}

fn outcome(applied: &Applied, series: &Series) -> Outcome {
    if applied.files.is_empty() && applied.left_alone > 0 {
        let error = Code::Usage.error(format!(
            "No suggestion was applied. `{}` checks them against the files as they are now.",
            series.command
        ));
        return Outcome {
            error: Some(error),
            ..Outcome::default()
        };
    }
    if applied.files.is_empty() {
        return "There is no suggestion to apply. `pavo findings` lists what is open.\n"
            .to_owned()
            .into();
    }
    let lines = applied.files.join("\n");
    printable(&format!("{lines}\n{}", next::after_fixing(series))).into()
}
