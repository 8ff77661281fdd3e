//! Does the chores that follow a review, many in one GraphQL request.

use serde_json::{Map, Value, json};

use super::{
    client::GitHub,
    failure::{Failure, is_final, lacks_permission, message_of, permission},
};
use crate::{
    base::{
        error::{Code, Result},
        json::Loose,
        limits::github as limits,
    },
    domain::pull::{Gap, Pull, ReviewState},
    review::plan::Chore,
};

pub struct ChoresDone {
    /// The token may not resolve threads. That is no failure: the review says so instead.
    pub cannot_resolve: bool,
    /// The first failure. The chores after it were still tried.
    pub result: Result<()>,
}

/// A branch can restrict who dismisses reviews. This says how much that matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dismissals {
    Needed,
    /// The newest review approves, so an older approval that stays does no harm.
    Optional,
}

impl Dismissals {
    pub fn after(newest_review_approves: bool) -> Self {
        if newest_review_approves {
            Self::Optional
        } else {
            Self::Needed
        }
    }
}

/// What one request left undone.
struct Remainder {
    chores: Vec<Chore>,
    /// What GitHub said.
    cause: String,
    /// Asking again will not help.
    is_final: bool,
}

impl GitHub {
    pub async fn do_chores(
        &self,
        pull: &Pull,
        chores: &[Chore],
        dismissals: Dismissals,
    ) -> ChoresDone {
        let mut cannot_resolve = false;
        let mut result = Ok(());
        for batch in chores.chunks(limits::BATCH_ITEMS) {
            let done = self
                .do_batch(pull, batch.to_vec(), dismissals, &mut cannot_resolve)
                .await;
            result = result.and(done);
        }
        if cannot_resolve {
            self.host.warn(
                "Threads stay as they are, because resolving or reopening them needs `Contents: \
                 write`. Their findings count as Pavo says.",
            );
        }
        ChoresDone {
            cannot_resolve,
            result,
        }
    }

    async fn do_batch(
        &self,
        pull: &Pull,
        mut chores: Vec<Chore>,
        dismissals: Dismissals,
        cannot_resolve: &mut bool,
    ) -> Result<()> {
        let mut failed_tries = 0;
        loop {
            let remainder = self.send_batch(chores, cannot_resolve).await?;
            if remainder.chores.is_empty() {
                return Ok(());
            }
            failed_tries += 1;
            if !remainder.is_final {
                self.pause(failed_tries, &remainder.cause).await;
            }

            // It may have landed all the same, or someone else may have done it.
            let now = self.read(pull.number).await?.pull;
            chores = remainder.chores;
            chores.retain(|chore| !is_done(chore, &now));
            let is_last_try = remainder.is_final || failed_tries == limits::TRIES;
            if is_last_try && dismissals == Dismissals::Optional && chores.iter().any(is_dismissal)
            {
                let cause = &remainder.cause;
                self.host.warn(&format!(
                    "Pavo's earlier approval stays beside the new one: {cause}"
                ));
                chores.retain(|chore| !is_dismissal(chore));
            }
            if chores.is_empty() {
                return Ok(());
            }
            if is_last_try {
                let code = if lacks_permission(&remainder.cause) {
                    Code::Access
                } else {
                    Code::Github
                };
                return Err(code.error(format!(
                    "Could not {}: {}. Do it by hand, or run the job again.",
                    describe(&chores),
                    remainder.cause
                )));
            }
        }
    }

    async fn send_batch(&self, chores: Vec<Chore>, cannot_resolve: &mut bool) -> Result<Remainder> {
        let (mutation, variables) = mutation(&chores);
        let response = match self.graphql(&mutation, &variables).await {
            Ok(response) => response,
            Err(Failure::Unclear(cause)) => {
                return Ok(Remainder {
                    chores,
                    cause,
                    is_final: false,
                });
            }
            Err(failure) => return Err(failure.explain(describe(&chores), permission::WRITE_PULLS)),
        };

        let errors: Vec<_> = response["errors"].items().collect();
        let mut undone = Vec::new();
        for (at, chore) in chores.into_iter().enumerate() {
            let alias = alias(at);
            let is_forbidden = errors
                .iter()
                .any(|error| error["path"][0] == alias && error["type"] == "FORBIDDEN");
            // GitHub lets only a token with `Contents: write` resolve a thread.
            // https://github.com/github/gh-aw/issues/35726
            if is_forbidden && matches!(chore, Chore::Resolve { .. } | Chore::Unresolve { .. }) {
                *cannot_resolve = true;
            } else if response["data"][&alias].is_null() {
                undone.push(chore);
            }
        }
        Ok(Remainder {
            chores: undone,
            cause: message_of(&response),
            is_final: !errors.is_empty() && errors.into_iter().all(is_final),
        })
    }
}

fn is_dismissal(chore: &Chore) -> bool {
    matches!(chore, Chore::Dismiss { .. })
}

/// Completes "Could not …". A dismissal is named first, because a verdict depends on it.
fn describe(chores: &[Chore]) -> &'static str {
    if chores.iter().any(is_dismissal) {
        "dismiss Pavo's earlier approval or block, which therefore still counts"
    } else {
        "resolve or reopen a thread, or remove an outdated comment of Pavo's"
    }
}

/// Names the chore at this place in a batch, as a variable and as a field of the response.
fn alias(at: usize) -> String {
    format!("c{at}")
}

/// One mutation with a field for each chore, and its variables.
fn mutation(chores: &[Chore]) -> (String, Value) {
    let mut declarations = Vec::new();
    let mut fields = Vec::new();
    let mut variables = Map::new();
    for (at, chore) in chores.iter().enumerate() {
        let alias = alias(at);
        let Operation {
            field,
            input_type,
            input,
        } = Operation::of(chore);
        declarations.push(format!("${alias}: {input_type}!"));
        fields.push(format!(
            "{alias}: {field}(input: ${alias}) {{ clientMutationId }}"
        ));
        variables.insert(alias, input);
    }
    let mutation = format!(
        "mutation Chores({}) {{ {} }}",
        declarations.join(" "),
        fields.join(" ")
    );
    (mutation, variables.into())
}

/// A chore in the terms of GitHub's schema.
struct Operation {
    field: &'static str,
    input_type: &'static str,
    input: Value,
}

impl Operation {
    fn of(chore: &Chore) -> Self {
        match chore {
            Chore::Resolve { thread } => Self {
                field: "resolveReviewThread",
                input_type: "ResolveReviewThreadInput",
                input: json!({ "threadId": thread }),
            },
            Chore::Unresolve { thread } => Self {
                field: "unresolveReviewThread",
                input_type: "UnresolveReviewThreadInput",
                input: json!({ "threadId": thread }),
            },
            Chore::Dismiss { review, message } => Self {
                field: "dismissPullRequestReview",
                input_type: "DismissPullRequestReviewInput",
                input: json!({ "pullRequestReviewId": review, "message": message }),
            },
            Chore::ClearNotice { comment } => Self {
                field: "deleteIssueComment",
                input_type: "DeleteIssueCommentInput",
                input: json!({ "id": comment }),
            },
        }
    }
}

/// Whether `pull` shows that there is no need for the chore any more.
fn is_done(chore: &Chore, pull: &Pull) -> bool {
    match chore {
        Chore::Resolve { thread: node } => {
            let is_open = pull
                .threads
                .iter()
                .any(|thread| thread.node == *node && !thread.resolved);
            !is_open && !pull.has_gap(Gap::Threads)
        }
        Chore::Unresolve { thread: node } => pull
            .threads
            .iter()
            .any(|thread| thread.node == *node && !thread.resolved),
        Chore::Dismiss { review: node, .. } => pull
            .reviews
            .iter()
            .any(|review| review.post.node == *node && review.state == ReviewState::Dismissed),
        Chore::ClearNotice { comment: node } => {
            let is_there = pull.comments.iter().any(|comment| comment.node == *node);
            !is_there && !pull.has_gap(Gap::Comments)
        }
    }
}
