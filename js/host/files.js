// The effects on files, and waiting.

import { statSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { text as readToEnd } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { asError, failure } from "../error.js";
import { MEGABYTE } from "./process.js";

/** @import { Handlers } from "../session.js" */
/** @import { FileOnDisk } from "../types/host.js" */

const MAX_FILE_MEGABYTES = 256;

/** It cannot be opened by this name on Windows, nor where it is a socket, as under a parent that is Node. */
export const STANDARD_INPUT = "/dev/stdin";

/** @type {Pick<Handlers, "read" | "readAtMost" | "findFiles" | "write" | "create" | "rename" | "remove" | "sleep">} */
export const fileHandlers = {
  read: ({ path }) => (path === STANDARD_INPUT ? readToEnd(process.stdin) : readText(path)),
  readAtMost: async ({ path, maxBytes }) => ((await stat(path)).size > maxBytes ? null : readText(path)),
  findFiles: ({ from, path }) => findFiles(resolve(from, path)),
  write: ({ path, text }) => writeText(path, text),
  create: ({ path, text, executable }) => writeTextIfAbsent(path, text, executable ? 0o777 : 0o666),
  rename: ({ from, to }) => rename(from, to),
  remove: ({ path }) => rm(path, { recursive: true, force: true }),
  sleep: ({ ms }) => setTimeout(ms),
};

/**
 * @param {string} path
 * @returns {Promise<string | null>} Null if there is no such file.
 */
export async function readText(path) {
  try {
    const { size } = await stat(path);
    if (size > MAX_FILE_MEGABYTES * MEGABYTE) throw new Error(`it is over the limit of ${MAX_FILE_MEGABYTES} MB`);
    return await readFile(path, "utf8");
  } catch (thrown) {
    const error = asError(thrown);
    if (error.code === "ENOENT") return null;
    throw failure("host", `Could not read ${path}: ${error.message}`);
  }
}

/**
 * Links inside a folder are not followed.
 * @param {string} root
 * @returns {Promise<FileOnDisk[]>} In order of their paths.
 */
async function findFiles(root) {
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.isFile() ? [{ path: root, below: "" }] : [];

  const entries = await readdir(root, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return paths.sort().map((path) => ({ path, below: relative(root, path).replaceAll(sep, "/") }));
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {Promise<void>}
 */
async function writeText(path, text) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

/**
 * @param {string} path
 * @param {string} text
 * @param {number} mode Before the user's umask.
 * @returns {Promise<boolean>} Whether it wrote the file.
 */
export async function writeTextIfAbsent(path, text, mode) {
  // Outside the `try`: if a file stands where a folder is needed, that is EEXIST too, and a real failure.
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(path, text, { flag: "wx", mode });
    return true;
  } catch (thrown) {
    if (asError(thrown).code === "EEXIST") return false;
    throw thrown;
  }
}
