// A merge queue gets the standing of its pull request, on its own commit and without a model.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Job } from "../support/job.js";
import { proposedCart, reviewedCart, rewordLastCommit, standInInputs } from "../support/scenarios.js";
import { FIXED, logging, percent } from "../support/shop.js";

async function checkInQueue(world, options) {
  world.inputs = { check_run: true, ...world.inputs };
  await world.enqueue(options);
  return world.checkOn(world.queuedCommit);
}

test("the queue's commit gets the check that the pull request has earned by now, and nothing is posted", async (t) => {
  const world = await reviewedCart(t, [percent(), logging()]);
  assert.equal(await checkInQueue(world), "failure");

  world.threads[0].resolvedBy = "maintainer";
  assert.equal(await checkInQueue(world), "neutral");

  world.threads[1].resolvedBy = "maintainer";
  assert.equal(await checkInQueue(world), "success");

  world.expectPosted({ reviews: ["COMMENTED"], threads: 2 });
  assert.equal(world.checkOn(), undefined);
});

test("a head that only repeats a reviewed change passes, and one with unread code does not", async (t) => {
  const world = await reviewedCart(t, []);

  world.advance(rewordLastCommit);
  assert.equal(await checkInQueue(world), "success");

  world.advance({ "cart.js": FIXED });
  assert.equal(await checkInQueue(world), "failure");
});

test("a skipped push does not pass, and the skip label does unless a critical finding is open", async (t) => {
  const unreviewed = await proposedCart(t);
  assert.equal(await checkInQueue(unreviewed), "failure");
  await unreviewed.run(unreviewed.pullEvent("synchronize", {}, "formatter[bot]"));
  assert.equal(await checkInQueue(unreviewed), "failure");

  const labelled = await reviewedCart(t, [percent()]);
  labelled.pull.labels.push("pavo:skip");
  labelled.advance({ "cart.js": FIXED });
  assert.equal(await checkInQueue(labelled), "failure");
  labelled.threads[0].resolvedBy = "maintainer";
  assert.equal(await checkInQueue(labelled), "neutral");
});

test("a failure fails the queue's check, and the kill switch lets the queue through", async (t) => {
  const world = await reviewedCart(t, []);

  assert.equal(await checkInQueue(world, { inputs: { extends: "acme/gone/pavo.json@main" }, red: true }), "failure");
  assert.equal(await checkInQueue(world, { env: { PAVO_DISABLED: "true" } }), "neutral");

  world.expectPosted({ reviews: ["APPROVED"] });
});

test("without the check, and for a stand-in, the event is skipped", async (t) => {
  const world = await reviewedCart(t, []);

  for (const inputs of [{}, standInInputs("henokinho", { check_run: true })]) {
    const { outputs } = await world.enqueue({ inputs });
    assert.equal(outputs.skip_reason, "event");
  }
  assert.deepEqual(world.github.checks, []);
});

test("`phase: prepare` leaves nothing for later steps, and a re-run adds no second check", async (t) => {
  const world = await reviewedCart(t, []);
  world.inputs = { check_run: true, claude_code_oauth_token: "" };
  const job = new Job(world, world.queueEvent());

  const run = await job.step("prepare");
  await world.rerun(run);

  assert.deepEqual(run.outputs, { mode: "skip", skip_reason: "no_model_needed" });
  assert.deepEqual(world.checkConclusions, ["success"]);
});
