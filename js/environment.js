// What the action and the command line both read from the environment.

import { resolve } from "node:path";
import { basicCredential } from "./host/git.js";

/** @import { Site } from "./types/host.js" */

/** The variables in which a model's provider takes a secret. */
const SECRET_VARIABLE = /^(ANTHROPIC|CLAUDE_CODE|AWS)_(\w+_)?(TOKEN(_BEDROCK)?|API_KEY|SECRET_ACCESS_KEY)$/;

/** A shorter value is a placeholder such as `localstack`, and redacting that word would alter the code under review. */
const MIN_SECRET_LENGTH = 16;

/**
 * A repository and the addresses of the GitHub that serves it.
 * @param {string} repository `owner/name`
 * @returns {Site}
 */
export function siteOf(repository) {
  return {
    repository,
    apiUrl: process.env.GITHUB_API_URL || "https://api.github.com",
    graphqlUrl: process.env.GITHUB_GRAPHQL_URL || "https://api.github.com/graphql",
    serverUrl: process.env.GITHUB_SERVER_URL || "https://github.com",
  };
}

/**
 * The variables with a wanted name. An empty one counts as not set, as a workflow cannot tell the two apart.
 * @param {(name: string) => boolean} isWanted
 * @returns {Record<string, string>}
 */
export function selectVariables(isWanted) {
  /** @type {Record<string, string>} */
  const selected = {};
  for (const [name, value] of Object.entries(process.env)) {
    if (value && isWanted(name)) selected[name] = value;
  }
  return selected;
}

/**
 * The tokens that a run must never repeat. GitHub's is listed in the form in which git sends it, too.
 * @param {string} githubToken
 * @param {Record<string, string>} claudeVariables
 * @returns {string[]}
 */
export function secretsToRedact(githubToken, claudeVariables) {
  const secrets = [githubToken, basicCredential(githubToken)];
  for (const [name, value] of Object.entries(claudeVariables)) {
    const isSecret = SECRET_VARIABLE.test(name) && value.length >= MIN_SECRET_LENGTH;
    if (isSecret) secrets.push(value);
  }
  return secrets;
}

/**
 * Makes a path absolute, because the program will start in the checkout, where a relative path would name a file of
 * the change under review. A bare name is left to be looked up on PATH.
 * @param {string} nameOrPath
 * @returns {string}
 */
export function resolveExecutable(nameOrPath) {
  const isPath = nameOrPath.includes("/") || nameOrPath.includes("\\");
  return isPath ? resolve(nameOrPath) : nameOrPath;
}
