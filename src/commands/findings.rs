//! `pavo findings`: lists what is open, in the working tree or on a pull request.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    local::{Here, NOT_REVIEWED},
    output::{self, Format, ListedFinding},
    site,
};
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, StartingPoint},
        github::{GitHub, Site},
        ledger_file::LedgerFile,
    },
    base::{
        error::{Code, Result},
        limits,
        text::markdown::codes,
    },
    domain::{
        answer::Claim,
        finding::{Anchor, Finding, Reason},
        history,
        ids::PersonaId,
        ledger::Entry,
        posted_suggestion::PostedSuggestion,
        pull::{Actor, Pull},
    },
    host::Host,
    review::render::comment,
};

#[derive(Deserialize, JsonSchema)]
pub struct FindingsCommand {
    place: StartingPoint,
    scratch: String,
    /// Its `repository` is empty unless one was named.
    site: Site,
    pr: Option<u32>,
    /// The login of the App that reviews there.
    bot: Option<String>,
    format: Format,
    color: bool,
}

impl FindingsCommand {
    pub async fn run(self, host: &Host) -> Result<String> {
        if let Some(number) = self.pr {
            let open = self.on_pull_request(host, number).await?;
            return Ok(output::listing(open, self.format, self.color));
        }
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        let here = Here::of(&local, &LedgerFile::of(&local).read().await?).await?;
        if !here.is_reviewed {
            host.warn(NOT_REVIEWED);
            if self.format != Format::Json {
                return Ok("Nothing was reviewed.\n".to_owned());
            }
        }
        let open = here
            .open
            .into_iter()
            .map(|finding| ListedFinding { finding, url: None });
        Ok(output::listing(open.collect(), self.format, self.color))
    }

    async fn on_pull_request(&self, host: &Host, number: u32) -> Result<Vec<ListedFinding>> {
        let site = site::find(host, &self.site, &self.place, &self.scratch).await?;
        let github = GitHub::for_a_person(host, site);
        let pull = github.read(number).await?.pull;
        open_on_pull_request(&github, pull, self.bot.as_deref()).await
    }
}

/// The findings that a bot has open on a pull request, read with a person's token.
///
/// `bot` is a login as it was typed. Without it, they are those of every App that reviews as Pavo.
pub async fn open_on_pull_request(
    github: &GitHub,
    mut pull: Pull,
    bot: Option<&str>,
) -> Result<Vec<ListedFinding>> {
    let open = open_entries(github, &mut pull, bot).await?;
    let listed = |OpenEntry { entry, .. }| ListedFinding {
        finding: as_finding(&entry, &pull),
        url: entry.url,
    };
    Ok(open.into_iter().map(listed).collect())
}

pub struct OpenEntry {
    pub entry: Entry,
    pub suggestion: Option<PostedSuggestion>,
}

/// The same findings, as the ledger has them.
pub async fn open_entries(
    github: &GitHub,
    pull: &mut Pull,
    bot: Option<&str>,
) -> Result<Vec<OpenEntry>> {
    if pull.gaps.iter().any(|gap| gap.may_hide_a_finding()) {
        return Err(Code::Github.error(
            "GitHub did not give all reviews and threads, so a finding may be missing. Try again.",
        ));
    }
    let mut open = Vec::new();
    for reviewer in reviewers(github, pull, bot) {
        pull.reviewer = reviewer;
        let closers = github.permissions_of_closers(pull).await?;
        pull.writers.extend(closers);
        let ledger = history::read_ledger(pull, &PersonaId::default(), None);
        open.extend(ledger.standing().map(|entry| OpenEntry {
            entry: entry.clone(),
            suggestion: PostedSuggestion::of(entry, pull),
        }));
    }
    Ok(open)
}

fn reviewers(github: &GitHub, pull: &Pull, bot: Option<&str>) -> Vec<Actor> {
    let bots = history::reviewing_apps(pull.submitted_reviews().map(|review| &review.post));
    let named = bot.map(Actor::typed_bot);
    let has_reviewed = named
        .as_ref()
        .map_or(!bots.is_empty(), |it| bots.contains(it));
    if !has_reviewed {
        let who = named.as_ref().map_or("Pavo".to_owned(), Actor::to_string);
        let logins: Vec<_> = bots.iter().map(Actor::to_string).collect();
        let others = match codes(&logins, limits::LOGGED_PATHS) {
            logins if logins.is_empty() => logins,
            logins => format!(" Pavo has as {logins}; correct --bot, or leave it out."),
        };
        let warning = format!("{who} has not reviewed this pull request.{others}");
        github.host.warn(&warning);
    }
    named.map_or(bots, |named| vec![named])
}

fn as_finding(entry: &Entry, pull: &Pull) -> Finding {
    let (body, fix_prompt) = comment::split_fix_prompt(&comment::whole_text(entry, pull));
    let (first, line) = entry.lines().unwrap_or_default();
    let claim = Claim {
        side: Some(entry.side),
        category: entry.category,
        title: Some(entry.title.as_str().into()),
        fix_prompt,
        ..Claim::own(&entry.path, line, entry.severity, body)
    };
    let mut finding = Finding::new(claim, None);
    finding.id = Some(entry.short_id.clone());
    if entry.thread.is_some_and(|thread| thread.outdated) {
        finding.fold(Reason::Outdated);
    }
    if first < line || !entry.code.is_blank() {
        finding.anchor = Some(Anchor::new(entry.side, first, line));
        finding.code = entry.all_code().into_iter().map(str::to_owned).collect();
    }
    finding
}
