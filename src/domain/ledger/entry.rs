//! An earlier finding, and what has become of it.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::meta::{Folded, Original, QuietRepeat, ThreadCopy};
use crate::{
    base::{
        json::is_default,
        paths,
        text::{Untrusted, digest},
    },
    domain::{
        diff::{Diff, File, Side, delta::Delta},
        ids::{FindingId, PassId},
        severity::{Category, Severity},
    },
};

/// Code with no more letters and digits than this, such as a lone brace, is found everywhere.
const COMMON_CODE_CHARS: usize = 5;

#[derive(Clone, Debug)]
pub struct Entry {
    /// The first comment of its thread or, without a thread, its short id.
    pub id: FindingId,
    /// The one that people are shown.
    pub short_id: FindingId,
    pub severity: Severity,
    pub category: Option<Category>,
    pub path: String,
    pub side: Side,
    /// The last, if it is on a range. Absent for a finding on a whole file.
    pub line: Option<u32>,
    /// The code of that line, by which its place is found again,
    pub code: Untrusted,
    /// and that of the other lines of its range.
    pub code_above: Vec<Untrusted>,
    /// The start of the blob id that its file had then. Empty if that is not known.
    pub blob: String,
    /// Plain text. Empty if it has none.
    pub title: String,
    pub text: Untrusted,
    /// Where people can read it. A local review has no address.
    pub url: Option<String>,
    pub state: State,
    /// The pass that found it, if that is known.
    pub found_by: Option<PassId>,
    /// Absent for a finding that was only listed in a review.
    pub thread: Option<EntryThread>,
    /// An earlier pass saw the author change its file.
    pub touched: bool,
    /// Its file was renamed, so its thread no longer follows its line.
    pub moved: bool,
    /// The last that the passes say of it is that it is open again.
    pub reopened: bool,
    /// It was closed, somebody has opened its thread again, and no pass has stored that yet.
    pub lapsed: bool,
    /// Given if a reply found it fixed.
    pub fixed_by_reply: Option<FixEvidence>,
    /// Given if people cannot read it: it seemed to repeat another, or its thread is gone.
    pub quiet: Option<Quiet>,
}

/// The code of which a reply said that it fixes a finding.
///
/// Reply markers store this. A field may be added, with a default; none may change its name or
/// meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FixEvidence {
    /// The starts of the blob ids that the finding's file had before the fix.
    #[serde(skip_serializing_if = "is_default")]
    pub before: Vec<String>,
    /// Given while no pass has seen the fix: the finding's [`Entry::digest_of_files`] with it.
    #[serde(skip_serializing_if = "is_default")]
    pub unreviewed: Option<String>,
}

/// What is kept of a finding that people cannot read, beyond what any entry has.
#[derive(Clone, Debug)]
pub struct Quiet {
    /// Absent if it was posted, and its thread is gone.
    pub original: Option<Original>,
    pub confidence: u32,
}

/// What a finding's own thread shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct EntryThread {
    /// The lines under it have changed since.
    pub outdated: bool,
    /// The change's author has replied in it, and has write permission.
    pub author_replied: bool,
    pub resolved: bool,
    /// Its finding was closed, and it is not known to have been resolved since.
    pub left_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    Fixed,
    /// Pavo conceded that it was wrong.
    Withdrawn,
    /// The author gave a reason for leaving the code as it is.
    Answered,
    /// By the person with this login.
    Settled(String),
    /// The person with this login holds it to be wrong.
    Dismissed(String),
}

impl State {
    /// After a command of the person with this login.
    pub fn settled(login: &str, is_dismissed: bool) -> Self {
        if is_dismissed {
            Self::Dismissed(login.to_owned())
        } else {
            Self::Settled(login.to_owned())
        }
    }
}

impl Entry {
    /// People and the model may name it by either of its ids.
    pub fn is_called(&self, id: &FindingId) -> bool {
        self.id == *id || self.short_id == *id
    }

    /// `id` and `url` are those of the pass that listed it.
    pub(super) fn from_folded(folded: &Folded, id: &PassId, url: Option<&str>) -> Self {
        Self {
            id: folded.id.clone(),
            short_id: folded.id.clone(),
            severity: folded.severity,
            category: None,
            path: folded.path.clone(),
            side: Side::Right,
            line: Some(folded.line),
            code: folded.code.clone(),
            code_above: folded.code_above.clone(),
            blob: folded.blob.clone(),
            title: folded.title.clone(),
            text: folded.text.clone(),
            url: url.map(str::to_owned),
            state: State::Open,
            found_by: Some(id.clone()),
            thread: None,
            touched: false,
            moved: false,
            reopened: false,
            lapsed: false,
            fixed_by_reply: None,
            quiet: None,
        }
    }

    pub(super) fn from_repeat(repeat: &QuietRepeat, id: &PassId, url: Option<&str>) -> Self {
        Self {
            quiet: Some(Quiet {
                original: Some(repeat.of.clone()),
                confidence: repeat.confidence,
            }),
            ..Self::from_folded(&repeat.finding, id, url)
        }
    }

    /// For a finding whose thread is gone. `id` and `url` are those of the pass that posted it.
    pub fn from_copy(copy: &ThreadCopy, id: &PassId, url: Option<&str>) -> Self {
        Self {
            quiet: Some(Quiet {
                original: None,
                confidence: copy.confidence,
            }),
            ..Self::from_folded(&copy.finding, id, url)
        }
    }

    /// What it is listed by: its title or, without one, as many characters of its opening.
    pub fn headline(&self, chars: usize) -> String {
        if self.title.is_empty() {
            self.text.gist(chars)
        } else {
            self.title.clone()
        }
    }

    /// Its first and last line.
    pub fn lines(&self) -> Option<(u32, u32)> {
        let last = self.line?;
        Some((self.first_line_before(last), last))
    }

    /// Where its code starts, if it ends on line `last`.
    pub fn first_line_before(&self, last: u32) -> u32 {
        last.saturating_sub(self.code_above.len() as u32)
    }

    /// The code of all its lines.
    pub fn all_code(&self) -> Vec<&str> {
        let lines = self.code_above.iter().chain([&self.code]);
        lines.map(Untrusted::raw).collect()
    }

    /// The finding that it seems to repeat, if it was kept quiet for that.
    pub fn original(&self) -> Option<&Original> {
        self.quiet.as_ref()?.original.as_ref()
    }

    /// Whether it only says where an earlier finding's line is now, and is no finding of its own.
    pub fn is_alias(&self) -> bool {
        self.original().is_some_and(|original| original.same_line)
    }

    /// Whether people cannot read it, and it may be a finding of its own.
    pub fn is_quiet_repeat(&self) -> bool {
        self.quiet.is_some() && !self.is_alias()
    }

    pub fn has_lost_its_thread(&self) -> bool {
        self.quiet.is_some() && self.original().is_none()
    }

    pub fn has_thread(&self) -> bool {
        self.thread.is_some()
    }

    /// Whether the author is asked to act on it. The rest is remembered only so as not to repeat
    /// it.
    pub fn is_item(&self) -> bool {
        match self.severity {
            Severity::Critical | Severity::Warning => true,
            Severity::Suggestion => self.has_thread(),
            Severity::Praise => false,
        }
    }

    pub fn is_open_item(&self) -> bool {
        self.is_item() && self.state == State::Open
    }

    /// Whether it was put on no line of the diff.
    pub fn is_off_diff(&self) -> bool {
        let has_thread_on_a_line = self.has_thread() && self.line.is_some();
        !has_thread_on_a_line && self.code.is_blank()
    }

    /// The path of its file in `diff`. `delta` leads there from the last pass.
    pub fn path_in<'p>(&'p self, diff: &'p Diff, delta: Option<&'p Delta>) -> &'p str {
        let moved_since = delta.and_then(|delta| delta.moved.get(&self.path));
        let in_diff = || diff.file(&self.path).map(|file| &file.path);
        moved_since.or_else(in_diff).unwrap_or(&self.path)
    }

    /// Where else it may be fixed. Not all of that is files.
    pub fn other_files_named(&self) -> impl Iterator<Item = &str> {
        names_in(self.text.raw()).filter(|name| !paths::is_named(&self.path, name))
    }

    /// Of what `diff` makes of its own file, which is at `path`, and of those that it names.
    pub fn digest_of_files(&self, diff: &Diff, path: &str) -> String {
        let names: Vec<_> = self.other_files_named().collect();
        let is_involved = |file: &&File| {
            file.path == path || names.iter().any(|name| paths::is_named(&file.path, name))
        };
        let involved = diff.files.iter().filter(is_involved);
        digest(&involved.map(File::head_blob).collect_vec(), 8)
    }

    /// The numbers of the lines of `file` that equal its code, whitespace aside.
    pub fn lines_in<'f>(&self, file: Option<&'f File>) -> &'f [u32] {
        file.map_or(&[], |file| file.lines_like(self.side, self.code.raw()))
    }

    /// Whether its code says enough to be recognised by itself.
    pub fn has_distinctive_code(&self) -> bool {
        let letters = self.code.raw().chars().filter(|c| c.is_alphanumeric());
        letters.count() > COMMON_CODE_CHARS
    }
}

/// What a finding's text has of the form `src/cart.js:12` or `cart.js`.
pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let spans = text.split('`').skip(1).step_by(2);
    let spans = spans.filter_map(|span| span.split(':').next());
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"/._-".contains(c));
    let words = words.map(|word| word.trim_end_matches('.'));
    spans
        .chain(words.filter(|word| word.contains('.')))
        .unique()
}
