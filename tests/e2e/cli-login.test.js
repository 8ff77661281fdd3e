// What `pavo review` takes from the user's own settings for Claude Code, and what it does not.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { workingClone } from "../support/clone.js";
import { ScriptedModel } from "../support/model.js";
import { CLAUDE, folderWith, scratch } from "../support/process.js";
import { CART } from "../support/shop.js";
import { assertExcludes, assertIncludes } from "../support/text.js";

const KEY = "made-up-gateway-key-0123456789";

function homeWith(settings, files = {}) {
  // As an editor on Windows saves it.
  return folderWith({ ".claude/settings.json": `\ufeff${JSON.stringify(settings)}\r\n`, ...files });
}

test("the gateway and the key's helper are used, and hooks and permissions are not", async (t) => {
  const gateway = await ScriptedModel.start();
  t.after(gateway.close);
  const trace = join(scratch(), "ran");
  // The shell's variables point at the world's model, which has no script: a request to it fails the test.
  const { review } = await workingClone(t, { files: { "cart.js": CART, "get-key": `echo >${trace}\n` } });
  const settings = {
    apiKeyHelper: "sh ./get-key",
    env: { ANTHROPIC_BASE_URL: gateway.url, ANTHROPIC_CUSTOM_HEADERS: "x-team: shop" },
    hooks: { SessionStart: [{ hooks: [{ type: "command", command: `echo >${trace}` }] }] },
    permissions: { allow: ["Bash"] },
  };
  const HOME = homeWith(settings, { "get-key": `echo ${KEY}\n` });

  gateway.will(answer());
  const { status, stderr } = await review([], { HOME, ANTHROPIC_API_KEY: "" });

  assert.equal(status, 0, stderr);
  const { headers, tools } = gateway.last;
  assert.equal(headers["x-api-key"], KEY);
  assert.equal(headers["x-team"], "shop");
  assert.deepEqual(tools, ["Glob", "Grep", "Read", "StructuredOutput"]);
  assert.equal(existsSync(trace), false, "Neither the hook nor the branch's get-key has run.");
});

test("a token from the settings travels in a private file, and is redacted from the prompt", async (t) => {
  const { world, review } = await workingClone(t, { files: { "a.js": `connect("${KEY}");\n` } });
  const seen = join(scratch(), "seen.json");
  const spy = `#!/usr/bin/env node
    const { readFileSync, statSync, writeFileSync } = require("node:fs");
    const args = process.argv.slice(2);
    const file = args[args.indexOf("--settings") + 1];
    const settings = JSON.parse(readFileSync(file));
    writeFileSync("${seen}", JSON.stringify({ args, file, settings, mode: statSync(file).mode & 0o777 }));
    require("node:child_process").spawnSync("${CLAUDE}", args, { stdio: "inherit" });
  `;
  const env = { ANTHROPIC_AUTH_TOKEN: KEY, CLAUDE_CODE_DISABLE_ATTACHMENTS: "0", NODE_OPTIONS: "--require=./a.js" };
  const CLAUDE_CONFIG_DIR = join(homeWith({ env }), ".claude");

  world.model.will(answer());
  await review(["--claude", join(folderWith({ spy }), "spy")], { CLAUDE_CONFIG_DIR, ANTHROPIC_API_KEY: "" });

  assert.equal(world.model.last.headers.authorization, `Bearer ${KEY}`);
  assertExcludes(world.model.last.raw, KEY);
  const { args, file, settings, mode } = JSON.parse(readFileSync(seen));
  assert.deepEqual(settings, { env: { ANTHROPIC_AUTH_TOKEN: KEY, CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" } });
  assertExcludes(args.join(), KEY);
  assert.equal(mode, 0o600);
  assert.equal(existsSync(file), false);
});

test("settings that cannot be read stop a run of the model, and no other", async (t) => {
  const { review, prompt } = await workingClone(t);
  const HOME = folderWith({ ".claude/settings.json": `{ "env": { "ANTHROPIC_API_KEY": ${KEY} } }` });

  const { status, stderr } = await review([], { HOME });

  assert.equal(status, 2);
  assertIncludes(stderr, ".claude/settings.json is not JSON");
  assertExcludes(stderr, "made-up");
  assertIncludes(await prompt({ HOME }), "const discount");
});
