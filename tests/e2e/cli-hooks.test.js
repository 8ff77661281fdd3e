// `pavo init --hook` under a real `git push`, and `--staged` under a real `git commit`.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { cloneWithGit, cloneWithHook, filesIn, forHooks, workingClone } from "../support/clone.js";
import { folderWith, pavo, ROOT, scratch, start } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { FIXED, percent } from "../support/shop.js";
import { assertIncludes, inOrder } from "../support/text.js";

const HUSKY = join(ROOT, "node_modules/husky/bin.js");
const LEFTHOOK = join(ROOT, `node_modules/lefthook-${process.platform}-${process.arch}/bin/lefthook`);

// Pushing.

test("a merge on a local default branch is not taken for what the remote has", async (t) => {
  const { world, clone, git } = await cloneWithHook(t);
  clone.git("switch", "--quiet", "main");
  clone.commit("other", { "till.js": "till();\n" });
  await git("push", "--no-verify", "origin", "work", "other");
  clone.git("remote", "set-head", "origin", "--delete");
  clone.git("update-ref", "-d", "refs/remotes/origin/main");
  clone.git("switch", "--quiet", "main");
  clone.git("merge", "--no-edit", "work", "other");
  clone.commit("main", { "tax.js": "tax();\n" });

  world.model.will(answer());
  await git("push", "origin", "main:develop");

  assert.ok(filesIn(world.model.last.prompt).includes("tax.js"));
});

test("outside a hook, --pushed reviews what a push of HEAD would send", async (t) => {
  const { world, review } = await workingClone(t);

  world.model.will(answer([percent()]));

  assert.equal((await review(["--pushed", "--fail-on", "warning"])).status, 1);
});

test("so it does if standard input stays open and silent, as under an agent", async (t) => {
  const { world, clone } = await workingClone(t);
  const args = ["review", "--pushed", "--fail-on", "warning"];

  world.model.will(answer([percent()]));
  const { status } = await pavo(args, { cwd: clone.dir, env: forHooks(world), stdin: "pipe" });

  assert.equal(status, 1);
});

test("a later push is reviewed from what the remote has, and never for the base's work", async (t) => {
  const { world, clone, git } = await cloneWithHook(t);
  world.model.always = answer();
  const pushed = async (...flags) => {
    const { status, stderr } = await git("push", ...flags, "origin", "work");
    assert.equal(status, 0, stderr);
    return filesIn(world.model.last.prompt);
  };
  await pushed();

  clone.commit("work", { "till.js": "till();\n" });
  assert.deepEqual(await pushed(), ["till.js"]);

  world.repository.commit("main", { "stock.js": "stock();\n" });
  clone.git("pull", "--quiet", "--rebase", "origin", "main");
  await pushed("--force");
  assert.equal(world.model.requests.length, 2);

  world.repository.commit("main", { "rates.js": "rate();\n" });
  clone.git("pull", "--quiet", "--no-rebase", "--no-edit", "origin", "main");
  clone.commit("work", { "tax.js": "tax();\n" });
  assert.deepEqual(await pushed(), ["tax.js"]);
});

test("each branch of a push is reviewed as it is, whichever is checked out, and its tag is not again", async (t) => {
  const { world, clone, git, open } = await cloneWithHook(t);
  clone.git("tag", "--annotate", "--message", "One", "v1");
  clone.git("switch", "--quiet", "main");
  clone.commit("other", { "till.js": "till();\n" });

  world.model.will(answer(), answer([percent()]));
  const { status, stdout } = await git("push", "origin", "v1", "other", "work");

  assert.equal(status, 1);
  assert.match(stdout, /Next: `git switch work`, .*\n$/);
  assert.deepEqual(
    world.model.requests.map(({ prompt }) => filesIn(prompt)),
    [["till.js"], ["cart.js"]],
  );
  clone.git("switch", "--quiet", "work");
  assert.equal((await open()).length, 1);
});

test("a push of nothing new runs no model", async (t) => {
  const { clone, git } = await cloneWithHook(t);
  await git("push", "--no-verify", "origin", "work");
  clone.git("tag", "v1");
  clone.git("notes", "add", "--message", "Seen");

  for (const refspec of ["work", "work:copy", ":copy", "v1", "refs/notes/commits"]) {
    const { status, stderr } = await git("push", "origin", refspec);
    assert.equal(status, 0, stderr);
    assertIncludes(stderr, "no new commits to review.");
  }
});

test("a repository's first push is reviewed whole", async (t) => {
  const { world, clone, git } = await cloneWithHook(t);
  clone.git("remote", "remove", "origin");

  world.model.will(answer());
  const { status, stderr } = await git("push", new Repository(scratch()).dir, "HEAD:refs/heads/work");

  assert.equal(status, 0, stderr);
  assert.deepEqual(filesIn(world.model.last.prompt), ["README.md", "cart.js"]);
});

test("a file that no model can read stops the push, until it is accepted as it is", async (t) => {
  const { clone, git, run } = await cloneWithHook(t, { files: { "tool.bin": Buffer.from([0, 1, 2]) } });

  const refused = await git("push", "origin", "work");
  assert.equal(refused.status, 1);
  const [, id] = /`tool\.bin` cannot be read[\s\S]*`pavo dismiss (\w+)`/.exec(refused.stdout);

  assertIncludes((await run("dismiss", id)).stdout, `Accepted ${id}, until it changes: \`tool.bin\``);
  assert.equal((await git("push", "origin", "work")).status, 0);

  clone.commit("work", { "tool.bin": Buffer.from([0, 1, 3]) });
  assert.equal((await git("push", "origin", "work")).status, 1);
});

// Installing the hook.

test("the hook runs the `pavo` on PATH if there is one", async (t) => {
  const { world, clone } = await cloneWithHook(t);
  const env = forHooks(world);
  env.PATH += `:${folderWith({ pavo: '#!/bin/sh\necho "installed $*"\n' })}`;

  const { stdout } = await start("git", ["push", "origin", "work"], { cwd: clone.dir, env });

  assertIncludes(stdout, "installed review --pushed --fail-on warning");
});

test("init --hook follows core.hooksPath inside the repository, and overwrites nothing", async (t) => {
  const { clone, run } = await cloneWithHook(t);
  assertIncludes((await run("init", "--hook")).stdout, "which runs Pavo already");

  clone.git("config", "core.hooksPath", ".githooks");
  assertIncludes((await run("init", "--hook")).stdout, "Wrote .githooks/pre-push");

  clone.write({ ".githooks/pre-push": "npm test\n" });
  assert.match((await run("init", "--hook")).stdout, inOrder("Kept .githooks/pre-push", "pavo review --pushed"));
  assert.equal(clone.read(".githooks/pre-push"), "npm test\n");

  const ofAllRepositories = scratch();
  clone.git("config", "core.hooksPath", ofAllRepositories);
  assertIncludes((await run("init", "--hook")).stdout, "Wrote no hook");
  assert.equal(existsSync(join(ofAllRepositories, "pre-push")), false);
});

// Under a hook manager.

test("under husky, the hook stops a push, and is still there after husky has installed itself again", async (t) => {
  const { world, clone, run } = await workingClone(t);
  const env = forHooks(world, "basename", "dirname");
  const shell = (...args) => start(args[0], args.slice(1), { cwd: clone.dir, env });
  await shell("node", HUSKY);
  await run("init", "--hook");
  await shell("node", HUSKY);
  clone.git("switch", "--quiet", "main");

  world.model.will(answer([percent()]));
  const { status, stdout } = await shell("git", "push", "origin", "work");

  assert.equal(status, 1);
  assertIncludes(stdout, "cart.js:6: critical");
});

for (const useStdin of [true, false]) {
  test(`under lefthook with use_stdin: ${useStdin}, a critical finding stops the push`, async (t) => {
    const command = { run: `node ${ROOT}/dist/cli.cjs review --pushed --fail-on warning`, use_stdin: useStdin };
    const filesOnMain = { "lefthook.json": JSON.stringify({ "pre-push": { commands: { pavo: command } } }) };
    const { world, clone } = await workingClone(t, { filesOnMain });
    const options = { cwd: clone.dir, env: { ...forHooks(world), LEFTHOOK_BIN: LEFTHOOK } };
    await start(LEFTHOOK, ["install"], options);

    world.model.will(answer([percent()]));
    const { status, stdout, stderr } = await start("git", ["push", "origin", "work"], options);

    assert.equal(status, 1);
    assertIncludes(stdout + stderr, "cart.js:6: critical");
    assert.equal((stdout + stderr).includes("HEAD is taken for what is pushed"), !useStdin);
  });
}

// Committing.

for (const [flags, files] of [
  [[], ["staged.js"]],
  [["--all"], ["cart.js", "staged.js"]],
  [["cart.js"], ["cart.js"]],
]) {
  test(`under git commit ${flags.join(" ")}, --staged reviews what that commits`, async (t) => {
    const { world, clone, git } = await cloneWithGit(t);
    const hook = `#!/bin/sh\nexec node ${ROOT}/dist/cli.cjs review --staged --fail-on warning\n`;
    clone.git("config", "core.hooksPath", folderWith({ "pre-commit": hook }));
    clone.write({ "cart.js": FIXED, "staged.js": "staged();\n", "untracked.js": "untracked();\n" });
    clone.git("add", "staged.js");

    world.model.will(answer());
    const { status, stderr } = await git("commit", "--message", "More", ...flags);

    assert.equal(status, 0, stderr);
    assert.deepEqual(filesIn(world.model.last.prompt), files);
    assert.deepEqual(clone.git("show", "--name-only", "--format=").split("\n"), files);
  });
}
