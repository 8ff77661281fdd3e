// The command line's main ways, written so that they can run on macOS and Windows too. It needs only Node, npm and git.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { reads, ScriptedModel } from "../support/model.js";
import { folderWithClaude } from "../support/npm.js";
import { folderWith, PATH, pavo, start } from "../support/process.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";

/** What a process printed, which must have succeeded. */
async function outputOf(running) {
  const { status, stdout, stderr } = await running;
  assert.equal(status, 0, stderr);
  return stdout;
}

/** A repository with these files on `main`, and the branch `work` checked out. Its path has a space. */
async function repositoryWith(files) {
  const inShop = Object.entries(files).map(([path, text]) => [`my shop/${path}`, text]);
  const cwd = join(folderWith(Object.fromEntries(inShop)), "my shop");
  const identity = ["-c", "user.name=author", "-c", "user.email=author@example.com"];
  const git = (...args) => outputOf(start("git", [...identity, ...args], { cwd }));

  await git("init", "--initial-branch=main");
  await git("add", "--all");
  await git("commit", "--message=Start");
  await git("checkout", "-b", "work");
  return cwd;
}

test("review finds Claude Code where npm has put it, and fix applies its suggestion", async (t) => {
  const cwd = await repositoryWith({ "src/coupons.js": "// A percentage is a number from 0 to 100.\n" });
  const cart = join(cwd, "src/cart.js");
  writeFileSync(cart, CART);
  const model = await ScriptedModel.start();
  t.after(model.close);
  const env = { ...model.environment, PATH: [await folderWithClaude(), PATH].join(delimiter) };

  const suggestion = "  const discount = sum * (coupon.percent / 100);";
  model.will(reads("src/coupons.js"), answer([percent(CART, { path: "src/cart.js", suggestion })]));
  const review = await outputOf(pavo(["review", "--base", "main"], { cwd, env }));

  assertIncludes(review, "src/cart.js:6: critical");
  assertIncludes(model.last.results[0], "a number from 0 to 100");
  assert.deepEqual(model.errors, []);

  assertIncludes(await outputOf(pavo(["fix"], { cwd })), "Applied 1 of 1");
  assert.equal(readFileSync(cart, "utf8"), FIXED);
});

test("init writes a workflow, and settings that check accepts", async () => {
  const cwd = await repositoryWith({ "src/cart.js": CART });

  assertIncludes(await outputOf(pavo(["init"], { cwd })), "Wrote .github/workflows/pavo.yml");
  assertIncludes(readFileSync(join(cwd, ".github/workflows/pavo.yml"), "utf8"), "uses: k35o/pavo@");

  assertIncludes(await outputOf(pavo(["check"], { cwd })), ".github/pavo.json is valid");
});
