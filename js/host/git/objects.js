// Reads the objects of a repository of Pavo's own. If it borrows them from a partial clone, some are still on a server.

import { isolatedGit } from "./repository.js";

/** @import { ProcessOptions } from "../process.js" */

/** @typedef {(args: string[], options: ProcessOptions) => Promise<unknown>} Downloader */

/**
 * By the folder of Pavo's repository.
 * @type {Map<string, Downloader>}
 */
const downloaders = new Map();

/**
 * @param {string} dir
 * @param {Downloader} downloader Runs a command with a git that downloads into `dir` whatever that command reads.
 * @returns {void}
 */
export function downloadWith(dir, downloader) {
  downloaders.set(dir, downloader);
}

/**
 * Downloads what a command would read and `dir` lacks. Only git knows what that is, so the command is run.
 * @param {string} dir
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<void>}
 */
export async function downloadFor(dir, args, options = {}) {
  await downloaders.get(dir)?.(args, options);
}

/**
 * The output of a command that only reads objects. It never comes from the git that downloads them, since that has
 * the user's settings.
 * @param {string} dir
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<Buffer>}
 */
export async function readObjects(dir, args, options) {
  await downloadFor(dir, args, options);
  return isolatedGit(dir, args, options);
}
