//! Finds the two ends of a change in the user's repository.

use futures_util::future::try_join;
use itertools::Itertools;

use super::{Local, TRY_LOG, branches::Branch};
use crate::{
    adapters::git::command::{FIND_IDS, explained, lines},
    base::error::{Code, Result},
    domain::ids::CommitId,
};

const IF_SHALLOW: &str = "If the clone is shallow, run `git fetch --unshallow`.";

/// What a change is compared with.
#[derive(Clone)]
pub enum Against {
    /// The merge base with this revision.
    Revision(String),
    /// The merge base with the remote's default branch.
    DefaultBranch,
    /// The head itself. During a merge, that would take the other side's work for the user's, so
    /// the default branch is used.
    Head,
    /// The head's first parent.
    Parent,
    /// What any remote has already. These are commits that one has, and may not have been fetched.
    Remotes(Vec<String>),
}

/// The two ends of a change. Before the first commit, the empty tree stands for a commit.
pub struct ChangeEnds {
    pub base: CommitId,
    /// The revision with which that is the merge base, if any.
    pub base_name: Option<String>,
    /// The base is the empty tree.
    pub starts_from_nothing: bool,
    /// The newest commit that the base shares with the default branch or, if none is known, the
    /// base itself. All work of the branch comes after it.
    pub start: CommitId,
    /// Another remote's default branch, if the branch left that later.
    pub nearer_base: Option<String>,
    pub head: CommitId,
    pub head_tree: CommitId,
    /// The head is the commit of `HEAD`.
    pub is_checked_out: bool,
    /// The tip of the remote's branch of learnings, as it was last fetched.
    pub learnings: Option<CommitId>,
}

struct Head<'a> {
    /// As the user gave it.
    name: &'a str,
    id: CommitId,
    /// Its id, and that of a commit that is being merged into it.
    tips: Vec<CommitId>,
}

pub(super) struct Base {
    pub id: CommitId,
    /// The revision with which it is the merge base, if any.
    pub name: Option<String>,
}

impl From<CommitId> for Base {
    fn from(id: CommitId) -> Self {
        Self { id, name: None }
    }
}

impl Local<'_> {
    /// The ends of the change that the revision `head` makes.
    pub async fn locate(&self, against: &Against, head: &str) -> Result<ChangeEnds> {
        let located = self.find_ends(against, head).await;
        located.map_err(explained("find the base", TRY_LOG))
    }

    async fn find_ends(&self, against: &Against, name: &str) -> Result<ChangeEnds> {
        let names = [
            format!("{name}^{{commit}}"),
            format!("{name}^{{tree}}"),
            "HEAD".to_owned(),
            "MERGE_HEAD^{commit}".to_owned(),
        ];
        let (ids, known) = try_join(self.resolve(&names), self.known_branches()).await?;
        let learnings = known.learnings.map(|branch| branch.tip);

        let Some((Some(id), Some(head_tree), current, merge_head)) =
            ids.into_iter().collect_tuple()
        else {
            if name == "HEAD" && matches!(against, Against::DefaultBranch | Against::Head) {
                return self.nothing(learnings).await;
            }
            return Err(Code::Usage.error(format!(
                "{name} is not a commit here. Check its name, or commit first."
            )));
        };
        // During a merge, the working tree and the index already hold the work of the other side.
        let mut tips = vec![id.clone()];
        tips.extend(merge_head.filter(|_| name == "HEAD"));
        let is_checked_out = current.as_ref() == Some(&id);
        let head = Head { name, id, tips };

        let default = known.default.as_ref();
        let Some(base) = self.base_of(&head, against, default).await? else {
            return Ok(ChangeEnds {
                head: head.id,
                head_tree,
                is_checked_out,
                ..self.nothing(learnings).await?
            });
        };
        let start = match default {
            Some(branch) if base.name.as_ref() != Some(&branch.name) => {
                self.merge_base([&branch.tip, &base.id]).await?
            }
            _ => None,
        };
        let nearer_base = match (against, known.of_upstream) {
            (Against::DefaultBranch, Some(upstream)) => {
                let is_nearer = self.is_nearer(&upstream, &base.id, &head).await?;
                is_nearer.then_some(upstream.name)
            }
            _ => None,
        };
        Ok(ChangeEnds {
            start: start.unwrap_or_else(|| base.id.clone()),
            base: base.id,
            base_name: base.name,
            starts_from_nothing: false,
            nearer_base,
            head: head.id,
            head_tree,
            is_checked_out,
            learnings,
        })
    }

    /// From the empty tree to itself.
    async fn nothing(&self, learnings: Option<CommitId>) -> Result<ChangeEnds> {
        let hash = self.git().args(["hash-object", "-t", "tree", "--stdin"]);
        let empty_tree = CommitId::new(hash.line().await?);
        Ok(ChangeEnds {
            base: empty_tree.clone(),
            base_name: None,
            starts_from_nothing: true,
            start: empty_tree.clone(),
            nearer_base: None,
            head: empty_tree.clone(),
            head_tree: empty_tree,
            is_checked_out: true,
            learnings,
        })
    }

    /// `None` if nothing comes before the head.
    async fn base_of(
        &self,
        head: &Head<'_>,
        against: &Against,
        default: Option<&Branch>,
    ) -> Result<Option<Base>> {
        let is_merging = head.tips.len() > 1;
        let branch = match (against, default) {
            (Against::Revision(name), _) => &self.find_base(name).await?,
            (Against::DefaultBranch, Some(default)) => default,
            (Against::DefaultBranch, None) => {
                return Err(Code::Usage.error(
                    "The default branch is not known here. Name the base with --base REF.",
                ));
            }
            (Against::Head, Some(default)) if is_merging => default,
            (Against::Head, _) => return Ok(Some(head.id.clone().into())),
            (Against::Parent, _) => return Ok(self.parent_of(head).await?.map(Base::from)),
            (Against::Remotes(tips), _) => {
                let base = self.base_of_push(&head.id, tips, default).await?;
                return Ok(base.map(Base::from));
            }
        };
        match self.fork_point(branch, head).await? {
            Some(id) => Ok(Some(Base {
                id,
                name: Some(branch.name.clone()),
            })),
            None => Err(Code::Usage.error(format!(
                "{} and {} share no history here. {IF_SHALLOW}",
                branch.name, head.name
            ))),
        }
    }

    async fn find_base(&self, name: &str) -> Result<Branch> {
        let tip = self.commits_named(&[name]).await?.pop();
        let tip = tip.flatten().ok_or_else(|| {
            Code::Usage.error(format!(
                "The base {name} is not a commit here. Check its name, or fetch it. {IF_SHALLOW}"
            ))
        })?;
        let name = name.to_owned();
        Ok(Branch { name, tip })
    }

    async fn parent_of(&self, head: &Head<'_>) -> Result<Option<CommitId>> {
        if let Some(Some(parent)) = self.resolve(&[format!("{}^", head.id)]).await?.pop() {
            return Ok(Some(parent));
        }
        // In a shallow clone, only the commit's own text shows that it has a parent.
        // https://git-scm.com/docs/gitglossary#def_shallow_repository
        let text = self.git().args(["cat-file", "commit", head.id.as_str()]);
        match text.output().await?.lines().nth(1) {
            Some(line) if line.starts_with("parent ") => Err(Code::Usage.error(format!(
                "The parent of {} is not here. {IF_SHALLOW}",
                head.name
            ))),
            _ => Ok(None),
        }
    }

    /// In a fork, `origin` is often behind the project that the branch is meant for.
    async fn is_nearer(&self, upstream: &Branch, base: &CommitId, head: &Head<'_>) -> Result<bool> {
        let left_at = self.fork_point(upstream, head).await?;
        let Some(left_at) = left_at.filter(|commit| commit != base) else {
            return Ok(false);
        };
        Ok(self.merge_base([base, &left_at]).await?.as_ref() == Some(base))
    }

    async fn fork_point(&self, branch: &Branch, head: &Head<'_>) -> Result<Option<CommitId>> {
        let commits = [&branch.tip].into_iter().chain(&head.tips);
        self.merge_base(commits).await
    }

    pub(super) async fn merge_base(
        &self,
        commits: impl IntoIterator<Item = &CommitId>,
    ) -> Result<Option<CommitId>> {
        let base = self.git().args(["merge-base"]).args(commits).answer();
        Ok(base.await?.map(CommitId::new))
    }

    /// Whether `commit` is checked out, or is an ancestor of what is.
    pub async fn head_contains(&self, commit: &CommitId) -> Result<bool> {
        let check = ["merge-base", "--is-ancestor", commit.as_str(), "HEAD"];
        Ok(self.git().args(check).answer().await?.is_some())
    }

    /// The commit that each of these revisions names, if any. A tag has an id of its own.
    pub async fn commits_named(&self, revisions: &[&str]) -> Result<Vec<Option<CommitId>>> {
        let names = revisions.iter().map(|name| format!("{name}^{{commit}}"));
        self.resolve(&names.collect::<Vec<_>>()).await
    }

    /// For each name, the id of the object that it names, if any.
    pub(super) async fn resolve(&self, names: &[String]) -> Result<Vec<Option<CommitId>>> {
        // git takes one name a line, and no name has a line break.
        let names = lines(names.iter().map(|name| name.replace('\n', " ")));
        let check = self.storing_git().args(FIND_IDS).input(names);
        let answers = check.output().await?;
        let id = |answer: &str| (!answer.contains(' ')).then(|| CommitId::new(answer));
        Ok(answers.lines().map(id).collect())
    }
}
