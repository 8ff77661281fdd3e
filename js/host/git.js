// The effects on a repository of Pavo's own: fetching commits, reading them and checking them out.

import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MEGABYTE } from "./process.js";
import { ensureRepository, isolatedGit, networkGit, splitAtNul } from "./repository.js";

/** @import { Handlers } from "../session.js" */
/** @import { Blob } from "../types/host.js" */
/** @import { Setting } from "./repository.js" */

const MAX_BATCH_BYTES = 64 * MEGABYTE;

const FETCH_FLAGS = ["--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
const DIFF_FLAGS = ["-r", "-p", "--full-index", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none"];

/** Such as `1a2b3c blob 120` or `symlink 9`. That many bytes follow, and then a newline. */
const BATCH_HEADER = /^(?:(?<id>[0-9a-f]+) )?(?<kind>[a-z]+) (?<size>\d+)$/;

/**
 * @param {string} token For GitHub.
 * @returns {Pick<Handlers, "fetch" | "diff" | "readBlobs" | "listFiles" | "checkout">}
 */
export function gitHandlers(token) {
  let hasFetched = false;
  return {
    async fetch({ dir, url, commits }) {
      await ensureRepository(dir);
      await Promise.all([fetchCommits(dir, url, commits, token), addOrigin(dir, url)]);
      hasFetched = true;
    },

    async diff({ dir, base, head, renames, maxBytes }) {
      const args = ["diff-tree", ...DIFF_FLAGS, renames ? "-M" : "--no-renames", base, head];
      const patch = await isolatedGit(dir, args, { maxBytes });
      return patch.toString();
    },

    async readBlobs({ dir, names }) {
      const options = { input: `${names.join("\n")}\n`, maxBytes: MAX_BATCH_BYTES };
      const batch = await isolatedGit(dir, ["cat-file", "--batch", "--follow-symlinks"], options);
      return parseBatch(batch);
    },

    async listFiles({ dir, tree }) {
      const listing = await isolatedGit(dir, ["ls-tree", "-r", "-z", "--name-only", tree]);
      return splitAtNul(listing);
    },

    async checkout({ dir, commit }) {
      const steps = [isolatedGit(dir, ["read-tree", "-u", "--reset", commit])];
      // A local review checks out a tree without a commit, and HEAD cannot point at that.
      if (hasFetched) steps.push(isolatedGit(dir, ["update-ref", "--no-deref", "HEAD", commit]));
      await Promise.all(steps);
      await showEveryFileToGrep(dir);
    },
  };
}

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
async function fetchCommits(dir, url, commits, token) {
  const headerKey = `http.${url}.extraHeader`;
  /** @type {Setting[]} */
  const credentials = [
    // The empty value drops a header that an earlier checkout left.
    [headerKey, ""],
    [headerKey, `Authorization: Basic ${basicCredential(token)}`],
    // If the token is refused, git must not try a login that the machine has stored.
    ["credential.helper", ""],
  ];
  const distinctCommits = new Set(commits);
  await networkGit(dir, ["fetch", ...FETCH_FLAGS, "--", url, ...distinctCommits], credentials);
}

/**
 * claude-code-action needs an origin.
 * @param {string} dir
 * @param {string} url
 * @returns {Promise<void>}
 */
async function addOrigin(dir, url) {
  try {
    await isolatedGit(dir, ["remote", "add", "origin", url]);
  } catch {
    // The workspace has one already, and it stays.
  }
}

/**
 * Splits what `git cat-file --batch --follow-symlinks` printed.
 * @param {Buffer} batch
 * @returns {(Blob | null)[]} One for each name that was asked for.
 */
function parseBatch(batch) {
  /** @type {(Blob | null)[]} */
  const answers = [];
  let position = 0;
  while (position < batch.length) {
    const headerEnd = batch.indexOf("\n", position);
    const header = BATCH_HEADER.exec(batch.toString("utf8", position, headerEnd))?.groups;
    position = headerEnd + 1;
    if (!header) {
      // Such as `NAME missing`, which no content follows.
      answers.push(null);
      continue;
    }

    const contentEnd = position + Number(header.size);
    answers.push(blobAnswer(header.kind, header.id ?? "", batch.subarray(position, contentEnd)));
    position = contentEnd + 1;
  }
  return answers;
}

/**
 * @param {string | undefined} kind
 * @param {string} id
 * @param {Buffer} content
 * @returns {Blob | null}
 */
function blobAnswer(kind, id, content) {
  switch (kind) {
    case "blob":
      return { id, text: content.toString() };
    // git follows the links that stay inside, so it reports only those that do not.
    case "symlink":
      return "outside";
    default:
      return null;
  }
}

/**
 * The model's Grep obeys ignore files, with which a change could hide its own code. `.rgignore` outranks the other
 * kinds, so a single one at the root that takes every file back overrules them all.
 * @param {string} dir
 * @returns {Promise<void>}
 */
async function showEveryFileToGrep(dir) {
  const listing = await isolatedGit(dir, ["ls-files", "-z", "--", ":(glob,icase)**/.rgignore"]);
  // The one at the root is named as well, since it could be a folder, which is not listed.
  const paths = [".rgignore", ...splitAtNul(listing)];
  await Promise.all(paths.map((path) => rm(join(dir, path), { force: true, recursive: true })));
  await writeFile(join(dir, ".rgignore"), "!*\n");
}
