// Each kind of fault once, over real HTTP, at a request where it can do harm. tests/runs/sweep.rs breaks every request.
//
// The run must end as it would without the fault. One that is cut off must fail with nothing doubled. Either way,
// running it again must leave the right state.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FAULTS } from "../support/github/server.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, idOf, metaOf, PAVO, World } from "../support/world.js";

/** `setUp` prepares a world and returns the event to run. The fault strikes the first request that `at` matches. */
const STRIKES = [
  // The fetch is git's own request, which the simulated git of tests/runs/ never makes.
  { fault: "5xx before", what: "the fetch", at: /^GET git info\/refs/, setUp: setUpFirstReview },
  { fault: "5xx after", what: "the saving of a learning", at: /^PUT contents/, setUp: setUpReply },
  { fault: "rate limit", what: "a mutation", at: /^mutation Chores/, setUp: setUpReReview },
  { fault: "dropped connection", what: "the review", at: /^POST pulls\/7\/reviews/, setUp: setUpFirstReview },
  { fault: "outage", what: "a review that leaves chores", at: /^POST pulls\/7\/reviews/, setUp: setUpReReview },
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

/** Runs the event twice: with the faults that `injectFault` plans, and then on a healthy GitHub. */
async function runTwice(setUp, injectFault) {
  const world = await World.start();
  try {
    world.inputs = { check_run: true };
    const event = await setUp(world);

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

for (const { fault, what, at, setUp } of STRIKES) {
  test(`${fault} at ${what}`, async () => {
    const isOutage = fault === "outage";
    let hasStruck = false;
    function injectFault(github) {
      github.fail(at, (...exchange) => {
        hasStruck = true;
        return isOutage ? startOutage(github, ...exchange) : FAULTS[fault](...exchange);
      });
    }

    const { stateAfterFirstRun: rightState } = await runTwice(setUp);
    const { firstRun, stateAfterFirstRun, stateAfterRerun } = await runTwice(setUp, injectFault);

    assert.ok(hasStruck, "The run never made the request.");
    assert.equal(firstRun.status !== 0, isOutage, firstRun.log);
    const withoutDoubles = [...new Set(stateAfterFirstRun)];
    assert.deepEqual(stateAfterFirstRun, isOutage ? withoutDoubles : rightState);
    assert.deepEqual(stateAfterRerun, rightState);
  });
}
