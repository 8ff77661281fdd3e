//! Single facts: a permission, a merge base, a file.

use std::collections::BTreeSet;

use futures_util::future::try_join_all;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use super::{client::GitHub, failure::permission};
use crate::{
    base::{
        error::{Code, Result},
        json::Loose,
        limits,
    },
    domain::{
        document::Document,
        history::marker::FindingMarker,
        ids::CommitId,
        pull::{Actor, Pull, Thread},
        settings::RemoteFolder,
    },
};

const ESCAPED_IN_LOGIN: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

impl GitHub {
    /// A payload's `author_association` does not tell: a member may only read, and a contributor
    /// may write.
    pub async fn can_write(&self, login: &str) -> Result<bool> {
        let login = utf8_percent_encode(login, ESCAPED_IN_LOGIN);
        match self.get(&format!("collaborators/{login}/permission")).await {
            Ok(answer) => Ok(matches!(answer["permission"].text(), "admin" | "write")),
            Err(failure) if failure.has_status(404) => Ok(false),
            Err(failure) => {
                let doing = format!("read the permission of {login}");
                Err(failure.explain(&doing, permission::READ_METADATA))
            }
        }
    }

    /// Whether each person who may have closed one of Pavo's findings can write, for those not yet
    /// asked about: whoever resolved its thread, and the author if they replied there.
    pub async fn permissions_of_closers(&self, pull: &Pull) -> Result<Vec<(String, bool)>> {
        let is_pavos =
            |thread: &&Thread| FindingMarker::of_thread(&thread.root, &pull.reviewer).is_some();
        let mut closers = Vec::new();
        for thread in pull.threads.iter().filter(is_pavos) {
            let has_replied = |author: &&Actor| thread.replies.iter().any(|it| it.is_by(author));
            closers.extend(thread.resolver.as_ref().filter(|_| thread.resolved));
            closers.extend(pull.author.as_ref().filter(has_replied));
        }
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

    pub async fn merge_base(&self, base: &CommitId, head: &CommitId) -> Result<CommitId> {
        // Only the first page lists the files, which can be megabytes and are not needed.
        let compared = self
            .get(&format!("compare/{base}...{head}?per_page=1&page=2"))
            .await;
        let compared = compared
            .map_err(|failure| failure.explain("find the merge base", permission::READ_CONTENTS))?;
        CommitId::parse(compared["merge_base_commit"]["sha"].text())
            .ok_or_else(|| Code::Github.error("GitHub named no merge base. Run the job again."))
    }

    /// Those of `paths` that exist in a folder of any repository.
    pub async fn files(&self, folder: &RemoteFolder, paths: Vec<String>) -> Result<Vec<Document>> {
        let files = try_join_all(paths.into_iter().map(|path| self.file(folder, path))).await?;
        Ok(files.into_iter().flatten().collect())
    }

    async fn file(&self, folder: &RemoteFolder, path: String) -> Result<Option<Document>> {
        let RemoteFolder {
            owner,
            name,
            folder,
            revision,
        } = folder;
        let expression = format!("{revision}:{folder}/{path}");
        let variables = json!({ "owner": owner, "name": name, "path": expression });
        let response = self.query(include_str!("file.graphql"), &variables).await;
        let response = response.map_err(|failure| {
            failure.explain(&format!("read {owner}/{name}"), permission::READ_CONTENTS)
        })?;

        let blob = &response["data"]["repository"]["object"];
        // GitHub cuts only files that are far over the limit.
        let size = if blob["isTruncated"].is_true() {
            usize::MAX
        } else {
            blob["text"].text().len()
        };
        limits::within(&path, size, limits::GUIDANCE_BYTES, "Shorten it.")?;
        Ok(blob["text"].as_str().map(|text| Document {
            path,
            text: text.to_owned(),
        }))
    }
}
