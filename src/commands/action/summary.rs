//! The step summary: every finding's fate, and what the run cost.

use crate::{
    base::{
        error::Error,
        lang::{Lang, say},
        limits::post as limits,
        text::markdown::{
            blocks, bullets, code, code_block, codes, details, escape, escape_html, fit,
        },
    },
    domain::{evidence::Usage, finding::Finding},
    review::{
        check::Check,
        conclusion::Conclusion,
        plan::Plan,
        render::{comment, hold, words},
        standing::Verdict,
    },
};

/// A long list is many blocks, so that a summary over its limit loses only the end of it.
const FATES_PER_BLOCK: usize = 100;

/// The summary's blocks, most important first.
#[derive(Debug, Default)]
pub struct Summary {
    blocks: Vec<String>,
}

impl Summary {
    pub fn add(&mut self, block: String) {
        self.blocks.push(block);
    }

    pub fn failure(&mut self, error: &Error, lang: Lang) {
        let heading = say!(lang, "## Pavo failed", "## Pavo は失敗しました");
        self.blocks
            .insert(0, blocks([heading, code_block("text", &error.message)]));
    }

    pub fn dry_run(&mut self, lang: Lang) {
        self.add(say!(
            lang,
            "**Dry run: nothing was posted.**",
            "**ドライラン: 何も投稿していません。**"
        ));
    }

    /// `model` is the one that was asked for, in case none says that it answered.
    pub fn usage(&mut self, usage: &Usage, model: &str, seconds: f64, lang: Lang) {
        let Usage {
            models,
            input_tokens,
            output_tokens,
            cost,
        } = usage;
        let models = if models.is_empty() {
            code(model)
        } else {
            codes(models, limits::MODELS)
        };
        self.add(say!(
            lang,
            "Model {models} · {input_tokens} tokens in, {output_tokens} out · ${cost:.4} at list \
             prices · {seconds:.1} s",
            "モデル {models} · 入力 {input_tokens} / 出力 {output_tokens} トークン · \
             定価で ${cost:.4} · {seconds:.1} 秒"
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

    pub fn check(&mut self, check: &Check) {
        self.add(format!("## Pavo: {}", check.conclusion.name()));
        self.add(blocks([&check.title, &check.remedy]));
    }

    pub fn fates(&mut self, findings: &[Finding], lang: Lang) {
        for chunk in findings.chunks(FATES_PER_BLOCK) {
            self.add(bullets(
                chunk.iter().map(|finding| fate_line(finding, lang)),
            ));
        }
    }

    /// The review as it would have been posted.
    pub fn unposted_review(&mut self, plan: &Plan) {
        self.blocks.extend(plan.as_markdown());
    }

    /// What has no thread, whole, since the review may have had no room for it or may not show it
    /// at all.
    pub fn findings_without_threads(&mut self, findings: &[Finding], lang: Lang) {
        for finding in findings.iter().filter(|finding| !finding.is_inline()) {
            let title = escape_html(&finding.claim.headline(limits::FOLD_TITLE_CHARS));
            self.add(details(&title, &comment::folded(finding, lang)));
        }
    }

    pub fn render(self) -> String {
        let (mut kept, left_out) = fit(self.blocks, limits::STEP_SUMMARY_BYTES, str::len);
        if left_out > 0 {
            kept.push(format!("(+{left_out})"));
        }
        blocks(kept)
    }
}

fn fate_line(finding: &Finding, lang: Lang) -> String {
    let claim = &finding.claim;
    let id = finding
        .id
        .as_ref()
        .map(|id| format!(" · {}", words::id(id)));
    let line = format!(
        "{} {} ({}%) {}{} → **{}**",
        claim.severity.emoji(),
        comment::place(finding),
        claim.confidence,
        escape(&claim.headline(limits::FATE_GIST_CHARS)),
        id.unwrap_or_default(),
        words::fate(finding.fate, lang)
    );
    match finding.suggestion_flaw {
        Some(flaw) => format!("{line}; {}", words::flaw(flaw, lang)),
        None => line,
    }
}
