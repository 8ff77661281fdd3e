// The effects that only `pavo doctor` orders.

import { resolveExecutable } from "../environment.js";
import { asError } from "../error.js";
import { outputOf } from "../host/process.js";

/** @import { Handlers } from "../session.js" */

const VERSION_TIMEOUT_MS = 30_000;

/** @returns {Promise<Pick<Handlers, "parseWorkflow" | "evaluate" | "version">>} */
export async function doctorHandlers() {
  const { parse, evaluate } = await import("#workflows");
  return {
    parseWorkflow: ({ path, text }) => parse(path, text),
    evaluate: ({ expression, contexts }) => evaluate(expression, /** @type {object} */ (contexts)),
    version: ({ program }) => versionOf(program),
  };
}

/**
 * @param {string} program
 * @returns {Promise<string | null>} Null if there is no such program.
 */
async function versionOf(program) {
  try {
    return String(await outputOf(resolveExecutable(program), ["--version"], { timeoutMs: VERSION_TIMEOUT_MS }));
  } catch (thrown) {
    if (asError(thrown).code === "ENOENT") return null;
    throw thrown;
  }
}
