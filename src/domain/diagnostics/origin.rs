//! Works out which files of the repository a tool's paths mean.
//!
//! A tool may have run in a subfolder or in a container, and its log seldom says so. One path
//! cannot tell, since many folders have an `index.js`. But all those of one run start at the same
//! place, so that is taken to be the place from which the most of them lead to a file.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    iter,
};

use itertools::Itertools;

use crate::base::paths;

/// The files of the head, and the folder of this machine in which a tool most likely found them.
pub struct Checkout<'a> {
    pub files: HashSet<&'a str>,
    pub workspace: &'a str,
}

/// Where the paths of one run of a tool start.
pub struct PathOrigin<'a> {
    checkout: &'a Checkout<'a>,
    /// The folders of the repository from which the most relative paths lead to a file,
    folders: Vec<&'a str>,
    /// and the one of those in which they are taken to start.
    folder: Option<&'a str>,
    /// Where the repository may have been, and how many absolute paths lead to a file from there.
    roots: HashMap<String, usize>,
}

impl<'a> PathOrigin<'a> {
    /// `log` is the absolute path of the file that has the `paths`.
    pub fn of(paths: impl Iterator<Item = String>, log: &str, checkout: &'a Checkout<'a>) -> Self {
        let (absolute, relative): (Vec<_>, Vec<_>) = paths.partition(|it| is_absolute(it));
        let folders = checkout.folders_with_most_of(&tidy_all(&relative));
        let absolute = tidy_all(&absolute);
        let readings = absolute.iter().flat_map(|path| splits(path));
        let roots = readings.filter(|(_, rest)| checkout.files.contains(rest));
        Self {
            checkout,
            folder: checkout.nearest_above(log, &folders),
            folders,
            roots: roots.counts_by(|(root, _)| root.to_owned()),
        }
    }

    /// `None` if it is no file of the repository, or could be several.
    pub fn file_at(&self, path: &str) -> Option<&'a str> {
        let inside = if is_absolute(path) {
            self.below_root(&tidy(path)?)?
        } else {
            paths::join(self.folder?, path)?
        };
        self.checkout.files.get(&*inside).copied()
    }

    /// Whether `path` could mean `file` after all. The root is where paths usually start, but that
    /// is no proof against a folder that fits as well.
    pub fn may_mean(&self, path: &str, file: &str) -> bool {
        let leads_there = |folder: &&str| paths::join(folder, path).as_deref() == Some(file);
        let is_a_guess = self.folder == Some("") && self.folders.iter().any(leads_there);
        is_a_guess || self.file_at(path).is_none()
    }

    fn below_root(&self, path: &str) -> Option<String> {
        if let Some(inside) = self.checkout.in_workspace(path) {
            return Some(inside);
        }
        // The longer the rest that matches, the less likely it is by chance. But `/app/a.js` is as
        // likely to be `a.js` as `app/a.js`.
        let likelihood =
            |(root, _): &(&str, &str)| (self.roots[*root], Reverse(root.split('/').count()));
        let readings = splits(path).filter(|(root, _)| self.roots.contains_key(*root));
        let (_root, rest) = the_likeliest(readings, likelihood)?;
        Some(rest.to_owned())
    }
}

impl<'a> Checkout<'a> {
    fn folders_with_most_of(&self, relative: &HashSet<String>) -> Vec<&'a str> {
        let readings = self.files.iter().flat_map(|file| splits(file));
        let folders = readings.filter(|(_, rest)| relative.contains(*rest));
        let matches = folders.counts_by(|(folder, _)| folder);
        matches.keys().copied().max_set_by_key(|it| matches[it])
    }

    /// Of several folders, a tool most likely ran in the innermost that holds its log.
    fn nearest_above(&self, log: &str, folders: &[&'a str]) -> Option<&'a str> {
        let log = tidy(log).and_then(|log| self.in_workspace(&log));
        let log = log.unwrap_or_default();
        let nearness = |folder: &&str| paths::folders(&log).position(|it| it == *folder);
        the_likeliest(folders.iter().copied(), nearness)
    }

    fn in_workspace(&self, path: &str) -> Option<String> {
        paths::inside(&tidy(self.workspace)?, path)
    }
}

/// `None` unless one is likelier than all the others.
fn the_likeliest<T, K: Ord>(
    options: impl Iterator<Item = T>,
    likelihood: impl FnMut(&T) -> K,
) -> Option<T> {
    let best = options.max_set_by_key(likelihood);
    best.into_iter().exactly_one().ok()
}

/// Each way to read `path` as a folder and a path inside it.
fn splits(path: &str) -> impl Iterator<Item = (&str, &str)> {
    let slashes = path.match_indices('/').map(|(at, _)| at);
    iter::once(("", path)).chain(slashes.map(|at| (&path[..at], &path[at + 1..])))
}

/// Also `C:/…`.
pub fn is_absolute(path: &str) -> bool {
    path.starts_with('/') || path.get(1..3) == Some(":/")
}

fn tidy_all(paths: &[String]) -> HashSet<String> {
    paths.iter().filter_map(|path| tidy(path)).collect()
}

/// Without `.`, `..` and the slash at its start.
fn tidy(path: &str) -> Option<String> {
    paths::join("", path.trim_start_matches(['/', '\\']))
}
