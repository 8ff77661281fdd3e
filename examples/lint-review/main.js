// Turns a linter's output into a review. Pavo anchors, limits and sanitises it; no model is involved.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { conclude, prepare } from "@k35o/pavo";

/** @typedef {{ filePath: string, messages: { line?: number, severity: number, message: string, ruleId: string | null }[] }} Report */

/** @param {string} variable The variable that names the file. */
const read = (variable) => readFileSync(process.env[variable] ?? "", "utf8");

async function main() {
  const { pull_request: pull } = JSON.parse(read("GITHUB_EVENT_PATH"));
  /** @type {Report[]} */
  const report = JSON.parse(read("INPUT_REPORT"));
  /** @type {import("@k35o/pavo").Claim[]} */
  const comments = report.flatMap(({ filePath, messages }) =>
    messages.map(({ line = 0, severity, message, ruleId }) => ({
      path: relative(process.cwd(), filePath),
      line,
      severity: severity === 2 ? "warning" : "suggestion",
      confidence: 100,
      body: `${message} (\`${ruleId ?? "syntax"}\`)`,
    })),
  );

  const snapshot = { change: { head: pull.head.sha, patch: read("INPUT_DIFF") }, inputs: { approve: "false" } };
  // Pavo takes one answer for each part of the change. The linter's one covers them all.
  /** @type {import("@k35o/pavo").ReviewAnswer[]} */
  const answers = prepare(snapshot).prompts.map((_, part) => ({
    summary: "What ESLint found.",
    verdict: "approve",
    comments: part === 0 ? comments : [],
  }));
  const { plan } = conclude(snapshot, answers);

  const { GITHUB_API_URL, GITHUB_REPOSITORY, INPUT_GITHUB_TOKEN } = process.env;
  const response = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/pulls/${pull.number}/reviews`, {
    method: "POST",
    headers: { authorization: `Bearer ${INPUT_GITHUB_TOKEN}` },
    body: JSON.stringify(plan.review),
  });
  if (!response.ok) throw new Error(`GitHub answered ${response.status}.`);
}

main().catch((error) => {
  console.log(`::error::${JSON.stringify(error.message)}`);
  process.exitCode = 1;
});
