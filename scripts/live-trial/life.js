// The life that the real action plays on the pull request. Each event is built from what the API has returned.

import { isAccepted, outcomeOf } from "./github.js";
import { numberedLines } from "./pull.js";

/** @import { Claim } from "../../dist/index.js" */
/** @import { Observation, RunPavo, Scene, Step } from "./play.js" */
/** @import { Files } from "./pull.js" */

const CART = `export function total(sum, coupon) {
  const discount = sum * coupon.percent;
  return sum - discount;
}
`;
const FIXED_CART = CART.replace("coupon.percent", "(coupon.percent / 100)");

/**
 * Past 20,000 lines and past 1 MB, either of which is said to make GitHub refuse a comment on a file's lines.
 * https://github.com/ReviewNB/support/issues/29
 */
const LARGE_FILE = numberedLines(21_000, { changed: [2], width: 50 });

/** @type {Claim} */
const ON_THE_CART = {
  path: "cart.js",
  line: 2,
  quote: "const discount = sum * coupon.percent;",
  severity: "critical",
  category: "bug",
  confidence: 95,
  title: "The discount is 100 times too large",
  body: "The percentage is never divided by 100, so a 10% coupon makes the total negative.",
};

/** @satisfies {Claim} */
const ON_THE_LARGE_FILE = {
  path: "large.txt",
  line: 2,
  quote: "changed 2 and so on",
  severity: "suggestion",
  category: "style",
  confidence: 95,
  title: "This line is unlike its neighbours",
  body: "Every other row starts with the same word.",
};

/** @type {Step[]} */
export const LIFE = [
  {
    name: "A review",
    stake: "Every review: reading the pull request, the fetch, a comment on its line, the summary and the check.",
    observe: (scene) => runOn(scene, "pull_request", { action: "opened" }, () => review([ON_THE_CART])),
  },
  {
    name: "A refused line",
    stake: "A finding whose place GitHub refuses must still be posted, and only once (`deliver.rs`, `patches.rs`).",
    observe: refusedLine,
  },
  {
    name: "A reply",
    stake: "Pavo answers a person who can write, in their thread (`lookup.rs`, `post.rs`).",
    observe: reply,
  },
  {
    name: "A fix, the approval and the check",
    stake: "Pavo finds its earlier passes, resolves what is fixed, approves and passes the check.",
    observe: fix,
  },
  {
    name: "A commit by Pavo",
    stake: "`/pavo fix` commits once, knows that commit by its message and its author, and does not approve it.",
    observe: commitByPavo,
  },
];

/**
 * @param {Scene} scene
 * @returns {Promise<void>}
 */
export function openPull({ pull, person }) {
  return pull.open(person, { "cart.js": CART });
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function refusedLine(scene) {
  const { quote, title } = ON_THE_LARGE_FILE;
  // The file takes several prompts, of which one shows the line.
  const observed = await push(scene, { "cart.js": CART, "large.txt": LARGE_FILE }, (prompt) =>
    review(prompt.includes(quote) ? [ON_THE_LARGE_FILE] : []),
  );

  /** @type {{ reviews: { nodes: { body: string }[] } }} */
  const { reviews } = await scene.pull.query("reviews(first: 100) { nodes { body } }");
  return { ...observed, reviewsWithTheFinding: reviews.nodes.filter(({ body }) => body.includes(title)).length };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
function reply(scene) {
  const answer = { body: "Because `percent` is 10, and not 0.1.", resolve_thread: false };
  return replyToFirstFinding(scene, "Why is that?", () => answer);
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function fix(scene) {
  const answer = { ...review([]), resolved_comment_ids: [await idOfFirstFinding(scene)] };
  return push(scene, { "cart.js": FIXED_CART }, () => answer);
}

/**
 * The defect comes back, and Pavo is asked to fix it.
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function commitByPavo(scene) {
  await push(scene, { "cart.js": CART }, () => review([]));
  const id = await idOfFirstFinding(scene);
  const edits = { fixes: [{ id, edits: [{ path: "cart.js", old: CART, new: FIXED_CART }] }] };
  const observed = await replyToFirstFinding(scene, "/pavo fix", (prompt) =>
    prompt.includes("# Findings to fix") ? edits : { ...review([]), resolved_comment_ids: [id] },
  );

  const { commits } = await scene.pull.query(
    "commits(last: 1) { totalCount nodes { commit { message author { user { login } } committer { name } } } }",
  );
  const { message, author, committer } = commits.nodes[0].commit;
  return {
    ...observed,
    commits: commits.totalCount,
    endsInTrailer: /\nPavo-Fix: \w+\s*$/.test(message),
    isByAPerson: author.user?.login.endsWith("[bot]") === false,
    committer: committer.name,
  };
}

/**
 * @param {Scene} scene
 * @param {string} body
 * @param {Parameters<RunPavo>[1]} answer
 * @returns {Promise<Observation>}
 */
async function replyToFirstFinding(scene, body, answer) {
  const path = `pulls/${scene.pull.number}/comments/${await idOfFirstFinding(scene)}/replies`;
  const comment = await scene.person.must("POST", path, { body });
  return runOn(scene, "pull_request_review_comment", { action: "created", comment }, answer);
}

/**
 * The model always approves, so that any hold is Pavo's own doing.
 * @param {Claim[]} comments
 * @returns {object}
 */
function review(comments) {
  return { summary: "A scripted review. No model judged this change.", verdict: "approve", comments };
}

/**
 * @param {Scene} scene
 * @returns {Promise<string>}
 */
async function idOfFirstFinding({ pull }) {
  const { reviewThreads } = await pull.query(
    "reviewThreads(first: 1) { nodes { comments(first: 1) { nodes { fullDatabaseId } } } }",
  );
  const [thread] = reviewThreads.nodes;
  if (!thread) throw new Error("Pavo has opened no thread.");
  return thread.comments.nodes[0].fullDatabaseId;
}

/**
 * @param {Scene} scene
 * @param {Files} files
 * @param {Parameters<RunPavo>[1]} answer
 * @returns {Promise<Observation>}
 */
async function push(scene, files, answer) {
  const before = scene.pull.head;
  await scene.pull.push(files);
  return runOn(scene, "pull_request", { action: "synchronize", before, after: scene.pull.head }, answer);
}

/**
 * Runs the action on an event of the author's. It observes what that leaves, and not which requests it takes.
 * @param {Scene} scene
 * @param {string} name
 * @param {object} fields Those of the payload that only this event has.
 * @param {Parameters<RunPavo>[1]} answer
 * @returns {Promise<Observation>}
 */
async function runOn(scene, name, fields, answer) {
  const pull = await scene.pull.get();
  const payload = { number: pull.number, pull_request: pull, repository: pull.base.repo, sender: pull.user, ...fields };
  const { status, log, outputs } = await scene.runPavo({ name, payload }, answer);
  await scene.wait(3);
  await scene.pull.followHead();
  return {
    run: { status, mode: outputs.mode, skipReason: outputs.skip_reason, verdict: outputs.verdict },
    // Not the warnings, some of which depend on the files of the default branch.
    errors: log.match(/^::error::.*/gm) ?? [],
    refusals: log.match(/GitHub refused .*/g) ?? [],
    ...(await observePosts(scene)),
    ...(await observeChecks(scene)),
    eyesLeft: await countEyes(scene),
  };
}

/**
 * Only the App's, since the repository may have other bots.
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function observePosts({ app, pull }) {
  const { viewer, pullRequest } = await app.query(`pullRequest(number: ${pull.number}) {
    reviews(first: 100) { nodes { author { login } state body } }
    comments(first: 100) { nodes { author { login } body } }
    reviewThreads(first: 100) {
      nodes { path subjectType originalLine isResolved comments(first: 100) { nodes { author { login } } } }
    }
  }`);
  /** @param {any} post */
  const isPavos = (post) => `${post.author?.login}[bot]` === viewer;

  /** @type {Record<string, { nodes: any[] }>} */
  const { reviews, comments, reviewThreads } = pullRequest;
  return {
    // A comment outside a review comes with an empty one.
    reviews: reviews?.nodes.filter((review) => isPavos(review) && review.body).map((review) => review.state),
    // Each by its opening words in bold, which in the summary comment are the verdict.
    remarks: comments?.nodes.filter(isPavos).map(({ body }) => /^\*\*(.*?)\*\*/.exec(body)?.[1] ?? ""),
    threads: reviewThreads?.nodes
      .filter((thread) => isPavos(thread.comments.nodes[0]))
      .map((thread) => ({
        place: thread.subjectType === "FILE" ? thread.path : `${thread.path}:${thread.originalLine}`,
        isResolved: thread.isResolved,
        commentsOfPavo: thread.comments.nodes.filter(isPavos).length,
      })),
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function observeChecks({ app, pull }) {
  /** @type {{ check_runs: any[] }} */
  const { check_runs: checks } = await app.must("GET", `commits/${pull.head}/check-runs?per_page=100`);
  const [newest] = checks.filter((check) => check.name === "Pavo").sort((a, b) => b.id - a.id);
  return {
    check: newest?.conclusion ?? newest?.status ?? null,
    annotations: newest?.output.annotations_count ?? 0,
    // One of these could be a review that is paid for.
    workflowJobs: checks.filter((check) => check.app?.slug === "github-actions").map((check) => check.name),
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<number | string>} How many 👀 of the App's are on the pull request itself, or why that is unknown.
 */
export async function countEyes({ app, pull }) {
  const { viewer } = await app.query("nameWithOwner");
  const listed = await app.send("GET", `issues/${pull.number}/reactions`);
  if (!isAccepted(listed)) return outcomeOf(listed);

  /** @type {any[]} */
  const reactions = listed.body;
  return reactions.filter(({ content, user }) => content === "eyes" && user?.login === viewer).length;
}
