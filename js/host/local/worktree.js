// Stores the user's working tree much as `git add --all` would, but with an index and objects that are Pavo's own.

import { accessSync, constants, existsSync, lstatSync } from "node:fs";
import { cp, mkdtemp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { decode, joinRaw, pathIn, splitRaw } from "../git/listing.js";
import { isolatedGit } from "../git/repository.js";
import { indexOfRuleFiles } from "../git/tree.js";
import { askGit, storingIn, userGit } from "./git.js";

/** @import { StoredWorktree } from "../../types/host.js" */
/** @import { RawPath } from "../git/listing.js" */

/**
 * @param {string} dir Pavo's repository.
 * @param {string} root The user's.
 * @param {string | null} base An untracked file stays out if this commit ignores it.
 * @returns {Promise<StoredWorktree>}
 */
export async function storeWorktree(dir, root, base) {
  const env = { ...storingIn(dir), GIT_INDEX_FILE: await copyIndex(dir, root) };
  await userGit(root, ["add", "--update"], { env });

  // `add` passes over what lies outside the folders of a sparse checkout.
  const passedOver = await userGit(root, ["diff-files", "-z", "--name-only", "--ignore-submodules"], { env });
  const untracked = await userGit(root, ["ls-files", "-z", "--others", "--exclude-standard"], { env });
  const { wanted, ...leftOut } = await sortUntracked(dir, root, base, splitRaw(untracked));

  const input = joinRaw([...splitRaw(passedOver), ...wanted]);
  await userGit(root, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { env, input });
  // Otherwise a partial clone would download every file that it lacks.
  const tree = await askGit(root, ["write-tree", "--missing-ok"], { env });
  return { tree, ...leftOut };
}

/**
 * With a copy of the user's index, git reads only the files that changed.
 * @param {string} dir
 * @param {string} root
 * @returns {Promise<string>} The copy's path.
 */
async function copyIndex(dir, root) {
  const copy = join(dir, ".git/worktree-index");
  const original = resolve(root, await askGit(root, ["rev-parse", "--git-path", "index"]));
  if (existsSync(original)) await cp(original, copy, { preserveTimestamps: true });
  return copy;
}

/**
 * @param {string} dir
 * @param {string} root
 * @param {string | null} base
 * @param {RawPath[]} paths
 * @returns {Promise<Omit<StoredWorktree, "tree"> & { wanted: RawPath[] }>}
 */
async function sortUntracked(dir, root, base, paths) {
  const ignored = new Set(base && paths.length > 0 ? await ignoredBy(dir, root, base, paths) : []);
  /** @type {Awaited<ReturnType<typeof sortUntracked>>} */
  const sorted = { wanted: [], ignoredByBase: [], repositories: [], unreadable: [] };
  for (const path of paths) {
    // git lists a folder, and not its files, only if it is a repository.
    if (path.endsWith("/")) sorted.repositories.push(decode(path));
    else if (ignored.has(path)) sorted.ignoredByBase.push(decode(path));
    else if (!canBeRead(pathIn(root, path))) sorted.unreadable.push(decode(path));
    else sorted.wanted.push(path);
  }
  return sorted;
}

/**
 * git reads ignore rules only from a working tree, so it is given one that holds nothing but those of `commit`.
 * @param {string} dir
 * @param {string} root
 * @param {string} commit
 * @param {RawPath[]} paths
 * @returns {Promise<RawPath[]>}
 */
async function ignoredBy(dir, root, commit, paths) {
  const index = await indexOfRuleFiles(dir, commit, ".gitignore");
  if (!index) return [];
  const folder = await mkdtemp(join(dir, ".git/ignores-"));
  await isolatedGit(dir, ["checkout-index", "--all", `--prefix=${folder}/`], { env: index });

  const env = { GIT_DIR: await askGit(root, ["rev-parse", "--absolute-git-dir"]), GIT_WORK_TREE: folder };
  // Without the `./`, a leading colon would have a meaning.
  const input = joinRaw(paths.map((path) => `./${path}`));
  const args = ["check-ignore", "--no-index", "-z", "--stdin"];
  const ignored = await userGit(folder, args, { env, input, statusOfNoMatch: 1 });
  return splitRaw(ignored).map((path) => path.slice("./".length));
}

/**
 * A container may have left files that belong to another user.
 * @param {Buffer} path
 * @returns {boolean}
 */
function canBeRead(path) {
  try {
    if (!lstatSync(path).isSymbolicLink()) accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
