// GraphQL of the fake GitHub. Queries are validated and run against GitHub's published schema.

import { readFileSync } from "node:fs";
import { buildClientSchema, execute, parse, validate } from "graphql";
import { Refusal } from "./state.js";

// The package's own entry point builds a second copy of the schema.
const published = JSON.parse(
  readFileSync(new URL("../../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url)),
);
const schema = buildClientSchema(published.data ?? published);
const documents = new Map();

const actor = (login) =>
  login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") };

const connection =
  (items, toNode = (item) => item) =>
  ({ first, last, before, after }) => {
    if (!((first ?? last) >= 1 && (first ?? last) <= 100))
      throw new Error("Connections need a `first` or `last` of 1 to 100.");
    const end = first ? Math.min(items.length, Number(after ?? 0) + first) : Number(before ?? items.length);
    const start = first ? Number(after ?? 0) : Math.max(0, end - last);
    const pageInfo = {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: `${start}`,
      endCursor: `${end}`,
    };
    return { totalCount: items.length, pageInfo, nodes: () => items.slice(start, end).map(toNode) };
  };

const postNode = (post) => ({
  id: `N_${post.id}`,
  fullDatabaseId: `${post.id}`,
  author: actor(post.author),
  editor: actor(post.editor),
  body: post.body,
  reactionGroups: ["THUMBS_UP", "THUMBS_DOWN"].map((content) => ({
    content,
    reactors: { totalCount: post.reactions.filter((reaction) => reaction === content).length },
  })),
});

function threadNode(state, pull, thread) {
  const line = state.lineOf(pull, thread);
  const comment = (post) => ({
    ...postNode(post),
    state: thread.review?.state === "PENDING" ? "PENDING" : "SUBMITTED",
    diffHunk: thread.hunk,
    pullRequestReview: thread.review && postNode(thread.review),
  });
  return {
    __typename: "PullRequestReviewThread",
    id: thread.id,
    path: thread.path,
    diffSide: thread.side,
    subjectType: thread.line === undefined ? "FILE" : "LINE",
    line,
    originalLine: thread.line,
    isOutdated: thread.line !== undefined && line === null,
    isResolved: thread.resolvedBy !== null,
    // The field's type is User, whoever it was.
    resolvedBy: thread.resolvedBy && { login: thread.resolvedBy },
    comments: connection(thread.comments, comment),
  };
}

function pullNode(state, caller, pull) {
  const messages = () =>
    state.repository.fixed("log", "-z", "--reverse", "--format=%B", `${pull.base}..${pull.head}`).split("\0");
  const visible = (review) => review?.state !== "PENDING" || review.author === caller.login;
  return {
    url: `${state.url}/${state.name}/pull/${pull.number}`,
    title: pull.title,
    body: pull.body,
    state: pull.state,
    isDraft: pull.draft,
    isCrossRepository: pull.fork,
    headRefOid: pull.head,
    baseRefOid: pull.base,
    author: actor(pull.author),
    labels: connection(pull.labels, (name) => ({ name })),
    closingIssuesReferences: (args) => {
      state.need(caller, "issues");
      return connection(pull.issues, (issue) => ({
        repository: { nameWithOwner: state.name, isPrivate: true },
        ...issue,
      }))(args);
    },
    commits: (args) => connection(messages().filter(Boolean), (message) => ({ commit: { message } }))(args),
    reviews: connection(pull.reviews.filter(visible), (review) => ({
      ...postNode(review),
      state: review.state,
      commit: { oid: review.commit },
    })),
    reviewThreads: connection(
      pull.threads.filter((thread) => visible(thread.review)),
      (thread) => threadNode(state, pull, thread),
    ),
    comments: connection(pull.comments, postNode),
  };
}

function repositoryNode(state, caller, name) {
  const repository = name === state.name ? caller.installed && state.repository : state.neighbours[name];
  if (!repository) throw new Refusal(404, `Could not resolve to a Repository with the name '${name}'.`);
  let tips;
  const ref = (branch) => {
    state.need(caller, "contents");
    tips ??= repository.tips();
    return tips[branch] && { target: { __typename: "Commit", oid: tips[branch] } };
  };
  return {
    defaultBranchRef: () => ref("main"),
    ref: ({ qualifiedName }) => ref(qualifiedName.replace("refs/heads/", "")),
    object: ({ expression }) => {
      const [revision, path] = expression.split(":");
      const commit = ref(revision === "HEAD" ? "main" : revision)?.target.oid;
      const blob = commit && repository.blob(commit, path);
      return blob && { __typename: "Blob", text: blob.text.includes("\0") ? null : blob.text, isTruncated: false };
    },
    pullRequest: ({ number }) => {
      state.need(caller, "pull_requests");
      return pullNode(state, caller, state.pull(number));
    },
    pullRequests: connection(state.pulls.toReversed(), (pull) => pullNode(state, caller, pull)),
  };
}

function root(state, caller) {
  /** The pull request and the item of one of its lists that has this node id. */
  const find = (list, id) => {
    for (const pull of state.pulls) {
      const item = pull[list].find((item) => item.id === id || `N_${item.id}` === id);
      if (item) return [pull, item];
    }
    throw new Refusal(404, `Could not resolve to a node with the global id of '${id}'`);
  };
  const mutation =
    (change) =>
    ({ input }) => {
      state.need(caller, "pull_requests", "write");
      change(input);
      return {};
    };
  return {
    viewer: { login: caller.login },
    repository: ({ owner, name }) => repositoryNode(state, caller, `${owner}/${name}`),
    node: ({ id }) => threadNode(state, ...find("threads", id)),
    resolveReviewThread: mutation(({ threadId }) => {
      state.need(caller, "contents", "write");
      find("threads", threadId)[1].resolvedBy ??= caller.login;
    }),
    unresolveReviewThread: mutation(({ threadId }) => {
      state.need(caller, "contents", "write");
      find("threads", threadId)[1].resolvedBy = null;
    }),
    dismissPullRequestReview: mutation(({ pullRequestReviewId }) => {
      const [, review] = find("reviews", pullRequestReviewId);
      if (!state.mayDismiss) throw new Refusal(403, "Branch protections do not permit dismissing this review");
      if (!["APPROVED", "CHANGES_REQUESTED"].includes(review.state))
        throw new Refusal(422, "Can not dismiss this review");
      review.state = "DISMISSED";
    }),
    deleteIssueComment: mutation(({ id }) => {
      const [pull, comment] = find("comments", id);
      pull.comments = pull.comments.filter((other) => other !== comment);
    }),
  };
}

export async function graphql(state, caller, { query, variables }) {
  if (!documents.has(query)) {
    const [problem] = validate(schema, parse(query));
    if (problem) throw problem;
    documents.set(query, parse(query));
  }
  const { data, errors } = await execute({
    schema,
    document: documents.get(query),
    rootValue: root(state, caller),
    variableValues: variables,
  });
  const typed = (error) => {
    if (!(error.originalError instanceof Refusal)) throw error;
    const type = { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" }[error.originalError.status];
    return { type, path: error.path, message: error.message };
  };
  return { data, errors: errors?.map(typed) };
}
