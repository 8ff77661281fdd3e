// The branches and remotes of the user's repository.

import { askGit, tryGit } from "./git.js";

const USUAL_DEFAULT_BRANCHES = ["main", "master", "trunk"];
/** A repository that was not cloned does not know its remote's HEAD. */
const DEFAULTS_OF_A_REMOTE = ["HEAD", ...USUAL_DEFAULT_BRANCHES];

/** No part of a ref's name is a space. */
const BRANCH_FORMAT = "%(refname) %(objectname) %(refname:short) %(symref:short)";

/**
 * @typedef {object} Branch
 * @property {string} name Its short name, or that of the branch at which it points.
 * @property {string} tip
 * @property {boolean} [isRemote]
 */

/**
 * @typedef {object} KnownBranches
 * @property {Branch} [defaultBranch] That of the main remote or, failing that, a local branch with a usual name.
 * @property {Branch} [ofUpstream] The default branch of the remote `upstream`.
 * @property {Branch} [learnings] Of `upstream`, where a fork's pull requests are reviewed, or else of the main remote.
 */

/**
 * @param {string} root
 * @returns {Promise<string>} Empty if the repository has no remote.
 */
export async function remoteUrl(root) {
  const remote = await mainRemote(root);
  if (!remote) return "";
  const url = await tryGit(root, ["remote", "get-url", remote]);
  return url ?? "";
}

/**
 * @param {string} root
 * @param {string} learnings The name of that branch.
 * @returns {Promise<KnownBranches>}
 */
export async function findKnownBranches(root, learnings) {
  const local = USUAL_DEFAULT_BRANCHES.map((name) => `refs/heads/${name}`);
  const branches = await listBranches(root, [...local, ...refsOf("**", [...DEFAULTS_OF_A_REMOTE, learnings])]);
  const first = (/** @type {string[]} */ refs) => refs.map((ref) => branches.get(ref)).find(Boolean);

  // Nearly every repository shows by its branches that it has an `origin`, which saves asking.
  const remote = first(refsOf("origin", DEFAULTS_OF_A_REMOTE)) ? "origin" : await mainRemote(root);
  return {
    defaultBranch: first([...refsOf(remote, DEFAULTS_OF_A_REMOTE), ...local]),
    ofUpstream: first(refsOf("upstream", DEFAULTS_OF_A_REMOTE)),
    learnings: first([...refsOf("upstream", [learnings]), ...refsOf(remote, [learnings])]),
  };
}

/**
 * @param {string | null} remote
 * @param {string[]} names
 * @returns {string[]}
 */
function refsOf(remote, names) {
  return remote ? names.map((name) => `refs/remotes/${remote}/${name}`) : [];
}

/**
 * @param {string} root
 * @param {string[]} patterns
 * @returns {Promise<Map<string, Branch>>} By their full names.
 */
async function listBranches(root, patterns) {
  const listing = await askGit(root, ["for-each-ref", `--format=${BRANCH_FORMAT}`, ...patterns]);
  const branches = new Map();
  for (const line of listing.split("\n")) {
    const [ref = "", tip, name, target] = line.split(" ");
    branches.set(ref, { name: target || name, tip, isRemote: ref.startsWith("refs/remotes/") });
  }
  return branches;
}

/**
 * @param {string} root
 * @returns {Promise<string | null>} `origin`, or else the first remote, if there is one.
 */
async function mainRemote(root) {
  const listing = await askGit(root, ["remote"]);
  const remotes = listing.split("\n");
  if (remotes.includes("origin")) return "origin";
  return remotes[0] || null;
}
