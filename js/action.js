// The GitHub Action: describes the job to Rust, runs the task, and hands the outcome to the runner.

import { existsSync, readFileSync } from "node:fs";
import * as core from "@actions/core";
import { claudeSetup, hasCredential, variablesForClaude } from "./action/claude.js";
import { readInputs } from "./action/inputs.js";
import { namesInWorkspace, TEMP, WORKSPACE } from "./action/job.js";
import { whereItIsNow, workspaceHandlers } from "./action/workspace.js";
import { findBrokenToken, modelTokensIn, secretsToRedact, siteOf } from "./environment.js";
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

  const secrets = [inputs.sharedToken, ...secretsToRedact(inputs.githubToken, claudeVariables)];
  const claude = claudeHandlers(claudeSetup(inputs, claudeVariables));
  const outcome = await runTask({ action }, secrets, {
    ...fileHandlers,
    ...workspaceHandlers,
    ...gitHandlers(inputs.githubToken),
    ...githubHandlers(inputs.githubToken, inputs.sharedToken),
    ...claude,
    // If an earlier step has put Claude Code into the workspace, that path may now name a file of the pull request.
    install: async (effect) => whereItIsNow(await claude.install(effect)),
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
  return {
    event: readEvent(),
    inputs: inputs.settings,
    site,
    runUrl: `${site.serverUrl}/${site.repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    // A reusable workflow runs the action from a path, for which the runner names no ref.
    // https://github.com/actions/runner/blob/v2.336.0/src/Runner.Worker/ActionRunner.cs#L153
    revision: env.PAVO_REF || env.GITHUB_ACTION_REF || "",
    temp: TEMP,
    workspace: WORKSPACE,
    livesInWorkspace: checkoutCouldOverwriteAction(),
    hasToken: inputs.githubToken !== "",
    hasCredential: hasCredential(claudeVariables),
    brokenToken: findBrokenToken({
      github_token: inputs.githubToken,
      shared_token: inputs.sharedToken,
      claude_code_oauth_token: inputs.oauthToken,
      anthropic_api_key: inputs.apiKey,
      ...modelTokensIn(claudeVariables),
    }),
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
 * @returns {boolean}
 */
function checkoutCouldOverwriteAction() {
  const names = namesInWorkspace(__dirname);
  // git checks nothing out into `.git`.
  return names !== null && names[0] !== ".git";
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
