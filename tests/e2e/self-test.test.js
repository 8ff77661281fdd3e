// The action's self-test, on a workflow that is started by hand or by a schedule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FAULTS } from "../support/github/server.js";
import { Job } from "../support/job.js";
import { reads } from "../support/model.js";
import { scratchFile } from "../support/process.js";
import { BY_HAND } from "../support/setup.js";
import { CART } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";
import { answer, PAVO, World } from "../support/world.js";

const GUIDANCE = { "AGENTS.md": "HOUSE-RULE", ".github/pavo.json": '{ "model": "opus", "check_run": true }' };

test("one call has a review's system prompt, model and lockdown, and GitHub is left as it was", async (t) => {
  const world = await World.start(t, GUIDANCE);
  const branches = world.repository.tips();

  world.model.will(reads("README.md", scratchFile("canary", "CANARY")), answer());
  const { summary, outputs } = await world.run(BY_HAND);

  assertIncludes(summary, "Nothing wrong was found");
  assert.match(summary, /Model\*\* · fine · claude-opus\S* answered/);
  assert.equal(outputs.mode, "skip");
  assert.equal(outputs.skip_reason, "self_test");
  assert.ok(Number(outputs.cost_usd) > 0);
  assert.deepEqual([world.github.pulls, world.github.checks, world.repository.tips()], [[], [], branches]);

  const selfTest = world.model.last;
  assertIncludes(selfTest.results[0], "# Shop");
  assert.doesNotMatch(selfTest.raw, /CANARY/);

  world.model.will(answer());
  await world.open({ "cart.js": CART });
  const review = world.model.last;
  const fromPavo = ({ system }) => system.slice(system.indexOf("# "));
  assertIncludes(fromPavo(selfTest), "HOUSE-RULE");
  assert.deepEqual(
    [fromPavo(selfTest), selfTest.tools, selfTest.model],
    [fromPavo(review), review.tools, review.model],
  );
});

test("it names every missing permission and the missing credential at once", async (t) => {
  const world = await World.start(t, GUIDANCE);
  const token = world.app(PAVO, { pull_requests: "read", checks: "read", issues: null });

  const run = await world.run(BY_HAND, { inputs: { github_token: token, claude_code_oauth_token: "" }, red: true });

  assertIncludes(run.summary, "Found 4 mistakes");
  for (const remedy of ["issues: read", "pull-requests: write", "checks: write", "claude setup-token"]) {
    assertIncludes(run.error, remedy);
  }
});

test("a token that cannot write contents is enough, and is told what it misses", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  const { summary } = await world.run(BY_HAND, { inputs: { github_token: world.app(PAVO, { contents: "read" }) } });

  assert.match(summary, /Permissions\*\* · fine · .*resolves no thread/);
});

test("what keeps it from going on is named, and no model is run", async (t) => {
  const world = await World.start(t, { ".github/pavo.json": '{ "aprove": false }' });
  const errorWith = async (inputs) => (await world.run(BY_HAND, { inputs, red: true })).error;

  assert.match(await errorWith({ github_token: "expired" }), /invalid or has expired \(401\)/);
  assert.match(await errorWith({ github_token: world.app(PAVO, {}, { installed: false }) }), /install it there/);
  assert.match(await errorWith({ app_slug: "herron" }), /the token belongs to heron\[bot\]/);
  assert.match(await errorWith({}), /pavo\.json:1:3: .*Did you mean `approve`/);
});

test("an answer that does not tell is not checked, and never fine", async (t) => {
  const world = await World.start(t);
  world.github.fail(/^POST pulls$/, FAULTS["5xx before"], { times: 4 });

  world.model.will(answer());
  const { summary } = await world.run(BY_HAND);

  assert.match(summary, /Permissions\*\* · not checked · .*503/);
  assert.doesNotMatch(summary, /Permissions\*\* · fine/);
});

test("a dry run tries no write, and PAVO_DISABLED nothing at all", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  const dry = await world.run(BY_HAND, { inputs: { dry_run: true } });
  assert.deepEqual(
    dry.requests.filter(({ name }) => /^POST (?!git git-upload-pack)/.test(name)),
    [],
  );

  const disabled = await world.run(BY_HAND, { env: { PAVO_DISABLED: "true" } });
  assert.deepEqual(disabled.requests, []);
});

test("on a schedule, the first phase does it all, and leaves the others nothing", async (t) => {
  const world = await World.start(t);
  const job = new Job(world, { name: "schedule", payload: { schedule: "43 5 1 * *" } });

  world.model.will(answer());
  const prepared = await job.step("prepare");
  const posted = await job.step("post");

  assertIncludes(prepared.summary, "Nothing wrong was found");
  assert.equal(prepared.outputs.prompt, undefined);
  assert.deepEqual(posted.requests, []);
});

test("it names a misspelled input, which a run leaves unread", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  const { error } = await world.run(BY_HAND, { env: { "INPUT_CHECK-RUN": "true" }, red: true });

  assert.match(error, /no input `check-run`\. Did you mean `check_run`\?/);
});
