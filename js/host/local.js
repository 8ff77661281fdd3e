// The user's repository. It is only read: what is stored goes into a repository of Pavo's own.

import { existsSync } from "node:fs";
import { cp, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { failure } from "../error.js";
import { create, entries, git } from "./git.js";
import { output } from "./process.js";

/**
 * Runs git with the user's configuration.
 * @param {string} root
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
async function theirs(root, args, env = {}) {
  return (await output("git", ["-C", root, ...args], { env: { ...process.env, ...env } })).toString().trim();
}

/** @type {(root: string, revision: string) => Promise<string>} */
const commitOf = (root, revision) =>
  theirs(root, ["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]).catch(() => "");

/** @param {string} root */
async function remoteOf(root) {
  const remotes = (await theirs(root, ["remote"])).split("\n");
  return remotes.includes("origin") ? "origin" : remotes[0];
}

/** @param {string} root */
async function defaultBranch(root) {
  const [remote, usual] = [await remoteOf(root), ["main", "master", "trunk"]];
  // A repository that was not cloned does not know its remote's HEAD.
  const remotes = remote ? ["HEAD", ...usual].map((name) => `${remote}/${name}`) : [];
  for (const name of [...remotes, ...usual]) if (await commitOf(root, name)) return name;
  throw failure("usage", "The default branch is not known here. Name the base with --base REF.");
}

/** @type {Pick<import("../session.js").Handlers, "borrow" | "storeWorktree" | "storeFolders" | "locate">} */
export const localHandlers = {
  async borrow({ dir, source }) {
    const asked = ["rev-parse", "--show-toplevel", "--show-object-format", "--git-path", "objects"];
    const found = await theirs(source, asked).catch((error) => {
      throw failure("usage", `${source} is not inside a git repository. Run this in one. (${error.message})`);
    });
    const [root = "", format, objects = ""] = found.split("\n");
    await create(dir, [`--object-format=${format}`]);
    await writeFile(join(dir, ".git/objects/info/alternates"), `${resolve(source, objects)}\n`);
    return { root, remote: await theirs(root, ["remote", "get-url", (await remoteOf(root)) ?? ""]).catch(() => "") };
  },

  async storeWorktree({ dir, root }) {
    const env = { GIT_INDEX_FILE: join(dir, ".git/worktree-index"), GIT_OBJECT_DIRECTORY: join(dir, ".git/objects") };
    const index = resolve(root, await theirs(root, ["rev-parse", "--git-path", "index"]));
    // With a copy of the index, git reads only the files that changed.
    if (existsSync(index)) await cp(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await theirs(root, ["-c", "core.splitIndex=false", "add", "--all"], env);
    return theirs(root, ["write-tree"], env);
  },

  async storeFolders({ dir, folders }) {
    await create(dir);
    const env = { GIT_INDEX_FILE: join(dir, ".git/folder-index"), GIT_DIR: join(dir, ".git") };
    await rm(env.GIT_INDEX_FILE, { force: true });
    for (const folder of folders)
      await git(folder, ["--work-tree=.", "add", "--force", "--ignore-removal", "."], { env });
    return (await git(dir, ["write-tree"], { env })).toString().trim();
  },

  async locate({ root, base: named, head }) {
    if (!(await commitOf(root, head))) throw failure("usage", `${head} is not a commit of ${root}. Commit first.`);
    const from = named ?? (await defaultBranch(root));
    const [start, end] = await Promise.all([commitOf(root, from), commitOf(root, head)]);
    if (!start) throw failure("usage", `The base ${from} is not a commit here. Check its name, or fetch it.`);
    const base = await theirs(root, ["merge-base", start, end]).catch(() => {
      throw failure("usage", `${from} and ${head} share no history here. If the clone is shallow, deepen it.`);
    });
    const log = ["log", "-z", "--reverse", "--max-count=100", "--no-show-signature", "--format=%B", `${base}..${end}`];
    const commits = entries(await output("git", ["-C", root, ...log], {}));
    return {
      base,
      head: end,
      commits,
      branch: head === "HEAD" ? await theirs(root, ["branch", "--show-current"]) : head,
    };
  },
};
