// The effects on the user's repository. It is only read: what is stored goes into a repository of Pavo's own.

import { existsSync } from "node:fs";
import { cp, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { asError, failure } from "../error.js";
import { outputOf } from "./process.js";
import { ensureRepository, isolatedGit, splitAtNul } from "./repository.js";

/** @import { Handlers } from "../session.js" */

/**
 * What a branch adds to its base.
 * @typedef {object} Range
 * @property {string} base The commit at which the branch left its base.
 * @property {string} head
 * @property {string[]} commits Their messages, oldest first.
 * @property {string} branch
 */

const USUAL_DEFAULT_BRANCHES = ["main", "master", "trunk"];
const MAX_COMMIT_MESSAGES = 100;

/** @type {Pick<Handlers, "borrow" | "storeWorktree" | "storeFolders" | "locate">} */
export const localHandlers = {
  borrow: ({ dir, source }) => borrowObjects(dir, source),
  storeWorktree: ({ dir, root }) => storeWorktree(dir, root),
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
  return { root, remote: await remoteUrl(root) };
}

/**
 * @param {string} folder
 * @returns {Promise<{ root: string, objectFormat: string, objectsFolder: string }>}
 */
async function findRepository(folder) {
  const args = ["rev-parse", "--show-toplevel", "--show-object-format", "--git-path", "objects"];
  try {
    const answers = await userGit(folder, args);
    const [root = "", objectFormat = "", objectsPath = ""] = answers.split("\n");
    return { root, objectFormat, objectsFolder: resolve(folder, objectsPath) };
  } catch (thrown) {
    const reason = asError(thrown).message;
    throw failure("usage", `${folder} is not inside a git repository. Run this in one. (${reason})`);
  }
}

/**
 * Stores the working tree as `git add --all` would, but with an index and objects that are Pavo's own.
 * @param {string} dir Pavo's repository.
 * @param {string} root The user's.
 * @returns {Promise<string>} The tree's id.
 */
async function storeWorktree(dir, root) {
  const ownIndex = join(dir, ".git/worktree-index");
  const userIndex = resolve(root, await userGit(root, ["rev-parse", "--git-path", "index"]));
  // With a copy of the index, git reads only the files that changed.
  if (existsSync(userIndex)) await cp(userIndex, ownIndex, { preserveTimestamps: true });

  const env = { GIT_INDEX_FILE: ownIndex, GIT_OBJECT_DIRECTORY: join(dir, ".git/objects") };
  // A split index would write its shared half into the user's repository.
  await userGit(root, ["-c", "core.splitIndex=false", "add", "--all"], env);
  return userGit(root, ["write-tree"], env);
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

/**
 * @param {string} root
 * @param {string | null} givenBase Null for the default branch.
 * @param {string} headName
 * @returns {Promise<Range>}
 */
async function locateRange(root, givenBase, headName) {
  const head = await findCommit(root, headName);
  if (!head) throw failure("usage", `${headName} is not a commit of ${root}. Commit first.`);

  const baseName = givenBase ?? (await findDefaultBranch(root));
  const baseTip = await findCommit(root, baseName);
  if (!baseTip) throw failure("usage", `The base ${baseName} is not a commit here. Check its name, or fetch it.`);

  const base = await tryUserGit(root, ["merge-base", baseTip, head]);
  if (!base) {
    throw failure("usage", `${baseName} and ${headName} share no history here. If the clone is shallow, deepen it.`);
  }

  const commits = await commitMessages(root, base, head);
  const branch = headName === "HEAD" ? await userGit(root, ["branch", "--show-current"]) : headName;
  return { base, head, commits, branch };
}

/**
 * @param {string} root
 * @param {string} base
 * @param {string} head
 * @returns {Promise<string[]>}
 */
async function commitMessages(root, base, head) {
  const flags = ["-z", "--reverse", `--max-count=${MAX_COMMIT_MESSAGES}`, "--no-show-signature", "--format=%B"];
  const listing = await outputOf("git", ["-C", root, "log", ...flags, `${base}..${head}`]);
  return splitAtNul(listing);
}

/**
 * @param {string} root
 * @returns {Promise<string>}
 */
async function findDefaultBranch(root) {
  const remote = await mainRemote(root);
  // A repository that was not cloned does not know its remote's HEAD.
  const remoteBranches = remote ? ["HEAD", ...USUAL_DEFAULT_BRANCHES].map((name) => `${remote}/${name}`) : [];
  for (const branch of [...remoteBranches, ...USUAL_DEFAULT_BRANCHES]) {
    if (await findCommit(root, branch)) return branch;
  }
  throw failure("usage", "The default branch is not known here. Name the base with --base REF.");
}

/**
 * @param {string} root
 * @returns {Promise<string>} Empty if the repository has no remote.
 */
async function remoteUrl(root) {
  const remote = await mainRemote(root);
  if (!remote) return "";
  const url = await tryUserGit(root, ["remote", "get-url", remote]);
  return url ?? "";
}

/**
 * @param {string} root
 * @returns {Promise<string | null>} `origin`, or else the first remote, if there is one.
 */
async function mainRemote(root) {
  const listing = await userGit(root, ["remote"]);
  const remotes = listing.split("\n");
  if (remotes.includes("origin")) return "origin";
  return remotes[0] || null;
}

/**
 * @param {string} root
 * @param {string} revision
 * @returns {Promise<string | null>} The commit's id, if the revision names one.
 */
function findCommit(root, revision) {
  return tryUserGit(root, ["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]);
}

/**
 * For the questions to which git says no by failing.
 * @param {string} root
 * @param {string[]} args
 * @returns {Promise<string | null>}
 */
async function tryUserGit(root, args) {
  try {
    return await userGit(root, args);
  } catch {
    return null;
  }
}

/**
 * Runs git with the user's configuration, so that it sees their files as their own git does.
 * @param {string} root
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [extraEnv]
 * @returns {Promise<string>}
 */
async function userGit(root, args, extraEnv = {}) {
  const output = await outputOf("git", ["-C", root, ...args], { env: { ...process.env, ...extraEnv } });
  return output.toString().trim();
}
