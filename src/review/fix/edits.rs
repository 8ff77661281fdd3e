//! Makes a fix's edits in memory: all of them or none, and no change to a byte that they do not
//! name.

use std::collections::BTreeMap;

use imara_diff::Hunk;
use itertools::Itertools;

use crate::{
    base::{
        limits::fix as limits,
        paths,
        text::{changes::changed_lines, normalized, without_bom},
    },
    domain::{
        answer::Edit,
        finding::Flaw,
        fix::{Edits, HeadFile, Misfit, OffLimits},
        posted_suggestion::PostedSuggestion,
    },
    review::screen::suggestion::{check_new_code, newline_after, rewrite},
};

/// The head, with some fixes.
#[derive(Clone)]
pub struct EditedTree<'a> {
    head: &'a BTreeMap<String, HeadFile>,
    /// The new text of each file that they edit or create.
    pub texts: BTreeMap<String, String>,
    /// How many lines they add and delete.
    lines: usize,
}

/// An edit of the file at `path` cannot be made.
pub struct BadEdit {
    pub path: String,
    pub misfit: Misfit,
}

impl<'a> EditedTree<'a> {
    pub fn of(head: &'a BTreeMap<String, HeadFile>) -> Self {
        Self {
            head,
            texts: BTreeMap::new(),
            lines: 0,
        }
    }

    /// The same tree with one more fix.
    pub fn with(&self, edits: &Edits) -> Result<Self, BadEdit> {
        let mut next = self.clone();
        let paths = match edits {
            Edits::Suggested(suggestion) => {
                next.suggest(suggestion).map_err(at(&suggestion.path))?;
                vec![&suggestion.path]
            }
            Edits::Written(edits) => {
                for edit in edits {
                    next.edit(edit).map_err(at(&edit.path))?;
                }
                edits.iter().map(|edit| &edit.path).unique().collect()
            }
        };
        for path in &paths {
            next.check_since(self, path).map_err(at(path))?;
        }
        match paths.first() {
            Some(path) if paths.iter().all(|it| next.text(it) == self.text(it)) => {
                Err(at(path)(Misfit::Flawed(Flaw::NoChange)))
            }
            _ => Ok(next),
        }
    }

    /// `None` if there is no such file.
    fn text(&self, path: &str) -> Result<Option<&str>, Misfit> {
        match (self.texts.get(path), self.head.get(path)) {
            (Some(text), _) | (None, Some(HeadFile::Text { text, .. })) => Ok(Some(text)),
            (None, Some(HeadFile::Absent)) => Ok(None),
            (None, Some(HeadFile::OffLimits(why))) => Err(Misfit::OffLimits(*why)),
            (None, None) if !paths::is_plain(path) => Err(Misfit::OffLimits(OffLimits::BadPath)),
            // The answer names more paths than are read.
            (None, None) => Err(Misfit::TooLarge),
        }
    }

    fn suggest(&mut self, suggestion: &PostedSuggestion) -> Result<(), Misfit> {
        let head = Self::of(self.head);
        let at_the_head = head.text(&suggestion.path)?.ok_or(Misfit::NotFound)?;
        let text = self.text(&suggestion.path)?.unwrap_or(at_the_head);
        let place = suggestion.place_in(text, at_the_head);
        let place = place.ok_or(Misfit::NotFound)?;
        let (text, _) = rewrite(text, &[(place, &suggestion.replacement)]);
        self.texts.insert(suggestion.path.clone(), text);
        Ok(())
    }

    fn edit(&mut self, edit: &Edit) -> Result<(), Misfit> {
        let old = normalized(edit.old.raw());
        let new = normalized(edit.new.raw());
        let clashes = |other: &String| paths::clash(other, &edit.path);
        let text = match (self.text(&edit.path)?, old.as_str()) {
            (None, "") if self.texts.keys().any(clashes) => {
                return Err(Misfit::OffLimits(OffLimits::NoPlainFile));
            }
            (None | Some(""), "") => new,
            (Some(_), "") => return Err(Misfit::Exists),
            (None, _) => return Err(Misfit::NotFound),
            (Some(text), old) => replace_once(text, old, &new)?,
        };
        if text.len() > limits::FILE_BYTES {
            return Err(Misfit::TooLarge);
        }
        self.texts.insert(edit.path.clone(), text);
        Ok(())
    }

    /// Holds what the file has gained since `earlier` to the rules for suggestions, and counts it.
    fn check_since(&mut self, earlier: &Self, path: &str) -> Result<(), Misfit> {
        let changes = self.changes_since(earlier, path);
        let sizes = changes.iter().map(|it| it.before.len() + it.after.len());
        self.lines += sizes.sum::<usize>();
        if self.lines > limits::LINES || self.texts.len() > limits::FILES {
            return Err(Misfit::TooLarge);
        }
        let lines: Vec<_> = without_bom(&self.texts[path]).lines().collect();
        let added = changes.into_iter().flat_map(|it| it.after);
        check_new_code(&added.map(|at| lines[at as usize]).join("\n")).map_err(Misfit::Flawed)
    }

    pub fn changes_since(&self, earlier: &Self, path: &str) -> Vec<Hunk> {
        let before = earlier.text(path).ok().flatten().unwrap_or_default();
        let after = self.text(path).ok().flatten().unwrap_or_default();
        changed_lines(before, after)
    }
}

fn at(path: &str) -> impl Fn(Misfit) -> BadEdit {
    move |misfit| BadEdit {
        path: path.to_owned(),
        misfit,
    }
}

/// `old` and `new` end their lines with `\n`, since Read shows no other ending and no byte order
/// mark. New lines end as the line on which they start does.
fn replace_once(text: &str, old: &str, new: &str) -> Result<String, Misfit> {
    let shown = normalized(text);
    let start = shown.find(old).ok_or(Misfit::NotFound)?;
    if shown.rfind(old) != Some(start) {
        return Err(Misfit::Ambiguous);
    }

    // What the model has copied only to find the place stays as it is, with its own line ends.
    let same_start = shared_bytes(old.chars(), new.chars());
    let (old, new) = (&old[same_start..], &new[same_start..]);
    let same_end = shared_bytes(old.chars().rev(), new.chars().rev());
    let from = offset_in(text, start + same_start);
    let to = offset_in(text, start + same_start + old.len() - same_end);

    let rest_of_line = text[from..].split_inclusive('\n').next();
    let newline = newline_after(rest_of_line.unwrap_or_default(), text.contains("\r\n"));
    let replacement = new[..new.len() - same_end].replace('\n', newline);
    Ok([&text[..from], &replacement, &text[to..]].concat())
}

fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    let shared = one.zip(other).take_while(|(a, b)| a == b);
    shared.map(|(c, _)| c.len_utf8()).sum()
}

/// Where `text` has what its [`normalized`] form has at `offset`. That is never inside a `\r\n`.
fn offset_in(text: &str, offset: usize) -> usize {
    let mut at = offset + (text.len() - without_bom(text).len());
    for (line_end, _) in text.match_indices("\r\n") {
        if line_end >= at {
            break;
        }
        at += "\r".len();
    }
    at
}
