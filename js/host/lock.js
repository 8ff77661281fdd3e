// Keeps two processes from working on one file.
//
// A lock is a file beside it, which its holder keeps touching. Its process id would not show that the holder is gone,
// since containers that share a folder have ids of their own.

import { readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { failure } from "../error.js";
import { atExit } from "./exit.js";
import { createFile, replaceFile } from "./write.js";

/** @import { Handlers } from "../session.js" */

const TOUCH_EVERY_MS = 1000;
/** Longer than Rust ever keeps Node from running a timer. */
const ABANDONED_AFTER_MS = 10_000;
const ONLY_THE_USER = 0o600;

/** What this process writes into its locks. */
const HOLDER = `${process.pid}-${performance.timeOrigin}`;

/** @type {Set<string>} */
const everHeld = new Set();

/** @type {Pick<Handlers, "tryLock" | "replace" | "unlock">} */
export const lockHandlers = {
  tryLock({ path }) {
    const lock = lockOf(path);
    if (isOurs(lock)) return true;
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    if (!createFile(lock, HOLDER, 0o666)) return false;

    if (!everHeld.has(lock)) {
      setInterval(() => isOurs(lock) && utimesSync(lock, new Date(), new Date()), TOUCH_EVERY_MS).unref();
      atExit(() => release(lock));
    }
    everHeld.add(lock);
    return true;
  },

  replace({ path, text }) {
    // As when this process was suspended for a while.
    if (!isOurs(lockOf(path))) throw failure("host", "Another run has taken its lock.");
    replaceFile(path, text, ONLY_THE_USER);
  },

  unlock: ({ path }) => release(lockOf(path)),
};

/**
 * @param {string} lock
 * @returns {void}
 */
function release(lock) {
  if (isOurs(lock)) rmSync(lock, { force: true });
}

/**
 * @param {string} path
 * @returns {string}
 */
function lockOf(path) {
  return `${path}.lock`;
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function isOurs(lock) {
  try {
    return readFileSync(lock, "utf8") === HOLDER;
  } catch {
    return false;
  }
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function isAbandoned(lock) {
  const stats = statSync(lock, { throwIfNoEntry: false });
  // The clock may have been set back since.
  return stats !== undefined && Math.abs(Date.now() - stats.mtimeMs) > ABANDONED_AFTER_MS;
}
