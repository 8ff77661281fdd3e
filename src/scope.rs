//! Which files a pass must cover, and how much of each the model is sent.

use std::collections::{HashMap, HashSet};

use crate::{
    answer::Severity,
    config::{Settings, generated::Generated},
    diff::{Diff, File, Status, delta::Delta},
    history::ledger::Ledger,
    paths,
    snapshot::Snapshot,
    text::digest,
};

/// Binary formats that hold no code.
const MEDIA: [&str; 27] = [
    "png", "jpg", "jpeg", "gif", "webp", "avif", "ico", "icns", "bmp", "tif", "tiff", "heic",
    "mp3", "wav", "ogg", "flac", "m4a", "aac", "mp4", "webm", "mov", "woff", "woff2", "ttf", "otf",
    "eot", "pdf",
];

/// Files are named by their index in the diff.
#[derive(Debug, Default)]
pub struct Scope {
    pub reviewable: Vec<usize>,
    pub ignored: Vec<usize>,
    pub media: Vec<usize>,
    /// Other binary files, and submodules: code may hide there.
    pub opaque: Vec<usize>,
    /// What the model is sent.
    pub sent: Vec<Sent>,
    /// Whether the model runs at all.
    pub needs_model: bool,
    pub ignored_digest: String,
    generated: Generated,
}

#[derive(Clone, Copy, Debug)]
pub struct Sent {
    pub file: usize,
    pub debt: Debt,
    /// All of its diff, not only what changed since the last pass.
    pub whole: bool,
}

/// Why a file has to be reviewed before the change can be approved. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Debt {
    /// No pass has covered it.
    Unseen,
    /// It was covered, but not as it is now.
    Stale,
    /// It does not have to be: a person asked for another look.
    None,
}

impl Scope {
    /// `since` is the diff at the last pass and what changed after it, if those are known.
    pub fn new(
        snapshot: &Snapshot,
        settings: &Settings,
        diff: &Diff,
        ledger: &Ledger,
        since: Option<(&Diff, &Delta)>,
    ) -> Self {
        let mut scope = Self {
            generated: Generated::new(&snapshot.guidance.attributes),
            ..Self::default()
        };
        for (at, file) in diff.files.iter().enumerate() {
            let is_opaque = (file.binary || file.is_submodule()) && file.status != Status::Deleted;
            let list = match () {
                () if scope.ignores_file(settings, file) => &mut scope.ignored,
                () if file.binary && MEDIA.contains(&paths::extension(&file.path).as_str()) => {
                    &mut scope.media
                }
                () if is_opaque => &mut scope.opaque,
                () => &mut scope.reviewable,
            };
            list.push(at);
        }
        scope.ignored_digest = scope.digest_ignored(settings, diff);

        let request = &snapshot.request;
        let last = ledger.last().map(|marked| &marked.meta);
        let (unseen, stale) = (
            last.map(|last| last.unseen.matcher()),
            last.map(|last| last.stale.matcher()),
        );
        let same_ignores = last.zip(since).is_some_and(|(last, (then, _))| {
            last.v == 0 || last.ignored == scope.digest_ignored(settings, then)
        });
        let covered = same_ignores && last.is_some_and(|last| !last.doubts.need_full_review());
        let delta = since.map(|(_, delta)| delta);

        let mut changed = delta.is_none_or(|delta| {
            delta
                .reverted
                .iter()
                .any(|path| !scope.ignores(settings, path))
        });
        let old_paths: HashMap<_, _> = delta
            .into_iter()
            .flat_map(|delta| &delta.moved)
            .map(|(old, new)| (new, old))
            .collect();
        for &at in &scope.reviewable {
            let file = &diff.files[at];
            let edit = delta.and_then(|delta| delta.files.get(&file.path));
            let then = old_paths.get(&file.path).copied().unwrap_or(&file.path);
            changed |= edit.is_some();
            let (debt, whole) = match edit {
                _ if unseen.as_ref().is_none_or(|has| has(then))
                    || edit.is_some_and(|edit| edit.entered) =>
                {
                    (Debt::Unseen, true)
                }
                _ if !covered || stale.as_ref().is_some_and(|has| has(then)) => (Debt::Stale, true),
                Some(_) => (
                    Debt::Stale,
                    request.deep && !request.automatic || request.focus.is_some(),
                ),
                None => (Debt::None, true),
            };
            scope.sent.push(Sent {
                file: at,
                debt,
                whole,
            });
        }

        let nothing_owed = !changed && scope.sent.iter().all(|sent| sent.debt == Debt::None);
        let another_look =
            !request.automatic && (request.deep || request.focus.is_some() || nothing_owed);
        // Where the policy admits nothing in an unchanged file, only the open findings are worth a look.
        let admits = settings.admits_anywhere(Severity::Critical);
        let open: HashSet<_> = ledger
            .entries
            .iter()
            .filter(|e| e.is_open_item())
            .map(|e| e.path.as_str())
            .collect();
        let worth_a_look =
            |file: &File| another_look && (admits || file.paths().any(|path| open.contains(path)));
        scope
            .sent
            .retain(|sent| sent.debt != Debt::None || worth_a_look(&diff.files[sent.file]));
        scope.needs_model = !scope.reviewable.is_empty()
            && request.accept.is_none()
            && (changed || !same_ignores || !request.automatic);
        scope
    }

    pub fn ignores(&self, settings: &Settings, path: &str) -> bool {
        settings.ignore.decisive(path).map_or_else(
            || self.generated.contains(path),
            |pattern| !pattern.starts_with('!'),
        )
    }

    /// Moving a file into an ignored folder is a change to review.
    pub fn ignores_file(&self, settings: &Settings, file: &File) -> bool {
        file.paths().all(|path| self.ignores(settings, path))
    }

    fn digest_ignored(&self, settings: &Settings, diff: &Diff) -> String {
        let ignored = diff
            .files
            .iter()
            .filter(|file| self.ignores_file(settings, file));
        let paths: Vec<_> = ignored.map(|file| file.path.as_str()).collect();
        if paths.is_empty() {
            String::new()
        } else {
            digest(&paths, 8)
        }
    }
}
