//! The writes that follow a review, in one GraphQL request.

use serde_json::{Value, json};

use super::{Failure, GitHub, TRIES, is_final, post::WRITE};
use crate::{
    error::{Code, Result},
    history::{Gap, Pull, ReviewState},
    host::Level,
    json::Loose,
    publish::plan::Chore,
};

/// Mutations in one request, which GitHub ends after ten seconds.
const BATCH: usize = 25;

/// What GitHub would not do.
#[derive(Default)]
pub struct Leftovers {
    /// The token may not resolve threads, which is no failure.
    pub cannot_resolve: bool,
    pub failure: Option<crate::Error>,
}

impl GitHub {
    pub async fn do_chores(&self, pull: &Pull, chores: &[Chore]) -> Leftovers {
        let mut leftovers = Leftovers::default();
        for batch in chores.chunks(BATCH) {
            if let Err(error) = self
                .do_batch(pull, batch.to_vec(), &mut leftovers.cannot_resolve)
                .await
            {
                leftovers.failure.get_or_insert(error);
            }
        }
        if leftovers.cannot_resolve {
            self.host.log(Level::Warning, "Threads stay open, because resolving them needs `Contents: write`. Their findings count as closed.");
        }
        leftovers
    }

    async fn do_batch(
        &self,
        pull: &Pull,
        mut chores: Vec<Chore>,
        cannot_resolve: &mut bool,
    ) -> Result<()> {
        for tries in 1.. {
            let (mutation, variables) = mutation(&chores);
            let (cause, hopeless) = match self.graphql(&mutation, &variables).await {
                Ok(response) => {
                    let errors = || response["errors"].items();
                    let mut aliases = (0..).map(|at| format!("c{at}"));
                    chores.retain(|chore| {
                        let alias = aliases.next().unwrap_or_default();
                        let is_forbidden = errors()
                            .any(|error| error["path"][0] == alias && error["type"] == "FORBIDDEN");
                        let given_up = is_forbidden
                            && matches!(chore, Chore::Resolve { .. } | Chore::Unresolve { .. });
                        *cannot_resolve |= given_up;
                        !given_up && response["data"][&alias].is_null()
                    });
                    (
                        super::message_of(&response),
                        errors().all(is_final) && errors().next().is_some(),
                    )
                }
                Err(Failure::Unclear(cause)) => (cause, false),
                Err(failure) => return Err(failure.explain(describe(&chores), WRITE)),
            };
            if !chores.is_empty() {
                if !hopeless {
                    self.pause(tries, &cause).await;
                }
                let now = self.read(pull.number).await?.pull;
                chores.retain(|chore| !is_done(chore, &now));
            }
            if chores.is_empty() {
                break;
            }
            if hopeless || tries == TRIES {
                return Err(Code::Github.error(format!(
                    "Could not {}: {cause}. Do it by hand, or run the job again.",
                    describe(&chores)
                )));
            }
        }
        Ok(())
    }
}

fn describe(chores: &[Chore]) -> &'static str {
    match chores
        .iter()
        .any(|chore| matches!(chore, Chore::Dismiss { .. }))
    {
        true => "dismiss Pavo's earlier approval or block, which therefore still counts",
        false => "resolve or reopen a thread, or remove the failure notice",
    }
}

fn mutation(chores: &[Chore]) -> (String, Value) {
    let (mut declared, mut fields, mut variables) = (String::new(), String::new(), json!({}));
    for (at, chore) in chores.iter().enumerate() {
        let (field, input_type, input) = match chore {
            Chore::Resolve { thread } => (
                "resolveReviewThread",
                "ResolveReviewThreadInput",
                json!({ "threadId": thread }),
            ),
            Chore::Unresolve { thread } => (
                "unresolveReviewThread",
                "UnresolveReviewThreadInput",
                json!({ "threadId": thread }),
            ),
            Chore::Dismiss { review, message } => (
                "dismissPullRequestReview",
                "DismissPullRequestReviewInput",
                json!({ "pullRequestReviewId": review, "message": message }),
            ),
            Chore::ClearNotice { comment } => (
                "deleteIssueComment",
                "DeleteIssueCommentInput",
                json!({ "id": comment }),
            ),
        };
        declared += &format!("$c{at}: {input_type}! ");
        fields += &format!("c{at}: {field}(input: $c{at}) {{ clientMutationId }} ");
        variables[format!("c{at}")] = input;
    }
    (
        format!("mutation Chores({declared}) {{ {fields}}}"),
        variables,
    )
}

fn is_done(chore: &Chore, pull: &Pull) -> bool {
    let is_known = |list| !pull.gaps.contains(&list);
    match chore {
        Chore::Resolve { thread } => {
            is_known(Gap::Threads) && pull.threads.iter().all(|t| t.node != *thread || t.resolved)
        }
        Chore::Unresolve { thread } => pull
            .threads
            .iter()
            .any(|t| t.node == *thread && !t.resolved),
        Chore::Dismiss { review, .. } => pull
            .reviews
            .iter()
            .any(|r| r.post.node == *review && r.state == ReviewState::Dismissed),
        Chore::ClearNotice { comment } => {
            is_known(Gap::Comments) && pull.comments.iter().all(|post| post.node != *comment)
        }
    }
}
