// `pavo metrics`: what became of Pavo's findings, read back from the pull requests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pavo } from "../support/process.js";
import { reviewedCart } from "../support/scenarios.js";
import { percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { PAVO } from "../support/world.js";

/** One reviewed pull request, whose one finding has a confidence of 90 and three votes. */
async function oneVotedFinding(t) {
  const world = await reviewedCart(t, [percent()]);
  world.threads[0].comments[0].reactions.push("THUMBS_UP", "THUMBS_UP", "THUMBS_DOWN");
  return world;
}

async function metrics(world, args = []) {
  const env = { ...world.site, GH_TOKEN: world.token, REPO: "acme/shop", BOT_NAME: PAVO };
  const { stdout } = await pavo(["metrics", ...args], { env });
  return stdout;
}

/** A comment with the TypeScript Pavo's marker. */
function oldComment({ confidence }) {
  const marker = `<!-- pavo:finding {"severity":"warning","confidence":${confidence}} -->`;
  return { path: "cart.js", line: 1, body: `🟡 Old.\n${marker}` };
}

/** Adds a merged pull request on which the TypeScript Pavo opened two threads, and returns them. */
function addOldPull(world) {
  const { base, head } = world.pull;
  const pull = world.github.addPull({ title: "Old", base, head, state: "MERGED" });

  const meta = { sha: head, instructions: "default", model: "haiku", ref: "main", run: "" };
  const body = `<!-- pavo:meta ${JSON.stringify(meta)} -->`;
  world.github.addReview(pull, PAVO, {
    event: "COMMENT",
    body,
    comments: [oldComment({ confidence: 82 }), oldComment({ confidence: 88 })],
  });
  // A person with the App's name, whose copy of the markers must not be counted.
  world.github.addReview(pull, "heron", { event: "COMMENT", body, comments: [oldComment({ confidence: 99 })] });

  const [lessConfident, moreConfident] = pull.threads;
  return { lessConfident, moreConfident };
}

test("metrics gives the cost and rates with intervals, and recommends nothing from too little data", async (t) => {
  const world = await oneVotedFinding(t);

  const report = await metrics(world);

  const rowOfBugs = "| bug | 1 | 0% (0–79, n=1) | 100% (21–100, n=1) | 2 | 1 |";
  assert.match(report, inOrder(/\$0\.0\d for 1 review/, rowOfBugs));
  assert.match(report, /too thin/);
});

test("metrics reads old and new markers, and recommends a min_confidence from enough data", async (t) => {
  const world = await oneVotedFinding(t);
  // People resolve 10% of the findings with a confidence of 82, and 80% of those with 88.
  for (let n = 0; n < 30; n++) {
    const { lessConfident, moreConfident } = addOldPull(world);
    if (n < 3) lessConfident.resolvedBy = "author";
    if (n < 24) moreConfident.resolvedBy = "author";
  }

  const requestsBefore = world.github.requests.length;
  const report = JSON.parse(await metrics(world, ["--bot", "heron", "--format", "json"]));

  assert.equal(world.github.requests.length - requestsBefore, 2, "Pull requests are read by the page.");
  assert.equal(report.reviewed, 31);
  assert.equal(report.overall.threads, 61);
  assert.equal(report.min_confidence, 85);
  assert.deepEqual(report.by_confidence[1].resolved, { percent: 80, low: 62.7, high: 90.5, n: 30 });

  const threadsByModel = report.by_model.map(({ name, threads }) => ({ name, threads }));
  assert.deepEqual(threadsByModel, [
    { name: "haiku", threads: 60 },
    { name: "sonnet", threads: 1 },
  ]);

  const markdown = await metrics(world);
  assert.match(markdown, inOrder("```mermaid\nxychart-beta", "bar [10, 80, 100]\n  line [82.0, 88.0, 90.0]"));
});
