// Stores the user's uncommitted work as a tree, with an index and objects that are Pavo's own.

import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { decode, joinRaw, splitRaw } from "../git/listing.js";
import { askGit, storingIn, userGit } from "./git.js";
import { layoutOf } from "./layout.js";
import { sortUntracked } from "./untracked.js";

/** @import { Guard, StoredWorktree } from "../../types/host.js" */
/** @import { RawPath } from "../git/listing.js" */

/**
 * Stores the working tree much as `git add --all` would.
 * @param {string} dir Pavo's repository.
 * @param {string} root The user's.
 * @param {Guard | null} guard
 * @returns {Promise<StoredWorktree>}
 */
export async function storeWorktree(dir, root, guard) {
  const env = await withCopyOf((await layoutOf(root)).index, dir);
  const [edits, others] = await Promise.all([
    // Unlike `add`, this also sees what lies outside the folders of a sparse checkout.
    userGit(root, ["diff-files", "-z", "--name-status", "--ignore-submodules=dirty"], { env }),
    userGit(root, ["ls-files", "-z", "--others", "--exclude-standard"], { env }),
  ]);
  const { deleted, changed } = sortEdits(splitRaw(edits));
  const { wanted, ...leftOut } = await sortUntracked(dir, root, guard, splitRaw(others));

  // By force, since a link may now stand where a deleted file's folder was.
  await updateIndex(root, env, ["--force-remove"], deleted);
  await updateIndex(root, env, ["--add", "--remove", "--replace"], [...changed, ...wanted]);
  return { tree: await writeTree(root, env), untracked: wanted.map(decode), ...leftOut };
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
 * @param {string[]} fields A status and then its path, for each file.
 * @returns {{ deleted: RawPath[], changed: RawPath[] }}
 */
function sortEdits(fields) {
  const paths = fields.filter((_, at) => at % 2 === 1);
  return {
    deleted: paths.filter((_, at) => fields[2 * at] === "D"),
    changed: paths.filter((_, at) => fields[2 * at] !== "D"),
  };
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
