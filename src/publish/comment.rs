//! One finding as Markdown: in a thread of its own, or folded into the review's body.

use super::{
    Draft,
    plan::Comment,
    words::{Lang, say},
};
use crate::{
    history::marker::{FindingMarker, Marker},
    limits,
    order::OrderBy,
    screen::{Fate, Finding, Reason},
    text::{
        clip, digest,
        markdown::{blocks, code, code_block, details, fit},
        units,
    },
};

/// `path:line`, as a code span.
pub fn place(finding: &Finding) -> String {
    match finding.line() {
        0 => code(&finding.claim.path),
        line => code(&format!("{}:{line}", finding.claim.path)),
    }
}

/// The comments of the findings that open a thread, the most serious first.
pub(super) fn threads(draft: &Draft) -> Vec<Comment> {
    let case = draft.case;
    let inline = draft
        .screening
        .findings
        .iter()
        .enumerate()
        .filter(|(_, finding)| finding.fate == Fate::Inline);
    let mut inline: Vec<_> = inline.collect();
    inline.order_by(|(_, finding)| std::cmp::Reverse(finding.claim.severity));
    let comment = |(at, finding): (usize, &Finding)| {
        let claim = &finding.claim;
        let marker = FindingMarker {
            severity: claim.severity,
            confidence: Some(claim.confidence),
            category: claim.category,
            model: case.model().to_owned(),
            persona: case.settings.persona().to_owned(),
            key: digest(
                &[
                    &case.snapshot.request.key,
                    &claim.path,
                    &finding.line().to_string(),
                    claim.body.raw(),
                ],
                8,
            ),
        };
        let notes = finding.anchor.is_none().then(|| place(finding));
        let label = if finding.anchor.is_some() {
            "suggestion"
        } else {
            "text"
        };
        let body = blocks([
            render(finding, notes.into_iter().collect(), label, case.lang),
            marker.render(),
        ]);
        // A thread about a file outside the diff has to hang on one inside it.
        let host = case.diff.file(&claim.path).or_else(|| {
            case.scope
                .reviewable
                .first()
                .map(|&at| &case.diff.files[at])
        });
        let (start_line, side) = (
            finding.anchor.and_then(|a| a.start_line),
            finding.anchor.map(|a| a.side),
        );
        Comment {
            path: host.map_or(&claim.path, |file| &file.path).clone(),
            body,
            line: finding.anchor.map(|anchor| anchor.line),
            side,
            start_line,
            start_side: start_line.and(side),
            finding: at,
            key: marker.key,
        }
    };
    inline.into_iter().map(comment).collect()
}

/// A finding whole, with its place and the reason why it has no thread.
pub fn folded(finding: &Finding, lang: Lang) -> String {
    let mut notes = vec![place(finding)];
    if let Fate::Folded(reason) | Fate::Dropped(reason) = finding.fate {
        notes.push(lang.reason(reason).to_owned());
    }
    notes.extend(finding.id.iter().map(|id| format!("ID {}", code(id))));
    render(finding, notes, "text", lang)
}

/// The first line is a paragraph of its own, so that the model's text starts as it was sanitised: as blocks.
fn render(finding: &Finding, mut notes: Vec<String>, suggestion_label: &str, lang: Lang) -> String {
    let claim = &finding.claim;
    notes.insert(
        0,
        format!(
            "{} **{}**",
            claim.severity.emoji(),
            lang.severity(claim.severity)
        ),
    );
    if finding.exception {
        notes.push(say!(
            lang,
            "an exception to the closed list: introduced since the last pass",
            "確定済みリストの例外: 前回のレビュー後に入った問題"
        ));
    }
    let refutation = finding
        .ruling_note
        .as_ref()
        .filter(|_| finding.fate == Fate::Folded(Reason::Refuted));
    let refutation = refutation.map(|note| {
        blocks([
            say!(lang, "**Why it was refuted**", "**反証の理由**"),
            note.sanitized(),
        ])
    });
    let suggestion = claim.suggestion.as_ref().map(|text| match text.raw() {
        "" if suggestion_label == "text" => {
            say!(
                lang,
                "Suggestion: delete these lines.",
                "修正案: これらの行を削除する。"
            )
        }
        text => code_block(suggestion_label, text),
    });
    let fix_prompt = claim.fix_prompt.as_ref().map(|text| {
        let title = say!(
            lang,
            "Fix prompt: paste it into <code>claude</code>",
            "修正プロンプト: <code>claude</code> に貼り付けて使えます"
        );
        details(
            &title,
            &code_block("text", &clip(text.raw().trim(), limits::TEXT_CHARS)),
        )
    });
    let parts = [
        Some(notes.join(" · ")),
        Some(claim.body.sanitized()),
        refutation,
        suggestion,
        fix_prompt,
    ];
    blocks(
        fit(
            parts.into_iter().flatten().collect(),
            limits::BODY_UNITS - 2000,
            units,
        )
        .0,
    )
}
