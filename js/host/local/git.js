// Runs git in the user's repository and with their settings, so that it sees their files as their own git does.

import { isAbsolute, join, resolve } from "node:path";
import { NO_SIDE_EFFECTS, variablesWhere } from "../git/repository.js";
import { outputOf } from "../process.js";

/** @import { ProcessOptions } from "../process.js" */

const SETTINGS = [
  ...NO_SIDE_EFFECTS,
  // A split index would write its shared half into the user's repository.
  ["core.splitIndex", "false"],
  // It guards what is committed, and nothing is.
  ["core.safecrlf", "false"],
].flatMap(([key, value]) => ["-c", `${key}=${value}`]);

/** git sets these for a hook. They hold only in the folder in which the hook starts, and for the command that ran it. */
const SET_FOR_A_HOOK = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|\w+_PATHSPECS)$/;

const USERS_VARIABLES = { ...variablesWhere((name) => !SET_FOR_A_HOOK.test(name)), ...chosenRepository() };

/**
 * @param {string} root
 * @param {string[]} args
 * @param {ProcessOptions} [options] Its `env` is added to the user's.
 * @returns {Promise<Buffer>}
 */
export function userGit(root, args, options = {}) {
  const env = { ...USERS_VARIABLES, ...options.env };
  return outputOf("git", ["-C", root, ...SETTINGS, ...args], { ...options, env });
}

/**
 * The one question that is asked without Pavo's settings, which turn the hooks off. It runs none.
 * @param {string} root
 * @returns {Promise<string>}
 */
export async function findHooks(root) {
  const args = ["-C", root, "rev-parse", "--path-format=absolute", "--git-path", "hooks"];
  const output = await outputOf("git", args, { env: USERS_VARIABLES });
  return output.toString().replace(/\n$/, "");
}

/**
 * For the questions that git answers in a line or a few.
 * @param {string} root
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<string>}
 */
export async function askGit(root, args, options) {
  const output = await userGit(root, args, options);
  return output.toString().replace(/\n$/, "");
}

/**
 * For the questions to which git says no by failing.
 * @param {string} root
 * @param {string[]} args
 * @returns {Promise<string | null>}
 */
export function tryGit(root, args) {
  return askGit(root, args).catch(() => null);
}

/**
 * The variables with which the user's git stores objects in Pavo's repository, and none in theirs.
 * @param {string} dir Pavo's repository.
 * @returns {NodeJS.ProcessEnv}
 */
export function storingIn(dir) {
  return { GIT_OBJECT_DIRECTORY: join(dir, ".git/objects") };
}

/**
 * People who keep a repository apart from its files, as for dotfiles, name both folders. git could not find it alone.
 * @returns {NodeJS.ProcessEnv}
 */
function chosenRepository() {
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  const isChosen = GIT_DIR && GIT_WORK_TREE && isAbsolute(GIT_WORK_TREE);
  return isChosen ? { GIT_DIR: resolve(GIT_DIR), GIT_WORK_TREE } : {};
}
