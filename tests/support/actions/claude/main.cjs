const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const { appendFileSync, mkdtempSync, writeFileSync } = require("node:fs");

const { env } = process;
assert.equal(env.INPUT_GITHUB_TOKEN, "the-jobs-own-token");
// The real action needs a commit and an origin in the workspace.
for (const args of [
  ["rev-parse", "HEAD"],
  ["remote", "get-url", "origin"],
])
  execFileSync("git", args, { cwd: env.GITHUB_WORKSPACE });

const home = mkdtempSync(`${env.RUNNER_TEMP}/home-`);
const { stdout } = spawnSync(
  "sh",
  [
    "-c",
    `exec "$0" -p --output-format stream-json --verbose ${env.INPUT_CLAUDE_ARGS}`,
    env.INPUT_PATH_TO_CLAUDE_CODE_EXECUTABLE,
  ],
  {
    cwd: env.GITHUB_WORKSPACE,
    input: env.INPUT_PROMPT,
    encoding: "utf8",
    env: {
      PATH: env.PATH,
      HOME: home,
      TMPDIR: home,
      ANTHROPIC_BASE_URL: env.ANTHROPIC_BASE_URL,
      ANTHROPIC_API_KEY: env.INPUT_ANTHROPIC_API_KEY,
      CLAUDE_CODE_OAUTH_TOKEN: env.INPUT_CLAUDE_CODE_OAUTH_TOKEN,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
  },
);
const events = stdout
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const file = `${env.RUNNER_TEMP}/claude-execution-output.json`;
writeFileSync(file, JSON.stringify(events));
appendFileSync(env.GITHUB_OUTPUT, `execution_file=${file}\n`);
process.exitCode = events.at(-1).structured_output ? 0 : 1;
