// The phases on a runner that reuses its workspace: nothing in it affects the review, and it ends as it began.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { Job, successEvent } from "../support/job.js";
import { contentsOf } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { proposedCart } from "../support/scenarios.js";
import { CART } from "../support/shop.js";

const APPROVAL = { structured_output: JSON.stringify(answer()) };

/** A job in whose workspace another has left its checkout, its build and its git settings. */
async function jobOnUsedRunner(t) {
  const world = await proposedCart(t);
  const job = new Job(world, world.pullEvent("opened"));
  const checkout = Repository.cloneOf(world.repository, job.workspace);
  checkout.git("sparse-checkout", "set", "--no-cone", "/README.md");
  checkout.git("config", "diff.noprefix", "true");
  checkout.write({ ".env": "CANARY", "cart.js/stale": "x", "café/a.txt": "x", ".git/index.lock": "" });
  checkout.write({ ".git/info/attributes": "*.js -diff linguist-generated\n" });
  return { world, job, before: contentsOf(job.workspace) };
}

test("the model's step sees the pull request alone, and post puts back what was there", async (t) => {
  const { world, job, before } = await jobOnUsedRunner(t);

  const { outputs } = await job.step("prepare");

  assert.match(outputs.prompt, /R6 \+ {2}const discount/);
  assert.deepEqual(readdirSync(job.workspace).sort(), [".git", ".rgignore", "README.md", "cart.js"]);
  assert.equal(job.git("status", "--porcelain"), "?? .rgignore");
  assert.equal(job.git("remote", "get-url", "origin"), `${world.github.url}/acme/shop.git`);

  await job.step("post", { inputs: APPROVAL });
  await job.end();

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.deepEqual(contentsOf(job.workspace), before);
});

test("a job that ends between the phases puts the workspace back too", async (t) => {
  const { job, before } = await jobOnUsedRunner(t);
  await job.step("prepare");

  await job.end();

  assert.deepEqual(contentsOf(job.workspace), before);
});

test("so does one that prepares twice", async (t) => {
  const { job, before } = await jobOnUsedRunner(t);
  await job.step("prepare");
  await job.step("prepare");

  await job.step("post", { inputs: APPROVAL });

  assert.deepEqual(contentsOf(job.workspace), before);
});

test("an empty workspace keeps only what other steps wrote", async (t) => {
  const world = await proposedCart(t);
  const job = new Job(world, world.pullEvent("opened"));
  await job.step("prepare");
  writeFileSync(job.pathOf("events.json"), JSON.stringify([successEvent(answer())]));

  await job.step("post", { inputs: { execution_file: "events.json" } });

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.deepEqual(readdirSync(job.workspace), ["events.json"]);
});

test("a later step's own checkout is left alone", async (t) => {
  const { world, job } = await jobOnUsedRunner(t);
  await job.step("prepare");
  rmSync(job.workspace, { recursive: true });
  Repository.cloneOf(world.repository, job.workspace);
  const checkedOut = contentsOf(job.workspace);

  await job.end();

  assert.deepEqual(contentsOf(job.workspace), checkedOut);
});

test("a Claude Code that an earlier step put into the workspace can still be used", async (t) => {
  const world = await proposedCart(t);
  world.advance({ "cart.js": CART, claude: "the pull request's" });
  const job = new Job(world, world.pullEvent("opened"));
  writeFileSync(job.pathOf("claude"), "the job's");

  const { outputs } = await job.step("prepare", { inputs: { path_to_claude_code_executable: "./claude" } });

  assert.equal(readFileSync(outputs.claude_path, "utf8"), "the job's");
});

for (const variable of ["GOOGLE_APPLICATION_CREDENTIALS", "AWS_WEB_IDENTITY_TOKEN_FILE"]) {
  test(`so can the login in ${variable}, from a place that the model cannot read`, async (t) => {
    const world = await proposedCart(t);
    world.advance({ "cart.js": CART, "login.json": "the pull request's" });
    const job = new Job(world, world.pullEvent("opened"));
    writeFileSync(job.pathOf("login.json"), "CANARY");

    const { outputs, exported } = await job.step("prepare", { env: { [variable]: job.pathOf("login.json") } });

    const readable = [job.workspace, /--add-dir '(.*?)'/.exec(outputs.claude_args)[1]];
    assert.equal(readFileSync(exported[variable], "utf8"), "CANARY");
    assert.ok(readable.every((folder) => !exported[variable].startsWith(`${folder}/`)));
    assert.deepEqual(readdirSync(job.workspace).sort(), [".git", ".rgignore", "README.md", "cart.js"]);

    await job.end();
    assert.equal(readFileSync(job.pathOf("login.json"), "utf8"), "CANARY");
  });
}
