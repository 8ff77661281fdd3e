// What the action and the command line both read from the environment.

import { resolve } from "node:path";

const { env } = process;

/** @type {(repository: string) => import("./types/host.js").Site} */
export const site = (repository) => ({
  repository,
  apiUrl: env.GITHUB_API_URL || "https://api.github.com",
  graphqlUrl: env.GITHUB_GRAPHQL_URL || "https://api.github.com/graphql",
  serverUrl: env.GITHUB_SERVER_URL || "https://github.com",
});

/**
 * The variables whose names pass `test`, unless they are empty.
 * @param {(name: string) => boolean} test
 * @returns {Record<string, string>}
 */
export const variables = (test) =>
  Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value && test(name) ? [[name, value]] : [])));

/**
 * The tokens that a run must never repeat, and the form in which git sends GitHub's.
 * @param {string} githubToken
 * @param {Record<string, string>} others
 */
export function secrets(githubToken, others) {
  const isCredential = /^(ANTHROPIC|CLAUDE_CODE|AWS)_(\w+_)?(TOKEN(_BEDROCK)?|API_KEY|SECRET_ACCESS_KEY)$/;
  // A short value is a placeholder such as `localstack`, and redacting that word would alter the code under review.
  const named = Object.entries(others).filter(([name, value]) => isCredential.test(name) && value.length >= 16);
  return [
    githubToken,
    Buffer.from(`x-access-token:${githubToken}`).toString("base64"),
    ...named.map(([, value]) => value),
  ];
}

/**
 * A path is taken from where Pavo was started, not from the checkout. A bare name is looked up on PATH.
 * @param {string} given
 */
export const executable = (given) => (/[\\/]/.test(given) ? resolve(given) : given);
