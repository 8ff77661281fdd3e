//! Chooses the bugs of a backtest: those of the fixes that the user names, or a sample.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    BacktestCommand,
    mine::{Chooser, Miner, PassedOver},
    rerun::CACHE_FOLDER,
    today::Today,
};
use crate::{
    adapters::git::Local,
    base::{
        date::DAY_MS,
        error::{Code, Result},
        json,
        limits::backtest as limits,
        text::{count, digest},
    },
    domain::{ids::CommitId, mining::Bug},
};

const DIGEST_DIGITS: usize = 10;

pub struct Choice<'a> {
    pub options: &'a BacktestCommand,
    pub local: &'a Local<'a>,
    pub today: &'a Today<'a>,
    /// Fixes that landed earlier are left out. In milliseconds since 1970.
    pub since: u64,
}

/// A fix that the user has named.
struct NamedFix<'a> {
    /// As they typed it.
    name: &'a str,
    commit: CommitId,
}

#[derive(Serialize, Deserialize)]
struct Mined {
    bugs: Vec<Bug>,
    /// A sentence on each named fix that leads to none.
    left_out: Vec<String>,
}

impl Choice<'_> {
    /// Fails if no named fix leads to a bug, and otherwise warns of those that do not.
    pub async fn bugs(&self) -> Result<Vec<Bug>> {
        let named = self.named_fixes().await?;
        let Mined { bugs, left_out } = match &self.options.exchange {
            Some(exchange) => self.mine_once(exchange, &named).await?,
            None => self.mine(&named).await?,
        };
        if bugs.is_empty() && !left_out.is_empty() {
            return Err(Code::Usage.error(format!(
                "{}\nTo name the change yourself, write a case for `pavo eval`.",
                left_out.join("\n")
            )));
        }
        for sentence in left_out {
            self.local.host.warn(&sentence);
        }
        Ok(bugs)
    }

    /// An exchange takes several runs of the command, and mining can take minutes.
    async fn mine_once(&self, exchange: &str, named: &[NamedFix<'_>]) -> Result<Mined> {
        let host = self.local.host;
        let file = self.file_for(exchange, named).await?;
        let kept = host.read_if_exists(&file).await.ok().flatten();
        let kept = kept.and_then(|text| json::parse::<Mined>(&text).ok());
        if let Some(mined) = kept.filter(|mined| !mined.bugs.is_empty()) {
            let found = count(mined.bugs.len(), "bug");
            host.info(&format!("Going on with the {found} of the last round."));
            return Ok(mined);
        }
        let mined = self.mine(named).await?;
        if let Err(error) = host.write(&file, json::encode(&mined).to_string()).await {
            host.warn(&format!("The next round must find the bugs again. {error}"));
        }
        Ok(mined)
    }

    /// Its name is a digest of what decides the bugs. It is not in the exchange's folder, where the
    /// model that reviews could read of the fixes.
    async fn file_for(&self, exchange: &str, named: &[NamedFix<'_>]) -> Result<String> {
        let git_folder = &self.local.common_dir;
        let shallow_file = format!("{git_folder}/shallow");
        let history_ends_at = self.local.host.read_if_exists(&shallow_file).await?;
        let decisive = [
            exchange,
            self.today.head.as_str(),
            &history_ends_at.unwrap_or_default(),
            &self.today.own_settings().await?.unwrap_or_default(),
            &named.iter().map(|fix| &fix.commit).join(" "),
            &self.options.limit.to_string(),
            &(self.since / DAY_MS).to_string(),
        ];
        let name = digest(&decisive, DIGEST_DIGITS);
        Ok(format!("{git_folder}/{CACHE_FOLDER}/bugs.{name}.json"))
    }

    async fn named_fixes(&self) -> Result<Vec<NamedFix<'_>>> {
        let names: Vec<_> = self.options.fixes.iter().map(|it| it.trim()).collect();
        if names.is_empty() {
            return Ok(Vec::new());
        }
        let commits = self.local.commits_named(&names).await?;
        let mut fixes = Vec::new();
        for (name, commit) in names.into_iter().zip(commits) {
            let Some(commit) = commit else {
                return Err(Code::Usage.error(format!(
                    "{name} is not a commit here. Name each fix by its commit, or by the merge of \
                     its pull request, and fetch it if need be."
                )));
            };
            fixes.push(NamedFix { name, commit });
        }
        Ok(fixes
            .into_iter()
            .unique_by(|it| it.commit.clone())
            .collect())
    }

    async fn mine(&self, named: &[NamedFix<'_>]) -> Result<Mined> {
        let miner = Miner {
            local: self.local,
            history: &self.local.history(&self.today.head).await?,
            ignores: &self.today.ignores().await?,
            chooser: if named.is_empty() {
                Chooser::Pavo
            } else {
                Chooser::User
            },
        };
        match miner.chooser {
            Chooser::Pavo => Ok(Mined {
                bugs: self.sample(&miner).await?,
                left_out: Vec::new(),
            }),
            Chooser::User => self.bugs_of(named, &miner).await,
        }
    }

    async fn sample(&self, miner: &Miner<'_>) -> Result<Vec<Bug>> {
        let host = self.local.host;
        let limit = self.options.limit;
        let mut fixes = miner.history.fixes(self.since);
        host.info(&format!(
            "Read {}. Possible fixes among them: {}.",
            count(miner.history.commit_count(), "commit"),
            fixes.len()
        ));

        let most = limits::FIXES.max(limit.saturating_mul(limits::FIXES_PER_BUG));
        let has_more_fixes = fixes.len() > most;
        fixes.truncate(most);
        let bugs = miner.bugs(&fixes, limit).await?;
        if has_more_fixes && bugs.len() < limit {
            host.warn(&format!(
                "Only {most} of the fixes were examined. A higher --limit examines more."
            ));
        }
        Ok(bugs)
    }

    /// In the user's order.
    async fn bugs_of(&self, named: &[NamedFix<'_>], miner: &Miner<'_>) -> Result<Mined> {
        let mut bugs: Vec<Bug> = Vec::new();
        let mut left_out = Vec::new();
        for NamedFix { name, commit } in named {
            match self.bug_of(commit, miner).await? {
                Ok(mut bug) => {
                    let mut culprits = bugs.iter().map(|other| &other.culprit.head);
                    bug.shares_its_culprit = culprits.contains(&bug.culprit.head);
                    bugs.push(bug);
                }
                Err(why) => left_out.push(format!("{name} leads to no earlier change. {why}")),
            }
        }
        Ok(Mined { bugs, left_out })
    }

    /// Or a sentence on why there is none.
    async fn bug_of(&self, fix: &CommitId, miner: &Miner<'_>) -> Result<Result<Bug, &'static str>> {
        // It may be on a branch that has not been merged yet.
        let its_own_history;
        let mut history = miner.history;
        if !history.contains(fix) {
            its_own_history = self.local.history(fix).await?;
            history = &its_own_history;
        }
        let Some(fix) = history.as_fix(fix) else {
            return Ok(Err("It is the oldest commit that is here."));
        };
        let examined = Miner { history, ..*miner }.examine(&fix).await?;
        Ok(examined.map_err(PassedOver::sentence))
    }
}
