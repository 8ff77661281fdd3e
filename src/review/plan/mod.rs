//! The writes that a review consists of, in the order in which they must land.

mod chores;

pub use self::chores::{Chore, clear_notices, resolve, take_back_approvals};
use super::{
    check::{Check, CheckConclusion},
    draft::{Draft, Setback},
    render::{body, comment},
    standing::{Hold, Verdict},
};
use crate::{
    base::{
        limits,
        text::markdown::{blocks, code},
    },
    domain::{
        case::Case,
        finding::{Anchor, Finding},
        history::{
            approvals,
            marker::{FindingMarker, Marker, SummaryMarker},
        },
        ids::{CommitId, PassId, ThreadKey},
        ledger::{Kind, Meta, Pass, StoredStanding},
        request::Request,
    },
};

#[derive(Clone, Debug)]
pub struct Plan {
    /// The review would say nothing new, so only the chores and the check are carried out.
    pub is_silent: bool,
    /// First, each by itself: comments that cannot be part of the review.
    pub comments: Vec<PlannedComment>,
    /// Then the review, whose marker makes the pass count.
    pub review: NewReview,
    /// Last, in any order. The action resolves threads first, so that the marker is sure of that.
    pub chores: Vec<Chore>,
    pub check: Option<Check>,
    /// After the review: the body of the summary comment, unless that is off or a newer run's.
    pub summary: Option<String>,
}

#[derive(Clone, Debug)]
pub struct NewReview {
    /// Without it, GitHub puts the review on the current head.
    /// <https://docs.github.com/rest/pulls/reviews#create-a-review-for-a-pull-request>
    pub commit: Option<CommitId>,
    pub verdict: Verdict,
    pub body: String,
    pub comments: Vec<PlannedComment>,
}

impl Plan {
    /// `check` is that of the commit that was reviewed.
    pub(super) fn new(draft: &Draft, check: &Check, verdict: Verdict, holds: &[Hold]) -> Self {
        let case = draft.case;
        let (within_review, by_themselves) = divide(draft, comments_of(draft));
        let has_commit = !case.head().is_empty() && !draft.setbacks.has(Setback::CommitGone);
        let is_silent = has_nothing_to_say(draft, verdict);
        Self {
            is_silent,
            comments: by_themselves,
            review: NewReview {
                commit: has_commit.then(|| case.head().clone()),
                verdict,
                body: body::render(draft, verdict, holds),
                comments: within_review,
            },
            chores: chores::after_review(draft, is_silent && verdict == Verdict::Approve),
            check: check_to_add(draft, check).filter(|_| case.settings.check_run),
            summary: (case.has_summary_comment() && !draft.latest.is_late)
                .then(|| blocks([&check.page, &SummaryMarker {}.render()])),
        }
    }

    /// The review's body and then each comment under its place, for reading where nothing is
    /// posted.
    pub fn as_markdown(&self) -> Vec<String> {
        let comments = self
            .review
            .comments
            .iter()
            .chain(&self.comments)
            .map(|comment| {
                let place = match comment.anchor {
                    Some(anchor) => format!("{}:{}", comment.path, anchor.line),
                    None => comment.path.clone(),
                };
                blocks([&format!("### {}", code(&place)), &comment.body])
            });
        [self.review.body.clone()]
            .into_iter()
            .chain(comments)
            .collect()
    }
}

/// Branch protection looks only at the head. So a review of an older commit, or one that another
/// has overtaken, fails the check there if it knows something that the head's own run may not.
fn check_to_add(draft: &Draft, own: &Check) -> Option<Check> {
    let latest = draft.latest;
    let stands_on_any_head = own.is_firm || draft.meta.doubts.may_hide_a_finding();
    let is_news = own.conclusion == CheckConclusion::Failure
        && stands_on_any_head
        && draft.meta.has_serious_news();
    match latest.pull {
        Some(pull) if is_news => Some(own.clone().moved_to(&pull.head)),
        _ => (!latest.is_late).then(|| own.clone()),
    }
}

/// The comments that go with the review, and those that must each go by themselves.
fn divide(
    draft: &Draft,
    comments: Vec<PlannedComment>,
) -> (Vec<PlannedComment>, Vec<PlannedComment>) {
    if draft.setbacks.has(Setback::CommentsTogether) {
        return (Vec::new(), comments);
    }
    // A review cannot hold a comment on a whole file.
    let (mut within_review, mut by_themselves): (Vec<_>, Vec<_>) = comments
        .into_iter()
        .partition(|comment| comment.anchor.is_some());
    if within_review.len() > limits::post::COMMENTS_PER_REQUEST {
        by_themselves.extend(within_review.drain(limits::post::COMMENTS_PER_REQUEST..));
    }
    (within_review, by_themselves)
}

#[derive(Clone, Debug)]
pub struct PlannedComment {
    pub path: String,
    /// Without one, it is about the whole file.
    pub anchor: Option<Anchor>,
    pub body: String,
    /// The index of its finding.
    pub finding: usize,
    /// The key in its marker.
    pub key: ThreadKey,
}

/// One for each inline finding, the most serious first.
fn comments_of(draft: &Draft) -> Vec<PlannedComment> {
    let case = draft.case;
    let comment = |(at, finding): (usize, &Finding)| {
        let model = finding.model.as_ref().unwrap_or(&case.strength.model);
        let marker = FindingMarker {
            severity: finding.claim.severity,
            confidence: Some(finding.claim.confidence),
            category: finding.claim.category,
            model: model.clone(),
            persona: case.reviewer.id.clone(),
            key: draft.thread_key(finding),
            id: finding.id.clone().unwrap_or_default(),
            title: finding.claim.plain_title(),
            blob: case.blob_of(&finding.claim.path).to_owned(),
        };
        PlannedComment {
            path: path_of_thread(case, finding).to_owned(),
            anchor: finding.anchor,
            body: blocks([comment::inline(finding, case.lang), marker.render()]),
            finding: at,
            key: marker.key,
        }
    };
    draft.inline_findings().into_iter().map(comment).collect()
}

/// A thread about a file outside the diff has to hang on one inside it.
fn path_of_thread<'a>(case: &'a Case, finding: &'a Finding) -> &'a str {
    let own_file = case.diff.file(&finding.claim.path);
    let file = own_file.or_else(|| case.files(&case.scope.files.reviewable).next());
    file.map_or(&finding.claim.path, |file| &file.path)
}

/// A review that is not posted stores nothing, and the next pass builds on the one before it. So
/// Pavo stays silent only if that pass can work out again all that this one knows.
fn has_nothing_to_say(draft: &Draft, verdict: Verdict) -> bool {
    let Some(last_verdict) = draft.ledger.last_verdict() else {
        return false;
    };
    let is_expected = match draft.case.request() {
        // Unless that is stored, nobody could object to a finding's exit by opening its thread.
        Request::Status { automatic: false } => !draft.meta.closed_threads.is_empty(),
        request => !request.is_automatic() || draft.meta.kind == Kind::Pass,
    };
    !is_expected
        && !changes_the_verdict(draft, verdict, last_verdict)
        && !changes_a_finding(draft)
        && !brings_something_for_a_person(draft)
}

fn changes_the_verdict(draft: &Draft, verdict: Verdict, last_verdict: &Pass) -> bool {
    let pull = draft.latest.pull;
    let approval = pull.and_then(|pull| approvals(pull, &draft.ledger).last());
    let is_approved = approval.is_some_and(|it| PassId::from(&it.post.id) == last_verdict.id);
    if verdict == Verdict::Approve {
        // An approval is of one commit, so each head needs its own.
        !is_approved || !last_verdict.meta.is_for(draft.case.head())
    } else {
        is_approved || is_clear(&draft.meta) != is_clear(&last_verdict.meta)
    }
}

fn is_clear(meta: &Meta) -> bool {
    meta.standing == StoredStanding::Clear
}

fn changes_a_finding(draft: &Draft) -> bool {
    let meta = &draft.meta;
    let earlier = [&meta.fixed, &meta.raised, &meta.reopened];
    !draft.findings().is_empty() || earlier.iter().any(|ids| !ids.is_empty())
}

/// Whether the author has changed a file that no model can judge, such as a binary.
fn brings_something_for_a_person(draft: &Draft) -> bool {
    let case = draft.case;
    let mut paths = draft.open_matters().flat_map(|matter| &matter.paths);
    paths.any(|path| case.delta.is_none() || case.edit_of(path).is_some())
}
