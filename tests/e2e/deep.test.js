// pavo:deep: Opus, and a second run that tries to refute the serious findings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fails } from "../support/model.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, World } from "../support/world.js";

const rulings = (...verdicts) => ({
  verdicts: verdicts.map((verdict, index) => ({ index, verdict, note: `Note ${index}.` })),
});

test("confirmed stays, and refuted is folded with its reason", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([naming(), percent(), logging()], { summary: "FIRST-RUN" }), rulings("confirmed", "refuted"));
  await world.open({ "cart.js": CART }, { labels: ["pavo:deep"] });
  world.expect(["COMMENTED"], 2);
  assert.match(world.review.body, /🔴 1 open[\s\S]*refuted on verification[\s\S]*Note 1\./);
  assert.ok(world.model.requests.every(({ model }) => model.includes("opus")));
  assert.doesNotMatch(world.model.last.raw, /FIRST-RUN|subtotal/);
});

test("if all are refuted, the change is approved", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  world.model.will(answer([percent()], { verdict: "comment" }), rulings("refuted"));
  await world.comment("/pavo deep");
  world.expect(["APPROVED"]);
});

test("an uncertain finding is not posted, and withholds approval for this pass only", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([percent()]), rulings("uncertain"), answer());
  await world.open({ "cart.js": CART }, { labels: ["pavo:deep"] });
  assert.match(world.review.body, /1 finding could be neither confirmed nor refuted/);
  assert.doesNotMatch(world.review.body, /percentage/);
  await world.push({ "cart.js": FIXED });
  world.expect(["COMMENTED", "APPROVED"]);
});

test("a failed verification posts the review unverified", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([percent()]));
  world.model.always = fails(400, "invalid_request_error", "No.");
  await world.open({ "cart.js": CART }, { labels: ["pavo:deep"] });
  world.expect(["COMMENTED"], 1);
  assert.match(world.review.body, /unverified/);
});
