// GraphQL of the fake GitHub. Queries are validated and run against GitHub's published schema.

import { readFileSync } from "node:fs";
import { buildClientSchema, execute, parse, validate } from "graphql";
import { nodeIdOf, ownerNode, repositoryNode, threadNode } from "./nodes.js";
import { Refusal } from "./refusal.js";

// Read as a file, because the package's own entry point builds a second copy of the schema.
const SCHEMA_FILE = new URL("../../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url);
const published = JSON.parse(readFileSync(SCHEMA_FILE));
const schema = buildClientSchema(published.data ?? published);

/** By the query's text. Validating against so large a schema is slow, and the same few queries keep coming. */
const validDocuments = new Map();

/** Returns the body of the answer. A refusal is among its `errors`, beside whatever data could be read. */
export async function graphql(state, caller, { query, variables }) {
  const { data, errors } = await execute({
    schema,
    document: validDocument(query),
    rootValue: rootFields(state, caller),
    contextValue: caller,
    variableValues: variables,
  });
  return { data, errors: errors?.map(asGitHubError) };
}

function validDocument(query) {
  if (!validDocuments.has(query)) {
    const document = parse(query);
    const [problem] = validate(schema, document);
    if (problem) throw problem;
    validDocuments.set(query, document);
  }
  return validDocuments.get(query);
}

function asGitHubError(error) {
  const cause = error.originalError;
  if (!(cause instanceof Refusal)) throw error;
  return { type: errorTypeFor(cause.status), path: error.path, message: error.message };
}

function errorTypeFor(status) {
  switch (status) {
    case 403:
      return "FORBIDDEN";
    case 404:
      return "NOT_FOUND";
    case 409:
      return "STALE_DATA";
    case 422:
      return "UNPROCESSABLE";
    default:
      return undefined;
  }
}

function rootFields(state, caller) {
  function mutate(change, input) {
    state.requirePermission(caller, "pull_requests", "write");
    change(state, caller, input);
    return {};
  }

  return {
    viewer: { login: caller.login },
    repository: ({ owner, name }) => repositoryNode(state, caller, `${owner}/${name}`),
    repositoryOwner: ({ login }) => ownerNode(state, caller, login),
    node: ({ id }) => {
      const { pull, item: thread } = findNode(state, id, (pull) => pull.threads);
      return threadNode(state, pull, thread);
    },
    resolveReviewThread: ({ input }) => mutate(resolveThread, input),
    unresolveReviewThread: ({ input }) => mutate(unresolveThread, input),
    dismissPullRequestReview: ({ input }) => mutate(dismissReview, input),
    deleteIssueComment: ({ input }) => mutate(deleteComment, input),
    createCommitOnBranch: ({ input }) => createCommit(state, caller, input),
  };
}

/** Looks for a global id among the items that `itemsOf` gives for each pull request. */
function findNode(state, id, itemsOf) {
  for (const pull of state.pulls) {
    // A thread has no other id than its global one.
    const item = itemsOf(pull).find((item) => item.id === id || nodeIdOf(item) === id);
    if (item) return { pull, item };
  }
  throw new Refusal(404, `Could not resolve to a node with the global id of '${id}'`);
}

function resolveThread(state, caller, { threadId }) {
  const thread = threadToChange(state, caller, threadId);
  // Resolving a resolved thread does not take the credit from whoever was first.
  thread.resolvedBy ??= caller.login;
}

function unresolveThread(state, caller, { threadId }) {
  const thread = threadToChange(state, caller, threadId);
  thread.resolvedBy = null;
}

function threadToChange(state, caller, threadId) {
  // GitHub asks for this permission, though no content changes.
  state.requirePermission(caller, "contents", "write");
  return findNode(state, threadId, (pull) => pull.threads).item;
}

function dismissReview(state, _caller, { pullRequestReviewId }) {
  const { item: review } = findNode(state, pullRequestReviewId, (pull) => pull.reviews);
  if (!state.mayDismiss) throw new Refusal(403, "Branch protections do not permit dismissing this review");

  const hasVerdict = review.state === "APPROVED" || review.state === "CHANGES_REQUESTED";
  if (!hasVerdict) throw new Refusal(422, `Can not dismiss a ${review.state.toLowerCase()} pull request review`);

  review.state = "DISMISSED";
}

function deleteComment(state, _caller, { id }) {
  const { pull, item: comment } = findNode(state, id, (pull) => pull.comments);
  pull.comments = pull.comments.filter((other) => other !== comment);
}

/** Like a caller that may bypass them, it is not stopped by a branch's rules. */
function createCommit(state, caller, { branch: { branchName }, expectedHeadOid, message, fileChanges }) {
  state.requirePermission(caller, "contents", "write");
  const { repository } = state;
  if (repository.tip(branchName) !== expectedHeadOid) {
    throw new Refusal(409, `Expected branch to point to "${expectedHeadOid}" but it did not. Pull and try again.`);
  }

  const additions = fileChanges.additions.map(({ path, contents }) => [path, Buffer.from(contents, "base64")]);
  const text = `${message.headline}\n\n${message.body}`;
  const oid = repository.commitWithoutCheckout(branchName, Object.fromEntries(additions), text, caller.login);
  state.notePush(branchName);
  return { commit: { oid } };
}
