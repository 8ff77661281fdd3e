//! The file in which a repository's local ledger is kept, in git's own folder.
//!
//! All working trees share it, so it is locked only for the moment of a change.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::git::Local;
use crate::{
    base::{
        error::{Code, Error, Result},
        text::{digest, without_bom},
    },
    domain::local::{LastReview, LocalLedger},
    host::{Host, effect},
};

const FOLDER: &str = "pavo";
const NAME: &str = "ledger.json";
const LOCK_POLL_MS: u64 = 100;
/// Of a branch's name, in the name of its file of version 1.
const OLD_NAME_CHARS: usize = 60;

pub struct LedgerFile<'a> {
    local: &'a Local<'a>,
    folder: String,
    path: String,
}

/// A ledger that no other run changes until it is saved, or this process ends.
pub struct Locked<'a> {
    file: &'a LedgerFile<'a>,
    pub ledger: LocalLedger,
    /// The files of version 1 that it has taken over.
    old_files: Vec<String>,
}

/// Every version has this.
#[derive(Deserialize)]
struct VersionOnly {
    pavo_ledger: u64,
}

#[derive(Serialize)]
struct Stored<'a> {
    pavo_ledger: u64,
    #[serde(flatten)]
    ledger: &'a LocalLedger,
}

impl<'a> LedgerFile<'a> {
    pub fn of(local: &'a Local<'a>) -> Self {
        let folder = format!("{}/{FOLDER}", local.common_dir);
        Self {
            local,
            path: format!("{folder}/{NAME}"),
            folder,
        }
    }

    /// The last review alone, which is quicker to read than the rest.
    pub async fn last_review(&self) -> Option<LastReview> {
        #[derive(Deserialize)]
        struct LastReviewOnly {
            pavo_ledger: u64,
            last: LastReview,
        }
        let text = self.local.host.read_if_exists(&self.path).await.ok()??;
        let LastReviewOnly { pavo_ledger, last } = serde_json::from_str(&text).ok()?;
        (pavo_ledger == LocalLedger::VERSION).then_some(last)
    }

    /// This waits for nobody.
    pub async fn read(&self) -> Result<LocalLedger> {
        Ok(self.read_with_old_files().await?.0)
    }

    /// Keeps other reviews out of this working tree until the process ends, so that two pay once.
    pub async fn wait_for_turn(&self) -> Result<()> {
        let host = self.local.host;
        let on_wait = || host.info("Waiting for another run of Pavo in this working tree.");
        lock(host, &self.of_working_tree("review"), on_wait).await
    }

    /// Where a run's answers are kept until the ledger has them.
    pub fn answers_folder(&self) -> String {
        format!("{}/answers", self.folder)
    }

    /// The path of a file that each working tree has for itself.
    fn of_working_tree(&self, name: &str) -> String {
        format!("{}/{FOLDER}/{name}", self.local.git_dir())
    }

    pub async fn lock(&'a self) -> Result<Locked<'a>> {
        lock(self.local.host, &self.path, || {}).await?;
        let (ledger, old_files) = self.read_with_old_files().await?;
        Ok(Locked {
            file: self,
            ledger,
            old_files,
        })
    }

    async fn read_with_old_files(&self) -> Result<(LocalLedger, Vec<String>)> {
        let mut ledger: LocalLedger = self.parse(&self.path).await?.unwrap_or_default();
        let old_files = self.old_files().await?;
        for (path, branch) in &old_files {
            if let Some(old) = self.parse(path).await? {
                ledger.take_over(old, branch)?;
            }
        }
        Ok((ledger, old_files.into_iter().map(|it| it.0).collect()))
    }

    /// Each with its branch or, if that is gone, with its own name.
    async fn old_files(&self) -> Result<Vec<(String, String)>> {
        let host = self.local.host;
        let mut files = host.find_files(&self.folder, "").await?;
        let is_old = |name: &str| name.ends_with(".json") && !name.contains('/') && name != NAME;
        files.retain(|file| is_old(&file.below) && file.below != "HEAD.json");

        let mut old_files = Vec::new();
        if !files.is_empty() {
            let branches = self.local.holders().await?.names;
            for file in files {
                let branch = branches.iter().find(|it| old_name(it) == file.below);
                old_files.push((file.path, branch.cloned().unwrap_or(file.below)));
            }
        }
        let of_detached_head = self.of_working_tree("HEAD.json");
        if host.stat(&of_detached_head).await?.is_some() {
            old_files.push((of_detached_head, self.local.root().to_owned()));
        }
        Ok(old_files)
    }

    /// `None` if there is no such file, or if it is damaged and has been set aside.
    async fn parse<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>> {
        let host = self.local.host;
        let Some(text) = host.read_if_exists(path).await? else {
            return Ok(None);
        };
        let text = without_bom(&text);
        if let Ok(VersionOnly { pavo_ledger }) = serde_json::from_str(text)
            && pavo_ledger > LocalLedger::VERSION
        {
            return Err(Code::Record.error(format!(
                "{path} has version {pavo_ledger}, and this Pavo reads {}. Update Pavo, or delete \
                 the file.",
                LocalLedger::VERSION
            )));
        }
        let cause = match serde_json::from_str(text) {
            Ok(contents) => return Ok(Some(contents)),
            Err(cause) => cause,
        };

        let aside = format!("{path}.damaged");
        let rename = effect::Rename {
            from: path.to_owned(),
            to: aside.clone(),
        };
        host.ask(rename)
            .await
            .map_err(could_not("set aside", path))?;
        host.warn(&format!(
            "The ledger is damaged ({cause}). It is set aside as {aside}, and what it held is \
             reviewed again."
        ));
        Ok(None)
    }
}

impl Locked<'_> {
    /// For a change after which the last review would say something else.
    pub async fn save(mut self) -> Result<()> {
        if let Some(last) = &mut self.ledger.last {
            last.report = None;
        }
        self.write().await
    }

    pub async fn save_review(mut self, last: LastReview) -> Result<()> {
        self.ledger.last = Some(last);
        self.write().await
    }

    async fn write(mut self) -> Result<()> {
        let LedgerFile { local, path, .. } = self.file;
        self.ledger.revision += 1;
        let stored = Stored {
            pavo_ledger: LocalLedger::VERSION,
            ledger: &self.ledger,
        };
        let replace = effect::Replace {
            path: path.clone(),
            text: serde_json::to_string(&stored).expect("the ledger has only string keys"),
        };
        let written = local.host.ask(replace).await;
        written.map_err(could_not("write", path))?;
        for old in &self.old_files {
            local.host.remove(old).await?;
        }
        Ok(())
    }
}

impl Drop for Locked<'_> {
    fn drop(&mut self) {
        let path = self.file.path.clone();
        self.file.local.host.tell(effect::Unlock { path });
    }
}

/// Takes the lock of `path`, which need not exist. `on_wait` is called if another process has it.
async fn lock(host: &Host, path: &str, on_wait: impl FnOnce()) -> Result<()> {
    let try_lock = async || {
        let lock = effect::TryLock {
            path: path.to_owned(),
        };
        host.ask(lock).await.map_err(could_not("lock", path))
    };
    if !try_lock().await? {
        on_wait();
        while !try_lock().await? {
            host.sleep(LOCK_POLL_MS).await;
        }
    }
    Ok(())
}

fn could_not(doing: &str, path: &str) -> impl FnOnce(Error) -> Error {
    move |error| {
        error
            .code
            .error(format!("Could not {doing} {path}. ({error})"))
    }
}

fn old_name(branch: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let start: String = branch.chars().take(OLD_NAME_CHARS).map(plain).collect();
    format!("{start}-{}.json", digest(&[branch], 8))
}
