//! What has already been said of the change, for the model.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    base::{
        json::encode,
        limits::{TEXT_CHARS, prompt as limits},
        text::{
            Untrusted, clip,
            markdown::{blocks, bullets, code, fence, section},
        },
    },
    domain::{
        case::Case,
        diff::{File, render::quoted},
        history::marker::{self, Marker, ReplyMarker},
        learnings,
        ledger::{Entry, State},
        pull::{Post, Pull, Thread},
    },
    review::gate::{Command, starts_with_pavo},
};

/// What the model has said of the whole change, in the fields of its own answer.
pub fn overview(case: &Case) -> String {
    let Some(overview) = case.ledger.overview() else {
        return String::new();
    };
    let json = format!("{:#}", encode(&overview.as_answered()));
    section("Summary and brief of the last pass", &fence("json", &json))
}

/// A block for each earlier finding. In case the section is too short, those come first that this
/// pass can close, and then the other open ones.
pub fn earlier_findings(case: &Case) -> Vec<String> {
    // A local finding has no thread, and so no replies.
    let nobody = Pull::default();
    let pull = case.snapshot.pull.as_ref().unwrap_or(&nobody);
    let threads = pull.threads_by_id();
    let ledger = &case.ledger;
    let waived_and_deleted = ledger.waived().filter(|it| it.has_lost_its_thread());
    let entries = ledger.posted().chain(ledger.quiet_repeats());
    let mut entries: Vec<_> = entries.chain(waived_and_deleted).collect();
    entries.sort_by_cached_key(|entry| {
        let is_open = entry.is_open_item();
        let is_in_changed_file = is_open && case.touches(entry);
        let can_close = is_open && case.may_be_fixed(entry);
        Reverse((is_in_changed_file, can_close, is_open, entry.severity))
    });
    entries
        .into_iter()
        .map(|entry| earlier_finding(case, pull, entry, threads.get(&entry.id).copied()))
        .collect()
}

fn earlier_finding(case: &Case, pull: &Pull, entry: &Entry, thread: Option<&Thread>) -> String {
    let chars = if entry.is_open_item() {
        limits::OPEN_FINDING_CHARS
    } else {
        limits::CLOSED_FINDING_CHARS
    };
    let mut heading = format!(
        "## id {} ({}): {}",
        code(entry.id.as_str()),
        entry.severity.name(),
        describe_state(case, entry)
    );
    heading += &other_name(entry);
    if let Some(original) = entry.original() {
        heading += &format!(
            "; perhaps the same problem as {}",
            code(original.id.as_str())
        );
    }

    let finding = with_its_place(case, entry, entry.text.raw(), chars);

    let replies = thread.map_or(&[][..], |thread| &thread.replies);
    let newest = &replies[replies.len().saturating_sub(limits::REPLIES)..];
    let replies = newest.iter().map(|reply| quote(pull, reply, chars));
    blocks([heading, finding].into_iter().chain(replies))
}

/// For the end of a finding's heading. Empty if it has only one id.
pub fn other_name(entry: &Entry) -> String {
    if entry.short_id == entry.id {
        return String::new();
    }
    format!("; people call it {}", code(entry.short_id.as_str()))
}

/// A finding's `text`, below its file, its lines and the code there. The code and the text each get
/// up to `chars` characters, so that neither crowds the other out.
pub fn with_its_place(case: &Case, entry: &Entry, text: &str, chars: usize) -> String {
    let path = case.current_path(entry);
    let code = entry.all_code().join("\n");
    let code = clip(&code, chars);
    let heading = match entry.lines() {
        Some((first, last)) if first < last => {
            let start = place(path, Some(first));
            format!("{start} to line {last}\nOn:\n{code}\n")
        }
        _ if entry.code.is_blank() => place(path, entry.line),
        _ => format!("{}\nOn: {}", place(path, entry.line), code.trim()),
    };
    let text = clip(text.trim_end(), chars);
    Untrusted::from(format!("{heading}\n{text}")).fenced(usize::MAX)
}

fn describe_state(case: &Case, entry: &Entry) -> &'static str {
    match entry.state {
        State::Open if !entry.is_item() => "already said",
        State::Open if case.revived.contains(&entry.id) && case.touches_a_file_named_by(entry) => {
            "open again: it was fixed, and a file that it names has changed since"
        }
        State::Open if case.revived.contains(&entry.id) => {
            "open again: it was fixed, and its code has come back"
        }
        State::Open if case.may_be_fixed(entry) => "open, and its file has changed since",
        State::Open => "open",
        State::Fixed => "fixed",
        State::Withdrawn => "withdrawn",
        State::Answered => "answered by the author",
        State::Settled(_) | State::Dismissed(_)
            if case.ledger.awaits_a_fix(entry) && case.touches(entry) =>
        {
            "settled by a person; report it as resolved if it is fixed"
        }
        State::Settled(_) => "settled by a person",
        State::Dismissed(_) => "dismissed by a person as wrong",
    }
}

pub fn place(path: &str, line: Option<u32>) -> String {
    match line {
        Some(line) => format!("{} line {line}", quoted(path)),
        None => quoted(path),
    }
}

/// A block for each file of this pass in which people have dismissed findings, with their newest
/// reasons.
pub fn dismissals(case: &Case) -> Vec<String> {
    let dismissals = learnings::dismissals(&case.snapshot.guidance.learnings);
    let reasons_by_path = dismissals.map(|it| (it.path, it.reason)).into_group_map();

    let block = |file: &File| {
        let reasons = file.paths().filter_map(|path| reasons_by_path.get(path));
        let newest = reasons.flatten().take(limits::DISMISSALS);
        let reasons = bullets(newest.cloned());
        let text = Untrusted::from(format!("{}\n{reasons}", quoted(&file.path)));
        (!reasons.is_empty()).then(|| text.fenced(TEXT_CHARS))
    };
    let assignments = case.scope.assignments.iter();
    assignments
        .filter_map(|it| block(&case.diff.files[it.file]))
        .collect()
}

/// What people and other bots have said, newest first: reviews, then comments, then threads.
pub fn discussion(case: &Case) -> Vec<String> {
    let Some(pull) = &case.snapshot.pull else {
        return Vec::new();
    };
    let reviews = pull.submitted_reviews().rev().map(|review| &review.post);
    let posts = reviews
        .chain(pull.comments.iter().rev())
        .filter(|post| is_worth_reading(pull, post))
        .map(|post| quote(pull, post, limits::COMMENT_CHARS));

    let threads = pull
        .threads
        .iter()
        .rev()
        .filter(|thread| case.ledger.entry(&thread.finding_id()).is_none())
        .map(|thread| other_thread(pull, thread));
    posts.chain(threads).collect()
}

/// What people have asked Pavo in the conversation, and its answers, newest first.
pub fn questions(pull: &Pull) -> Vec<String> {
    let is_question_or_answer = |post: &&Post| {
        matches!(Command::parse(post.body.raw()), Some(Command::Ask(_)))
            || ReplyMarker::believed(post, &pull.reviewer).is_some()
    };
    let posts = pull.comments.iter().rev().filter(is_question_or_answer);
    posts
        .map(|post| quote(pull, post, limits::COMMENT_CHARS))
        .collect()
}

fn is_worth_reading(pull: &Pull, post: &Post) -> bool {
    // What stands above a command may well be meant for other readers.
    let is_only_a_command = starts_with_pavo(post.body.raw());
    !post.body.is_blank() && !is_only_a_command && !marker::is_pavos(post, &pull.reviewer)
}

/// Someone else's thread, by how it began and how it ended.
fn other_thread(pull: &Pull, thread: &Thread) -> String {
    let state = if thread.resolved { "resolved" } else { "open" };
    let heading = format!(
        "## A thread on {} ({state})",
        code(&place(&thread.path, thread.line))
    );
    let posts = [Some(&thread.root), thread.replies.last()]
        .into_iter()
        .flatten();
    let posts = posts.map(|post| quote(pull, post, limits::THREAD_COMMENT_CHARS));
    blocks([heading].into_iter().chain(posts))
}

/// A post, under the name and role of its author.
pub fn quote(pull: &Pull, post: &Post, chars: usize) -> String {
    let text = if marker::is_pavos(post, &pull.reviewer) {
        marker::own_words(&post.body)
    } else {
        marker::strip(&post.body)
    };
    let text = text.fenced(chars);
    format!("{} wrote:\n{text}", speaker(pull, post))
}

fn speaker(pull: &Pull, post: &Post) -> String {
    let Some(author) = &post.author else {
        return "A deleted user".to_owned();
    };
    if marker::is_pavos(post, &pull.reviewer) {
        return "You".to_owned();
    }
    let name = code(&author.to_string());
    if post.author == pull.author {
        format!("{name}, the author,")
    } else {
        name
    }
}
