// `pavo review` in the clones, working trees and personal settings that people really have.

import assert from "node:assert/strict";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { answering, filesIn, workingClone } from "../support/clone.js";
import { reads } from "../support/model.js";
import { contentsOf, folderWith, pavo, ROOT, scratch, start } from "../support/process.js";
import { GIT_ENV, lines, link, Repository } from "../support/repository.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { assertExcludes, assertIncludes } from "../support/text.js";

const MONOREPO = { "api/a.js": "api();\n", "web/b.js": "web();\n" };

/** A branch on which a colleague has replaced files, whose old versions a partial clone therefore lacks. */
async function partialClone(t, filter) {
  const filesOnMain = {
    "cart.js": CART,
    "AGENTS.md": "HOUSE-RULE",
    ".gitignore": "*.log\n",
    "lib/deep/stock.js": "stock();\n",
  };
  const changes = { "cart.js": FIXED, ".gitignore": "", "lib/deep/stock.js": null };
  const setup = await workingClone(t, {
    filesOnMain,
    prepareOrigin: (origin) => origin.commit("colleague", changes),
    flags: [`--filter=${filter}`, "--branch=colleague"],
    files: {},
  });
  setup.world.repository.git("checkout", "--quiet", "main");
  return setup;
}

// Kinds of clone.

for (const filter of ["blob:none", "tree:0"]) {
  test(`a clone with --filter=${filter} is reviewed, and gains only its ledger`, async (t) => {
    const { world, clone, review } = await partialClone(t, filter);
    clone.write({ "debug.log": "CANARY" });
    const before = contentsOf(clone.dir);

    world.model.will(reads("cart.js"), answer());
    const { status, stderr } = await review(["--base", "origin/main"]);

    assert.equal(status, 0, stderr);
    const { prompt, system, results, raw } = world.model.last;
    assertIncludes(prompt, "L6 -  const discount = sum * coupon.percent;");
    assertIncludes(system, "HOUSE-RULE");
    assertIncludes(results[0], "percent / 100");
    assertExcludes(raw, "CANARY");
    rmSync(join(clone.dir, ".git/pavo"), { recursive: true });
    assert.deepEqual(contentsOf(clone.dir), before);
  });
}

test("a partial clone that cannot reach its server says what Pavo was doing, and what to try", async (t) => {
  const { clone, review } = await partialClone(t, "blob:none");
  clone.git("remote", "set-url", "origin", join(scratch(), "gone"));

  const { status, stderr } = await review(["--base", "origin/main", "--print-prompt"]);

  assert.equal(status, 2);
  assert.match(stderr, /Could not read the change\. .*In a partial clone, git must be able to fetch/);
});

test("a sparse checkout of a partial clone downloads no more than the review needs", async (t) => {
  const { world, clone, review } = await workingClone(t, {
    filesOnMain: { ...MONOREPO, "docs/rules.md": "HOUSE-RULE", "AGENTS.md": "@docs/rules.md" },
    flags: ["--filter=blob:none", "--sparse"],
  });

  world.model.will(answer());
  const { stderr } = await review();

  assert.deepEqual(filesIn(world.model.last.prompt), ["cart.js"]);
  assertIncludes(world.model.last.system, "HOUSE-RULE");
  assert.match(stderr, /The model cannot open `api\/a\.js`, `web\/b\.js`\./);

  const check = await pavo(["check"], { cwd: clone.dir });
  assert.equal(check.status, 0, check.stderr);
});

for (const index of ["--sparse-index", "--no-sparse-index"]) {
  test(`with ${index}, absent files are not deleted, and work outside the folders counts`, async (t) => {
    const { clone, prompt } = await workingClone(t, { filesOnMain: { ...MONOREPO, "web/c.js": "c();\n" } });
    clone.git("sparse-checkout", "set", index, "api");
    assert.deepEqual(filesIn(await prompt()), ["cart.js"]);

    clone.write({ "tools/seed.js": "seed();\n", "web/b.js": "edited();\n" });
    assert.deepEqual(filesIn(await prompt()), ["cart.js", "tools/seed.js", "web/b.js"]);
  });
}

test("a shallow clone is reviewed, or is told how to get its base", async (t) => {
  const { world, clone, prompt, review } = await workingClone(t, {
    prepareOrigin: (origin) => origin.commit("main", { "stock.js": "stock();\n" }),
    flags: ["--depth=1"],
  });
  assert.deepEqual(filesIn(await prompt()), ["cart.js"]);

  const beyond = await review(["--print-prompt", "--base", "origin/main~1"]);
  assert.match(beyond.stderr, /origin\/main~1 is not a commit here.*git fetch --unshallow/);

  world.repository.commit("main", { "stock.js": "later();\n" });
  clone.git("fetch", "--quiet", "--depth=1");
  const { stderr } = await review(["--print-prompt"]);
  assert.match(stderr, /share no history here.*git fetch --unshallow/);
});

// The base.

test("a stale origin shows in the size of the change, and upstream is suggested", async (t) => {
  const { world, clone, review } = await workingClone(t);
  const project = Repository.cloneOf(world.repository, scratch());
  project.commit("main", { "stock.js": lines(500) });
  clone.git("remote", "add", "--fetch", "upstream", project.dir);
  clone.git("rebase", "--quiet", "upstream/main");

  const againstOrigin = await review(["--print-prompt"]);
  assertIncludes(againstOrigin.stderr, "Reviewing 2 files (+509 -0) against origin/main");
  assertIncludes(againstOrigin.stderr, "add --base upstream/main");

  const againstUpstream = await review(["--print-prompt", "--base", "upstream/main"]);
  assert.match(againstUpstream.stderr, /^Reviewing 1 file \(\+9 -0\) against upstream\/main/);
});

test("while the base is being merged in, its work is not reviewed as the branch's", async (t) => {
  const { world, clone, prompt } = await workingClone(t, { files: { "rates.js": "rate(2);\n" } });
  world.repository.commit("main", { "rates.js": "rate(3);\n", "stock.js": "stock();\n" });
  assert.throws(() => clone.git("pull", "--no-rebase", "origin", "main"), { stdout: /CONFLICT/ });
  clone.write({ "rates.js": "rate(5);\n" });

  const shown = await prompt();

  assert.deepEqual(filesIn(shown), ["rates.js"]);
  assertIncludes(shown, "L1 -rate(3);\nR1 +rate(5);");
});

test("a repository's first commit can be reviewed before it is made", async () => {
  const repository = new Repository(scratch());
  repository.write({ "cart.js": CART, "yarn.lock": "x\n" });

  const { stdout, stderr } = await pavo(["review", ...answering(percent())], { cwd: repository.dir });

  assertIncludes(stderr, "against an empty repository");
  assertIncludes(stdout, "cart.js:6: critical");
});

// The working tree.

test("a repository inside the repository is left out, with a warning", async (t) => {
  const { clone, review } = await workingClone(t);
  new Repository(join(clone.dir, "scratch")).write({ "try.js": "try();\n" });
  new Repository(join(clone.dir, "cloned")).commit("main", { "lib.js": "lib();\n" });

  const { stdout, stderr } = await review(["--print-prompt"]);

  assert.deepEqual(filesIn(stdout), ["cart.js"]);
  assertIncludes(stderr, "Left out `cloned/`, `scratch/`");
});

test("an untracked file that cannot be read is named, and the rest is reviewed", async (t) => {
  const { clone, reviewUnderFileModes } = await workingClone(t);
  clone.write({ "cache/dump.rdb": "left by a container\n" });
  chmodSync(join(clone.dir, "cache/dump.rdb"), 0o000);

  const { stdout, stderr } = await reviewUnderFileModes(answering(percent()));

  assert.match(stdout, /cart\.js:6: critical/, stderr);
  assertIncludes(stderr, "Left out `cache/dump.rdb`");
});

test("files that swap places with folders and links, and odd names, are stored as git would", async (t) => {
  const filesOnMain = { ...MONOREPO, config: "a\n", ".gitignore": "*.log\n" };
  const { world, clone, review } = await workingClone(t, { filesOnMain });
  for (const name of ["api", "web", "config"]) rmSync(join(clone.dir, name), { recursive: true });
  clone.write({ api: "now a file\n", web: link("config"), "config/b.js": "b();\n", ":!x *.js": "odd();\n" });
  writeFileSync(Buffer.from(join(clone.dir, "caf\xe9.js"), "latin1"), "latin();\n");
  clone.git("add", "api", "web", "caf*");

  world.model.will(answer());
  await review();

  const added = [":!x *.js", "api", "caf\ufffd.js", "cart.js", "config/b.js", "web"];
  const deleted = ["api/a.js", "config", "web/b.js"];
  assert.deepEqual(filesIn(world.model.last.prompt), [...added, ...deleted].sort());
});

test("a hook of a linked worktree may change its folder before it runs Pavo", async (t) => {
  const { clone } = await workingClone(t, { filesOnMain: { "ui/page.js": "page();\n", ...MONOREPO } });
  const worktree = join(scratch(), "linked");
  clone.git("worktree", "add", "--quiet", "-b", "other", worktree);
  writeFileSync(join(worktree, "api/a.js"), "edited();\n");
  const hooks = folderWith({ "pre-commit": `#!/bin/sh\ncd ui && node ${ROOT}/dist/cli.cjs review --print-prompt\n` });

  const commit = ["-c", `core.hooksPath=${hooks}`, "commit", "--all", "-m", "Edit"];
  const { PATH: _, ...identity } = GIT_ENV;
  const { status, stderr } = await start("git", commit, { cwd: worktree, env: identity });

  assert.equal(status, 0, stderr);
  assert.deepEqual(filesIn(stderr), ["api/a.js", "cart.js"]);
});

test("a repository that is kept apart from its files is found through GIT_DIR and GIT_WORK_TREE", async (t) => {
  const { clone, prompt } = await workingClone(t);
  const apart = join(scratch(), "dotfiles.git");
  clone.git("init", "--quiet", `--separate-git-dir=${apart}`);
  rmSync(join(clone.dir, ".git"));

  assert.deepEqual(filesIn(await prompt({ GIT_DIR: apart, GIT_WORK_TREE: clone.dir })), ["cart.js"]);
});

test("1,100 files that are renamed and slightly edited are still renames", async (t) => {
  const filesOnMain = {};
  const files = {};
  for (let number = 0; number < 1100; number++) {
    const body = lines(20).replaceAll("const v", `const m${number}v`);
    filesOnMain[`src/m${number}.js`] = `// old\n${body}`;
    files[`src/m${number}.js`] = null;
    files[`src/m${number}.ts`] = `// new\n${body}`;
  }
  const { prompt } = await workingClone(t, { filesOnMain, files });

  assert.equal((await prompt()).includes("const m0v20"), false, "Unchanged lines are shown as new.");
});

// Personal settings.

test("personal git settings change nothing in the prompt", async (t) => {
  const filesOnMain = { ".gitattributes": "*.png binary\n", "cart.js": CART };
  const { clone, prompt } = await workingClone(t, { filesOnMain, files: { "cart.js": FIXED } });
  clone.commit("work", {}, "割引を追加");
  clone.write({ "メモ.txt": "from Windows\r\n" });
  const settings = {
    "color.ui": "always",
    "core.abbrev": "4",
    "core.autocrlf": "input",
    "core.quotePath": "false",
    "core.safecrlf": "true",
    "core.splitIndex": "true",
    "diff.context": "0",
    "diff.external": "false",
    "diff.noprefix": "true",
    "i18n.logOutputEncoding": "Shift_JIS",
    "log.showSignature": "true",
    "status.showUntrackedFiles": "no",
  };
  const HOME = folderWith({ ".config/git/attributes": "*.js linguist-generated -diff\n" });
  for (const [key, value] of Object.entries(settings)) {
    clone.git("config", "--file", join(HOME, ".gitconfig"), key, value);
  }

  const withSettings = await prompt({ HOME });

  assertIncludes(withSettings, "割引を追加");
  assert.equal(withSettings, await prompt());
});
