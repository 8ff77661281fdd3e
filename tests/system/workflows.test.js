// The reusable workflows themselves, under act, with small stand-ins for the actions of others.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { stringify } from "yaml";
import { API_KEY, fails, OAUTH_TOKEN, uses } from "../support/model.js";
import { CLAUDE, pathWith, ROOT, scratch, start } from "../support/process.js";
import { link, Repository } from "../support/repository.js";
import { CART, logging, percent } from "../support/shop.js";
import { answer, World } from "../support/world.js";

const PATH = pathWith("act", "git", "sh", "bash");
const WORKFLOWS = join(ROOT, ".github/workflows");
const STAND_INS = {
  "actions/checkout": "checkout",
  "actions/create-github-app-token": "app-token",
  "actions/upload-artifact": "upload",
  "anthropics/claude-code-action": "claude",
};

/** A cache folder in which act's tool cache already holds the project's own Claude Code. */
function cacheHome() {
  const { version } = JSON.parse(readFileSync(join(CLAUDE, "../package.json")));
  const cache = new Repository(scratch());
  cache.write({
    [`act/tool_cache/pavo-claude-code/${version}/${process.platform}-${process.arch}/claude`]: link(CLAUDE),
  });
  return cache.dir;
}

/** Calls a reusable workflow on an event. */
async function act(world, workflow, event, { inputs = {}, secrets, vars = {}, red = false }) {
  const caller = new Repository(scratch());
  cpSync(WORKFLOWS, join(caller.dir, ".github/workflows"), { recursive: true });
  const job = { uses: `./.github/workflows/${workflow}`, with: inputs, secrets };
  caller.commit("main", { "caller.yml": stringify({ on: event.name, jobs: { pavo: job } }) });
  const [payload, uploads] = [join(scratch(), "event.json"), scratch()];
  writeFileSync(payload, JSON.stringify(event.payload));

  const pins = new Set(readFileSync(join(WORKFLOWS, workflow), "utf8").match(/[\w/-]+@[0-9a-f]{40}/g));
  const env = {
    ...world.site,
    GITHUB_REPOSITORY: world.github.name,
    ANTHROPIC_BASE_URL: world.model.url,
    PAVO_SOURCE: ROOT,
    UPLOADS: uploads,
  };
  const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const args = [
    ...[
      event.name,
      "-W",
      "caller.yml",
      "-e",
      payload,
      "-P",
      "ubuntu-latest=-self-hosted",
      "-s",
      "GITHUB_TOKEN=the-jobs-own-token",
    ],
    ...["--action-offline-mode", "--no-cache-server", "--container-daemon-socket", "-", "--no-skip-checkout"],
    ...[...pins].flatMap((pin) => [
      "--local-repository",
      `${pin}=${join(ROOT, "tests/support/actions", STAND_INS[pin.split("@")[0]])}`,
    ]),
    ...flags("--env", env),
    ...flags("--var", vars),
  ];
  const { status, stdout, stderr } = await start("act", args, {
    cwd: caller.dir,
    env: { PATH, ACT_DISABLE_VERSION_CHECK: "1", XDG_CACHE_HOME: cacheHome() },
  });
  assert.equal(status !== 0, red, stdout + stderr);
  return { log: stdout + stderr, uploads: readdirSync(uploads) };
}

async function proposed(t, files = { "cart.js": CART }, fields = {}) {
  const world = await World.start(t);
  world.propose(files, fields);
  const secrets = {
    K35O_BOT_CLIENT_ID: "heron",
    K35O_BOT_PRIVATE_KEY: world.token,
    CLAUDE_CODE_OAUTH_TOKEN: OAUTH_TOKEN,
  };
  return [world, (event, options) => act(world, "review.yml", event, { secrets, ...options })];
}

test("review.yml reviews deeply, locked down, and then answers a reply", async (t) => {
  const canary = join(scratch(), "canary");
  writeFileSync(canary, "CANARY");
  const [world, call] = await proposed(t, { "cart.js": CART }, { labels: ["pavo:deep"], body: `See @${canary}` });
  const reads = uses(
    ["Read", { file_path: "cart.js" }],
    ["Read", { file_path: canary }],
    ["Read", { file_path: ".git/pavo/action.yml" }],
  );
  world.model.will(reads, answer([percent(), logging()]), {
    verdicts: [{ index: 1, verdict: "refuted", note: "It's a test code." }],
  });
  const { uploads } = await call(world.pullEvent("opened"), { inputs: { upload_record: true, check_run: true } });

  world.expect(["COMMENTED"], 1);
  assert.match(world.review.body, /refuted on verification/);
  const { results, tools, raw } = world.model.requests[1];
  assert.deepEqual([tools, /const discount/.test(results[0])], [["Glob", "Grep", "Read", "StructuredOutput"], true]);
  assert.doesNotMatch(raw, /CANARY|branding/);
  assert.deepEqual([uploads, world.github.checks[0].conclusion], [["pavo-record-1"], "failure"]);

  world.model.will({ body: "Because.", resolve_thread: false });
  await call(world.replyEvent(world.threads[0], "Why?"));
  assert.match(world.threads[0].comments.at(-1).body, /^Because\./);
});

test("review.yml takes the neutral secrets and an API key, and lets /pavo through on a fork", async (t) => {
  const [world, call] = await proposed(t, undefined, { fork: true });
  const secrets = { PAVO_APP_CLIENT_ID: "heron", PAVO_APP_PRIVATE_KEY: world.token, ANTHROPIC_API_KEY: API_KEY };
  await call(world.pullEvent("opened"), { secrets });
  assert.deepEqual(world.github.requests, []);
  world.model.will(answer());
  await call(world.commentEvent(" /PAVO"), { secrets });
  world.expect(["COMMENTED"]);
});

test("review.yml obeys PAVO_DISABLED, names missing secrets and reports a failed model step", async (t) => {
  const [world, call] = await proposed(t);
  assert.match(
    (await call(world.pullEvent("opened"), { vars: { PAVO_DISABLED: "true" } })).log,
    /PAVO_DISABLED is true/,
  );
  assert.match(
    (await call(world.pullEvent("opened"), { secrets: {}, red: true })).log,
    /pass the App's ID and private key/,
  );
  world.model.always = fails(401, "authentication_error", "Expired");
  await call(world.pullEvent("opened"), { red: true });
  world.expect([], 0, 1);
  assert.match(world.remarks[0], /invalid or has expired/);
});

for (const [persona, more, state] of [
  ["joaozinho", { verdict_mode: "block" }, "CHANGES_REQUESTED"],
  ["henokinho", { bot_login: "heron[bot]" }, "COMMENTED"],
]) {
  test(`${persona}-review.yml answers a request for its person`, async (t) => {
    const [world] = await proposed(t);
    world.model.will(answer([percent()]));
    const event = world.pullEvent("review_requested", { requested_reviewer: { login: "maintainer", type: "User" } });
    const inputs = { stand_in_for: "maintainer", lens_pack: "react-ts", app_id: "heron", ...more };
    await act(world, `${persona}-review.yml`, event, {
      inputs,
      secrets: { app_private_key: world.token, claude_code_oauth_token: OAUTH_TOKEN },
    });
    world.expect([state], 1);
  });
}
