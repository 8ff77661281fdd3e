//! The prompts that have the change reviewed: one for each look at each part.

use itertools::Itertools;

use super::{
    Prompt,
    context::{Sections, diagnostics_section},
    history, parts, pass, system,
};
use crate::{
    base::{
        error::Result,
        instructions, limits,
        text::{
            Untrusted,
            markdown::{blocks, fence, section},
        },
    },
    domain::{
        answer::{Answer, Claim, ReviewAnswer},
        case::Case,
        diff::render,
    },
};

pub struct ReviewPrompts {
    /// Each part's prompt with the files that it covers, riskiest first.
    pub parts: Vec<(Prompt, Vec<String>)>,
    /// The files of the parts past `max_parts`.
    pub cut: Vec<String>,
    /// What the prompts leave out of the context for length, as sentences for the log.
    pub abridged: Vec<String>,
}

/// `reference_path` is where the model can read the text of [`reference()`].
pub fn review(case: &Case, reference_path: Option<&str>) -> Result<ReviewPrompts> {
    let mut parts = parts::split(case);
    let count = parts.len().min(case.settings.max_parts as usize);
    let cut = parts.split_off(count);

    let system = system::review(case)?;
    let mut sections = Sections::default();
    let shared_opening = blocks([
        sections.purpose(&case.snapshot.change),
        history::overview(case),
        sections.bounded("Earlier findings", history::earlier_findings(case)),
        sections.bounded("Dismissals", history::dismissals(case)),
        sections.bounded("Discussion", history::discussion(case)),
        diagnostics_section(case, &mut sections),
        pass::other_files(case, &parts),
        pass::taken_back(case),
        pass::describe(case, reference_path),
    ]);

    let prompts = parts.into_iter().enumerate().map(|(at, part)| {
        let diff = section("Diff", &fence("diff", part.diff.trim_end()));
        let prompt = Prompt {
            system: system.clone(),
            message: blocks([&shared_opening, &pass::assignment(at, count), &diff]),
            schema: ReviewAnswer::SCHEMA,
        };
        (prompt, part.files)
    });
    Ok(ReviewPrompts {
        parts: prompts.collect(),
        cut: cut.into_iter().flat_map(|part| part.files).collect(),
        abridged: sections.abridged,
    })
}

/// The prompt of a part's `first` look, and after it what the looks so far have `found`. It starts
/// as that one does, so that the API can take the start from its cache.
pub fn further_look(first: &Prompt, found: &[Claim]) -> Prompt {
    let line = |claim: &Claim| {
        let severity = claim.severity.name();
        let place = history::place(&claim.path, Some(claim.line));
        let title = claim.headline(limits::TITLE_CHARS);
        format!("{severity}, {place}: {title}")
    };
    let found = Untrusted::from(found.iter().map(line).join("\n"));
    let task = blocks([
        instructions::text("further-look.md"),
        &found.fenced(limits::prompt::FOUND_CHARS),
    ]);
    Prompt {
        system: first.system.clone(),
        message: blocks([&first.message, &section("Further look", &task)]),
        schema: first.schema,
    }
}

/// A review's system prompt and schema, with nothing to review.
pub fn self_test(case: &Case) -> Result<Prompt> {
    let message = "This run only tests the set-up, and has no change to review. Open no file. Answer \
        at once, with no comments and a summary of one sentence.";
    Ok(Prompt {
        system: system::review(case)?,
        message: message.to_owned(),
        schema: ReviewAnswer::SCHEMA,
    })
}

/// The numbered diff of every reviewable file, for the model to look up what its prompt leaves out.
pub fn reference(case: &Case) -> String {
    case.files(&case.scope.files.reviewable)
        .map(render::whole_file)
        .collect()
}
