// Finds the two ends of a change in the user's repository.

import { failure } from "../../error.js";
import { splitAtNul } from "../git/listing.js";
import { baseOf, findCommits } from "./base.js";
import { askGit, tryGit, userGit } from "./git.js";
import { PLAIN_LOG } from "./history.js";
import { findKnownBranches } from "./remotes.js";

/** @import { Effect, Located } from "../../types/host.js" */
/** @import { Branch } from "./remotes.js" */

const MAX_COMMIT_MESSAGES = 100;

/**
 * @param {Extract<Effect, { do: "locate" }>} effect
 * @returns {Promise<Located>}
 */
export async function locateRange({ root, against, head: name, learnings }) {
  const [[head, mergeHead], known] = await Promise.all([
    findCommits(root, [name, "MERGE_HEAD"]),
    findKnownBranches(root, learnings),
  ]);
  const common = { learnings: known.learnings?.tip ?? null };
  const isCheckedOut = name === "HEAD";

  if (!head) {
    const isFirstCommitToCome = isCheckedOut && ["defaultBranch", "head"].includes(against.kind);
    if (!isFirstCommitToCome) throw failure("usage", `${name} is not a commit here. Check its name, or commit first.`);
    const start = await fromNothing(root);
    return { ...common, ...start, head: start.base, headTree: start.base };
  }

  // During a merge, the working tree and the index already hold the work of the other side.
  const tips = isCheckedOut && mergeHead ? [head.id, mergeHead.id] : [head.id];
  const base = await baseOf({ root, name, id: head.id, tips, defaultBranch: known.defaultBranch }, against);
  const end = { head: head.id, headTree: head.tree };
  if (!base) return { ...common, ...(await fromNothing(root)), ...end };

  const isGuess = against.kind === "defaultBranch";
  const nearerBase = isGuess ? await findNearerBase(root, base.id, tips, known.ofUpstream) : null;
  return { ...common, base: base.id, baseName: base.name ?? null, startsFromNothing: false, nearerBase, ...end };
}

/**
 * @param {string} root
 * @returns {Promise<Pick<Located, "base" | "baseName" | "startsFromNothing" | "nearerBase">>}
 */
async function fromNothing(root) {
  const emptyTree = await askGit(root, ["hash-object", "-t", "tree", "--stdin"]);
  return { base: emptyTree, baseName: null, startsFromNothing: true, nearerBase: null };
}

/**
 * In a fork, `origin` is often behind the project that the branch is meant for.
 * @param {string} root
 * @param {string} base
 * @param {string[]} tips
 * @param {Branch} [upstream]
 * @returns {Promise<string | null>} The name of `upstream`, if the tips left it later than they left `base`.
 */
async function findNearerBase(root, base, tips, upstream) {
  const leftAt = upstream && (await tryGit(root, ["merge-base", upstream.tip, ...tips]));
  if (!leftAt || leftAt === base) return null;
  const isLater = (await tryGit(root, ["merge-base", base, leftAt])) === base;
  return isLater ? upstream.name : null;
}

/**
 * @param {string} root
 * @param {string} base
 * @param {string} head
 * @returns {Promise<string[]>}
 */
export async function commitMessages(root, base, head) {
  const selection = ["--reverse", `--max-count=${MAX_COMMIT_MESSAGES}`];
  return splitAtNul(await userGit(root, ["log", ...selection, ...PLAIN_LOG, "--format=%B", head, `^${base}`, "--"]));
}
