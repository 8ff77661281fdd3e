// A repository that a new user has set up, and `pavo doctor` in it.

import assert from "node:assert/strict";
import { ACTIONS } from "./github/state.js";
import { CLAUDE, pavo, scratch } from "./process.js";
import { Repository } from "./repository.js";
import { World } from "./world.js";

export const WORKFLOW = ".github/workflows/pavo.yml";
export const BY_HAND = { name: "workflow_dispatch", payload: {} };
export const PIN = "0123456789abcdef0123456789abcdef01234567";

/** It captures the state, the subject, and the text with the lines that are indented below it. */
const LINE = /^(fine|wrong|not checked) +([^:]+): (.*(?:\n {15}.*)*)/gm;

/** After `pavo init` with these flags, with the workflow pinned and these secrets stored. */
export async function setUp(t, { flags = [], secrets = ["CLAUDE_CODE_OAUTH_TOKEN"] } = {}) {
  const world = await World.start(t);
  world.github.settings.secrets = secrets;
  const clone = Repository.cloneOf(world.repository, scratch());
  clone.git("remote", "set-url", "origin", `${world.github.url}/${world.github.name}.git`);
  const init = await pavo(["init", ...flags], { cwd: clone.dir });
  const ownersToken = world.app("maintainer", { administration: "read", secrets: "read" });

  /** Replaces a text that the workflow must have. */
  function edit(old, replacement) {
    const before = clone.read(WORKFLOW);
    const after = before.replace(old, () => replacement);
    assert.notEqual(after, before, `The workflow has no ${old}`);
    clone.write({ [WORKFLOW]: after });
  }

  /** Adds to the result its `lines`, and the text of all that is `wrong`. The exit status must agree with those. */
  async function doctor({ env, args = ["--claude", CLAUDE] } = {}) {
    const result = await pavo(["doctor", ...args], {
      cwd: clone.dir,
      env: { ...world.site, GH_TOKEN: ownersToken, ...env },
    });
    const lines = Array.from(result.stdout.matchAll(LINE), ([, state, subject, text]) => ({ state, subject, text }));
    const faults = lines.filter((line) => line.state === "wrong");
    assert.equal(result.status, faults.length > 0 ? 1 : 0, result.stdout + result.stderr);

    const wrong = faults.map(({ subject, text }) => `${subject}: ${text}`);
    const about = (subject) => lines.find((line) => line.subject === subject);
    return { ...result, lines, wrong, about };
  }

  edit("@main", `@${PIN}`);
  return { world, clone, init, edit, doctor };
}

/** Has the world's runs use the workflow's own token, with the permissions that `pavo init` writes but for these. */
export function useWorkflowToken(world, permissions) {
  world.token = world.app(ACTIONS, { checks: null, ...permissions });
}
