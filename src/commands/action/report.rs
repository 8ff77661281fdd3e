//! What a step tells its workflow: the outputs of `action.yml`, and the step summary with every
//! finding's fate and what the run cost.

use crate::{
    base::{
        error::{Error, Result},
        lang::{Lang, say},
        limits::post as limits,
        text::markdown::{
            blocks, bullets, code, code_block, codes, details, escape, escape_html, fit,
        },
    },
    commands::checkup::Checkup,
    domain::{
        evidence::Usage,
        finding::{Finding, tally},
        severity::Severity,
    },
    host::Outcome,
    review::{
        check::Check,
        conclusion::Conclusion,
        gate::Skip,
        plan::Plan,
        render::{comment, hold, words},
        standing::Verdict,
    },
};

/// A long list is many blocks, so that a summary over its limit loses only the end of it.
const FATES_PER_BLOCK: usize = 100;

pub struct StepReport {
    outputs: Vec<(&'static str, String)>,
    pub summary: Summary,
}

/// The output `mode`, on which a workflow's later steps are conditional.
#[derive(Clone, Copy)]
pub enum Mode {
    Skip,
    Review,
    Reply,
    /// The calls cannot be handed to claude-code-action, so `phase: post` makes them itself.
    Parts,
    Verify,
}

impl StepReport {
    pub fn new() -> Self {
        let mut report = Self {
            outputs: Vec::new(),
            summary: Summary::default(),
        };
        // So that a job that fails early starts no model step.
        report.mode(Mode::Skip);
        report
    }

    /// Sets an output, in place of any value that it had.
    pub fn output(&mut self, name: &'static str, value: impl Into<String>) {
        self.outputs.retain(|(other, _)| *other != name);
        self.outputs.push((name, value.into()));
    }

    pub fn mode(&mut self, mode: Mode) {
        let name = match mode {
            Mode::Skip => "skip",
            Mode::Review => "review",
            Mode::Reply => "reply",
            Mode::Parts => "parts",
            Mode::Verify => "verify",
        };
        self.output("mode", name);
    }

    pub fn is_skip(&self) -> bool {
        self.outputs.contains(&("mode", "skip".to_owned()))
    }

    pub fn skip(&mut self, skip: Skip) {
        self.mode(Mode::Skip);
        self.output("skip_reason", skip.name());
    }

    /// The event was dealt with, but not by the model.
    pub fn no_model_needed(&mut self) {
        self.output("skip_reason", "no_model_needed");
    }

    pub fn self_test(&mut self, checkup: &Checkup) {
        self.output("skip_reason", "self_test");
        let report = blocks(["## Pavo's self-test", &checkup.as_markdown()]);
        self.summary.add(report);
    }

    pub fn cost(&mut self, usage: &Usage) {
        self.output("cost_usd", format!("{:.4}", usage.cost));
    }

    pub fn verdict(&mut self, conclusion: &Conclusion) {
        self.output("verdict", conclusion.verdict.name());
        for (severity, count) in tally(&conclusion.findings) {
            let name = match severity {
                Severity::Critical => "critical_count",
                Severity::Warning => "warning_count",
                Severity::Suggestion => "suggestion_count",
                Severity::Praise => "praise_count",
            };
            self.output(name, count.to_string());
        }
    }

    pub fn into_outcome(self, result: Result<()>) -> Outcome {
        Outcome {
            text: self.summary.render(),
            outputs: self.outputs,
            rejected: false,
            error: result.err(),
        }
    }
}

/// The summary's blocks, most important first.
#[derive(Debug, Default)]
pub struct Summary {
    blocks: Vec<String>,
}

impl Summary {
    pub fn add(&mut self, block: String) {
        self.blocks.push(block);
    }

    pub fn extend(&mut self, blocks: &[String]) {
        self.blocks.extend_from_slice(blocks);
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

    /// The review and the summary comment, as they would have been posted.
    pub fn unposted_review(&mut self, plan: &Plan) {
        self.blocks.extend(plan.as_markdown());
        self.blocks.extend(plan.summary.clone());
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
