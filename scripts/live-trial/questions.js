// What the trial asks GitHub directly, after the life. The fake's answer to each is what Pavo's tests assume.

import { isAccepted, outcomeOf } from "./github.js";
import { countEyes } from "./life.js";
import { numberedLines } from "./pull.js";

/** @import { Observation, Scene, Step } from "./play.js" */

/** The repository lacks what a question is about. That is no failure. */
export class CannotAsk extends Error {}

/** The open questions that no run can ask, each with the reason. */
export const NEVER_ASKED = {
  "Whether the runner accepts `node20`": "No script can. The workflow's last step does, and fails if it does not.",
  "`uses: $/` without a path": "If the runner refused it, no step of the workflow would start.",
  "`queue: max`, `node24`, `job.workflow_*` and the image proxy on Enterprise Server": "That takes such a server.",
  "How long a commit stays comparable after a force-push": "A run sees only the first seconds.",
  "The permission for linked issues, and one in a private repository that the token cannot read":
    "A description links issues only in a pull request to the default branch, which would start the real Pavo.",
  "Whether a deleted user is null or `ghost`": "An account would have to be deleted.",
  "Suggestions on files with CRLF": "No API applies a suggestion.",
  "The wording of a dismissal that branch protection refuses": "The trial may not protect a branch.",
  "Whether a branch that only a ruleset covers is listed as protected": "The same.",
};

/** @type {Step[]} */
export const QUESTIONS = [
  {
    name: "Dismissals",
    stake: "Pavo withdraws its approval, and tells by the error's type whether to try again (`chores.rs`).",
    observe: dismissals,
  },
  {
    name: "A verdict on one's own pull request",
    stake: 'Pavo comments instead if the refusal says "your own" (`failure.rs`).',
    observe: ownVerdicts,
  },
  {
    name: "The length of a body",
    stake: "Pavo cuts a body to 65,536 UTF-16 units, so the first of these must be accepted (`limits.rs`).",
    observe: bodyLengths,
  },
  {
    name: "The places of comments",
    stake: "Pavo anchors a comment in the diff of the commit that it reviewed, and takes any 422 for a refused place.",
    observe: places,
  },
  {
    name: "A thread of the App's",
    stake:
      "Pavo must tell its own resolving from a person's, which accepts a finding, and see when it may not resolve.",
    observe: ownThread,
  },
  {
    name: "The ids and the author of a comment",
    stake: "Pavo replies by `fullDatabaseId`, and knows its own posts by type and login. It reads no other field here.",
    observe: commentFields,
  },
  {
    name: "Two check runs of one name",
    stake: "Pavo takes the listed run with the highest id for the one that branch protection goes by (`check.rs`).",
    observe: twoChecks,
  },
  {
    name: "👀 on the pull request",
    stake: "Pavo shows that it is reviewing with a reaction, which it takes away by its id.",
    observe: eyes,
  },
  {
    name: "Writes with an empty body",
    stake: "Pavo tries a token's permissions with such writes, which must change nothing.",
    observe: emptyWrites,
  },
  {
    name: "The lists of rules and of protected checks",
    stake: "Pavo reads them to see whether its check is required.",
    observe: requirementLists,
  },
  {
    name: "A check that a ruleset requires",
    stake: "Pavo looks for its check's name and its App there.",
    observe: async (scene) => shapeOfRequired((await requirements(scene)).ofRulesets, "integration_id"),
  },
  {
    name: "A check that branch protection requires",
    stake: "Pavo looks for its check's name and its App there.",
    observe: async (scene) => shapeOfRequired((await requirements(scene)).ofProtection, "app_id"),
  },
  {
    name: "A name in an HTML comment",
    stake: "Nothing, as long as Pavo escapes each `@` in a marker (`marker.rs`).",
    observe: hiddenMention,
  },
  {
    name: "Large files",
    stake: "Pavo blames a refused review on a file without a patch, and needs 400 KB of a shared file uncut.",
    observe: largeFiles,
  },
  {
    name: "A force-push",
    stake: 'Pavo reads the merge base from page 2 of a comparison, and looks for "not part of the pull request".',
    observe: forcePush,
  },
];

/**
 * Posts a review as the App. Unless `fields` say otherwise, it is a comment on the head.
 * @param {Scene} scene
 * @param {object} fields
 * @returns {Promise<string>}
 */
async function tryReview({ app, pull }, fields) {
  const review = { commit_id: pull.head, event: "COMMENT", body: "A question of the trial.", ...fields };
  return outcomeOf(await app.send("POST", `pulls/${pull.number}/reviews`, review));
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function dismissals({ app, pull }) {
  /** @param {string} event */
  async function postAndDismiss(event) {
    const review = await app.must("POST", `pulls/${pull.number}/reviews`, { event, body: "To be dismissed." });
    const input = `{ pullRequestReviewId: "${review.node_id}", message: "A question of the trial." }`;
    return outcomeOf(await app.mutate(`dismissPullRequestReview(input: ${input})`));
  }
  return { ofAnApproval: await postAndDismiss("APPROVE"), ofAComment: await postAndDismiss("COMMENT") };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function ownVerdicts(scene) {
  const asAuthor = { ...scene, app: scene.person };
  return {
    approving: await tryReview(asAuthor, { event: "APPROVE" }),
    requestingChanges: await tryReview(asAuthor, { event: "REQUEST_CHANGES" }),
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function bodyLengths(scene) {
  return {
    "65,536 characters of three bytes": await tryReview(scene, { body: "あ".repeat(65_536) }),
    "65,537 characters of one byte": await tryReview(scene, { body: "a".repeat(65_537) }),
    "40,000 code points in 80,000 units": await tryReview(scene, { body: "𠮷".repeat(40_000) }),
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function places(scene) {
  const { pull } = scene;
  await pull.push({ "lines.txt": numberedLines(60, { changed: [10] }) });
  const older = pull.head;
  await pull.push({ "lines.txt": numberedLines(60, { changed: [30, 50] }) });

  /** @type {(place: object, commit?: string) => Promise<string>} */
  const tryPlace = (place, commit = pull.head) =>
    tryReview(scene, { commit_id: commit, comments: [{ path: "lines.txt", body: "Here.", side: "RIGHT", ...place }] });
  return {
    outsideEveryHunk: await tryPlace({ line: 20 }),
    acrossTwoHunks: await tryPlace({ start_line: 30, start_side: "RIGHT", line: 50 }),
    inAFileOutsideTheDiff: await tryPlace({ path: "missing.txt", line: 1 }),
    leftOfADeletedLine: await tryPlace({ side: "LEFT", line: 30 }),
    leftOfAnUnchangedLine: await tryPlace({ side: "LEFT", line: 29 }),
    onAnOlderCommitAndOnlyInItsDiff: await tryPlace({ line: 10 }, older),
    onAnOlderCommitAndOnlyInTheHeadsDiff: await tryPlace({ line: 30 }, older),
  };
}

/**
 * Opens a thread as the App, in the diff that `places` has left.
 * @param {Scene} scene
 * @returns {Promise<number>} The id of its comment.
 */
async function openThread({ app, pull, wait }) {
  const comment = { commit_id: pull.head, path: "lines.txt", side: "RIGHT", line: 50, body: "A thread of the trial." };
  const { id } = await app.must("POST", `pulls/${pull.number}/comments`, comment);
  await wait(3);
  return id;
}

/**
 * @param {Scene} scene
 * @param {string} fields
 * @returns {Promise<any>}
 */
async function newestThread({ pull }, fields) {
  const { reviewThreads } = await pull.query(`reviewThreads(last: 1) { nodes { ${fields} } }`);
  return reviewThreads.nodes[0];
}

/**
 * @param {Scene} scene
 * @param {{ __typename: string, login: string } | null} actor
 * @returns {Promise<string | null>} Its type and its login, with "APP" for the App's slug.
 */
async function describeActor({ app }, actor) {
  const { viewer } = await app.query("nameWithOwner");
  return actor && `${actor.__typename} ${actor.login.replace(viewer.replace("[bot]", ""), "APP")}`;
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function ownThread(scene) {
  const { app, narrow, weak, pull } = scene;
  const replies = `pulls/${pull.number}/comments/${await openThread(scene)}/replies`;
  const { id, viewerCanResolve } = await newestThread(scene, "id viewerCanResolve");
  const resolve = `resolveReviewThread(input: { threadId: "${id}" })`;

  const tries = {
    replyingWithPullRequestsWrite: outcomeOf(await narrow.send("POST", replies, { body: "A reply." })),
    replyingWithoutIt: outcomeOf(await weak.send("POST", replies, { body: "A reply." })),
    resolvingWithoutContentsWrite: outcomeOf(await narrow.mutate(resolve)),
    resolvingWithIt: outcomeOf(await app.mutate(resolve)),
  };
  await scene.wait(3);
  const { isResolved, resolvedBy } = await newestThread(scene, "isResolved resolvedBy { __typename login }");
  return { viewerCanResolve, ...tries, isResolved, resolvedBy: await describeActor(scene, resolvedBy) };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function commentFields(scene) {
  const id = await openThread(scene);
  const fields = "fullDatabaseId databaseId viewerDidAuthor author { __typename login }";
  const { comments } = await newestThread(scene, `comments(first: 1) { nodes { ${fields} } }`);
  const [{ fullDatabaseId, databaseId, viewerDidAuthor, author }] = comments.nodes;
  return {
    idOutgrowsAnInt: id >= 2 ** 31,
    fullDatabaseIdIsTheId: fullDatabaseId === String(id),
    databaseId: databaseId && (databaseId === id ? "the id" : "another number"),
    viewerDidAuthor,
    author: await describeActor(scene, author),
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function twoChecks({ app, pull, wait }) {
  const name = "Trial";
  const output = { title: "A question of the trial", summary: "Which is the newest?" };
  const completion = { status: "completed", conclusion: "neutral", output };

  /** @param {string} label */
  const open = (label) =>
    app.must("POST", "check-runs", { name, head_sha: pull.head, external_id: label, status: "in_progress", output });
  async function highestListed() {
    await wait(3);
    /** @type {{ check_runs: any[] }} */
    const { check_runs: checks } = await app.must("GET", `commits/${pull.head}/check-runs?check_name=${name}`);
    return checks.sort((a, b) => b.id - a.id)[0]?.external_id ?? null;
  }

  const first = await open("first");
  const second = await open("second");
  await app.must("PATCH", `check-runs/${second.id}`, completion);
  const whileTheFirstGoesOn = await highestListed();
  await app.must("PATCH", `check-runs/${first.id}`, completion);
  const onceTheFirstHasEndedLast = await highestListed();

  const third = await open("third");
  const whileAThirdGoesOn = await highestListed();
  await app.must("PATCH", `check-runs/${third.id}`, completion);
  return { whileTheFirstGoesOn, onceTheFirstHasEndedLast, whileAThirdGoesOn };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function eyes(scene) {
  const { narrow, pull } = scene;
  const path = `issues/${pull.number}/reactions`;
  const first = await narrow.send("POST", path, { content: "eyes" });
  if (!isAccepted(first)) return { adding: outcomeOf(first) };

  const second = await narrow.send("POST", path, { content: "eyes" });
  const removal = await narrow.send("DELETE", `${path}/${first.body.id}`);
  await scene.wait(3);
  return {
    adding: outcomeOf(first),
    addingAgain: outcomeOf(second),
    hasTheSameId: second.body.id === first.body.id,
    removing: outcomeOf(removal),
    eyesLeft: await countEyes(scene),
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function emptyWrites(scene) {
  const { app, weak, pull } = scene;
  const before = await countWhatCanBeCreated(scene);

  /** @type {Observation} */
  const observed = {};
  for (const route of ["pulls", "pulls/N/comments", "check-runs", "git/refs"]) {
    const path = route.replace("N", String(pull.number));
    observed[`${route} with the permission`] = (await app.send("POST", path, {})).status;
    observed[`${route} without it`] = outcomeOf(await weak.send("POST", path, {}));
  }

  const after = await countWhatCanBeCreated(scene);
  return { ...observed, created: Object.keys(after).filter((kind) => after[kind] !== before[kind]) };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Record<string, number>>}
 */
async function countWhatCanBeCreated({ app, pull }) {
  const { pullRequests, refs, pullRequest } = await app.query(`
    pullRequests(first: 1) { totalCount }
    refs(refPrefix: "refs/heads/", first: 1) { totalCount }
    pullRequest(number: ${pull.number}) { reviewThreads(first: 1) { totalCount } }`);
  const { check_runs: checks } = await app.must("GET", `commits/${pull.head}/check-runs?per_page=100`);
  return {
    pulls: pullRequests.totalCount,
    threads: pullRequest.reviewThreads.totalCount,
    checks: checks.length,
    branches: refs.totalCount,
  };
}

/**
 * What the default branch requires.
 * @param {Scene} scene
 * @returns {Promise<{ rules: any[], ofRulesets: any[], ofProtection: any[] | undefined }>}
 */
async function requirements({ app }) {
  const { defaultBranchRef } = await app.query("defaultBranchRef { name }");
  /** @type {any[]} */
  const rules = await app.must("GET", `rules/branches/${defaultBranchRef.name}?per_page=100`);
  const { protection } = await app.must("GET", `branches/${defaultBranchRef.name}`);

  const aboutChecks = rules.filter((rule) => rule.type === "required_status_checks");
  return {
    rules,
    ofRulesets: aboutChecks.flatMap((rule) => rule.parameters.required_status_checks),
    ofProtection: protection?.required_status_checks?.checks,
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function requirementLists(scene) {
  const { rules, ofProtection } = await requirements(scene);
  return {
    everyRuleHasAType: rules.every((rule) => typeof rule.type === "string"),
    protectedChecksAreAList: Array.isArray(ofProtection),
  };
}

/**
 * @param {any[] | undefined} checks
 * @param {string} appField
 * @returns {Observation}
 */
function shapeOfRequired(checks, appField) {
  if (!checks?.length) throw new CannotAsk("The default branch requires no check in that way.");

  // A check that any App may add names none.
  const namesAnAppOrNone = checks.every((check) => Number.isInteger(check[appField] ?? 0));
  const fields = new Set(checks.flatMap(Object.keys));
  return {
    contextIsText: checks.every((check) => typeof check.context === "string"),
    [`${appField} is a number or absent`]: namesAnAppOrNone,
    otherFields: [...fields].filter((field) => field !== "context" && field !== appField),
  };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function hiddenMention({ app, pull, wait }) {
  const { user } = await pull.get();

  /** @param {string} body The repository's own Pavo is told of this comment, and passes over a bot's. */
  async function isMentionedAfter(body) {
    await app.must("POST", `issues/${pull.number}/comments`, { body });
    await wait(15);
    /** @type {any[]} */
    const events = await app.must("GET", `issues/${pull.number}/events?per_page=100`);
    return events.some(({ event, actor }) => event === "mentioned" && actor?.login === user.login);
  }

  const mentions = await isMentionedAfter(`A question of the trial.\n\n<!-- @${user.login} -->`);
  const wouldShow = await isMentionedAfter(`The same in plain sight: @${user.login}`);
  if (!wouldShow) throw new CannotAsk("Not even a plain mention showed among the pull request's events.");
  return { mentions };
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function largeFiles({ app, pull }) {
  const texts = {
    "2,500 short lines": numberedLines(2500),
    "19,000 short lines": numberedLines(19_000),
    "21,000 short lines": numberedLines(21_000),
    "410 KB in 410 lines": numberedLines(410, { width: 999 }),
    "600 KB in 600 lines": numberedLines(600, { width: 999 }),
  };

  /** @type {Observation} */
  const observed = {};
  for (const [size, text] of Object.entries(texts)) {
    // One at a time, since the whole diff has limits too.
    await pull.push({ "large.txt": text });
    const [file] = await app.must("GET", `pulls/${pull.number}/files`);
    const blob = `object(expression: "${pull.headBranch}:large.txt") { ... on Blob { text isTruncated } }`;
    const { object } = await app.query(blob);
    observed[size] = {
      hasPatch: Boolean(file.patch),
      isTruncated: object.isTruncated,
      charactersCut: text.length - (object.text?.length ?? 0),
    };
  }
  return observed;
}

/**
 * @param {Scene} scene
 * @returns {Promise<Observation>}
 */
async function forcePush(scene) {
  const { app, pull } = scene;
  const gone = pull.head;
  await pull.push({ "lines.txt": numberedLines(60, { changed: [1] }) }, { force: true });

  /** @param {string} head */
  async function secondPage(head) {
    const reply = await app.send("GET", `compare/${pull.base}...${head}?per_page=1&page=2`);
    return reply.body.merge_base_commit?.sha === pull.base ? "names the merge base" : outcomeOf(reply);
  }
  return {
    comparingOneCommit: await secondPage(pull.head),
    comparingTheCommitThatIsGone: await secondPage(gone),
    reviewingTheCommitThatIsGone: await tryReview(scene, { commit_id: gone }),
  };
}
