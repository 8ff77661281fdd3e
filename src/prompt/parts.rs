//! Splits a large change into parts that one model run can review well.

use std::cmp::Reverse;

use crate::{
    case::Case,
    config::Rereview,
    diff::{
        File, Status,
        render::{self, Extent},
    },
    limits::PART_BYTES,
    order::OrderBy,
    paths,
    scope::{Debt, Sent},
};

const TEST_FOLDERS: [&str; 5] = ["test", "tests", "__tests__", "spec", "specs"];
const SOURCE_FOLDERS: [&str; 3] = ["src", "lib", "main"];
const SENSITIVE: [&str; 15] = [
    "auth",
    "login",
    "session",
    "token",
    "secret",
    "password",
    "permission",
    "security",
    "crypt",
    "payment",
    "billing",
    "migrat",
    "sql",
    "workflows",
    "dockerfile",
];
const PROSE: [&str; 8] = ["md", "mdx", "txt", "rst", "adoc", "csv", "svg", "po"];

#[derive(Debug, Default)]
pub struct Part {
    pub files: Vec<String>,
    pub diff: String,
}

/// At least one part. What no pass has seen comes first, and then the riskiest.
pub fn split(case: &Case) -> Vec<Part> {
    let kin = |sent: &&Sent| (sent.debt, family(&case.diff.files[sent.file].path));
    let mut sent: Vec<_> = case.scope.sent.iter().collect();
    sent.order_by(kin);
    let risk_of = |sent: &&Sent| risk(&case.diff.files[sent.file]);
    let mut groups: Vec<_> = sent
        .chunk_by(|a, b| kin(a) == kin(b))
        .map(<[_]>::to_vec)
        .collect();
    groups.order_by(|group| (group[0].debt, Reverse(group.iter().map(risk_of).max())));

    let mut parts = vec![Part::default()];
    for mut group in groups {
        group.order_by(|sent| {
            (
                subject(&case.diff.files[sent.file].path),
                Reverse(risk_of(sent)),
            )
        });
        let pieces: Vec<_> = group.iter().flat_map(|sent| pieces(case, sent)).collect();
        let size: usize = pieces.iter().map(|(_, text)| text.len()).sum();
        // A family that would fit in one part starts a new one, unless that leaves this one half empty.
        let used = parts.last().map_or(0, |part| part.diff.len());
        if size <= PART_BYTES && used + size > PART_BYTES && used > PART_BYTES / 2 {
            parts.push(Part::default());
        }
        for (path, text) in pieces {
            match parts.last_mut() {
                Some(part)
                    if part.diff.is_empty() || part.diff.len() + text.len() <= PART_BYTES =>
                {
                    part.files.push(path.to_owned());
                    part.diff.push_str(&text);
                }
                _ => parts.push(Part {
                    files: vec![path.to_owned()],
                    diff: text,
                }),
            }
        }
    }
    parts
}

/// A file's diff in pieces that each fit in a part. It breaks between hunks, and inside one only if it must.
fn pieces<'a>(case: &'a Case, sent: &Sent) -> Vec<(&'a str, String)> {
    let file = &case.diff.files[sent.file];
    let extent = match case
        .delta
        .as_ref()
        .and_then(|delta| delta.files.get(&file.path))
    {
        Some(delta) if !sent.whole => Extent::Since(delta),
        delta => Extent::Whole(delta),
    };
    let unlimited = sent.debt == Debt::Unseen
        && case.last().is_some()
        && case.settings.rereview != Rereview::Open;
    let title = render::title(file) + if unlimited { " [first review]" } else { "" };
    let mut pieces = vec![format!("{title}\n")];
    for hunk in render::hunks(file, extent) {
        let fits = hunk.len() + title.len() < PART_BYTES;
        for text in hunk.split_inclusive(|c| c == '\n' && !fits) {
            match pieces.last_mut() {
                Some(piece) if piece.len() + text.len() <= PART_BYTES => piece.push_str(text),
                _ => pieces.push(format!("{title} [continued]\n{text}")),
            }
        }
    }
    pieces
        .into_iter()
        .map(|text| (file.path.as_str(), text))
        .collect()
}

/// The folder, such that `src/cart` and `tests/cart` are one.
fn family(path: &str) -> Vec<&str> {
    paths::folder(path)
        .split('/')
        .filter(|name| !TEST_FOLDERS.contains(name) && !SOURCE_FOLDERS.contains(name))
        .collect()
}

/// The name, such that `cart.js`, `cart.test.js` and `test_cart.py` are one.
fn subject(path: &str) -> String {
    let stem = paths::name(path)
        .split('.')
        .next()
        .unwrap_or_default()
        .to_lowercase();
    stem.trim_start_matches("test_")
        .trim_end_matches("_test")
        .trim_end_matches("_spec")
        .to_owned()
}

fn risk(file: &File) -> u8 {
    let path = file.path.to_lowercase();
    let is_test = path
        .split(['/', '.', '_', '-'])
        .any(|word| TEST_FOLDERS.contains(&word) || word == "fixtures");
    match () {
        () if file.hunks.is_empty() || PROSE.contains(&paths::extension(&path).as_str()) => 0,
        () if is_test || file.status == Status::Deleted => 1,
        () if SENSITIVE.iter().any(|word| path.contains(word)) => 3,
        () => 2,
    }
}
