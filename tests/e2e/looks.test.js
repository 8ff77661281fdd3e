// Further looks, in each way of running Pavo. The rules for when one is taken are in tests/runs/looks.rs.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer, refutation, warningsOn } from "../support/answers.js";
import { answering, filesIn, workingClone } from "../support/clone.js";
import { Job, successEvent } from "../support/job.js";
import { fails, hangs, reads } from "../support/model.js";
import { judgement, modelFor, Past } from "../support/past.js";
import { CLAUDE, pavo, scratch } from "../support/process.js";
import { lines } from "../support/repository.js";
import { standInInputs } from "../support/scenarios.js";
import { assertExcludes, assertIncludes, inOrder } from "../support/text.js";
import { World } from "../support/world.js";

const STEPS = { "steps.js": lines(20) };
const FOUR = answer(warningsOn(1, 2, 3, 4));
const REFUSED = fails(400, "invalid_request_error", "No.");

async function proposedSteps(t, fields) {
  const world = await World.start(t);
  world.propose(STEPS, fields);
  return world;
}

/** The fix repairs line 9, which `FOUR` misses. */
function pastWithMissedBug() {
  const past = new Past();
  past.land("Add the steps", STEPS);
  past.land("Fix the ninth step", { "steps.js": lines(20, { 9: "const v9 = 90;" }) });
  return past;
}

test("a further look starts as the first did, can read the checkout, and replays", async (t) => {
  const world = await proposedSteps(t);
  world.model.will(FOUR, reads("steps.js"), answer(warningsOn(9)));

  const run = await world.run(world.pullEvent("opened"));

  world.expectPosted({ reviews: ["COMMENTED"], threads: 5 });
  const [first, second, afterReading] = world.model.requests;
  assert.equal(second.system.split("# Reviewing")[1], first.system.split("# Reviewing")[1]);
  assert.match(second.prompt, inOrder("R20 +const v20", "# Further look", '"steps.js" line 4: Value 4 is wrong'));
  assertIncludes(afterReading.results[0], "const v9 = 9;");
  assertIncludes(run.log, "Review, look 2 at part 1: done");

  const { stdout } = await pavo(["replay", run.outputs.record]);
  assertIncludes(stdout, "🟡 5 open");
  assertExcludes(stdout, "ended otherwise");
});

test("a skipped look is in the record, so that its replay says the same", async (t) => {
  const world = await proposedSteps(t);
  world.inputs = { max_cost_usd: 0.04 };
  world.model.will(FOUR);

  const run = await world.run(world.pullEvent("opened"));

  assertIncludes(world.review.body, "a further look was skipped: ``Too little of `max_cost_usd` is left.``");
  const { stdout } = await pavo(["replay", run.outputs.record]);
  assertIncludes(stdout, "a further look was skipped");
});

test("a stand-in's list has what every look found", async (t) => {
  const world = await proposedSteps(t);
  world.inputs = standInInputs("henokinho");
  world.model.will(FOUR, answer(warningsOn(9)));

  await world.requestReview("maintainer");

  world.expectPosted({ reviews: ["COMMENTED"], threads: 5 });
});

test("verify looks further without a token for GitHub, and post can still run the model", async (t) => {
  const world = await proposedSteps(t, { labels: ["pavo:deep"] });
  const job = new Job(world, world.pullEvent("opened"));
  await job.step("prepare");
  const execution_file = job.writeExecutionFile([successEvent(FOUR)]);

  world.model.will(reads("steps.js"), answer(warningsOn(9)));
  const { outputs, requests } = await job.step("verify", { inputs: { execution_file, github_token: "" } });

  assert.deepEqual(requests, []);
  assertIncludes(world.model.last.results[0], "const v9 = 9;");
  assert.match(outputs.prompt, inOrder("## Index 4", "`v9` must be 90."));
  assertIncludes(readFileSync(join(job.temp, "pavo/system.md"), "utf8").slice(0, 40), "Verif");

  world.model.will(refutation(0, 1));
  await job.step("post", { inputs: { execution_file } });
  world.expectPosted({ reviews: ["COMMENTED"], threads: 3 });
});

test("pavo review looks further, and an interrupted one does not pay for the first look again", async (t) => {
  const { world, review, open } = await workingClone(t, { files: STEPS });
  world.model.will(FOUR, () => {
    interrupted.child.kill("SIGINT");
    return hangs;
  });
  const interrupted = review();
  assert.equal((await interrupted).status, 130);

  world.model.will(answer(warningsOn(9)));
  const { stdout } = await review();

  assertIncludes(world.model.last.prompt, "# Further look");
  assertIncludes(stdout, "5 warning");
  assert.equal((await open()).length, 5);
});

test("a look that fails in pavo review passes no hook, and the next review makes up for it", async (t) => {
  const { world, review } = await workingClone(t, { files: STEPS });
  world.model.will(FOUR);
  world.model.always = REFUSED;

  const failed = await review(["--fail-on", "critical"]);

  assert.equal(failed.status, 1);
  assert.match(failed.stdout, inOrder("a further look failed", "4 warning", "1 file not reviewed"));

  world.model.will(answer());
  const again = await review(["--fail-on", "critical"]);
  assert.equal(again.status, 0, again.stdout);
  assert.deepEqual(filesIn(world.model.last.prompt), ["steps.js"]);
  assertIncludes(world.model.last.prompt, "`v4` must be 40.");
});

test("--answer is the only look, and starts no Claude Code", async (t) => {
  const { review } = await workingClone(t, { files: STEPS });

  const { status, stdout } = await review([...answering(...FOUR.comments), "--fail-on", "critical"]);

  assert.equal(status, 0);
  assertExcludes(stdout, "further look");
});

test("the backtest catches a bug by a further look, and counts none whose look failed", async (t) => {
  const past = pastWithMissedBug();
  const model = await modelFor(t);
  model.will(FOUR);
  model.always = REFUSED;
  const failed = await past.backtest(["--format", "json"], { model });
  assert.equal(JSON.parse(failed.stdout).bugs[0].outcome, "failed");

  model.will(answer(warningsOn(9)), judgement([4]));
  const { stdout } = await past.backtest([], { model });

  assert.match(stdout, inOrder("caught 1 of 1 bug", "Value 9 is wrong"));
});

test("a miss in the backtest says so if max_cost_usd left no room for a further look", async (t) => {
  const past = pastWithMissedBug();
  past.write({ ".github/pavo.json": '{"max_cost_usd":0.04}' });
  const model = await modelFor(t);
  model.will(FOUR, judgement([]));

  const { stdout } = await past.backtest([], { model });

  assertIncludes(stdout, "## Missed, with no room for a further look");
});

test("eval asks for a further look through an exchange, and scores it again from what it saved", async () => {
  const [cases, exchange, answers] = [scratch(), scratch(), scratch()];
  await pastWithMissedBug().backtest(["--save", cases]);
  const evaluate = (...args) => pavo(["eval", cases, "--claude", CLAUDE, "--format", "json", ...args]);

  for (const [call, given] of [
    [".review.", FOUR],
    [".review-look-2.", answer(warningsOn(9))],
  ]) {
    await evaluate("--exchange", exchange);
    const prompt = readdirSync(exchange).find((name) => name.includes(call));
    writeFileSync(join(exchange, prompt.replace(/md$/, "json")), JSON.stringify(given));
  }

  const scored = JSON.parse((await evaluate("--exchange", exchange, "--save", answers)).stdout);
  assert.equal(scored.recall.percent, 100);
  assert.deepEqual(JSON.parse((await evaluate("--answers", answers)).stdout).cases, scored.cases);
});
