// Files and time.

import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { failure } from "../error.js";

const MAX_BYTES = 2 ** 28;

/**
 * A file's text, or null if there is no such file.
 * @param {string} path
 */
export async function read(path) {
  try {
    if ((await stat(path)).size > MAX_BYTES) throw new Error(`it is over the limit of ${MAX_BYTES >> 20} MB`);
    return await readFile(path, "utf8");
  } catch (thrown) {
    const error = /** @type {NodeJS.ErrnoException} */ (thrown);
    if (error.code === "ENOENT") return null;
    throw failure("host", `Could not read ${path}: ${error.message}`);
  }
}

/** @type {(path: string, text: string, flag: string) => Promise<void>} */
async function write(path, text, flag) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { flag });
}

/** @type {Pick<import("../session.js").Handlers, "read" | "write" | "create" | "sleep">} */
export const fileHandlers = {
  read: ({ path }) => read(path),
  write: ({ path, text }) => write(path, text, "w"),
  create: ({ path, text }) =>
    write(path, text, "wx").then(
      () => true,
      (error) => (error.code === "EEXIST" && error.syscall === "open" ? false : Promise.reject(error)),
    ),
  sleep: ({ ms }) => setTimeout(ms),
};
