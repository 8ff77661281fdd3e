//! Reads `git diff`. Hunks are read by their counts, so no line of code can pass for a header.

use super::{Diff, File, Hunk, Line, LineKind, Status};
use crate::{
    error::{Code, Error, Result},
    limits,
    text::{clip, without_bom},
};

impl<'a> Diff<'a> {
    pub fn parse(patch: &'a str) -> Result<Self> {
        limits::within(
            "The diff",
            patch.len(),
            limits::DIFF_BYTES,
            "Split the change.",
        )?;
        let mut reader = Reader {
            rest: without_bom(patch),
            line: 1,
        };
        let mut files: Vec<File> = Vec::new();
        while let Some(line) = reader.peek() {
            if line.trim().is_empty() {
                reader.advance();
                continue;
            }
            let file = reader.file()?;
            match files.last_mut() {
                // git prints a change of type, such as a file that became a link, as a deletion and an addition.
                Some(last) if last.path == file.path && last.status == Status::Deleted => {
                    last.status = Status::Modified;
                    last.old_mode = Some(last.mode);
                    (last.mode, last.blobs.1, last.binary) = (file.mode, file.blobs.1, file.binary);
                    last.hunks.extend(file.hunks);
                }
                _ => files.push(file),
            }
        }
        Ok(Self::new(files))
    }
}

impl<'a> File<'a> {
    /// Reads hunks that have no file header, as GitHub's file list gives them.
    pub fn from_hunks(patch: &'a str) -> Result<Self> {
        Ok(Self {
            hunks: Reader {
                rest: patch,
                line: 1,
            }
            .hunks()?,
            ..Self::default()
        })
    }
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Option<&'a str> {
        self.rest
            .split('\n')
            .next()
            .filter(|_| !self.rest.is_empty())
    }

    fn advance(&mut self) {
        self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
        self.line += 1;
    }

    fn header(&self) -> &'a str {
        self.peek().unwrap_or_default().trim_end_matches('\r')
    }

    fn expected(&self, what: &str) -> Error {
        let found = self.peek().map_or("the end".to_owned(), |line| {
            format!("{:?}", clip(line, 120))
        });
        let fix = "Pavo reads the unchanged output of `git diff --no-color`.";
        Code::Diff.error(format!(
            "Line {} of the diff: expected {what}, found {found}. {fix}",
            self.line
        ))
    }

    fn file(&mut self) -> Result<File<'a>> {
        let names = self
            .header()
            .strip_prefix("diff --git ")
            .ok_or_else(|| self.expected("`diff --git`"))?;
        let (mut file, start) = (File::default(), Reader { ..*self });
        self.advance();
        loop {
            let line = self.header();
            let path = |name| unquote(name).ok_or_else(|| self.expected("a path"));
            if let Some(mode) = line.strip_prefix("new file mode ") {
                (file.status, file.mode) = (Status::Added, mode);
            } else if let Some(mode) = line.strip_prefix("deleted file mode ") {
                (file.status, file.mode) = (Status::Deleted, mode);
            } else if let Some(mode) = line.strip_prefix("old mode ") {
                file.old_mode = Some(mode);
            } else if let Some(mode) = line.strip_prefix("new mode ") {
                file.mode = mode;
            } else if let Some(name) = line.strip_prefix("rename from ") {
                (file.status, file.old_path) = (Status::Renamed, Some(path(name)?));
            } else if let Some(name) = line
                .strip_prefix("rename to ")
                .or(line.strip_prefix("copy to "))
            {
                file.path = path(name)?;
            } else if let Some(index) = line.strip_prefix("index ") {
                let (blobs, mode) = index.split_once(' ').unwrap_or((index, file.mode));
                (file.blobs, file.mode) = (blobs.split_once("..").unwrap_or_default(), mode);
            } else if line.starts_with("Binary files ") {
                file.binary = true;
            } else if ![
                "--- ",
                "+++ ",
                "similarity ",
                "dissimilarity ",
                "copy from ",
            ]
            .iter()
            .any(|s| line.starts_with(s))
            {
                break;
            }
            self.advance();
        }
        if file.path.is_empty() {
            file.path = same_path_twice(names)
                .ok_or_else(|| start.expected("`diff --git a/PATH b/PATH`"))?;
        }
        file.hunks = self.hunks()?;
        Ok(file)
    }

    fn hunks(&mut self) -> Result<Vec<Hunk<'a>>> {
        let mut hunks = Vec::new();
        while self.rest.starts_with("@@") {
            hunks.push(self.hunk()?);
        }
        Ok(hunks)
    }

    fn hunk(&mut self) -> Result<Hunk<'a>> {
        let (mut old, mut new, heading) =
            hunk_header(self.header()).ok_or_else(|| self.expected("`@@ -A,B +C,D @@`"))?;
        self.advance();
        let mut lines = Vec::new();
        while !old.is_empty() || !new.is_empty() {
            let line = self
                .peek()
                .ok_or_else(|| self.expected("the rest of a hunk"))?;
            let kind = match line.as_bytes().first() {
                Some(b'+') if !new.is_empty() => Some(LineKind::Added),
                Some(b'-') if !old.is_empty() => Some(LineKind::Deleted),
                // Editors strip the space of an empty context line.
                Some(b' ' | b'\r') | None if !old.is_empty() && !new.is_empty() => {
                    Some(LineKind::Context)
                }
                Some(b'\\') => None,
                _ => return Err(self.expected("a line of the hunk")),
            };
            if let Some(kind) = kind {
                lines.push(Line {
                    kind,
                    old: old.start,
                    new: new.start,
                    text: line.get(1..).unwrap_or_default(),
                });
                old.start += u32::from(kind != LineKind::Added);
                new.start += u32::from(kind != LineKind::Deleted);
            }
            self.advance();
        }
        if self.rest.starts_with('\\') {
            self.advance();
        }
        Ok(Hunk { heading, lines })
    }
}

type Numbers = std::ops::Range<u32>;

fn hunk_header(line: &str) -> Option<(Numbers, Numbers, &str)> {
    let numbers = |text: &str| {
        let (start, count) = text.split_once(',').unwrap_or((text, "1"));
        let (start, count): (u32, u32) = (start.parse().ok()?, count.parse().ok()?);
        // An empty side names the line before it.
        let start = start
            .checked_add(u32::from(count == 0))
            .filter(|&start| start > 0)?;
        Some(start..start.checked_add(count)?)
    };
    let (ranges, heading) = line.strip_prefix("@@ -")?.split_once(" @@")?;
    let (old, new) = ranges.split_once(" +")?;
    Some((numbers(old)?, numbers(new)?, heading.trim()))
}

/// `a/PATH b/PATH`. A path may hold spaces, but both halves have one length.
fn same_path_twice(names: &str) -> Option<String> {
    let (old, new) = names.split_at_checked(names.len() / 2)?;
    let (old, new) = (unquote(old)?, unquote(new.strip_prefix(' ')?)?);
    let path = if old == new {
        &new
    } else {
        new.get(2..).filter(|&path| old.get(2..) == Some(path))?
    };
    (!path.is_empty()).then(|| path.to_owned())
}

/// Undoes git's C-style quoting.
fn unquote(name: &str) -> Option<String> {
    let Some(quoted) = name.strip_prefix('"') else {
        return Some(name.to_owned());
    };
    let (mut bytes, mut out) = (quoted.strip_suffix('"')?.bytes(), Vec::new());
    while let Some(byte) = bytes.next() {
        out.push(
            match if byte == b'\\' {
                Some(bytes.next()?)
            } else {
                None
            } {
                None => byte,
                Some(digit @ b'0'..=b'3') => u8::from_str_radix(
                    str::from_utf8(&[digit, bytes.next()?, bytes.next()?]).ok()?,
                    8,
                )
                .ok()?,
                Some(letter) => {
                    b"\x07\x08\t\n\x0b\x0c\r\"\\"
                        [b"abtnvfr\"\\".iter().position(|&known| known == letter)?]
                }
            },
        );
    }
    Some(String::from_utf8_lossy(&out).into_owned())
}
