//! What Pavo made of the model's answers.

use schemars::JsonSchema;
use serde::Serialize;

use super::{each, listing::OpenFinding, results::Prompt};
use crate::{
    base::{error::Error, json::is_default, limits, text::Untrusted},
    domain::{
        answer::{Ruling, StatedId},
        diff::Side,
        evidence::Usage,
        finding::{self, Anchor, Fate, Flaw},
        ids::{CommitId, FindingId},
        ledger::Doubts,
        overview::Brief,
        receipts::Matter,
        severity::{Category, Severity},
    },
    review::{
        check, conclusion,
        pipeline::ModelCall,
        plan::{self, Chore},
        screen::Screening,
        standing::{Hold, Verdict},
    },
};

/// The model's answers, merged and checked.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Screened {
    /// The summary of the whole change, then those of parts that could not be judged.
    summaries: Vec<Untrusted>,
    /// In the order of the answers.
    findings: Vec<Finding>,
    /// Earlier findings that are now fixed.
    fixed: Vec<FindingId>,
    /// Those that the model calls fixed although their file has not changed.
    unproven: Vec<FindingId>,
    /// Those for which the author gave a reason.
    answered: Vec<FindingId>,
    /// The files that the model saw whole.
    covered: Vec<String>,
    /// Why parts were not reviewed.
    failures: Vec<Error>,
    /// Some serious findings should have been verified and were not.
    unverified: bool,
    doubts: Doubts,
    /// The verifier's prompt, for a deep review with serious findings.
    verify: Option<Prompt>,
}

/// The verdict, and what to post.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Conclusion {
    verdict: Verdict,
    /// Why it is not an approval.
    holds: Vec<Hold>,
    /// Every finding that the model gave, with its fate.
    findings: Vec<Finding>,
    /// What only a person can judge, whether or not one has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    matters: Vec<Matter>,
    plan: Plan,
}

/// What `pavo review --format json` prints.
#[derive(Debug, Serialize)]
pub struct ReviewReport {
    #[serde(flatten)]
    pub conclusion: Conclusion,
    pub summary: Untrusted,
    #[serde(skip_serializing_if = "is_default")]
    pub brief: Brief,
    pub usage: Usage,
    /// The ids of those of `findings` that an earlier pass found, and that are still open.
    pub earlier: Vec<FindingId>,
    /// Those of them that the model calls fixed although their file has not changed.
    pub unproven: Vec<FindingId>,
    /// The ids of the earlier findings that this pass closed.
    pub fixed: Vec<FindingId>,
    /// What the bot has open there, if `--fail-on` counts it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open_on_pull_request: Vec<OpenFinding>,
}

/// What the model stated, and what became of it.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Finding {
    /// The file's path at the head.
    path: String,
    /// The line that the model named, or the last of its range. `anchor` says where it really sits.
    line: u32,
    side: Option<Side>,
    start_line: Option<u32>,
    start_side: Option<Side>,
    /// The code that the model quoted.
    quote: Option<Untrusted>,
    severity: Severity,
    category: Option<Category>,
    /// From 0 to 100.
    confidence: u32,
    /// One line of plain text. If the model gave no title, the opening of `body`.
    #[schemars(skip_serializing_if = "is_default")]
    title: String,
    body: Untrusted,
    /// The checked replacement of the anchored lines. An empty string deletes them.
    suggestion: Option<Untrusted>,
    /// Instructions for a coding agent.
    fix_prompt: Option<Untrusted>,
    /// The earlier finding that is about this same problem.
    #[schemars(with = "Option<StatedId>")]
    same_as: Option<FindingId>,
    /// Where it really sits in the diff.
    anchor: Option<Anchor>,
    /// The anchored lines.
    code: Vec<String>,
    fate: Fate,
    /// Why its suggestion was removed.
    suggestion_flaw: Option<Flaw>,
    /// What the verifier made of it.
    ruling: Option<Ruling>,
    ruling_note: Option<Untrusted>,
    /// It was admitted by the exception to a closed list.
    exception: bool,
    /// The short id by which commands name it, if it counts and is remembered.
    id: Option<FindingId>,
}

/// The writes that a review consists of.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Plan {
    /// The review would say nothing new, so only the chores and the check are needed. To post it
    /// all the same does no harm.
    #[serde(skip_serializing_if = "is_default")]
    silent: bool,
    /// First, each by itself: comments that cannot be part of the review.
    comments: Vec<NewComment>,
    /// Then the review, whose marker makes the pass count.
    review: NewReview,
    /// Those that resolve threads go first, since the review's marker says that they are resolved.
    /// The others go last, in any order.
    chores: Vec<Chore>,
    check: Option<Check>,
    /// After the review: the body of the one summary comment. Edit your comment that ends in the
    /// same marker, or else post it.
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<String>,
}

/// The body of `POST /repos/{owner}/{repo}/pulls/{number}/reviews`.
#[derive(Debug, Serialize, JsonSchema)]
pub struct NewReview {
    #[serde(skip_serializing_if = "Option::is_none")]
    commit_id: Option<CommitId>,
    event: Verdict,
    body: String,
    comments: Vec<NewComment>,
}

/// Without a line, it is about the whole file.
#[derive(Debug, Serialize, JsonSchema)]
pub struct NewComment {
    path: String,
    body: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_side: Option<Side>,
}

/// A check run for branch protection.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Check {
    head: CommitId,
    /// `success`, `neutral` or `failure`.
    conclusion: &'static str,
    title: String,
    /// For one that does not pass: a sentence on what clears it.
    #[serde(skip_serializing_if = "is_default")]
    remedy: String,
    /// The check run's `output`, with that title, the remedy, the text of the summary comment and
    /// the open serious findings.
    #[schemars(skip_serializing_if = "is_default")]
    output: CheckOutput,
}

/// The `output` of `POST /repos/{owner}/{repo}/check-runs`.
#[derive(Debug, Serialize, JsonSchema)]
pub struct CheckOutput {
    title: String,
    pub summary: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    annotations: Vec<Annotation>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Annotation {
    path: String,
    start_line: u32,
    end_line: u32,
    /// `failure` or `warning`.
    annotation_level: &'static str,
    title: String,
    message: String,
}

impl Screened {
    /// `owed` is the call that the model still owes, if any.
    pub fn new(screening: Screening, owed: Option<ModelCall>) -> Self {
        Self {
            summaries: screening.summaries,
            findings: each(&screening.findings),
            fixed: screening.closings.fixed,
            unproven: screening.closings.unproven,
            answered: screening.closings.answered,
            covered: screening.covered,
            failures: screening.failures,
            unverified: screening.unverified,
            doubts: screening.doubts,
            verify: owed.map(Prompt::from),
        }
    }
}

impl From<&conclusion::Conclusion> for Conclusion {
    fn from(conclusion: &conclusion::Conclusion) -> Self {
        Self {
            verdict: conclusion.verdict,
            holds: conclusion.holds.clone(),
            findings: each(&conclusion.findings),
            matters: conclusion.matters.clone(),
            plan: Plan::from(&conclusion.plan),
        }
    }
}

impl From<&finding::Finding> for Finding {
    fn from(finding: &finding::Finding) -> Self {
        let claim = &finding.claim;
        Self {
            path: claim.path.clone(),
            line: claim.line,
            side: claim.side,
            start_line: claim.start_line,
            start_side: claim.start_side,
            quote: claim.quote.clone(),
            severity: claim.severity,
            category: claim.category,
            confidence: claim.confidence,
            title: claim.headline(limits::TITLE_CHARS),
            body: claim.body.clone(),
            suggestion: claim.suggestion.clone(),
            fix_prompt: claim.fix_prompt.clone(),
            same_as: claim.same_as.clone(),
            anchor: finding.anchor,
            code: finding.code.clone(),
            fate: finding.fate,
            suggestion_flaw: finding.suggestion_flaw,
            ruling: finding.ruling,
            ruling_note: finding.ruling_note.clone(),
            exception: finding.is_exception,
            id: finding.id.clone(),
        }
    }
}

impl From<&plan::Plan> for Plan {
    fn from(plan: &plan::Plan) -> Self {
        Self {
            silent: plan.is_silent,
            comments: each(&plan.comments),
            review: NewReview::from(&plan.review),
            chores: plan.chores.clone(),
            check: plan.check.as_ref().map(Check::from),
            summary: plan.summary.clone(),
        }
    }
}

impl From<&plan::NewReview> for NewReview {
    fn from(review: &plan::NewReview) -> Self {
        Self {
            commit_id: review.commit.clone(),
            event: review.verdict,
            body: review.body.clone(),
            comments: each(&review.comments),
        }
    }
}

impl From<&plan::PlannedComment> for NewComment {
    fn from(comment: &plan::PlannedComment) -> Self {
        let side = comment.anchor.map(|anchor| anchor.side);
        let start_line = comment.anchor.and_then(|anchor| anchor.start_line);
        Self {
            path: comment.path.clone(),
            body: comment.body.clone(),
            line: comment.anchor.map(|anchor| anchor.line),
            side,
            start_line,
            start_side: start_line.and(side),
        }
    }
}

impl From<&check::Check> for Check {
    fn from(check: &check::Check) -> Self {
        Self {
            head: check.head.clone(),
            conclusion: check.conclusion.name(),
            title: check.title.clone(),
            remedy: check.remedy.clone(),
            output: check.into(),
        }
    }
}

impl From<&check::Check> for CheckOutput {
    fn from(check: &check::Check) -> Self {
        Self {
            title: check.title.clone(),
            summary: check.text(),
            annotations: each(&check.annotations),
        }
    }
}

impl From<&check::Annotation> for Annotation {
    fn from(annotation: &check::Annotation) -> Self {
        let is_critical = annotation.severity == Severity::Critical;
        Self {
            path: annotation.path.clone(),
            // GitHub has no annotation on a whole file.
            start_line: annotation.lines.map_or(1, Anchor::first),
            end_line: annotation.lines.map_or(1, |lines| lines.line),
            annotation_level: if is_critical { "failure" } else { "warning" },
            title: annotation.title.clone(),
            message: annotation.message.clone(),
        }
    }
}
