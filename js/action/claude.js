// How the action provides Claude Code, and which of the job's variables Claude Code and npm may see.

import { join } from "node:path";
import * as core from "@actions/core";
import { isAboutTheProvider, resolveExecutable, selectVariables } from "../environment.js";
import { makeTemporaryFolder } from "../host/exit.js";
import { installClaudeCode } from "../host/install.js";
import { TEMP } from "./job.js";

/** @import { ClaudeSetup } from "../host/claude.js" */
/** @import { ActionInputs } from "./inputs.js" */

/** Any one of these gives Claude Code a way to a model: a token, or a cloud provider with a login of its own. */
const CREDENTIAL_NAMES = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_OAUTH_TOKEN",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY",
];

/** The runner's variables, among which are the job's tokens. */
const RUNNER_PREFIXES = ["INPUT_", "ACTIONS_", "GITHUB_", "GH_"];

/**
 * The variables that Claude Code gets. A credential given as an input outranks one in the environment.
 * @param {ActionInputs} inputs
 * @returns {Record<string, string>}
 */
export function variablesForClaude({ oauthToken, apiKey }) {
  // The job's other variables may hold any secret.
  const variables = selectVariables((name) => isAboutTheProvider(name) || name.toUpperCase() === "PATH");
  if (oauthToken) variables.CLAUDE_CODE_OAUTH_TOKEN = oauthToken;
  if (apiKey) variables.ANTHROPIC_API_KEY = apiKey;
  return variables;
}

/**
 * @param {Record<string, string>} claudeVariables
 * @returns {boolean}
 */
export function hasCredential(claudeVariables) {
  return CREDENTIAL_NAMES.some((name) => isTurnedOn(claudeVariables[name]));
}

/**
 * @param {ActionInputs} inputs
 * @param {Record<string, string>} claudeVariables
 * @returns {ClaudeSetup}
 */
export function claudeSetup({ claudeExecutable }, claudeVariables) {
  return {
    async findExecutable() {
      if (claudeExecutable) return resolveExecutable(claudeExecutable);
      const toolCache = process.env.RUNNER_TOOL_CACHE;
      return installClaudeCode(toolCache ? [toolCache, TEMP] : [TEMP], selectVariables(isForNpm), core.info);
    },

    async prepareRun(settings) {
      // In an empty home, Claude Code finds no settings of the runner's user, and nothing of an earlier run.
      const home = makeTemporaryFolder(join(TEMP, "pavo-home-"));
      const env = {
        ...claudeVariables,
        HOME: home,
        // The home on Windows, where Node would pass on that of the runner's user.
        USERPROFILE: home,
        TMPDIR: home,
        CLAUDE_CODE_TMPDIR: home,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      };
      return { env, settings };
    },
  };
}

/**
 * npm may be configured through any variable, so it gets all but those that are known to hold the run's tokens.
 * @param {string} name
 * @returns {boolean}
 */
function isForNpm(name) {
  const isFromRunner = RUNNER_PREFIXES.some((prefix) => name.startsWith(prefix));
  return !isFromRunner && !CREDENTIAL_NAMES.includes(name);
}

/**
 * A provider's switch may be set and yet be off, as in `CLAUDE_CODE_USE_BEDROCK=0`.
 * @param {string | undefined} value
 * @returns {boolean}
 */
function isTurnedOn(value) {
  return value !== undefined && value !== "0" && value !== "false";
}
