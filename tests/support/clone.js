// A developer's own clone, and `pavo review` in it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { answer } from "./answers.js";
import { CLAUDE, pathWith, pavo, ROOT, scratch, scratchFile, start } from "./process.js";
import { Repository } from "./repository.js";
import { CART } from "./shop.js";
import { World } from "./world.js";

/**
 * Makes a clone with `files` committed on the branch `work`. `flags` are for `git clone`.
 * `review(args, env, cwd)` runs `pavo review` there, and `prompt(env, cwd)` gives what that would ask the model.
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

  /** Root may read and write any file, so there the command gives up that right. */
  function reviewUnderFileModes(args) {
    if (process.getuid() !== 0) return review(args);
    const command = ["--bounding-set=-dac_override,-dac_read_search", "node", join(ROOT, "dist/cli.cjs"), "review"];
    return start("setpriv", [...command, ...args], { cwd: clone.dir, env: { PATH: pathWith("git", "setpriv") } });
  }

  return { world, clone, review, prompt, reviewUnderFileModes };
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
