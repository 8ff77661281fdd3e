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

/// Each file of the diff is in one of these lists, by its index.
#[derive(Debug, Default)]
pub struct Files {
    pub reviewable: Vec<usize>,
    pub ignored: Vec<usize>,
    /// Images, sound and fonts, which nobody has to read.
    pub media: Vec<usize>,
    /// Other binary files, and submodules. Code may hide there.
    pub opaque: Vec<usize>,
}

impl Files {
    pub fn sort(diff: &Diff, ignores: &Ignores) -> Self {
        let mut files = Self::default();
        for (at, file) in diff.files.iter().enumerate() {
            if ignores.file(file) {
                files.ignored.push(at);
            } else if is_media(file) {
                files.media.push(at);
            } else if is_opaque(file) {
                files.opaque.push(at);
            } else {
                files.reviewable.push(at);
            }
        }
        files
    }

    /// A name for the ignored files. A pass stores it, so that a later one notices when the
    /// settings have come to ignore others.
    pub fn ignored_digest(&self, diff: &Diff) -> String {
        if self.ignored.is_empty() {
            return String::new();
        }
        let paths: Vec<_> = self
            .ignored
            .iter()
            .map(|&at| diff.files[at].path.as_str())
            .collect();
        digest(&paths, 8)
    }
}

fn is_media(file: &File) -> bool {
    file.binary && MEDIA_EXTENSIONS.contains(&paths::extension(&file.path).as_str())
}

/// A deleted file can hide nothing, so its path is all that there is to review.
fn is_opaque(file: &File) -> bool {
    (file.binary || file.is_submodule()) && file.status != Status::Deleted
}
