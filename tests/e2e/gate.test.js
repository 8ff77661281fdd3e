// Which events lead to a review, and who may ask for one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { proposedCart, reviewedCart } from "../support/scenarios.js";
import { CART } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { PAVO, World } from "../support/world.js";

/** Events whose payload is enough to skip them. `pull` has the pull request's fields. */
const SKIPPED_EVENTS = [
  {
    reason: "disabled",
    event: (world) => world.commentEvent("/pavo"),
    env: { PAVO_DISABLED: " TRUE" },
    // Switching Pavo off must work even when its inputs are wrong.
    inputs: { min_severity: "broken" },
  },
  {
    reason: "fork",
    pull: { fork: true },
    event: (world) => world.pullEvent("opened"),
  },
  {
    reason: "closed",
    pull: { state: "CLOSED" },
    event: (world) => world.commentEvent("/pavo"),
  },
  {
    reason: "event",
    event: (world) => world.pullEvent("labeled"),
  },
  {
    reason: "not_command",
    event: (world) => world.commentEvent("Shall we ask\n> /pavo"),
  },
  {
    reason: "other_reviewer",
    // A person who has the App's name.
    event: (world) => world.pullEvent("review_requested", { requested_reviewer: { login: "heron", type: "User" } }),
  },
];

for (const { reason, pull, event, inputs, env } of SKIPPED_EVENTS) {
  test(`skips without a request: ${reason}`, async (t) => {
    const world = await proposedCart(t, pull);

    const run = await world.run(event(world), { inputs, env });

    assert.deepEqual(run.outputs, { mode: "skip", skip_reason: reason });
    assert.deepEqual(run.requests, []);
    assert.match(run.log, /^::notice::Pavo skipped this event: \w/);
  });
}

/** The same, where the head may have an approval to lose. */
const SKIPPED_PUSHES = [
  { reason: "itself", sender: PAVO, inputs: { app_slug: "heron", allow_bots: "heron" } },
  { reason: "bot", sender: "renovate[bot]" },
  { reason: "label", pull: { labels: ["Pavo:Skip"] } },
];

for (const { reason, pull, sender, inputs } of SKIPPED_PUSHES) {
  test(`skips after one reading: ${reason}`, async (t) => {
    const world = await proposedCart(t, pull);

    const run = await world.run(world.pullEvent("synchronize", {}, sender), { inputs });

    assert.deepEqual(run.outputs, { mode: "skip", skip_reason: reason });
    const requests = run.requests.map((request) => request.name);
    assert.deepEqual(requests, ["query Context"]);
  });
}

test("a draft is skipped unless the default branch's settings want it", async (t) => {
  const world = await World.start(t);

  const run = await world.open({ "cart.js": CART, ".github/pavo.json": '{ "review_drafts": true }' }, { draft: true });
  assert.equal(run.outputs.skip_reason, "draft", "The pull request's own settings do not count.");

  world.repository.commit("main", { ".github/pavo.json": '{ "review_drafts": "true" }' });
  world.model.will(answer());
  await world.push({ "cart.js": `${CART}\n`, ".github/pavo.json": null });
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("a command beats the label and the draft state, gets eyes, and passes its focus on", async (t) => {
  const world = await proposedCart(t, { draft: true, labels: ["pavo:skip"] });

  world.model.will(answer());
  // As people type: in capitals, with stray spaces, a full-width space and a CRLF.
  await world.comment("  /PAVO \u3000Review  rounding\r\nand currencies");

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.deepEqual(world.pull.comments[0].reactions, ["eyes"]);
  assert.match(world.model.last.prompt, /rounding\r?\nand currencies/);
});

test("GitHub says who may command, whatever the association", async (t) => {
  const world = await proposedCart(t);

  // Both events call the commenter a member.
  const byReader = await world.comment("/pavo", "reader");
  const byStranger = await world.comment("/pavo", "stranger");

  assert.equal(byReader.outputs.skip_reason, "permission");
  assert.equal(byStranger.outputs.skip_reason, "permission");
  world.expectNothingPosted();
  assert.deepEqual(world.pull.comments[0].reactions, []);
});

test("an allowed bot is reviewed, but never Pavo itself", async (t) => {
  const world = await World.start(t);
  world.inputs = { allow_bots: "Renovate[bot], heron" };

  world.model.will(answer());
  await world.open({ "cart.js": CART }, { author: "renovate[bot]" });

  world.advance({ "more.js": "x\n" });
  const pushByPavo = await world.run(world.pullEvent("synchronize", {}, PAVO));

  assert.equal(pushByPavo.outputs.skip_reason, "itself");
  world.expectPosted({ reviews: ["DISMISSED"] });
});

test("a review request for Pavo always runs, and one for another App does not", async (t) => {
  const world = await reviewedCart(t, []);

  const forAnotherApp = await world.requestReview("other[bot]");
  assert.equal(forAnotherApp.outputs.skip_reason, "other_reviewer");

  world.model.will(answer());
  await world.requestReview(PAVO);
  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"] });
});

test("help and an unknown subcommand get the list, once", async (t) => {
  const world = await proposedCart(t);

  const help = await world.comment("/pavo help");
  await world.rerun(help);
  await world.comment("/pavo @everyone");

  world.expectPosted({ remarks: 2 });
  assert.match(world.remarks[0], inOrder(/^- `\/pavo`/, "`/pavo accept ID`"));
  assert.match(world.remarks[1], inOrder(/^There is no command `@everyone`/, "`/pavo deep`"));
});

test("a maintainer's command reviews a fork, under the default branch's viewpoint, and never approves", async (t) => {
  const world = await World.start(t, { "docs/review.md": "Trusted viewpoint." });
  world.inputs = { instructions: "./docs/review.md" };
  world.propose({ "cart.js": CART, "docs/review.md": "Forked viewpoint." }, { fork: true, author: "reader" });

  world.model.will(answer());
  await world.comment("/pavo");

  world.expectPosted({ reviews: ["COMMENTED"] });
  assert.match(world.review.body, /it comes from a fork/);
  assert.match(world.model.last.system, /Trusted viewpoint/);
  assert.doesNotMatch(world.model.last.system, /Forked viewpoint/);
});
