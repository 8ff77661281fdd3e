// Calls a reusable workflow under act, with small stand-ins for the actions of others.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { CLAUDE, pathWith, ROOT, scratch, scratchFile, start } from "../support/process.js";
import { Repository } from "../support/repository.js";

const PATH = pathWith("act", "git", "sh", "bash");
const WORKFLOWS = join(ROOT, ".github/workflows");

/** The folder of `tests/support/actions` that stands in for each action. */
const STAND_INS = {
  "actions/checkout": "checkout",
  "actions/create-github-app-token": "app-token",
  "actions/download-artifact": "download",
  "actions/upload-artifact": "upload",
  "anthropics/claude-code-action": "claude",
};

/** `owner/name@commit` */
const PINNED_ACTION = /[\w/-]+@[0-9a-f]{40}/g;

/** It captures the step's name. */
const STARTED_STEP = /Run Main (.+)/g;

/** The job runs on this machine, without Docker or a network. */
const LOCAL_RUN_FLAGS = [
  "--platform=ubuntu-latest=-self-hosted",
  "--container-daemon-socket=-",
  "--action-offline-mode",
  "--no-cache-server",
  // Otherwise act copies the caller's folder in place of running the checkout step.
  "--no-skip-checkout",
];

/** Calls a reusable workflow on an event, with its `inputs` and `secrets`. The other options are those of `runAct`. */
export function callWorkflow(world, workflow, event, { inputs = {}, secrets, ...options }) {
  const caller = callerRepository(workflow, event.name, inputs, secrets);
  return runAct(world, event, { repository: caller, file: "caller.yml", called: workflow, ...options });
}

/** Runs a workflow of this repository that calls review.yml, with these `secrets` stored. */
export function runOwnWorkflow(world, workflow, event, { secrets, ...options }) {
  const repository = callerRepository("review.yml", event.name);
  const file = `.github/workflows/${workflow}`;
  return runAct(world, event, { repository, file, called: "review.yml", storedSecrets: secrets, ...options });
}

/**
 * Runs the workflow in `file`, which calls `called`. The run must be green, unless `red` is true.
 * `artifacts` is a folder with a folder for each artifact of the run, and `env` has variables for every step.
 * `onStart` is given act's process.
 */
async function runAct(world, event, { repository, file, called, storedSecrets, ...options }) {
  const { vars = {}, artifacts = "", env: moreEnv, onStart, red = false } = options;
  const payloadFile = scratchFile("event.json", JSON.stringify(event.payload));

  const uploadFolder = scratch();
  const jobEnv = {
    ...world.site,
    GITHUB_REPOSITORY: world.github.name,
    ANTHROPIC_BASE_URL: world.model.url,
    // These three are for the stand-ins.
    ARTIFACTS: artifacts,
    PAVO_SOURCE: ROOT,
    UPLOADS: uploadFolder,
    ...moreEnv,
  };
  const args = [
    event.name,
    `--workflows=${file}`,
    `--eventpath=${payloadFile}`,
    ...LOCAL_RUN_FLAGS,
    ...flagForEach("--secret", { GITHUB_TOKEN: "the-jobs-own-token", ...storedSecrets }),
    ...flagForEach("--local-repository", standInsFor(called)),
    ...flagForEach("--env", jobEnv),
    ...flagForEach("--var", vars),
  ];
  const env = { PATH, ACT_DISABLE_VERSION_CHECK: "1", XDG_CACHE_HOME: cacheWithClaudeCode() };
  const running = start("act", args, { cwd: repository.dir, env });
  onStart?.(running.child);
  const { status, stdout, stderr } = await running;

  const log = stdout + stderr;
  assert.equal(status !== 0, red, log);
  const steps = Array.from(log.matchAll(STARTED_STEP), ([, name]) => name);
  return { log, steps, uploads: readdirSync(uploadFolder) };
}

/** The `env` with which the step that has this `phase` is killed as it starts. */
export function crashIn(phase) {
  const script = `if (process.env.INPUT_PHASE === "${phase}") process.kill(process.pid, "SIGKILL");`;
  return { NODE_OPTIONS: `--require=${scratchFile("crash.cjs", script)}` };
}

/** Whether a job with this `if` starts on an event. */
export async function startsJob(condition, world, event) {
  const job = { if: condition, "runs-on": "ubuntu-latest", steps: [{ run: "echo Started $((6 * 7))" }] };
  const repository = new Repository(scratch());
  repository.commit("main", { "job.yml": stringify({ on: event.name, jobs: { job } }) });

  const args = [
    event.name,
    "--workflows=job.yml",
    `--eventpath=${scratchFile("event.json", JSON.stringify(event.payload))}`,
    ...LOCAL_RUN_FLAGS,
    ...flagForEach("--env", { GITHUB_REPOSITORY: world.github.name }),
  ];
  const env = { PATH, ACT_DISABLE_VERSION_CHECK: "1", XDG_CACHE_HOME: scratch() };
  const { status, stdout, stderr } = await start("act", args, { cwd: repository.dir, env });
  assert.equal(status, 0, stdout + stderr);
  return stdout.includes("Started 42");
}

/** A repository with Pavo's workflows, and a `caller.yml` whose only job calls one of them. */
function callerRepository(workflow, eventName, inputs, secrets) {
  const repository = new Repository(scratch());
  cpSync(WORKFLOWS, join(repository.dir, ".github/workflows"), { recursive: true });
  const job = { uses: `./.github/workflows/${workflow}`, with: inputs, secrets };
  repository.commit("main", { "caller.yml": stringify({ on: eventName, jobs: { caller: job } }) });
  return repository;
}

/** The stand-in's folder for each pinned action that a workflow uses. */
function standInsFor(workflow) {
  const folders = {};
  for (const [pinned] of readFileSync(join(WORKFLOWS, workflow), "utf8").matchAll(PINNED_ACTION)) {
    const [action] = pinned.split("@");
    folders[pinned] = join(ROOT, "tests/support/actions", STAND_INS[action]);
  }
  return folders;
}

/** Such as `--env A=1 --env B=2`. */
function flagForEach(flag, values) {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

/** A cache folder in which act's tool cache already holds the project's own Claude Code, so that none is downloaded. */
function cacheWithClaudeCode() {
  const { version } = JSON.parse(readFileSync(join(dirname(CLAUDE), "package.json"), "utf8"));
  const cache = scratch();
  const installation = join(cache, "act/tool_cache/pavo-claude-code", version, `${process.platform}-${process.arch}`);
  mkdirSync(installation, { recursive: true });
  symlinkSync(CLAUDE, join(installation, "claude"));
  return cache;
}
