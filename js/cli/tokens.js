// The tokens that the user gives in variables.

import { findBrokenToken } from "../environment.js";
import { failure } from "../error.js";

const githubVariable = process.env.GITHUB_TOKEN ? "GITHUB_TOKEN" : "GH_TOKEN";

/** Empty if there is none. */
export const githubToken = (process.env[githubVariable] ?? "").trim();

/**
 * Throws unless the user has given a token.
 * @returns {void}
 */
export function requireGithubToken() {
  if (!githubToken) {
    throw failure("usage", "Set GITHUB_TOKEN or GH_TOKEN, for example to the output of `gh auth token`.");
  }
  requireWholeTokens({ [githubVariable]: githubToken });
}

/**
 * @param {Record<string, string | undefined>} tokens By the name of their variable.
 * @returns {void}
 */
export function requireWholeTokens(tokens) {
  const name = findBrokenToken(tokens);
  if (name) {
    const fault = "holds a line break, a space or another character that no token has";
    throw failure("usage", `${name} ${fault}. Set it again, as one line.`);
  }
}
