// Stands in for anthropics/claude-code-action. It runs the real Claude Code, and writes the execution file.

const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const { appendFileSync, mkdtempSync, writeFileSync } = require("node:fs");

const { env } = process;

function checkWhatItWasGiven() {
  // The App's token, which can approve, must stay away from the step that runs the model.
  assert.equal(env.INPUT_GITHUB_TOKEN, "the-jobs-own-token");

  // The real action needs a commit and an origin in the workspace. Git fails if either is missing.
  execFileSync("git", ["rev-parse", "HEAD"], { cwd: env.GITHUB_WORKSPACE });
  execFileSync("git", ["remote", "get-url", "origin"], { cwd: env.GITHUB_WORKSPACE });
}

/** Returns the run's events. */
function runClaudeCode() {
  const home = mkdtempSync(`${env.RUNNER_TEMP}/home-`);
  // Through a shell, because the real action splits `claude_args` as a shell would. `$0` is the executable.
  const script = `exec "$0" -p --output-format stream-json --verbose ${env.INPUT_CLAUDE_ARGS}`;

  const { stdout } = spawnSync("sh", ["-c", script, env.INPUT_PATH_TO_CLAUDE_CODE_EXECUTABLE], {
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
  });

  const lines = stdout.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function writeExecutionFile(events) {
  // Every run of a job writes to the same path, as with the real action.
  const file = `${env.RUNNER_TEMP}/claude-execution-output.json`;
  writeFileSync(file, JSON.stringify(events));
  appendFileSync(env.GITHUB_OUTPUT, `execution_file=${file}\n`);
}

checkWhatItWasGiven();
const events = runClaudeCode();
writeExecutionFile(events);

const hasAnswer = Boolean(events.at(-1).structured_output);
process.exitCode = hasAnswer ? 0 : 1;
