//! Tries the guidance that a pull request proposes, before its merge makes every later run depend
//! on it. Nothing that it names in another repository is fetched, since that is the author's to
//! choose.

use futures_util::future::try_join;

use super::{
    conventions::Conventions,
    guidance::{LoadedGuidance, is_fault_of_guidance},
    repo::{CommitRange, Repo},
    room,
    standard_files::{StandardFiles, is_always_guidance},
};
use crate::{
    base::{
        error::{Code, Result},
        paths,
    },
    domain::{
        document::{Document, check_encoding},
        ids::CommitId,
        learnings,
        settings::{Inputs, SETTINGS_FILE, Settings, viewpoints},
        snapshot::{BrokenGuidance, Guidance},
    },
};

/// A change to the guidance.
#[derive(Clone, Copy)]
pub struct ProposedGuidance<'a> {
    pub repo: Repo<'a>,
    pub span: &'a CommitRange,
    /// The default branch.
    pub trusted: &'a CommitId,
    pub changed: &'a [&'a str],
    pub inputs: &'a Inputs,
}

impl ProposedGuidance<'_> {
    /// The text that it gives `pavo.json`, if that is another.
    pub async fn settings(self) -> Result<Option<String>> {
        // It may be a link, whose target is edited.
        if !self.changed.iter().any(|it| paths::extension(it) == "json") {
            return Ok(None);
        }
        let read = |commit| self.repo.read(commit, vec![SETTINGS_FILE.to_owned()]);
        let (before, after) = try_join(read(&self.span.base), read(&self.span.head)).await?;
        let mut versions = before.into_iter().zip(after);
        let edited = versions.find(|(before, after)| before.blob_id() != after.blob_id());
        Ok(edited.and_then(|(_, after)| Some(after.into_file()?.text)))
    }

    /// What it breaks, beyond the text of its `settings`. `loaded` is the guidance in force.
    pub async fn try_out(
        self,
        settings: Option<&str>,
        loaded: &LoadedGuidance,
    ) -> Result<Option<BrokenGuidance>> {
        let mut in_force = loaded.resolved.settings.own_viewpoints();
        in_force.extend(loaded.guidance.conventions.iter().map(|it| it.path.clone()));
        let is_guidance =
            |path: &&str| is_always_guidance(path) || in_force.iter().any(|it| it == path);
        let edited: Vec<_> = self.changed.iter().copied().filter(is_guidance).collect();
        let Some(first_edited) = edited.first().copied().or(settings.map(|_| SETTINGS_FILE)) else {
            return Ok(None);
        };

        let named = match settings {
            Some(_) => Settings::without_shared(self.inputs, settings)
                .unwrap_or_default()
                .own_viewpoints(),
            None => loaded.resolved.settings.own_viewpoints(),
        };
        match self.read_texts(named, settings).await {
            Err(error) if is_fault_of_guidance(&error) => {
                let at_fault = edited.iter().find(|path| error.message.contains(*path));
                Ok(Some(BrokenGuidance {
                    path: (*at_fault.unwrap_or(&first_edited)).to_owned(),
                    line: 1,
                    message: error.message,
                }))
            }
            tried => tried,
        }
    }

    /// Fails as a later run would, or returns the first of the viewpoints that is missing.
    async fn read_texts(
        self,
        named: Vec<String>,
        settings: Option<&str>,
    ) -> Result<Option<BrokenGuidance>> {
        let head = &self.span.head;
        let found = StandardFiles::read(self.repo, head, self.changed).await?;
        if let Some(path) = found.outside.first() {
            return Err(Code::Settings.error(paths::outside(path)));
        }
        // A branch that is older than a repair still has the broken file, but does not bring it.
        if self.changed.contains(&learnings::PATH) {
            check_encoding(learnings::PATH, &found.learnings.unwrap_or_default())?;
        }
        let mut conventions = Conventions::default();
        conventions.read(self.repo, head, found.conventions).await?;
        let guidance = Guidance {
            context: found.context,
            viewpoints: self.viewpoints_after_merge(&named).await?,
            ..Guidance::default()
        };
        room::left_by(&conventions.files, &guidance, self.inputs)?;

        let is_missing = |path: &&String| guidance.viewpoints.iter().all(|it| it.path != **path);
        let mut missing = named.iter().filter(is_missing);
        Ok(missing.find_map(|path| self.blame_for_missing(path, settings)))
    }

    /// The branch may be older than a viewpoint that it does not touch.
    async fn viewpoints_after_merge(self, paths: &[String]) -> Result<Vec<Document>> {
        let (edited, untouched) = paths
            .iter()
            .cloned()
            .partition(|it| self.changed.contains(&&**it));
        let (mut files, others) = try_join(
            self.repo.documents(&self.span.head, edited),
            self.repo.documents(self.trusted, untouched),
        )
        .await?;
        files.extend(others);
        Ok(files)
    }

    /// `None` if it is not the change's doing.
    fn blame_for_missing(self, viewpoint: &str, settings: Option<&str>) -> Option<BrokenGuidance> {
        let mut lines = (1..).zip(settings.unwrap_or_default().lines());
        let (path, line) = match lines.find(|(_, line)| line.contains(viewpoint)) {
            Some((number, _)) => (SETTINGS_FILE, number),
            None if self.changed.contains(&viewpoint) => (viewpoint, 0),
            None => return None,
        };
        Some(BrokenGuidance {
            path: path.to_owned(),
            line,
            message: viewpoints::missing(&format!("./{viewpoint}")).message,
        })
    }
}
