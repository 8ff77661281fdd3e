// Follows docs/rollout.md with three repositories and a queue. The policy and the workflow are taken from the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "yaml";
import { answer, finding, replyAnswer } from "../support/answers.js";
import { OAUTH_TOKEN } from "../support/model.js";
import { pavo, scratch, scratchFile } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { result, sarif } from "../support/sarif.js";
import { CART, percent } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";
import { lastReplyIn, PAVO, World } from "../support/world.js";
import { callWorkflow } from "./act.js";
import { read } from "./project-files.js";

const PAGE = read("docs/rollout.md");
const [POLICY, OWN_SETTINGS] = blocksIn("json");
const [INPUTS, INPUTS_FOR_BOTS, JOBS_WITH_LINTER] = blocksIn("yaml").map((block) => parse(block));

function blocksIn(language) {
  return Array.from(PAGE.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms")), ([, block]) => block);
}

function lockfile(version) {
  return `"resolved": "https://packages.example.com/left-pad-${version}.tgz"\n`;
}

/** A repository of the organisation, in which `deliver` runs the page's workflow on an event. */
async function repositoryNamed(t, name, { files, inputs } = {}) {
  const world = await World.start(t, files);
  world.github.name = `acme/${name}`;
  world.share("acme/review-policy", { "pavo.json": POLICY }, { isPrivate: true });
  // What the stand-in for the App mints when it is asked to read that repository alone.
  const sharedToken = `${world.token}/review-policy/read`;
  world.app(PAVO, { contents: "read" }, { installed: false, others: ["acme/review-policy"], token: sharedToken });

  const secrets = {
    PAVO_APP_CLIENT_ID: "heron",
    PAVO_APP_PRIVATE_KEY: world.token,
    CLAUDE_CODE_OAUTH_TOKEN: OAUTH_TOKEN,
  };
  function deliver(event, options) {
    return callWorkflow(world, "review.yml", event, { inputs: { ...INPUTS.with, ...inputs }, secrets, ...options });
  }
  async function checkInQueue() {
    await deliver(world.queueEvent());
    return world.checkOn(world.queuedCommit);
  }
  return { world, deliver, checkInQueue };
}

test("the policy is valid by itself", async () => {
  const { status, stderr } = await pavo(["check", "--config", scratchFile("pavo.json", POLICY)], { cwd: scratch() });

  assert.equal(stderr, "");
  assert.equal(status, 0);
});

test("shop: a critical finding keeps a change out of the queue until a second person settles it", async (t) => {
  const files = { ".github/pavo.json": '{ "author_may_accept": "critical" }' };
  const { world, deliver, checkInQueue } = await repositoryNamed(t, "shop", { files });
  world.propose({ "cart.js": CART });

  world.model.will(answer([percent()]));
  const { log } = await deliver(world.pullEvent("opened"));
  assertIncludes(log, "has locked the key");
  const [thread] = world.threads;

  await deliver(world.replyEvent(thread, "/pavo accept"));
  assert.match(lastReplyIn(thread), /other than the author/);
  assert.equal(await checkInQueue(), "failure");

  world.model.will(replyAnswer("You are right.", { withdraw: true }));
  await deliver(world.replyEvent(thread, "A percent is a fraction here.", "maintainer"));
  world.expectPosted({ reviews: ["COMMENTED", "APPROVED"], threads: 1 });
  assert.equal(world.checkOn(), "success");
  assert.equal(await checkInQueue(), "success");
});

test("billing: its own rule and its linter add to the policy, and people give the approval", async (t) => {
  const files = { ".github/pavo.json": OWN_SETTINGS };
  const inputs = JOBS_WITH_LINTER.jobs.review.with;
  const { world, deliver, checkInQueue } = await repositoryNamed(t, "billing", { files, inputs });
  world.propose({ "src/tax/rate.js": "const rate = 0.1;\n" });
  const artifacts = new Repository(scratch());
  artifacts.write({ [`${inputs.diagnostics_artifact}/lint.sarif`]: sarif([result("src/tax/rate.js", 1, "UNUSED")]) });

  const warning = finding({
    path: "src/tax/rate.js",
    line: 1,
    quote: "const rate = 0.1;",
    severity: "warning",
    body: "The rate is last year's.",
  });
  world.model.will(answer([warning]));
  await deliver(world.pullEvent("opened"), { artifacts: artifacts.dir });
  assert.equal(world.model.last.effort, "high");
  assertIncludes(world.model.last.prompt, "UNUSED");

  world.threads[0].resolvedBy = "author";
  await deliver(world.commentEvent("/pavo status", "author"));
  assert.match(world.review.body, /Nothing blocks/);
  assert.equal(await checkInQueue(), "success");
});

test("site: Renovate's update is reviewed, Dependabot's lockfile is let through, and both pass the queue", async (t) => {
  const manifest = (version) => `{ "dependencies": { "left-pad": "${version}" } }\n`;
  const files = { "package.json": manifest(1), "package-lock.json": lockfile(1) };
  const { world, deliver, checkInQueue } = await repositoryNamed(t, "site", { files, inputs: INPUTS_FOR_BOTS.with });

  world.propose({ "package.json": manifest(2), "package-lock.json": lockfile(2) }, { author: "renovate[bot]" });
  world.model.will(answer());
  await deliver(world.pullEvent("opened"));
  world.expectPosted({ reviews: ["APPROVED"] });
  assert.equal(await checkInQueue(), "success");

  world.propose({ "package.json": manifest(1), "package-lock.json": lockfile(3) }, { author: "dependabot[bot]" });
  await deliver(world.pullEvent("opened"));
  assert.equal(world.checkOn(), "neutral");
  assert.equal(await checkInQueue(), "neutral");
});

test("a bot that is not allowed passes only with exempt files, on the pull request and in the queue", async (t) => {
  const files = { "package-lock.json": lockfile(1) };
  const { world, deliver, checkInQueue } = await repositoryNamed(t, "site", { files });

  world.propose({ "package-lock.json": lockfile(2) }, { author: "dependabot[bot]" });
  await deliver(world.pullEvent("opened"));
  assert.equal(world.checkOn(), "neutral");
  assert.equal(await checkInQueue(), "neutral");

  world.advance({ "package.json": "{}\n" });
  await deliver(world.pullEvent("synchronize"));
  assert.equal(world.checkOn(), "failure");
  assert.equal(await checkInQueue(), "failure");
  world.expectNothingPosted();
});
