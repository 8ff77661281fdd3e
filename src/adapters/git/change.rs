//! Reads a change: its patch, its guidance, and what a patch alone would not tell.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use futures_util::future::{try_join3, try_join4};

use super::{
    guidance::{self, LoadedGuidance, Sources},
    proposal::ProposedGuidance,
    repo::{CommitRange, Renames, Repo},
};
use crate::{
    base::{error::Result, limits::DIFF_BYTES},
    domain::{
        diff::{Diff, File},
        ids::CommitId,
        lockfile,
        scope::{Ignores, leaves_an_exempt_path},
        settings::{Inputs, Settings, idle},
        snapshot::Change,
    },
};

/// Completes `change`, which names its base and its head. `then` is the span of the last pass.
pub async fn read(
    repo: Repo<'_>,
    mut change: Change,
    then: Option<&CommitRange>,
    sources: Sources<'_>,
    inputs: &Inputs,
) -> Result<(Change, LoadedGuidance)> {
    let now = CommitRange {
        base: change.base.clone(),
        head: change.head.clone(),
    };
    let read_then = async {
        match then {
            // An earlier diff over the limit must not block the smaller one that replaced it.
            Some(then) => repo.diff_within(then, Renames::Detect, DIFF_BYTES).await,
            None => Ok(None),
        }
    };
    let (patch, earlier_patch, submodules) = try_join3(
        repo.diff(&now, Renames::Detect),
        read_then,
        repo.list_submodules(&now.head),
    )
    .await?;
    change.submodules = submodules;

    let diff = Diff::parse(&patch)?;
    let changed = paths_of(&diff);
    let earlier_diff = Diff::parse(earlier_patch.as_deref().unwrap_or_default())?;
    let changed_before = paths_of(&earlier_diff);
    let proposal = sources.takes_proposals.then_some(ProposedGuidance {
        repo,
        span: &now,
        trusted: sources.trusted,
        changed: &changed,
        inputs,
    });
    let (loaded, known_hosts, proposed_settings, taken_in) = try_join4(
        guidance::load(repo, sources, inputs, &changed, &changed_before),
        known_hosts(repo, &now, &diff),
        proposed_settings(proposal),
        taken_in(repo, then, &now, &changed_before, &diff),
    )
    .await?;
    if let Some(proposal) = proposal {
        let settings = proposed_settings.as_deref();
        change.broken_guidance = proposal.try_out(settings, &loaded).await?;
    }
    change.known_hosts = known_hosts;
    change.proposed_settings = proposed_settings;
    change.taken_in = taken_in;
    for warning in &loaded.resolved.warnings {
        repo.host.warn(warning);
    }
    warn_of_idle_rules(repo, sources.trusted, &loaded.own_settings()?, &changed).await?;

    let ignores = loaded.ignores();
    if let Some((then, patch)) = then.zip(earlier_patch.as_deref()) {
        let spelled_out = with_moved_in_files(repo, then, patch, &earlier_diff, &ignores).await?;
        change.earlier_patch = spelled_out.or(earlier_patch);
    }
    let spelled_out = with_moved_in_files(repo, &now, &patch, &diff, &ignores).await?;
    change.patch = spelled_out.unwrap_or(patch);
    Ok((change, loaded))
}

fn paths_of<'d>(diff: &'d Diff) -> Vec<&'d str> {
    diff.files.iter().flat_map(File::paths).collect()
}

/// The paths that have left the change although the author has not touched them.
async fn taken_in(
    repo: Repo<'_>,
    then: Option<&CommitRange>,
    now: &CommitRange,
    changed_before: &[&str],
    diff: &Diff<'_>,
) -> Result<BTreeSet<String>> {
    let gone = changed_before
        .iter()
        .filter(|path| diff.file(path).is_none());
    let mut gone: BTreeSet<_> = gone.map(|&path| path.to_owned()).collect();
    let Some(then) = then.filter(|then| then.base != now.base && !gone.is_empty()) else {
        return Ok(BTreeSet::new());
    };
    for path in repo.list_changed(&then.head, &now.head).await? {
        gone.remove(&path);
    }
    Ok(gone)
}

/// A rule may be all that keeps Pavo from approving something, so a mistake in one must show.
async fn warn_of_idle_rules(
    repo: Repo<'_>,
    trusted: &CommitId,
    settings: &Settings,
    changed: &[&str],
) -> Result<()> {
    if settings.rules.is_empty() {
        return Ok(());
    }
    let files = repo.list_files(trusted).await?;
    let files: Vec<_> = files
        .iter()
        .map(String::as_str)
        .chain(changed.iter().copied())
        .collect();
    for warning in idle::rules(settings, &files) {
        repo.host.warn(&warning);
    }
    Ok(())
}

/// Spells out the renames that bring a file from where nobody had to read it, so that it is read.
/// `None` if `patch`, which `diff` is of, can stay as it is.
async fn with_moved_in_files(
    repo: Repo<'_>,
    span: &CommitRange,
    patch: &str,
    diff: &Diff<'_>,
    ignores: &Ignores,
) -> Result<Option<String>> {
    let (moved_in, others): (Vec<_>, Vec<_>) = diff
        .files
        .iter()
        .partition(|file| leaves_an_exempt_path(file, ignores));
    if moved_in.is_empty() {
        return Ok(None);
    }
    // Left as renames, they are owed.
    let Some(spelled_out) = repo
        .diff_within(span, Renames::SpellOut, DIFF_BYTES)
        .await?
    else {
        return Ok(None);
    };

    let paths: HashSet<_> = moved_in.into_iter().flat_map(File::paths).collect();
    let both_ends = Diff::parse(&spelled_out)?.files;
    let both_ends = both_ends.iter().filter(|file| paths.contains(&*file.path));
    let kept = others.iter().map(|file| &patch[file.span.clone()]);
    let spelled_out = both_ends.map(|file| &spelled_out[file.span.clone()]);
    Ok(Some(kept.chain(spelled_out).collect()))
}

/// The hosts of the base's copy of each lockfile whose diff names a host on one side only.
async fn known_hosts(
    repo: Repo<'_>,
    span: &CommitRange,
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

async fn proposed_settings(proposal: Option<ProposedGuidance<'_>>) -> Result<Option<String>> {
    match proposal {
        Some(proposal) => proposal.settings().await,
        None => Ok(None),
    }
}
