// A model run that fails is a red run with its real cause, never "no findings".

import assert from "node:assert/strict";
import { test } from "node:test";
import { Job } from "../support/job.js";
import { fails, hangs, says } from "../support/model.js";
import { processesUsing, scratch } from "../support/process.js";
import { proposedCart } from "../support/scenarios.js";

const ONLY_PROSE = says("Looks good to me.");
const NO_CREDIT = fails(400, "invalid_request_error", "Your credit balance is too low to access the Anthropic API.");

/** These tell a subscription's usage limit from a rate limit that soon passes. */
const USAGE_LIMIT_HEADERS = {
  "anthropic-ratelimit-unified-status": "rejected",
  "anthropic-ratelimit-unified-reset": "1900000000",
  "anthropic-ratelimit-unified-representative-claim": "five_hour",
};

/** The exit status of a process that ends for SIGINT. */
const INTERRUPTED = 130;

const FAILURES = [
  {
    cause: "an expired token",
    step: fails(401, "authentication_error", "OAuth token has expired"),
    message: /invalid or has expired\. Renew it/,
  },
  {
    cause: "a usage limit",
    step: fails(429, "rate_limit_error", "Rate limited", USAGE_LIMIT_HEADERS),
    message: /usage limit is reached/,
  },
  {
    cause: "no credit",
    step: NO_CREDIT,
    message: /no credit/,
  },
  {
    cause: "an overloaded service",
    step: fails(529, "overloaded_error", "Overloaded"),
    message: /overloaded or unreachable/,
  },
  {
    cause: "only prose",
    step: ONLY_PROSE,
    message: /ended without an answer/,
  },
  {
    cause: "an answer that never fits",
    step: { summary: 1 },
    message: /no answer that fits the schema/,
  },
];

for (const { cause, step, message } of FAILURES) {
  test(`names the cause: ${cause}`, async (t) => {
    const world = await proposedCart(t);

    world.model.always = step;
    const run = await world.run(world.pullEvent("opened"), { red: true });

    world.expectPosted({ remarks: 1 });
    assert.match(run.error, message);
    assert.match(run.summary, message);

    const [notice] = world.remarks;
    assert.match(notice, message);
    assert.match(notice, /\/acme\/shop\/actions\/runs\/\d+/);
  });
}

test("a hung model run ends at the deadline", async (t) => {
  const world = await proposedCart(t);
  world.inputs = { timeout_minutes: 0.06 };
  const temp = scratch();

  world.model.always = hangs;
  const run = await world.run(world.pullEvent("opened"), { temp, red: true });

  assert.match(run.error, /ran out of time/);
  assert.deepEqual(processesUsing(temp), []);
});

test("cancelling the job stops Claude Code, and closes its check without a pass", async (t) => {
  const world = await proposedCart(t);
  world.inputs = { check_run: true };
  const job = new Job(world, world.pullEvent("opened"));
  const { temp } = job;

  let actionProcess;
  function onStart(child) {
    actionProcess = child;
  }

  let claudeCodeHangsUp;
  world.model.will(({ socket }) => {
    assert.notDeepEqual(processesUsing(temp), [], "Claude Code can be seen while it runs.");
    assert.equal(world.checkOn(), "in_progress");
    claudeCodeHangsUp = new Promise((resolve) => socket.on("close", resolve));

    // This is how a runner cancels a step.
    actionProcess.kill("SIGINT");
    return hangs;
  });
  const run = await job.step("all", { onStart, red: true });
  await claudeCodeHangsUp;
  await job.end();

  assert.equal(run.status, INTERRUPTED);
  assert.deepEqual(processesUsing(temp), []);
  world.expectNothingPosted();
  assert.deepEqual(world.checkConclusions, ["cancelled"]);
  assert.match(world.checkRunOn().output.summary, /`\/pavo`/);
});
