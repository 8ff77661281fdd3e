//! Reads a change: its patch, its guidance, and what a patch alone would not tell.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use futures_util::future::{try_join, try_join3};

use super::{
    guidance::{self, Loaded, Sources},
    repo::{Renames, Repo, Span},
};
use crate::{
    base::error::{Code, Result},
    domain::{
        diff::{Diff, File},
        lockfile,
        scope::{Ignores, leaves_an_exempt_path},
        settings::{Inputs, SETTINGS_FILE},
        snapshot::Change,
    },
};

/// Completes `change`, which names its base and its head. `then` is the span of the last pass.
pub async fn read(
    repo: Repo<'_>,
    mut change: Change,
    then: Option<&Span>,
    sources: Sources<'_>,
    inputs: &Inputs,
) -> Result<(Change, Loaded)> {
    let now = Span {
        base: change.base.clone(),
        head: change.head.clone(),
    };
    let read_now = async {
        let patch = repo.diff(&now, Renames::Detect).await?;
        let diff = Diff::parse(&patch)?;
        let changed: Vec<_> = diff.files.iter().flat_map(File::paths).collect();
        let is_proposal = sources.proposes_settings(&changed);
        let beside_the_patch = try_join3(
            guidance::load(repo, sources, inputs, &changed),
            known_hosts(repo, &now, &diff),
            proposed_settings(repo, &now, is_proposal),
        )
        .await?;
        Ok((patch, beside_the_patch))
    };
    let read_then = async {
        match then {
            // An earlier diff over the limit must not block the smaller one that replaced it.
            Some(then) => unless_too_large(repo.diff(then, Renames::Detect).await),
            None => Ok(None),
        }
    };
    let ((patch, (loaded, known_hosts, proposed_settings)), earlier_patch) =
        try_join(read_now, read_then).await?;

    change.patch = with_moved_in_files(repo, &now, patch, &loaded).await?;
    if let Some((then, patch)) = then.zip(earlier_patch) {
        change.earlier_patch = Some(with_moved_in_files(repo, then, patch, &loaded).await?);
    }
    change.known_hosts = known_hosts;
    change.proposed_settings = proposed_settings;
    Ok((change, loaded))
}

/// Spells out the renames that bring a file from where nobody had to read it, so that it is read.
async fn with_moved_in_files(
    repo: Repo<'_>,
    span: &Span,
    patch: String,
    loaded: &Loaded,
) -> Result<String> {
    // Most patches need not be parsed again.
    if !patch.contains("\nrename from ") {
        return Ok(patch);
    }
    let ignores = Ignores::new(&loaded.settings, &loaded.guidance.attributes);
    let diff = Diff::parse(&patch)?;
    let (moved_in, others): (Vec<_>, Vec<_>) = diff
        .files
        .iter()
        .partition(|file| leaves_an_exempt_path(file, &ignores));
    if moved_in.is_empty() {
        return Ok(patch);
    }
    // Left as renames, they are owed.
    let Some(spelled_out) = unless_too_large(repo.diff(span, Renames::SpellOut).await)? else {
        return Ok(patch);
    };

    let paths: HashSet<_> = moved_in.into_iter().flat_map(File::paths).collect();
    let both_ends = Diff::parse(&spelled_out)?.files;
    let both_ends = both_ends.iter().filter(|file| paths.contains(&*file.path));
    let kept = others.iter().map(|file| &patch[file.span.clone()]);
    Ok(kept
        .chain(both_ends.map(|file| &spelled_out[file.span.clone()]))
        .collect())
}

fn unless_too_large(patch: Result<String>) -> Result<Option<String>> {
    match patch {
        Err(error) if error.code == Code::Limit => Ok(None),
        patch => patch.map(Some),
    }
}

/// The hosts of the base's copy of each lockfile whose diff names a host on one side only.
async fn known_hosts(
    repo: Repo<'_>,
    span: &Span,
    diff: &Diff<'_>,
) -> Result<BTreeMap<String, BTreeSet<String>>> {
    let may_have_a_new_host =
        |file: &&File| lockfile::is_lockfile(&file.path) && !lockfile::hosts_added(file).is_empty();
    let lockfiles: Vec<_> = diff.files.iter().filter(may_have_a_new_host).collect();
    let path_at_base = |file: &&File| file.old_path.as_ref().unwrap_or(&file.path).clone();
    let paths = lockfiles.iter().map(path_at_base).collect();
    let copies = repo.read(&span.base, paths).await?;

    let mut known = BTreeMap::new();
    for (file, copy) in lockfiles.into_iter().zip(copies) {
        if let Some(copy) = copy.into_file() {
            known.insert(file.path.clone(), lockfile::hosts_in(&copy.text));
        }
    }
    Ok(known)
}

async fn proposed_settings(
    repo: Repo<'_>,
    span: &Span,
    is_proposal: bool,
) -> Result<Option<String>> {
    if !is_proposal {
        return Ok(None);
    }
    repo.text(&span.head, SETTINGS_FILE).await
}
