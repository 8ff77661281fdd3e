//! Reads paths as git prints them in a file's header.

use std::str::Bytes;

/// The length of git's `a/` and `b/`. With `diff.mnemonicPrefix`, the letters are others.
const PREFIX_BYTES: usize = 2;

/// The path in `a/PATH b/PATH`.
pub(super) fn same_path_twice(both_paths: &str) -> Option<String> {
    // A path may hold spaces, but both halves have one length.
    let (old, new) = both_paths.split_at_checked(both_paths.len() / 2)?;
    let old = unquote(old)?;
    let new = unquote(new.strip_prefix(' ')?)?;

    // With `diff.noprefix`, the halves are the same.
    let prefix_bytes = if old == new { 0 } else { PREFIX_BYTES };
    let old_path = old.get(prefix_bytes..)?;
    let new_path = new.get(prefix_bytes..)?;
    if old_path != new_path || new_path.is_empty() {
        return None;
    }
    Some(new_path.to_owned())
}

/// Undoes the C-style quoting that git gives a path with unusual characters.
pub(super) fn unquote(path: &str) -> Option<String> {
    let Some(after_quote) = path.strip_prefix('"') else {
        return Some(path.to_owned());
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
    Some(String::from_utf8_lossy(&bytes).into_owned())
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
