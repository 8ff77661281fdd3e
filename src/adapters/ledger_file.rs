//! The file in which a local branch's ledger is kept, in git's own folder.

use serde::{Deserialize, Serialize};

use super::git::Local;
use crate::{
    base::{
        error::{Code, Result},
        limits,
        text::{digest, without_bom},
    },
    domain::branch::BranchLedger,
    host::{Host, effect},
};

const LOCK_POLL_MS: u64 = 200;

pub struct LedgerFile<'a> {
    host: &'a Host,
    path: String,
}

/// Every version starts like this.
#[derive(Deserialize)]
struct Header {
    pavo_ledger: u64,
}

#[derive(Serialize)]
struct Stored<'a> {
    pavo_ledger: u64,
    #[serde(flatten)]
    ledger: &'a BranchLedger,
}

enum Contents {
    Ledger(BranchLedger),
    /// A later Pavo wrote it, in this version.
    Newer(u64),
    Damaged(String),
}

impl<'a> LedgerFile<'a> {
    /// `branch` is empty for a detached HEAD, of which each working tree has its own.
    pub fn of(local: &Local<'a>, branch: &str) -> Self {
        let path = match branch {
            "" => format!("{}/pavo/HEAD.json", local.git_dir()),
            branch => format!("{}/pavo/{}.json", local.common_dir, file_name(branch)),
        };
        Self {
            host: local.host,
            path,
        }
    }

    /// The ledger, if it can be read as it is. This waits for nobody and changes nothing.
    pub async fn peek(&self) -> Option<BranchLedger> {
        match self.contents().await {
            Ok(Contents::Ledger(ledger)) => Some(ledger),
            Ok(Contents::Newer(_) | Contents::Damaged(_)) | Err(_) => None,
        }
    }

    /// Waits until no other run is using the ledger, and keeps others out until this one ends.
    pub async fn open(&self) -> Result<BranchLedger> {
        self.lock().await?;
        match self.contents().await? {
            Contents::Ledger(ledger) => Ok(ledger),
            Contents::Newer(version) => Err(Code::Record.error(format!(
                "{} has version {version}, and this Pavo reads {}. Update Pavo, or delete the \
                 file.",
                self.path,
                BranchLedger::VERSION
            ))),
            Contents::Damaged(cause) => {
                self.set_aside(&cause).await?;
                Ok(BranchLedger::default())
            }
        }
    }

    /// Only after [`Self::open`].
    pub async fn save(&self, ledger: &BranchLedger) -> Result<()> {
        let stored = Stored {
            pavo_ledger: BranchLedger::VERSION,
            ledger,
        };
        let replace = effect::Replace {
            path: self.path.clone(),
            text: serde_json::to_string(&stored).expect("the ledger has only string keys"),
        };
        self.ask("write", replace).await
    }

    async fn lock(&self) -> Result<()> {
        let try_lock = async || {
            let path = self.path.clone();
            self.ask("lock", effect::TryLock { path }).await
        };
        if try_lock().await? {
            return Ok(());
        }
        self.host
            .info("Waiting for another run of Pavo on this branch.");
        while !try_lock().await? {
            self.host.sleep(LOCK_POLL_MS).await;
        }
        Ok(())
    }

    async fn contents(&self) -> Result<Contents> {
        Ok(match self.host.read_if_exists(&self.path).await? {
            Some(text) => parse(without_bom(&text))
                .unwrap_or_else(|error| Contents::Damaged(error.to_string())),
            None => Contents::Ledger(BranchLedger::default()),
        })
    }

    async fn set_aside(&self, cause: &str) -> Result<()> {
        let aside = format!("{}.damaged", self.path);
        let rename = effect::Rename {
            from: self.path.clone(),
            to: aside.clone(),
        };
        self.ask("set aside", rename).await?;
        self.host.warn(&format!(
            "The ledger of this branch is damaged ({cause}). It is set aside as {aside}, and the \
             next review starts again."
        ));
        Ok(())
    }

    /// `doing` completes "Could not …".
    async fn ask<E: effect::Ask>(&self, doing: &str, effect: E) -> Result<E::Reply> {
        self.host.ask(effect).await.map_err(|error| {
            let path = &self.path;
            error
                .code
                .error(format!("Could not {doing} {path}. ({error})"))
        })
    }
}

fn parse(text: &str) -> serde_json::Result<Contents> {
    let Header { pavo_ledger } = serde_json::from_str(text)?;
    if pavo_ledger > BranchLedger::VERSION {
        return Ok(Contents::Newer(pavo_ledger));
    }
    serde_json::from_str(text).map(Contents::Ledger)
}

/// A branch's name may be too long for a file's, or differ from another only by letter case.
fn file_name(branch: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let start = branch.chars().take(limits::branch::NAME_CHARS);
    let start: String = start.map(plain).collect();
    format!("{start}-{}", digest(&[branch], 8))
}
