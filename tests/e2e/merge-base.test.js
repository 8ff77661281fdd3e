// Where GitHub cannot compare the branches, git finds their merge base.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { json } from "../support/http.js";
import { CART } from "../support/shop.js";
import { assertExcludes } from "../support/text.js";
import { metaOf, World } from "../support/world.js";

/** More commits than the first fetch of a history takes. */
const MANY = 120;

function failToCompare(world, status) {
  const refusal = { message: "Server Error: Sorry, this diff is taking too long to generate." };
  world.github.fail(/^GET compare/, (response) => json(response, status, refusal), { times: Infinity });
}

/** A commit with the files of its first parent. */
function commitOn(repository, ...parents) {
  const flags = parents.flatMap((parent) => ["-p", parent]);
  return repository.git("commit-tree", `${parents[0]}^{tree}`, ...flags, "-m", "More");
}

function manyCommitsOn(repository, start) {
  return Array.from({ length: MANY }).reduce((tip) => commitOn(repository, tip), start);
}

test("for an event, for a command, and for a base that moves while the model works", async (t) => {
  const world = await World.start(t);
  const { repository } = world;
  repository.git("config", "uploadpack.allowFilter", "true");
  const forkedAt = repository.tip("main");
  world.propose({ "cart.js": CART });
  world.pull.base = repository.commit("main", { "other.js": "other();\n" });
  failToCompare(world, 422);

  world.model.will(answer());
  await world.run(world.pullEvent("opened"));
  assert.equal(metaOf(world.review).base, forkedAt);
  assertExcludes(world.model.last.prompt, "other.js");

  world.model.will(() => {
    world.pull.base = repository.commit("main", { "more.js": "more();\n" });
    return answer();
  });
  await world.comment("/pavo");
  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"] });
});

test("an older ancestor that a short history shows first is not taken for it", async (t) => {
  const world = await World.start(t);
  const { repository } = world;
  const start = repository.tip("main");
  const forkedAt = repository.commit("main", { "other.js": "other();\n" });
  world.propose({ "cart.js": CART });
  // The base merges an old branch, which is a short way to the start. The way to the fork is long.
  world.pull.base = commitOn(repository, manyCommitsOn(repository, forkedAt), commitOn(repository, start));
  failToCompare(world, 500);

  world.model.will(answer());
  await world.run(world.pullEvent("opened"));

  assert.equal(metaOf(world.review).base, forkedAt);
});

test("branches with no common history get no review, and an error that says why", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  world.pull.base = world.repository.git("commit-tree", "main^{tree}", "-m", "Unrelated");
  failToCompare(world, 422);

  const { error } = await world.run(world.pullEvent("opened"), { red: true });

  assert.match(error, /Could not find the merge base: .*Rebase the branch/);
});
