// Finds the commit that this copy of Pavo was made from. No file can hold the id of its own commit, so it depends on
// how the copy got here.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** `__dirname` is dist/. */
const PACKAGE = join(__dirname, "..");
const COMMIT_AT_END = /\b[0-9a-f]{40}$/;

/** @returns {string | undefined} */
export function ownCommit() {
  return commitIn(stamp()) ?? commitIn(installedFrom());
}

/**
 * git fills this file in when it makes an archive, as GitHub does for npm, and the release does so itself.
 * https://git-scm.com/docs/gitattributes
 * @returns {string}
 */
function stamp() {
  return readIfThere(join(PACKAGE, "COMMIT")) ?? "";
}

/**
 * npm notes where it got each package, in the `node_modules` two folders above a scoped one.
 * @returns {string}
 */
function installedFrom() {
  const lockfile = readIfThere(join(PACKAGE, "../../.package-lock.json")) ?? "{}";
  return JSON.parse(lockfile).packages?.["node_modules/@k35o/pavo"]?.resolved ?? "";
}

/**
 * @param {string} text
 * @returns {string | undefined}
 */
function commitIn(text) {
  return COMMIT_AT_END.exec(text.trim())?.[0];
}

/**
 * @param {string} path
 * @returns {string | undefined}
 */
function readIfThere(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}
