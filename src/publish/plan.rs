//! The writes that a review consists of, in the order in which they must land.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Draft, Verdict,
    words::{Lang, say},
};
use crate::{
    diff::Side,
    history::{
        Pull, ReviewState,
        ledger::Ledger,
        marker::{Meta, NoticeMarker, Standing},
    },
    limits,
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Plan {
    /// First, each by itself: comments that cannot be part of the review.
    pub comments: Vec<Comment>,
    /// Then the review, whose marker makes the pass count.
    pub review: NewReview,
    /// Last, in any order.
    pub chores: Vec<Chore>,
    pub check: Option<Check>,
}

/// The body of `POST /repos/{owner}/{repo}/pulls/{number}/reviews`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct NewReview {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commit_id: Option<String>,
    pub event: Verdict,
    pub body: String,
    pub comments: Vec<Comment>,
}

/// Without a line, it is about the whole file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "NewComment")]
pub struct Comment {
    pub path: String,
    pub body: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_side: Option<Side>,
    /// The index of its finding.
    #[serde(skip)]
    pub finding: usize,
    /// The key in its marker.
    #[serde(skip)]
    pub key: String,
}

/// A write that follows a review. Each names a GraphQL node.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "chore", rename_all = "snake_case")]
pub enum Chore {
    Resolve { thread: String },
    Unresolve { thread: String },
    Dismiss { review: String, message: String },
    ClearNotice { comment: String },
}

/// A check run for branch protection.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Check {
    pub head: String,
    /// `success`, `neutral` or `failure`.
    pub conclusion: &'static str,
    pub title: String,
}

impl Plan {
    pub(super) fn new(
        draft: &Draft,
        verdict: Verdict,
        body: String,
        comments: Vec<Comment>,
    ) -> Self {
        let (case, setbacks) = (draft.case, draft.setbacks);
        let (mut within, mut single): (Vec<_>, Vec<_>) = comments
            .into_iter()
            .partition(|c| c.line.is_some() && !setbacks.singly);
        single.extend(within.split_off(within.len().min(limits::INLINE_COMMENTS)));
        let commit_id = Some(case.snapshot.change.head.clone())
            .filter(|head| !setbacks.commit_gone && !head.is_empty());
        Self {
            comments: single,
            review: NewReview {
                commit_id,
                event: verdict,
                body,
                comments: within,
            },
            chores: draft
                .pull
                .map(|pull| chores(pull, &draft.ledger, &draft.meta, None, case.lang))
                .unwrap_or_default(),
            check: Check::after(&draft.meta, case.lang).filter(|_| case.settings.check_run),
        }
    }
}

/// What is left to do after the review with this marker. `posted` is its id, if `pull` already holds it.
pub fn chores(
    pull: &Pull,
    ledger: &Ledger,
    meta: &Meta,
    posted: Option<&str>,
    lang: Lang,
) -> Vec<Chore> {
    let closed = meta
        .fixed
        .iter()
        .chain(meta.settled.iter().map(|(id, _)| id));
    let threads = closed
        .filter_map(|id| ledger.entry(id)?.thread)
        .filter(|thread| !thread.resolved);
    let mut chores: Vec<_> = threads
        .map(|thread| Chore::Resolve {
            thread: thread.node.clone(),
        })
        .collect();

    let reopened = meta
        .reopened
        .iter()
        .filter(|id| meta.settled.iter().all(|(settled, _)| settled != *id));
    let threads = reopened.filter_map(|id| ledger.entry(id)?.thread);
    chores.extend(
        threads
            .filter(|thread| thread.resolved)
            .map(|thread| Chore::Unresolve {
                thread: thread.node.clone(),
            }),
    );

    let unblocked = meta.standing == Standing::Clear
        || (meta.standing == Standing::Partial && pull.gaps.is_empty());
    let older = pull
        .reviews
        .iter()
        .take_while(|review| Some(review.post.id.as_str()) != posted);
    let own: Vec<_> = ledger
        .reviews
        .iter()
        .map(|marked| marked.review)
        .chain(ledger.distrusted.iter().copied())
        .chain(ledger.torn)
        .collect();
    for review in older.filter(|_| !meta.late) {
        let message = match review.state {
            ReviewState::Approved if meta.persona.is_empty() => {
                say!(
                    lang,
                    "Replaced by a newer review.",
                    "新しいレビューに置き換えられました。"
                )
            }
            ReviewState::ChangesRequested if unblocked && !meta.persona.is_empty() => {
                say!(
                    lang,
                    "Nothing serious is open any more.",
                    "重要な指摘はすべて解消されました。"
                )
            }
            _ => continue,
        };
        if own.iter().any(|other| other.post.id == review.post.id) {
            chores.push(Chore::Dismiss {
                review: review.post.node.clone(),
                message,
            });
        }
    }
    chores.extend(clear_notices(pull, &meta.persona));
    chores
}

pub fn clear_notices<'a>(pull: &'a Pull, persona: &'a str) -> impl Iterator<Item = Chore> {
    let notices = pull
        .comments
        .iter()
        .filter(move |post| NoticeMarker::is_on(post, &pull.reviewer, persona));
    notices.map(|post| Chore::ClearNotice {
        comment: post.node.clone(),
    })
}

impl Check {
    /// The check that goes with a review, unless a newer run has the say.
    pub fn after(meta: &Meta, lang: Lang) -> Option<Self> {
        let (conclusion, title) = match meta.standing {
            Standing::Critical => (
                "failure",
                say!(lang, "A critical finding is open", "重大な指摘が未解決です"),
            ),
            Standing::Warning => (
                "neutral",
                say!(lang, "A warning is open", "警告が未解決です"),
            ),
            Standing::Partial => (
                "neutral",
                say!(
                    lang,
                    "Not all of the change was reviewed",
                    "変更の一部は確認できていません"
                ),
            ),
            Standing::Clear => (
                "success",
                say!(
                    lang,
                    "Nothing serious is open",
                    "未解決の重要な指摘はありません"
                ),
            ),
        };
        (!meta.late).then(|| Self {
            head: meta.sha.clone(),
            conclusion,
            title,
        })
    }

    pub fn skipped(head: &str, lang: Lang) -> Self {
        Self {
            head: head.to_owned(),
            conclusion: "neutral",
            title: say!(lang, "Skipped", "スキップしました"),
        }
    }

    pub fn failed(head: &str, lang: Lang) -> Self {
        Self {
            head: head.to_owned(),
            conclusion: "failure",
            title: say!(lang, "The review failed", "レビューに失敗しました"),
        }
    }
}
