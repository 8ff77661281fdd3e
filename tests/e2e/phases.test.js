// A run in three steps, with the model between them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLAUDE, ROOT, scratch } from "../support/process.js";
import { GIT_ENV, lines } from "../support/repository.js";
import { CART, logging, naming, percent } from "../support/shop.js";
import { answer, World } from "../support/world.js";

/** The steps of one job. */
function job(world, event) {
  const [temp, workspace] = [scratch(), scratch()];
  const step = (phase, inputs, red) => world.run(event, { temp, workspace, red, inputs: { phase, ...inputs } });
  const file = (...events) => {
    const path = join(temp, "claude-execution-output.json");
    writeFileSync(path, JSON.stringify(events, null, 2));
    return path;
  };
  return { step, file, workspace };
}

const success = (structured_output) => ({ type: "result", subtype: "success", is_error: false, structured_output });

async function opened(t, files = { "cart.js": CART }, fields = {}) {
  const world = await World.start(t);
  world.propose(files, fields);
  return { world, ...job(world, world.pullEvent("opened")) };
}

test("prepare leaves the head in the workspace, and post takes any model's answer as text", async (t) => {
  const { world, step, workspace } = await opened(t, undefined, { body: "::error::forged\n##[error]forged" });
  const { outputs } = await step("prepare", { timeout_minutes: 12 });
  assert.deepEqual([outputs.mode, outputs.claude_path, outputs.model_minutes], ["review", CLAUDE, "9"]);
  assert.match(outputs.claude_args, /--tools Read,Grep,Glob .*--max-turns=60 --restricted --safe-mode/);
  assert.doesNotMatch(outputs.prompt, /^::|##\[/m);
  const git = (...args) => execFileSync("git", args, { cwd: workspace, env: GIT_ENV, encoding: "utf8" }).trim();
  assert.deepEqual(
    [git("rev-parse", "HEAD"), git("config", "remote.origin.fetch")],
    [world.pull.head, "+refs/heads/*:refs/remotes/origin/*"],
  );
  assert.equal(readFileSync(join(workspace, "cart.js"), "utf8"), CART);

  const broken = [{ ...naming(), severity: "Suggestion", line: "2" }, { severity: "suggestion" }, null];
  await step("post", { structured_output: JSON.stringify(answer(broken)) });
  world.expect(["COMMENTED"], 1);
  assert.match(world.review.body, /1 finding could not be read/);
});

test("attributes neither hide a file from the diff nor alter it in a workspace that is already checked out", async (t) => {
  const attributes = "*.js -diff working-tree-encoding=UTF-16\n";
  const { world, step, workspace } = await opened(t);
  world.advance((repository) => repository.put("feature", ".gitattributes", attributes, "Hide"));
  writeFileSync(join(workspace, ".gitattributes"), attributes);
  assert.match((await step("prepare")).outputs.prompt, /R6 \+ {2}const discount/);
  assert.equal(readFileSync(join(workspace, "cart.js"), "utf8"), CART);
});

test("verify keeps the first answer, since the second run overwrites its file", async (t) => {
  const { world, step, file } = await opened(t, undefined, { labels: ["pavo:deep"] });
  await step("prepare");
  const execution_file = file(success(answer([percent(), logging()], { summary: "x".repeat(140_000) })));
  const { outputs } = await step("verify", { execution_file });
  assert.deepEqual(
    [outputs.mode, /Index 1 \(warning\)/.test(outputs.prompt), /--model opus/.test(outputs.claude_args)],
    ["verify", true, true],
  );
  file(success({ verdicts: [0, 1].map((index) => ({ index, verdict: "refuted", note: "No." })) }));
  await step("post", { execution_file, verify_execution_file: execution_file });
  world.expect(["APPROVED"]);
});

const FAILED = {
  "a success that is an error": [
    [{ ...success(), is_error: true, api_error_status: 401, result: "Expired" }],
    /invalid or has expired/,
  ],
  "no structured output": [[success()], /ended without an answer/],
  "a run that was not locked down": [
    [{ type: "system", subtype: "init", tools: ["Read", "Bash"] }, success(answer())],
    /ran with the tool Bash/,
  ],
  "no file": [null, /left no answer/],
};

for (const [name, [events, message]] of Object.entries(FAILED)) {
  test(`post diagnoses ${name}`, async (t) => {
    const { world, step, file } = await opened(t);
    await step("prepare");
    const inputs = events ? { execution_file: file(...events) } : {};
    assert.equal((await step("verify", inputs)).outputs.mode, "skip");
    assert.match((await step("post", inputs, true)).error, message);
    world.expect([], 0, 1);
  });
}

test("several parts, a prompt too large to hand over and a fork are all run by post itself", async (t) => {
  for (const [files, fields] of [
    [{ "a/a.js": lines(2200), "b/b.js": lines(2200) }, {}],
    [{ "cart.js": CART }, { body: "説".repeat(60_000) }],
    [{ "cart.js": CART }, { fork: true }],
  ]) {
    const { world } = await opened(t, files, fields);
    const { step, workspace } = job(world, world.commentEvent("/pavo"));
    assert.deepEqual((await step("prepare")).outputs, { mode: "parts" });
    assert.equal(existsSync(join(workspace, "README.md")), false);
    world.model.always = answer();
    await step("post");
    world.expect([fields.fork ? "COMMENTED" : "APPROVED"]);
  }
});

test("a reply passes through the phases", async (t) => {
  const { world } = await opened(t);
  world.model.will(answer([percent()]));
  await world.run(world.pullEvent("opened"));
  const { step } = job(world, world.replyEvent(world.threads[0], "Why?"));
  assert.equal((await step("prepare")).outputs.mode, "reply");
  await step("post", { structured_output: '{ "body": "Because.", "resolve_thread": false }' });
  assert.match(world.threads[0].comments.at(-1).body, /^Because\./);
});

test("what needs no model is done by prepare, and post then has nothing to do", async (t) => {
  const { world, step } = await opened(t, { "Cargo.lock": "x\n" });
  assert.match((await step("post", {}, true)).error, /Run `phase: prepare` earlier/);
  assert.equal((await step("prepare")).outputs.mode, "skip");
  assert.deepEqual((await step("post")).requests, []);
  world.expect(["COMMENTED"]);
});

test("prepare refuses a workspace in which the pull request could replace the action", async (t) => {
  const { world } = await opened(t);
  // With a skipped event, a broken guard fails this test and checks nothing out.
  const run = await world.run(world.pullEvent("labeled"), { workspace: ROOT, inputs: { phase: "prepare" }, red: true });
  assert.match(run.error, /could replace this action's own files/);
});
