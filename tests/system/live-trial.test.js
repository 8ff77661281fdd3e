// The live trial's script, run as its workflow runs it, with a second fake in the place of live GitHub.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { startFake } from "../../scripts/live-trial/fakes.js";
import { FAULTS } from "../support/github/server.js";
import { json } from "../support/http.js";
import { ROOT, scratchFile, start } from "../support/process.js";
import { assertExcludes, assertIncludes, inOrder } from "../support/text.js";
import { read } from "./project-files.js";

const APP = "peacock-bot[bot]";
const { steps } = parse(read(".github/workflows/live-trial.yml")).jobs.trial;

/** A repository with other names than the script's own fake has, and with branches and a pull request of others. */
async function startRepository(t) {
  const { world, target } = await startFake({ name: "peacock/pavo", app: APP, person: "peacock" });
  t.after(() => world.stop());

  world.repository.commit("main", { "dist/action.cjs": "\n", ".github/workflows/pavo.yml": "name: Pavo\n" });
  world.propose({ "other.js": "\n" });
  world.repository.commit("pavo/learnings", {});
  world.repository.commit("pavo-trial/41-1/head", {});
  return { world, github: world.github, tokens: target.tokens, branchesBefore: world.repository.tips() };
}

/** Runs a step of the workflow with the variables that it sets. The promise has the process as `child`. */
function runStep(name, { world, tokens }, more = {}) {
  const step = steps.find((step) => step.name === name);
  const values = {
    "steps.app.outputs.token": tokens.app,
    "steps.narrow.outputs.token": tokens.narrow,
    "github.token": tokens.weak,
    "secrets.PAVO_TRIAL_TOKEN": tokens.person,
  };
  const ofStep = Object.entries(step.env).map(([variable, expression]) => [variable, values[expression.split(" ")[1]]]);
  const env = {
    ...world.site,
    ...Object.fromEntries(ofStep),
    GITHUB_REPOSITORY: world.github.name,
    GITHUB_RUN_ID: "42",
    GITHUB_RUN_ATTEMPT: "1",
    TRIAL_SECOND_MS: "0",
    ...more,
  };
  return start("sh", ["-c", step.run], { env, cwd: ROOT });
}

function expectCleanedUp({ world, branchesBefore }) {
  assert.deepEqual(world.repository.tips(), branchesBefore);
  const states = world.github.pulls.map((pull) => pull.state);
  assert.deepEqual(states, ["OPEN", "CLOSED"]);
}

function sectionOf(report, heading) {
  const [, rest = ""] = report.split(`\n## ${heading}\n`);
  return rest.split("\n## ")[0];
}

/** After the next push, the pull request names its old head until it has been read three times. */
function lagAfterNextPush(github) {
  github.fail(/^PATCH git\/refs/, async (response, work) => {
    const pull = github.pulls.at(-1);
    const before = pull.head;
    const { status, body } = await work();
    const after = pull.head;
    pull.head = before;

    let readings = 0;
    const catchUp = async (_response, _work, { answer }) => {
      await answer();
      readings += 1;
      if (readings === 3) pull.head = after;
    };
    github.fail(/^GET pulls\/8$/, catchUp, { times: 3 });
    json(response, status, body);
  });
}

test("on a GitHub like the fake, the whole life is played, nothing differs and nothing is left", async (t) => {
  const repository = await startRepository(t);
  const { github, world } = repository;
  lagAfterNextPush(github);
  const summary = scratchFile("summary.md", "");

  const { status, stdout, stderr } = await runStep("Play", repository, { GITHUB_STEP_SUMMARY: summary });

  assert.equal(status, 0, stdout + stderr);
  assert.equal(readFileSync(summary, "utf8"), stdout);
  expectCleanedUp(repository);

  const pull = github.pulls[1];
  const [first, second, third, ...later] = pull.reviews.filter((review) => review.body.includes("pavo:meta"));
  assert.match(first.body, /Not approved/);
  assert.match(second.body, inOrder("large.txt:2", "GitHub refused its place"));
  assert.match(third.body, /\*\*Approved/);
  assert.equal(world.checkOn(third.commit), "success");
  assert.match(later.at(-1).body, inOrder("**Committed**", "does not approve its own commit"));
  const speakers = pull.threads[0].comments.map((comment) => comment.author);
  assert.deepEqual(speakers, [APP, "peacock", APP, "peacock"]);

  // Any workflow there would run for the pull request.
  assert.equal(world.repository.git("log", "--format=%H", pull.head, "--", ".github"), "");
  assertExcludes(sectionOf(stdout, "Not asked"), "requires no check");
  assertIncludes(sectionOf(stdout, "As the fake answers"), "Can not request changes on your own pull request");
});

test("each answer that differs is reported with what depends on it, and GitHub's words stay text", async (t) => {
  const repository = await startRepository(t);
  const { github, tokens } = repository;
  const message = `No, ${tokens.app}.\n::error::one ##[error]two\n\n<img src=x>`;
  github.fail(/^mutation Trial/, (response) => json(response, 200, { errors: [{ message }] }));
  github.fail(/^POST pulls\/8\/reviews/, (_response, _work, { answer }) => {
    github.pulls[1].reactions.push({ id: 1, author: APP, content: "eyes" });
    return answer();
  });
  github.settings.rules = [];

  const { status, stdout } = await runStep("Play", repository);

  assert.equal(status, 1);
  assertIncludes(stdout, "Failures: 0. Steps that differ from the fake: 2.");
  const differences = sectionOf(stdout, "Differs from the fake");
  assert.match(differences, inOrder("**A review.**", "eyesLeft DIFFERS\n      fake:   0\n      GitHub: 1\n"));
  assert.match(differences, inOrder("**Dismissals.** Pavo withdraws", "ofAnApproval DIFFERS", '"200 No, ***.'));
  assert.doesNotMatch(stdout, /^\s*::|##\[|^\s*<img/m);
  assertIncludes(sectionOf(stdout, "Not asked"), "**A check that a ruleset requires.** The default branch requires no");
  expectCleanedUp(repository);
});

test("a step that fails midway fails the trial, and the others are still played", async (t) => {
  const repository = await startRepository(t);
  // The first is Pavo's summary comment, and the second the trial's own.
  repository.github.fail(/^POST issues\/8\/comments/, (_response, _work, { answer }) => answer());
  repository.github.fail(/^POST issues\/8\/comments/, FAULTS["5xx before"]);
  repository.github.fail(/^DELETE git\/refs/, FAULTS["5xx after"]);

  const { status, stdout } = await runStep("Play", repository);

  assert.equal(status, 1);
  assertIncludes(stdout, "Failures: 1. Steps that differ from the fake: 0.");
  assertIncludes(sectionOf(stdout, "Failed"), "POST issues/8/comments: 503");
  assertIncludes(sectionOf(stdout, "As the fake answers"), "**A force-push.**");
  expectCleanedUp(repository);
});

test("a pull request whose number never arrived is closed all the same", async (t) => {
  const repository = await startRepository(t);
  repository.github.fail(/^POST pulls$/, FAULTS["dropped connection"]);

  const { status, stdout } = await runStep("Play", repository);

  assert.equal(status, 1);
  assertIncludes(sectionOf(stdout, "Not asked"), "**A review.** The trial had stopped.");
  expectCleanedUp(repository);
});

test("a trial that is cancelled while Pavo runs stops it, and cleans up", { timeout: 120_000 }, async (t) => {
  const repository = await startRepository(t);
  const running = runStep("Play", repository);
  // The request is never answered, so the action ends only if it is stopped.
  repository.github.fail(/^POST pulls\/8\/reviews/, () => running.child.kill("SIGINT"));
  repository.github.fail(/^GET pulls$/, (_response, _work, { answer }) => {
    running.child.kill("SIGTERM");
    return answer();
  });

  const { status, stdout } = await running;

  assert.equal(status, 1);
  assertIncludes(sectionOf(stdout, "Failed"), "The trial was cancelled.");
  assert.deepEqual(repository.github.pulls[1].reviews, []);
  expectCleanedUp(repository);
});

test("the workflow cleans up after a trial that was killed, and names a branch that it cannot delete", async (t) => {
  const repository = await startRepository(t);
  const running = runStep("Play", repository);
  repository.github.fail(/^GET pulls\/8$/, () => running.child.kill("SIGKILL"));
  await running;

  repository.github.fail(/^DELETE git\/refs/, (response) => json(response, 422, { message: "Cannot delete this" }));
  const refused = await runStep("Clean up", repository);
  assert.equal(refused.status, 1);
  assertIncludes(refused.stdout, "pavo-trial/42-1/head is left: 422 Cannot delete this");

  const repeated = await runStep("Clean up", repository);
  assert.equal(repeated.status, 0, repeated.stdout);
  expectCleanedUp(repository);
});

test("without an address or a sound token, the trial names the variable and sends nothing", async (t) => {
  const repository = await startRepository(t);
  const mistakes = { GITHUB_API_URL: "", PAVO_TRIAL_TOKEN: "", TRIAL_APP_TOKEN: "first-half\nsecond-half" };

  for (const [variable, value] of Object.entries(mistakes)) {
    const { status, stderr } = await runStep("Play", repository, { [variable]: value });
    assert.equal(status, 1);
    assert.ok(stderr.startsWith(variable), stderr);
    assertExcludes(stderr, "half");
  }
  assert.deepEqual(repository.github.requests, []);
});

test("the workflow's last step starts Pavo without a credential, and Pavo does nothing", async (t) => {
  const { world } = await startRepository(t);
  const event = { name: "workflow_dispatch", payload: {} };

  const { requests } = await world.run(event, { env: steps.at(-1).env, inputs: { claude_code_oauth_token: "" } });

  assert.deepEqual(requests, []);
});
