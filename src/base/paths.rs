//! Paths inside a repository. They are relative to its root and use `/`.

use std::{iter, str::Bytes};

use crate::base::{limits, text::clip};

const ROOT: &str = "";

/// The folder that holds `path`. The root is the empty string.
pub fn folder(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some((folder, _)) => folder,
        None => ROOT,
    }
}

/// The last part of `path`.
pub fn name(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some((_, name)) => name,
        None => path,
    }
}

/// In lower case, without its dot. Empty if there is none.
pub fn extension(path: &str) -> String {
    match name(path).rsplit_once('.') {
        Some((_, extension)) => extension.to_ascii_lowercase(),
        None => String::new(),
    }
}

/// Every folder above `path`, from the root down.
pub fn folders(path: &str) -> impl Iterator<Item = &str> {
    let below_root = path.match_indices('/').map(|(slash, _)| &path[..slash]);
    iter::once(ROOT).chain(below_root)
}

/// Where `relative` leads from `folder`, or `None` if that is not inside the repository.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    let is_absolute = relative.starts_with(['/', '\\', '~']);
    if is_absolute || relative.contains(char::is_control) {
        return None;
    }
    // People write `relative`, and on Windows they may separate its names with backslashes.
    let steps = folder.split('/').chain(relative.split(['/', '\\']));
    let mut names = Vec::new();
    for step in steps {
        match step {
            "" | "." => {}
            ".." => {
                // With nothing left to take back, the path climbs above the root.
                names.pop()?;
            }
            name => names.push(name),
        }
    }
    if names.is_empty() {
        return None;
    }
    Some(names.join("/"))
}

/// For a path on the machine, which on Windows starts with a drive.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with('/') || path.contains(':')
}

/// The path of `absolute` in the repository at `root`. That of the root itself is empty.
pub fn inside(root: &str, absolute: &str) -> Option<String> {
    match absolute.strip_prefix(root)? {
        "" => Some(ROOT.to_owned()),
        below => Some(below.strip_prefix('/')?.to_owned()),
    }
}

/// Whether `path` is `place`, or is in the folder of that name.
pub fn is_within(path: &str, place: &str) -> bool {
    let rest = path.strip_prefix(place);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether it is inside the repository, and written as git writes it.
pub fn is_plain(path: &str) -> bool {
    join("", path).is_some_and(|joined| joined == path)
}

/// Whether a tree that has a file at the one path cannot have one at the other on every disk.
pub fn clash(one: &str, other: &str) -> bool {
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    is_within(&one, &other) || is_within(&other, &one)
}

/// The message for a path that [`join`] refuses.
pub fn outside(path: &str) -> String {
    let path = clip(path, limits::ERROR_PATH_CHARS);
    format!("`{path}` leads outside the repository. Name a path inside it.")
}

/// Whether `name` is `path`, or its last names, by which people speak of a file.
pub fn is_named(path: &str, name: &str) -> bool {
    let folders = path.strip_suffix(name);
    folders.is_some_and(|folders| folders.is_empty() || folders.ends_with('/'))
}

/// Undoes the C-style quoting that git gives a path with unusual characters.
/// <https://git-scm.com/docs/git-config#Documentation/git-config.txt-corequotePath>
pub fn unquote(path: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&unquote_bytes(path)?).into_owned())
}

/// The same for a name that need not be UTF-8.
pub fn unquote_bytes(path: &str) -> Option<Vec<u8>> {
    let Some(after_quote) = path.strip_prefix('"') else {
        return Some(path.into());
    };
    let mut escaped = after_quote.strip_suffix('"')?.bytes();
    let mut bytes = Vec::new();
    while let Some(byte) = escaped.next() {
        if byte == b'\\' {
            bytes.push(read_escape(&mut escaped)?);
        } else {
            bytes.push(byte);
        }
    }
    Some(bytes)
}

/// Reads what follows a backslash.
fn read_escape(escaped: &mut Bytes) -> Option<u8> {
    match escaped.next()? {
        b'a' => Some(0x07),
        b'b' => Some(0x08),
        b't' => Some(b'\t'),
        b'n' => Some(b'\n'),
        b'v' => Some(0x0b),
        b'f' => Some(0x0c),
        b'r' => Some(b'\r'),
        b'"' => Some(b'"'),
        b'\\' => Some(b'\\'),
        first_digit @ b'0'..=b'3' => {
            let octal = [first_digit, escaped.next()?, escaped.next()?];
            u8::from_str_radix(str::from_utf8(&octal).ok()?, 8).ok()
        }
        _ => None,
    }
}
