// `pavo metrics`: what became of Pavo's findings, read back from the pull requests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, replyAnswer } from "../support/answers.js";
import { json } from "../support/http.js";
import { pavo } from "../support/process.js";
import { reportsFixed, reviewedCart } from "../support/scenarios.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { metaOf, PAVO, shortIdOf, World } from "../support/world.js";

/** One reviewed pull request, whose one finding has a confidence of 90 and three votes. */
async function oneVotedFinding(t) {
  const world = await reviewedCart(t, [percent()]);
  world.threads[0].comments[0].reactions.push("THUMBS_UP", "THUMBS_UP", "THUMBS_DOWN");
  return world;
}

function runMetrics(world, args, env = {}) {
  const usual = { ...world.site, GH_TOKEN: world.token, REPO: "acme/shop", BOT_NAME: PAVO };
  return pavo(["metrics", ...args], { env: { ...usual, ...env } });
}

async function metrics(world, args = []) {
  const { status, stdout, stderr } = await runMetrics(world, args);
  assert.equal(status, 0, stderr);
  return stdout;
}

async function figures(world, ...args) {
  return JSON.parse(await metrics(world, ["--format", "json", ...args]));
}

/** The counts of serious findings that are not 0. */
function exitsIn({ serious: { led_to_a_fix: _, ...counts } }) {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

/** A comment with the TypeScript Pavo's marker. */
function oldComment({ confidence }) {
  const marker = `<!-- pavo:finding {"severity":"warning","confidence":${confidence}} -->`;
  return { path: "cart.js", line: 1, body: `🟡 Old.\n${marker}` };
}

/** Adds a merged pull request on which the TypeScript Pavo opened two threads, and returns them. */
function addOldPull(world, repository) {
  const { base, head } = world.pull;
  const pull = world.github.addPull({ title: "Old", base, head, state: "MERGED", repository });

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

test("metrics gives the cost, and leaves out the tables that have too little data", async (t) => {
  const world = await oneVotedFinding(t);
  assert.match(await metrics(world), inOrder(/\$0\.0\d for 1 review/, "It has opened 1 thread."));
  assert.doesNotMatch(await metrics(world), /\|/);

  for (let n = 0; n < 5; n++) addOldPull(world);
  const report = await metrics(world);

  const rowOfBugs = "| bug | 1 | 0% (0–79, n=1) | – | 100% (21–100, n=1) | 2 | 1 |";
  assert.match(report, inOrder("| all | 11 |", "too thin", rowOfBugs));
  assert.doesNotMatch(report, /## Confidence|## Repository|xychart/);
});

test("metrics finds the Apps that have reviewed as Pavo, and no person or stand-in", async (t) => {
  const world = await oneVotedFinding(t);
  addOldPull(world);
  const review = (login, more) => {
    const body = `<!-- pavo:meta ${JSON.stringify({ sha: world.pull.head, v: 1, ...more })} -->`;
    world.github.addReview(world.pull, login, { event: "COMMENT", body, comments: [oldComment({ confidence: 85 })] });
  };
  review("github-actions[bot]");
  review("stand-in[bot]", { persona: "henokinho" });

  const { stdout } = await runMetrics(world, [], { BOT_NAME: "" });
  assert.match(stdout, inOrder(/^# `heron\[bot]`, `github-actions\[bot]` on/, "It has opened 4 threads."));

  const mistyped = await metrics(world, ["--bot", "herron"]);
  assert.match(mistyped, /Pavo reviews there as `heron\[bot]`.* Correct --bot/);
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

const ENDINGS = {
  "accepted as a false positive": {
    close: (world, thread) => world.reply(thread, "/pavo accept false positive"),
    exit: "accepted",
  },
  "resolved by hand": {
    close: (_world, thread) => Object.assign(thread, { resolvedBy: "author" }),
    exit: "accepted",
  },
  dismissed: {
    close: (world, thread) => world.comment(`/pavo dismiss ${shortIdOf(thread)}`),
    exit: "rejected",
  },
  withdrawn: {
    close(world, thread) {
      world.model.will(replyAnswer("You are right.", { withdraw: true }));
      return world.reply(thread, "It is a fraction already.");
    },
    exit: "rejected",
  },
  "left open": {
    close: (world) => Object.assign(world.pull, { state: "MERGED" }),
    exit: "left_open",
  },
};

for (const [ending, { close, exit }] of Object.entries(ENDINGS)) {
  test(`a finding that is ${ending} is no fix, and not useful`, async (t) => {
    const world = await reviewedCart(t, [percent()]);
    await close(world, world.threads[0]);

    const report = await figures(world);

    assert.deepEqual(exitsIn(report), { [exit]: 1 });
    assert.deepEqual([report.serious.led_to_a_fix.percent, report.overall.useful.percent], [0, 0]);
  });
}

test("the report leads with the serious findings that led to a fix, with a thread or without", async (t) => {
  const elsewhere = logging(CART, { path: "checkout.js", line: 40, quote: "total(items)" });
  const world = await reviewedCart(t, [percent(), elsewhere, naming()]);
  assert.deepEqual(exitsIn(await figures(world)), { unknown: 2 });

  await world.comment(`/pavo accept ${metaOf(world.review).folded[0].id}`);
  world.model.will(reportsFixed(world.threads[0]));
  await world.push({ "cart.js": FIXED });

  assert.match(await metrics(world), /^# .*\n\n\*\*Serious findings that led to a fix: 50% \(10–90, n=2\)/);
  assert.deepEqual(exitsIn(await figures(world)), { fixed: 1, accepted: 1 });

  world.model.will(answer());
  await world.push({ "cart.js": CART });
  assert.deepEqual(exitsIn(await figures(world)), { accepted: 1, unknown: 1 }, "The defect has come back.");
});

test("replies and questions count towards the cost, and commands cost nothing", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  world.model.will(replyAnswer("It is."), replyAnswer("Only `checkout`."), replyAnswer("The subtotal."));
  await world.reply(world.threads[0], "Is that so?");
  await world.comment("/pavo ask Who calls this");
  await world.commentOnLine("cart.js", 2, "/pavo what is this?");
  await world.comment("/pavo help");
  world.github.addComment(world.pull, "author", '<!-- pavo:reply {"key":"a","cost":100} -->');

  const report = await figures(world);

  // The scripted model uses as many tokens for each answer.
  const each = metaOf(world.review).cost;
  assert.deepEqual([report.costed_reviews, report.costed_replies], [1, 3]);
  assert.equal(report.reply_cost_usd.toFixed(4), (3 * each).toFixed(4));
  assert.equal(report.cost_usd.toFixed(4), (4 * each).toFixed(4));
});

test("--since counts what was posted in the period, and reads no further back", async (t) => {
  const world = await World.start(t);
  world.github.clock = "2020-01-15";
  world.model.will(answer([percent()]));
  await world.open({ "cart.js": CART });
  for (let n = 0; n < 30; n++) addOldPull(world);
  world.github.clock = "2020-02-01";
  world.model.will(answer([logging(FIXED)]));
  await world.push({ "cart.js": FIXED });

  const requestsBefore = world.github.requests.length;
  const report = await figures(world, "--since", "2020-02-01");

  assert.equal(world.github.requests.length - requestsBefore, 1);
  assert.deepEqual([report.since, report.pull_requests, report.costed_reviews], ["2020-02-01", 1, 1]);
  assert.deepEqual(
    report.by_severity.map(({ name, threads }) => [name, threads]),
    [["warning", 1]],
  );
  const cut = await runMetrics(world, ["--since", "2020-01-01", "--limit", "5"]);
  assert.match(cut.stderr, /more pull requests in this period/);
});

test("several repositories, or all of an owner's, make one report", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  // More than one page of them.
  for (let n = 0; n < 30; n++) world.github.otherRepositories[`acme/idle-${n}`] = {};
  world.github.otherRepositories["acme/web"] = {};
  world.github.otherRepositories["acme/secret"] = { isPrivate: true };
  addOldPull(world, "acme/web");
  const threadsIn = (report) => report.by_repository.map(({ name, threads }) => `${name} ${threads}`);

  const ways = [
    ["--repo", "acme/shop", "--repo", "acme/web"],
    ["--repo", "acme/shop", "acme/web"],
    ["--repo", "acme/shop, acme/web, ACME/shop"],
    ["--owner", "@Acme"],
  ];
  for (const args of ways) {
    const report = await figures(world, ...args);
    assert.deepEqual(report.repositories, ["acme/shop", "acme/web"]);
    assert.deepEqual(threadsIn(report), ["acme/shop 1", "acme/web 2"]);
  }
  for (let n = 0; n < 4; n++) addOldPull(world, "acme/web");
  assert.match(await metrics(world, ["--owner", "acme"]), inOrder("on `acme`", "## Repository", "| acme/web | 10 |"));

  const mistakes = [
    [["--repo", "acme/shop", "acme/secret"], /Could not read the pull requests of acme\/secret/],
    [["--owner", "amce"], /knows no organisation or user `amce`/],
    [["--repo", "acme"], /Write it as OWNER\/NAME/],
    [[], /--repo OWNER\/NAME, or --owner/],
  ];
  for (const [args, message] of mistakes) {
    const { status, stdout, stderr } = await runMetrics(world, args, { REPO: "" });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

const TOO_MUCH_WORK = {
  "an error": (response) => json(response, 200, { data: {}, errors: [{ type: "RESOURCE_LIMITS_EXCEEDED" }] }),
  "a timeout": (response) => response.writeHead(504).end(),
};

for (const [name, refuse] of Object.entries(TOO_MUCH_WORK)) {
  test(`a page that is too much work and ends in ${name} is asked for smaller, for the same figures`, async (t) => {
    const world = await oneVotedFinding(t);
    addOldPull(world);
    const expected = await figures(world);

    function unlessSmall(response, _work, request) {
      const { pageSize } = world.github.requests.at(-1).body.variables;
      return pageSize === 1 ? request.answer() : refuse(response);
    }
    world.github.fail(/^query Metrics/, unlessSmall, { times: Infinity });

    assert.deepEqual(await figures(world), expected);
  });
}
