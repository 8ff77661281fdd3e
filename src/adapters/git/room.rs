//! How much guidance a prompt can take.

use crate::{
    base::{
        error::{Code, Result},
        limits,
    },
    domain::{
        document::{Document, check_encoding},
        learnings,
        settings::Inputs,
        snapshot::Guidance,
    },
};

pub const CONTEXT_FILE: &str = ".github/pavo.md";

/// How much more there may be.
#[derive(Clone, Copy)]
pub struct GuidanceRoom {
    files: usize,
    bytes: usize,
}

impl GuidanceRoom {
    /// What is left after `file`, if it fits.
    pub fn after(self, file: &Document) -> Option<Self> {
        Some(Self {
            files: self.files.checked_sub(1)?,
            bytes: self.bytes.checked_sub(file.text.len())?,
        })
    }
}

/// What is left after the guidance that must be read. That is never cut, since the part that was
/// left out might be the one that matters, and so this fails if it is too much.
pub fn left_by(
    conventions: &[Document],
    guidance: &Guidance,
    inputs: &Inputs,
) -> Result<GuidanceRoom> {
    let documents = conventions
        .iter()
        .chain(&guidance.viewpoints)
        .chain(&guidance.persona);
    let mut files: Vec<_> = documents
        .map(|file| (file.path.as_str(), file.text.as_str()))
        .collect();
    files.extend(guidance.context.as_deref().map(|text| (CONTEXT_FILE, text)));
    files.extend(
        inputs
            .get("extra_prompt")
            .map(|text| ("extra_prompt", text)),
    );

    for (path, text) in files.iter().filter(|(path, _)| path.ends_with(".md")) {
        check_encoding(path, text)?;
    }
    if files.len() > limits::GUIDANCE_FILES {
        return Err(Code::Limit.error(format!(
            "The conventions are more than {} files. Import fewer.",
            limits::GUIDANCE_FILES
        )));
    }

    let size = files.iter().map(|(_, text)| text.len()).sum();
    let largest = files
        .iter()
        .max_by_key(|(_, text)| text.len())
        .map_or("", |(path, _)| path);
    let fix = format!("Shorten it; the largest file is {largest}.");
    limits::within(
        "The guidance for the reviewer",
        size,
        limits::GUIDANCE_BYTES,
        &fix,
    )?;

    // Learnings have a limit of their own, but share the model's context.
    let (learnings, _left_out) = learnings::merge(&guidance.learnings);
    Ok(GuidanceRoom {
        files: limits::GUIDANCE_FILES - files.len(),
        bytes: (limits::GUIDANCE_BYTES - size).saturating_sub(learnings.len()),
    })
}
