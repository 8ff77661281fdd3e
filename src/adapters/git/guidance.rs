//! Loads what a repository tells its reviewer.

use std::collections::BTreeSet;

use futures_util::future::{try_join, try_join4};

pub use super::room::CONTEXT_FILE;
use super::{
    conventions::Conventions,
    remote_files,
    repo::{CommitRange, Repo, TreeEntry},
    room, rule_files,
    standard_files::{StandardFiles, is_always_guidance},
};
use crate::{
    adapters::github::GitHub,
    base::{
        error::{Code, Error, Result},
        limits, paths,
        text::markdown::codes,
    },
    domain::{
        document::{Document, check_encoding},
        ids::CommitId,
        learnings,
        scope::Ignores,
        settings::{
            Inputs, PersonaSource, PersonaSpec, Resolved, SETTINGS_FILE, Settings, SettingsFile,
        },
        snapshot::Guidance,
    },
};

/// Where guidance is read from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// For the files of other repositories.
    pub github: &'a GitHub,
    /// The default branch.
    pub trusted: &'a CommitId,
    /// Given if `./` viewpoints are read from the change itself, so that one can be tried out in
    /// the pull request that adds it.
    pub change: Option<&'a CommitRange>,
    /// The tip of the learnings branch.
    pub learnings: Option<&'a CommitId>,
    /// Whether a change to the guidance is a proposal, as on a pull request. Otherwise `trusted`
    /// decides alone.
    pub takes_proposals: bool,
    /// A file to take in place of `pavo.json`.
    pub other_settings: Option<SettingsFile<'a>>,
    /// Given if `trusted` is a working tree, which may hold anyone's branch: the base of that
    /// branch. Only the files of other repositories that the base names too are read.
    pub trusted_base: Option<&'a CommitId>,
}

/// The guidance, and the settings that were resolved in order to find it.
pub struct LoadedGuidance {
    pub guidance: Guidance,
    pub resolved: Resolved,
}

impl LoadedGuidance {
    pub fn ignores(&self) -> Ignores {
        Ignores::new(&self.resolved.settings, &self.guidance)
    }

    /// The settings that the repository has written itself, without the shared files.
    pub fn own_settings(&self) -> Result<Settings> {
        Settings::without_shared(&Inputs::default(), self.guidance.settings.as_deref())
    }
}

impl<'a> Sources<'a> {
    /// All from one tree.
    pub fn only(trusted: &'a CommitId, github: &'a GitHub) -> Self {
        Self {
            github,
            trusted,
            change: None,
            learnings: None,
            takes_proposals: false,
            other_settings: None,
            trusted_base: None,
        }
    }

    /// Whether a change to these paths proposes another file at `path`.
    fn proposes(self, changed: &[&str], path: &str) -> bool {
        self.takes_proposals && changed.contains(&path)
    }
}

/// `changed` holds the paths that the change touches, and `changed_before` those that it did at the
/// last pass.
///
/// Guidance that cannot be read would fail the review of its own repair. So a change that edits it
/// is reviewed without it, and left to a person.
pub async fn load(
    repo: Repo<'_>,
    sources: Sources<'_>,
    inputs: &Inputs,
    changed: &[&str],
    changed_before: &[&str],
) -> Result<LoadedGuidance> {
    let ever_changed = [changed, changed_before].concat();
    let (found, rule_files, generated, branch_learnings) = try_join4(
        StandardFiles::read(repo, sources.trusted, changed),
        rule_files::read(repo, sources.trusted, changed),
        generated(repo, sources.trusted, &ever_changed),
        read_branch_learnings(repo, sources.learnings),
    )
    .await?;
    if let Some((own, base)) = found.settings.as_deref().zip(sources.trusted_base) {
        remote_files::check(repo, own, base, inputs).await?;
    }

    let mut outside = found.outside.iter();
    if let Some(path) = outside.find(|path| !sources.proposes(changed, path)) {
        return Err(Code::Settings.error(paths::outside(path)));
    }

    let mut guidance = Guidance {
        is_repair: !found.outside.is_empty(),
        settings: found.settings,
        context: found.context,
        generated,
        manifests: found.manifests,
        ..Guidance::default()
    };
    let resolved = load_settings(sources, inputs, changed, &mut guidance).await?;
    guidance.persona = read_local_persona(repo, sources.trusted, inputs).await?;

    let settings = &resolved.settings;
    let texts = Texts {
        learnings: found.learnings,
        branch_learnings,
        conventions: found.conventions,
        viewpoints: find_viewpoints(repo, sources, settings, &mut guidance).await?,
        rules: rule_files,
    };
    match load_texts(repo, sources, inputs, settings, texts, &mut guidance).await {
        Err(error) if sources.takes_proposals && may_repair(&error, changed) => {
            guidance.is_repair = true;
            guidance.context = None;
            guidance.viewpoints.clear();
        }
        loaded => loaded?,
    }
    let is_missing = |path: &String| guidance.viewpoints.iter().all(|it| it.path != *path);
    let mut missing = settings.own_viewpoints().into_iter().filter(is_missing);
    let repairs =
        |path: String| sources.proposes(changed, &path) || sources.proposes(changed, SETTINGS_FILE);
    guidance.is_repair |= missing.any(repairs);
    Ok(LoadedGuidance { guidance, resolved })
}

/// What git has at the paths of the texts for the model.
struct Texts {
    learnings: Option<String>,
    branch_learnings: Option<String>,
    conventions: Vec<TreeEntry>,
    viewpoints: Vec<TreeEntry>,
    /// Those for other tools.
    rules: Vec<TreeEntry>,
}

async fn load_texts(
    repo: Repo<'_>,
    sources: Sources<'_>,
    inputs: &Inputs,
    settings: &Settings,
    texts: Texts,
    guidance: &mut Guidance,
) -> Result<()> {
    if let Some(text) = texts.learnings {
        check_encoding(learnings::PATH, &text)?;
        guidance.learnings.push(text);
    }
    if let Some(text) = texts.branch_learnings {
        check_encoding(&learnings::name_on_branch(), &text)?;
        guidance.learnings.push(text);
    }

    let mut conventions = Conventions::default();
    conventions
        .read(repo, sources.trusted, texts.conventions)
        .await?;
    for entry in texts.viewpoints {
        guidance.viewpoints.extend(entry.into_document()?);
    }
    // A stand-in has its lens in place of viewpoints.
    if !inputs.names_a_persona() {
        let remote = sources.github.remote_viewpoints(settings).await?;
        guidance.viewpoints.extend(remote);
    }

    // What was written for other tools gets the room that is left.
    conventions.limit_to(room::left_by(&conventions.files, guidance, inputs)?);
    conventions.read(repo, sources.trusted, texts.rules).await?;
    if !conventions.left_out.is_empty() {
        repo.host.warn(&format!(
            "The guidance for the reviewer is full, so the least specific rules are left out: {}.",
            codes(&conventions.left_out, limits::LOGGED_PATHS)
        ));
    }
    guidance.conventions = conventions.files;
    guidance.copies = conventions.copies;
    guidance.left_out = conventions.left_out;
    Ok(())
}

async fn load_settings(
    sources: Sources<'_>,
    inputs: &Inputs,
    changed: &[&str],
    guidance: &mut Guidance,
) -> Result<Resolved> {
    let text = guidance.settings.take();
    let mut own = sources
        .other_settings
        .or(text.as_deref().map(SettingsFile::own));
    let mut loaded = sources.github.settings(inputs, own).await;

    let is_repaired = |error: &Error| {
        // A shared file of this very repository is named as `OWNER/REPO/PATH@REF`.
        let is_at_fault =
            |path: &&str| *path == SETTINGS_FILE || error.message.contains(&format!("/{path}@"));
        is_fault_of_guidance(error) && changed.iter().any(is_at_fault)
    };
    if sources.takes_proposals && loaded.as_ref().is_err_and(is_repaired) {
        guidance.is_repair = true;
        own = None;
        loaded = sources.github.settings(inputs, own).await;
    }
    let (resolved, shared) = loaded?;
    guidance.settings = own.map(|file| file.text.to_owned());
    guidance.shared = shared;
    Ok(resolved)
}

/// The settings of `commit`, or the defaults if those cannot be read.
pub async fn settings_at(
    repo: Repo<'_>,
    github: &GitHub,
    commit: &CommitId,
    inputs: &Inputs,
) -> Result<Settings> {
    let text = repo.text(commit, SETTINGS_FILE).await?;
    let loaded = github
        .settings(inputs, text.as_deref().map(SettingsFile::own))
        .await;
    let (resolved, _shared) = loaded.unwrap_or_default();
    Ok(resolved.settings)
}

/// What is ignored under `settings` and the attributes of `commit`, as far as `paths` go.
pub async fn ignores_at(
    repo: Repo<'_>,
    commit: &CommitId,
    settings: &Settings,
    paths: &[&str],
) -> Result<Ignores> {
    let guidance = Guidance {
        generated: generated(repo, commit, paths).await?,
        ..Guidance::default()
    };
    Ok(Ignores::new(settings, &guidance))
}

async fn generated(repo: Repo<'_>, commit: &CommitId, paths: &[&str]) -> Result<BTreeSet<String>> {
    if paths.is_empty() {
        return Ok(BTreeSet::new());
    }
    Ok(repo
        .list_generated(commit, paths)
        .await?
        .into_iter()
        .collect())
}

async fn read_branch_learnings(repo: Repo<'_>, tip: Option<&CommitId>) -> Result<Option<String>> {
    let Some(tip) = tip else {
        return Ok(None);
    };
    repo.text(tip, learnings::PATH).await
}

async fn find_viewpoints(
    repo: Repo<'_>,
    sources: Sources<'_>,
    settings: &Settings,
    guidance: &mut Guidance,
) -> Result<Vec<TreeEntry>> {
    let own = settings.own_viewpoints();
    let Some(CommitRange { base, head }) = sources.change else {
        return repo.read(sources.trusted, own).await;
    };

    let (at_base, at_head) = try_join(repo.read(base, own.clone()), repo.read(head, own)).await?;
    let mut found = Vec::new();
    let mut absent = Vec::new();
    for (before, after) in at_base.into_iter().zip(at_head) {
        // The diff would not show it if the viewpoint is a link and its target was edited.
        if before.blob_id() != after.blob_id() {
            guidance.edited_viewpoints.push(after.path.clone());
        }
        // This is the change's own doing, and must not pass for a repair.
        if after.leads_outside() && !before.leads_outside() {
            return Err(Code::Settings.error(paths::outside(&after.path)));
        }
        if after.may_be_a_file() {
            found.push(after);
        } else {
            absent.push(after.path);
        }
    }
    // A branch that is older than a viewpoint, or deletes it, is reviewed under the default
    // branch's.
    found.extend(repo.read(sources.trusted, absent).await?);
    Ok(found)
}

/// The files of a persona in this repository, by their paths inside its folder.
async fn read_local_persona(
    repo: Repo<'_>,
    commit: &CommitId,
    inputs: &Inputs,
) -> Result<Vec<Document>> {
    let Some(spec) = PersonaSpec::from_inputs(inputs)? else {
        return Ok(Vec::new());
    };
    let PersonaSource::Local { folder } = &spec.source else {
        return Ok(Vec::new());
    };
    let prefix = format!("{folder}/");
    let paths = spec
        .files()
        .iter()
        .map(|file| format!("{prefix}{file}"))
        .collect();
    let mut files = repo.documents(commit, paths).await?;
    for file in &mut files {
        file.path.replace_range(..prefix.len(), "");
    }
    Ok(files)
}

/// An outage breaks no file.
pub(super) fn is_fault_of_guidance(error: &Error) -> bool {
    !matches!(error.code, Code::Github | Code::Host)
}

/// Whether a change to these paths can mend what kept the guidance from being read.
fn may_repair(error: &Error, changed: &[&str]) -> bool {
    let is_involved = |path: &&str| is_always_guidance(path) || error.message.contains(path);
    is_fault_of_guidance(error) && changed.iter().any(is_involved)
}
