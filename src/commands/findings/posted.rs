//! The findings that a bot has open on a pull request, read with a person's token.

use itertools::Itertools;

use crate::{
    adapters::github::GitHub,
    base::{
        error::{Code, Result},
        limits,
        text::{markdown::codes, without_breaks},
    },
    commands::output::ListedFinding,
    domain::{
        answer::Claim,
        finding::{Anchor, Finding, Reason},
        history,
        history::marker::Marker,
        ids::{PassId, PersonaId},
        ledger::{Entry, Meta},
        pull::{Actor, Post, Pull},
    },
    review::render::read_back,
};

/// `bot` is a login as it was typed. Without it, they are those of every App that reviews as Pavo.
pub async fn open_findings(
    github: &GitHub,
    mut pull: Pull,
    bot: Option<&str>,
) -> Result<Vec<ListedFinding>> {
    if pull.gaps.iter().any(|gap| gap.may_hide_a_finding()) {
        return Err(Code::Github.error(
            "GitHub did not give all reviews and threads, so a finding may be missing. Try again.",
        ));
    }
    let mut open = Vec::new();
    for reviewer in reviewers(github, &pull, bot) {
        pull.reviewer = reviewer;
        let closers = github.permissions_of_closers(&pull).await?;
        pull.writers.extend(closers);
        let ledger = history::read_ledger(&pull, &PersonaId::default(), None);
        open.extend(ledger.standing().map(|entry| ListedFinding {
            finding: as_finding(entry, &pull),
            url: entry.url.clone(),
        }));
    }
    Ok(open)
}

/// Anyone can end a review with a marker, but only an App that the repository has installed can
/// post one as a bot.
fn reviewers(github: &GitHub, pull: &Pull, bot: Option<&str>) -> Vec<Actor> {
    let has_marker = |post: &&Post| Meta::ending(&post.body).is_some();
    let reviews = pull.submitted_reviews().map(|review| &review.post);
    let authors = reviews.filter(has_marker).flat_map(|post| &post.author);
    let bots = authors.filter(|author| author.bot);
    let bots: Vec<_> = bots.unique_by(|bot| &bot.login).cloned().collect();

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
    let (body, fix_prompt) = read_back::split_fix_prompt(&whole_text(entry, pull));
    let line = entry.line.unwrap_or_default();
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
    } else if !entry.code.is_blank() {
        finding.anchor = Some(Anchor::new(entry.side, line, line));
        finding.code = vec![entry.code.raw().to_owned()];
    }
    finding
}

/// Of a finding without a thread, the ledger has only the opening. The review has the rest.
fn whole_text(entry: &Entry, pull: &Pull) -> String {
    let found_it = |post: &&Post| entry.found_by == Some(PassId::from(&post.id));
    let mut reviews = pull.reviews.iter().map(|review| &review.post);
    let review = reviews.find(found_it).filter(|_| !entry.has_thread());
    let folded = review.and_then(|post| read_back::folded(post.body.raw(), &entry.short_id));
    without_breaks(folded.unwrap_or(entry.text.raw()))
}
