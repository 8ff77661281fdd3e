// The REST routes of the fake GitHub, below `/repos/{owner}/{name}/`.

import { invalid, Refusal } from "./state.js";

const notFound = () => new Refusal(404, "Not Found");
const branchOf = (ref) => ref.replace("refs/heads/", "");
const found = (item) => item ?? raise(notFound());
const issueComment = (state, id) =>
  found(state.pulls.flatMap((pull) => pull.comments).find((post) => post.id === Number(id)));

function raise(error) {
  throw error;
}

/** `[route, permission, handler]`. A write needs the permission's write level. */
const ROUTES = [
  ["GET collaborators/([^/]+)/permission", null, ({ state }, login) => ({ permission: found(state.people[login]) })],
  [
    "GET compare/(\\w+)\\.\\.\\.(\\w+)",
    "contents",
    ({ state }, base, head) => {
      try {
        return { merge_base_commit: { sha: state.repository.mergeBase(base, head) } };
      } catch {
        throw notFound();
      }
    },
  ],
  [
    "GET pulls/(\\d+)/files",
    "pull_requests",
    ({ state, query }, number) => {
      const { base, head } = state.pull(number);
      const [size, page] = [Number(query.get("per_page") ?? 30), Number(query.get("page") ?? 1)];
      const files = state.repository
        .files(base, head)
        .slice(0, 3000)
        .slice((page - 1) * size, page * size);
      return files.map(({ filename, patch, hunks }) => ({ filename, patch: hunks.length > 0 ? patch : undefined }));
    },
  ],
  [
    "POST pulls/(\\d+)/reviews",
    "pull_requests",
    ({ state, login, body }, number) => state.addReview(state.pull(number), login, body),
  ],
  [
    "PUT pulls/(\\d+)/reviews/(\\d+)",
    "pull_requests",
    ({ state, login, body }, number, id) => {
      const review = found(state.pull(number).reviews.find((review) => review.id === Number(id)));
      return Object.assign(review, { body: state.post(login, body.body).body, editor: login });
    },
  ],
  [
    "DELETE pulls/(\\d+)/reviews/(\\d+)",
    "pull_requests",
    ({ state }, number, id) => {
      const pull = state.pull(number);
      const review = found(pull.reviews.find((review) => review.id === Number(id)));
      if (review.state !== "PENDING") throw invalid("Can not delete a non-pending pull request review");
      pull.reviews = pull.reviews.filter((other) => other !== review);
      pull.threads = pull.threads.filter((thread) => thread.review !== review);
      return review;
    },
  ],
  [
    "POST pulls/(\\d+)/comments",
    "pull_requests",
    ({ state, login, body }, number) => {
      const pull = state.pull(number);
      state.checkWritable(pull, login, body.commit_id);
      const thread = state.thread(pull, login, body.commit_id, body);
      pull.threads.push({ ...thread, review: state.emptyReview(pull, login) });
      return thread.comments[0];
    },
  ],
  [
    "POST pulls/(\\d+)/comments/(\\d+)/replies",
    "pull_requests",
    ({ state, login, body }, number, id) => state.addReply(state.pull(number), login, id, body.body),
  ],
  [
    "POST issues/(\\d+)/comments",
    "pull_requests",
    ({ state, login, body }, number) => {
      const post = state.post(login, body.body);
      state.pull(number).comments.push(post);
      return post;
    },
  ],
  [
    "PATCH issues/comments/(\\d+)",
    "pull_requests",
    ({ state, login, body }, id) => Object.assign(issueComment(state, id), { body: body.body, editor: login }),
  ],
  [
    "POST (issues|pulls)/comments/(\\d+)/reactions",
    "pull_requests",
    ({ state, body }, kind, id) => {
      const inThreads = state.pulls.flatMap((pull) => pull.threads).flatMap((thread) => thread.comments);
      const post =
        kind === "issues" ? issueComment(state, id) : found(inThreads.find((post) => post.id === Number(id)));
      post.reactions = [...new Set([...post.reactions, body.content])];
      return {};
    },
  ],
  [
    "POST check-runs",
    "checks",
    ({ state, body }) => {
      if (!/^[0-9a-f]{40}$/.test(body.head_sha) || !body.output.title || !("summary" in body.output))
        throw invalid("Invalid request");
      state.checks.push(body);
      return body;
    },
  ],
  [
    "GET commits/(\\w+)/check-runs",
    "checks",
    ({ state, query }, sha) => ({
      check_runs: state.checks
        .filter((check) => check.head_sha === sha && check.name === query.get("check_name"))
        .slice(-1),
    }),
  ],
  [
    "GET commits",
    "contents",
    ({ state: { repository }, query }) => {
      const tip = found(repository.tip(branchOf(query.get("sha") ?? "main")));
      const log = repository
        .fixed("log", "-z", `-${query.get("per_page")}`, "--format=%H%B", tip)
        .split("\0")
        .filter(Boolean);
      return log.map((entry) => ({ sha: entry.slice(0, 40), commit: { message: entry.slice(40) } }));
    },
  ],
  [
    "POST git/refs",
    "contents",
    ({ state: { repository }, body }) => {
      if (repository.tip(branchOf(body.ref))) throw new Refusal(422, "Reference already exists");
      repository.git("update-ref", body.ref, body.sha);
      return {};
    },
  ],
  [
    "GET contents/(.+)",
    "contents",
    ({ state: { repository }, query }, path) => {
      const { id, text } = found(repository.blob(found(repository.tip(branchOf(query.get("ref")))), path));
      const bytes = Buffer.from(text);
      return { sha: id, size: bytes.length, content: bytes.toString("base64").replace(/.{60}/g, "$&\n") };
    },
  ],
  [
    "PUT contents/(.+)",
    "contents",
    ({ state: { repository }, body }, path) => {
      const current = repository.blob(found(repository.tip(body.branch)), path)?.id;
      if (current !== body.sha) throw new Refusal(body.sha ? 409 : 422, `${path} does not match ${body.sha}`);
      repository.put(body.branch, path, Buffer.from(body.content, "base64").toString(), body.message);
      return {};
    },
  ],
];

export function rest(state, caller, method, url, body) {
  const prefix = `/api/repos/${state.name}/`;
  if (!caller.installed || !url.pathname.startsWith(prefix)) throw notFound();
  for (const [route, permission, handler] of ROUTES) {
    const match = new RegExp(`^${route}$`).exec(`${method} ${url.pathname.slice(prefix.length)}`);
    if (!match) continue;
    if (permission) state.need(caller, permission, method === "GET" ? "read" : "write");
    return handler(
      { state, login: caller.login, query: url.searchParams, body },
      ...match.slice(1).map(decodeURIComponent),
    );
  }
  throw new Error(`The fake GitHub has no route for ${method} ${url.pathname}`);
}
