// The reusable workflows themselves, as a caller's workflow runs them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { edit, fixes, refutation, warningsOn } from "../support/answers.js";
import { APP_ID, APP_KEY, installApp } from "../support/app.js";
import { FAULTS } from "../support/github/server.js";
import { json } from "../support/http.js";
import { API_KEY, fails, hangs, OAUTH_TOKEN, uses } from "../support/model.js";
import { ROOT, scratch, scratchFile, start } from "../support/process.js";
import { lines } from "../support/repository.js";
import { reportsFixed } from "../support/scenarios.js";
import { BY_HAND } from "../support/setup.js";
import { CART, FIXED, logging, percent } from "../support/shop.js";
import { answer, World } from "../support/world.js";
import { callWorkflow, crashIn, runOwnWorkflow, startsJob } from "./act.js";
import { read } from "./project-files.js";

const PERSONAS = [
  { persona: "joaozinho", ownInputs: { verdict_mode: "block" }, expectedState: "CHANGES_REQUESTED" },
  { persona: "henokinho", ownInputs: { bot_login: "heron[bot]" }, expectedState: "COMMENTED" },
];

const NEEDED = { metadata: "read", pull_requests: "write", contents: "write", issues: "read", checks: "write" };

/** What an App that also does other work has beside those. */
const UNNEEDED = { administration: "write", workflows: "write" };
const SHARED_APP = { ...NEEDED, issues: "write", ...UNNEEDED };

/** The least with which Pavo works. */
const LEAST = { metadata: "read", pull_requests: "write", contents: "read" };

const APP_SECRETS = { PAVO_APP_CLIENT_ID: APP_ID, PAVO_APP_PRIVATE_KEY: APP_KEY, CLAUDE_CODE_OAUTH_TOKEN: OAUTH_TOKEN };

const WORKFLOWS_WITH_A_CONDITION = {
  "the README's workflow": /^```yaml\n(.*?)^```$/ms.exec(read("README.md"))[1],
  "review.yml": read(".github/workflows/review.yml"),
};

async function startWorldWithPull(t, pullFields = {}, files = {}) {
  const world = await World.start(t, files);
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

test("review.yml has findings fixed, unless its input says no", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([percent()]));
  await world.open({ "cart.js": CART });
  const [thread] = world.threads;

  await callReview(world, world.commentEvent("/pavo fix"), { inputs: { fix: false } });
  assert.match(world.remarks[0], /is turned off/);

  world.model.will(fixes([thread, [edit("cart.js", CART, FIXED)]]), reportsFixed(thread));
  await callReview(world, world.commentEvent("/pavo fix"));
  assert.equal(world.repository.blob(world.pull.head, "cart.js").text, FIXED);
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 1, remarks: 1 });
});

test("review.yml looks further before it verifies, as often as max_looks allows", async (t) => {
  const world = await World.start(t);
  world.propose({ "steps.js": lines(20) }, { labels: ["pavo:deep"] });
  world.model.will(answer(warningsOn(1, 2, 3, 4)), answer(warningsOn(5, 6, 7, 8)), refutation(7));

  await callReview(world, world.pullEvent("opened"), { inputs: { max_looks: 2 } });

  world.expectPosted({ reviews: ["COMMENTED"], threads: 7, remarks: 0 });
  assert.match(world.model.requests[1].prompt, /# Further look/);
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

test("review.yml takes from a shared App only what a run needs, with the check that pavo.json turns on", async (t) => {
  const world = await startWorldWithPull(t, {}, { ".github/pavo.json": '{ "check_run": true }' });
  const minted = installApp(world, SHARED_APP);
  world.model.will(answer());

  await callReview(world, world.pullEvent("opened"), { secrets: APP_SECRETS });

  assert.deepEqual(minted, [NEEDED]);
  world.expectPosted({ reviews: ["APPROVED"] });
  assert.equal(world.checkOn(), "success");
});

test("review.yml works with an App that has less, even after passing faults and with a key on one line", async (t) => {
  const world = await startWorldWithPull(t);
  world.github.fail(/^GET installation$/, FAULTS["5xx before"]);
  world.github.fail(/^GET installation$/, FAULTS["dropped connection"]);
  const minted = installApp(world, { ...LEAST, ...UNNEEDED });
  world.model.will(answer([percent()]));

  const secrets = { ...APP_SECRETS, PAVO_APP_PRIVATE_KEY: APP_KEY.replaceAll("\n", "\\n") };
  await callReview(world, world.pullEvent("opened"), { secrets });

  assert.deepEqual(minted, [LEAST]);
  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
});

test("review.yml takes nothing else from an App that has none of what a run needs", async (t) => {
  const world = await startWorldWithPull(t);
  const minted = installApp(world, UNNEEDED);

  await callReview(world, world.pullEvent("opened"), { secrets: APP_SECRETS, red: true });

  assert.deepEqual(minted, [{ metadata: "read" }]);
});

test("review.yml asks for what a run needs if it cannot read what the App has", async (t) => {
  const world = await startWorldWithPull(t);
  world.github.fail(/^GET installation$/, (response) => json(response, 403, { message: "Forbidden" }));
  const minted = installApp(world, SHARED_APP);
  world.model.will(answer());

  await callReview(world, world.pullEvent("opened"), { secrets: APP_SECRETS });

  assert.deepEqual(minted, [NEEDED]);
});

test("review.yml leaves it to the minting to refuse a wrong ID, which does not break PAVO_DISABLED", async (t) => {
  const world = await startWorldWithPull(t);
  installApp(world, SHARED_APP);
  const secrets = { ...APP_SECRETS, PAVO_APP_CLIENT_ID: "another-app" };

  const refused = await callReview(world, world.pullEvent("opened"), { secrets, red: true });
  assert.equal(refused.steps.at(-1), "Mint the App's token");

  const disabled = await callReview(world, world.pullEvent("opened"), { secrets, vars: { PAVO_DISABLED: "true" } });
  assert.match(disabled.log, /PAVO_DISABLED is true/);
});

test("review.yml mints both tokens on a runner that has a proxy", async (t) => {
  const world = await startWorldWithPull(t, { draft: true });
  const env = { HTTPS_PROXY: world.github.url, NO_PROXY: "127.0.0.1" };

  const { log } = await callReview(world, world.pullEvent("opened"), {
    inputs: { shared_repositories: "policy" },
    env,
  });

  assert.match(log, /Success - Main Mint a token that reads the shared repositories/);
});

// Not under act, which would mask the key.
test("the step that chooses the permissions says why it could not read them, and prints no key or JWT", async (t) => {
  const world = await World.start(t);
  installApp(world, SHARED_APP);
  async function logWith(key) {
    const env = {
      ...world.site,
      GITHUB_REPOSITORY: world.github.name,
      GITHUB_OUTPUT: scratchFile("output", ""),
      INPUT_CLIENT_ID: "another-app",
      INPUT_PRIVATE_KEY: key,
    };
    const { stdout, stderr } = await start(process.execPath, [join(ROOT, "dist/permissions/main.cjs")], { env });
    return stdout + stderr;
  }

  assert.match(await logWith(APP_KEY), /^The App's permissions could not be read[ ,.\w]+ GitHub answered 401\.\n$/);

  const logOfBrokenKey = await logWith(APP_KEY.slice(0, 500));
  assert.match(logOfBrokenKey, /could not be read/);
  assert.ok(!logOfBrokenKey.includes(APP_KEY.split("\n")[1]));
});

// act starts no job after a called workflow has failed, so the job that opens the issue is only linted.
test("credential-check.yml runs the self-test, and fails with it", async (t) => {
  const world = await World.start(t);
  const secrets = { PAVO_APP_CLIENT_ID: "heron", PAVO_APP_PRIVATE_KEY: world.token, ANTHROPIC_API_KEY: API_KEY };
  const check = (options) => runOwnWorkflow(world, "credential-check.yml", BY_HAND, { secrets, ...options });

  world.model.will(answer());
  assert.match((await check()).log, /Nothing wrong was found/);

  world.model.always = fails(401, "authentication_error", "Expired");
  assert.match((await check({ red: true })).log, /invalid or has expired/);
});

for (const { persona, ownInputs, expectedState } of PERSONAS) {
  /** Returns the permissions of the tokens that were minted. */
  async function requestReview(t, appPermissions) {
    const world = await startWorldWithPull(t);
    const minted = installApp(world, appPermissions);
    world.model.will(answer([percent()]));

    const event = world.pullEvent("review_requested", { requested_reviewer: { login: "maintainer", type: "User" } });
    await callWorkflow(world, `${persona}-review.yml`, event, {
      inputs: { stand_in_for: "maintainer", lens_pack: "react-ts", app_id: APP_ID, ...ownInputs },
      secrets: { app_private_key: APP_KEY, claude_code_oauth_token: OAUTH_TOKEN },
    });
    world.expectPosted({ reviews: [expectedState], threads: 1, remarks: 0 });
    return minted;
  }

  test(`${persona}-review.yml answers a request for its person, with no more of the App than it needs`, async (t) => {
    assert.deepEqual(await requestReview(t, SHARED_APP), [{ ...NEEDED, checks: "read" }]);
    assert.deepEqual(await requestReview(t, { ...LEAST, ...UNNEEDED }), [LEAST]);
  });

  test(`${persona}-review.yml starts a runner for the self-test, and not for a push`, async (t) => {
    const world = await startWorldWithPull(t);
    const condition = parse(read(`.github/workflows/${persona}-review.yml`)).jobs.review.if;

    assert.equal(await startsJob(condition, world, BY_HAND), true);
    assert.equal(await startsJob(condition, world, world.pullEvent("synchronize")), false);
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
    assert.equal(await starts(BY_HAND), true);
    assert.equal(await starts({ name: "schedule", payload: {} }), true);
    assert.equal(await starts(world.pullEvent("synchronize", {}, "agent[bot]")), true);
    assert.equal(await starts(world.pullEvent("unlabeled", { label: { name: "pavo:skip" } })), true);

    assert.equal(await starts(world.pullEvent("edited", { changes: { title: { from: "WIP" } } })), false);
    assert.equal(await starts(world.pullEvent("labeled", { label: { name: "bug" } })), false);
    assert.equal(await starts(world.commentEvent("Thanks!")), false);
    assert.equal(await starts(world.lineCommentEvent("cart.js", 6, "Nice.")), false);
    assert.equal(await starts(world.replyEvent(world.threads[0], "/pavo", "other[bot]")), false);
  });
}
