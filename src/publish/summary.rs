//! The step summary: every finding's fate, and what the run cost.

use super::{
    Conclusion, Verdict, comment, hold,
    plan::Plan,
    words::{Lang, say},
};
use crate::{
    error::Error,
    evidence::Usage,
    limits,
    screen::{Fate, Finding},
    text::markdown::{blocks, bullets, code, code_block, codes, details, escape, fit},
};

/// The summary's blocks, most important first.
#[derive(Debug, Default)]
pub struct Summary(Vec<String>);

impl Summary {
    pub fn add(&mut self, block: String) {
        self.0.push(block);
    }

    pub fn failure(&mut self, error: &Error, lang: Lang) {
        self.0.insert(
            0,
            blocks([
                say!(lang, "## Pavo failed", "## Pavo は失敗しました"),
                code_block("text", &error.message),
            ]),
        );
    }

    pub fn usage(&mut self, usage: &Usage, model: &str, seconds: f64, lang: Lang) {
        let Usage {
            input_tokens,
            output_tokens,
            cost,
            ..
        } = usage;
        let models = if usage.models.is_empty() {
            code(model)
        } else {
            codes(&usage.models, 5)
        };
        self.add(say!(
            lang,
            "Model {models} · {input_tokens} tokens in, {output_tokens} out · ${cost:.4} at list prices · {seconds:.1} s",
            "モデル {models} · 入力 {input_tokens} / 出力 {output_tokens} トークン · 定価で ${cost:.4} · {seconds:.1} 秒"
        ));
    }

    pub fn verdict(&mut self, conclusion: &Conclusion, lang: Lang) {
        self.add(format!(
            "## Pavo: {}",
            conclusion.verdict.name().replace('_', " ")
        ));
        if conclusion.verdict != Verdict::Approve {
            self.add(hold::reasons(&conclusion.holds, lang));
        }
    }

    pub fn fates(&mut self, findings: &[Finding], lang: Lang) {
        let line = |finding: &Finding| {
            let claim = &finding.claim;
            let flaw = finding
                .suggestion_flaw
                .map(|flaw| format!("; {}", lang.flaw(flaw)))
                .unwrap_or_default();
            let (emoji, place, gist) = (
                claim.severity.emoji(),
                comment::place(finding),
                escape(&claim.body.gist(100)),
            );
            format!(
                "{emoji} {place} ({}%) {gist} → **{}**{flaw}",
                claim.confidence,
                lang.fate(finding.fate)
            )
        };
        self.0.extend(
            findings
                .chunks(100)
                .map(|chunk| bullets(chunk.iter().map(line))),
        );
    }

    /// The review as it would have been posted.
    pub fn review(&mut self, plan: &Plan) {
        self.0.extend(review_blocks(plan));
    }

    /// What has no thread, whole, since the review may have had no room for it or may not show it at all.
    pub fn without_threads(&mut self, findings: &[Finding], lang: Lang) {
        let whole = |finding: &Finding| {
            details(
                &escape_html(&finding.claim.body.gist(60)),
                &comment::folded(finding, lang),
            )
        };
        self.0.extend(
            findings
                .iter()
                .filter(|finding| finding.fate != Fate::Inline)
                .map(whole),
        );
    }

    pub fn render(self) -> String {
        let (kept, left_out) = fit(self.0, limits::SUMMARY_BYTES, str::len);
        blocks(
            kept.into_iter()
                .chain((left_out > 0).then(|| format!("(+{left_out})"))),
        )
    }
}

fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('@', "@\u{200b}")
}

/// A review's body and then its comments, as one document.
pub fn review_blocks(plan: &Plan) -> Vec<String> {
    let comments = plan
        .review
        .comments
        .iter()
        .chain(&plan.comments)
        .map(|comment| {
            let place = comment.line.map_or_else(
                || comment.path.clone(),
                |line| format!("{}:{line}", comment.path),
            );
            blocks([&format!("### {}", code(&place)), &comment.body])
        });
    std::iter::once(plan.review.body.clone())
        .chain(comments)
        .collect()
}
