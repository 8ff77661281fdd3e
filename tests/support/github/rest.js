// The REST routes of the fake GitHub, below `/repos/{owner}/{name}/`.

import { account } from "./events.js";
import { nodeIdOf } from "./nodes.js";
import { invalid, notFound, orNotFound, Refusal } from "./refusal.js";
import { patchOf } from "./state.js";

const DEFAULT_PAGE_SIZE = 30;
const COMMIT_ID_LENGTH = 40;

/**
 * A GET needs its `permission` at the read level, and any other method at the write level.
 * `handle` takes `{ state, login, query, body }`, and the named groups of `route`.
 */
const ROUTES = [
  { route: "GET collaborators/(?<person>[^/]+)/permission", permission: null, handle: getPermission },

  { route: "GET actions/permissions/workflow", permission: "administration", handle: getWorkflowPermissions },
  { route: "GET actions/(?<list>secrets|organization-secrets)", permission: "secrets", handle: listSecrets },
  { route: "GET rules/branches/main", permission: null, handle: listRules },
  { route: "GET branches/(?<branch>.+)", permission: "contents", handle: getBranch },

  { route: "GET pulls", permission: "pull_requests", handle: listOpenPulls },
  { route: "POST pulls", permission: "pull_requests", handle: createPull },
  { route: "GET pulls/(?<number>\\d+)", permission: "pull_requests", handle: getPull },
  { route: "PATCH pulls/(?<number>\\d+)", permission: "pull_requests", handle: setPullState },
  { route: "GET pulls/(?<number>\\d+)/files", permission: "pull_requests", handle: listFiles },
  { route: "POST pulls/(?<number>\\d+)/reviews", permission: "pull_requests", handle: createReview },
  { route: "POST pulls/(?<number>\\d+)/comments", permission: "pull_requests", handle: createThread },
  { route: "POST pulls/(?<number>\\d+)/comments/(?<id>\\d+)/replies", permission: "pull_requests", handle: reply },
  { route: "POST pulls/comments/(?<id>\\d+)/reactions", permission: "pull_requests", handle: reactInThread },

  { route: "POST issues/(?<number>\\d+)/comments", permission: "pull_requests", handle: createComment },
  { route: "PATCH issues/comments/(?<id>\\d+)", permission: "pull_requests", handle: editComment },
  { route: "POST issues/comments/(?<id>\\d+)/reactions", permission: "pull_requests", handle: reactToComment },
  { route: "GET issues/(?<number>\\d+)/reactions", permission: "issues", handle: listReactions },
  { route: "POST issues/(?<number>\\d+)/reactions", permission: "pull_requests", handle: reactToPull },
  { route: "DELETE issues/(?<number>\\d+)/reactions/(?<id>\\d+)", permission: "pull_requests", handle: removeReaction },
  { route: "GET issues/(?<number>\\d+)/events", permission: "issues", handle: listMentions },
  { route: "GET issues", permission: "issues", handle: () => [] },

  { route: "POST check-runs", permission: "checks", handle: createCheck },
  { route: "PATCH check-runs/(?<id>\\d+)", permission: "checks", handle: updateCheck },
  { route: "GET commits/(?<sha>\\w+)/check-runs", permission: "checks", handle: listChecks },
  { route: "GET check-runs/(?<id>\\d+)/annotations", permission: "checks", handle: listAnnotations },

  { route: "GET compare/(?<base>\\w+)\\.\\.\\.(?<head>\\w+)", permission: "contents", handle: compare },
  { route: "GET commits", permission: "contents", handle: listCommits },
  { route: "POST git/trees", permission: "contents", handle: createTree },
  { route: "POST git/commits", permission: "contents", handle: createCommit },
  { route: "POST git/refs", permission: "contents", handle: createBranch },
  { route: "PATCH git/refs/heads/(?<branch>.+)", permission: "contents", handle: moveBranch },
  { route: "DELETE git/refs/heads/(?<branch>.+)", permission: "contents", handle: deleteBranch },
  { route: "GET contents/(?<path>.+)", permission: "contents", handle: getFile },
  { route: "PUT contents/(?<path>.+)", permission: "contents", handle: putFile },
];

/** Returns the body of the answer, or throws a `Refusal`. */
export function rest(state, caller, { method, url, body }) {
  const prefix = `/api/repos/${state.name}/`;
  // GitHub does not admit that a repository exists to a token that cannot see it.
  if (!caller.installed || !url.pathname.startsWith(prefix)) throw notFound();

  const requested = `${method} ${url.pathname.slice(prefix.length)}`;
  for (const { route, permission, handle } of ROUTES) {
    const match = new RegExp(`^${route}$`).exec(requested);
    if (!match) continue;

    const level = method === "GET" ? "read" : "write";
    if (permission) state.requirePermission(caller, permission, level);

    return handle({ state, login: caller.login, query: url.searchParams, body }, parametersOf(match));
  }
  throw new Error(`The fake GitHub has no route for ${method} ${url.pathname}`);
}

function parametersOf(match) {
  const parameters = {};
  for (const [name, value] of Object.entries(match.groups ?? {})) {
    parameters[name] = decodeURIComponent(value);
  }
  return parameters;
}

function findById(items, id) {
  return orNotFound(items.find((item) => item.id === Number(id)));
}

// People.

function getPermission({ state }, { person }) {
  return { permission: orNotFound(state.people[person]) };
}

// The repository's settings.

function getWorkflowPermissions({ state: { settings } }) {
  return {
    default_workflow_permissions: settings.defaultPermissions,
    can_approve_pull_request_reviews: settings.actionsMayApprove,
  };
}

function listSecrets({ state: { settings }, query }, { list }) {
  const names = list === "secrets" ? settings.secrets : settings.organizationSecrets;
  // A person's repository has no organization.
  if (!names) throw new Refusal(422, "Validation Failed");

  return { total_count: names.length, secrets: pageOf(names, query).map((name) => ({ name })) };
}

function listRules({ state: { settings }, query }) {
  return pageOf(settings.rules, query);
}

function getBranch({ state: { repository, settings } }, { branch }) {
  orNotFound(repository.tip(branch));
  return {
    name: branch,
    protected: settings.protectedBranches.includes(branch),
    protection: { required_status_checks: { checks: settings.protectedChecks } },
  };
}

function pageOf(items, query) {
  const size = Number(query.get("per_page") ?? DEFAULT_PAGE_SIZE);
  const start = (Number(query.get("page") ?? 1) - 1) * size;
  return items.slice(start, start + size);
}

// Pull requests, their reviews and their threads.

/** GitHub looks at the fields only once the token has the permission. */
function requireFields(body, ...names) {
  const missing = names.filter((name) => body[name] === undefined);
  if (missing.length > 0) throw invalid(`${missing.join(", ")} weren't supplied`);
}

function createPull({ state, login, body }) {
  requireFields(body, "base", "head");
  const [base, head] = [body.base, body.head].map((branch) => orNotFound(state.repository.tip(branch)));
  const branches = { baseBranch: body.base, headBranch: body.head };
  return asRestPull(state, state.addPull({ title: body.title, author: login, base, head, ...branches }));
}

/** It takes no filter, as GitHub takes none that it cannot read. */
function listOpenPulls({ state, query }) {
  const open = state.pulls.filter((pull) => pull.state === "OPEN");
  return pageOf(open.toReversed(), query).map((pull) => asRestPull(state, pull));
}

function getPull({ state }, { number }) {
  return asRestPull(state, state.pull(number));
}

function setPullState({ state, body }, { number }) {
  const pull = state.pull(number);
  pull.state = body.state.toUpperCase();
  return asRestPull(state, pull);
}

function asRestPull(state, pull) {
  const repo = { full_name: state.name };
  return {
    number: pull.number,
    state: pull.state === "OPEN" ? "open" : "closed",
    draft: pull.draft,
    user: account(pull.author),
    labels: pull.labels.map((name) => ({ name })),
    head: { sha: pull.head, ref: pull.headBranch, repo: pull.fork ? null : repo },
    base: { sha: pull.base, ref: pull.baseBranch, repo },
  };
}

function listFiles({ state, query }, { number }) {
  const { base, head } = state.pull(number);
  const files = pageOf(state.repository.files(base, head), query);
  return files.map((file) => ({ filename: file.filename, patch: patchOf(file) }));
}

function createReview({ state, login, body }, { number }) {
  const review = state.addReview(state.pull(number), login, body);
  return { ...review, node_id: nodeIdOf(review) };
}

function createThread({ state, login, body }, { number }) {
  requireFields(body, "body", "commit_id", "path");
  return state.addThread(state.pull(number), login, body);
}

function reply({ state, login, body }, { number, id }) {
  const comment = state.addReply(state.pull(number), login, id, body.body);
  return { ...comment, user: account(login), in_reply_to_id: Number(id) };
}

function reactInThread({ state, body }, { id }) {
  const threads = state.pulls.flatMap((pull) => pull.threads);
  const comments = threads.flatMap((thread) => thread.comments);
  addReaction(findById(comments, id), body.content);
  return {};
}

/** The same reaction twice counts once. */
function addReaction(comment, reaction) {
  comment.reactions = [...new Set([...comment.reactions, reaction])];
}

// The conversation, which the API treats as an issue's.

function findComment(state, id) {
  const comments = state.pulls.flatMap((pull) => pull.comments);
  return findById(comments, id);
}

function createComment({ state, login, body }, { number }) {
  const comment = state.post(login, body.body);
  state.pull(number).comments.push(comment);
  return comment;
}

function editComment({ state, login, body }, { id }) {
  const comment = findComment(state, id);
  comment.body = body.body;
  comment.editor = login;
  return comment;
}

function reactToComment({ state, body }, { id }) {
  addReaction(findComment(state, id), body.content);
  return {};
}

function listReactions({ state }, { number }) {
  return state.pull(number).reactions.map(({ id, author, content }) => ({ id, user: account(author), content }));
}

/** Each account has one reaction of a kind, and is given that one again. */
function reactToPull({ state, login, body }, { number }) {
  const { reactions } = state.pull(number);
  const isIt = (reaction) => reaction.author === login && reaction.content === body.content;
  if (!reactions.some(isIt)) reactions.push({ id: state.post(login, "").id, author: login, content: body.content });
  return { id: reactions.find(isIt).id };
}

function removeReaction({ state }, { number, id }) {
  const { reactions } = state.pull(number);
  reactions.splice(reactions.indexOf(findById(reactions, id)), 1);
  return {};
}

/** Whether a name in an HTML comment is a mention is unconfirmed. Here it is not. */
function listMentions({ state }, { number }) {
  const shown = state.pull(number).comments.map((comment) => comment.body.replaceAll(/<!--.*?-->/gs, ""));
  const names = shown.join("\n").matchAll(/@([\w-]+)/g);
  return Array.from(names, ([, login]) => ({ event: "mentioned", actor: account(login) }));
}

// Check runs.

function createCheck({ state, body }) {
  const namesFullCommitId = /^[0-9a-f]{40}$/.test(body.head_sha);
  if (!namesFullCommitId) throw invalid("Invalid request");

  checkState(body);
  return state.addCheck(body);
}

function updateCheck({ state, body }, { id }) {
  checkState(body);
  const check = findById(state.checks, id);
  // An update adds to the annotations that are there.
  const annotations = [check, body].flatMap(({ output }) => output.annotations ?? []);
  return Object.assign(check, body, { output: { ...body.output, annotations } });
}

function checkState({ status, conclusion, output }) {
  const hasTitleAndSummary = Boolean(output.title) && "summary" in output;
  const concludesIfComplete = (status === "completed") === (conclusion !== undefined);
  if (!hasTitleAndSummary || !concludesIfComplete) throw invalid("Invalid request");

  if (Buffer.byteLength(output.summary) > 65_535) throw invalid("summary exceeds a maximum bytesize of 65535");
  const { annotations = [] } = output;
  if (annotations.length > 50 || !annotations.every(isAnnotation)) throw invalid("Invalid request");
}

function isAnnotation({ path, start_line: first, end_line: last, annotation_level: level, title = "", message }) {
  const hasPlace = Boolean(path) && first >= 1 && last >= first;
  return hasPlace && ["notice", "warning", "failure"].includes(level) && title.length <= 255 && Boolean(message);
}

function listChecks({ state, query }, { sha }) {
  const name = query.get("check_name");
  const matching = state.checks.filter((check) => check.head_sha === sha && (name === null || check.name === name));
  // By default, GitHub lists only the latest run of a name. That it is the one created last is unconfirmed.
  const latest = new Map(matching.map((check) => [check.name, check]));
  return { check_runs: Array.from(latest.values(), asListedCheck) };
}

/** A list only counts a check's annotations. */
function asListedCheck({ output: { annotations = [], ...output }, ...check }) {
  return { ...check, output: { ...output, annotations_count: annotations.length } };
}

function listAnnotations({ state, query }, { id }) {
  const { annotations = [] } = findById(state.checks, id).output;
  return annotations.slice(0, Number(query.get("per_page") ?? DEFAULT_PAGE_SIZE));
}

// Commits, branches and files.

function branchOf(ref) {
  return ref.replace("refs/heads/", "");
}

/** Unconfirmed: that a page past the last commit names the merge base, and that a force-push hides no commit. */
function compare({ state }, { base, head }) {
  try {
    return { merge_base_commit: { sha: state.repository.mergeBase(base, head) } };
  } catch {
    // One of the commits is gone, or they share no history.
    throw notFound();
  }
}

function listCommits({ state: { repository }, query }) {
  const branch = branchOf(query.get("sha") ?? "main");
  const tip = orNotFound(repository.tip(branch));

  const log = repository.cached("log", "-z", `-${query.get("per_page")}`, "--format=%H%B", tip);
  const entries = log.split("\0").filter(Boolean);
  return entries.map((entry) => ({
    sha: entry.slice(0, COMMIT_ID_LENGTH),
    commit: { message: entry.slice(COMMIT_ID_LENGTH) },
  }));
}

/** Takes only files at the top, each with its `content`. */
function createTree({ state: { repository }, body }) {
  const entries = body.tree.map(({ mode, path, content }) => {
    const blob = repository.run(["hash-object", "-w", "--stdin"], { input: content }).trim();
    return `${mode} blob ${blob}\t${path}\n`;
  });
  return { sha: repository.run(["mktree"], { input: entries.join("") }).trim() };
}

function createCommit({ state: { repository }, body: { tree, parents, message } }) {
  const parentFlags = parents.flatMap((parent) => ["-p", parent]);
  return { sha: repository.git("commit-tree", tree, ...parentFlags, "-m", message) };
}

function createBranch({ state: { repository }, body }) {
  requireFields(body, "ref", "sha");
  if (repository.tip(branchOf(body.ref))) throw new Refusal(422, "Reference already exists");

  repository.git("update-ref", body.ref, body.sha);
  return {};
}

function requireBranch(repository, branch) {
  if (!repository.tip(branch)) throw new Refusal(422, "Reference does not exist");
}

function moveBranch({ state, body }, { branch }) {
  const { repository } = state;
  requireBranch(repository, branch);
  const isAllowed = body.force || repository.isAncestor(repository.tip(branch), body.sha);
  if (!isAllowed) throw new Refusal(422, "Update is not a fast forward");

  repository.git("update-ref", `refs/heads/${branch}`, body.sha);
  state.notePush(branch);
  return {};
}

function deleteBranch({ state: { repository } }, { branch }) {
  requireBranch(repository, branch);
  repository.git("update-ref", "-d", `refs/heads/${branch}`);
  return {};
}

function getFile({ state: { repository }, query }, { path }) {
  const tip = orNotFound(repository.tip(branchOf(query.get("ref"))));
  const blob = orNotFound(repository.blob(tip, path));

  const bytes = Buffer.from(blob.text);
  // GitHub breaks its Base64 into lines of 60 characters.
  const content = bytes.toString("base64").replace(/.{60}/g, "$&\n");
  return { sha: blob.id, size: bytes.length, content };
}

function putFile({ state: { repository }, login, body }, { path }) {
  const tip = orNotFound(repository.tip(body.branch));

  // The writer must name the blob that it replaces, and none for a new file.
  const currentBlobId = repository.blob(tip, path)?.id;
  if (body.sha !== currentBlobId) {
    const status = body.sha ? 409 : 422;
    throw new Refusal(status, `${path} does not match ${body.sha}`);
  }

  const text = Buffer.from(body.content, "base64").toString();
  repository.commitWithoutCheckout(body.branch, { [path]: text }, body.message, login);
  return {};
}
