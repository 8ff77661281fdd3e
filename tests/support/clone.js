// A developer's own clone, and `pavo review` in it.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { answer } from "./answers.js";
import { CLAUDE, pathWith, pavo, ROOT, scratch, scratchFile, start } from "./process.js";
import { GIT_ENV, Repository } from "./repository.js";
import { CART } from "./shop.js";
import { assertIncludes } from "./text.js";
import { World } from "./world.js";

/**
 * Makes a clone with `files` committed on the branch `work`. `flags` are for `git clone`.
 * `review(args, env, cwd)` runs `pavo review` there, and `prompt(env, cwd)` gives what that would ask the model.
 * `run(...args)` runs any other command, and `open()` gives what `pavo findings` lists.
 */
export async function workingClone(t, { files = { "cart.js": CART }, filesOnMain, flags, prepareOrigin } = {}) {
  const world = await World.start(t, filesOnMain);
  prepareOrigin?.(world.repository);
  const clone = Repository.cloneOf(world.repository, scratch(), flags);
  clone.commit("work", files);

  function review(args = [], env = {}, cwd = clone.dir) {
    return pavo(["review", "--claude", CLAUDE, ...args], {
      cwd,
      env: { ...world.site, ...world.model.environment, ...env },
    });
  }

  async function prompt(env, cwd) {
    const { status, stdout, stderr } = await review(["--print-prompt"], env, cwd);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  function run(...args) {
    return pavo(args, { cwd: clone.dir });
  }

  async function open() {
    const { status, stdout, stderr } = await run("findings", "--format", "json");
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout).findings;
  }

  /** Root may read and write any file, so there the command gives up that right. */
  function reviewUnderFileModes(args) {
    if (process.getuid() !== 0) return review(args);
    const command = ["--bounding-set=-dac_override,-dac_read_search", "node", join(ROOT, "dist/cli.cjs"), "review"];
    const env = { ...world.model.environment, PATH: pathWith("git", "setpriv") };
    return start("setpriv", [...command, "--claude", CLAUDE, ...args], { cwd: clone.dir, env });
  }

  return { world, clone, review, prompt, run, open, reviewUnderFileModes };
}

/** A `workingClone` that has had one review, whose result is `first`, with these findings. */
export async function reviewedClone(t, findings, options) {
  const setup = await workingClone(t, options);
  setup.world.model.will(answer(findings));
  const first = await setup.review();
  assert.equal(first.status, 0, first.stderr);
  return { ...setup, first };
}

/** A `workingClone` whose `git(...args)` runs git as its user would, so that hooks can reach the model. */
export async function cloneWithGit(t, options) {
  const setup = await workingClone(t, options);
  const env = forHooks(setup.world);
  return { ...setup, git: (...args) => start("git", args, { cwd: setup.clone.dir, env }) };
}

/** The same, after `pavo init --hook`. */
export async function cloneWithHook(t, options) {
  const setup = await cloneWithGit(t, options);
  const { stdout } = await setup.run("init", "--hook");
  assertIncludes(stdout, "Wrote .git/hooks/pre-push");
  return setup;
}

/** A step of the model that finds nothing new, and calls every open earlier finding fixed. */
export function callsAllFixed({ prompt }) {
  const ids = Array.from(prompt.matchAll(/^## id `(\w+)` \(\w+\): open/gm), ([, id]) => id);
  return answer([], { resolved_comment_ids: ids });
}

/** The variables under which git commits, and its hooks find this model through `claude`. */
export function forHooks(world, ...tools) {
  const { PATH: _, ...identity } = GIT_ENV;
  const PATH = pathWith("git", "sh", ...tools);
  symlinkSync(CLAUDE, join(PATH, "claude"));
  return { ...identity, ...world.model.environment, PATH };
}

export function answerFile(text) {
  return scratchFile("answer.json", text);
}

/** The arguments that answer in place of the model, with these findings. */
export function answering(...findings) {
  return ["--answer", answerFile(JSON.stringify(answer(findings)))];
}

/** The paths whose diff a prompt shows. */
export function filesIn(prompt) {
  return Array.from(prompt.matchAll(/^=== (".*?") \(/gm), ([, quoted]) => JSON.parse(quoted)).sort();
}
