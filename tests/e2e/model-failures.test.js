// A model run that fails is a red run with its real cause, never "no findings".

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fails, hangs, says } from "../support/model.js";
import { scratch } from "../support/process.js";
import { CART } from "../support/shop.js";
import { answer, World } from "../support/world.js";

const limit = {
  "anthropic-ratelimit-unified-status": "rejected",
  "anthropic-ratelimit-unified-reset": "1900000000",
  "anthropic-ratelimit-unified-representative-claim": "five_hour",
};

const FAILURES = {
  "an expired token": [
    fails(401, "authentication_error", "OAuth token has expired"),
    /invalid or has expired\. Renew it/,
  ],
  "a usage limit": [fails(429, "rate_limit_error", "Rate limited", limit), /usage limit is reached/],
  "no credit": [
    fails(400, "invalid_request_error", "Your credit balance is too low to access the Anthropic API."),
    /no credit/,
  ],
  "an overloaded service": [fails(529, "overloaded_error", "Overloaded"), /overloaded or unreachable/],
  "only prose": [says("Looks good to me."), /ended without an answer/],
  "an answer that never fits": [{ summary: 1 }, /no answer that fits the schema/],
};

for (const [cause, [step, message]] of Object.entries(FAILURES)) {
  test(`names the cause: ${cause}`, async (t) => {
    const world = await World.start(t);
    world.propose({ "cart.js": CART });
    world.model.always = step;
    const run = await world.run(world.pullEvent("opened"), { red: true });
    world.expect([], 0, 1);
    for (const text of [run.error, run.summary, world.remarks[0]]) assert.match(text, message);
    assert.match(world.remarks[0], /\/acme\/shop\/actions\/runs\/\d+/);
  });
}

test("there is one notice however often it fails, and a success clears it", async (t) => {
  const world = await World.start(t);
  world.inputs = { check_run: true };
  world.propose({ "cart.js": CART });
  for (const cause of ["only prose", "no credit"]) {
    world.model.always = FAILURES[cause][0];
    await world.run(world.pullEvent("opened"), { red: true });
  }
  world.expect([], 0, 1);
  assert.match(world.remarks[0], /no credit/);
  world.model.always = answer();
  await world.comment("/pavo");
  world.expect(["APPROVED"]);
  assert.deepEqual(
    world.github.checks.map((check) => check.conclusion),
    ["failure", "failure", "success"],
  );
});

test("a failure leaves the head's earlier approval and check standing", async (t) => {
  const world = await World.start(t);
  world.inputs = { check_run: true };
  world.model.will(answer());
  await world.open({ "cart.js": CART });
  world.model.always = says("Hm.");
  await world.run(world.commentEvent("/pavo"), { red: true });
  world.expect(["APPROVED"], 0, 1);
  assert.deepEqual(
    world.github.checks.map((check) => check.conclusion),
    ["success"],
  );
});

/** The processes that were started with a path below `folder`. */
const processesIn = (folder) =>
  execFileSync("ps", ["-eww", "-o", "args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(folder));

test("a hung model run ends at the deadline", async (t) => {
  const world = await World.start(t);
  const temp = scratch();
  world.propose({ "cart.js": CART });
  world.model.always = hangs;
  const run = await world.run(world.pullEvent("opened"), { temp, inputs: { timeout_minutes: 0.06 }, red: true });
  assert.match(run.error, /ran out of time/);
  assert.deepEqual(processesIn(temp), []);
});

test("cancelling the job stops Claude Code", async (t) => {
  const world = await World.start(t);
  const temp = scratch();
  let action;
  let gone;
  world.propose({ "cart.js": CART });
  world.model.will(({ socket }) => {
    assert.notDeepEqual(processesIn(temp), []);
    gone = new Promise((resolve) => socket.on("close", resolve));
    action.kill("SIGINT");
    return hangs;
  });
  const onStart = (child) => {
    action = child;
  };
  const run = await world.run(world.pullEvent("opened"), { temp, onStart, red: true });
  await gone;
  assert.deepEqual([run.status, processesIn(temp)], [130, []]);
  world.expect([]);
});
