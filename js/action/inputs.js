// Reads the action's inputs, and keeps those that hold tokens away from Rust.

import { selectVariables } from "../environment.js";

/** @import { Answers, Inputs } from "../types/host.js" */

/**
 * An input that was not given is empty.
 * @typedef {object} ActionInputs
 * @property {string} githubToken
 * @property {string} sharedToken
 * @property {string} oauthToken
 * @property {string} apiKey
 * @property {string} claudeExecutable
 * @property {Answers} answers The model's answers, for the phases that follow a step of claude-code-action.
 * @property {Inputs} settings All the other inputs, which Rust interprets.
 */

const PREFIX = "INPUT_";

/** @returns {ActionInputs} */
export function readInputs() {
  const {
    github_token: githubToken = "",
    shared_token: sharedToken = "",
    claude_code_oauth_token: oauthToken = "",
    anthropic_api_key: apiKey = "",
    path_to_claude_code_executable: claudeExecutable = "",
    execution_file: executionFile = "",
    structured_output: structuredOutput = "",
    verify_execution_file: verifyExecutionFile = "",
    verify_output: verifyOutput = "",
    ...settings
  } = inputsByName();
  const answers = { executionFile, structuredOutput, verifyExecutionFile, verifyOutput };
  return { githubToken, sharedToken, oauthToken, apiKey, claudeExecutable, answers, settings };
}

/**
 * Every input that the runner passed, so that JavaScript needs no list of them.
 * @returns {Record<string, string>}
 */
function inputsByName() {
  const variables = selectVariables((name) => name.startsWith(PREFIX));
  /** @type {Record<string, string>} */
  const inputs = {};
  for (const [variable, value] of Object.entries(variables)) {
    const name = variable.slice(PREFIX.length).toLowerCase();
    inputs[name] = value.trim();
  }
  return inputs;
}
