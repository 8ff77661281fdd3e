// A closed finding must not hide a defect that is there after all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CART, FIXED, naming, percent } from "../support/shop.js";
import { answer, idOf, PAVO, World } from "../support/world.js";

async function reviewed(t, finding = percent()) {
  const world = await World.start(t);
  world.model.will(answer([finding]));
  await world.open({ "cart.js": CART });
  return [world, world.threads[0], answer([], { resolved_comment_ids: [idOf(world.threads[0])] })];
}

test("a finding whose code comes back is open again, even if the model is silent", async (t) => {
  const [world, thread, fixed] = await reviewed(t);
  world.model.will(fixed, answer(), answer(), fixed);
  await world.push({ "cart.js": FIXED });
  await world.push({ "cart.js": CART });
  assert.match(world.model.last.prompt, /its code has come back/);
  assert.equal(thread.resolvedBy, null);
  await world.push({ "other.js": "x\n" });
  await world.push({ "cart.js": FIXED });
  world.expect(["COMMENTED", "DISMISSED", "COMMENTED", "COMMENTED", "APPROVED"], 1);
  assert.equal(thread.resolvedBy, PAVO);
});

test("a reset to the head that had the finding is not approved", async (t) => {
  const [world, , fixed] = await reviewed(t);
  world.model.will(fixed, answer());
  await world.push({ "cart.js": `// The coupon is now a fraction.\n${CART}` });
  await world.push((repository) => repository.git("reset", "--hard", "HEAD~1"));
  world.expect(["COMMENTED", "DISMISSED", "COMMENTED"], 1);
});

test("a thread that the author fixed and resolved counts as fixed, so a regression is not a repeat", async (t) => {
  const [world, thread, fixed] = await reviewed(t);
  const broken = CART.replace("sum * coupon.percent", "coupon.percent * sum");
  thread.resolvedBy = "author";
  world.model.will(fixed, answer([percent(broken)]));
  await world.push({ "cart.js": FIXED });
  assert.match(world.review.body, /Fixed: 🔴/);
  await world.push({ "cart.js": broken });
  world.expect(["COMMENTED", "DISMISSED", "COMMENTED"], 2);
});

test("/pavo accept works in the thread, and unresolving the thread takes it back", async (t) => {
  const [world, thread] = await reviewed(t);
  await world.reply(thread, "/pavo accept since the gateway divides");
  assert.deepEqual([thread.resolvedBy, thread.comments[1].reactions], [PAVO, ["eyes"]]);
  thread.resolvedBy = null;
  world.model.will(answer());
  await world.comment("/pavo");
  world.expect(["COMMENTED", "DISMISSED", "COMMENTED"], 1);
});

test("a resolved suggestion does not hide the same problem found critical", async (t) => {
  const [world, thread] = await reviewed(t, percent(CART, { severity: "suggestion" }));
  thread.resolvedBy = "author";
  world.model.will(answer([percent()]));
  await world.comment("/pavo");
  world.expect(["DISMISSED", "COMMENTED"], 1);
  assert.match(world.review.body, /raised earlier as less serious · ID/);
});

test("a fix in another file is named, with who can settle it", async (t) => {
  const [world, , fixed] = await reviewed(t);
  world.model.will(fixed);
  await world.push({ "coupon.js": "x\n" });
  assert.match(world.review.body, /Open: 🔴 .*It looks fixed, but its file has not changed/);
});

test("a finding goes with its file when nothing is left to review", async (t) => {
  const [world, thread] = await reviewed(t);
  await world.push({ "cart.js": null });
  assert.match(world.review.body, /Not approved:\*\* there is nothing to review\.[\s\S]*Fixed: 🔴/);
  assert.equal(thread.resolvedBy, PAVO);
});

test("a new base brings its files into the review, though the head is the same", async (t) => {
  const world = await World.start(t);
  const below = world.repository.commit("below", { "danger.js": "danger();\n" });
  world.model.will(answer([naming()]), answer());
  await world.open({ "cart.js": CART }, { base: below });
  assert.equal((await world.run(world.pullEvent("edited", { changes: { title: {} } }))).outputs.skip_reason, "event");
  world.pull.base = world.repository.tip("main");
  await world.run(world.pullEvent("edited", { changes: { base: {} } }));
  assert.deepEqual(world.model.last.prompt.match(/^=== .*/gm), ['=== "danger.js" (new)']);
  world.expect(["DISMISSED", "APPROVED"], 1);
});
