// Which local work `pavo review` is to look at.

import { once } from "node:events";
import { text as readToEnd } from "node:stream/consumers";

/** @import { ReviewScope } from "../types/host.js" */

/**
 * @typedef {object} ScopeOptions
 * @property {boolean} [staged]
 * @property {boolean} [committed]
 * @property {string} [commit]
 * @property {boolean} [pushed]
 */

/** git writes to a hook at once. A shell that an agent or a script has opened may never write, nor close. */
const FIRST_INPUT_MS = 1000;

/**
 * @param {ScopeOptions} options
 * @returns {Promise<ReviewScope>}
 */
export async function scopeOf({ staged, committed, commit, pushed }) {
  if (staged) return { kind: "staged" };
  if (committed) return { kind: "committed" };
  if (commit !== undefined) return { kind: "commit", revision: commit };
  if (!pushed) return { kind: "workingTree" };

  const { PRE_COMMIT, PRE_COMMIT_LOCAL_BRANCH, PRE_COMMIT_FROM_REF, PRE_COMMIT_TO_REF } = process.env;
  if (!PRE_COMMIT) return { kind: "pushed", lines: await readPipedInput() };
  const preCommit = {
    localBranch: PRE_COMMIT_LOCAL_BRANCH || undefined,
    fromRef: PRE_COMMIT_FROM_REF || undefined,
    toRef: PRE_COMMIT_TO_REF || undefined,
  };
  return { kind: "pushed", lines: "", preCommit };
}

/** @returns {Promise<string>} Empty if none comes. */
async function readPipedInput() {
  const { stdin } = process;
  if (stdin.isTTY) return "";
  try {
    await once(stdin, "readable", { signal: AbortSignal.timeout(FIRST_INPUT_MS) });
  } catch {
    stdin.destroy();
    return "";
  }
  return readToEnd(stdin);
}
