// What happens on the pull request while the model works: a push, a command, or the same event once more.
//
// A function in the model's script runs while Pavo waits for the answer. A run that it starts takes the script's next
// step, and ends before the slow run gets its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { rewordLastCommit } from "../support/scenarios.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { World } from "../support/world.js";

const FILES = { "cart.js": CART, "other.js": "x();\n" };

test("a head that moves while the model works is not approved", async (t) => {
  const world = await World.start(t);

  world.model.will(() => {
    world.advance({ "cart.js": FIXED });
    return answer([naming()]);
  });
  await world.open(FILES);

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.equal(world.review.commit, world.previousHead);
  assert.match(world.review.body, /the head has moved/);
});

test("findings on a commit that was force-pushed away are folded, not lost", async (t) => {
  const world = await World.start(t);

  world.model.will(() => {
    world.advance(rewordLastCommit);
    return answer([percent()]);
  });
  await world.open(FILES);

  world.expectPosted({ reviews: ["COMMENTED"] });
  assert.match(world.review.body, /never divided/);
});

test("a slow run does not override the verdict on a newer head", async (t) => {
  const world = await World.start(t);

  world.model.will(async () => {
    world.model.will(answer());
    await world.push({ "cart.js": FIXED });

    return answer([percent()]);
  });
  const slowRun = await world.open(FILES);

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.match(slowRun.summary, /never divided/);
});

test("a slow run does not override a newer run on the same head, nor repeat it", async (t) => {
  const world = await World.start(t);

  world.model.will(async () => {
    world.model.will(answer([naming()]));
    await world.comment("/pavo");

    return answer([naming(), logging(CART, { severity: "suggestion" })]);
  });
  await world.open(FILES);

  world.expectPosted({ reviews: ["APPROVED", "COMMENTED"], threads: 2 });
  assert.match(world.review.body, /a newer run has given the verdict/);
});

test("an event that is delivered twice at once gets one review", async (t) => {
  const world = await World.start(t);

  world.model.will(async () => {
    world.model.will(answer([percent()]));
    await world.run(world.pullEvent("opened"));

    return answer([percent()]);
  });
  await world.open(FILES);

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
});
