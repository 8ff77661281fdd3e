// Child processes, none of which outlives the run.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { asError, failure } from "../error.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Readable } from "node:stream" */

/**
 * @typedef {object} ProcessOptions
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} [env]
 * @property {string} [input] For standard input.
 * @property {number} [timeoutMs]
 * @property {number} [maxBytes] Of standard output.
 */

/**
 * @typedef {object} ProcessResult
 * @property {number | null} status Null if a signal ended the process.
 * @property {Buffer} stdout
 * @property {string} stderr Only its end, which is where a program says why it failed.
 * @property {boolean} timedOut
 */

export const MEGABYTE = 1024 * 1024;

const DEFAULT_TIMEOUT_MS = 10 * 60 * 1000;
const DEFAULT_MAX_BYTES = 256 * MEGABYTE;
const STDERR_CHARACTERS_KEPT = 8000;

/** Where it can, each child leads a process group of its own, so that its children can be killed with it. */
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** @type {NodeJS.Signals[]} */
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** @type {Set<ChildProcess>} */
const runningChildren = new Set();
let runHasEnded = false;
let isWatchingForExit = false;

/**
 * Kills every child, and refuses to start another.
 * @returns {void}
 */
export function stopChildren() {
  runHasEnded = true;
  for (const child of runningChildren) kill(child);
}

/**
 * Makes a cancelled job, or Ctrl-C, end the children too. Being in other process groups, they do not get the signal.
 * @returns {void}
 */
export function stopChildrenOnExit() {
  if (isWatchingForExit) return;
  isWatchingForExit = true;
  process.on("exit", stopChildren);
  for (const signal of ENDING_SIGNALS) {
    // Left to itself, a signal ends Node without an `exit` event. The status is the one that a shell would report.
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/**
 * Runs a command to its end, whatever its status. Throws if it cannot start, or prints too much.
 * @param {string} command
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<ProcessResult>}
 */
export async function execute(command, args, options = {}) {
  const { cwd, env, input, timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES } = options;
  if (runHasEnded) throw failure("host", "The run has ended.");
  stopChildrenOnExit();

  const child = spawn(command, args, { cwd, env, detached: HAS_PROCESS_GROUPS });
  runningChildren.add(child);
  child.stdin.on("error", () => {
    // A child that fails early does not read its input, and says why itself.
  });
  child.stdin.end(input);

  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    kill(child);
  }, timeoutMs);

  try {
    const [status, stdout, stderr] = await Promise.all([
      exitStatus(child),
      readOutput(child.stdout, command, maxBytes),
      readEndOfText(child.stderr),
    ]);
    return { status, stdout, stderr, timedOut };
  } catch (error) {
    kill(child);
    throw error;
  } finally {
    clearTimeout(timer);
    runningChildren.delete(child);
  }
}

/**
 * The output of a command that must succeed.
 * @param {string} command
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<Buffer>}
 */
export async function outputOf(command, args, options) {
  let result;
  try {
    result = await execute(command, args, options);
  } catch (thrown) {
    if (asError(thrown).code === "ENOENT") throw failure("host", `${command} is needed, and is not on PATH.`);
    throw thrown;
  }

  if (result.status !== 0) {
    const ending = result.timedOut ? "timed out" : "failed";
    throw failure("host", `${command} ${ending}: ${result.stderr.trim()}`);
  }
  return result.stdout;
}

/**
 * Waits for a child to end. Throws if it could not start.
 * @param {ChildProcess} child
 * @returns {Promise<number | null>}
 */
async function exitStatus(child) {
  const [status] = await once(child, "close");
  return status;
}

/**
 * Throws as soon as the output is over the limit, so that no more of it is held in memory.
 * @param {Readable} stream
 * @param {string} command For the error's message.
 * @param {number} maxBytes
 * @returns {Promise<Buffer>}
 */
async function readOutput(stream, command, maxBytes) {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) {
      const megabytes = Math.floor(maxBytes / MEGABYTE);
      throw failure("limit", `The output of ${command} is over the limit of ${megabytes} MB. Split the change.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * @param {Readable} stream
 * @returns {Promise<string>}
 */
async function readEndOfText(stream) {
  let end = "";
  for await (const text of stream.setEncoding("utf8")) {
    end = (end + text).slice(-STDERR_CHARACTERS_KEPT);
  }
  return end;
}

/**
 * @param {ChildProcess} child
 * @returns {void}
 */
function kill(child) {
  // A child without an id never started.
  if (!child.pid) return;
  // A negative id names the whole process group.
  const target = HAS_PROCESS_GROUPS ? -child.pid : child.pid;
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}
