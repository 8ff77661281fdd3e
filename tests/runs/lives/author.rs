//! The edits that an author makes. Every defect is the same kind of mistake, so all look alike.

use std::collections::BTreeSet;

use super::{
    code::{Code, Defect, IGNORED_FOLDER, Line, Severity},
    dice::Dice,
};
use crate::world::raw_byte;

const SUBJECTS: [&str; 2] = ["from", "amount"];
/// Where the files are whose lines are edited.
const SOURCE_FOLDERS: [&str; 2] = ["src/", IGNORED_FOLDER];
/// Binary and large files, which are only ever written whole.
const DATA_FOLDER: &str = "data/";

pub struct Author {
    dice: Dice,
    /// Makes each new line, defect and path another.
    serial: usize,
    /// The lines that have been copied to a second file.
    copied: BTreeSet<String>,
}

impl Author {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::new(seed),
            serial: 0,
            copied: BTreeSet::new(),
        }
    }

    /// Makes one edit, and says what it was.
    pub fn edit(&mut self, code: &mut Code) -> String {
        let done = match self.dice.below(20) {
            0..=4 => self.add_defect(code),
            5..=7 => self.fix_in_place(code),
            8 => self.fix_with_a_guard(code),
            9 => self.delete_defective_line(code),
            10..=11 => self.rewrite_without_fixing(code),
            12..=13 => self.rename(code),
            14 => self.add_undecodable_line(code),
            15 => self.change_a_byte(code),
            16 => Some(self.add_file(code)),
            17 => Some(self.write_binary(code)),
            18 => self.add_many_defects(code),
            _ => None,
        };
        done.unwrap_or_else(|| self.add_line(code))
    }

    pub fn sound_lines(&mut self, count: usize) -> Vec<Line> {
        let line = |_| Line::sound(format!("step{}();", self.next()));
        (0..count).map(line).collect()
    }

    pub fn add_file(&mut self, code: &mut Code) -> String {
        let folder = if self.dice.percent(25) {
            IGNORED_FOLDER
        } else {
            "src/"
        };
        let path = format!("{folder}file{}.js", self.next());
        code.files.insert(path.clone(), self.sound_lines(8));
        format!("adds {path}")
    }

    /// Two of these do not fit in one part.
    pub fn add_large_file(&mut self, code: &mut Code) -> String {
        let path = format!("{DATA_FOLDER}large{}.js", self.next());
        let line = |_| Line::sound(format!("// {}{}", self.next(), " words".repeat(150)));
        code.files.insert(path.clone(), (0..60).map(line).collect());
        format!("adds {path}")
    }

    fn write_binary(&mut self, code: &mut Code) -> String {
        let path = format!("{DATA_FOLDER}tool{}.bin", self.dice.below(2));
        code.files.insert(path.clone(), vec![self.binary()]);
        format!("writes {path}")
    }

    fn binary(&mut self) -> Line {
        Line::sound(format!("\0{}", self.next()))
    }

    pub fn add_line(&mut self, code: &mut Code) -> String {
        let line = self.sound_lines(1).remove(0);
        format!("adds a line at {}", self.insert(code, line))
    }

    /// Leaves nothing that could withhold approval, but binary files that nobody has judged yet.
    pub fn mend_everything(&mut self, code: &mut Code) {
        for line in code.files.values_mut().flatten() {
            if line.is_binary() {
                *line = self.binary();
            } else if !line.defects.is_empty() || !line.is_legible() {
                *line = self.sound_lines(1).remove(0);
            }
        }
        code.files
            .insert("src/done.js".to_owned(), self.sound_lines(1));
    }

    pub fn add_defect(&mut self, code: &mut Code) -> Option<String> {
        let severity = self.dice.pick([Severity::Warning, Severity::Critical])?;
        let count = if self.dice.percent(20) { 2 } else { 1 };
        let defect = |&subject| Defect {
            id: self.next(),
            severity,
            subject,
        };
        let defects: Vec<_> = SUBJECTS[..count].iter().map(defect).collect();
        let path = self.source_path(code);
        let text = self
            .copied_query(code, &path)
            .unwrap_or_else(|| self.new_query());
        let line = Line {
            text,
            defects: defects.clone(),
            guards: None,
        };
        Some(format!(
            "adds {defects:?} at {}",
            self.insert_in(code, &path, line)
        ))
    }

    /// Often enough for a further look.
    fn add_many_defects(&mut self, code: &mut Code) -> Option<String> {
        let added: Option<Vec<_>> = (0..6).map(|_| self.add_defect(code)).collect();
        Some(added?.join(", "))
    }

    /// Now and then, the very text of a defective line in another file. Within one file, git itself
    /// could not tell which of two such lines an edit has left.
    fn copied_query(&mut self, code: &Code, path: &str) -> Option<String> {
        let sites = code.sites().into_iter();
        let site = self.dice.pick(sites.filter(|site| site.path != path))?;
        let copies = self.dice.percent(40) && self.copied.insert(site.text.to_owned());
        copies.then(|| site.text.to_owned())
    }

    fn fix_in_place(&mut self, code: &mut Code) -> Option<String> {
        let (defect, lines, at) = pick_defect(&mut self.dice, code)?;
        lines[at].defects.retain(|other| other.id != defect.id);
        lines[at].text = self.new_query();
        Some(format!("fixes defect {} in its line", defect.id))
    }

    fn fix_with_a_guard(&mut self, code: &mut Code) -> Option<String> {
        let (defect, lines, at) = pick_defect(&mut self.dice, code)?;
        let guard = Line {
            text: format!("check{}({});", self.next(), defect.subject),
            defects: Vec::new(),
            guards: Some(defect.id),
        };
        lines.insert(at, guard);
        Some(format!("fixes defect {} with a guard", defect.id))
    }

    fn delete_defective_line(&mut self, code: &mut Code) -> Option<String> {
        let (defect, lines, at) = pick_defect(&mut self.dice, code)?;
        lines.remove(at);
        Some(format!("deletes the line of defect {}", defect.id))
    }

    fn rewrite_without_fixing(&mut self, code: &mut Code) -> Option<String> {
        let (defect, lines, at) = pick_defect(&mut self.dice, code)?;
        lines[at].text = self.new_query();
        let gets_worse = self.dice.percent(50);
        for defect in lines[at].defects.iter_mut().filter(|_| gets_worse) {
            defect.severity = Severity::Critical;
        }
        Some(format!(
            "rewrites the line of defect {}: {:?}",
            defect.id, lines[at].defects
        ))
    }

    fn rename(&mut self, code: &mut Code) -> Option<String> {
        let from = self.source_path(code);
        let folder = self.dice.pick(SOURCE_FOLDERS)?;
        let to = format!("{folder}file{}.js", self.next());
        let lines = code.files.remove(&from)?;
        code.files.insert(to.clone(), lines);
        Some(format!("moves {from} to {to}"))
    }

    fn add_undecodable_line(&mut self, code: &mut Code) -> Option<String> {
        let line = Line::sound(format!("price{}(\"{}\");", self.next(), raw_byte(0xa3)));
        Some(format!(
            "adds a Latin-1 line at {}",
            self.insert(code, line)
        ))
    }

    fn change_a_byte(&mut self, code: &mut Code) -> Option<String> {
        let mut lines = code.files.values_mut().flatten();
        let line = lines.find(|line| line.text.contains(raw_byte(0xa3)))?;
        line.text = line
            .text
            .replace(raw_byte(0xa3), &raw_byte(0xa5).to_string());
        Some("changes a byte that is not UTF-8".to_owned())
    }

    /// Returns where it went.
    fn insert(&mut self, code: &mut Code, line: Line) -> String {
        let path = self.source_path(code);
        self.insert_in(code, &path, line)
    }

    fn insert_in(&mut self, code: &mut Code, path: &str, line: Line) -> String {
        let lines = code.files.get_mut(path).expect("the file exists");
        let at = self.dice.below(lines.len() + 1);
        lines.insert(at, line);
        format!("{path}:{}", at + 1)
    }

    fn source_path(&mut self, code: &Code) -> String {
        let path = self
            .dice
            .pick(code.files.keys().filter(|path| is_source(path)));
        path.expect("no edit deletes a file").clone()
    }

    fn new_query(&mut self) -> String {
        format!("query(table{}, from, amount);", self.next())
    }

    fn next(&mut self) -> usize {
        self.serial += 1;
        self.serial
    }
}

/// Whether it is one of the files that the pull request edits. The others belong to the base.
pub fn is_own(path: &str) -> bool {
    is_source(path) || path.starts_with(DATA_FOLDER)
}

fn is_source(path: &str) -> bool {
    SOURCE_FOLDERS.iter().any(|folder| path.starts_with(folder))
}

/// A defect, the lines of its file, and the index of its own.
fn pick_defect<'c>(
    dice: &mut Dice,
    code: &'c mut Code,
) -> Option<(Defect, &'c mut Vec<Line>, usize)> {
    let site = dice.pick(code.sites())?;
    let defect = site.defect;
    let at = site.number - 1;
    let path = site.path.to_owned();
    Some((defect, code.files.get_mut(&path)?, at))
}
