// Writes a file whole or not at all.
//
// All of it is synchronous, because Node handles a signal only between two tasks: Ctrl-C waits until a write is over.

import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { asError } from "../error.js";

/**
 * A file that exists keeps its mode, and a link to it stays a link. A hard link keeps the old text.
 * @param {string} path
 * @param {string} text
 * @param {number} [mode] For a new file, before the user's umask.
 * @returns {void}
 */
export function replaceFile(path, text, mode = 0o666) {
  mkdirSync(dirname(path), { recursive: true });
  const old = existsSync(path) ? statSync(path) : null;
  const target = old ? realpathSync(path) : path;
  // Renaming would replace even a file that is read-only.
  if (old) accessSync(target, constants.W_OK);

  // Beside it, since a file can be renamed only on its own disk.
  const draft = join(dirname(target), `.pavo-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    writeFileSync(draft, text, { flag: "wx", mode: old?.mode ?? mode, flush: old !== null });
    if (old) {
      // In a container, root works on the files of another user.
      if (process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
      chmodSync(draft, old.mode);
    }
    renameSync(draft, target);
  } catch (thrown) {
    rmSync(draft, { force: true });
    throw thrown;
  }
}

/**
 * @param {string} path
 * @param {string} text
 * @param {number} mode Before the user's umask.
 * @returns {boolean} False if the file exists.
 */
export function createFile(path, text, mode) {
  // Outside the `try`: if a file stands where a folder is needed, that is EEXIST too, and a real failure.
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(path, text, { flag: "wx", mode });
    return true;
  } catch (thrown) {
    const { code, syscall } = asError(thrown);
    if (code === "EEXIST") return false;
    // The next run would keep half a file, as one that exists.
    if (syscall !== "open") rmSync(path, { force: true });
    throw thrown;
  }
}
