// A model run that fails is a red run with its real cause, never "no findings".

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { Job } from "../support/job.js";
import { fails, hangs, reads, says, withHeaders } from "../support/model.js";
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
    cause: "a rate limit that soon passes",
    step: fails(429, "rate_limit_error", "Rate limited"),
    message: /overloaded or unreachable/,
  },
  ...[
    "You're out of extra usage. Add more at claude.ai/settings/usage and keep going.",
    "You have reached your specified API usage limits.",
    "Third-party apps now draw from your extra usage, not your plan limits.",
  ].map((words) => ({
    cause: words,
    step: fails(400, "invalid_request_error", words),
    message: /spending limit is reached/,
  })),
  {
    cause: "a context that the plan does not cover",
    step: fails(429, "rate_limit_error", "Usage credits are required for long context requests."),
    message: /plan does not cover a context this long/,
  },
  {
    cause: "a lapsed plan",
    step: fails(403, "permission_error", "OAuth authentication is currently not allowed for this organization."),
    message: /refuses this account\. Check its plan/,
  },
  {
    cause: "a 403 that Claude Code calls a failed authentication",
    step: fails(403, "permission_error", "Request not allowed"),
    message: /refuses this account\. Check its plan/,
  },
  {
    cause: "a disabled organisation",
    step: fails(400, "invalid_request_error", "This organization has been disabled."),
    message: /refuses this account/,
  },
  {
    cause: "a failed payment",
    step: fails(402, "billing_error", "There is an issue with your payment."),
    message: /no credit/,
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

test("an overload is tried again while usage credits pay for what is over the limit", async (t) => {
  const world = await proposedCart(t);
  const onCredits = { ...USAGE_LIMIT_HEADERS, "anthropic-ratelimit-unified-overage-status": "allowed" };

  world.model.will(withHeaders(reads("cart.js"), onCredits), fails(529, "overloaded_error", "Overloaded"), answer());
  await world.run(world.pullEvent("opened"));

  world.expectPosted({ reviews: ["APPROVED"] });
});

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
