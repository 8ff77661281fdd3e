// The effects on the user's repository. It is only read: what is stored goes into a repository of Pavo's own.

import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { downloadWith } from "../git/objects.js";
import { createOnFirstUse, ensureRepository, isolatedGit } from "../git/repository.js";
import { findHooks, storingIn, userGit } from "./git.js";
import { blame, listCommits } from "./history.js";
import { layoutOf } from "./layout.js";
import { commitMessages, locateRange } from "./range.js";
import { remoteUrl } from "./remotes.js";
import { storeIndex, storeWorktree } from "./worktree.js";

/** @import { Handlers } from "../../session.js" */
/** @import { Borrowed } from "../../types/host.js" */

/** @typedef {"borrow" | "findRemote" | "findHooks" | "locate" | "listMessages" | "listCommits" | "blame"} Questions */

/** @type {Pick<Handlers, Questions | "storeWorktree" | "storeIndex" | "storeFolders">} */
export const localHandlers = {
  borrow: ({ dir, source }) => borrowObjects(dir, source),
  findRemote: ({ root }) => remoteUrl(root),
  findHooks: ({ root }) => findHooks(root),
  locate: locateRange,
  listMessages: ({ root, base, head }) => commitMessages(root, base, head),
  listCommits,
  blame,
  storeWorktree,
  storeIndex: ({ dir, root }) => storeIndex(dir, root),
  storeFolders: ({ dir, folders }) => storeFolders(dir, folders),
};

/**
 * Lets Pavo's repository read the objects of the user's, without copying them.
 * @param {string} dir Pavo's repository.
 * @param {string} source Any folder of the user's.
 * @returns {Promise<Borrowed>}
 */
async function borrowObjects(dir, source) {
  const { root, gitDir, commonDir, objects, objectFormat, branch } = await layoutOf(source);
  createOnFirstUse(dir, [`--object-format=${objectFormat}`]);
  await mkdir(join(dir, ".git/objects/info"), { recursive: true });
  await writeFile(join(dir, ".git/objects/info/alternates"), `${objects}\n`);
  if (await isPartialClone(objects)) {
    // Only the user's git knows the server, and how to log in to it.
    downloadWith(dir, (args, options) => userGit(root, args, { ...options, env: storingIn(dir) }));
  }
  return { root, gitDir, commonDir, branch };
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
