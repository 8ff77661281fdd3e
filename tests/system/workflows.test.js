// The reusable workflows themselves, as a caller's workflow runs them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { API_KEY, fails, hangs, OAUTH_TOKEN, uses } from "../support/model.js";
import { scratch } from "../support/process.js";
import { CART, logging, percent } from "../support/shop.js";
import { answer, World } from "../support/world.js";
import { callWorkflow, crashIn, startsJob } from "./act.js";
import { read } from "./project-files.js";

const PERSONAS = [
  { persona: "joaozinho", ownInputs: { verdict_mode: "block" }, expectedState: "CHANGES_REQUESTED" },
  { persona: "henokinho", ownInputs: { bot_login: "heron[bot]" }, expectedState: "COMMENTED" },
];

const WORKFLOWS_WITH_A_CONDITION = {
  "the README's workflow": /^```yaml\n(.*?)^```$/ms.exec(read("README.md"))[1],
  "review.yml": read(".github/workflows/review.yml"),
};

async function startWorldWithPull(t, pullFields = {}) {
  const world = await World.start(t);
  world.propose({ "cart.js": CART }, pullFields);
  return world;
}

/** Calls review.yml, with working secrets unless `options` has others. */
function callReview(world, event, options = {}) {
  const secrets = {
    K35O_BOT_CLIENT_ID: "heron",
    // The stand-in that mints the App's token hands the key back as that token.
    K35O_BOT_PRIVATE_KEY: world.token,
    CLAUDE_CODE_OAUTH_TOKEN: OAUTH_TOKEN,
  };
  return callWorkflow(world, "review.yml", event, { secrets, ...options });
}

test("review.yml reviews deeply, locked down, and then answers a reply", async (t) => {
  const fileOutsideCheckout = join(scratch(), "canary");
  writeFileSync(fileOutsideCheckout, "CANARY");
  const world = await startWorldWithPull(t, { labels: ["pavo:deep"], body: `See @${fileOutsideCheckout}` });

  const readThreeFiles = uses(
    ["Read", { file_path: "cart.js" }],
    ["Read", { file_path: fileOutsideCheckout }],
    ["Read", { file_path: ".git/pavo/action.yml" }],
  );
  const refuteOneFinding = { verdicts: [{ index: 1, verdict: "refuted", note: "It's a test code." }] };
  world.model.will(readThreeFiles, answer([percent(), logging()]), refuteOneFinding);
  const inputs = { upload_record: true, check_run: true };
  const { uploads } = await callReview(world, world.pullEvent("opened"), { inputs });

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1, remarks: 0 });
  assert.match(world.review.body, /refuted on verification/);
  assert.deepEqual(uploads, ["pavo-record-1"]);
  assert.equal(world.github.checks[0].conclusion, "failure");

  const requestAfterReading = world.model.requests[1];
  assert.deepEqual(requestAfterReading.tools, ["Glob", "Grep", "Read", "StructuredOutput"]);
  assert.match(requestAfterReading.results[0], /const discount/);
  assert.doesNotMatch(requestAfterReading.raw, /CANARY/);
  // A key of action.yml.
  assert.doesNotMatch(requestAfterReading.raw, /branding/);

  world.model.will({ body: "Because.", resolve_thread: false });
  await callReview(world, world.replyEvent(world.threads[0], "Why?"));
  assert.match(world.threads[0].comments.at(-1).body, /^Because\./);
});

test("review.yml takes the neutral secrets and an API key, and lets /pavo through on a fork", async (t) => {
  const world = await startWorldWithPull(t, { fork: true });
  const secrets = { PAVO_APP_CLIENT_ID: "heron", PAVO_APP_PRIVATE_KEY: world.token, ANTHROPIC_API_KEY: API_KEY };

  await callReview(world, world.pullEvent("opened"), { secrets });
  assert.deepEqual(world.github.requests, []);

  world.model.will(answer());
  await callReview(world, world.commentEvent(" /PAVO"), { secrets });
  world.expectPosted({ reviews: ["COMMENTED"], threads: 0, remarks: 0 });
});

test("review.yml obeys PAVO_DISABLED, names missing secrets and reports a failed model step", async (t) => {
  const world = await startWorldWithPull(t);

  const disabled = await callReview(world, world.pullEvent("opened"), { vars: { PAVO_DISABLED: "true" } });
  assert.match(disabled.log, /PAVO_DISABLED is true/);

  const withoutSecrets = await callReview(world, world.pullEvent("opened"), { secrets: {}, red: true });
  assert.match(withoutSecrets.log, /pass the App's ID and private key/);

  world.model.always = fails(401, "authentication_error", "Expired");
  await callReview(world, world.pullEvent("opened"), { red: true });
  world.expectPosted({ reviews: [], threads: 0, remarks: 1 });
  assert.match(world.remarks[0], /invalid or has expired/);
});

test("review.yml posts the review although Screen has crashed", async (t) => {
  const world = await startWorldWithPull(t);
  world.model.will(answer());

  const options = { inputs: { check_run: true }, env: crashIn("verify"), red: true };
  await callReview(world, world.pullEvent("opened"), options);

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.deepEqual(world.checkConclusions, ["success"]);
});

test("review.yml calls the findings of a deep review unverified if Screen has crashed", async (t) => {
  const world = await startWorldWithPull(t, { labels: ["pavo:deep"] });
  world.model.will(answer([percent()]));

  await callReview(world, world.pullEvent("opened"), { env: crashIn("verify"), red: true });

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.match(world.review.body, /these findings are unverified/);
});

test("review.yml leaves a notice and a failed check if the model fails and Screen crashes", async (t) => {
  const world = await startWorldWithPull(t);
  world.model.always = fails(401, "authentication_error", "Expired");

  const options = { inputs: { check_run: true }, env: crashIn("verify"), red: true };
  await callReview(world, world.pullEvent("opened"), options);

  world.expectPosted({ remarks: 1 });
  assert.match(world.remarks[0], /invalid or has expired/);
  assert.deepEqual(world.checkConclusions, ["failure"]);
});

test("review.yml ends with a Prepare that has crashed, or has reported its own failure", async (t) => {
  const world = await startWorldWithPull(t, { fork: true });

  const crashed = await callReview(world, world.commentEvent("/pavo"), { env: crashIn("prepare"), red: true });
  assert.equal(crashed.steps.at(-1), "Prepare");

  // On a fork, Prepare misses the model's credential only once it has set `mode`.
  const secrets = { PAVO_APP_CLIENT_ID: "heron", PAVO_APP_PRIVATE_KEY: world.token };
  const failed = await callReview(world, world.commentEvent("/pavo"), { secrets, red: true });
  assert.equal(failed.steps.at(-1), "Prepare");
  world.expectPosted({ remarks: 1 });
});

test("review.yml posts nothing once it is cancelled", async (t) => {
  const world = await startWorldWithPull(t);
  let act;
  world.model.will(() => {
    act.kill("SIGINT");
    return hangs;
  });

  const onStart = (child) => {
    act = child;
  };
  // act counts a cancelled job as green.
  const { steps } = await callReview(world, world.pullEvent("opened"), { inputs: { check_run: true }, onStart });

  assert.equal(steps.at(-1), "Ask the model");
  world.expectNothingPosted();
  assert.deepEqual(world.checkConclusions, ["cancelled"]);
});

for (const { persona, ownInputs, expectedState } of PERSONAS) {
  test(`${persona}-review.yml answers a request for its person`, async (t) => {
    const world = await startWorldWithPull(t);
    world.model.will(answer([percent()]));

    const event = world.pullEvent("review_requested", { requested_reviewer: { login: "maintainer", type: "User" } });
    await callWorkflow(world, `${persona}-review.yml`, event, {
      inputs: { stand_in_for: "maintainer", lens_pack: "react-ts", app_id: "heron", ...ownInputs },
      secrets: { app_private_key: world.token, claude_code_oauth_token: OAUTH_TOKEN },
    });
    world.expectPosted({ reviews: [expectedState], threads: 1, remarks: 0 });
  });
}

for (const [name, workflow] of Object.entries(WORKFLOWS_WITH_A_CONDITION)) {
  test(`${name} starts a runner for what Pavo answers, and for no other talk or edit`, async (t) => {
    const world = await startWorldWithPull(t);
    const starts = (event) => startsJob(parse(workflow).jobs.review.if, world, event);

    assert.equal(await starts(world.pullEvent("opened")), true);
    assert.equal(await starts(world.pullEvent("edited", { changes: { base: { ref: { from: "parent" } } } })), true);
    assert.equal(await starts(world.commentEvent("/pavo status")), true);
    assert.equal(await starts(world.lineCommentEvent("cart.js", 6, "/pavo why?")), true);
    assert.equal(await starts(world.replyEvent(world.threads[0], "Why?")), true);
    assert.equal(await starts(world.queueEvent()), true);
    assert.equal(await starts(world.pullEvent("synchronize", {}, "agent[bot]")), true);
    assert.equal(await starts(world.pullEvent("unlabeled", { label: { name: "pavo:skip" } })), true);

    assert.equal(await starts(world.pullEvent("edited", { changes: { title: { from: "WIP" } } })), false);
    assert.equal(await starts(world.pullEvent("labeled", { label: { name: "bug" } })), false);
    assert.equal(await starts(world.commentEvent("Thanks!")), false);
    assert.equal(await starts(world.lineCommentEvent("cart.js", 6, "Nice.")), false);
    assert.equal(await starts(world.replyEvent(world.threads[0], "/pavo", "other[bot]")), false);
  });
}
