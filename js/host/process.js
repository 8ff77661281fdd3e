// Runs commands, and collects what they print.

import { spawn } from "node:child_process";
import { once, setMaxListeners } from "node:events";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { failure } from "../error.js";
import { HAS_PROCESS_GROUPS, kill, killChildren, supervise } from "./exit.js";
import { findProgram, withoutWorkingFolder } from "./programs.js";

/** @import { ChildProcessWithoutNullStreams as Child } from "node:child_process" */

/**
 * @typedef {object} ProcessOptions
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} [env]
 * @property {string | Buffer | Readable} [input] For standard input.
 * @property {number} [timeoutMs]
 * @property {number} [maxBytes] Of standard output.
 * @property {(line: string) => void} [onLine] Called for each line of standard output, as it comes.
 */

/**
 * @typedef {object} ProcessResult
 * @property {number | null} status Null if a signal ended the process.
 * @property {Buffer} stdout
 * @property {string} stderr Only its end, which is where a program says why it failed.
 * @property {boolean} timedOut
 */

export const MEGABYTE = 1024 * 1024;

// Past either, the child is killed and fails.
const DEFAULT_TIMEOUT_MS = 10 * 60 * 1000;
const DEFAULT_MAX_BYTES = 256 * MEGABYTE;
const STDERR_CHARACTERS_KEPT = 8000;
/** How long the pipes of a child that has ended may stay open. */
const LINGER_MS = 500;

const run = new AbortController();
/** For work that is no child, and must not outlive the run either. */
export const endOfRun = run.signal;
// Each open request listens, and Node would warn of a leak at the eleventh.
setMaxListeners(Number.POSITIVE_INFINITY, endOfRun);

/**
 * Kills every child, and refuses to start another.
 * @returns {void}
 */
export function stopChildren() {
  run.abort();
  killChildren();
}

/**
 * Runs a command to its end, whatever its status. Throws if it cannot start, or prints too much.
 * @param {string} command
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<ProcessResult>}
 */
export async function execute(command, args, options = {}) {
  const { cwd, env = process.env, input, timeoutMs = DEFAULT_TIMEOUT_MS, maxBytes = DEFAULT_MAX_BYTES } = options;
  if (endOfRun.aborted) throw failure("host", "The run has ended.");

  const safeEnv = withoutWorkingFolder(env);
  const { file, leadingArgs } = findProgram(command, safeEnv.PATH);
  const child = spawn(file, [...leadingArgs, ...args], { cwd, env: safeEnv, detached: HAS_PROCESS_GROUPS });
  supervise(child);
  feed(child, input);
  const printed = collectOutput(child, maxBytes);
  if (options.onLine) createInterface({ input: child.stdout }).on("line", options.onLine);

  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    kill(child);
  }, timeoutMs);
  const status = await exitStatus(child).finally(() => clearTimeout(timer));

  if (printed.bytes > maxBytes) {
    const megabytes = Math.floor(maxBytes / MEGABYTE);
    throw failure("limit", `The output of ${command} is over the limit of ${megabytes} MB. Split the change.`);
  }
  return { status, stdout: Buffer.concat(printed.chunks), stderr: printed.stderr, timedOut };
}

/**
 * The output of a command that must succeed.
 * @param {string} command
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<Buffer>}
 */
export async function outputOf(command, args, options = {}) {
  const result = await execute(command, args, options);
  if (result.status !== 0) {
    const ending = result.timedOut ? "timed out" : "failed";
    throw failure("host", `${command} ${ending}: ${result.stderr.trim()}`);
  }
  return result.stdout;
}

/**
 * @param {Child} child
 * @param {ProcessOptions["input"]} input A stream is read to its end, even if the child stops reading.
 * @returns {void}
 */
function feed({ stdin }, input) {
  stdin.on("error", () => {
    // A child that fails early does not read its input, and says why itself.
  });
  if (!(input instanceof Readable)) {
    stdin.end(input);
    return;
  }
  input.pipe(stdin);
  input.once("error", () => stdin.destroy());
  stdin.once("close", () => input.resume());
}

/**
 * The result fills as the child prints. One that prints too much is killed, so that no more is held in memory.
 * @param {Child} child
 * @param {number} maxBytes
 * @returns {{ chunks: Buffer[], bytes: number, stderr: string }}
 */
function collectOutput(child, maxBytes) {
  const printed = { chunks: /** @type {Buffer[]} */ ([]), bytes: 0, stderr: "" };
  child.stdout.on("data", (chunk) => {
    printed.bytes += chunk.length;
    if (printed.bytes > maxBytes) {
      kill(child);
    } else {
      printed.chunks.push(chunk);
    }
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    printed.stderr = (printed.stderr + text).slice(-STDERR_CHARACTERS_KEPT);
  });
  return printed;
}

/**
 * Waits until a child has ended and its output has been read. Throws if it could not start.
 * @param {Child} child
 * @returns {Promise<number | null>}
 */
async function exitStatus(child) {
  // Something that the child started may have left its process group, and would hold the pipes open for ever.
  const closePipes = () => {
    child.stdout.destroy();
    child.stderr.destroy();
  };
  // Node reads what is waiting in a pipe between a timer and an immediate.
  child.once("exit", () => setTimeout(() => setImmediate(closePipes), LINGER_MS).unref());

  const [status] = await once(child, "close");
  return status;
}
