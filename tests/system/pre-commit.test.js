// .pre-commit-hooks.yaml under the real pre-commit, which installs Pavo from a copy of the project.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stringify } from "yaml";
import { answer } from "../support/answers.js";
import { filesIn, forHooks, workingClone } from "../support/clone.js";
import { scratch, start } from "../support/process.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";
import { commitProjectCopy } from "./project-files.js";

const TOOLS = ["pre-commit", "bash", "npm", "basename", "dirname", "sed", "uname"];

/** pre-commit installs Pavo here once, for all the tests. */
const PRE_COMMIT_HOME = scratch();
const PAVO = commitProjectCopy();

async function withPreCommit(t, id, stage) {
  const config = { repos: [{ repo: PAVO.dir, rev: PAVO.commit, hooks: [{ id, language_version: "system" }] }] };
  const filesOnMain = { ".pre-commit-config.yaml": stringify(config) };
  const setup = await workingClone(t, { filesOnMain, files: { "till.js": "till();\n" } });
  const env = { ...forHooks(setup.world, ...TOOLS), PRE_COMMIT_HOME, npm_config_offline: "true" };
  const shell = (command, ...args) => start(command, args, { cwd: setup.clone.dir, env });

  const { status, stdout } = await shell("pre-commit", "install", "--install-hooks", "--hook-type", stage);
  assert.equal(status, 0, stdout);
  return { ...setup, git: (...args) => shell("git", ...args) };
}

test("the hook `pavo` stops a commit for what is staged, until the finding is dismissed", async (t) => {
  const { world, clone, git, run } = await withPreCommit(t, "pavo", "pre-commit");
  clone.write({ "cart.js": CART });
  clone.git("add", "cart.js");
  clone.write({ "cart.js": FIXED });

  world.model.will(answer([percent()]));
  const refused = await git("commit", "--message", "Add a discount");
  assert.equal(refused.status, 1);
  assertIncludes(refused.stderr, "cart.js:6: critical");
  assert.deepEqual(filesIn(world.model.last.prompt), ["cart.js"]);

  await run("dismiss", "f0701");
  assert.equal((await git("commit", "--message", "Add a discount")).status, 0);
  assert.equal(clone.read("cart.js"), FIXED);
});

test("the hook `pavo-push` reviews the commits being pushed, and not those that are checked out", async (t) => {
  const { world, clone, git } = await withPreCommit(t, "pavo-push", "pre-push");
  world.model.will(answer());
  assert.equal((await git("push", "origin", "work")).status, 0);
  clone.commit("work", { "cart.js": CART });
  clone.git("switch", "--quiet", "main");

  world.model.will(answer([percent()]));
  const { status, stdout } = await git("push", "origin", "work");

  assert.equal(status, 1);
  assertIncludes(stdout, "cart.js:6: critical");
  assert.deepEqual(filesIn(world.model.last.prompt), ["cart.js"]);
});
