//! Reads files of other repositories: shared settings, viewpoints and personas.

use futures_util::future::try_join_all;
use serde_json::json;

use super::{
    client::GitHub,
    failure::{Failure, is_final, message_of, permission::READ_CONTENTS},
};
use crate::{
    base::{
        error::{Code, Error, Result},
        json::Loose,
        limits, paths,
    },
    domain::{
        document::Document,
        settings::{Inputs, Layers, Remote, Resolved, Settings, SettingsFile},
    },
};

const FIX: &str = "Shorten it.";

/// What GitHub has under a remote file's name.
enum RemoteEntry {
    Text(String),
    NoFile,
    /// It does not exist, or the token may not read it. GitHub does not say which.
    NoRepository,
}

impl GitHub {
    /// The settings of a repository whose own file is `own`, and the shared files that they took.
    pub async fn settings(
        &self,
        inputs: &Inputs,
        own: Option<SettingsFile<'_>>,
    ) -> Result<(Resolved, Vec<Document>)> {
        let shared = self.shared_settings(inputs, own).await?;
        let layers = Layers {
            inputs,
            shared: &shared,
            own,
        };
        Ok((Resolved::of(layers)?, shared))
    }

    /// The files that the inputs and `own` extend, and those that these extend in turn.
    async fn shared_settings(
        &self,
        inputs: &Inputs,
        own: Option<SettingsFile<'_>>,
    ) -> Result<Vec<Document>> {
        let mut shared = Vec::new();
        loop {
            let layers = Layers {
                inputs,
                shared: &shared,
                own,
            };
            let missing = layers.order()?.missing;
            if missing.is_empty() {
                return Ok(shared);
            }
            shared.extend(self.needed_files(&missing, limits::SETTINGS_BYTES).await?);
        }
    }

    /// The viewpoints of other repositories that the settings name.
    pub async fn remote_viewpoints(&self, settings: &Settings) -> Result<Vec<Document>> {
        let remotes = settings.remote_viewpoints();
        if remotes.len() > limits::REMOTE_VIEWPOINTS {
            return Err(Code::Limit.error(format!(
                "The settings name more than {} viewpoints of other repositories. Merge some.",
                limits::REMOTE_VIEWPOINTS
            )));
        }
        self.needed_files(&remotes, limits::GUIDANCE_BYTES).await
    }

    /// Those of `paths` that exist in `folder`.
    pub async fn files_in(&self, folder: &Remote, paths: Vec<String>) -> Result<Vec<Document>> {
        let read = async |path: String| {
            let max_bytes = match paths::extension(&path).as_str() {
                "json" => limits::SETTINGS_BYTES,
                _ => limits::GUIDANCE_BYTES,
            };
            Ok(match self.find(&folder.join(&path), max_bytes).await? {
                RemoteEntry::Text(text) => Some(Document { path, text }),
                RemoteEntry::NoFile | RemoteEntry::NoRepository => None,
            })
        };
        let files: Result<Vec<_>> = try_join_all(paths.into_iter().map(read)).await;
        Ok(files?.into_iter().flatten().collect())
    }

    /// Takes files that an earlier step of the job has read, so that they are not asked for again.
    pub fn keep_remote_files<'d>(&self, files: impl IntoIterator<Item = &'d Document>) {
        let mut kept = self.remote_files.borrow_mut();
        for file in files {
            kept.insert(file.path.clone(), file.text.clone());
        }
    }

    async fn needed_files(&self, remotes: &[Remote], max_bytes: usize) -> Result<Vec<Document>> {
        try_join_all(remotes.iter().map(|it| self.needed_file(it, max_bytes))).await
    }

    async fn needed_file(&self, remote: &Remote, max_bytes: usize) -> Result<Document> {
        let path = remote.to_string();
        let kept = self.remote_files.borrow().get(&path).cloned();
        let found = match kept {
            Some(text) => RemoteEntry::Text(text),
            None => self.find(remote, max_bytes).await?,
        };
        match found {
            RemoteEntry::Text(text) => {
                let file = Document { path, text };
                self.keep_remote_files([&file]);
                Ok(file)
            }
            RemoteEntry::NoFile => Err(no_file(remote)),
            RemoteEntry::NoRepository => Err(no_repository(remote)),
        }
    }

    async fn find(&self, remote: &Remote, max_bytes: usize) -> Result<RemoteEntry> {
        let github = self.for_repository(remote.repository());
        let expression = format!("{}:{}", remote.revision, remote.path);
        let variables = github.in_repository(json!({ "path": expression }));
        let response = github.query(include_str!("file.graphql"), &variables).await;
        let response = response.map_err(|failure| unread(remote, failure))?;

        let errors: Vec<_> = response["errors"].items().collect();
        if !errors.iter().copied().all(is_final) {
            return Err(unread(remote, Failure::Unclear(message_of(&response))));
        }
        let repository = &response["data"]["repository"];
        if repository.is_null() || !errors.is_empty() {
            return Ok(RemoteEntry::NoRepository);
        }

        let blob = &repository["object"];
        // GitHub cuts only files that are far over the limit.
        if blob["isTruncated"].is_true() {
            return Err(limits::far_over(&remote.to_string(), max_bytes, FIX));
        }
        let size = blob["text"].text().len();
        limits::within(&remote.to_string(), size, max_bytes, FIX)?;
        Ok(match blob["text"].as_str() {
            Some(text) => RemoteEntry::Text(text.to_owned()),
            None => RemoteEntry::NoFile,
        })
    }
}

fn unread(remote: &Remote, failure: Failure) -> Error {
    match failure {
        Failure::Fatal(error) => error
            .code
            .error(format!("Could not read {remote}. {error}")),
        Failure::Refused { status: 401, .. } => Code::Access.error(format!(
            "Could not read {remote}: the GitHub token is invalid or has expired (401). In a \
             workflow, that is `shared_token` if it is given, and otherwise `github_token`."
        )),
        failure => failure.explain(&format!("read {remote}"), READ_CONTENTS),
    }
}

fn no_file(remote: &Remote) -> Error {
    Code::Settings.error(format!(
        "Could not read {remote}: {} has no text file {} at {}. Correct the path or the ref, and \
         see that the file is UTF-8 and that the token has `{READ_CONTENTS}` there.",
        remote.repository(),
        remote.path,
        remote.revision
    ))
}

fn no_repository(remote: &Remote) -> Error {
    Code::Access.error(format!(
        "Could not read {remote}: {} does not exist, or the token lacks `{READ_CONTENTS}` on it. \
         With a reusable workflow, install the App there and add `{}` to `shared_repositories`. In \
         your own workflow, pass such a token as `shared_token`.",
        remote.repository(),
        remote.name
    ))
}
