// How the action provides Claude Code, and which of the job's variables Claude Code and npm may see.

import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { resolveExecutable, selectVariables } from "../environment.js";
import { installClaudeCode } from "../host/install.js";

/** @import { ClaudeSetup } from "../host/claude.js" */
/** @import { ActionInputs } from "./inputs.js" */

// Claude Code gets its own variables for providers, limits and proxies. The job's others may hold any secret.
const CLAUDE_PREFIXES = [
  "ANTHROPIC_",
  "AWS_",
  "GOOGLE_",
  "GCLOUD_",
  "CLOUD_ML_",
  "VERTEX_",
  "CLAUDE_CODE_USE_",
  "CLAUDE_CODE_SKIP_",
  "CLAUDE_CODE_MAX_",
  "CLAUDE_CODE_OAUTH_",
  "MAX_STRUCTURED_",
];
const CLAUDE_NAMES = ["API_TIMEOUT_MS", "NODE_EXTRA_CA_CERTS", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "PATH"];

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
  const variables = selectVariables(isForClaude);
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
 * @param {string} temp The job's temporary folder.
 * @returns {ClaudeSetup}
 */
export function claudeSetup({ claudeExecutable }, claudeVariables, temp) {
  return {
    async findExecutable() {
      if (claudeExecutable) return resolveExecutable(claudeExecutable);
      const toolCache = process.env.RUNNER_TOOL_CACHE || temp;
      return installClaudeCode(toolCache, selectVariables(isForNpm));
    },

    async makeEnvironment() {
      // In an empty home, Claude Code finds no settings of the runner's user, and nothing of an earlier run.
      const home = await mkdtemp(join(temp, "pavo-home-"));
      return {
        ...claudeVariables,
        HOME: home,
        TMPDIR: home,
        CLAUDE_CODE_TMPDIR: home,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      };
    },
  };
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function isForClaude(name) {
  // The proxy variables are as often written in lower case.
  const upperCase = name.toUpperCase();
  return CLAUDE_NAMES.includes(upperCase) || CLAUDE_PREFIXES.some((prefix) => upperCase.startsWith(prefix));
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
