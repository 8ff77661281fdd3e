// Which events lead to a review, and what is said before any model cost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CART } from "../support/shop.js";
import { answer, PAVO, World } from "../support/world.js";

const SKIPPED_BY_PAYLOAD = {
  disabled: (world) => [
    world.commentEvent("/pavo"),
    { env: { PAVO_DISABLED: " TRUE" }, inputs: { min_severity: "broken" } },
  ],
  itself: (world) => [world.pullEvent("synchronize", {}, PAVO), { inputs: { app_slug: "heron", allow_bots: "heron" } }],
  bot: (world) => [world.pullEvent("opened", {}, "renovate[bot]")],
  label: (world) => [Object.assign(world.pull, { labels: ["Pavo:Skip"] }) && world.pullEvent("opened")],
  fork: (world) => [Object.assign(world.pull, { fork: true }) && world.pullEvent("opened")],
  closed: (world) => [Object.assign(world.pull, { state: "CLOSED" }) && world.commentEvent("/pavo")],
  event: (world) => [world.pullEvent("labeled")],
  not_command: (world) => [world.commentEvent("Shall we ask\n/pavo")],
  other_reviewer: (world) => [
    world.pullEvent("review_requested", { requested_reviewer: { login: "heron", type: "User" } }),
  ],
};

for (const [reason, event] of Object.entries(SKIPPED_BY_PAYLOAD)) {
  test(`skips without a request: ${reason}`, async (t) => {
    const world = await World.start(t);
    world.propose({ "cart.js": CART });
    const run = await world.run(...event(world));
    assert.deepEqual([run.outputs, run.requests], [{ mode: "skip", skip_reason: reason }, []]);
    assert.match(run.log, /^::notice::Pavo skipped this event: \w/);
  });
}

test("a draft is skipped unless the default branch's settings want it", async (t) => {
  const world = await World.start(t);
  const run = await world.open({ "cart.js": CART, ".github/pavo.json": '{ "review_drafts": true }' }, { draft: true });
  assert.equal(run.outputs.skip_reason, "draft");
  world.repository.commit("main", { ".github/pavo.json": '{ "review_drafts": "true" }' });
  world.model.will(answer());
  await world.push({ "cart.js": `${CART}\n` });
  world.expect(["APPROVED"]);
});

test("a command beats the label and the draft state, gets eyes, and passes its focus on", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART }, { draft: true, labels: ["pavo:skip"] });
  world.model.will(answer());
  await world.comment("  /PAVO \u3000Review  rounding\r\nand currencies");
  world.expect(["APPROVED"]);
  assert.deepEqual(world.pull.comments[0].reactions, ["eyes"]);
  assert.match(world.model.last.prompt, /rounding\r?\nand currencies/);
});

test("GitHub says who may command, whatever the association", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  for (const login of ["reader", "stranger"])
    assert.equal((await world.comment("/pavo", login)).outputs.skip_reason, "permission");
  world.expect([]);
  assert.deepEqual(world.pull.comments[0].reactions, []);
});

test("an allowed bot is reviewed, but never Pavo itself", async (t) => {
  const world = await World.start(t);
  world.inputs = { allow_bots: "Renovate[bot], heron" };
  world.model.will(answer());
  await world.open({ "cart.js": CART }, { author: "renovate[bot]" });
  world.advance({ "more.js": "x\n" });
  assert.equal((await world.run(world.pullEvent("synchronize", {}, PAVO))).outputs.skip_reason, "itself");
  world.expect(["APPROVED"]);
});

test("a review request for Pavo always runs, and one for another App does not", async (t) => {
  const world = await World.start(t);
  world.model.will(answer(), answer());
  await world.open({ "cart.js": CART });
  assert.equal((await world.requestReview("other[bot]")).outputs.skip_reason, "other_reviewer");
  await world.requestReview(PAVO);
  world.expect(["DISMISSED", "APPROVED"]);
});

test("help and an unknown subcommand get the list, once", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  await world.run((await world.comment("/pavo help")).event);
  await world.comment("/pavo @everyone");
  world.expect([], 0, 2);
  assert.match(world.remarks[0], /^- `\/pavo`[\s\S]*`\/pavo accept ID`/);
  assert.match(world.remarks[1], /^There is no command `@everyone`[\s\S]*`\/pavo deep`/);
});

const MISTAKES = {
  "a wrong slug": [
    () => ({ app_slug: "herron" }),
    /`app_slug` names herron\[bot\], but the token belongs to heron\[bot\]/,
    0,
  ],
  "an App that is not installed": [
    (world) => ({ github_token: world.app(PAVO, {}, false) }),
    /cannot see acme\/shop\. Install the App/,
    0,
  ],
  "no access to pull requests": [
    (world) => ({ github_token: world.app(PAVO, { pull_requests: null }) }),
    /lacks `Pull requests: read and write`/,
    0,
  ],
  "no access to contents": [
    (world) => ({ github_token: world.app(PAVO, { contents: null }) }),
    /needs `Contents: read`/,
    1,
  ],
  "an expired GitHub token": [() => ({ github_token: "expired-token" }), /invalid or has expired \(401\)/, 0],
  "no GitHub token": [() => ({ github_token: "" }), /`github_token` is empty/, 0],
  "no credential": [() => ({ claude_code_oauth_token: "" }), /no credential for the model/, 1],
  "a missing executable": [
    () => ({ path_to_claude_code_executable: "./nowhere" }),
    /Could not start Claude Code as .*nowhere/,
    1,
  ],
  "a misspelled input": [
    () => ({ instructions: "default, raect" }),
    /Input `instructions`: unknown viewpoint `raect`\. Did you mean `react`\?/,
    0,
  ],
};

for (const [mistake, [inputs, message, notices]] of Object.entries(MISTAKES)) {
  test(`says what is wrong before any model cost: ${mistake}`, async (t) => {
    const world = await World.start(t);
    world.propose({ "cart.js": CART });
    const run = await world.run(world.pullEvent("opened"), { inputs: inputs(world), red: true });
    assert.match(run.error, message);
    assert.match(run.summary, message);
    world.expect([], 0, notices);
  });
}

test("a maintainer's command reviews a fork, under the default branch's viewpoint, and never approves", async (t) => {
  const world = await World.start(t, { "docs/review.md": "Trusted viewpoint." });
  world.inputs = { instructions: "./docs/review.md" };
  world.propose({ "cart.js": CART, "docs/review.md": "Forked viewpoint." }, { fork: true, author: "reader" });
  world.model.will(answer());
  await world.comment("/pavo");
  world.expect(["COMMENTED"]);
  assert.match(world.review.body, /it comes from a fork/);
  assert.match(world.model.last.system, /Trusted viewpoint/);
  assert.doesNotMatch(world.model.last.system, /Forked viewpoint/);
});
