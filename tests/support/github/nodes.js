// The fake GitHub's state as the nodes of GitHub's GraphQL schema.
//
// A field that is a function runs only if the query asks for it, so only then is its permission needed.

import { Refusal } from "./refusal.js";
import { isBot } from "./state.js";

const MAX_PAGE_SIZE = 100;

/** The global id of a comment or a review, which differs from its id in the REST API. */
export function nodeIdOf(post) {
  return `N_${post.id}`;
}

export function repositoryNode(state, caller, name) {
  const repository = visibleRepository(state, caller, name);
  if (!repository) throw new Refusal(404, `Could not resolve to a Repository with the name '${name}'.`);

  // A query may ask for dozens of files, and git need list the branches only once.
  let tips;
  function tipOf(branch) {
    state.requirePermission(caller, "contents");
    tips ??= repository.tips();
    return tips[branch];
  }

  return {
    defaultBranchRef: () => refNode("main", tipOf("main")),
    ref: ({ qualifiedName }) => {
      const branch = qualifiedName.replace("refs/heads/", "");
      return refNode(branch, tipOf(branch));
    },
    refs: (page) => connection(page, Object.keys(repository.tips()), (branch) => refNode(branch, tipOf(branch))),
    object: ({ expression }) => {
      const [revision, path] = expression.split(":");
      const commit = tipOf(revision === "HEAD" ? "main" : revision);
      if (!commit) return null;
      return blobNode(repository.blob(commit, path));
    },
    pullRequest: ({ number }) => {
      state.requirePermission(caller, "pull_requests");
      return pullNode(state, caller, state.pull(number));
    },
    nameWithOwner: name,
    pullRequests: (page) => {
      state.requirePermission(caller, "pull_requests");
      const pulls = state.pulls.filter((pull) => (pull.repository ?? state.name) === name);
      const newestFirst = pulls.toReversed().sort((a, b) => updatedAt(b).localeCompare(updatedAt(a)));
      return connection(page, newestFirst, (pull) => pullNode(state, caller, pull));
    },
  };
}

/** Null, and no error, if there is no such owner. */
export function ownerNode(state, caller, login) {
  const all = [state.name, ...Object.keys(state.otherRepositories)];
  const owned = all.filter((name) => name.startsWith(`${login.toLowerCase()}/`));
  if (owned.length === 0) return null;

  const visible = owned.filter((name) => visibleRepository(state, caller, name)).sort();
  return {
    __typename: "Organization",
    repositories: (page) => connection(page, visible, (name) => repositoryNode(state, caller, name)),
  };
}

function updatedAt(pull) {
  const posts = [pull, ...pull.reviews, ...pull.comments, ...pull.threads.flatMap((thread) => thread.comments)];
  const times = posts.map((post) => post.createdAt);
  return times.sort().at(-1);
}

function visibleRepository(state, caller, name) {
  if (name === state.name) return caller.installed ? state.repository : undefined;

  const other = state.otherRepositories[name];
  return !other?.isPrivate || caller.others.includes(name) ? other : undefined;
}

function refNode(name, commit) {
  if (!commit) return null;
  return { name, target: { __typename: "Commit", oid: commit } };
}

/** The size at which GitHub cuts a text is unconfirmed. Here none is cut. */
function blobNode(blob) {
  if (!blob) return null;
  const isBinary = blob.text.includes("\0");
  return { __typename: "Blob", text: isBinary ? null : blob.text, isTruncated: false };
}

function pullNode(state, caller, pull) {
  const { reviews, threads } = pull;
  return {
    url: `${state.url}/${state.name}/pull/${pull.number}`,
    title: pull.title,
    body: pull.body,
    state: pull.state,
    updatedAt: () => updatedAt(pull),
    isDraft: pull.draft,
    isCrossRepository: pull.fork,
    headRefName: pull.headBranch,
    headRefOid: pull.head,
    baseRefOid: pull.base,
    author: actorNode(pull.author),
    labels: (page) => connection(page, pull.labels, (name) => ({ name })),
    timelineItems: (page) => connection(page, pull.labels, (name) => labeledEventNode(pull, name)),
    closingIssuesReferences: (page) => {
      state.requirePermission(caller, "issues");
      return connection(page, pull.issues, (issue) => issueNode(state, issue));
    },
    commits: (page) => connection(page, commitNodes(state, pull), (commit) => ({ commit })),
    reviews: (page) => connection(page, reviews, reviewNode),
    reviewThreads: (page) => connection(page, threads, (thread) => threadNode(state, pull, thread)),
    comments: (page) => connection(page, pull.comments, postNode),
  };
}

function labeledEventNode(pull, name) {
  return { __typename: "LabeledEvent", label: { name }, actor: actorNode(pull.labeledBy) };
}

function commitNodes(state, pull) {
  const format = "--format=%an%n%ae%n%cn%n%ce%n%B";
  const log = state.repository.cached("log", "-z", "--reverse", format, `${pull.base}..${pull.head}`);
  const entries = log.split("\0").filter(Boolean);
  return entries.map((entry) => {
    const lines = entry.split("\n");
    const [author, committer] = [lines.splice(0, 2), lines.splice(0, 2)].map(gitActorNode);
    return { author, committer, message: lines.join("\n") };
  });
}

/** Every account has the address LOGIN@example.com, and no other. */
function gitActorNode([name, email]) {
  const [login, domain] = email.split("@");
  return { name, email, user: domain === "example.com" ? { login } : null };
}

/** An issue is in the pull request's own repository, unless it names another. */
function issueNode(state, issue) {
  return { repository: { nameWithOwner: state.name, isPrivate: true }, ...issue };
}

function reviewNode(review) {
  return { ...postNode(review), state: review.state, commit: { oid: review.commit } };
}

export function threadNode(state, pull, thread) {
  const isOnWholeFile = thread.line === undefined;
  const currentLine = state.currentLineOf(pull, thread);

  return {
    __typename: "PullRequestReviewThread",
    id: thread.id,
    path: thread.path,
    diffSide: thread.side,
    subjectType: isOnWholeFile ? "FILE" : "LINE",
    line: currentLine,
    startLine: currentLine && thread.start && state.currentLineOf(pull, thread, thread.start),
    originalLine: thread.line,
    originalStartLine: thread.start,
    isOutdated: !isOnWholeFile && currentLine === null,
    isResolved: thread.resolvedBy !== null,
    viewerCanResolve: (_arguments, { permissions }) => !thread.resolvedBy && permissions.contents === "write",
    // The field's type is User, even if an App resolved the thread. That it is not null then is unconfirmed.
    resolvedBy: thread.resolvedBy && { login: thread.resolvedBy },
    comments: (page) => connection(page, thread.comments, (comment) => threadCommentNode(thread, comment)),
  };
}

function threadCommentNode(thread, comment) {
  return {
    ...postNode(comment),
    state: "SUBMITTED",
    diffHunk: thread.hunk,
    pullRequestReview: thread.review && postNode(thread.review),
  };
}

/** What every comment and review has. */
function postNode(post) {
  return {
    id: nodeIdOf(post),
    fullDatabaseId: String(post.id),
    // Its type has 32 bits. What GitHub gives for a larger id is unconfirmed.
    databaseId: null,
    viewerDidAuthor: (_arguments, caller) => caller.login === post.author,
    author: actorNode(post.author),
    editor: actorNode(post.editor),
    body: post.body,
    createdAt: post.createdAt,
    reactionGroups: [reactionGroup(post, "THUMBS_UP"), reactionGroup(post, "THUMBS_DOWN")],
  };
}

function reactionGroup(post, content) {
  const totalCount = post.reactions.filter((reaction) => reaction === content).length;
  return { content, reactors: { totalCount } };
}

/** GraphQL drops the "[bot]" of an App's login, so only the type tells it from a user of the same name. */
function actorNode(login) {
  if (!login) return null;
  return { __typename: isBot(login) ? "Bot" : "User", login: login.replace("[bot]", "") };
}

/** One page of `items`. A cursor is an index into them. */
function connection(page, items, toNode) {
  const { start, end } = boundsOf(page, items.length);
  return {
    totalCount: items.length,
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: String(start),
      endCursor: String(end),
    },
    nodes: () => items.slice(start, end).map(toNode),
  };
}

function boundsOf({ first, after, last, before }, itemCount) {
  const size = first ?? last;
  const isSizeAllowed = size >= 1 && size <= MAX_PAGE_SIZE;
  if (!isSizeAllowed) throw new Error(`Connections need a \`first\` or \`last\` of 1 to ${MAX_PAGE_SIZE}.`);

  if (first) {
    const start = Number(after ?? 0);
    return { start, end: Math.min(itemCount, start + first) };
  }
  const end = Number(before ?? itemCount);
  return { start: Math.max(0, end - last), end };
}
