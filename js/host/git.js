// Repositories of Pavo's own. Nothing in their trees takes effect.

import { mkdir, rm, writeFile } from "node:fs/promises";

import { join } from "node:path";
import { output } from "./process.js";

/** @import { Handlers } from "../session.js" */

/** git knows this name on every platform. */
const NOWHERE = "/dev/null";

const CONFIG = {
  // In a container job, the workspace belongs to another user.
  "safe.directory": "*",
  "core.hooksPath": NOWHERE,
  "core.fsmonitor": "false",
  // A link is written as a file that holds its target, so none leads outside.
  "core.symlinks": "false",
  "submodule.recurse": "false",
  "maintenance.auto": "false",
  "gc.auto": "0",
  // Unpacking many small objects is slower than keeping their pack.
  "fetch.unpackLimit": "1",
};

/** These outrank every `.gitattributes`, which could hide a file from the diff or run a filter on it. */
const ATTRIBUTES = "* !diff !filter -text !eol !ident !working-tree-encoding\n";

/**
 * @param {string[][]} config
 * @returns {NodeJS.ProcessEnv}
 */
function environment(config = []) {
  // Inside a git hook, these would point at the user's repository.
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!SSL_|EXEC_PATH)/.test(name));
  const pairs = [...Object.entries(CONFIG), ...config];
  const numbered = pairs.flatMap(([key, value], n) => [
    [`GIT_CONFIG_KEY_${n}`, key],
    [`GIT_CONFIG_VALUE_${n}`, value],
  ]);
  const fixed = { GIT_CONFIG_COUNT: String(pairs.length), GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };
  return { ...Object.fromEntries([...inherited, ...numbered]), ...fixed };
}

/**
 * Runs git in `dir`, without the machine's own configuration.
 * @param {string} dir
 * @param {string[]} args
 * @param {import("./process.js").Options} options
 */
export function git(dir, args, options = {}) {
  const env = { ...environment(), GIT_CONFIG_GLOBAL: NOWHERE, GIT_CONFIG_NOSYSTEM: "1", ...options.env };
  return output("git", ["-C", dir, ...args], { ...options, env });
}

/** @type {Map<string, Promise<void>>} */
const created = new Map();

/**
 * @param {string} dir
 * @param {string[]} flags
 */
export function create(dir, flags = []) {
  const init = async () => {
    await mkdir(join(dir, ".git/info"), { recursive: true });
    await writeFile(join(dir, ".git/info/attributes"), ATTRIBUTES);
    await git(dir, ["init", "--quiet", "--template=", ...flags]);
  };
  if (!created.has(dir)) created.set(dir, init());
  return created.get(dir);
}

/** @param {Buffer} listing */
export const entries = (listing) => listing.toString().split("\0").filter(Boolean);

/**
 * Splits what `cat-file --batch --follow-symlinks` prints.
 * @param {Buffer} batch
 */
function* blobs(batch) {
  for (let at = 0; at < batch.length; ) {
    const end = batch.indexOf("\n", at);
    const header = /^(?:([0-9a-f]+) )?([a-z]+) (\d+)$/.exec(batch.toString("utf8", at, end));
    at = end + 1;
    const [, id, kind, size] = header ?? [];
    if (kind === "blob") yield { id, text: batch.toString("utf8", at, at + Number(size)) };
    else yield kind === "symlink" ? "outside" : null;
    if (header) at += Number(size) + 1;
  }
}

/**
 * @param {string} token
 * @returns {Pick<Handlers, "fetch" | "diff" | "readBlobs" | "listFiles" | "checkout">}
 */
export function gitHandlers(token) {
  let fetched = false;
  return {
    async fetch({ dir, url, commits }) {
      const [key, basic] = [`http.${url}.extraHeader`, btoa(`x-access-token:${token}`)];
      await create(dir);
      // The empty value drops a header that an earlier checkout left. The machine's own configuration
      // applies here, for its proxy and certificates.
      const env = environment([
        [key, ""],
        [key, `Authorization: Basic ${basic}`],
        ["credential.helper", ""],
      ]);
      const flags = ["--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head"];
      await Promise.all([
        output("git", ["-C", dir, "fetch", ...flags, "--", url, ...new Set(commits)], { env }),
        // claude-code-action needs an origin. If the workspace has one, it stays.
        git(dir, ["remote", "add", "origin", url]).catch(() => {}),
      ]);
      fetched = true;
    },

    async diff({ dir, base, head, maxBytes }) {
      const flags = ["-r", "-p", "-M", "--full-index", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none"];
      return (await git(dir, ["diff-tree", ...flags, base, head], { maxBytes })).toString();
    },

    async readBlobs({ dir, names }) {
      const input = `${names.join("\n")}\n`;
      return [...blobs(await git(dir, ["cat-file", "--batch", "--follow-symlinks"], { input, maxBytes: 2 ** 26 }))];
    },

    listFiles: async ({ dir, tree }) => entries(await git(dir, ["ls-tree", "-r", "-z", "--name-only", tree])),

    async checkout({ dir, commit }) {
      await Promise.all([
        git(dir, ["read-tree", "-u", "--reset", commit]),
        fetched && git(dir, ["update-ref", "--no-deref", "HEAD", commit]),
      ]);
      // Grep obeys ignore files. `.rgignore` outranks the others, so one at the root overrules them all.
      const own = entries(await git(dir, ["ls-files", "-z", "--", ":(glob,icase)**/.rgignore"]));
      await Promise.all([".rgignore", ...own].map((path) => rm(join(dir, path), { force: true, recursive: true })));
      await writeFile(join(dir, ".rgignore"), "!*\n");
    },
  };
}
