// Writes a tree's files where the model can read them.

import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { decode } from "./listing.js";
import { isolatedGit } from "./repository.js";
import { addToIndex, listEntries, missingBlobs } from "./tree.js";

/** @import { RawPath } from "./listing.js" */

/** What the usual file systems allow for one name, and macOS for a whole path. */
const MAX_NAME_BYTES = 255;
const MAX_PATH_BYTES = 1023;

/** A file or a folder of that name, in any letter case. */
const GREP_IGNORE_FILE = /(^|\/)\.rgignore(\/|$)/i;

/**
 * @param {string} dir Pavo's repository.
 * @param {string} tree
 * @param {string} [folder] Where the files go.
 * @returns {Promise<string[]>} The paths that cannot be written.
 */
export async function checkOut(dir, tree, folder = dir) {
  const entries = await listEntries(dir, tree);
  const missing = await missingBlobs(dir, entries);
  const leftOut = new Set(entries.filter(({ id, path }) => missing.has(id) || !fitsTheDisk(folder, path)));

  // The model's Grep obeys ignore files, with which a change could hide its own code. `.rgignore` outranks the other
  // kinds, so a single one at the root that takes every file back overrules them all.
  const written = entries.filter((entry) => !leftOut.has(entry) && !GREP_IGNORE_FILE.test(entry.path));
  await writeFile(join(folder, ".rgignore"), "!*\n");

  await rm(join(dir, ".git/index"), { force: true });
  await addToIndex(dir, written);
  await isolatedGit(dir, ["checkout-index", "--all", "--force", `--prefix=${folder}/`]);
  return [...leftOut].map(({ path }) => decode(path));
}

/**
 * @param {string} folder
 * @param {RawPath} path
 * @returns {boolean}
 */
function fitsTheDisk(folder, path) {
  const pathBytes = Buffer.byteLength(`${folder}/`) + path.length;
  return pathBytes <= MAX_PATH_BYTES && path.split("/").every((name) => name.length <= MAX_NAME_BYTES);
}
