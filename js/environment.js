// What the action and the command line both read from the environment.

import { resolve } from "node:path";
import { basicCredential } from "./host/git.js";

/** @import { Site } from "./types/host.js" */

const PROVIDER_PREFIXES = [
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
const PROVIDER_NAMES = ["API_TIMEOUT_MS", "NODE_EXTRA_CA_CERTS", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"];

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
    apiUrl: addressIn("GITHUB_API_URL") || "https://api.github.com",
    graphqlUrl: addressIn("GITHUB_GRAPHQL_URL") || "https://api.github.com/graphql",
    serverUrl: addressIn("GITHUB_SERVER_URL") || "https://github.com",
  };
}

/**
 * @param {string} variable
 * @returns {string | undefined} Without a slash at its end.
 */
function addressIn(variable) {
  return process.env[variable]?.trim().replace(/\/+$/, "");
}

/**
 * Whether a variable tells Claude Code how to reach a model.
 * @param {string} name
 * @returns {boolean}
 */
export function isAboutTheProvider(name) {
  // The proxy variables are as often written in lower case.
  const upperCase = name.toUpperCase();
  return PROVIDER_NAMES.includes(upperCase) || PROVIDER_PREFIXES.some((prefix) => upperCase.startsWith(prefix));
}

/**
 * @param {Record<string, string>} claudeVariables
 * @returns {Record<string, string | undefined>} Those whose values Claude Code sends in a header.
 */
export function modelTokensIn({ ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN }) {
  return { ANTHROPIC_API_KEY, CLAUDE_CODE_OAUTH_TOKEN };
}

/**
 * A token that was copied from a narrow terminal often has a line break inside.
 * @param {Record<string, string | undefined>} tokens By the name under which the user gave each.
 * @returns {string | undefined} The name of one that holds what no token does.
 */
export function findBrokenToken(tokens) {
  return Object.keys(tokens).find((name) => /[^!-~]/.test(tokens[name]?.trim() ?? ""));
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
 * @param {Record<string, string>[]} claudeVariables From each place that sets any.
 * @returns {string[]}
 */
export function secretsToRedact(githubToken, ...claudeVariables) {
  const secrets = githubToken ? [githubToken, basicCredential(githubToken)] : [];
  for (const [name, value] of claudeVariables.flatMap(Object.entries)) {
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
