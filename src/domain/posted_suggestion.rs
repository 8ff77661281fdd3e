//! A checked suggestion, read back from its thread, and its place in a file that may have changed
//! since.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::{
    diff::{Diff, Side},
    finding::Anchor,
    history::marker::{FindingMarker, Marker, ReplyMarker},
    ledger::Entry,
    pull::{Post, Pull, Thread},
};
use crate::base::text::{changes::changed_lines, markdown::parser, normalized, without_bom};

#[derive(Clone, Debug)]
pub struct PostedSuggestion {
    pub path: String,
    /// Its lines at the head.
    pub anchor: Anchor,
    /// An empty one deletes them.
    pub replacement: String,
    /// Pavo has not written in its thread since, and so cannot have taken it back.
    pub is_the_last_word: bool,
    /// The text of its lines when it was checked.
    replaced: Vec<String>,
}

impl PostedSuggestion {
    /// The newest in the finding's thread, unless its lines have changed.
    pub fn of(entry: &Entry, pull: &Pull) -> Option<Self> {
        let mut threads = pull.threads.iter();
        let thread = threads.find(|it| it.finding_id() == entry.id && !entry.moved)?;
        let anchor = Anchor::of_thread(thread)?;
        let mut newest_first = checked_posts(thread, pull).enumerate();
        let (later_posts, replacement) = newest_first
            .find_map(|(at, post)| Some((at, suggestion_block(&normalized(post.body.raw()))?)))?;

        let shown = lines_of_the_head(thread.hunk.raw());
        let count = (anchor.first()..=anchor.line).count();
        Some(Self {
            path: thread.path.clone(),
            anchor,
            replacement,
            is_the_last_word: later_posts == 0,
            replaced: shown[shown.len().checked_sub(count)?..].to_vec(),
        })
    }

    /// Whether the head still has its lines, with none between them.
    pub fn fits(&self, diff: &Diff) -> bool {
        let Anchor { side, line, .. } = self.anchor;
        diff.file(&self.path).is_some_and(|file| {
            let lines = file.code(side, self.anchor.first(), line);
            lines.into_iter().map(without_bom).eq(&self.replaced)
        })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.path == other.path
            && self.anchor.first() <= other.anchor.line
            && other.anchor.first() <= self.anchor.line
    }

    /// Where its lines are in `text`, which is its file as edited since it was `at_the_head`.
    /// `None` if they have changed, or it has been applied.
    pub fn place_in(&self, text: &str, at_the_head: &str) -> Option<Anchor> {
        let span = self.anchor.first().checked_sub(1)?..self.anchor.line;
        let mut at = span.start as usize;
        for change in changed_lines(at_the_head, text) {
            if change.before.end <= span.start {
                at = at + change.after.len() - change.before.len();
            } else if change.before.start < span.end {
                return None;
            }
        }

        let lines: Vec<_> = without_bom(text).lines().collect();
        let holds = |at: usize, wanted: &[String]| {
            let found = lines.get(at..at + wanted.len());
            found.is_some_and(|found| found == wanted)
        };
        // One that only adds lines leaves its own as they were.
        let new: Vec<_> = self.replacement.split('\n').map(str::to_owned).collect();
        let added = new.len().saturating_sub(span.len());
        let is_applied = added > 0 && (at.saturating_sub(added)..=at).any(|at| holds(at, &new));

        let place = Anchor::new(Side::Right, at as u32 + 1, (at + span.len()) as u32);
        (holds(at, &self.replaced) && !is_applied).then_some(place)
    }
}

/// Pavo's own, newest first. Nobody has checked what a person has edited, or what the TypeScript
/// Pavo wrote, which gave a thread no key.
fn checked_posts<'a>(thread: &'a Thread, pull: &'a Pull) -> impl Iterator<Item = &'a Post> {
    let finding = FindingMarker::believed(&thread.root, &pull.reviewer);
    let root = finding
        .filter(|it| !it.key.is_empty())
        .map(|_| &thread.root);
    let replies = thread.replies.iter().rev();
    let replies = replies.filter(|it| ReplyMarker::believed(it, &pull.reviewer).is_some());
    replies.chain(root)
}

/// Sanitising relabels any such block that the model writes in its prose.
fn suggestion_block(body: &str) -> Option<String> {
    let mut events = parser(body);
    events.find(|event| {
        matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label)))
            if label.as_ref() == "suggestion")
    })?;
    let pieces = events.map_while(|event| match event {
        Event::Text(piece) => Some(piece.into_string()),
        _ => None,
    });
    let lines: String = pieces.collect();
    Some(lines.strip_suffix('\n').unwrap_or(&lines).to_owned())
}

/// GitHub ends a thread's hunk with the last line that the thread is on.
fn lines_of_the_head(hunk: &str) -> Vec<String> {
    let kept = hunk.lines().filter_map(|it| it.strip_prefix(['+', ' ']));
    kept.map(|line| without_bom(line).trim_end_matches('\r').to_owned())
        .collect()
}
