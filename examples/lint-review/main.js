// Turns a linter's output into a review. Pavo anchors, limits and sanitises it; no model is involved.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { conclude, prepare } from "@k35o/pavo";

/** @import { Claim, Conclusion, ReviewAnswer, Snapshot } from "@k35o/pavo" */

/** @typedef {{ line?: number, severity: number, message: string, ruleId: string | null }} LintMessage */
/** @typedef {{ filePath: string, messages: LintMessage[] }} LintedFile */

/** ESLint's severity for an error. A warning is 1. */
const ESLINT_ERROR = 2;

/** @returns {Promise<void>} */
async function main() {
  const { pull_request: pull } = JSON.parse(readFileNamedBy("GITHUB_EVENT_PATH"));
  /** @type {LintedFile[]} */
  const report = JSON.parse(readFileNamedBy("INPUT_REPORT"));
  const claims = report.flatMap(({ filePath, messages }) => messages.map((message) => toClaim(filePath, message)));

  /** @type {Snapshot} */
  const snapshot = {
    change: { head: pull.head.sha, patch: readFileNamedBy("INPUT_DIFF") },
    // Passing a linter is no reason to approve a change.
    inputs: { approve: "false" },
  };
  const { plan } = conclude(snapshot, answersFor(snapshot, claims));
  await postReview(pull.number, plan.review);
}

/**
 * @param {string} variable
 * @returns {string}
 */
function readFileNamedBy(variable) {
  return readFileSync(process.env[variable] ?? "", "utf8");
}

/**
 * @param {string} filePath Absolute, as ESLint gives it.
 * @param {LintMessage} lintMessage
 * @returns {Claim}
 */
function toClaim(filePath, { line = 0, severity, message, ruleId }) {
  // A file that does not parse breaks no rule in particular.
  const rule = ruleId ?? "syntax";
  return {
    path: relative(process.cwd(), filePath),
    line,
    severity: severity === ESLINT_ERROR ? "warning" : "suggestion",
    confidence: 100,
    body: `${message} (\`${rule}\`)`,
  };
}

/**
 * Pavo takes one answer for each part of the change. The linter saw them all, so the first answer has every claim.
 * @param {Snapshot} snapshot
 * @param {Claim[]} claims
 * @returns {ReviewAnswer[]}
 */
function answersFor(snapshot, claims) {
  const { prompts } = prepare(snapshot);
  return prompts.map((_, part) => ({
    summary: "What ESLint found.",
    verdict: "approve",
    comments: part === 0 ? claims : [],
  }));
}

/**
 * @param {number} pullNumber
 * @param {Conclusion["plan"]["review"]} review Already in the shape that GitHub takes.
 * @returns {Promise<void>}
 */
async function postReview(pullNumber, review) {
  const { GITHUB_API_URL, GITHUB_REPOSITORY, INPUT_GITHUB_TOKEN } = process.env;
  const response = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/pulls/${pullNumber}/reviews`, {
    method: "POST",
    headers: { authorization: `Bearer ${INPUT_GITHUB_TOKEN}` },
    body: JSON.stringify(review),
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status}.`);
}

main().catch((error) => {
  // As JSON, the message is one line, and so cannot start another workflow command.
  console.log(`::error::${JSON.stringify(error.message)}`);
  process.exitCode = 1;
});
