//! What has already been said on the pull request, for the model.

use crate::{
    case::Case,
    diff::render::quoted,
    history::{
        Post, Pull, ReviewState,
        ledger::{Entry, State},
        marker,
    },
    order::OrderBy,
    text::{
        Untrusted,
        markdown::{blocks, code},
    },
};

const NEWEST_REPLIES: usize = 4;

/// Open findings first.
pub fn earlier_findings(case: &Case) -> Vec<String> {
    let Some(pull) = &case.snapshot.pull else {
        return Vec::new();
    };
    let mut entries: Vec<_> = case.ledger.entries.iter().collect();
    entries.order_by(|entry| (!entry.is_open_item(), std::cmp::Reverse(entry.severity)));
    entries
        .into_iter()
        .map(|entry| finding(case, pull, entry))
        .collect()
}

fn finding(case: &Case, pull: &Pull, entry: &Entry) -> String {
    let state = match entry.state {
        State::Open if !entry.is_item() => "already said",
        State::Open if case.revived.contains(&entry.id) => {
            "open again: it was fixed, and its code has come back"
        }
        State::Open if case.may_be_fixed(entry) => "open, and its file has changed since",
        State::Open => "open",
        State::Settled(_) if entry.is_item() && case.touches(entry) => {
            "settled by a person; report it as resolved if it is fixed"
        }
        State::Fixed => "fixed",
        State::Withdrawn => "withdrawn",
        State::Answered => "answered by the author",
        State::Settled(_) => "settled by a person",
    };
    let heading = format!(
        "## id {} ({}): {state}",
        code(&entry.id),
        entry.severity.name()
    );
    let chars = if entry.is_open_item() { 2000 } else { 400 };
    let code = if entry.code.is_blank() {
        String::new()
    } else {
        format!("On: {}\n", entry.code.raw().trim())
    };
    let text = Untrusted::from(format!(
        "{}\n{code}{}",
        place(case.follow(&entry.path), entry.line),
        entry.text.raw()
    ));
    let replies = entry.thread.map_or(&[][..], |thread| &thread.replies);
    let newest = replies[replies.len().saturating_sub(NEWEST_REPLIES)..]
        .iter()
        .map(|reply| said(pull, reply, chars));
    blocks([heading, text.fenced(chars)].into_iter().chain(newest))
}

fn place(path: &str, line: Option<u32>) -> String {
    format!(
        "{}{}",
        quoted(path),
        line.map(|line| format!(" line {line}")).unwrap_or_default()
    )
}

/// What people and other bots have said.
pub fn discussion(case: &Case) -> Vec<String> {
    let Some(pull) = &case.snapshot.pull else {
        return Vec::new();
    };
    let is_news = |post: &&Post| {
        let is_own = post.is_by(&pull.reviewer) && post.body.raw().contains("<!-- pavo:");
        !is_own
            && !post.body.is_blank()
            && crate::gate::command::Command::parse(post.body.raw()).is_none()
    };
    let reviews = pull
        .reviews
        .iter()
        .rev()
        .filter(|review| review.state != ReviewState::Pending)
        .map(|review| &review.post);
    let posts = reviews
        .chain(pull.comments.iter().rev())
        .filter(is_news)
        .map(|post| said(pull, post, 2000));
    let others = pull
        .threads
        .iter()
        .rev()
        .filter(|thread| case.ledger.entry(&thread.root.id).is_none());
    let threads = others.map(|thread| {
        let state = if thread.resolved { "resolved" } else { "open" };
        let posts = std::iter::once(&thread.root)
            .chain(thread.replies.last())
            .map(|post| said(pull, post, 1000));
        blocks(
            std::iter::once(format!(
                "## A thread on {} ({state})",
                code(&place(&thread.path, thread.line))
            ))
            .chain(posts),
        )
    });
    posts.chain(threads).collect()
}

/// A post under the name and role of its author.
pub fn said(pull: &Pull, post: &Post, chars: usize) -> String {
    let speaker = match &post.author {
        Some(author) if *author == pull.reviewer && post.body.raw().contains("<!-- pavo:") => {
            "You".to_owned()
        }
        Some(author) if post.author == pull.author => {
            format!("{}, the author,", code(&author.to_string()))
        }
        Some(author) => code(&author.to_string()),
        None => "A deleted user".to_owned(),
    };
    format!(
        "{speaker} wrote:\n{}",
        marker::strip(&post.body).fenced(chars)
    )
}
