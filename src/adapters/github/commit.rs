//! Commits to a pull request's branch: once, and only on top of the head that was fixed.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{Failure, lacks_permission, message_of, permission},
};
use crate::{
    base::{error::Result, json::Loose, limits},
    domain::{
        fix::Obstacle,
        ids::{CommitId, EventKey},
        own_commit,
        pull::Pull,
    },
};

/// GitHub signs such a commit, which a ruleset may require.
/// <https://docs.github.com/graphql/reference/mutations#createcommitonbranch>
const MUTATION: &str = "mutation Commit($input: CreateCommitOnBranchInput!) \
                        { createCommitOnBranch(input: $input) { commit { oid } } }";

const ESCAPED_IN_BRANCH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'/');

pub struct NewCommit<'a> {
    pub headline: String,
    /// It ends in the trailer of `key`.
    pub body: String,
    pub key: &'a EventKey,
    /// The whole text of each file that it changes or creates.
    pub texts: &'a BTreeMap<String, String>,
}

/// A commit as GitHub lists it.
pub(super) struct ListedCommit {
    id: CommitId,
    pub message: String,
}

impl GitHub {
    /// Puts `commit` on top of the head that `pull` names, or says why that may not be.
    pub async fn commit(
        &self,
        pull: &Pull,
        commit: &NewCommit<'_>,
    ) -> Result<Result<CommitId, Obstacle>> {
        let branch = match self.branch_to_commit_to(pull).await? {
            Ok(branch) => branch,
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        let tried = self.retry(async || self.try_to_commit(&branch, &pull.head, commit).await);
        match tried.await {
            Ok(landed) => Ok(landed.ok_or(Obstacle::Moved)),
            Err(Failure::Refused { message, .. }) if lacks_permission(&message) => {
                Ok(Err(Obstacle::ReadOnly))
            }
            Err(Failure::Refused { message, .. }) => Ok(Err(Obstacle::Refused(message))),
            Err(failure) => Err(failure.explain("commit the fixes", permission::WRITE_CONTENTS)),
        }
    }

    /// An App may be let past a branch's rules, so Pavo does not wait for GitHub to refuse.
    async fn branch_to_commit_to(&self, pull: &Pull) -> Result<Result<String, Obstacle>> {
        if pull.fork {
            return Ok(Err(Obstacle::Fork));
        }
        if pull.author.as_ref().is_some_and(|author| author.bot) {
            return Ok(Err(Obstacle::BotsPull));
        }
        let branch = self.read_branch(pull.number).await;
        branch.map_err(|failure| failure.explain("read the branch", permission::READ_CONTENTS))
    }

    async fn read_branch(&self, number: u32) -> Result<Result<String, Obstacle>, Failure> {
        let variables = self.in_repository(json!({ "number": number }));
        let response = self.query(include_str!("branch.graphql"), &variables);
        let response = response.await?;
        let repository = &response["data"]["repository"];
        let (Some(name), Some(default)) = (
            repository["pullRequest"]["headRefName"].as_str(),
            repository["defaultBranchRef"]["name"].as_str(),
        ) else {
            return Err(Failure::unclear(&response));
        };
        if name == default {
            return Ok(Err(Obstacle::DefaultBranch));
        }
        // This tells of rulesets too, and takes no permission to administer.
        // https://github.com/hub4j/github-api/issues/2062
        match self.get(&format!("branches/{}", escaped(name))).await {
            Ok(branch) if branch["protected"].is_true() => Ok(Err(Obstacle::ProtectedBranch)),
            Ok(_) => Ok(Ok(name.to_owned())),
            Err(failure) if failure.has_status(404) => Ok(Err(Obstacle::Moved)),
            Err(failure) => Err(failure),
        }
    }

    /// `None` if the branch has moved on without it. GitHub takes the commit only while the branch
    /// is at `parent`, so no second try can double it.
    async fn try_to_commit(
        &self,
        branch: &str,
        parent: &CommitId,
        commit: &NewCommit<'_>,
    ) -> Result<Option<CommitId>, Failure> {
        let failure = match self.send_commit(branch, parent, commit).await {
            Ok(id) => return Ok(Some(id)),
            Err(failure) => failure,
        };
        if let Failure::Unclear(cause) = &failure {
            self.let_write_settle(1, cause).await;
        }
        // Even a refusal may mean no more than that an earlier try has landed.
        let newest = self.newest_commits(branch).await?.unwrap_or_default();
        let is_it =
            |it: &&ListedCommit| own_commit::request_of(&it.message).as_ref() == Some(commit.key);
        match newest.iter().find(is_it) {
            Some(landed) => Ok(Some(landed.id.clone())),
            None if newest.first().is_some_and(|tip| tip.id == *parent) => Err(failure),
            None => Ok(None),
        }
    }

    async fn send_commit(
        &self,
        branch: &str,
        parent: &CommitId,
        commit: &NewCommit<'_>,
    ) -> Result<CommitId, Failure> {
        let addition = |(path, text): (&String, &String)| json!({ "path": path, "contents": BASE64_STANDARD.encode(text) });
        let input = json!({
            "branch": { "repositoryNameWithOwner": self.site.repository, "branchName": branch },
            "expectedHeadOid": parent,
            "message": { "headline": commit.headline, "body": commit.body },
            "fileChanges": { "additions": Vec::from_iter(commit.texts.iter().map(addition)) },
        });
        let response = self.graphql(MUTATION, &json!({ "input": input })).await?;
        let id = &response["data"]["createCommitOnBranch"]["commit"]["oid"];
        CommitId::parse(id.text()).ok_or_else(|| failure_of(&response))
    }

    /// Newest first, or `None` if there is no such branch.
    pub(super) async fn newest_commits(
        &self,
        branch: &str,
    ) -> Result<Option<Vec<ListedCommit>>, Failure> {
        let count = limits::github::SEARCHED_COMMITS;
        let branch = escaped(branch);
        let path = format!("commits?sha=refs/heads/{branch}&per_page={count}");
        let listed = |commit: &Value| ListedCommit {
            id: CommitId::new(commit["sha"].text()),
            message: commit["commit"]["message"].text().trim_end().to_owned(),
        };
        match self.get(&path).await {
            Ok(commits) => Ok(Some(commits.items().map(listed).collect())),
            Err(failure) if failure.has_status(404) || failure.has_status(422) => Ok(None),
            Err(failure) => Err(failure),
        }
    }
}

fn escaped(branch: &str) -> String {
    utf8_percent_encode(branch, ESCAPED_IN_BRANCH).to_string()
}

/// GraphQL gives a refusal a type, and a fault of its own none.
fn failure_of(response: &Value) -> Failure {
    if response["errors"].items().any(|it| it["type"].is_string()) {
        Failure::Refused {
            status: 200,
            message: message_of(response),
        }
    } else {
        Failure::unclear(response)
    }
}
