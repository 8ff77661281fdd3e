// The effects on a repository of Pavo's own: fetching commits, reading them and checking them out.

import { readBlobs } from "./blobs.js";
import { checkOut } from "./checkout.js";
import { fetchCommits } from "./fetch.js";
import { decode, splitAtNul } from "./listing.js";
import { readObjects } from "./objects.js";
import { isolatedGit } from "./repository.js";
import { indexOfRuleFiles, listEntries } from "./tree.js";

/** @import { Handlers } from "../../session.js" */

/** @typedef {"listFiles" | "listFilesLike" | "listSubmodules" | "listChanged" | "listGenerated" | "search"} Listings */

const DIFF_FLAGS = ["-r", "-p", "--full-index", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none"];
/** GitHub shows up to 3,000 files of a pull request. By itself, git looks for renames among 1,000. */
const RENAME_FLAGS = ["-M", "-l3000"];

/** What `git check-attr -z` prints for each path. */
const ATTRIBUTE_OF_PATH = /(?<path>[^\0]*)\0[^\0]*\0(?<value>[^\0]*)\0/g;
/** What `git grep -z -n` prints for each matching line of a tree. */
const MATCH_IN_TREE = /\w+:(?<path>[^\0]*)\0(?<line>\d+)\0[^\n]*\n/g;

/**
 * @param {string} token For GitHub.
 * @returns {Pick<Handlers, "fetch" | "diff" | "readBlobs" | "checkout" | Listings>}
 */
export function gitHandlers(token) {
  return {
    fetch: ({ dir, url, commits }) => fetchCommits(dir, url, commits, token),
    readBlobs: ({ dir, names }) => readBlobs(dir, names),
    checkout: ({ dir, commit }) => checkOut(dir, commit),
    listFiles: ({ dir, tree }) => listFiles(dir, tree),
    listGenerated: ({ dir, tree, paths }) => listGenerated(dir, tree, paths),
    search: ({ dir, tree, pattern, lines }) => searchHeaders(dir, tree, pattern, lines),

    async diff({ dir, base, head, paths, renames, maxBytes }) {
      const flags = [...DIFF_FLAGS, ...(renames ? RENAME_FLAGS : ["--no-renames"])];
      const args = ["--literal-pathspecs", "diff-tree", ...flags, base, head, "--", ...paths];
      const patch = await readObjects(dir, args, { maxBytes });
      return patch.toString();
    },

    async listChanged({ dir, base, head }) {
      const flags = ["-r", "-z", "--name-only", "--no-renames", "--ignore-submodules=none"];
      return splitAtNul(await readObjects(dir, ["diff-tree", ...flags, base, head]));
    },

    async listFilesLike({ dir, tree, places }) {
      const paths = await listFiles(dir, tree);
      return paths.filter((path) => places.some((place) => `/${path}/`.includes(`/${place}/`)));
    },

    async listSubmodules({ dir, tree }) {
      const folders = await listEntries(dir, tree, ["-d"]);
      return folders.filter(({ type }) => type === "commit").map(({ path }) => decode(path));
    },
  };
}

/**
 * @param {string} dir
 * @param {string} tree
 * @returns {Promise<string[]>}
 */
async function listFiles(dir, tree) {
  return splitAtNul(await readObjects(dir, ["ls-tree", "-r", "-z", "--name-only", tree]));
}

/**
 * @param {string} dir
 * @param {string} tree
 * @param {string[]} paths
 * @returns {Promise<string[]>} Those that the tree's attributes mark `linguist-generated`.
 */
async function listGenerated(dir, tree, paths) {
  const env = await indexOfRuleFiles(dir, tree, ".gitattributes");
  if (!env) return [];

  const input = paths.map((path) => `${path}\0`).join("");
  const args = ["check-attr", "--cached", "--stdin", "-z", "linguist-generated"];
  const answers = await isolatedGit(dir, args, { env, input });
  return groupsOf(answers, ATTRIBUTE_OF_PATH)
    .filter(({ value }) => value === "set" || value === "true")
    .map(({ path = "" }) => path);
}

/**
 * A partial clone's missing files are not worth downloading for this, and git passes over them.
 * @param {string} dir
 * @param {string} tree
 * @param {string} pattern
 * @param {number} lines
 * @returns {Promise<string[]>} The text files in whose first `lines` the pattern matches.
 */
async function searchHeaders(dir, tree, pattern, lines) {
  const args = ["grep", "-z", "-n", "-I", "--extended-regexp", "-e", pattern, tree];
  const matches = await isolatedGit(dir, args, { statusOfNoMatch: 1 });
  const inHeaders = groupsOf(matches, MATCH_IN_TREE).filter(({ line }) => Number(line) <= lines);
  return [...new Set(inHeaders.map(({ path = "" }) => path))];
}

/**
 * @param {Buffer} output
 * @param {RegExp} record
 * @returns {Record<string, string>[]} The named groups of each record.
 */
function groupsOf(output, record) {
  return Array.from(output.toString().matchAll(record), (match) => match.groups ?? {});
}
