// The effects on the user's repository. It is only read: what is stored goes into a repository of Pavo's own.

import { readdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { asError, failure } from "../../error.js";
import { downloadWith } from "../git/objects.js";
import { ensureRepository, isolatedGit } from "../git/repository.js";
import { askGit, storingIn, userGit } from "./git.js";
import { locateRange } from "./range.js";
import { remoteUrl } from "./remotes.js";
import { storeWorktree } from "./worktree.js";

/** @import { Handlers } from "../../session.js" */

/** @type {Pick<Handlers, "borrow" | "storeWorktree" | "storeFolders" | "locate">} */
export const localHandlers = {
  borrow: ({ dir, source }) => borrowObjects(dir, source),
  storeWorktree: ({ dir, root, base }) => storeWorktree(dir, root, base),
  storeFolders: ({ dir, folders }) => storeFolders(dir, folders),
  locate: ({ root, base, head }) => locateRange(root, base, head),
};

/**
 * Lets Pavo's repository read the objects of the user's, without copying them.
 * @param {string} dir Pavo's repository.
 * @param {string} source Any folder of the user's.
 * @returns {Promise<{ root: string, remote: string }>}
 */
async function borrowObjects(dir, source) {
  const { root, objectFormat, objectsFolder } = await findRepository(source);
  await ensureRepository(dir, [`--object-format=${objectFormat}`]);
  await writeFile(join(dir, ".git/objects/info/alternates"), `${objectsFolder}\n`);
  if (await isPartialClone(objectsFolder)) {
    // Only the user's git knows the server, and how to log in to it.
    downloadWith(dir, (args, options) => userGit(root, args, { ...options, env: storingIn(dir) }));
  }
  return { root, remote: await remoteUrl(root) };
}

/**
 * git marks each pack that it got from a server which holds objects back.
 * @param {string} objectsFolder
 * @returns {Promise<boolean>}
 */
async function isPartialClone(objectsFolder) {
  // A copy of a repository may have lost its empty folders.
  const packs = await readdir(join(objectsFolder, "pack")).catch(() => []);
  return packs.some((name) => name.endsWith(".promisor"));
}

/**
 * @param {string} folder
 * @returns {Promise<{ root: string, objectFormat: string, objectsFolder: string }>}
 */
async function findRepository(folder) {
  const args = ["rev-parse", "--show-toplevel", "--show-object-format", "--git-path", "objects"];
  try {
    const answers = await askGit(folder, args);
    const [root = "", objectFormat = "", objectsPath = ""] = answers.split("\n");
    return { root, objectFormat, objectsFolder: resolve(folder, objectsPath) };
  } catch (thrown) {
    const reason = asError(thrown).message;
    throw failure(
      "usage",
      `${folder} is not inside a git repository, or git cannot open it. Run this in one. (${reason})`,
    );
  }
}

/**
 * Stores plain folders as one tree, each laid over the one before.
 * @param {string} dir Pavo's repository.
 * @param {string[]} folders
 * @returns {Promise<string>} The tree's id.
 */
async function storeFolders(dir, folders) {
  await ensureRepository(dir);
  const index = join(dir, ".git/folder-index");
  // An earlier call leaves its files in the index.
  await rm(index, { force: true });

  const env = { GIT_INDEX_FILE: index, GIT_DIR: join(dir, ".git") };
  for (const folder of folders) {
    // `--ignore-removal` keeps the files that only an earlier folder has.
    await isolatedGit(folder, ["--work-tree=.", "add", "--force", "--ignore-removal", "."], { env });
  }
  const tree = await isolatedGit(dir, ["write-tree"], { env });
  return tree.toString().trim();
}
