//! What the model is asked. Trusted text goes in the system prompt and outside text in the message,
//! fenced. Both start with what does not vary, so that it can be cached.

mod history;
pub mod parts;
mod pass;
pub mod reply;
mod system;
pub mod verify;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    case::Case,
    diff::render,
    error::Result,
    limits,
    snapshot::Change,
    text::markdown::{blocks, fence, fit, section},
};

/// One request to a model.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Prompt {
    pub system: String,
    pub message: String,
    /// The JSON Schema of the answer, as text.
    pub schema: &'static str,
    /// The files that it covers.
    pub files: Vec<String>,
}

/// The prompts of one pass.
#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Preparation {
    /// One for each part, riskiest first. Empty when no model is needed.
    pub prompts: Vec<Prompt>,
    /// The files of the parts past `max_parts`.
    pub cut: Vec<String>,
}

/// `reference` is the path at which the model can read the text of [`reference`].
pub fn prepare(case: &Case, reference: Option<&str>) -> Result<Preparation> {
    if !case.scope.needs_model {
        return Ok(Preparation::default());
    }
    let mut parts = parts::split(case);
    let cut = parts.split_off(parts.len().min(case.settings.max_parts as usize));
    let system = system::review(case)?;
    let lead = blocks([
        purpose(&case.snapshot.change),
        history::earlier_findings(case),
        history::discussion(case),
        pass::file_list(case, &parts),
        pass::describe(case, reference),
    ]);
    let count = parts.len();
    let prompts = parts.into_iter().enumerate().map(|(at, part)| Prompt {
        system: system.clone(),
        message: blocks([
            &lead,
            &pass::assignment(at, count),
            &section("Diff", &fence("diff", part.diff.trim_end())),
        ]),
        schema: crate::answer::schema::REVIEW,
        files: part.files,
    });
    Ok(Preparation { prompts: prompts.collect(), cut: cut.into_iter().flat_map(|part| part.files).collect() })
}

/// The numbered diff of every reviewable file, for the model to look up what its prompt leaves out.
pub fn reference(case: &Case) -> String {
    case.scope.reviewable.iter().map(|&at| render::whole(&case.diff.files[at])).collect()
}

/// What the change is for, in its author's words.
fn purpose(change: &Change) -> String {
    let stated = |text: &crate::text::Untrusted, chars| {
        if text.is_blank() { String::new() } else { text.fenced(chars) }
    };
    let issues = change
        .issues
        .iter()
        .map(|issue| blocks([issue.title.fenced(300), stated(&issue.body, limits::TEXT_CHARS)]));
    let commits = change.commits.iter().rev().map(|message| message.fenced(2000));
    blocks([
        section("Title", &stated(&change.title, 1000)),
        section("Description", &stated(&change.description, limits::DESCRIPTION_CHARS)),
        section("Linked issues", &bounded(issues.collect())),
        section("Commit messages, newest first", &bounded(commits.collect())),
    ])
}

/// As many of the items as a section may hold, and how many more there are.
fn bounded(items: Vec<String>) -> String {
    let (kept, left_out) = fit(items, limits::SECTION_BYTES, str::len);
    blocks(
        kept.into_iter().chain((left_out > 0).then(|| format!("{left_out} more are left out for length."))),
    )
}
