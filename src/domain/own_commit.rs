//! Tells Pavo's own commits from others, and whether a person has adopted them.

use super::{
    ids::EventKey,
    ledger::Ledger,
    pull::{Actor, CommitOrigin, Pull},
};

/// Starts the last line of the message of Pavo's commit, and is followed by the key of the request.
/// This is a released format.
const TRAILER: &str = "Pavo-Fix: ";

pub fn trailer(key: &EventKey) -> String {
    format!("{TRAILER}{key}")
}

/// The request that a commit with this message answers. Anyone can write the trailer, and gains
/// nothing by it.
pub fn request_of(message: &str) -> Option<EventKey> {
    let mut lines = message.lines().rev();
    let key = lines.find_map(|line| line.strip_prefix(TRAILER))?;
    Some(EventKey::new(key.trim()))
}

/// Whether the request with this key has its commit.
pub fn exists(pull: &Pull, key: &EventKey) -> bool {
    let mut commits = pull.since_first_fix.iter();
    commits.any(|commit| commit.fix.as_ref() == Some(key))
}

/// Whether the push of the head, which `pusher` has made, is that of a `/pavo fix`.
pub fn is_pushed_by_pavo(pull: &Pull, pusher: &Actor) -> bool {
    is_head(pull) && *pusher == pull.reviewer
}

fn is_head(pull: &Pull) -> bool {
    let head = pull.since_first_fix.last();
    head.is_some_and(|commit| commit.fix.is_some())
}

/// Whether no person has pushed since Pavo's newest commit.
pub fn awaits_adoption(pull: &Pull, ledger: &Ledger) -> bool {
    let mut newest_first = pull.since_first_fix.iter().rev();
    let newest = newest_first.find(|it| it.fix.is_some() || is_by_a_person(it, pull));
    let Some((commit, key)) = newest.and_then(|it| Some((it, it.fix.as_ref()?))) else {
        return false;
    };
    // A person who amends or rebases it keeps its message. With a person's token, it always was a
    // person's, so only its id tells that it is another.
    let its_pass = ledger.passes().iter().find(|pass| pass.meta.key == *key);
    let has_another_id = its_pass.is_some_and(|pass| !pass.meta.is_for(&pull.head));
    let is_made_anew = is_head(pull) && has_another_id && is_by_a_person(commit, pull);
    !is_made_anew
}

/// A workflow commits under any name that it likes, so only one that is known counts.
fn is_by_a_person(commit: &CommitOrigin, pull: &Pull) -> bool {
    match &commit.account {
        Some(account) => pull.can_write(account),
        None => commit.is_by_the_author,
    }
}

/// How many of the pull request's commits are Pavo's.
pub fn count(pull: &Pull) -> usize {
    let commits = pull.since_first_fix.iter();
    commits.filter(|it| it.fix.is_some()).count()
}

/// Whether the head is the very commit with which a person has adopted Pavo's.
pub fn is_just_adopted(pull: &Pull, ledger: &Ledger) -> bool {
    let parent = pull.since_first_fix.iter().nth_back(1);
    parent.is_some_and(|it| it.fix.is_some()) && !awaits_adoption(pull, ledger)
}
