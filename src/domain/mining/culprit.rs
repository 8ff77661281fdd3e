//! A change that is suspected of a defect, and where in its diff the defect is.
//!
//! `git blame` names the last change to touch a line. That one may only have moved the line, or
//! renamed something in it, and is then innocent.

use std::collections::HashSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::repair::{self, CodeEdit, Origin, Repair, Suspect};
use crate::{
    base::{limits::backtest as limits, text::without_whitespace},
    domain::{
        diff::{Diff, Line, LineKind, Side},
        scope::{FileKind, Ignores},
    },
};

/// From 0 to 1. A deleted line that is this much like an added one is its earlier form.
const LIKENESS_OF_ONE_LINE: f64 = 0.6;
/// An edit that adds no more than this many lines for each that it deletes says old things anew.
const GROWTH_OF_A_REWRITE: usize = 2;
/// With as many, a line is no longer an old one said anew.
const NEW_WORDS_FOR_EACH_KEPT: usize = 3;
/// Any two edits may share these by chance.
const COMMON_WORDS: [&str; 8] = [
    "if", "else", "return", "const", "let", "var", "self", "this",
];

pub struct Culprit<'a> {
    edits: Vec<CodeEdit<'a>>,
}

/// A line of a diff.
#[derive(Serialize, Deserialize)]
pub struct DefectLine {
    pub path: String,
    pub side: Side,
    pub line: u32,
}

impl<'a> Culprit<'a> {
    /// `None` if the change changes no code of the product.
    pub fn of(diff: &'a Diff<'a>, ignores: &Ignores) -> Option<Self> {
        let edits = repair::edits(diff, ignores);
        (!edits.is_empty()).then_some(Self { edits })
    }

    /// Whether its review would cost more than a bug is worth that nobody has asked about.
    pub fn is_huge(diff: &Diff, ignores: &Ignores) -> bool {
        let files = diff.files.iter();
        let reviewed = files.filter(|file| FileKind::of(file, ignores) == FileKind::Reviewable);
        reviewed.flat_map(|file| file.edits()).count() > limits::CULPRIT_LINES
    }

    /// Where it wrote what the fix repairs in this line. `None` if it did not.
    pub fn wrote(&self, suspect: Suspect, origin: &Origin) -> Option<DefectLine> {
        let is_elsewhere = |edit: &CodeEdit| edit.file.path != suspect.path();
        let (edit, line) = self
            .lines()
            .filter(|(_, line)| line.kind == LineKind::Added && is_same(line, &suspect.line))
            .min_by_key(|(edit, line)| (is_elsewhere(edit), line.new.abs_diff(origin.line)))?;

        let is_rewrite = edit.deleted.len() * GROWTH_OF_A_REWRITE >= edit.added.len();
        let is_its_doing = match self.earlier_form(line) {
            Some(&earlier) => is_undone(&[earlier], &[*line], suspect.edit),
            None if is_rewrite && !is_new(line, edit) => {
                is_undone(&edit.deleted, &edit.added, suspect.edit)
            }
            None => true,
        };
        is_its_doing.then(|| DefectLine::of(edit, line))
    }

    /// For a change that a fix has named: the longest line that the fix takes back or, failing
    /// that, the change's first in a file of the fix.
    pub fn undone_by(&self, repair: &Repair) -> Option<DefectLine> {
        let mut undone = HashSet::new();
        for edit in &repair.edits {
            let lines = edit.deleted.iter().map(|line| (LineKind::Added, line));
            let lines = lines.chain(edit.added.iter().map(|line| (LineKind::Deleted, line)));
            undone.extend(lines.map(|(kind, line)| (kind, without_whitespace(line.text))));
        }
        let is_repaired = |edit: &CodeEdit| {
            let mut repaired = repair.edits.iter();
            repaired.any(|other| other.file.path == edit.file.path)
        };

        let taken_back = self
            .lines()
            .filter(|(_, line)| undone.contains(&(line.kind, without_whitespace(line.text))))
            .max_by_key(|(_, line)| (line.kind == LineKind::Added, line.text.trim().len()));
        let (edit, line) = taken_back
            .or_else(|| self.lines().find(|(edit, _)| is_repaired(edit)))
            .or_else(|| self.lines().next())?;
        Some(DefectLine::of(edit, line))
    }

    fn lines(&self) -> impl Iterator<Item = (&CodeEdit<'a>, &Line<'a>)> {
        let edits = self.edits.iter();
        edits.flat_map(|edit| edit.lines().map(move |line| (edit, line)))
    }

    /// The deleted line of which an added one is a copy or a variation.
    fn earlier_form(&self, added: &Line) -> Option<&Line<'a>> {
        let deleted = self.edits.iter().flat_map(|edit| &edit.deleted);
        let (_, likest) = deleted
            .map(|line| (strsim::sorensen_dice(line.text, added.text), line))
            .filter(|(likeness, _)| *likeness >= LIKENESS_OF_ONE_LINE)
            .max_by(|(one, _), (other, _)| one.total_cmp(other))?;
        Some(likest)
    }
}

impl DefectLine {
    fn of(edit: &CodeEdit, line: &Line) -> Self {
        let (side, line) = line.place();
        Self {
            path: edit.file.path.clone(),
            side,
            line,
        }
    }
}

fn is_same(one: &Line, other: &Line) -> bool {
    without_whitespace(one.text) == without_whitespace(other.text)
}

/// Whether a line has nothing but a name or two from those that its edit deletes.
fn is_new(line: &Line, edit: &CodeEdit) -> bool {
    let old: HashSet<_> = edit.deleted.iter().flat_map(|it| words(it.text)).collect();
    let (kept, new): (Vec<_>, Vec<_>) = words(line.text).partition(|word| old.contains(word));
    new.len() >= NEW_WORDS_FOR_EACH_KEPT * kept.len()
}

/// Whether the fix removes a word that the culprit put in, or puts back one that it took out.
fn is_undone<'a>(before: &[Line<'a>], after: &[Line<'a>], fix: &CodeEdit<'a>) -> bool {
    let put_in = words_beyond(after, before);
    let taken_out = words_beyond(before, after);
    !put_in.is_disjoint(&words_beyond(&fix.deleted, &fix.added))
        || !taken_out.is_disjoint(&words_beyond(&fix.added, &fix.deleted))
}

/// The words that `these` lines have more often than `those`.
fn words_beyond<'a>(these: &[Line<'a>], those: &[Line<'a>]) -> HashSet<&'a str> {
    let counts = |lines: &[Line<'a>]| lines.iter().flat_map(|line| words(line.text)).counts();
    let of_those = counts(those);
    let is_beyond = |(word, count): &(&str, usize)| Some(count) > of_those.get(word);
    let beyond = counts(these).into_iter().filter(is_beyond);
    beyond.map(|(word, _)| word).collect()
}

/// Names and numbers, and each character of an operator.
fn words(code: &str) -> impl Iterator<Item = &str> {
    let chains = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
    // `0.21` is another number than `21`, but `cart.total` is two names.
    let names = chains.flat_map(|chain| {
        let is_number = chain.parse::<f64>().is_ok();
        chain.split(move |c| c == '.' && !is_number)
    });
    let operators = code.matches(|c| "!%&*+-/<=>?^|".contains(c));
    let telling = names.filter(|name| !name.is_empty() && !COMMON_WORDS.contains(name));
    telling.chain(operators)
}
