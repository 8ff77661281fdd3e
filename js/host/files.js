// The effects on files, and waiting.

import { cpSync, existsSync, statSync } from "node:fs";
import { readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { text as readToEnd } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { asError, failure } from "../error.js";
import { MEGABYTE } from "./process.js";
import { createFile, replaceFile } from "./write.js";

/** @import { Handlers } from "../session.js" */
/** @import { FileInfo, FileOnDisk } from "../types/host.js" */

const MAX_FILE_MEGABYTES = 256;

/** It cannot be opened by this name on Windows, nor where it is a socket, as under a parent that is Node. */
export const STANDARD_INPUT = "/dev/stdin";

/** @typedef {"read" | "readAtMost" | "stat" | "findFiles"} Reads */
/** @typedef {"write" | "create" | "copyFile" | "rename" | "remove"} Writes */

/** @type {Pick<Handlers, Reads | Writes | "sleep">} */
export const fileHandlers = {
  read: ({ path }) => (path === STANDARD_INPUT ? readToEnd(process.stdin) : readText(path)),
  async readAtMost({ path, maxBytes }) {
    const stats = await stat(path);
    if (!stats.isFile()) return "";
    return stats.size > maxBytes ? null : readText(path);
  },
  stat: ({ path }) => describe(path),
  findFiles: ({ from, path }) => findFiles(resolve(from, path)),
  write: ({ path, text }) => replaceFile(path, text),
  create: ({ path, text, executable }) => createFile(path, text, executable ? 0o777 : 0o666),
  copyFile({ from, to }) {
    if (existsSync(from)) cpSync(from, to, { preserveTimestamps: true, dereference: true });
  },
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
 * @param {string} path
 * @returns {FileInfo | null}
 */
function describe(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  // Windows has no such bit, and git runs any hook there.
  return { isExecutable: process.platform === "win32" || (stats.mode & 0o111) !== 0 };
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
