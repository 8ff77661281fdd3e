// One policy for many repositories: `extends`, `locked`, and viewpoints of other repositories.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { json } from "../support/http.js";
import { pavo, scratch, scratchFile } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { CART, naming } from "../support/shop.js";
import { assertExcludes, assertIncludes, inOrder, occurrences } from "../support/text.js";
import { PAVO, World } from "../support/world.js";

const SETTINGS = ".github/pavo.json";
const POLICY = "acme/policy/pavo.json@main";

/** A repository with these settings, beside `acme/policy` with those. */
async function extending(t, own, shared, { files, isPrivate } = {}) {
  const world = await World.start(t, { [SETTINGS]: JSON.stringify(own) });
  world.share("acme/policy", { "pavo.json": JSON.stringify(shared), ...files }, { isPrivate });
  return world;
}

test("a shared file lies between the inputs and the repository's own, and its rules and globs add up", async (t) => {
  const shared = {
    model: "haiku",
    min_severity: "warning",
    ignore: "shared.js",
    instructions: ["default", "acme/policy/money.md@main"],
    rules: [{ paths: "cart.js", prompt: "SHARED-RULE" }],
  };
  const own = { extends: POLICY, model: "opus", ignore: "own.js", rules: [{ paths: "*.js", prompt: "OWN-RULE" }] };
  const world = await extending(t, own, shared, { files: { "money.md": "SHARED-VIEWPOINT" } });
  world.inputs = { min_severity: "suggestion" };

  world.model.will(answer([naming()]));
  const run = await world.open({ "cart.js": CART, "shared.js": "shared();\n", "own.js": "own();\n" });

  assert.match(world.model.last.model, /opus/);
  assert.match(world.model.last.system, inOrder("SHARED-VIEWPOINT", "SHARED-RULE", "OWN-RULE"));
  assert.match(world.review.body, inOrder("below `min_severity`", "Ignored: `own.js`, `shared.js`"));
  const remoteReads = run.requests.filter(({ body }) => body?.variables?.name === "policy");
  assert.equal(remoteReads.length, 2, "Each shared file is read once.");
});

test("a locked key holds against the repository's file, its rules and its inputs, each with a warning", async (t) => {
  const shared = { approve: false, min_severity: "suggestion", locked: ["approve", "min_severity", "min_confidence"] };
  const world = await extending(t, { approve: true, rules: [{ paths: "*.js", min_severity: "critical" }] }, shared);
  world.inputs = { extends: POLICY, min_confidence: 100 };

  world.model.will(answer([naming()]));
  const { log } = await world.open({ "cart.js": CART });

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.match(world.review.body, /\*\*Nothing blocks\.\*\* .*`approve` is off/);
  assert.equal(occurrences(log, `because ${POLICY} has locked the key`), 3);
});

test("the `extends` of a pull request's own copy is never fetched", async (t) => {
  const world = await extending(t, {}, { approve: false });

  world.model.will(answer());
  const run = await world.open({ [SETTINGS]: JSON.stringify({ extends: POLICY }) });

  assertExcludes(JSON.stringify(run.requests), "policy");
  assert.match(world.review.body, /left to people: it edits `\.github\/pavo\.json`, which can loosen later reviews\./);
});

test("a private file fails the run with the permission to grant, and is read with the shared token", async (t) => {
  const world = await extending(t, { extends: POLICY }, { approve: false }, { isPrivate: true });
  world.inputs = { check_run: true };
  world.propose({ "cart.js": CART });

  const { error } = await world.run(world.pullEvent("opened"), { red: true });
  assert.match(error, inOrder(POLICY, "`Contents: read`", "`shared_repositories`"));
  assert.equal(world.checkOn(), "failure");

  const sharedToken = world.app(PAVO, { contents: "read" }, { installed: false, others: ["acme/policy"] });
  world.model.will(answer([], { summary: `It is ${sharedToken}.` }));
  await world.run(world.pullEvent("opened"), { inputs: { shared_token: sharedToken } });
  world.expectPosted({ reviews: ["COMMENTED"] });
  assertExcludes(world.review.body, sharedToken);
});

test("a missing file, a mistake in one and a cycle each fail the run, and say where", async (t) => {
  const files = { "typo.json": '{\n  "aprove": false\n}', "loop.json": JSON.stringify({ extends: POLICY }) };
  const world = await extending(t, {}, { extends: "acme/policy/loop.json@main" }, { files });
  world.propose({ "cart.js": CART });
  async function errorWith(name) {
    const { error } = await world.run(world.pullEvent("opened"), { inputs: { extends: name }, red: true });
    return error;
  }

  assert.match(await errorWith("acme/policy/gone.json@main"), /has no text file gone\.json at main/);
  assert.match(await errorWith("acme/policy/typo.json@main"), /typo\.json@main:2:3: .*aprove/);
  assert.match(await errorWith(POLICY), /cycle: .*pavo\.json@main → .*loop\.json@main → .*pavo\.json@main/);
  assert.deepEqual(world.reviews, []);
});

test("a file that is too large is told the limit of its own kind", async (t) => {
  const large = " ".repeat(489 * 1024);
  const world = await extending(t, {}, {}, { files: { "large.json": large, "large.md": large } });
  world.propose({ "cart.js": CART });
  const errorWith = async (inputs) => (await world.run(world.pullEvent("opened"), { inputs, red: true })).error;

  assert.match(await errorWith({ extends: "acme/policy/large.json@main" }), /489 KB, over the limit of 256 KB/);
  assert.match(await errorWith({ instructions: "acme/policy/large.md@main" }), /489 KB, over the limit of 400 KB/);

  const cutByGitHub = { data: { repository: { object: { text: "{", isTruncated: true } } } };
  world.github.fail(/^query File/, (response) => json(response, 200, cutByGitHub), { times: Infinity });
  assert.match(await errorWith({ extends: POLICY }), /is far over the limit of 256 KB/);
});

test("check says where each value came from, with the user's token, and takes --config with paths", async (t) => {
  const shared = { min_severity: "warning", locked: "min_severity", rules: [{ paths: "db/", effort: "high" }] };
  const world = await extending(t, {}, shared, { isPrivate: true });
  const env = { ...world.site, GITHUB_TOKEN: world.app("maintainer", {}, { others: ["acme/policy"] }) };
  const project = new Repository(scratch());
  project.write({ "db/1.sql": "" });
  const config = scratchFile("next.json", JSON.stringify({ extends: POLICY, max_parts: 3, min_severity: "critical" }));

  const { stdout, stderr } = await pavo(["check", "--config", config, "db/1.sql"], { cwd: project.dir, env });

  assert.match(stdout, /min_severity +warning {2}\(acme\/policy\/pavo\.json@main, locked\)/);
  assert.match(stdout, /max_parts +3 {2}\(.*next\.json\)/);
  assert.match(stdout, /model +sonnet {2}\(default\)/);
  assert.match(stdout, inOrder("\ndb/1.sql\n", /effort +high/));
  assertIncludes(stderr, "has locked the key");
});
