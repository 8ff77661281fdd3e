// pavo:deep: Opus, and a second run that tries to refute the serious findings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { fails } from "../support/model.js";
import { proposedCart } from "../support/scenarios.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { World } from "../support/world.js";

const LABELLED_DEEP = { labels: ["pavo:deep"] };

/** The second run's answer: a verdict on each serious finding, in order. */
function verification(...verdicts) {
  return { verdicts: verdicts.map((verdict, index) => ({ index, verdict, note: `Note ${index}.` })) };
}

test("confirmed stays, and refuted is folded with its reason", async (t) => {
  const world = await World.start(t);

  world.model.will(answer([naming(), percent(), logging()], { summary: "FIRST-RUN" }));
  world.model.will(verification("confirmed", "refuted"));
  await world.open({ "cart.js": CART }, LABELLED_DEEP);

  world.expectPosted({ reviews: ["COMMENTED"], threads: 2 });
  assert.match(world.review.body, inOrder("🔴 1 open", "refuted on verification", "Note 1."));

  for (const request of world.model.requests) {
    assert.match(request.model, /opus/);
  }
  const secondRun = world.model.last;
  assert.doesNotMatch(secondRun.raw, /FIRST-RUN/, "The second run judges without the first one's summary.");
  assert.doesNotMatch(secondRun.raw, /subtotal/, "A suggestion is not verified.");
});

test("if all are refuted, the change is approved", async (t) => {
  const world = await proposedCart(t);

  world.model.will(answer([percent()], { verdict: "comment" }));
  world.model.will(verification("refuted"));
  await world.comment("/pavo deep");

  world.expectPosted({ reviews: ["APPROVED"] });
});

test("an uncertain finding is not posted, and withholds approval for this pass only", async (t) => {
  const world = await World.start(t);

  world.model.will(answer([percent()]));
  world.model.will(verification("uncertain"));
  await world.open({ "cart.js": CART }, LABELLED_DEEP);
  assert.match(world.review.body, /1 finding could be neither confirmed nor refuted/);
  assert.doesNotMatch(world.review.body, /percentage/);

  world.model.will(answer());
  await world.push({ "cart.js": FIXED });
  world.expectPosted({ reviews: ["COMMENTED", "APPROVED"] });
});

test("a failed verification posts the review unverified", async (t) => {
  const world = await World.start(t);

  world.model.will(answer([percent()]));
  world.model.always = fails(400, "invalid_request_error", "No.");
  await world.open({ "cart.js": CART }, LABELLED_DEEP);

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.match(world.review.body, /unverified/);
});
