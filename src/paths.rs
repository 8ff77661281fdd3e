//! Paths inside a repository. They are relative to its root and use `/`.

/// The folder that holds `path`. The root is the empty string.
pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// In lower case, without its dot.
pub fn extension(path: &str) -> String {
    name(path)
        .rsplit_once('.')
        .map(|(_, extension)| extension.to_ascii_lowercase())
        .unwrap_or_default()
}

/// Every folder above `path`, from the root down.
pub fn folders(path: &str) -> impl Iterator<Item = &str> {
    std::iter::once("").chain(path.match_indices('/').map(|(at, _)| &path[..at]))
}

/// Where `relative` leads from `folder`, or `None` if that is not inside the repository.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    if relative.starts_with(['/', '\\', '~']) || relative.contains(char::is_control) {
        return None;
    }
    let mut names = Vec::new();
    for name in folder.split('/').chain(relative.split(['/', '\\'])) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()?),
            name => names.push(name),
        }
    }
    (!names.is_empty()).then(|| names.join("/"))
}

pub fn outside(path: &str) -> String {
    format!(
        "`{}` leads outside the repository. Name a path inside it.",
        crate::text::clip(path, 200)
    )
}
