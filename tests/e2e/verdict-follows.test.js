// The verdict follows the conversation, and Pavo posts only when it has something to say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, replyAnswer } from "../support/answers.js";
import { Job } from "../support/job.js";
import { reviewedCart, rewordLastCommit } from "../support/scenarios.js";
import { CART, FIXED, logging, percent } from "../support/shop.js";
import { assertExcludes } from "../support/text.js";
import { World } from "../support/world.js";

const WITHDRAWAL = replyAnswer("You are right.", { withdraw: true });

async function checkedCart(t, findings, inputs = {}) {
  const world = await World.start(t);
  world.inputs = { check_run: true, ...inputs };
  world.model.will(answer(findings));
  await world.open({ "cart.js": CART });
  return world;
}

test("each reply that closes a blocker moves the check, and the last one brings the approval", async (t) => {
  const world = await checkedCart(t, [percent(), logging()]);
  world.model.always = WITHDRAWAL;

  await world.reply(world.threads[0], "It is a fraction.");
  world.expectPosted({ reviews: ["COMMENTED"], threads: 2 });

  const run = await world.reply(world.threads[1], "Codes are public.");
  await world.rerun(run);

  world.expectPosted({ reviews: ["COMMENTED", "APPROVED"], threads: 2 });
  assert.deepEqual(world.checkConclusions, ["failure", "neutral", "success"]);
  assert.equal(run.outputs.verdict, "approve");
  assert.equal(world.model.requests.length, 3);
});

test("it does so in `phase: post` too", async (t) => {
  const world = await checkedCart(t, [percent()]);
  const job = new Job(world, world.replyEvent(world.threads[0], "It is a fraction."));

  await job.step("prepare");
  await job.step("post", { inputs: { structured_output: JSON.stringify(WITHDRAWAL) } });

  assert.equal(world.review.state, "APPROVED");
  assert.equal(world.checkOn(), "success");
});

test("a reply approves no code that has not been reviewed, and leaves that head's check to its own run", async (t) => {
  const world = await checkedCart(t, [percent()]);
  world.advance({ "cart.js": FIXED });

  world.model.will(replyAnswer("Fixed.", { resolve_thread: true }));
  await world.reply(world.threads[0], "Fixed.");

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.equal(world.checkOn(), undefined);
});

test("/pavo status counts the threads that people resolved, with no model and no credential", async (t) => {
  const world = await checkedCart(t, [percent()]);
  world.inputs.claude_code_oauth_token = "";
  world.threads[0].resolvedBy = "maintainer";

  const run = await world.comment("/pavo status");
  await world.rerun(run);
  world.expectPosted({ reviews: ["COMMENTED", "APPROVED"], threads: 1 });

  world.threads[0].resolvedBy = null;
  await world.comment("/pavo status");
  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "COMMENTED"], threads: 1 });
  assert.deepEqual(world.checkConclusions, ["failure", "success", "failure"]);
});

test("/pavo status does not pass a head off as reviewed", async (t) => {
  const world = await checkedCart(t, []);
  world.advance({ "cart.js": FIXED });

  await world.comment("/pavo status");
  assert.match(world.review.body, /1 file not reviewed/);

  world.model.will(answer());
  await world.run(world.pullEvent("synchronize"));
  assert.equal(world.review.state, "APPROVED");
});

test("a push that changes no verdict moves the check and posts nothing, and the next pass misses nothing", async (t) => {
  const world = await checkedCart(t, [percent()]);

  const run = await world.push(rewordLastCommit);
  await world.rerun(run);
  await world.push({ "cart.snap": "One.\n" });

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.deepEqual(world.checkConclusions, ["failure", "failure", "failure", "failure"]);
  assert.equal(world.checkOn(), "failure");
  assert.equal(run.outputs.verdict, "comment");

  world.model.will(answer());
  await world.push({ "other.js": "other();\n" });
  assertExcludes(world.model.last.prompt, "R6 +");
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 1 });
});

test("such a push is posted if it renews an approval, clears the way, or brings a file for a person", async (t) => {
  const approved = await reviewedCart(t, []);
  await approved.push(rewordLastCommit);
  approved.expectPosted({ reviews: ["DISMISSED", "APPROVED"] });

  const world = await checkedCart(t, [logging()], { approve: false });
  world.threads[0].resolvedBy = "maintainer";
  await world.push(rewordLastCommit);
  assert.match(world.review.body, /Nothing blocks/);

  await world.push({ "cart.snap": "One.\n" });
  assert.equal(world.reviews.length, 2);
  assert.equal(world.checkOn(), "success");

  world.threads[0].resolvedBy = null;
  await world.push({ "cart.snap": "Two.\n" });
  await world.push({ "tool.bin": "\0" });
  assert.equal(world.reviews.length, 4);
  assert.match(world.review.body, /the content of `tool\.bin` cannot be read/);
});

test("a slow review's warning lowers the check that a silent push gave the newer head", async (t) => {
  const world = await checkedCart(t, [], { approve: false });

  world.model.will(async () => {
    await world.push({ "cart.snap": "One.\n" });
    assert.equal(world.checkOn(), "success");
    return answer([logging()]);
  });
  await world.comment("/pavo");

  assert.equal(world.checkOn(), "neutral");
});
