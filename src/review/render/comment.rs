//! One finding as Markdown: in a thread of its own, or folded into the review's body.
//!
//! Its parts are also found again here, in what was posted.

use pulldown_cmark::Event;

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits,
        text::{
            Untrusted, clip,
            markdown::{blocks, blocks_of, code_block, details, escape, fit, parser},
            units, without_breaks,
        },
    },
    domain::{
        finding::{Fate, Finding, Reason},
        ids::{FindingId, PassId},
        ledger::Entry,
        pull::{Post, Pull},
        severity::Severity,
    },
};

const OPEN_FOLD: &str = "<details>";
const CLOSE_FOLD: &str = "</details>";
/// How the title of a fix prompt starts, in each language.
const FIX_PROMPT_TITLES: [&str; 2] = ["Fix prompt", "修正プロンプト"];

/// How a suggestion is shown.
#[derive(Clone, Copy)]
enum Suggest {
    /// With GitHub's button that commits it, which needs a comment on lines.
    ToCommit,
    ToRead,
}

/// `path:line`, as a code span.
pub fn place(finding: &Finding) -> String {
    let line = Some(finding.line()).filter(|&line| line > 0);
    words::place(&finding.claim.path, line)
}

/// The first comment of a finding's thread, without its marker.
pub fn inline(finding: &Finding, lang: Lang) -> String {
    if finding.anchor.is_some() {
        render(finding, Vec::new(), Suggest::ToCommit, lang)
    } else {
        // The thread is on a whole file, so the text must say where.
        render(finding, vec![place(finding)], Suggest::ToRead, lang)
    }
}

/// A finding whole, with its place and the reason why it has no thread.
pub fn folded(finding: &Finding, lang: Lang) -> String {
    let mut notes = vec![place(finding)];
    if let Fate::Folded(reason) | Fate::Dropped(reason) = finding.fate {
        notes.push(words::reason(reason, lang));
    }
    render(finding, notes, Suggest::ToRead, lang)
}

fn render(finding: &Finding, notes: Vec<String>, suggest: Suggest, lang: Lang) -> String {
    let claim = &finding.claim;
    let parts = [
        // A paragraph of its own, so that the model's text starts as it was sanitised: as blocks.
        Some(label(finding, notes, lang)),
        Some(claim.body.sanitized()),
        refutation(finding, lang),
        claim
            .suggestion
            .as_ref()
            .map(|text| suggestion(text, suggest, lang)),
        claim.fix_prompt.as_ref().map(|text| fix_prompt(text, lang)),
    ];
    let (kept, _) = fit(
        parts.into_iter().flatten().collect(),
        limits::post::FINDING_UNITS,
        units,
    );
    blocks(kept)
}

fn label(finding: &Finding, notes: Vec<String>, lang: Lang) -> String {
    let severity = finding.claim.severity;
    let mut parts = vec![format!(
        "{} **{}**",
        severity.emoji(),
        words::severity(severity, lang)
    )];
    let title = finding.claim.plain_title();
    if !title.is_empty() {
        parts.push(format!("**{}**", escape(&title)));
    }
    parts.extend(notes);
    parts.extend(finding.id.as_ref().map(words::id));
    if finding.is_exception {
        parts.push(say!(
            lang,
            "an exception to the closed list: introduced since the last pass",
            "確定済みリストの例外: 前回のレビュー後に入った問題"
        ));
    }
    parts.join(" · ")
}

fn refutation(finding: &Finding, lang: Lang) -> Option<String> {
    if finding.fate != Fate::Folded(Reason::Refuted) {
        return None;
    }
    let heading = say!(lang, "**Why it was refuted**", "**反証の理由**");
    Some(blocks([heading, finding.ruling_note.as_ref()?.sanitized()]))
}

fn suggestion(replacement: &Untrusted, suggest: Suggest, lang: Lang) -> String {
    match (suggest, replacement.raw()) {
        (Suggest::ToCommit, lines) => code_block("suggestion", lines),
        // An empty block would say nothing to a reader.
        (Suggest::ToRead, "") => say!(
            lang,
            "Suggestion: delete these lines.",
            "修正案: これらの行を削除する。"
        ),
        (Suggest::ToRead, lines) => code_block("text", lines),
    }
}

fn fix_prompt(prompt: &Untrusted, lang: Lang) -> String {
    let title = say!(
        lang,
        "Fix prompt: paste it into <code>claude</code>",
        "修正プロンプト: <code>claude</code> に貼り付けて使えます"
    );
    details(
        &title,
        &code_block("text", &clip(prompt.raw().trim(), limits::TEXT_CHARS)),
    )
}

/// A finding's text without the fix prompt at its end, and that prompt.
pub fn split_fix_prompt(text: &str) -> (Untrusted, Option<Untrusted>) {
    let blocks = blocks_of(text);
    if let [.., opening, prompt, closing] = &blocks[..]
        && is_opening_of_fix_prompt(&text[opening.clone()])
        && text[closing.clone()].starts_with(CLOSE_FOLD)
    {
        let lines = parser(&text[prompt.clone()]).filter_map(|event| match event {
            Event::Text(lines) => Some(lines.into_string()),
            _ => None,
        });
        let prompt: String = lines.collect();
        let rest = text[..opening.start].trim_end();
        return (rest.into(), Some(prompt.trim_end().into()));
    }
    (text.into(), None)
}

fn is_opening_of_fix_prompt(block: &str) -> bool {
    block.starts_with(OPEN_FOLD) && FIX_PROMPT_TITLES.iter().any(|title| block.contains(title))
}

/// Of a finding without a thread, the ledger has only the opening. The review has the rest.
pub fn whole_text(entry: &Entry, pull: &Pull) -> String {
    let found_it = |post: &&Post| entry.found_by == Some(PassId::from(&post.id));
    let mut reviews = pull.reviews.iter().map(|review| &review.post);
    let review = reviews.find(found_it).filter(|_| !entry.has_thread());
    let folded = review.and_then(|post| find_folded(post.body.raw(), &entry.short_id));
    without_breaks(folded.unwrap_or(entry.text.raw()))
}

/// The text of the finding with this id in the body of a review, without its label.
fn find_folded<'a>(body: &'a str, id: &FindingId) -> Option<&'a str> {
    let mut blocks = blocks_of(body).into_iter();
    let is_its_label = |block: &str| is_label(block) && block.contains(&words::id(id));
    let start = blocks.find(|block| is_its_label(&body[block.clone()]))?.end;

    let mut end = start;
    let mut open_folds = 0;
    for block in blocks {
        let text = &body[block.clone()];
        let ends_the_list = text.starts_with(CLOSE_FOLD) && open_folds == 0;
        if is_label(text) || ends_the_list {
            break;
        }
        open_folds += i32::from(text.starts_with(OPEN_FOLD));
        open_folds -= i32::from(text.starts_with(CLOSE_FOLD));
        end = block.end;
    }
    Some(body[start..end].trim())
}

fn is_label(block: &str) -> bool {
    let starts_it = |severity: &Severity| block.starts_with(&format!("{} **", severity.emoji()));
    Severity::ALL.iter().any(starts_it)
}
