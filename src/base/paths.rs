//! Paths inside a repository. They are relative to its root and use `/`.

use std::iter;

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
