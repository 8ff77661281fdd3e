// Runs a command's task on the user's machine, and prints its outcome.

import { secretsToRedact } from "../environment.js";
import { failure } from "../error.js";
import { claudeHandlers } from "../host/claude.js";
import { fileHandlers } from "../host/files.js";
import { gitHandlers } from "../host/git.js";
import { lockHandlers } from "../host/lock.js";
import { runTask } from "../session.js";
import { claudeSetup, variablesForClaude } from "./claude.js";
import { log } from "./progress.js";
import { githubToken, requireGithubToken } from "./tokens.js";

/** @import { Handlers } from "../session.js" */
/** @import { Task } from "../types/host.js" */

export const EXIT_OK = 0;
/** The review found what `--fail-on` names, or `pavo doctor` a mistake. */
export const EXIT_REJECTED = 1;
export const EXIT_ERROR = 2;

export const DEFAULT_CLAUDE = "claude";

/** @type {Set<string>} */
const warnings = new Set();

/**
 * Runs a task, prints its outcome and sets the exit status. Throws if the task fails.
 * @param {Task} task
 * @param {string} [claudeExecutable]
 * @param {Partial<Handlers>} [ownHandlers] For the effects that only this task orders.
 * @returns {Promise<void>}
 */
export async function perform(task, claudeExecutable = DEFAULT_CLAUDE, ownHandlers = {}) {
  const secrets = secretsToRedact(githubToken, ...(await variablesForClaude()));
  const { text, rejected, error } = await runTask(task, secrets, {
    ...fileHandlers,
    ...gitHandlers(githubToken),
    ...lockHandlers,
    ...githubOnDemand(),
    ...claudeHandlers(claudeSetup(claudeExecutable)),
    ...ownHandlers,
    log: ({ level, text }) => (level === "warning" ? warnOnce(text) : log(text)),
  });

  // A task that failed may still have something to show.
  process.stdout.write(text);
  if (error) throw failure(error.code, error.message);
  process.exitCode = rejected ? EXIT_REJECTED : EXIT_OK;
}

/**
 * A command that reviews many changes meets the same mistake in the settings with each.
 * @param {string} text
 * @returns {void}
 */
function warnOnce(text) {
  if (!warnings.has(text)) log(`warning: ${text}`);
  warnings.add(text);
}

/**
 * Only the settings tell whether a local command needs GitHub, for a shared file. Most do not, and start sooner without
 * Node's modules for the network.
 * @returns {Pick<Handlers, "http">}
 */
function githubOnDemand() {
  /** @type {Promise<Pick<Handlers, "http">> | undefined} */
  let github;
  return {
    async http(effect) {
      requireGithubToken();
      github ??= import("../host/github.js").then(({ githubHandlers }) => githubHandlers(githubToken));
      return (await github).http(effect);
    },
  };
}
