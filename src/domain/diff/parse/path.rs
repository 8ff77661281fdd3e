//! Reads paths as git prints them in a file's header.

use crate::base::paths::unquote;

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
