//! Finds out what a token may do, and leaves nothing behind. GitHub lists no token's permissions,
//! so the only way is to try.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    client::GitHub,
    failure::{Failure, permission},
};
use crate::{
    base::{
        error::{Code, Error, Result},
        json::Loose,
    },
    domain::ids::CommentId,
    host::effect::Method,
    review::gate::CommentPlace,
};

/// Something that Pavo asks of its token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ReadContents,
    WriteContents,
    ReadPulls,
    WritePulls,
    ReadIssues,
    WriteChecks,
}

/// A 👀 of the token's.
#[derive(Serialize, Deserialize)]
pub struct Reaction {
    /// Below the repository's,
    path: String,
    /// and whole, for a job that is cancelled before it has removed it.
    url: String,
}

impl Permission {
    /// As an App's settings name it.
    pub fn name(self) -> &'static str {
        match self {
            Self::ReadContents => permission::READ_CONTENTS,
            Self::WriteContents => permission::WRITE_CONTENTS,
            Self::ReadPulls => permission::READ_PULLS,
            Self::WritePulls => permission::WRITE_PULLS,
            Self::ReadIssues => "Issues: read",
            Self::WriteChecks => permission::WRITE_CHECKS,
        }
    }

    /// As a line of a workflow's `permissions`.
    pub fn in_workflow(self) -> String {
        self.name().to_lowercase().replacen("pull ", "pull-", 1)
    }

    /// Completes "Without it, …".
    pub fn consequence(self) -> &'static str {
        match self {
            Self::ReadContents => "Pavo cannot read the code",
            Self::WriteContents => "Pavo commits no fix, resolves no thread and saves no learning",
            Self::ReadPulls => "Pavo cannot read a pull request",
            Self::WritePulls => "Pavo cannot post",
            Self::ReadIssues => "Pavo cannot read linked issues, and so does not approve",
            Self::WriteChecks => "Pavo cannot add the check that `check_run` asks for",
        }
    }

    /// For a token that lacks it.
    pub fn error(self) -> Error {
        Code::Access.error(format!(
            "The token needs `{}`. Without it, {}. Write `{}` under the workflow's `permissions` \
             or, if the token is an App's, give the App that permission and accept it for the \
             installation.",
            self.name(),
            self.consequence(),
            self.in_workflow()
        ))
    }
}

impl GitHub {
    /// Fails if GitHub's answer does not tell.
    pub async fn has_permission(&self, permission: Permission) -> Result<bool> {
        let (method, path) = match permission {
            Permission::ReadContents => (Method::Get, "commits?per_page=1"),
            Permission::WriteContents => (Method::Post, "git/refs"),
            Permission::ReadPulls => (Method::Get, "pulls?per_page=1"),
            Permission::WritePulls => (Method::Post, "pulls"),
            Permission::ReadIssues => (Method::Get, "issues?per_page=1"),
            Permission::WriteChecks => (Method::Post, "check-runs"),
        };
        let allowed = self.is_allowed(method, path).await;
        allowed.map_err(|failure| failure.explain("try the token", permission.name()))
    }

    /// A write is sent without any of its fields. GitHub looks at the permission first, and then
    /// refuses it as invalid. <https://github.com/mattrobinsonsre/terrapod/pull/1217>
    async fn is_allowed(&self, method: Method, path: &str) -> Result<bool, Failure> {
        let body = (method != Method::Get).then(|| json!({}));
        match self.send_repeatable(method, path, body).await {
            Ok(_) | Err(Failure::Refused { status: 422, .. }) => Ok(true),
            // Actions may be forbidden to open pull requests, and can review them all the same.
            Err(Failure::Refused {
                status: 403,
                message,
            }) => Ok(message.contains("not permitted to create")),
            Err(failure) => Err(failure),
        }
    }

    /// Reacts to a command on the pull request `number`, for good.
    pub async fn acknowledge(
        &self,
        number: u32,
        comment: &CommentId,
        place: &CommentPlace,
    ) -> Result<()> {
        let subject = match place {
            CommentPlace::Conversation => format!("issues/comments/{comment}"),
            CommentPlace::Thread(_) => format!("pulls/comments/{comment}"),
        };
        self.react(number, &subject).await.map(drop)
    }

    pub async fn react_to_pull(&self, number: u32) -> Result<Option<Reaction>> {
        self.react(number, &format!("issues/{number}")).await
    }

    /// Reacts with 👀, of which GitHub keeps one however often it is sent. That takes the permission
    /// that a review does: <https://github.com/NOFireAI/ravel/pull/347>.
    ///
    /// Fails only if the token may not post on the pull request `number`. Any other failure is a
    /// warning, since a reaction is not worth a review.
    async fn react(&self, number: u32, subject: &str) -> Result<Option<Reaction>> {
        let reactions = format!("{subject}/reactions");
        let eyes = Some(json!({ "content": "eyes" }));
        let failure = match self.send_repeatable(Method::Post, &reactions, eyes).await {
            Ok(reaction) => {
                let path = reaction["id"].id().map(|id| format!("{reactions}/{id}"));
                return Ok(path.map(|path| Reaction {
                    url: self.url_of(&path),
                    path,
                }));
            }
            Err(failure) => failure,
        };

        // GitHub's manual files reactions under Issues, so its refusal gets a second opinion.
        if failure.has_status(403) {
            let comments = format!("pulls/{number}/comments");
            if let Ok(false) = self.is_allowed(Method::Post, &comments).await {
                return Err(Permission::WritePulls.error());
            }
        }
        let error = failure.explain("add a reaction", permission::WRITE_PULLS);
        self.host.warn(&error.message);
        Ok(None)
    }

    pub async fn remove_reaction(&self, reaction: &Reaction) -> Result<()> {
        let removed = self.send_repeatable(Method::Delete, &reaction.path, None);
        match removed.await {
            // Another run has had the same reaction, and has ended first.
            Err(failure) if !failure.has_status(404) => {
                Err(failure.explain("remove a reaction", permission::WRITE_PULLS))
            }
            _ => Ok(()),
        }
    }
}
