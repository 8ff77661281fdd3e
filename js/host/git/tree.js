// The entries of a tree, and indexes that hold some of them.

import { join } from "node:path";
import { joinRaw, splitRaw } from "./listing.js";
import { downloadFor, readObjects } from "./objects.js";
import { isolatedGit } from "./repository.js";

/** @import { RawPath } from "./listing.js" */

/**
 * @typedef {object} Entry
 * @property {string} mode
 * @property {string} type `blob`, `tree`, or `commit` for a submodule.
 * @property {string} id
 * @property {RawPath} path
 */

const LINK_MODE = "120000";

/** So that each has a name of its own. */
let indexesMade = 0;

/**
 * @param {string} dir
 * @param {string} tree
 * @param {string[]} [flags] For `git ls-tree`.
 * @returns {Promise<Entry[]>}
 */
export async function listEntries(dir, tree, flags = []) {
  const listing = await readObjects(dir, ["ls-tree", "-r", "-z", ...flags, tree]);
  return splitRaw(listing).map((line) => {
    const tab = line.indexOf("\t");
    const [mode = "", type = "", id = ""] = line.slice(0, tab).split(" ");
    return { mode, type, id, path: line.slice(tab + 1) };
  });
}

/**
 * Adds entries to an index. git passes over any whose path is not safe to write, such as one inside `.git`.
 * @param {string} dir
 * @param {Entry[]} entries
 * @param {NodeJS.ProcessEnv} [env] Names the index, unless it is the repository's own.
 * @returns {Promise<void>}
 */
export async function addToIndex(dir, entries, env) {
  const input = joinRaw(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
  await isolatedGit(dir, ["update-index", "-z", "--index-info"], { input, env });
}

/**
 * Makes an index of those files of a tree in which git looks for its rules, such as each `.gitignore`.
 * @param {string} dir
 * @param {string} tree
 * @param {string} name
 * @returns {Promise<NodeJS.ProcessEnv | null>} The variables that select the index. Null if there is no such file.
 */
export async function indexOfRuleFiles(dir, tree, name) {
  const entries = await listEntries(dir, tree);
  // git follows no link to such a file.
  const files = entries.filter(({ mode, path }) => `/${path}`.endsWith(`/${name}`) && mode !== LINK_MODE);
  if (files.length === 0) return null;

  indexesMade += 1;
  const env = { GIT_INDEX_FILE: join(dir, ".git", `index-${process.pid}-${indexesMade}`) };
  await downloadFor(dir, ["cat-file", "--batch-check"], { input: idsOf(files) });
  await addToIndex(dir, files, env);
  return env;
}

/**
 * The ids of the blobs that are not on this machine, as in a sparse checkout of a partial clone.
 * @param {string} dir
 * @param {Entry[]} entries
 * @returns {Promise<Set<string>>}
 */
export async function missingBlobs(dir, entries) {
  const input = idsOf(entries.filter(({ type }) => type === "blob"));
  const answers = await isolatedGit(dir, ["cat-file", "--buffer", "--batch-check=%(objectname)"], { input });
  return new Set(answers.toString().match(/^\w+(?= missing$)/gm));
}

/**
 * @param {Entry[]} entries
 * @returns {string} As `git cat-file` takes them.
 */
function idsOf(entries) {
  return entries.map(({ id }) => `${id}\n`).join("");
}
