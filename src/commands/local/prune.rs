//! Drops from the ledger what no branch or working tree holds any longer.
//!
//! What a living branch has had stays, since an edit can be undone. The rest stays only where its
//! content is found, as on a branch that was renamed.

use std::collections::HashMap;

use crate::{
    adapters::git::{Holders, Local},
    base::error::Result,
    domain::{
        ids::CommitId,
        local::{KeptFinding, LocalLedger},
    },
};

/// What `landed` holds has reached the default branch, and so is in nobody's change.
pub async fn prune(local: &Local<'_>, ledger: &mut LocalLedger, landed: &CommitId) {
    if let Err(error) = drop_unheld(local, ledger, landed).await {
        local
            .host
            .warn(&format!("The ledger was not pruned. {error}"));
    }
}

async fn drop_unheld(local: &Local<'_>, ledger: &mut LocalLedger, landed: &CommitId) -> Result<()> {
    let holders = local.holders().await?;
    let (findings, files) = ledger.strays(&holders.names);

    let of_findings = findings.iter().flat_map(|it| it.blobs());
    let paths = files.iter().map(|file| file.path.as_str());
    let paths: Vec<_> = paths.chain(of_findings.map(|(path, _)| path)).collect();
    let held = local.blobs_at(&holders.commits, paths.clone()).await?;
    let in_base = local.blobs_at(&[landed], paths).await?;
    let is_held = |path: &str, blob: &str| {
        let has_it = |blobs: &HashMap<String, Vec<String>>| {
            blobs
                .get(path)
                .is_some_and(|it| it.iter().any(|id| id == blob))
        };
        has_it(&held) && !has_it(&in_base)
    };

    let mut unheld = Vec::new();
    for finding in findings {
        let has_its_file = finding.blobs().any(|(path, blob)| is_held(path, blob));
        if !has_its_file && !is_code_held(local, &holders, landed, finding).await? {
            unheld.push(finding.id.clone());
        }
    }
    ledger.prune(&holders.names, &unheld, |it| is_held(&it.path, &it.blob));
    Ok(())
}

async fn is_code_held(
    local: &Local<'_>,
    holders: &Holders,
    landed: &CommitId,
    finding: &KeptFinding,
) -> Result<bool> {
    let place = finding.last_place();
    let lines = place.code.iter().map(|line| line.trim());
    let Some(line) = lines.max_by_key(|line| line.len()) else {
        return Ok(false);
    };
    let searched = [&holders.commits[..], std::slice::from_ref(landed)].concat();
    let commits = local
        .commits_with_line(&searched, &place.path, line)
        .await?;
    if !commits.is_empty() {
        return Ok(!commits.contains(landed));
    }
    for root in &holders.roots {
        let path = format!("{root}/{}", place.path);
        let text = local.host.read_if_exists(&path).await.unwrap_or_default();
        if text.is_some_and(|text| text.contains(line)) {
            return Ok(true);
        }
    }
    Ok(false)
}
