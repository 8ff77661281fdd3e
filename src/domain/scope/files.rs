//! Sorts the files of a change by whether the model can and should read them.

use super::ignores::Ignores;
use crate::{
    base::{limits::PART_BYTES, paths, text::digest},
    domain::diff::{
        Diff, File, Status,
        render::{self, Extent},
    },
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

/// Follows the title of a file to which a re-review policy does not yet apply.
pub const FIRST_REVIEW_NOTE: &str = " [first review]";

/// No diff grows by more than this when its lines are numbered and its controls are marked.
const GROWTH_IN_A_PROMPT: usize = 12;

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

/// Whether one run can show the model all of a file. Parts add up only within a run.
pub fn fits_in_a_run(file: &File, extent: Extent, max_parts: usize) -> bool {
    // Counting the pieces means writing them, and few files come anywhere near the limit.
    if pieces_at_most(file, extent) <= max_parts {
        return true;
    }
    let longest_title = render::title(file) + FIRST_REVIEW_NOTE;
    render::pieces(&longest_title, file, extent).len() <= max_parts
}

fn pieces_at_most(file: &File, extent: Extent) -> usize {
    let dropped = match extent {
        Extent::Whole(Some(edit)) | Extent::Since(edit) => edit.dropped.as_slice(),
        Extent::Whole(None) => &[],
    };
    let dropped_bytes: usize = dropped.iter().map(|(_, line)| line.len() + 1).sum();
    let bytes = (file.span.len() + dropped_bytes).saturating_mul(GROWTH_IN_A_PROMPT);
    // Any two pieces in a row hold more than one part's worth.
    bytes / (PART_BYTES / 2) + 1
}
