// Injects each fault at every request of a run in turn. The run must end in the right state, or red with
// nothing doubled, and running it again must reach the right state.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { FAULTS } from "../support/github/server.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, idOf, metaOf, PAVO, World } from "../support/world.js";
import { read } from "./project-files.js";

const COMMIT_ID = /[0-9a-f]{40}/g;

/** Each prepares a world and returns the event to run. */
const SCENARIOS = [
  { name: "a first review", setUp: setUpFirstReview },
  { name: "a re-review", setUp: setUpReReview },
  { name: "a reply", setUp: setUpReply },
];

/** `strike` answers one request in the fake GitHub's place. */
const SWEPT_FAULTS = [
  ...Object.entries(FAULTS).map(([name, fault]) => ({ name, strike: (_github, ...exchange) => fault(...exchange) })),
  { name: "an outage", strike: startOutage },
];

async function setUpFirstReview(world) {
  world.propose({ "cart.js": CART });
  world.model.always = answer([percent(), naming()]);
  return world.commentEvent("/pavo");
}

/** The run has a thread to resolve, an approval to dismiss and a failure notice to take away. */
async function setUpReReview(world) {
  world.model.will(answer([naming()]));
  await world.open({ "cart.js": CART });
  world.pull.comments.push(world.github.post(PAVO, "It failed.\n\n<!-- pavo:notice {} -->"));

  world.advance({ "cart.js": FIXED.replaceAll("sum", "subtotal") });
  world.model.always = answer([logging()], { resolved_comment_ids: [idOf(world.threads[0])] });
  return world.pullEvent("synchronize");
}

async function setUpReply(world) {
  world.model.will(answer([percent()]));
  await world.open({ "cart.js": CART });

  world.model.always = () => ({
    body: "You are right.",
    resolve_thread: false,
    withdraw: true,
    // Like a real model, it words the learning differently each time, so equal text cannot prevent a double.
    remember: `Rule ${world.model.requests.length}.`,
  });
  return world.replyEvent(world.threads[0], "It is a fraction. Remember that.");
}

/** The request lands, and from then on the token is refused: the run is cut off at this point. */
async function startOutage(github, response, work) {
  const refuseToken = (laterResponse) => laterResponse.writeHead(401).end();
  github.fail(/./, refuseToken, { times: Number.POSITIVE_INFINITY });
  await FAULTS["5xx after"](response, work);
}

/** All that Pavo has done, as a sorted list in which anything doubled shows twice. */
function stateOf(world) {
  const replies = world.threads.flatMap((thread) => thread.comments.slice(1));
  const ownReplies = replies.filter((post) => post.author === PAVO);
  // A run that is cut off cannot close its check. That does no harm once a newer one counts.
  const completedChecks = world.checkConclusions.filter(Boolean);
  return [
    ...world.reviews.map((review, index) => `review ${index} ${review.state} ${metaOf(review).standing}`),
    ...world.threads.map((thread) => `thread ${thread.line} ${thread.resolvedBy ? "resolved" : "open"}`),
    ...ownReplies.map(() => "reply"),
    ...world.pull.comments.flatMap((post) => post.reactions),
    ...world.remarks.map(() => "notice"),
    ...learningsIn(world.repository).map(() => "learning"),
    ...completedChecks.map((conclusion) => `check ${conclusion}`),
    `the check that counts: ${world.checkOn()}`,
  ].sort();
}

function learningsIn(repository) {
  const tip = repository.tip("pavo/learnings");
  if (!tip) return [];
  const text = repository.blob(tip, ".github/pavo-learnings.md")?.text ?? "";
  return text.split("\n").filter((line) => line.startsWith("- "));
}

/** Runs a scenario's event twice: with the faults that `injectFault` plans, and then on a healthy GitHub. */
async function runTwice(scenario, injectFault) {
  const world = await World.start();
  try {
    world.inputs = { check_run: true };
    const event = await scenario.setUp(world);

    injectFault?.(world.github);
    const firstRun = await world.run(event, { red: "maybe" });
    const stateAfterFirstRun = stateOf(world);

    world.github.heal();
    await world.run(event);
    return { firstRun, stateAfterFirstRun, stateAfterRerun: stateOf(world) };
  } finally {
    world.stop();
  }
}

/** How to find each request again in another run: by a pattern for its name, and how many alike come before it. */
function targetsAmong(requests) {
  const names = requests.map((request) => request.name);
  return names.map((name, index) => {
    // Commit ids differ between worlds.
    const pattern = new RegExp(`^${name.replace(COMMIT_ID, "\\w+")}$`);
    const alikeBefore = names.slice(0, index).filter((earlier) => pattern.test(earlier)).length;
    return { label: `${name.slice(0, 40)} #${alikeBefore + 1}`, pattern, alikeBefore };
  });
}

async function assertRecovers(scenario, target, fault, rightState) {
  let hasStruck = false;
  const injectFault = (github) => {
    const strike = (...exchange) => {
      hasStruck = true;
      return fault.strike(github, ...exchange);
    };
    github.fail(target.pattern, strike, { skip: target.alikeBefore });
  };
  const { firstRun, stateAfterFirstRun, stateAfterRerun } = await runTwice(scenario, injectFault);

  assert.ok(hasStruck, "The run never made the request.");
  if (firstRun.status === 0) {
    assert.deepEqual(stateAfterFirstRun, rightState);
  } else {
    const withoutDoubles = [...new Set(stateAfterFirstRun)];
    assert.deepEqual(stateAfterFirstRun, withoutDoubles, firstRun.log);
  }
  assert.deepEqual(stateAfterRerun, rightState);
}

/** A run without faults shows which requests there are to strike, and what the right state is. */
async function planSweep(scenario) {
  const healthy = await runTwice(scenario);
  return { scenario, healthy, targets: targetsAmong(healthy.firstRun.requests) };
}

const sweeps = await Promise.all(SCENARIOS.map(planSweep));

for (const { scenario, healthy, targets } of sweeps) {
  const rightState = healthy.stateAfterFirstRun;

  describe(scenario.name, { concurrency: 3 }, () => {
    test("without a fault", () => {
      assert.equal(healthy.firstRun.status, 0);
      assert.deepEqual(healthy.stateAfterRerun, rightState);
    });

    for (const target of targets) {
      for (const fault of SWEPT_FAULTS) {
        test(`${fault.name} at ${target.label}`, () => assertRecovers(scenario, target, fault, rightState));
      }
    }
  });
}

test("the docs give the size of this sweep", () => {
  const targetCount = sweeps.flatMap((sweep) => sweep.targets).length;
  const size = `${targetCount * SWEPT_FAULTS.length} faulted runs`;
  assert.ok(read("docs/testing.md").includes(size), `It has ${size}.`);
});
