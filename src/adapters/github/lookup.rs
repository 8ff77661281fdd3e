//! Single facts: a permission, who set a label, a merge base.

use std::collections::BTreeSet;

use futures_util::future::try_join_all;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use super::{
    client::{Caller, GitHub},
    failure::{Failure, permission},
    nodes,
};
use crate::{
    base::{error::Result, json::Loose, limits::github::LABELINGS},
    domain::{
        history::marker::FindingMarker,
        ids::CommitId,
        pull::{Actor, Pull, Thread},
    },
};

const ESCAPED_IN_LOGIN: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// GitHub documents that a maintainer's is given as `write`, but has also given `maintain`.
const WRITING_PERMISSIONS: [&str; 3] = ["admin", "maintain", "write"];

impl GitHub {
    /// A payload's `author_association` does not tell: a member may only read, and a contributor
    /// may write.
    /// <https://github.com/cloudflare/cloudflare-os/pull/321>
    pub async fn can_write(&self, login: &str) -> Result<bool> {
        let escaped = utf8_percent_encode(login, ESCAPED_IN_LOGIN);
        let path = format!("collaborators/{escaped}/permission");
        match self.get(&path).await {
            Ok(answer) => Ok(WRITING_PERMISSIONS.contains(&answer["permission"].text())),
            Err(failure) if failure.has_status(404) => Ok(false),
            // Only a token that can push may ask. What an unknown person has closed stays open.
            Err(Failure::Refused {
                status: 403,
                message,
            }) if self.caller == Caller::Person => {
                self.host.warn(&format!(
                    "Your token cannot tell whether {login} may write, so a finding whose thread \
                     they resolved counts as open. GitHub said: {message}"
                ));
                Ok(false)
            }
            Err(failure) => {
                let doing = format!("read the permission of {login}");
                Err(failure.explain(&doing, permission::READ_METADATA))
            }
        }
    }

    /// Whether each person who may have closed one of Pavo's findings can write, for those not yet
    /// asked about: whoever resolved its thread, and the author if they replied there. The same for
    /// those who may have adopted a commit of Pavo's.
    pub async fn permissions_of_closers(&self, pull: &Pull) -> Result<Vec<(String, bool)>> {
        let is_pavos =
            |thread: &&Thread| FindingMarker::of_thread(&thread.root, &pull.reviewer).is_some();
        let mut closers = Vec::new();
        for thread in pull.threads.iter().filter(is_pavos) {
            let has_replied = |author: &&Actor| thread.replies.iter().any(|it| it.is_by(author));
            closers.extend(thread.resolver.as_ref().filter(|_| thread.resolved));
            closers.extend(pull.author.as_ref().filter(has_replied));
        }
        closers.extend(pull.since_first_fix.iter().flat_map(|it| &it.account));
        let logins: BTreeSet<_> = closers
            .into_iter()
            .filter(|closer| !closer.bot && !pull.writers.contains_key(&closer.login))
            .map(|closer| closer.login.as_str())
            .collect();
        let ask = async |login: &str| Ok((login.to_owned(), self.can_write(login).await?));
        try_join_all(logins.into_iter().map(ask)).await
    }

    /// The pull request as it is now, with the permissions that were known and those of anyone new
    /// who may have closed a finding.
    pub async fn reread(&self, known: &Pull) -> Result<Pull> {
        let mut pull = self.read(known.number).await?.pull;
        pull.writers = known.writers.clone();
        let closers = self.permissions_of_closers(&pull).await?;
        pull.writers.extend(closers);
        Ok(pull)
    }

    /// Who set this label last. `None` if GitHub does not say.
    pub async fn setter_of(&self, label: &str, number: u32) -> Result<Option<Actor>> {
        let variables = self.in_repository(json!({ "number": number, "count": LABELINGS }));
        let response = self
            .query(include_str!("labelings.graphql"), &variables)
            .await;
        let response = response
            .map_err(|failure| failure.explain("read who set the label", permission::READ_PULLS))?;
        let timeline = &response["data"]["repository"]["pullRequest"]["timelineItems"];
        let mut labelings = timeline["nodes"].items();
        let newest = labelings.rfind(|it| it["label"]["name"].text().eq_ignore_ascii_case(label));
        Ok(newest.and_then(|labeling| nodes::actor(&labeling["actor"])))
    }

    /// `None` if GitHub fails to compare the two, as it does where their diff is very large.
    /// <https://github.com/github-changelog-generator/github-changelog-generator/issues/920>
    pub async fn merge_base(&self, base: &CommitId, head: &CommitId) -> Result<Option<CommitId>> {
        // Only the first page lists the files, which can be megabytes and are not needed.
        // https://docs.github.com/rest/commits/commits#compare-two-commits
        let path = format!("compare/{base}...{head}?per_page=1&page=2");
        match self.get(&path).await {
            Ok(compared) => Ok(CommitId::parse(compared["merge_base_commit"]["sha"].text())),
            Err(Failure::Unclear(_) | Failure::Refused { status: 422, .. }) => Ok(None),
            Err(failure) => Err(failure.explain("find the merge base", permission::READ_CONTENTS)),
        }
    }
}
