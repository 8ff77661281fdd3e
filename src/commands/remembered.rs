//! What the commands that work on a branch's ledger share.

use itertools::Itertools;

use crate::{
    adapters::{
        folders::Folders,
        git::{Local, Place},
        ledger_file::LedgerFile,
    },
    base::{
        error::{Code, Result},
        limits,
        text::markdown::{code, codes},
    },
    domain::{
        branch::{BranchLedger, KeptFinding},
        ids::FindingId,
    },
    host::Host,
};

pub const NOT_REVIEWED: &str =
    "This branch has not been reviewed. Run `pavo review`, or switch to the one that was.";

/// The repository around `place`, and the ledger file of the branch that is checked out there.
pub async fn current_branch<'a>(
    host: &'a Host,
    folders: &'a Folders,
    place: &Place,
) -> Result<(Local<'a>, LedgerFile<'a>)> {
    let local = Local::open(host, folders, place).await?;
    let file = LedgerFile::of(&local, &local.branch);
    Ok((local, file))
}

/// The ids that a person typed, each once.
pub fn ids(typed: &[String]) -> Vec<FindingId> {
    let words = typed.iter().flat_map(|list| list.split([',', ' ']));
    let ids = words.map(FindingId::typed).filter(|id| !id.is_empty());
    ids.unique().collect()
}

/// The open findings with these ids. Fails unless there is one for each.
pub fn named(ledger: &BranchLedger, ids: Vec<FindingId>) -> Result<Vec<KeptFinding>> {
    let open: Vec<_> = ledger.all_open_findings().collect();
    let find = |id: FindingId| match open.iter().find(|finding| finding.id == id) {
        Some(&finding) => Ok(finding.clone()),
        None => Err(Code::Usage.error(unknown(ledger, &id))),
    };
    ids.into_iter().map(find).collect()
}

fn unknown(ledger: &BranchLedger, id: &FindingId) -> String {
    let mut open: Vec<_> = ledger.open_findings().iter().map(|it| &it.id).collect();
    let matters = ledger.newest().into_iter().flat_map(|it| &it.matters);
    open.extend(matters.map(|matter| &matter.word.id));
    let hint = if ledger.newest().is_none() {
        NOT_REVIEWED.to_owned()
    } else if open.is_empty() {
        "None is open.".to_owned()
    } else {
        let ids = codes(&open, limits::post::OFFERED_FINDINGS);
        format!("Open are {ids}; `pavo findings` lists them.")
    };
    format!(
        "{} is no open finding of this branch, so nothing was done. {hint}",
        code(id.as_str())
    )
}
