// Fetches commits from GitHub.

import { ensureRepository, networkGit } from "./repository.js";

/** @import { Setting } from "./repository.js" */

const FETCH_FLAGS = ["--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];

/**
 * A GitHub token in the form in which git sends it.
 * @param {string} token
 * @returns {string}
 */
export function basicCredential(token) {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

/**
 * Fetches commits by their ids, without their history.
 * @param {string} dir
 * @param {string} url
 * @param {string[]} commits
 * @param {string} token
 * @returns {Promise<void>}
 */
export async function fetchCommits(dir, url, commits, token) {
  await ensureRepository(dir);
  const headerKey = `http.${url}.extraHeader`;
  /** @type {Setting[]} */
  const credentials = [
    // The empty value drops a header that the machine's settings hold.
    [headerKey, ""],
    [headerKey, `Authorization: Basic ${basicCredential(token)}`],
    // If the token is refused, git must not try a login that the machine has stored.
    ["credential.helper", ""],
  ];
  const distinctCommits = new Set(commits);
  await networkGit(dir, ["fetch", ...FETCH_FLAGS, "--", url, ...distinctCommits], credentials);
}
