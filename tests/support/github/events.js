// The webhook events that start a workflow, with the fields that Pavo reads.
//
// Each takes an occasion: `{ repositoryName, pull, sender, time }`, where the sender is a login.

import { isBot } from "./state.js";

export function account(login) {
  return { login, type: isBot(login) ? "Bot" : "User" };
}

/** `more` is added to the payload. */
export function pullRequestEvent(occasion, action, more) {
  return {
    name: "pull_request",
    payload: { action, ...pullRequestFields(occasion), ...commonFields(occasion), ...more },
  };
}

/** A new comment in the conversation. GitHub shows the pull request as an issue, which has no head and no base. */
export function issueCommentEvent(occasion, comment) {
  return {
    name: "issue_comment",
    payload: {
      action: "created",
      issue: { ...asIssue(occasion), pull_request: {} },
      comment: {
        id: comment.id,
        body: comment.body,
        user: account(comment.author),
        // Everyone is a member, so a Pavo that trusted the association would let anyone command it.
        author_association: "MEMBER",
      },
      ...commonFields(occasion),
    },
  };
}

/** A new reply in the thread that starts with the comment `rootId`. */
export function reviewCommentEvent(occasion, reply, rootId) {
  return {
    name: "pull_request_review_comment",
    payload: {
      action: "created",
      ...pullRequestFields(occasion),
      ...commonFields(occasion),
      comment: { id: reply.id, body: reply.body, user: account(reply.author), in_reply_to_id: rootId },
    },
  };
}

function commonFields({ repositoryName, sender }) {
  return { repository: { full_name: repositoryName }, sender: account(sender) };
}

function pullRequestFields(occasion) {
  const { pull, repositoryName } = occasion;
  const headRepository = pull.fork ? "someone/shop" : repositoryName;
  return {
    number: pull.number,
    pull_request: {
      ...asIssue(occasion),
      head: { sha: pull.head, ref: "feature", repo: { full_name: headRepository } },
      base: { sha: pull.base, ref: "main" },
    },
  };
}

function asIssue({ pull, time }) {
  return {
    number: pull.number,
    state: pull.state.toLowerCase(),
    draft: pull.draft,
    user: account(pull.author),
    labels: pull.labels.map((name) => ({ name })),
    updated_at: time.toISOString(),
  };
}
