// Child processes, none of which outlives the run.

import { constants } from "node:os";
import { failure } from "../error.js";

/** @type {Set<() => void>} */
const running = new Set();
let stopped = false;

export function stopAll() {
  stopped = true;
  for (const stop of running) stop();
}

/** Makes a cancelled job, or Ctrl-C, end the children too. */
export function stopOnSignals() {
  if (process.listeners("exit").includes(stopAll)) return;
  process.on("exit", stopAll);
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/**
 * @typedef {object} Options
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} [env]
 * @property {string} [input]
 * @property {number} [timeoutMs]
 * @property {number} [maxBytes] Of standard output.
 */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} options
 * @returns {Promise<{ status: number | null, stdout: Buffer, stderr: string, timedOut: boolean }>}
 */
export async function execute(command, args, { cwd, env, input, timeoutMs = 600_000, maxBytes = 2 ** 28 }) {
  // Loaded late, since most events are skipped without a process.
  const { spawn } = await import("node:child_process");
  return new Promise((resolve, reject) => {
    if (stopped) return reject(failure("host", "The run has ended."));
    stopOnSignals();
    // In a process group of its own, so that its children can be stopped with it.
    const grouped = process.platform !== "win32";
    const child = spawn(command, args, { cwd, env, detached: grouped });
    const stop = () => {
      try {
        if (child.pid) process.kill(grouped ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended by itself.
      }
    };
    running.add(stop);

    /** @type {Buffer[]} */
    const chunks = [];
    let [size, stderr, timedOut] = [0, "", false];
    const timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, timeoutMs);
    child.stdout.on("data", (/** @type {Buffer} */ chunk) => {
      size += chunk.length;
      if (size <= maxBytes) return void chunks.push(chunk);
      stop();
      reject(failure("limit", `The output of ${command} is over the limit of ${maxBytes >> 20} MB. Split the change.`));
    });
    child.stderr.setEncoding("utf8").on("data", (/** @type {string} */ text) => {
      stderr = (stderr + text).slice(-8000);
    });
    // A child that fails early does not read its input, and says why itself.
    child.stdin.on("error", () => {}).end(input);
    child.on("error", reject).on("close", (status) => {
      clearTimeout(timer);
      running.delete(stop);
      resolve({ status, stdout: Buffer.concat(chunks), stderr, timedOut });
    });
  });
}

/**
 * The output of a command that must succeed.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} options
 */
export async function output(command, args, options) {
  const { status, stdout, stderr, timedOut } = await execute(command, args, options).catch((error) => {
    throw error.code === "ENOENT" ? failure("host", `${command} is needed, and is not on PATH.`) : error;
  });
  if (status !== 0) throw failure("host", `${command} ${timedOut ? "timed out" : "failed"}: ${stderr.trim()}`);
  return stdout;
}
