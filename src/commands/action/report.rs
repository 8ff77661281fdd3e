//! What a step tells its workflow: the outputs of `action.yml`, and the step summary.

use super::summary::Summary;
use crate::{
    base::error::Result,
    domain::{finding::tally, severity::Severity},
    host::Outcome,
    review::{conclusion::Conclusion, gate::Skip},
};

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

    pub fn skip(&mut self, skip: Skip) {
        self.mode(Mode::Skip);
        self.output("skip_reason", skip.name());
    }

    /// The event was dealt with, but not by the model.
    pub fn no_model_needed(&mut self) {
        self.output("skip_reason", "no_model_needed");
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
