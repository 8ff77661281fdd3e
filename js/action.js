// The GitHub Action: describes the job to Rust, runs the task, and hands the outcome to the runner.

import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, relative } from "node:path";
import * as core from "@actions/core";
import { claudeSetup, hasCredential, variablesForClaude } from "./action/claude.js";
import { readInputs } from "./action/inputs.js";
import { secretsToRedact, siteOf } from "./environment.js";
import { claudeHandlers } from "./host/claude.js";
import { fileHandlers } from "./host/files.js";
import { gitHandlers } from "./host/git.js";
import { githubHandlers } from "./host/github.js";
import { runTask } from "./session.js";

/** @import { ActionInputs } from "./action/inputs.js" */
/** @import { Action, Level, Outcome, WorkflowEvent } from "./types/host.js" */

const { env } = process;

/** @returns {Promise<void>} */
async function main() {
  const inputs = readInputs();
  const claudeVariables = variablesForClaude(inputs);
  const action = describeAction(inputs, claudeVariables);

  const secrets = secretsToRedact(inputs.githubToken, claudeVariables);
  const outcome = await runTask({ action }, secrets, {
    ...fileHandlers,
    ...gitHandlers(inputs.githubToken),
    ...githubHandlers(inputs.githubToken),
    ...claudeHandlers(claudeSetup(inputs, claudeVariables, action.temp)),
    log: ({ level, text }) => log(level, text),
  });
  await reportOutcome(outcome);
}

/**
 * All that Rust knows of the job. It says whether there are tokens, and holds none.
 * @param {ActionInputs} inputs
 * @param {Record<string, string>} claudeVariables
 * @returns {Action}
 */
function describeAction(inputs, claudeVariables) {
  const site = siteOf(env.GITHUB_REPOSITORY ?? "");
  const workspace = env.GITHUB_WORKSPACE || process.cwd();
  return {
    event: readEvent(),
    inputs: inputs.settings,
    site,
    runUrl: `${site.serverUrl}/${site.repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    // A reusable workflow runs the action from a path, for which the runner names no ref.
    revision: env.PAVO_REF || env.GITHUB_ACTION_REF || "",
    temp: env.RUNNER_TEMP || tmpdir(),
    workspace,
    livesInWorkspace: checkoutCouldOverwriteAction(workspace),
    hasToken: inputs.githubToken !== "",
    hasCredential: hasCredential(claudeVariables),
    answers: inputs.answers,
  };
}

/** @returns {WorkflowEvent} */
function readEvent() {
  const path = env.GITHUB_EVENT_PATH;
  if (!path || !existsSync(path)) {
    throw new Error("GITHUB_EVENT_PATH names no file. Outside GitHub Actions, use `pavo review`.");
  }
  return {
    name: env.GITHUB_EVENT_NAME ?? "",
    payload: JSON.parse(readFileSync(path, "utf8")),
    disabled: env.PAVO_DISABLED ?? "",
    run_id: env.GITHUB_RUN_ID ?? "",
  };
}

/**
 * Whether a pull request that is checked out into the workspace could replace this action's own files.
 * @param {string} workspace
 * @returns {boolean}
 */
function checkoutCouldOverwriteAction(workspace) {
  const ownPath = relative(workspace, __dirname);
  const [firstFolder] = ownPath.split(/[\\/]/);
  // The path is absolute if it is on another drive.
  const isOutside = isAbsolute(ownPath) || firstFolder === "..";
  // git checks nothing out into `.git`.
  const isInGitFolder = firstFolder === ".git";
  return !isOutside && !isInGitFolder;
}

/**
 * @param {Level} level
 * @param {string} text
 * @returns {void}
 */
function log(level, text) {
  switch (level) {
    case "info":
      core.info(text);
      break;
    case "notice":
      core.notice(text);
      break;
    case "warning":
      core.warning(text);
      break;
  }
}

/**
 * A run that failed still has outputs and a summary, which say how far it came.
 * @param {Outcome} outcome
 * @returns {Promise<void>}
 */
async function reportOutcome({ error, outputs, text }) {
  if (error) core.setFailed(error.message);
  for (const [name, value] of outputs) core.setOutput(name, value);
  if (text && env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(text).addEOL().write();
}

main().catch((error) => core.setFailed(error.message));
