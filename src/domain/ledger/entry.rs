//! An earlier finding, and what has become of it.

use super::meta::{Folded, Original, QuietRepeat};
use crate::{
    base::text::Untrusted,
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
    /// The first comment of its thread or, without a thread, its short id. Markers store this one.
    pub id: FindingId,
    /// The one that people are shown.
    pub short_id: FindingId,
    pub severity: Severity,
    pub category: Option<Category>,
    pub path: String,
    pub side: Side,
    /// Absent for a finding on a whole file.
    pub line: Option<u32>,
    /// The line of code that it was put on.
    pub code: Untrusted,
    /// Plain text. Empty if it has none.
    pub title: String,
    pub text: Untrusted,
    /// Where people can read it. Empty for a finding of a local review.
    pub url: String,
    pub state: State,
    /// The pass that found it, if that is known.
    pub found_by: Option<PassId>,
    /// Absent for a finding that was only listed in a review.
    pub thread: Option<EntryThread>,
    /// An earlier pass saw the author change its file.
    pub touched: bool,
    /// Its file was renamed, so its thread no longer follows its line.
    pub moved: bool,
    /// The last word of the passes is that it was fixed and has come back.
    pub reopened: bool,
    /// Given if it was never posted, because it seemed to repeat another.
    pub quiet: Option<Quiet>,
}

/// What is kept of a finding that was never posted, beyond what any entry has.
#[derive(Clone, Debug)]
pub struct Quiet {
    pub original: Original,
    pub confidence: u32,
}

/// What a finding's own thread shows.
#[derive(Clone, Copy, Debug)]
pub struct EntryThread {
    /// The lines under it have changed since.
    pub outdated: bool,
    /// The change's author has replied in it, and has write permission.
    pub author_replied: bool,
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
    /// `id` and `url` are those of the pass that listed it.
    pub(super) fn from_folded(folded: &Folded, id: &PassId, url: &str) -> Self {
        Self {
            id: folded.id.clone(),
            short_id: folded.id.clone(),
            severity: folded.severity,
            category: None,
            path: folded.path.clone(),
            side: Side::Right,
            line: Some(folded.line),
            code: folded.code.clone(),
            title: folded.title.clone(),
            text: folded.text.clone(),
            url: url.to_owned(),
            state: State::Open,
            found_by: Some(id.clone()),
            thread: None,
            touched: false,
            moved: false,
            reopened: false,
            quiet: None,
        }
    }

    pub(super) fn from_repeat(repeat: &QuietRepeat, id: &PassId, url: &str) -> Self {
        Self {
            quiet: Some(Quiet {
                original: repeat.of.clone(),
                confidence: repeat.confidence,
            }),
            ..Self::from_folded(&repeat.finding, id, url)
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

    /// The finding that it seems to repeat, if it was kept quiet for that.
    pub fn original(&self) -> Option<&Original> {
        self.quiet.as_ref().map(|quiet| &quiet.original)
    }

    /// Whether it only says where an earlier finding's line is now, and is no finding of its own.
    pub fn is_alias(&self) -> bool {
        self.original().is_some_and(|original| original.same_line)
    }

    /// Whether it was never posted, and may be a finding of its own.
    pub fn is_quiet_repeat(&self) -> bool {
        self.quiet.is_some() && !self.is_alias()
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

    /// People often resolve a thread because they have fixed it, so a settled item may turn out
    /// fixed too.
    pub fn is_unfixed_item(&self) -> bool {
        self.is_item() && matches!(self.state, State::Open | State::Settled(_))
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

    /// Where else a local finding may be fixed: what its text puts in code spans, such as
    /// `src/cart.js:12`. Not all of that is paths.
    ///
    /// On a pull request, a person resolves a thread whose fix is in another file. Locally, an agent
    /// could not get past it.
    pub fn other_files_named(&self) -> impl Iterator<Item = &str> {
        let is_posted = !self.url.is_empty();
        let text = if is_posted { "" } else { self.text.raw() };
        let spans = text.split('`').skip(1).step_by(2);
        let paths = spans.filter_map(|span| span.split(':').next());
        paths.filter(|path| *path != self.path)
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
