//! Takes the snapshot of an old change under today's settings and conventions.

use std::collections::HashSet;

use super::BacktestCommand;
use crate::{
    adapters::{
        git::{
            Against, Local,
            guidance::{self, Sources},
        },
        github::GitHub,
    },
    base::error::{Code, Result},
    commands::gather::{self, Gathered},
    domain::{
        diff::{Diff, File},
        document::Document,
        ids::CommitId,
        known::{Defect, KnownDefects},
        mining::{Bug, Landed},
        privacy::is_code,
        request::Run,
        scope::Ignores,
        settings::{Inputs, SETTINGS_FILE, Settings, SettingsFile},
        snapshot::{Change, Guidance},
    },
};

/// A shorter line of a fix may be in any file by chance.
const TELLING_LINE_BYTES: usize = 20;

pub struct Today<'a> {
    local: &'a Local<'a>,
    github: GitHub,
    pub head: CommitId,
    /// The working tree, so that a change to the settings can be tried before it is committed.
    tree: CommitId,
    /// Where the branch left the default one. The branch itself may be anyone's.
    trusted_base: CommitId,
    /// The file of `--config`.
    config: Option<Document>,
}

impl<'a> Today<'a> {
    pub async fn open(local: &'a Local<'a>, options: &BacktestCommand) -> Result<Self> {
        let host = local.host;
        let config = gather::config(host, options.config.as_deref()).await?;
        let here = local.locate(&Against::Head, "HEAD").await?;
        if here.starts_from_nothing {
            return Err(Code::Usage.error("This repository has no commit yet, and so no history."));
        }
        let located = local.locate(&Against::DefaultBranch, "HEAD").await;
        let located = located.unwrap_or(here);
        let worktree = local.worktree(local.uncommitted().await?, &located, &[]);
        let worktree = worktree.await?;
        local.announce_left_out(&worktree);

        Ok(Self {
            local,
            github: GitHub::new(host, options.site.clone()),
            tree: worktree.tree,
            head: located.head,
            trusted_base: located.base,
            config,
        })
    }

    /// The text of the repository's `pavo.json`.
    pub async fn own_settings(&self) -> Result<Option<String>> {
        self.local.repo().text(&self.tree, SETTINGS_FILE).await
    }

    /// What the repository itself ignores. `--config` has no say in it, so that two settings are
    /// tried on the same bugs.
    pub async fn ignores(&self) -> Result<Ignores> {
        let repo = self.local.repo();
        let own = self.own_settings().await?;
        let settings = Settings::without_shared(&Inputs::default(), own.as_deref());
        // The file may be what `--config` replaces. If it is not, the review reports its error.
        let settings = settings.unwrap_or_default();

        let files = repo.list_files(&self.tree).await?;
        let files: Vec<_> = files.iter().map(String::as_str).collect();
        guidance::ignores_at(repo, &self.tree, &settings, &files).await
    }

    /// The snapshot that the review sees, and what only the judge does.
    pub async fn gather(
        &self,
        bug: &Bug,
        options: &BacktestCommand,
    ) -> Result<(Gathered, KnownDefects)> {
        let repo = self.local.repo();
        let sources = Sources {
            other_settings: self.config.as_ref().map(SettingsFile::from),
            trusted_base: self.config.is_none().then_some(&self.trusted_base),
            ..Sources::only(&self.tree, &self.github)
        };
        let run = Run {
            deep: options.deep,
            ..Run::default()
        };
        let culprit = self.describe(&bug.culprit).await?;
        let mut gathered =
            gather::local_change(repo, culprit, sources, &options.inputs, run).await?;

        let fix = gather::fix(self.local, &(&bug.fix).into()).await?;
        let guidance = &mut gathered.snapshot.guidance;
        self.remove_hindsight(guidance, &fix, &bug.culprit.base)
            .await?;
        let known = KnownDefects {
            defects: vec![Defect::from(bug)],
            fix: Some(fix),
        };
        Ok((gathered, known))
    }

    async fn describe(&self, change: &Landed) -> Result<Change> {
        Ok(Change {
            title: change.title.clone(),
            ..self.local.change(&change.base, &change.head, "").await?
        })
    }

    /// Learnings were drawn from later reviews. And a file may give the defect away: the fix has
    /// added a rule against it there, or it is code that a convention imports, which today may be
    /// the fixed code under any name. Such a file is taken as it was before the culprit.
    async fn remove_hindsight(
        &self,
        guidance: &mut Guidance,
        fix: &Change,
        before: &CommitId,
    ) -> Result<()> {
        let repo = self.local.repo();
        let edits = Diff::parse(&fix.patch)?;
        guidance.learnings.clear();
        let added = edits.files.iter().flat_map(File::added_code);
        let added = added.map(|line| line.text.trim());
        let added: HashSet<_> = added.filter(|it| it.len() >= TELLING_LINE_BYTES).collect();
        let has_words_of_fix = |text: &str| text.lines().any(|it| added.contains(it.trim()));

        let context = guidance.context.as_deref().unwrap_or_default();
        if edits.file(guidance::CONTEXT_FILE).is_some() || has_words_of_fix(context) {
            guidance.context = repo.text(before, guidance::CONTEXT_FILE).await?;
        }

        let copies = &guidance.copies;
        for file in guidance
            .conventions
            .iter_mut()
            .chain(&mut guidance.viewpoints)
        {
            let mut paths = copies
                .get(&file.path)
                .into_iter()
                .flatten()
                .chain([&file.path]);
            let may_hold_the_fix = |path: &String| edits.file(path).is_some() || is_code(path);
            if paths.any(may_hold_the_fix) || has_words_of_fix(&file.text) {
                file.text = repo.text(before, &file.path).await?.unwrap_or_default();
            }
        }
        guidance.conventions.retain(|file| !file.text.is_empty());
        Ok(())
    }
}
