//! Takes the snapshot: of a pull request, or of a change in a local repository.

use futures_util::future::{try_join, try_join3};

use crate::{
    adapters::{
        folders::Folders,
        git::{
            CommitRange, Fetched, Local, Renames, Repo, change,
            guidance::{self, LoadedGuidance, Sources},
            merge_base,
        },
        github::{GitHub, PullReading},
    },
    base::error::{Code, Result},
    domain::{
        diff::{Diff, File},
        document::Document,
        ids::CommitId,
        ledger::{Ledger, Meta},
        pull::Pull,
        request::Run,
        scope::Ignores,
        settings::{Inputs, PersonaSource, PersonaSpec, Settings},
        snapshot::{Change, Snapshot},
    },
    host::Host,
};

/// A snapshot, and the settings that were resolved while it was taken.
pub struct Gathered {
    pub snapshot: Snapshot,
    pub settings: Settings,
}

/// The file that `--config` names, if it was given.
pub async fn config(host: &Host, path: Option<&str>) -> Result<Option<Document>> {
    let Some(path) = path else {
        return Ok(None);
    };
    Ok(Some(Document {
        path: path.to_owned(),
        text: host.read(path).await?,
    }))
}

/// A later change that repaired a defect, for the judge.
pub async fn fix(local: &Local<'_>, span: &CommitRange) -> Result<Change> {
    Ok(Change {
        patch: local.repo().diff(span, Renames::Detect).await?,
        ..local.change(&span.base, &span.head, "").await?
    })
}

/// `change` names the commits.
pub async fn local_change(
    repo: Repo<'_>,
    change: Change,
    sources: Sources<'_>,
    inputs: &Inputs,
    run: Run,
) -> Result<Gathered> {
    let remote_persona = read_remote_persona(sources.github, inputs).await?;
    let (change, mut loaded) = change::read(repo, change, None, sources, inputs).await?;
    loaded.guidance.persona.extend(remote_persona);
    let snapshot = Snapshot {
        change,
        inputs: inputs.clone(),
        guidance: loaded.guidance,
        run,
        pull: None,
    };
    Ok(Gathered {
        snapshot,
        settings: loaded.resolved.settings,
    })
}

/// `change` ends in a tree of the user's, which `sources` trust. Its settings are the user's own,
/// so they apply before they are committed. But the branch may be anyone's, so they cannot exempt a
/// file from review.
pub async fn own_change(
    repo: Repo<'_>,
    change: Change,
    sources: Sources<'_>,
    inputs: &Inputs,
    run: Run,
) -> Result<Gathered> {
    let github = sources.github;
    let mut gathered = local_change(repo, change, sources, inputs, run).await?;
    let Snapshot {
        change, guidance, ..
    } = &mut gathered.snapshot;

    let ignores = Ignores::new(&gathered.settings, guidance);
    let mut ignored = Diff::parse(&change.patch)?.files;
    ignored.retain(|file| ignores.file(file));
    if !ignored.is_empty() {
        let paths: Vec<_> = ignored.iter().flat_map(File::paths).collect();
        let settings = guidance::settings_at(repo, github, &change.base, inputs).await?;
        let at_base = guidance::ignores_at(repo, &change.base, &settings, &paths).await?;
        let newly_ignored = ignored.iter().filter(|file| !at_base.file(file));
        guidance.self_exempted = newly_ignored.map(|file| file.path.clone()).collect();
    }
    Ok(gathered)
}

/// What is known of a pull request before git is asked.
pub struct KnownPull<'a> {
    pub reading: PullReading,
    /// The ledger of that reading.
    pub ledger: &'a Ledger,
    /// Given if it was asked for along with the reading.
    pub merge_base: Option<CommitId>,
    /// A tree of Pavo's own repository, which is to be taken for the head.
    pub fixed_tree: Option<CommitId>,
}

pub fn default_tip(reading: &PullReading) -> Result<&CommitId> {
    let tip = reading.default_tip.as_ref();
    tip.filter(|_| !reading.pull.base_tip.is_empty())
        .ok_or_else(|| {
            Code::Access
                .error("Could not read the default branch. The token needs `Contents: read`.")
        })
}

pub async fn pull_request(
    github: &GitHub,
    repo: Repo<'_>,
    known: KnownPull<'_>,
    inputs: &Inputs,
    run: Run,
) -> Result<Gathered> {
    let base_tip = &known.reading.pull.base_tip;
    let default_tip = default_tip(&known.reading)?;
    for note in &known.reading.abridged {
        github.host.warn(note);
    }

    let from_git = async {
        let commits = Commits::find(github, repo.folders, &known, base_tip).await?;
        commits
            .read(github, repo, &known.reading, default_tip, inputs)
            .await
    };
    let ((change, mut loaded), closers, remote_persona) = try_join3(
        from_git,
        github.permissions_of_closers(&known.reading.pull),
        read_remote_persona(github, inputs),
    )
    .await?;
    loaded.guidance.persona.extend(remote_persona);

    let mut pull = known.reading.pull;
    pull.head = change.head.clone();
    pull.writers.extend(closers);
    complete_thread_of_question(github, &mut pull, &run).await?;

    let snapshot = Snapshot {
        change,
        inputs: inputs.clone(),
        guidance: loaded.guidance,
        run,
        pull: Some(pull),
    };
    Ok(Gathered {
        snapshot,
        settings: loaded.resolved.settings,
    })
}

/// The commits between which diffs are taken.
struct Commits {
    now: CommitRange,
    /// Those of the last pass, if they are known and are others.
    then: Option<CommitRange>,
}

impl Commits {
    async fn find(
        github: &GitHub,
        folders: &Folders,
        known: &KnownPull<'_>,
        base_tip: &CommitId,
    ) -> Result<Self> {
        let head = &known.reading.pull.head;
        let base = async {
            match &known.merge_base {
                Some(base) => Ok(base.clone()),
                None => merge_base(github, folders, base_tip, head).await,
            }
        };
        let last = known.ledger.last().map(|pass| &pass.meta);
        let then = async { Ok(span_of_last_pass(github, folders, last, base_tip, head).await) };
        let (base, then) = try_join(base, then).await?;

        let now = CommitRange {
            base,
            head: known.fixed_tree.as_ref().unwrap_or(head).clone(),
        };
        Ok(Self {
            then: then.filter(|then| *then != now),
            now,
        })
    }

    /// Fetches them, and reads the change and its guidance.
    async fn read(
        self,
        github: &GitHub,
        repo: Repo<'_>,
        reading: &PullReading,
        default_tip: &CommitId,
        inputs: &Inputs,
    ) -> Result<(Change, LoadedGuidance)> {
        let Self { now, mut then } = self;
        let mut needed = vec![
            reading.pull.head.clone(),
            now.base.clone(),
            default_tip.clone(),
        ];
        needed.extend(reading.learnings_tip.clone());
        let wanted: Vec<_> = then
            .clone()
            .into_iter()
            .flat_map(|then| [then.base, then.head])
            .collect();
        if repo.fetch(&github.site.git_url(), &needed, &wanted).await? == Fetched::OnlyNeeded {
            repo.host
                .info("The head of the last pass is gone, so the change is reviewed in full.");
            then = None;
        }

        let sources = Sources {
            // Nothing that a stranger wrote may become an instruction.
            change: (!reading.pull.fork).then_some(&now),
            learnings: reading.learnings_tip.as_ref(),
            takes_proposals: true,
            ..Sources::only(default_tip, github)
        };
        let change = Change {
            base: now.base.clone(),
            head: now.head.clone(),
            ..reading.change.clone()
        };
        Box::pin(change::read(repo, change, then.as_ref(), sources, inputs)).await
    }
}

async fn span_of_last_pass(
    github: &GitHub,
    folders: &Folders,
    last: Option<&Meta>,
    base_tip: &CommitId,
    head: &CommitId,
) -> Option<CommitRange> {
    // git can fetch only by a full id.
    let last = last.filter(|last| last.head.as_str().len() == head.as_str().len())?;
    let base = if last.base.is_well_formed() {
        last.base.clone()
    } else if last.head == *head {
        return None;
    } else {
        // The TypeScript Pavo did not record its merge base.
        merge_base(github, folders, base_tip, &last.head)
            .await
            .ok()?
    };
    Some(CommitRange {
        base,
        head: last.head.clone(),
    })
}

async fn read_remote_persona(github: &GitHub, inputs: &Inputs) -> Result<Vec<Document>> {
    if let Some(spec) = PersonaSpec::from_inputs(inputs)?
        && let PersonaSource::Remote(folder) = &spec.source
    {
        return github.files_in(folder, spec.files()).await;
    }
    Ok(Vec::new())
}

/// A reading has only the newest replies of each thread. A reply must be written knowing them all.
async fn complete_thread_of_question(github: &GitHub, pull: &mut Pull, run: &Run) -> Result<()> {
    if let Some(question) = run.request.question()
        && let Some(thread) = pull
            .threads
            .iter_mut()
            .find(|thread| thread.root.id == question.thread)
        && thread.more_replies
    {
        github.read_all_replies(thread).await?;
    }
    Ok(())
}
