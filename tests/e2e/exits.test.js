// A serious finding leaves only by a named exit. That it resembles another is none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, finding } from "../support/answers.js";
import { lines } from "../support/repository.js";
import { reportsFixed, reviewedCart, rewordLastCommit } from "../support/scenarios.js";
import { CART, percent } from "../support/shop.js";
import { idOf, PAVO, World } from "../support/world.js";

const QUERY = 'db.query("SELECT * FROM orders WHERE id = " + id);';
const OTHER_QUERY = 'db.query("DELETE FROM orders WHERE id = " + id);';
const SAFE_QUERY = 'db.query("SELECT * FROM orders WHERE id = ?", [id]);';

function injection(line, quote, more = {}) {
  const body = "`id` is concatenated into the statement, so a caller can inject SQL.";
  return finding({ path: "db.js", line, quote, severity: "critical", category: "security", body, ...more });
}

/** A pull request that adds db.js with these lines, after a review that reported line 10. */
async function reportedOnLine10(t, changedLines, more) {
  const world = await World.start(t);
  world.model.will(answer([injection(10, QUERY, more)]));
  await world.open({ "db.js": lines(80, changedLines) });
  return world;
}

function openThreads(world) {
  return world.threads.filter((thread) => !thread.resolvedBy).map((thread) => `${thread.path}:${thread.line}`);
}

test("the same mistake further down is not excused by the one that was fixed and resolved", async (t) => {
  const world = await reportedOnLine10(t, { 10: QUERY, 70: QUERY });
  world.threads[0].resolvedBy = "maintainer";

  world.model.will(answer([injection(70, QUERY)]));
  await world.push({ "db.js": lines(80, { 10: SAFE_QUERY, 70: QUERY }) });

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 2 });
  assert.deepEqual(openThreads(world), ["db.js:70"]);
});

test("a push that fixes one query and adds another closes the old thread and opens a new one", async (t) => {
  const world = await reportedOnLine10(t, { 10: QUERY });

  world.model.will(answer([injection(18, OTHER_QUERY)], { resolved_comment_ids: [idOf(world.threads[0])] }));
  await world.push({ "db.js": lines(80, { 10: SAFE_QUERY, 18: OTHER_QUERY }) });

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 2 });
  assert.deepEqual(openThreads(world), ["db.js:18"]);
});

test("naming an accepted finding does not excuse new code in another file", async (t) => {
  const world = await reportedOnLine10(t, { 10: QUERY });
  const id = idOf(world.threads[0]);
  await world.comment(`/pavo accept ${id}`);

  world.model.will(answer([injection(1, QUERY, { path: "admin.js", same_as: id })]));
  await world.push({ "admin.js": `${QUERY}\n` });

  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "COMMENTED"], threads: 2 });
  assert.deepEqual(openThreads(world), ["admin.js:1"]);
});

test("what was kept quiet behind an open finding is posted once that one is accepted", async (t) => {
  const world = await reportedOnLine10(t, { 10: QUERY });
  const id = idOf(world.threads[0]);

  world.model.will(answer([injection(1, QUERY, { path: "admin.js", same_as: id })]));
  await world.push({ "admin.js": `${QUERY}\n` });
  assert.deepEqual(openThreads(world), ["db.js:10"]);
  assert.match(world.review.body, /🔴 1 open\.\n\nPass 2: no new findings/);

  await world.comment(`/pavo accept ${id}`);
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "COMMENTED"], threads: 2 });
  assert.deepEqual(openThreads(world), ["admin.js:1"]);
});

test("a resolved warning does not excuse a critical finding on its edited line", async (t) => {
  const world = await reportedOnLine10(t, { 10: QUERY }, { severity: "warning" });
  world.threads[0].resolvedBy = "author";

  world.model.will(answer([injection(10, OTHER_QUERY)]));
  await world.push({ "db.js": lines(80, { 10: OTHER_QUERY }) });

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 2 });
});

test("two findings of one answer on one line are two, however alike", async (t) => {
  const world = await World.start(t);
  const quote = "transfer(from, amount);";
  const unchecked = (name) => injection(1, quote, { body: `${name} comes from the request and is never validated.` });

  world.model.will(answer([unchecked("from"), unchecked("amount")]));
  await world.open({ "db.js": `${quote}\n` });

  world.expectPosted({ reviews: ["COMMENTED"], threads: 2 });
});

test("a deep review that ends after a newer approval posts its finding and takes the approval back", async (t) => {
  const world = await reviewedCart(t, []);
  world.inputs = { check_run: true };

  world.model.will(async () => {
    world.model.will(answer());
    await world.push({ "README.md": "# Shop\n\nNow with coupons.\n" });
    assert.equal(world.review.state, "APPROVED");

    world.model.will({ verdicts: [{ index: 0, verdict: "confirmed", note: "It is not divided." }] });
    return answer([percent()]);
  });
  await world.comment("/pavo deep");

  world.expectPosted({ reviews: ["DISMISSED", "DISMISSED", "COMMENTED"], threads: 1 });
  assert.deepEqual(world.checkConclusions, ["cancelled", "success", "failure"]);
  assert.equal(world.github.checks.at(-1).head_sha, world.pull.head);
});

test("a reset to a rebased head opens the finding again", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;
  await world.push(rewordLastCommit);

  world.model.will(reportsFixed(thread));
  await world.push({ "cart.js": `// The coupon is now a fraction.\n${CART}` });
  assert.equal(thread.resolvedBy, PAVO);

  world.model.will(answer());
  await world.push((repository) => repository.git("reset", "--hard", "HEAD~1"));

  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "COMMENTED"], threads: 1 });
  assert.equal(thread.resolvedBy, null);
});
