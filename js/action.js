// The GitHub Action.

import "./compile.js";
import { existsSync, readFileSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { isAbsolute, join, relative } from "node:path";
import * as core from "@actions/core";
import { executable, secrets, site, variables } from "./environment.js";
import { claudeHandlers } from "./host/claude.js";
import { fileHandlers } from "./host/files.js";
import { gitHandlers } from "./host/git.js";
import { githubHandlers } from "./host/github.js";
import { install } from "./host/install.js";

import { run } from "./session.js";

/** Claude Code's own variables for providers, limits and proxies. It gets no others. */
const FOR_CLAUDE =
  /^(ANTHROPIC_|AWS_|GOOGLE_|GCLOUD_|CLOUD_ML_|VERTEX_|CLAUDE_CODE_(USE|SKIP|MAX|OAUTH)_|MAX_STRUCTURED_|API_TIMEOUT_MS$|NODE_EXTRA_CA_CERTS$|(HTTPS?|NO)_PROXY$|PATH$)/i;
const CREDENTIAL = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|CLAUDE_CODE_(OAUTH_TOKEN|USE_(BEDROCK|VERTEX|FOUNDRY)))$/;

async function main() {
  const { env } = process;
  const given = Object.entries(variables((name) => name.startsWith("INPUT_")));
  const {
    github_token: token = "",
    claude_code_oauth_token: oauth,
    anthropic_api_key: key,
    path_to_claude_code_executable: claude,
    execution_file: executionFile = "",
    structured_output: structuredOutput = "",
    verify_execution_file: verifyExecutionFile = "",
    verify_output: verifyOutput = "",
    ...inputs
  } = Object.fromEntries(given.map(([name, value]) => [name.slice("INPUT_".length).toLowerCase(), value.trim()]));

  const forClaude = variables((name) => FOR_CLAUDE.test(name));
  if (oauth) forClaude.CLAUDE_CODE_OAUTH_TOKEN = oauth;
  if (key) forClaude.ANTHROPIC_API_KEY = key;
  const temp = env.RUNNER_TEMP || tmpdir();
  const workspace = env.GITHUB_WORKSPACE || process.cwd();
  const ownPath = relative(workspace, __dirname);
  const where = site(env.GITHUB_REPOSITORY ?? "");
  if (!env.GITHUB_EVENT_PATH || !existsSync(env.GITHUB_EVENT_PATH)) {
    throw new Error("GITHUB_EVENT_PATH names no file. Outside GitHub Actions, use `pavo review`.");
  }

  const action = {
    event: {
      name: env.GITHUB_EVENT_NAME ?? "",
      payload: JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")),
      disabled: env.PAVO_DISABLED ?? "",
      run_id: env.GITHUB_RUN_ID ?? "",
    },
    inputs,
    site: where,
    runUrl: `${where.serverUrl}/${where.repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    revision: env.PAVO_REF || env.GITHUB_ACTION_REF || "",
    temp,
    workspace,
    livesInWorkspace: !isAbsolute(ownPath) && !/^(\.\.|\.git)([\\/]|$)/.test(ownPath),
    hasToken: token !== "",
    hasCredential: Object.entries(forClaude).some(
      ([name, value]) => CREDENTIAL.test(name) && !/^(0|false)$/.test(value),
    ),
    answers: { executionFile, structuredOutput, verifyExecutionFile, verifyOutput },
  };

  const forNpm = variables((name) => !/^(INPUT_|ACTIONS_|GITHUB_|GH_)/.test(name) && !CREDENTIAL.test(name));
  const emptyHome = async () => {
    const home = await mkdtemp(join(temp, "pavo-home-"));
    return {
      ...forClaude,
      HOME: home,
      TMPDIR: home,
      CLAUDE_CODE_TMPDIR: home,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    };
  };

  const { text, outputs, error } = await run({ action }, secrets(token, forClaude), {
    ...fileHandlers,
    ...gitHandlers(token),
    ...githubHandlers(token),
    ...claudeHandlers(
      async () => (claude ? executable(claude) : install(env.RUNNER_TOOL_CACHE || temp, forNpm)),
      emptyHome,
    ),
    log: ({ level, text }) => ({ info: core.info, notice: core.notice, warning: core.warning })[level](text),
  });

  if (error) core.setFailed(error.message);
  for (const [name, value] of outputs) core.setOutput(name, value);
  if (text && env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(text, true).write();
}

main().catch((error) => core.setFailed(error.message));
