// Leaves no child and no temporary folder behind, whether the process ends by itself, by an error or by a signal.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { constants } from "node:os";

/** @import { ChildProcess } from "node:child_process" */

/** Where it can, each child leads a process group of its own, so that its children can be killed with it. */
export const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** The signals that would end Node, and that a program can safely handle. Not every platform has them all. */
const ENDING_SIGNALS = [
  "SIGABRT",
  "SIGALRM",
  "SIGHUP",
  "SIGINT",
  "SIGIO",
  "SIGPWR",
  "SIGQUIT",
  "SIGTERM",
  "SIGUSR2",
  "SIGVTALRM",
  "SIGXCPU",
];

/** @type {Set<ChildProcess>} */
const children = new Set();
/** @type {string[]} */
const folders = [];
let isWatching = false;

/**
 * Makes a new folder, which is removed when the process ends.
 * @param {string} prefix Its path, but for a random ending.
 * @returns {string} Its path without links, as git and Claude Code report it.
 */
export function makeTemporaryFolder(prefix) {
  watchForExit();
  // Only the native one spells out a short name such as `RUNNER~1`, under which Claude Code refuses to read.
  // https://github.com/anthropics/claude-code/issues/58614
  const folder = realpathSync.native(mkdtempSync(prefix));
  folders.push(folder);
  return folder;
}

/**
 * @param {() => unknown} tidy Called however the process ends.
 * @returns {void}
 */
export function atExit(tidy) {
  watchForExit();
  process.on("exit", tidy);
}

/**
 * Sees to it that a child does not outlive this process, and that nothing which it started outlives the child.
 * @param {ChildProcess} child
 * @returns {void}
 */
export function supervise(child) {
  watchForExit();
  children.add(child);
  child.once("exit", () => {
    kill(child);
    children.delete(child);
  });
}

/** @returns {void} */
export function killChildren() {
  for (const child of children) kill(child);
}

/**
 * Kills a child, and all that it has started.
 * @param {ChildProcess} child
 * @returns {void}
 */
export function kill(child) {
  // A child without an id never started, and the id of one that has ended may be another's by now.
  if (!child.pid || !children.has(child)) return;
  try {
    // A negative id names the whole process group.
    process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

/** @returns {void} */
function watchForExit() {
  if (isWatching) return;
  isWatching = true;
  process.on("exit", cleanUp);
  for (const [signal, number] of Object.entries(constants.signals)) {
    // Left to itself, a signal ends Node without an `exit` event. The status is the one that a shell would report.
    if (ENDING_SIGNALS.includes(signal)) process.on(signal, () => process.exit(128 + number));
  }
}

/** @returns {void} */
function cleanUp() {
  // First, so that no child is still writing into a folder when that is removed.
  killChildren();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
