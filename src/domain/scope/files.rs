//! Sorts the files of a change by whether the model can and should read them.

use super::ignores::Ignores;
use crate::{
    base::{paths, text::digest},
    domain::diff::{Diff, File, Status},
};

/// Binary formats that hold no code.
const MEDIA_EXTENSIONS: [&str; 27] = [
    "png", "jpg", "jpeg", "gif", "webp", "avif", "ico", "icns", "bmp", "tif", "tiff", "heic",
    "mp3", "wav", "ogg", "flac", "m4a", "aac", "mp4", "webm", "mov", "woff", "woff2", "ttf", "otf",
    "eot", "pdf",
];

const LFS_FIRST_LINE: &str = "version https://git-lfs.github.com/spec/v1";
/// How the other lines of a pointer start.
const LFS_KEYS: [&str; 3] = ["oid ", "size ", "ext-"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Reviewable,
    Ignored,
    /// Images, sound and fonts, which nobody has to read.
    Media,
    /// The diff does not show its content, and code may hide there.
    Opaque,
}

/// The kind of each file of a diff, in the diff's order.
#[derive(Debug)]
pub struct Files {
    pub kinds: Vec<FileKind>,
    /// The indexes of the reviewable ones.
    pub reviewable: Vec<usize>,
}

impl FileKind {
    pub fn of(file: &File, ignores: &Ignores) -> Self {
        let is_binary = file.binary || is_lfs_pointer(file);
        // A deleted file can hide nothing, so its path is all that there is to review.
        let hides_content = (is_binary || file.is_submodule()) && file.status != Status::Deleted;

        if ignores.file(file) {
            Self::Ignored
        } else if is_binary && has_media_extension(&file.path) {
            Self::Media
        } else if hides_content || leaves_an_exempt_path(file, ignores) {
            Self::Opaque
        } else {
            Self::Reviewable
        }
    }
}

impl Files {
    pub fn sort(diff: &Diff, ignores: &Ignores) -> Self {
        let files = diff.files.iter();
        let kinds: Vec<_> = files.map(|file| FileKind::of(file, ignores)).collect();
        Self {
            reviewable: indexes_of(FileKind::Reviewable, &kinds),
            kinds,
        }
    }

    /// The indexes of the files of one kind.
    pub fn of_kind(&self, kind: FileKind) -> Vec<usize> {
        indexes_of(kind, &self.kinds)
    }

    pub fn ignored_paths<'d>(&self, diff: &'d Diff) -> Vec<&'d str> {
        let ignored = self.of_kind(FileKind::Ignored).into_iter();
        ignored.map(|at| diff.files[at].path.as_str()).collect()
    }

    /// A name for those. A pass stores it, so that a later one notices when the settings have come
    /// to ignore others.
    pub fn ignored_digest(&self, diff: &Diff) -> String {
        let paths = self.ignored_paths(diff);
        if paths.is_empty() {
            return String::new();
        }
        digest(&paths, 8)
    }
}

fn indexes_of(kind: FileKind, kinds: &[FileKind]) -> Vec<usize> {
    (0..kinds.len()).filter(|&at| kinds[at] == kind).collect()
}

/// Whether a file is renamed from a path where nobody had to read it to one where somebody must.
/// The diff of a rename leaves out the content that it keeps.
pub fn leaves_an_exempt_path(file: &File, ignores: &Ignores) -> bool {
    let is_exempt = |path: &str| ignores.path(path) || has_media_extension(path);
    let was_exempt = file.old_path.as_deref().is_some_and(is_exempt);
    was_exempt && !ignores.file(file) && !has_media_extension(&file.path)
}

fn has_media_extension(path: &str) -> bool {
    MEDIA_EXTENSIONS.contains(&paths::extension(path).as_str())
}

/// Whether git holds only a few lines that name the content, which is in Git LFS.
fn is_lfs_pointer(file: &File) -> bool {
    let side = file.side_with_content();
    let mut lines = file.lines_on(side);
    let starts_as_pointer = lines
        .next()
        .is_some_and(|line| line.number(side) == Some(1) && line.code() == LFS_FIRST_LINE);
    starts_as_pointer && lines.all(|line| LFS_KEYS.iter().any(|key| line.text.starts_with(key)))
}
