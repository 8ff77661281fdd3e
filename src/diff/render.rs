//! The numbered diff that the model reads: `R12 +added`, `R13  context`, `L9 -deleted`.

use std::fmt::Write;

use super::{File, Hunk, Line, LineKind, Side, Status, delta::FileDelta};
use crate::{limits, order::distinct, text::clip};

/// Lines of a deleted file that are shown.
const EXCERPT: usize = 15;
/// Lines kept on each side of one that changed since the last pass.
const WINDOW: u32 = 20;

/// How much of a file's diff is shown.
#[derive(Clone, Copy)]
pub enum Extent<'a> {
    /// All of it, marking what the author changed since the last pass if that is known.
    Whole(Option<&'a FileDelta>),
    /// Only the surroundings of what the author changed since the last pass.
    Since(&'a FileDelta),
}

/// The line that introduces a file. The path is quoted, since it may hold anything.
pub fn title(file: &File) -> String {
    let mut notes = vec![match (&file.old_path, file.status) {
        (Some(old), _) => format!("renamed from {}", quoted(old)),
        (_, Status::Added) => "new".to_owned(),
        (_, Status::Deleted) => "deleted".to_owned(),
        _ => "modified".to_owned(),
    }];
    notes.extend(
        file.old_mode
            .map(|old| format!("mode {old} to {}", file.mode)),
    );
    notes.extend(file.is_link().then(|| "symbolic link".to_owned()));
    notes.extend(
        (file.mode == "100755" && file.status == Status::Added).then(|| "executable".to_owned()),
    );
    notes.extend(file.binary.then(|| "binary".to_owned()));
    format!("=== {} ({})", quoted(&file.path), notes.join(", "))
}

pub fn quoted(path: &str) -> String {
    serde_json::Value::from(path).to_string()
}

/// The file's hunks, each as whole lines of text.
pub fn hunks(file: &File, extent: Extent) -> Vec<String> {
    match extent {
        _ if file.status == Status::Deleted => {
            file.hunks.first().map(excerpt).into_iter().collect()
        }
        Extent::Whole(delta) => {
            let hunks = file
                .hunks
                .iter()
                .map(|hunk| block(hunk.heading, &hunk.lines, delta));
            hunks.chain(delta.and_then(dropped)).collect()
        }
        Extent::Since(delta) => windows(file, delta).chain(dropped(delta)).collect(),
    }
}

/// All of a file's diff, with nothing left out.
pub fn whole(file: &File) -> String {
    file.hunks.iter().fold(title(file) + "\n", |out, hunk| {
        out + &block(hunk.heading, &hunk.lines, None)
    })
}

/// Whether an added line is too long to be shown whole.
pub fn cuts_a_line(file: &File) -> bool {
    let long =
        |text: &str| text.len() > limits::LINE_CHARS && text.chars().count() > limits::LINE_CHARS;
    file.lines()
        .any(|line| line.kind == LineKind::Added && long(line.code()))
}

pub fn block(heading: &str, lines: &[Line], delta: Option<&FileDelta>) -> String {
    let mut out = format!("@@ {heading}").trim_end().to_owned() + "\n";
    for line in lines {
        let (side, number) = line.place();
        if delta.is_some_and(|delta| delta.fresh.contains(&(side, number))) {
            out.push('*');
        }
        let side = if side == Side::Left { 'L' } else { 'R' };
        let _ = write!(out, "{side}{number} {}", line.sign());
        out.extend([&shortened(line.code()), "\n"]);
    }
    out
}

fn shortened(code: &str) -> std::borrow::Cow<'_, str> {
    // A lone carriage return would let one line pose as two.
    if code.contains('\r') {
        clip(code, limits::LINE_CHARS).replace('\r', "␍").into()
    } else {
        clip(code, limits::LINE_CHARS)
    }
}

fn excerpt(hunk: &Hunk) -> String {
    let (shown, rest) = hunk.lines.split_at(hunk.lines.len().min(EXCERPT));
    let more = if rest.is_empty() {
        String::new()
    } else {
        format!("… and {} more deleted lines\n", rest.len())
    };
    block("", shown, None) + &more
}

fn windows<'a>(file: &'a File, delta: &'a FileDelta) -> impl Iterator<Item = String> + 'a {
    let fresh = file
        .lines()
        .filter(|line| delta.fresh.contains(&line.place()))
        .map(|line| line.new);
    let centres = distinct(fresh.chain(delta.dropped.iter().map(|(near, _)| *near)));
    let near = move |line: &Line| {
        let next = centres.partition_point(|centre| centre.saturating_add(WINDOW) < line.new);
        centres
            .get(next)
            .is_some_and(|centre| centre.saturating_sub(WINDOW) <= line.new)
    };
    file.hunks.iter().flat_map(move |hunk| {
        let runs = hunk
            .lines
            .split(|line| !near(line))
            .filter(|run| !run.is_empty());
        runs.map(|run| block(hunk.heading, run, Some(delta)))
            .collect::<Vec<_>>()
    })
}

fn dropped(delta: &FileDelta) -> Option<String> {
    let lines = delta
        .dropped
        .iter()
        .map(|(near, line)| format!("near R{near}: {}\n", shortened(line)));
    let heading = "@@ Lines that this diff held at the last pass and no longer holds\n";
    (!delta.dropped.is_empty()).then(|| lines.fold(heading.to_owned(), |out, line| out + &line))
}
