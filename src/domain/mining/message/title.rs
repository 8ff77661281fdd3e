//! A change's title, and the number of its pull request.

use super::pattern::{Pattern, pattern};

/// The number that GitHub gives the title of a merged or squashed pull request.
static OWN_NUMBER: Pattern =
    Pattern::new(|| pattern(r"^merge pull request #(\d{1,9})\b|\(#(\d{1,9})\)$"));

/// What git writes for `git pull`, and for the merge of a branch that lasts.
static CATCHES_UP: Pattern = Pattern::new(|| {
    let lasting = "(?:[!-~]+/)?(?:main|master|trunk|develop|stable)";
    pattern(&format!(
        "^merge (?:remote-tracking )?branch '(?:{lasting}'|[!-~]+' of )"
    ))
});

/// A message's first line or, where a host has written that for a merge, the pull request's title
/// below it.
pub fn of(message: &str) -> &str {
    let mut lines = message.lines().map(str::trim).filter(|it| !it.is_empty());
    let subject = lines.next().unwrap_or_default();
    match lines.next() {
        Some(below) if is_of_a_merge(subject) && !below.ends_with("Conflicts:") => below,
        _ => subject,
    }
}

fn is_of_a_merge(subject: &str) -> bool {
    let openings = ["Merge pull request ", "Merge branch ", "Merged in "];
    openings.iter().any(|opening| subject.starts_with(opening))
}

/// Whether a merge only joins two copies of one line of work, so that nobody reviewed it.
pub fn catches_up(message: &str) -> bool {
    CATCHES_UP.is_match(message)
}

/// Without the number of its pull request, as a later commit would quote it.
pub fn bare(title: &str) -> String {
    OWN_NUMBER.replace(title, "").trim().to_owned()
}

pub fn pull_number(message: &str) -> Option<u32> {
    let found = OWN_NUMBER.captures(message.lines().next()?.trim_end())?;
    found.get(1).or(found.get(2))?.as_str().parse().ok()
}
