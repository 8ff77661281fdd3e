//! Reads a repository of Pavo's own, through the host.

use crate::{
    error::{Code, Result},
    github::TRIES,
    host::{Effect, Host, Level},
    json::Loose,
    limits,
    snapshot::Document,
};

#[derive(Clone, Copy)]
pub struct Repo<'a> {
    pub host: &'a Host,
    pub dir: &'a str,
}

pub enum Blob {
    File {
        id: String,
        text: String,
    },
    /// A link that leads out of the repository. It is never followed.
    Outside,
    Missing,
}

impl Repo<'_> {
    /// Fetches `needed`, and `wanted` if GitHub still has them. Returns whether it had.
    pub async fn fetch(self, url: &str, needed: Vec<String>, wanted: Vec<String>) -> Result<bool> {
        let is_gone = |error: &crate::Error| {
            ["not our ref", "unadvertised object", "find remote ref"]
                .iter()
                .any(|s| error.message.contains(s))
        };
        let (mut commits, mut whole) = ([needed.clone(), wanted].concat(), true);
        let mut tries = 0;
        loop {
            let fetched = self.host.ask(Effect::Fetch {
                dir: self.dir.to_owned(),
                url: url.to_owned(),
                commits: commits.clone(),
            });
            let Err(error) = fetched.await else {
                return Ok(whole);
            };
            if is_gone(&error) && commits != needed {
                (commits, whole) = (needed.clone(), false);
                continue;
            }
            tries += 1;
            if tries == TRIES || is_gone(&error) {
                return Err(Code::Host.error(format!(
                    "Could not fetch the pull request. The token needs `Contents: read`. {error}"
                )));
            }
            self.host
                .log(Level::Info, "git fetch failed; trying again.");
            self.host.back_off(tries).await;
        }
    }

    pub async fn diff(self, base: &str, head: &str) -> Result<String> {
        let (dir, base, head) = (self.dir.to_owned(), base.to_owned(), head.to_owned());
        Ok(self
            .host
            .text(Effect::Diff {
                dir,
                base,
                head,
                max_bytes: limits::DIFF_BYTES,
            })
            .await?
            .unwrap_or_default())
    }

    /// One blob for each path, in their order.
    pub async fn blobs(self, commit: &str, paths: &[String]) -> Result<Vec<Blob>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        // git takes one name a line, so a name that holds a line break is asked for as one that cannot exist.
        let names = paths.iter().map(|path| {
            format!(
                "{commit}:{}",
                if path.contains(char::is_control) {
                    ".git"
                } else {
                    path
                }
            )
        });
        let blobs = self
            .host
            .ask(Effect::ReadBlobs {
                dir: self.dir.to_owned(),
                names: names.collect(),
            })
            .await?;
        let blob = |blob: &serde_json::Value| match blob["text"].as_str() {
            Some(text) => Blob::File {
                id: blob["id"].text().to_owned(),
                text: text.to_owned(),
            },
            None if blob == "outside" => Blob::Outside,
            None => Blob::Missing,
        };
        Ok((0..paths.len()).map(|at| blob(&blobs[at])).collect())
    }

    /// Those of `paths` that exist. One that is a link to the outside is an error.
    pub async fn documents(self, commit: &str, paths: Vec<String>) -> Result<Vec<Document>> {
        let blobs = self.blobs(commit, &paths).await?;
        paths
            .into_iter()
            .zip(blobs)
            .filter_map(|(path, blob)| blob.into_document(path).transpose())
            .collect()
    }
}

impl Blob {
    pub fn into_document(self, path: String) -> Result<Option<Document>> {
        match self {
            Self::File { text, .. } => Ok(Some(Document { path, text })),
            Self::Outside => Err(Code::Settings.error(crate::paths::outside(&path))),
            Self::Missing => Ok(None),
        }
    }

    pub fn id(&self) -> Option<&str> {
        if let Self::File { id, .. } = self {
            Some(id)
        } else {
            None
        }
    }
}
