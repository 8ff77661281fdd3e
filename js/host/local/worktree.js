// Stores the user's uncommitted work as a tree, with an index and objects that are Pavo's own.

import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { decode, joinRaw, splitRaw } from "../git/listing.js";
import { askGit, storingIn, userGit } from "./git.js";
import { layoutOf } from "./layout.js";
import { sortUntracked } from "./untracked.js";

/** @import { Effect, StoredWorktree } from "../../types/host.js" */
/** @import { RawPath } from "../git/listing.js" */

/** Unlike `add`, this also sees what lies outside the folders of a sparse checkout. It writes no index. */
const STATUS = [
  ...["--no-optional-locks", "status", "--porcelain", "-z", "--no-branch", "--no-renames"],
  ...["--untracked-files=all", "--ignore-submodules=dirty"],
];

/**
 * Stores the working tree much as `git add --all` would.
 * @param {Extract<Effect, { do: "storeWorktree" }>} effect
 * @returns {Promise<StoredWorktree>}
 */
export async function storeWorktree({ dir, root, guard, headTree }) {
  const entries = splitRaw(await userGit(root, STATUS, { env: storingIn(dir) }));
  const { deleted, changed, untracked } = sortStatus(entries);
  const { wanted, ...leftOut } = await sortUntracked(dir, root, guard, untracked);
  const paths = { untracked: wanted.map(decode), ...leftOut };
  const isAsCommitted = entries.length === untracked.length && wanted.length === 0;
  if (isAsCommitted && headTree) return { tree: headTree, ...paths };

  const env = await withCopyOf((await layoutOf(root)).index, dir);
  // By force, since a link may now stand where a deleted file's folder was.
  await updateIndex(root, env, ["--force-remove"], deleted);
  await updateIndex(root, env, ["--add", "--remove", "--replace"], [...changed, ...wanted]);
  return { tree: await writeTree(root, env), ...paths };
}

/**
 * @param {string} dir Pavo's repository.
 * @param {string} root The user's.
 * @returns {Promise<string>} The tree that a commit would have now.
 */
export async function storeIndex(dir, root) {
  // `git commit --all` and `git commit FILE` stage in an index of their own, which they name to their hooks.
  const index = resolve(root, process.env.GIT_INDEX_FILE || (await layoutOf(root)).index);
  return writeTree(root, await withCopyOf(index, dir));
}

/**
 * @param {string[]} entries Each is a letter for the index, one for the working tree, a space and a path.
 * @returns {{ deleted: RawPath[], changed: RawPath[], untracked: RawPath[] }} How the files differ from the index.
 */
function sortStatus(entries) {
  /** @type {ReturnType<typeof sortStatus>} */
  const sorted = { deleted: [], changed: [], untracked: [] };
  for (const entry of entries) {
    const [inIndex, inWorktree] = entry;
    const path = entry.slice("XY ".length);
    // In a conflict, a `D` says what the other side has done.
    if (inWorktree === "D" && inIndex !== "U") sorted.deleted.push(path);
    else if (inWorktree === "?") sorted.untracked.push(path);
    else if (inWorktree !== " ") sorted.changed.push(path);
  }
  return sorted;
}

/**
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} flags
 * @param {RawPath[]} paths
 * @returns {Promise<void>}
 */
async function updateIndex(root, env, flags, paths) {
  if (paths.length === 0) return;
  await userGit(root, ["update-index", ...flags, "-z", "--stdin"], { env, input: joinRaw(paths) });
}

/**
 * With a copy of the user's index, git reads only the files that changed.
 * @param {string} index
 * @param {string} dir
 * @returns {Promise<NodeJS.ProcessEnv>} The variables with which the user's git writes nothing of theirs.
 */
async function withCopyOf(index, dir) {
  const copy = join(dir, ".git/worktree-index");
  if (existsSync(index)) await cp(index, copy, { preserveTimestamps: true });
  return { ...storingIn(dir), GIT_INDEX_FILE: copy };
}

/**
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string>}
 */
function writeTree(root, env) {
  // Otherwise a partial clone would download every file that it lacks.
  return askGit(root, ["write-tree", "--missing-ok"], { env });
}
