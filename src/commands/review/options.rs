//! What `pavo review` was given.

use std::{borrow::Cow, collections::BTreeSet, iter};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    adapters::{
        git::{Against, StartingPoint},
        github::Site,
    },
    base::{
        error::{Code, Result},
        paths, text,
    },
    commands::{local::Wanted, output::Format},
    domain::{
        ids::EventKey, local::TreeSource, request::Run, settings::Inputs, severity::Severity,
    },
    host::Host,
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReviewCommand {
    pub(super) place: StartingPoint,
    pub(super) scratch: String,
    /// Tells this build of Pavo from any other.
    pub(super) build: String,
    pub(super) scope: ReviewScope,
    pub(super) base: Option<String>,
    /// The files and folders to which the review is limited.
    pub(super) paths: Vec<GivenPath>,
    /// Its `repository` is empty unless one was named.
    pub(super) site: Site,
    pub(super) pr: Option<u32>,
    /// The login of the App that reviews there.
    pub(super) bot: Option<String>,
    pub(super) post: bool,
    #[serde(deserialize_with = "Inputs::read_flags")]
    pub(super) inputs: Inputs,
    pub(super) deep: bool,
    pub(super) fresh: bool,
    pub(super) fix: bool,
    pub(super) fail_on: Option<Severity>,
    pub(super) format: Format,
    pub(super) color: bool,
    pub(super) print_prompt: bool,
    /// Files that hold answers, one for each part.
    pub(super) answers: Vec<String>,
}

/// Which local work is reviewed.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum ReviewScope {
    WorkingTree,
    Staged,
    Committed,
    Commit { revision: String },
    Pushed(Push),
}

/// What a pre-push hook is told.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Push {
    /// Its standard input.
    pub lines: String,
    /// Given under pre-commit, which reads those lines itself and passes the first on.
    pub pre_commit: Option<PreCommit>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct PreCommit {
    pub local_branch: Option<String>,
    pub from_ref: Option<String>,
    pub to_ref: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct GivenPath {
    pub typed: String,
    /// With `/` between names.
    pub absolute: String,
}

impl ReviewCommand {
    /// Pavo cannot vouch for what another model was shown, so nothing of it is remembered.
    pub(super) fn is_stateless(&self) -> bool {
        self.print_prompt || !self.answers.is_empty()
    }

    pub(super) fn new_run(&self, host: &Host) -> Run {
        Run {
            deep: self.deep,
            // A pull request is read, and posted on, with the user's own token.
            advisory: self.pr.is_some(),
            // Each command is an event of its own.
            key: EventKey::of(&[&self.scratch, &host.now().to_string()]),
            started_at: host.now(),
            ..Run::default()
        }
    }

    /// The change that it names in the repository at `root`.
    pub(super) fn wanted(&self, root: &str) -> Result<Wanted> {
        let (source, head, usual_base) = match &self.scope {
            ReviewScope::WorkingTree => (TreeSource::WorkingTree, "HEAD", Against::DefaultBranch),
            ReviewScope::Staged => (TreeSource::Staged, "HEAD", Against::Head),
            ReviewScope::Committed | ReviewScope::Pushed(_) => {
                (TreeSource::Committed, "HEAD", Against::DefaultBranch)
            }
            ReviewScope::Commit { revision } => {
                (TreeSource::Commit, revision.trim(), Against::Parent)
            }
        };
        Ok(Wanted {
            source,
            head: head.to_owned(),
            against: self.base.clone().map_or(usual_base, Against::Revision),
            branch: None,
            paths: self.paths_inside(root)?,
        })
    }

    /// Sorted, and each once. The root is the empty path.
    pub(super) fn paths_inside(&self, root: &str) -> Result<Vec<String>> {
        let mut inside = BTreeSet::new();
        for given in &self.paths {
            let path = paths::inside(root, &given.absolute);
            inside.insert(path.ok_or_else(|| Code::Usage.error(paths::outside(&given.typed)))?);
        }
        Ok(inside.into_iter().collect())
    }

    /// What to type for the next pass over the same work.
    pub(super) fn command(&self) -> String {
        let mut words: Vec<Cow<str>> = match &self.scope {
            ReviewScope::WorkingTree => Vec::new(),
            ReviewScope::Staged => vec!["--staged".into()],
            ReviewScope::Committed => vec!["--committed".into()],
            ReviewScope::Commit { revision } => vec!["--commit".into(), text::shell_word(revision)],
            ReviewScope::Pushed(_) => return "git push".to_owned(),
        };
        let base = self.base.as_deref().map(|base| ("base", base));
        for (name, value) in base.into_iter().chain(self.inputs.given()) {
            words.extend([format!("--{name}").into(), text::shell_word(value)]);
        }
        if self.deep {
            words.push("--deep".into());
        }
        if self.paths.iter().any(|path| path.typed.starts_with('-')) {
            words.push("--".into());
        }
        words.extend(self.paths.iter().map(|path| text::shell_word(&path.typed)));
        iter::once("pavo review".into()).chain(words).join(" ")
    }
}
