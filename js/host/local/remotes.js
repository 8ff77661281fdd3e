// The remotes of the user's repository, and their default branches.

import { askGit, tryGit } from "./git.js";

const USUAL_DEFAULT_BRANCHES = ["main", "master", "trunk"];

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
 * @returns {Promise<string | null>} That of the main remote or, failing that, a local branch with a usual name.
 */
export async function findDefaultBranch(root) {
  const remote = await mainRemote(root);
  const ofRemote = remote && (await defaultBranchOf(root, remote));
  return ofRemote || firstBranchOf(root, USUAL_DEFAULT_BRANCHES, "refs/heads");
}

/**
 * @param {string} root
 * @param {string} remote
 * @returns {Promise<string | null>}
 */
export function defaultBranchOf(root, remote) {
  // A repository that was not cloned does not know its remote's HEAD.
  return firstBranchOf(root, ["HEAD", ...USUAL_DEFAULT_BRANCHES], `refs/remotes/${remote}`);
}

/**
 * @param {string} root
 * @param {string[]} names
 * @param {string} namespace
 * @returns {Promise<string | null>} The short name of the first that exists, or of the branch at which it points.
 */
async function firstBranchOf(root, names, namespace) {
  for (const name of names) {
    const branch = await tryGit(root, ["rev-parse", "--verify", "--abbrev-ref", `${namespace}/${name}`]);
    if (branch) return branch;
  }
  return null;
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
