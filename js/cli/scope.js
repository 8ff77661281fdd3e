// Which local work `pavo review` is to look at.

import { text as readToEnd } from "node:stream/consumers";

/** @import { ReviewScope } from "../types/host.js" */

/**
 * @typedef {object} ScopeOptions
 * @property {boolean} [staged]
 * @property {boolean} [committed]
 * @property {string} [commit]
 * @property {boolean} [pushed]
 */

/** What git says for a ref that the remote does not have. */
const NO_COMMIT = "0".repeat(40);

/**
 * @param {ScopeOptions} options
 * @returns {Promise<ReviewScope>}
 */
export async function scopeOf({ staged, committed, commit, pushed }) {
  if (staged) return { kind: "staged" };
  if (committed) return { kind: "committed" };
  if (commit !== undefined) return { kind: "commit", revision: commit };
  if (pushed) return { kind: "pushed", refs: await pushedRefs() };
  return { kind: "workingTree" };
}

/** @returns {Promise<string>} As git writes them to a pre-push hook. */
async function pushedRefs() {
  const { PRE_COMMIT, PRE_COMMIT_LOCAL_BRANCH, PRE_COMMIT_REMOTE_BRANCH, PRE_COMMIT_FROM_REF, PRE_COMMIT_TO_REF } =
    process.env;
  if (!PRE_COMMIT && !process.stdin.isTTY) {
    const lines = await readToEnd(process.stdin);
    // git sets this for all that it starts. It also runs the hook, with no lines, when there is nothing to push.
    if (lines.trim() !== "" || process.env.GIT_EXEC_PATH) return lines;
  }

  // pre-commit reads git's lines itself, and passes one on in variables. For a repository's first push it names no
  // commits. Where nobody names anything, the push is taken to be of HEAD.
  const local = PRE_COMMIT_LOCAL_BRANCH || "HEAD";
  const remote = PRE_COMMIT_REMOTE_BRANCH || "HEAD";
  return [local, PRE_COMMIT_TO_REF || local, remote, PRE_COMMIT_FROM_REF || NO_COMMIT].join(" ");
}
