// Runs a command's task on the user's machine, and prints its outcome.

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resolveExecutable, secretsToRedact, selectVariables } from "../environment.js";
import { failure } from "../error.js";
import { claudeHandlers } from "../host/claude.js";
import { fileHandlers } from "../host/files.js";
import { gitHandlers } from "../host/git.js";
import { githubHandlers } from "../host/github.js";
import { localHandlers } from "../host/local.js";
import { stopChildrenOnExit } from "../host/process.js";
import { runTask } from "../session.js";

/** @import { Level, Task } from "../types/host.js" */

export const EXIT_OK = 0;
/** The review found what `--fail-on` names. */
export const EXIT_REJECTED = 1;
export const EXIT_ERROR = 2;

export const DEFAULT_CLAUDE = "claude";

const githubToken = (process.env.GITHUB_TOKEN || process.env.GH_TOKEN || "").trim();

/**
 * Throws unless the user has given a token.
 * @returns {void}
 */
export function requireGithubToken() {
  if (!githubToken) {
    throw failure("usage", "Set GITHUB_TOKEN or GH_TOKEN, for example to the output of `gh auth token`.");
  }
}

/**
 * A new folder, which is removed however the process ends.
 * @returns {string}
 */
export function makeScratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pavo-")));
  // First, so that no child is still writing into the folder when it is removed.
  stopChildrenOnExit();
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/**
 * Runs a task, prints its outcome and sets the exit status. Throws if the task fails.
 * @param {Task} task
 * @param {string} [claudeExecutable]
 * @returns {Promise<void>}
 */
export async function perform(task, claudeExecutable = DEFAULT_CLAUDE) {
  stopChildrenOnExit();
  const claudeVariables = selectVariables(isForClaude);
  const secrets = secretsToRedact(githubToken, claudeVariables);
  const { text, rejected, error } = await runTask(task, secrets, {
    ...fileHandlers,
    ...localHandlers,
    ...gitHandlers(githubToken),
    ...githubHandlers(githubToken),
    ...claudeHandlers({
      findExecutable: async () => resolveExecutable(claudeExecutable),
      makeEnvironment: async () => claudeVariables,
    }),
    log: ({ level, text }) => log(level, text),
  });

  // A task that failed may still have something to show.
  process.stdout.write(text);
  if (error) throw failure(error.code, error.message);
  process.exitCode = rejected ? EXIT_REJECTED : EXIT_OK;
}

/**
 * The user's own login to Claude Code needs their environment, but not their access to GitHub or their repository.
 * @param {string} name
 * @returns {boolean}
 */
function isForClaude(name) {
  return !/^(GITHUB|GH|GIT)_/.test(name);
}

/**
 * Writes to standard error, so that standard output can be piped.
 * @param {Level} level
 * @param {string} text
 * @returns {void}
 */
function log(level, text) {
  console.error(level === "warning" ? `warning: ${text}` : text);
}
