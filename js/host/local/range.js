// Finds what a branch of the user's repository adds to its base.

import { failure } from "../../error.js";
import { splitAtNul } from "../git/listing.js";
import { askGit, tryGit, userGit } from "./git.js";
import { defaultBranchOf, findDefaultBranch } from "./remotes.js";

/** @import { Located } from "../../types/host.js" */

const MAX_COMMIT_MESSAGES = 100;
const IF_SHALLOW = "If the clone is shallow, run `git fetch --unshallow`.";

/**
 * @param {string} root
 * @param {string | null} givenBase Null for the default branch.
 * @param {string} headName
 * @returns {Promise<Located>}
 */
export async function locateRange(root, givenBase, headName) {
  const isCheckedOut = headName === "HEAD";
  const branch = isCheckedOut ? await askGit(root, ["branch", "--show-current"]) : headName;
  const head = await findCommit(root, headName);
  if (!head) {
    if (isCheckedOut && !givenBase) return beforeFirstCommit(root, branch);
    throw failure("usage", `${headName} is not a commit of ${root}. Commit first.`);
  }
  // During a merge, the working tree already holds the work of the other side.
  const beingMerged = isCheckedOut ? await findCommit(root, "MERGE_HEAD") : null;
  const tips = beingMerged ? [head, beingMerged] : [head];

  const baseName = givenBase ?? (await findDefaultBranch(root));
  if (!baseName) throw failure("usage", "The default branch is not known here. Name the base with --base REF.");
  const baseTip = await findCommit(root, baseName);
  if (!baseTip) {
    throw failure("usage", `The base ${baseName} is not a commit here. Check its name, or fetch it. ${IF_SHALLOW}`);
  }

  const base = await tryGit(root, ["merge-base", baseTip, ...tips]);
  if (!base) throw failure("usage", `${baseName} and ${headName} share no history here. ${IF_SHALLOW}`);

  const nearerBase = givenBase ? null : await findNearerBase(root, base, tips);
  return { base, baseName, nearerBase, head, branch, commits: await commitMessages(root, base, head) };
}

/**
 * @param {string} root
 * @param {string} branch
 * @returns {Promise<Located>}
 */
async function beforeFirstCommit(root, branch) {
  const emptyTree = await askGit(root, ["hash-object", "-t", "tree", "--stdin"]);
  return { base: emptyTree, baseName: null, nearerBase: null, head: emptyTree, branch, commits: [] };
}

/**
 * In a fork, `origin` is often behind the project that the branch is meant for.
 * @param {string} root
 * @param {string} base
 * @param {string[]} tips
 * @returns {Promise<string | null>} The default branch of `upstream`, if the tips left it later than they left `base`.
 */
async function findNearerBase(root, base, tips) {
  const branch = await defaultBranchOf(root, "upstream");
  const leftAt = branch && (await tryGit(root, ["merge-base", "--end-of-options", branch, ...tips]));
  if (!leftAt || leftAt === base) return null;
  const isLater = (await tryGit(root, ["merge-base", base, leftAt])) === base;
  return isLater ? branch : null;
}

/**
 * @param {string} root
 * @param {string} base
 * @param {string} head
 * @returns {Promise<string[]>}
 */
async function commitMessages(root, base, head) {
  const selection = ["--reverse", `--max-count=${MAX_COMMIT_MESSAGES}`];
  const form = ["-z", "--format=%B", "--encoding=UTF-8", "--no-show-signature"];
  return splitAtNul(await userGit(root, ["log", ...selection, ...form, `${base}..${head}`, "--"]));
}

/**
 * @param {string} root
 * @param {string} revision
 * @returns {Promise<string | null>} The commit's id, if the revision names one.
 */
function findCommit(root, revision) {
  return tryGit(root, ["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]);
}
