// Six mistakes of a new user, each named with its remedy before a review is paid for: by `pavo doctor`, by the
// self-test, and by the first pull request, as far as each can know of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fails } from "../support/model.js";
import { BY_HAND, setUp, useWorkflowToken } from "../support/setup.js";
import { CART } from "../support/shop.js";
import { answer } from "../support/world.js";

async function expectDoctorToSay({ doctor }, words) {
  const { wrong } = await doctor();
  assert.equal(wrong.length, 1);
  assert.match(wrong[0], words);
}

/** A request to the model that the test has not scripted fails it. */
async function expectRunsToSay({ world }, words) {
  const selfTest = await world.run(BY_HAND, { red: true });
  assert.match(selfTest.error, words);

  world.propose({ "cart.js": CART });
  const firstPull = await world.run(world.pullEvent("opened"), { red: true });
  assert.match(firstPull.error, words);
  assert.equal(Number(firstPull.outputs.cost_usd ?? 0), 0);
  assert.deepEqual([world.pull.reviews, world.pull.reactions], [[], []]);
}

test("a missing secret", async (t) => {
  const setup = await setUp(t, { secrets: [] });
  useWorkflowToken(setup.world);
  setup.world.inputs.claude_code_oauth_token = "";

  await expectDoctorToSay(setup, /no secret CLAUDE_CODE_OAUTH_TOKEN.*\n +gh secret set CLAUDE_CODE_OAUTH_TOKEN$/);
  await expectRunsToSay(setup, /no credential for the model.*claude setup-token/);
});

test("an expired token", async (t) => {
  const setup = await setUp(t);
  useWorkflowToken(setup.world);

  const { about } = await setup.doctor();
  assert.match(about("Credentials").text, /whether one has expired.*\n +gh workflow run pavo\.yml$/);
  setup.world.model.always = fails(401, "authentication_error", "OAuth token has expired");
  await expectRunsToSay(setup, /invalid or has expired\. Renew it \(`claude setup-token`\)/);
});

test("pull-requests: read", async (t) => {
  const setup = await setUp(t);
  setup.edit("pull-requests: write", "pull-requests: read");
  useWorkflowToken(setup.world, { pull_requests: "read" });

  await expectDoctorToSay(setup, /cannot post\. Write there:\n +pull-requests: write$/);
  // For the self-test.
  setup.world.model.will(answer());
  await expectRunsToSay(setup, /cannot post\. Write `pull-requests: write` under/);
});

test("no checks: write", async (t) => {
  const setup = await setUp(t);
  setup.edit("        with:\n", "        with:\n          check_run: true\n");
  setup.world.inputs.check_run = true;
  useWorkflowToken(setup.world);

  await expectDoctorToSay(setup, /cannot add the check.*\n +checks: write$/);
  // For the self-test.
  setup.world.model.will(answer());
  await expectRunsToSay(setup, /cannot add the check.*Write `checks: write` under/);
});

test("approvals not allowed", async (t) => {
  const setup = await setUp(t);
  setup.world.github.settings.actionsMayApprove = false;

  await expectDoctorToSay(setup, /may not approve.*\n +gh api .* -F can_approve_pull_request_reviews=true$/);
});

test("a missing trigger", async (t) => {
  const setup = await setUp(t);
  setup.edit("synchronize, ", "");

  await expectDoctorToSay(
    setup,
    /Nothing starts Pavo on a push to a pull request\..*\n +pull_request: \{ types: \[opened, synchronize,/,
  );
});
