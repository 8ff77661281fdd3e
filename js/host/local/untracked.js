// Sorts the user's untracked files into those that are stored with the working tree, and those that stay out.

import { closeSync, lstatSync, openSync, readSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { decode, joinRaw, pathIn, splitRaw } from "../git/listing.js";
import { isolatedGit } from "../git/repository.js";
import { indexOfRuleFiles } from "../git/tree.js";
import { userGit } from "./git.js";
import { layoutOf } from "./layout.js";

/** @import { Guard, StoredWorktree } from "../../types/host.js" */
/** @import { RawPath } from "../git/listing.js" */

/** @typedef {Omit<StoredWorktree, "tree" | "untracked"> & { wanted: RawPath[] }} Sorted */

/** Enough to get past the comments at the top of a file of settings. */
const OPENING_BYTES = 4096;

/**
 * @param {string} dir Pavo's repository.
 * @param {string} root The user's.
 * @param {Guard | null} guard
 * @param {RawPath[]} paths
 * @returns {Promise<Sorted>}
 */
export async function sortUntracked(dir, root, guard, paths) {
  const ignored = new Set(guard && paths.length > 0 ? await ignoredBy(dir, root, guard.base, paths) : []);
  const isSecret = guard ? secretTest(guard) : () => false;

  /** @type {Sorted} */
  const sorted = { wanted: [], ignoredByBase: [], secrets: [], repositories: [], unreadable: [] };
  for (const path of paths) {
    const name = decode(path);
    const opening = openingOf(pathIn(root, path));
    // git lists a folder, and not its files, only if it is a repository.
    if (path.endsWith("/")) sorted.repositories.push(name);
    else if (ignored.has(path)) sorted.ignoredByBase.push(name);
    else if (opening === null) sorted.unreadable.push(name);
    else if (isSecret(name, opening)) sorted.secrets.push(name);
    else sorted.wanted.push(path);
  }
  return sorted;
}

/**
 * @param {Guard} guard
 * @returns {(path: string, opening: string) => boolean}
 */
function secretTest(guard) {
  const named = new Set(guard.named);
  const kinds = guard.secrets.map((kind) => ({ path: new RegExp(kind.path, "i"), opening: new RegExp(kind.opening) }));
  return (path, opening) =>
    !named.has(path) && kinds.some((kind) => kind.path.test(path) && kind.opening.test(opening));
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

  const env = { GIT_DIR: (await layoutOf(root)).gitDir, GIT_WORK_TREE: folder };
  // Without the `./`, a leading colon would have a meaning.
  const input = joinRaw(paths.map((path) => `./${path}`));
  const args = ["check-ignore", "--no-index", "-z", "--stdin"];
  const ignored = await userGit(folder, args, { env, input, statusOfNoMatch: 1 });
  return splitRaw(ignored).map((path) => path.slice("./".length));
}

/**
 * A link is stored as its target's name, so it has no opening.
 * @param {Buffer} path
 * @returns {string | null} Null if it cannot be read. A container may have left files that belong to another user.
 */
function openingOf(path) {
  try {
    if (!lstatSync(path).isFile()) return "";
    const opening = Buffer.alloc(OPENING_BYTES);
    const file = openSync(path, "r");
    const length = readSync(file, opening);
    closeSync(file);
    return opening.toString("utf8", 0, length);
  } catch {
    return null;
  }
}
