// What a later pass shows the model: only what has not been reviewed, however the branch got there.
//
// In a prompt, `R6 +` starts the added line 6, and a `*` before it marks the line as new since the last pass.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { lines } from "../support/repository.js";
import { reviewedCart } from "../support/scenarios.js";
import { CART, FIXED, naming } from "../support/shop.js";
import { assertExcludes, inOrder } from "../support/text.js";
import { metaOf, World } from "../support/world.js";

function rebaseOnMain(repository) {
  repository.git("checkout", "--quiet", "feature");
  repository.git("rebase", "main");
}

function mergeMain(repository) {
  repository.git("checkout", "--quiet", "feature");
  repository.git("merge", "main");
}

test("a rebase or a merge from the base runs no model and restates the verdict", async (t) => {
  const world = await World.start(t, { "shared.js": lines(40) });

  world.model.will(answer());
  await world.open({ "shared.js": lines(40, { 20: "mine();" }) });

  // Near enough to change the context of the pull request's hunk, and its line numbers.
  const nearbyChange = { 18: "theirs();\nmore();" };
  world.repository.commit("main", { "shared.js": lines(40, nearbyChange) });
  await world.push(rebaseOnMain);

  world.repository.commit("main", { "shared.js": lines(40, { 1: "first();", ...nearbyChange }) });
  await world.push(mergeMain);

  world.expectPosted({ reviews: ["DISMISSED", "DISMISSED", "APPROVED"] });
  assert.equal(world.review.commit, world.pull.head);
  assert.equal(metaOf(world.review).sha, world.pull.head);
});

test("a restack after the parent was squash-merged runs no model", async (t) => {
  const world = await World.start(t, { "shared.js": lines(40) });
  const parentsWork = { "parent.js": "parent();\n", "shared.js": lines(40, { 5: "parent();" }) };
  const parent = world.repository.commit("feature", parentsWork);

  world.model.will(answer());
  await world.open({ "cart.js": CART, "shared.js": lines(40, { 5: "parent();", 30: "mine();" }) });

  world.repository.commit("main", parentsWork, "Squashed");
  await world.push((repository) => repository.git("rebase", "--onto", "main", parent, "feature"));

  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"] });
});

test("taking a file back is a change, though the base has moved too", async (t) => {
  const world = await World.start(t);
  world.model.will(answer(), answer());
  await world.open({ "cart.js": CART, "needed.js": "needed();\n" });

  world.repository.commit("main", { "other.js": "other();\n" });
  await world.push((repository) => {
    rebaseOnMain(repository);
    repository.commit("feature", { "needed.js": null });
  });

  assert.match(world.model.last.prompt, /needed\.js/);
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

  world.model.will(answer());
  await world.open({ "cart.js": CART, "big.js": lines(1500) });

  const othersFiles = {};
  for (let n = 0; n < 250; n++) {
    othersFiles[`base/${n}.js`] = `${n}\n`;
  }
  world.repository.commit("main", othersFiles);

  world.model.will(answer());
  await world.push((repository) => {
    mergeMain(repository);
    repository.commit("feature", { "big.js": lines(1500, { 700: "edited();" }) });
  });

  const { prompt } = world.model.last;
  const fileHeadingsAndNewLines = prompt.match(/^=== .*|^\*.*/gm);
  assert.deepEqual(fileHeadingsAndNewLines, ['=== "big.js" (new)', "*R700 +edited();"]);
  assert.ok(prompt.length < 4000, prompt);
  assertExcludes(prompt, "base/");
  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"] });
});

test("an amended commit with its old date is reviewed by its content", async (t) => {
  const world = await reviewedCart(t, []);

  world.model.will(answer());
  await world.push((repository) => {
    repository.write({ "cart.js": FIXED });
    repository.git("commit", "--all", "--amend", "--no-edit", "--date=2001-01-01T00:00:00");
  });

  assert.match(world.model.last.prompt, /\*R6 \+.*100/);
});

test("if the old head is gone, the change is reviewed in full", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  await world.open({ "cart.js": CART, "other.js": "same();\n" });

  world.model.will(answer());
  await world.push((repository) => {
    repository.write({ "cart.js": FIXED });
    repository.git("commit", "--all", "--amend", "--no-edit");
    repository.dropUnreachableCommits();
  });

  assert.match(world.model.last.prompt, inOrder("is gone", "same();"));
});

test("a file that is no longer ignored is reviewed before the next approval", async (t) => {
  const world = await World.start(t, { ".github/pavo.json": '{ "ignore": "legacy.js" }' });

  world.model.will(answer());
  await world.open({ "cart.js": CART, "legacy.js": "old();\n" });

  world.repository.commit("main", { ".github/pavo.json": "{}" });
  world.model.will(answer());
  await world.push({ "cart.js": FIXED });

  assert.match(world.model.last.prompt, /R1 \+old/);
});

test("after a pass that could not judge, the next one sees the whole change", async (t) => {
  const world = await World.start(t);

  world.model.will(answer([], { verdict: "comment" }));
  await world.open({ "cart.js": CART, "hard.js": "puzzle();\n" });
  assert.match(world.review.body, /could not judge/);

  world.model.will(answer());
  await world.push({ "cart.js": FIXED });
  assert.match(world.model.last.prompt, /R1 \+puzzle/);
  world.expectPosted({ reviews: ["COMMENTED", "APPROVED"] });
});

test("a new base brings its files into the review, though the head is the same", async (t) => {
  const world = await World.start(t);
  // The pull request is stacked on another branch.
  const branchBelow = world.repository.commit("below", { "danger.js": "danger();\n" });

  world.model.will(answer([naming()]));
  await world.open({ "cart.js": CART }, { base: branchBelow });

  const titleEdit = await world.run(world.pullEvent("edited", { changes: { title: {} } }));
  assert.equal(titleEdit.outputs.skip_reason, "event");

  world.pull.base = world.repository.tip("main");
  world.model.will(answer());
  await world.run(world.pullEvent("edited", { changes: { base: {} } }));

  const fileHeadings = world.model.last.prompt.match(/^=== .*/gm);
  assert.deepEqual(fileHeadings, ['=== "danger.js" (new)']);
  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"], threads: 1 });
});
