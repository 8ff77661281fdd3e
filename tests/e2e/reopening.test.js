// A closed finding must not hide a defect that is there after all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { reportsFixed, reviewedCart } from "../support/scenarios.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { PAVO } from "../support/world.js";

test("a finding whose code comes back is open again, even if the model is silent", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;

  world.model.will(reportsFixed(thread));
  await world.push({ "cart.js": FIXED });

  world.model.will(answer());
  await world.push({ "cart.js": CART });
  assert.match(world.model.last.prompt, /its code has come back/);
  assert.equal(thread.resolvedBy, null);

  // It stays open over an unrelated push, until it is fixed once more.
  world.model.will(answer());
  await world.push({ "other.js": "x\n" });

  world.model.will(reportsFixed(thread));
  await world.push({ "cart.js": FIXED });

  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "COMMENTED", "COMMENTED", "APPROVED"], threads: 1 });
  assert.equal(thread.resolvedBy, PAVO);
});

test("a reset to the head that had the finding is not approved", async (t) => {
  const world = await reviewedCart(t, [percent()]);

  // This fix leaves the finding's own line as it is, so no code comes back with the reset.
  world.model.will(reportsFixed(world.threads[0]));
  await world.push({ "cart.js": `// The coupon is now a fraction.\n${CART}` });

  world.model.will(answer());
  await world.push((repository) => repository.git("reset", "--hard", "HEAD~1"));

  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "COMMENTED"], threads: 1 });
});

test("a thread that the author fixed and resolved counts as fixed, so a regression is not a repeat", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;

  thread.resolvedBy = "author";
  world.model.will(reportsFixed(thread));
  await world.push({ "cart.js": FIXED });
  assert.match(world.review.body, /Fixed: 🔴/);

  const brokenAnotherWay = CART.replace("sum * coupon.percent", "coupon.percent * sum");
  world.model.will(answer([percent(brokenAnotherWay)]));
  await world.push({ "cart.js": brokenAnotherWay });
  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "COMMENTED"], threads: 2 });
});

test("a resolved suggestion does not hide the same problem found critical", async (t) => {
  const world = await reviewedCart(t, [percent(CART, { severity: "suggestion" })]);
  world.threads[0].resolvedBy = "author";

  world.model.will(answer([percent()]));
  await world.comment("/pavo");

  world.expectPosted({ reviews: ["DISMISSED", "COMMENTED"], threads: 1 });
  assert.match(world.review.body, /raised earlier as less serious · ID/);
});

test("a fix in another file is named, with who can settle it", async (t) => {
  const world = await reviewedCart(t, [percent()]);

  world.model.will(reportsFixed(world.threads[0]));
  await world.push({ "coupon.js": "x\n" });

  assert.match(world.review.body, /Open: 🔴 .*It looks fixed, but its file has not changed/);
});

test("a finding goes with its file when nothing is left to review", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;

  await world.push({ "cart.js": null });

  assert.match(world.review.body, inOrder("Not approved:** there is nothing to review.", "Fixed: 🔴"));
  assert.equal(thread.resolvedBy, PAVO);
});
