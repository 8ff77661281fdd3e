//! One finding as Markdown: in a thread of its own, or folded into the review's body.

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits,
        text::{
            Untrusted, clip,
            markdown::{blocks, code, code_block, details, escape, fit},
            units,
        },
    },
    domain::finding::{Fate, Finding, Reason},
};

/// How a suggestion is shown.
#[derive(Clone, Copy)]
enum Suggest {
    /// With GitHub's button that commits it, which needs a comment on lines.
    ToCommit,
    ToRead,
}

/// `path:line`, as a code span.
pub fn place(finding: &Finding) -> String {
    match finding.line() {
        0 => code(&finding.claim.path),
        line => code(&format!("{}:{line}", finding.claim.path)),
    }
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
