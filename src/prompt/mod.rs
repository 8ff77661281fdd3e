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
    /// What the prompts leave out of the context for length, as sentences for the log.
    pub abridged: Vec<String>,
}

/// `reference` is the path at which the model can read the text of [`reference`].
pub fn prepare(case: &Case, reference: Option<&str>) -> Result<Preparation> {
    if !case.scope.needs_model {
        return Ok(Preparation::default());
    }
    let mut parts = parts::split(case);
    let cut = parts.split_off(parts.len().min(case.settings.max_parts as usize));
    let system = system::review(case)?;
    let mut abridged = Vec::new();
    let lead = blocks([
        purpose(&case.snapshot.change, &mut abridged),
        bounded(
            "Earlier findings",
            history::earlier_findings(case),
            &mut abridged,
        ),
        bounded("Discussion", history::discussion(case), &mut abridged),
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
    Ok(Preparation {
        prompts: prompts.collect(),
        cut: cut.into_iter().flat_map(|part| part.files).collect(),
        abridged,
    })
}

/// The numbered diff of every reviewable file, for the model to look up what its prompt leaves out.
pub fn reference(case: &Case) -> String {
    case.scope
        .reviewable
        .iter()
        .map(|&at| render::whole(&case.diff.files[at]))
        .collect()
}

/// What the change is for, in its author's words.
fn purpose(change: &Change, abridged: &mut Vec<String>) -> String {
    let stated = |text: &crate::text::Untrusted, chars| {
        if text.is_blank() {
            String::new()
        } else {
            text.fenced(chars)
        }
    };
    let issues = change.issues.iter().map(|issue| {
        blocks([
            issue.title.fenced(300),
            stated(&issue.body, limits::ISSUE_CHARS),
        ])
    });
    let commits = change
        .commits
        .iter()
        .rev()
        .map(|message| message.fenced(2000));
    blocks([
        section("Title", &stated(&change.title, 1000)),
        section(
            "Description",
            &stated(&change.description, limits::DESCRIPTION_CHARS),
        ),
        bounded("Linked issues", issues.collect(), abridged),
        bounded("Commit messages, newest first", commits.collect(), abridged),
    ])
}

/// A section with as many of the items as it may hold. The model and the log are told of the rest.
fn bounded(title: &str, items: Vec<String>, abridged: &mut Vec<String>) -> String {
    let (mut kept, left_out) = fit(items, limits::SECTION_BYTES, str::len);
    if left_out > 0 {
        kept.push(format!("{left_out} more are left out for length."));
        abridged.push(format!(
            "The prompt's section \"{title}\" is full, so the model does not see {left_out} of its entries."
        ));
    }
    section(title, &blocks(kept))
}
