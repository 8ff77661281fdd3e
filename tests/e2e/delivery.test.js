// What GitHub refuses or loses while Pavo posts, and how the review still lands once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { json } from "../support/http.js";
import { CART, FIXED, logging, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { idOf, World } from "../support/world.js";

const POST_REVIEW = /^POST pulls\/7\/reviews/;
const FILES = { "cart.js": CART, "other.js": "x();\n" };

/** A fault that refuses the request, and says how long to wait. */
function rateLimit({ seconds }) {
  return (response) => json(response, 403, { message: "Slow down" }, { "retry-after": String(seconds) });
}

test("a serious comment that never landed is not forgotten, even after a command", async (t) => {
  const world = await World.start(t);

  world.model.will(answer([percent(), logging()]));
  await world.open(FILES);

  // GitHub loses the critical comment. Accepting the only one that is left must not earn an approval.
  const [, loggingThread] = world.threads;
  world.pull.threads = [loggingThread];
  await world.comment(`/pavo accept ${idOf(loggingThread)}`);

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 2 });
  assert.match(world.review.body, /Not approved:\*\* 🔴 1 open/);
});

test("a rate limit is waited out a bounded number of times, and then the review is in the summary", async (t) => {
  const world = await World.start(t);
  world.propose(FILES);

  world.github.fail(POST_REVIEW, rateLimit({ seconds: 0 }), { times: 99 });
  world.model.will(answer([percent()]));
  const failedRun = await world.run(world.pullEvent("opened"), { red: true });

  const attempts = failedRun.requests.filter((request) => POST_REVIEW.test(request.name));
  assert.equal(attempts.length, 5);
  assert.match(failedRun.summary, inOrder("rate limit", "Not approved", "### `cart.js:6`", "never divided"));
  assert.equal(failedRun.outputs.verdict, undefined);

  // A limit that passes only delays the review.
  world.github.heal();
  world.github.fail(POST_REVIEW, rateLimit({ seconds: 1 }));
  world.model.will(answer([percent()]));
  const delayedRun = await world.run(world.pullEvent("opened"));

  assert.match(delayedRun.log, /waiting 1 s/);
  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
});

test("an approval that cannot be dismissed turns the run red, after the new review", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  await world.open(FILES);

  world.github.mayDismiss = false;
  world.advance({ "cart.js": FIXED });
  world.model.will(answer([percent(FIXED)]));
  const failedRun = await world.run(world.pullEvent("synchronize"), { red: true });
  assert.match(failedRun.error, /dismiss Pavo's earlier approval.*Branch protections/);
  world.expectPosted({ reviews: ["APPROVED", "COMMENTED"], threads: 1, remarks: 1 });

  world.github.mayDismiss = true;
  await world.rerun(failedRun);
  world.expectPosted({ reviews: ["DISMISSED", "COMMENTED"], threads: 1 });
});

test("beside a new approval, an old one that cannot be dismissed is only a warning", async (t) => {
  const world = await World.start(t);
  world.model.will(answer(), answer());
  await world.open(FILES);

  world.github.mayDismiss = false;
  const run = await world.push({ "cart.js": FIXED });
  await world.rerun(run);

  assert.match(run.log, /::warning::Pavo's earlier approval stays beside the new one/);
  world.expectPosted({ reviews: ["APPROVED", "APPROVED"] });
});
