// A file of the user's is replaced whole or not at all, and an answer that was paid for outlasts Ctrl-C.

import assert from "node:assert/strict";
import { chmodSync, existsSync, lstatSync, readdirSync, renameSync, statSync, symlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { filesIn, reviewedClone, workingClone } from "../support/clone.js";
import { hangs } from "../support/model.js";
import { ROOT, scratch, start } from "../support/process.js";
import { lines } from "../support/repository.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";

const SUGGESTED = percent(CART, { suggestion: FIXED.split("\n")[5] });
/** It takes little room once git has compressed it. */
const REST = "// More work.\n".repeat(3000);

/** `blocks` of 512 bytes are all that any one file can take, as on a disk that fills. */
function onSmallDisk(clone, blocks, ...args) {
  const command = `trap "" XFSZ; ulimit -f ${blocks}; exec node "$@"`;
  return start("sh", ["-c", command, "sh", join(ROOT, "dist/cli.cjs"), ...args], { cwd: clone.dir });
}

async function withUncommittedWork(t) {
  const setup = await workingClone(t);
  setup.clone.write({ "cart.js": CART + REST });
  setup.world.model.will(answer([SUGGESTED]));
  await setup.review();
  return setup;
}

test("a fix for which the disk has no room leaves the file as it was, and nothing beside it", async (t) => {
  const { clone, run } = await withUncommittedWork(t);

  const { status, stderr } = await onSmallDisk(clone, 16, "fix");

  assert.equal(status, 2);
  assertIncludes(stderr, "cart.js is left alone");
  assert.equal(clone.read("cart.js"), CART + REST);
  assert.equal(clone.git("status", "--porcelain"), "M cart.js");
  await run("fix");
  assert.equal(clone.read("cart.js"), FIXED + REST);
});

test("Ctrl-C at the first sign of a write leaves the file wholly new", async (t) => {
  const { clone, run } = await withUncommittedWork(t);

  const running = run("fix");
  const watcher = watch(clone.dir, () => running.child.kill("SIGINT"));
  await running;
  watcher.close();

  assert.equal(clone.read("cart.js"), FIXED + REST);
  assert.equal(clone.git("status", "--porcelain"), "M cart.js");
});

test("a file that is fixed keeps its mode, and a link to it stays a link", async (t) => {
  const { clone, run } = await reviewedClone(t, [SUGGESTED]);
  const target = join(scratch(), "cart.js");
  renameSync(join(clone.dir, "cart.js"), target);
  symlinkSync(target, join(clone.dir, "cart.js"));
  chmodSync(target, 0o772);

  await run("fix", "f0701");

  assert.equal(clone.read("cart.js"), FIXED);
  assert.ok(lstatSync(join(clone.dir, "cart.js")).isSymbolicLink());
  assert.equal(statSync(target).mode & 0o777, 0o772);
});

test("init leaves no half of a file, which its next run would keep", async (t) => {
  const { clone } = await workingClone(t);

  const { status } = await onSmallDisk(clone, 1, "init", "--agent");

  assert.equal(status, 2);
  assert.ok(existsSync(join(clone.dir, ".claude/skills/pavo")));
  assert.deepEqual(readdirSync(join(clone.dir, ".claude/skills/pavo")), []);
});

test("after Ctrl-C in part 3, only that part is paid for", async (t) => {
  const files = Object.fromEntries(["a", "b", "c"].map((name) => [`${name}.js`, lines(3000).replaceAll("v", name)]));
  const { world, review } = await workingClone(t, {
    files,
    filesOnMain: { ".github/pavo.json": '{"max_parallel":1}' },
  });
  const found = percent(CART, { path: "a.js", line: 1, quote: "const a1 = 1;" });
  world.model.will(answer([found]), answer(), () => {
    running.child.kill("SIGINT");
    return hangs;
  });
  const running = review();
  await running;

  world.model.will(answer());
  const { stdout } = await review();

  assert.deepEqual(filesIn(world.model.last.prompt), ["c.js"]);
  assertIncludes(stdout, "a.js:1: critical");
});
