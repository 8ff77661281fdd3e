//! The prompt that has findings fixed. It holds no description and no discussion, so that of what
//! people have written, only the request can steer the edits.

use itertools::Itertools;

use super::{
    Prompt,
    context::Sections,
    history::{other_name, place, with_its_place},
    reply::start_of_diff,
    system,
};
use crate::{
    base::{
        limits::{self, TEXT_CHARS},
        text::{
            Untrusted,
            markdown::{blocks, code, fence, section},
        },
    },
    domain::{
        answer::{Answer, FixAnswer},
        case::Case,
        fix::{self, ToFix},
        ledger::Entry,
        pull::Pull,
    },
    review::render::comment,
};

/// With the paths of its findings. `None` if each has a suggestion. `reference_path` is where the
/// model can read the whole diff.
pub fn fix(case: &Case, reference_path: Option<&str>) -> Option<(Prompt, Vec<String>)> {
    let request = case.request().fix()?;
    let pull = case.snapshot.pull.as_ref()?;
    let wanted = fix::wanted(case).into_iter();
    let (suggested, asked): (Vec<_>, Vec<_>) = wanted.partition(|it| it.suggestion.is_some());
    if asked.is_empty() {
        return None;
    }

    let paths = asked.iter().map(|it| case.current_path(it.entry));
    let paths: Vec<_> = paths.unique().map(str::to_owned).collect();
    let files = case.files(&case.scope.files.reviewable);
    let theirs_first = files.sorted_by_key(|file| !paths.contains(&file.path));
    let findings = asked.iter().map(|it| state(case, pull, it.entry));

    let mut sections = Sections::default();
    let message = blocks([
        section("Diff", &start_of_diff(theirs_first, reference_path)),
        sections.bounded("Findings to fix", findings.collect()),
        lines_to_leave(&suggested),
        guidance(&request.guidance),
    ]);
    let prompt = Prompt {
        system: system::fix(case),
        message,
        schema: FixAnswer::SCHEMA,
    };
    Some((prompt, paths))
}

fn state(case: &Case, pull: &Pull, entry: &Entry) -> String {
    let heading = format!(
        "## id {} ({}){}",
        code(entry.id.as_str()),
        entry.severity.name(),
        other_name(entry)
    );
    let text = comment::whole_text(entry, pull);
    // A body and a fix prompt may each be that long.
    blocks([heading, with_its_place(case, entry, &text, 2 * TEXT_CHARS)])
}

fn lines_to_leave(suggested: &[ToFix]) -> String {
    let suggestions = suggested.iter().filter_map(|it| it.suggestion.as_ref());
    let mut places = suggestions.map(|it| {
        let start = place(&it.path, Some(it.anchor.first()));
        format!("{start} to line {}", it.anchor.line)
    });
    match places.join("\n") {
        places if places.is_empty() => places,
        places => section("Lines that other fixes replace", &fence("text", &places)),
    }
}

fn guidance(text: &Untrusted) -> String {
    if text.is_blank() {
        return String::new();
    }
    section("Guidance", &text.fenced(limits::prompt::DESCRIPTION_CHARS))
}
