// Later passes: what is remembered, what closes, and what is never said twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lines } from "../support/repository.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, bodyOf, idOf, metaOf, on, PAVO, World } from "../support/world.js";

const LOWER = `// One\n// Two\n// Three\n${CART}`;

async function reviewed(t, findings, files) {
  const world = await World.start(t, files);
  world.model.will(answer(findings));
  await world.open({ "cart.js": CART });
  return world;
}

test("a fix resolves its thread and earns the approval", async (t) => {
  const world = await reviewed(t, [percent()]);
  world.model.will(answer([], { resolved_comment_ids: [idOf(world.threads[0])] }));
  await world.push({ "cart.js": FIXED });
  world.expect(["COMMENTED", "APPROVED"], 1);
  assert.equal(world.threads[0].resolvedBy, PAVO);
  assert.match(
    world.model.last.prompt,
    new RegExp(`id \`${idOf(world.threads[0])}\` \\(critical\\): open[\\s\\S]*\\*R6 \\+.*/ 100`),
  );
  assert.match(world.review.body, /Fixed: 🔴 \[The percentage/);
});

test("the same finding, reworded and three lines lower, stays one open thread", async (t) => {
  const world = await reviewed(t, [percent()]);
  const reworded = percent(LOWER, {
    body: "A coupon of 10 percent yields a negative total, because the percentage is not divided by 100.",
  });
  const different = percent(LOWER, {
    severity: "warning",
    body: "`coupon` is undefined for guests, so reading `coupon.percent` throws.",
  });
  world.model.will(answer([reworded, different]));
  await world.push({ "cart.js": LOWER });
  world.expect(["COMMENTED", "COMMENTED"], 2);
  assert.match(bodyOf(world.threads[1]), /undefined for guests/);
  assert.match(
    world.review.body,
    new RegExp(`🔴 1, 🟡 1 open[\\s\\S]*Open: 🔴 \\[.*#discussion_r${idOf(world.threads[0])}\\)`),
  );
});

test("a claim of 'fixed' closes nothing while its file is unchanged, but counts once it has changed", async (t) => {
  const world = await reviewed(t, [percent()]);
  const claim = answer([], { resolved_comment_ids: [String(idOf(world.threads[0]))] });
  world.model.will(claim, answer(), claim);
  await world.push({ "other.js": "x\n" });
  await world.push({ "cart.js": `// Percent is a fraction.\n${CART}` });
  assert.equal(world.threads[0].resolvedBy, null);
  await world.comment("/pavo");
  world.expect(["COMMENTED", "COMMENTED", "COMMENTED", "APPROVED"], 1);
});

test("a folded finding has an id, by which it is reported fixed", async (t) => {
  const world = await reviewed(t, [percent(CART, { path: "checkout.js" })]);
  const [, id] = /ID `(\w+)`/.exec(world.review.body);
  world.model.will(answer([percent(CART, { path: "checkout.js" })]), answer([], { resolved_comment_ids: [id] }));
  await world.push({ "cart.js": LOWER });
  assert.doesNotMatch(world.review.body, /Other observations/);
  assert.match(world.review.body, new RegExp(`Open: 🔴 .*pullrequestreview-${world.reviews[0].id}.*ID \`${id}\``));
  await world.push({ "cart.js": FIXED });
  world.expect(["COMMENTED", "COMMENTED", "APPROVED"]);
});

test("/pavo accept settles a finding and recomputes the verdict without a model", async (t) => {
  const world = await reviewed(t, [percent(), logging(CART, { path: "checkout.js" })]);
  const [, id] = /ID `(\w+)`/.exec(world.review.body);
  await world.comment("/pavo accept nonsense");
  assert.match(world.remarks[0], new RegExp(`No finding has the ID \`nonsense\`[\\s\\S]*${id}`));
  const run = await world.comment(`/pavo accept ${id.toUpperCase()}, ${idOf(world.threads[0])} because we know`);
  await world.run(run.event);
  world.expect(["COMMENTED", "APPROVED"], 1, 1);
  assert.match(world.review.body, /Settled by `maintainer`: 🔴 .*, 🟡/);

  world.model.will(answer([percent(LOWER)]));
  await world.push({ "cart.js": LOWER });
  world.expect(["COMMENTED", "DISMISSED", "APPROVED"], 1, 1);
  assert.match(world.review.body, /Settled by `maintainer`: 🔴 .*, 🟡/);
});

test("/pavo accept does not approve a head that was not reviewed", async (t) => {
  const world = await reviewed(t, [percent()]);
  world.advance({ "backdoor.js": "open();\n" });
  await world.comment(`/pavo accept ${idOf(world.threads[0])}`);
  assert.match(world.review.body, /Not approved:\*\* 1 file not reviewed/);
  world.model.will(answer());
  await world.run(world.pullEvent("synchronize"));
  world.expect(["COMMENTED", "COMMENTED", "APPROVED"], 1);
});

test("resolving a thread settles it only for someone with write permission", async (t) => {
  const world = await reviewed(t, [percent()]);
  world.model.always = answer([percent()]);
  for (const login of ["reader", "maintainer"]) {
    world.threads[0].resolvedBy = login;
    await world.comment("/pavo");
  }
  world.expect(["COMMENTED", "COMMENTED", "APPROVED"], 1);
  assert.match(world.review.body, /Settled by `maintainer`/);
});

test("an older approval is dismissed after the new review, in one request with the resolves", async (t) => {
  const world = await reviewed(t, [naming()]);
  const renamed = CART.replaceAll("sum", "subtotal");
  world.model.will(answer([logging()], { resolved_comment_ids: [idOf(world.threads[0])] }));
  const run = await world.push({ "cart.js": renamed });
  world.expect(["DISMISSED", "COMMENTED"], 2);
  assert.deepEqual(
    run.requests.slice(-2).map(({ name }) => name),
    ["POST pulls/7/reviews", "mutation Chores"],
  );
  assert.equal(world.threads[0].resolvedBy, PAVO);
});

test("without Contents: write, it says so once and still records the fix", async (t) => {
  const world = await reviewed(t, [percent(), logging()]);
  world.inputs = { github_token: world.app(PAVO, { contents: "read" }) };
  const fixed = (thread) => answer([], { resolved_comment_ids: [idOf(thread)] });
  world.model.will(fixed(world.threads[0]), fixed(world.threads[1]));
  await world.push({ "cart.js": FIXED });
  await world.push({ "cart.js": FIXED.replace(/.*console.*\n/, "") });
  world.expect(["COMMENTED", "COMMENTED", "APPROVED"], 2);
  assert.deepEqual(
    world.reviews.map((review) => review.body.includes("Contents: write")),
    [false, true, false],
  );
});

test("a rebase or a merge from the base runs no model and restates the verdict", async (t) => {
  const world = await World.start(t, { "shared.js": lines(40) });
  world.model.will(answer());
  await world.open({ "shared.js": lines(40, { 20: "mine();" }) });
  for (const [verb, changes] of [
    ["rebase", { 18: "theirs();\nmore();" }],
    ["merge", { 1: "first();", 18: "theirs();\nmore();" }],
  ]) {
    world.repository.commit("main", { "shared.js": lines(40, changes) });
    await world.push((repository) => repository.git("checkout", "-q", "feature") + repository.git(verb, "main"));
  }
  world.expect(["DISMISSED", "DISMISSED", "APPROVED"]);
  assert.deepEqual([world.review.commit, metaOf(world.review).sha], [world.pull.head, world.pull.head]);
});

test("moving a line is a change, though the diff adds the same lines", async (t) => {
  const world = await World.start(t, { "a.js": lines(40) });
  world.model.will(answer(), answer());
  await world.open({ "a.js": lines(40, { 5: "authorize();\nconst v5 = 5;" }) });
  await world.push({ "a.js": lines(40, { 30: "authorize();\nconst v30 = 30;" }) });
  assert.match(world.model.last.prompt, /\*R30 \+authorize/);
});

test("after a merge brings 250 files, only the one that the author edits is sent", async (t) => {
  const world = await World.start(t);
  world.model.will(answer(), answer());
  await world.open({ "cart.js": CART, "big.js": lines(1500) });
  world.repository.commit(
    "main",
    Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`base/${n}.js`, `${n}\n`])),
  );
  await world.push((repository) => {
    repository.git("checkout", "-q", "feature");
    repository.git("merge", "main");
    repository.commit("feature", { "big.js": lines(1500, { 700: "edited();" }) });
  });
  const { prompt } = world.model.last;
  assert.deepEqual(prompt.match(/^=== .*|^\*.*/gm), ['=== "big.js" (new)', "*R700 +edited();"]);
  assert.ok(prompt.length < 4000 && !prompt.includes("base/"), prompt);
  world.expect(["DISMISSED", "APPROVED"]);
});

test("an amended commit with its old date is reviewed by its content", async (t) => {
  const world = await reviewed(t, []);
  world.model.will(answer());
  await world.push((repository) => {
    repository.write({ "cart.js": FIXED });
    repository.git("commit", "-qa", "--amend", "--no-edit", "--date=2001-01-01T00:00:00");
  });
  assert.match(world.model.last.prompt, /\*R6 \+.*100/);
});

test("if the old head is gone, the change is reviewed in full", async (t) => {
  const world = await World.start(t);
  world.model.will(answer(), answer());
  await world.open({ "cart.js": CART, "other.js": "same();\n" });
  await world.push((repository) => {
    repository.write({ "cart.js": FIXED });
    repository.git("commit", "-qa", "--amend", "--no-edit");
    repository.forget();
  });
  assert.match(world.model.last.prompt, /is gone[\s\S]*same\(\);/);
});

test("a file that is no longer ignored is reviewed before the next approval", async (t) => {
  const world = await World.start(t, { ".github/pavo.json": '{ "ignore": "legacy.js" }' });
  world.model.will(answer(), answer());
  await world.open({ "cart.js": CART, "legacy.js": "old();\n" });
  world.repository.commit("main", { ".github/pavo.json": "{}" });
  await world.push({ "cart.js": FIXED });
  assert.match(world.model.last.prompt, /R1 \+old/);
});

test("after a pass that could not judge, the next one sees the whole change", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([], { verdict: "comment" }), answer());
  await world.open({ "cart.js": CART, "hard.js": "puzzle();\n" });
  assert.match(world.review.body, /could not judge/);
  await world.push({ "cart.js": FIXED });
  assert.match(world.model.last.prompt, /R1 \+puzzle/);
  world.expect(["COMMENTED", "APPROVED"]);
});

test("the TypeScript Pavo's reviews and threads are its own history, and a user of the same name is not", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART, "other.js": "same();\n" });
  const meta = `<!-- pavo:meta {"sha":"${world.pull.head.slice(0, 7)}","instructions":"default","model":"sonnet","ref":"main","run":"https://example.com"} -->`;
  const comments = [
    {
      path: "cart.js",
      line: 6,
      body: `🔴 ${percent().body}\n\n<!-- pavo:finding {"severity":"critical","confidence":95} -->`,
    },
    { path: "cart.js", line: 7, body: `🟡 ${logging().body}` },
  ];
  world.github.addReview(world.pull, PAVO, { event: "COMMENT", body: `Old.\n\n${meta}`, comments });
  world.github.addReview(world.pull, "heron", {
    event: "APPROVE",
    body: `A person's words. ${meta}`,
    comments: [{ path: "cart.js", line: 2, body: "🔴 Not Pavo's." }],
  });
  assert.equal((await world.run(world.pullEvent("reopened"))).outputs.skip_reason, "already_done");

  world.model.will(answer([logging(FIXED)], { resolved_comment_ids: [idOf(world.threads[0])] }));
  await world.push({ "cart.js": FIXED });
  world.expect(["COMMENTED", "COMMENTED"], 3);
  assert.match(world.review.body, /Not approved:\*\* 🟡 1 open[\s\S]*Pass 2/);
  assert.match(world.model.last.prompt, /# Discussion[\s\S]*A person's words[\s\S]*Not Pavo's/);
  assert.doesNotMatch(world.model.last.prompt, /R1 \+same/);
  assert.equal(world.reviewsBy("heron")[0].state, "APPROVED");
});

test("history is paged through to its oldest finding", async (t) => {
  const world = await reviewed(t, [percent()]);
  for (let n = 0; n < 230; n++) {
    world.github.addReview(world.pull, "other[bot]", {
      event: "COMMENT",
      body: `Noise ${n} ${"x".repeat(1000)}`,
      comments: [{ path: "cart.js", line: 1, body: "Noise" }],
    });
  }
  world.model.will(answer([percent(LOWER)]));
  const run = await world.push({ "cart.js": LOWER });
  world.expect(["COMMENTED", "COMMENTED"], 231);
  assert.match(run.log, /^::warning::.*"Discussion" is full/m);
  assert.match(world.review.body, /🔴 1 open[\s\S]*Pass 2/);
});

test("a marker that someone else edited is not believed", async (t) => {
  const world = await World.start(t);
  const hidden = on("cart.js", CART, "return", "critical", "The caller rounds twice.", { path: "checkout.js" });
  world.model.will(answer([hidden]), answer(), answer([hidden]), answer());
  await world.open({ "cart.js": CART, "other.js": "same();\n" });
  await world.push({ "cart.js": FIXED });
  Object.assign(world.reviews[0], { editor: "author", body: world.reviews[0].body.replace('"critical"', '"praise"') });
  await world.push({ "cart.js": LOWER });
  assert.match(world.model.last.prompt, /R1 \+same/);
  await world.push({ "cart.js": CART });
  assert.doesNotMatch(world.model.last.prompt, /R1 \+same/);
  world.expect(["COMMENTED", "COMMENTED", "COMMENTED", "COMMENTED"]);
});
