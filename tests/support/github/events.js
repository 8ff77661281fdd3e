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

/** A new reply in the thread that starts with the comment `rootId`. Without that, it starts a thread. */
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

/** A merge queue asks for the checks of `commit`, which it has made of the pull request. */
export function mergeGroupEvent(occasion, commit) {
  const { number, base } = occasion.pull;
  const group = {
    head_sha: commit,
    head_ref: `refs/heads/gh-readonly-queue/main/pr-${number}-${base}`,
    base_sha: base,
    base_ref: "refs/heads/main",
  };
  return {
    name: "merge_group",
    payload: { action: "checks_requested", merge_group: group, ...commonFields(occasion) },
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
