// `pavo backtest`: reviewing old changes, and judging the reviews. The answers test the accounting, not a model.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer, refutation } from "../support/answers.js";
import { fails, hangs, reads, uses } from "../support/model.js";
import { isJudging, judgement, modelFor, Past } from "../support/past.js";
import { CLAUDE, pavo, scratch, scratchFile } from "../support/process.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { assertExcludes, assertIncludes, inOrder } from "../support/text.js";

const FIX_TITLE = "Fix the negative total";

function oneBug(filesOfFix = {}) {
  const past = new Past({ "CLAUDE.md": "Prices are in cents.\n" });
  past.land("Add a discount", { "cart.js": CART });
  past.wait(11);
  past.land(FIX_TITLE, { "cart.js": FIXED, ...filesOfFix });
  return past;
}

/** The same defect in a folder of each name. Each commit's title has that name. */
function bugsNamed(...names) {
  const past = new Past();
  for (const name of names) {
    past.land(`Add ${name}`, { [`${name}/cart.js`]: CART });
    past.land(`Fix ${name}`, { [`${name}/cart.js`]: FIXED });
  }
  return past;
}

function reviewsAndJudges(request) {
  return isJudging(request) ? judgement([]) : answer();
}

async function reportOf(past, model, ...args) {
  const { stdout, stderr, status } = await past.backtest(["--format", "json", ...args], { model });
  assert.equal(status, 0, stderr);
  return { ...JSON.parse(stdout), stderr };
}

function outcomesOf(report) {
  return report.bugs.map((bug) => bug.outcome);
}

test("the report has the share, the cost and the bias, and then the bug, its life and Pavo's comment", async (t) => {
  const model = await modelFor(t);
  model.will(answer([logging(), percent(CART, { title: "The discount is too large" })]), judgement([1]));

  const { status, stdout, stderr } = await oneBug().backtest([], { model });

  assert.equal(status, 0, stderr);
  assert.match(stderr, inOrder("2 model runs to come", /Review of \w{7}: started/, /Judgement of \w{7}: started/));
  const bug = [`## Caught: \`${FIX_TITLE}\``, "`Add a discount`", "It lived 12 days"];
  const comment = ["🔴 The discount is too large · `cart.js:6`", "never divided by 100", "takes off 1,000%"];
  const others = ["# Other findings", "🟡 Every coupon code"];
  const result = ["caught 1 of 1 bug: 100%**", "from 21% to 100%", /\$0\.0[1-9]/, "may have seen public code"];
  assert.match(stdout, inOrder(/^# Result/, ...result, ...bug, ...comment, ...others));

  const judge = model.last.prompt;
  assert.match(judge, inOrder("R6 +  const discount", FIX_TITLE, "percent / 100", "## Finding 1", "never divided"));
  assert.doesNotMatch(judge, /critical|warning/);
});

test("only a serious finding that the judge names catches a bug, and a disputed one is not counted", async (t) => {
  const at = (name, finding) => finding(CART, { path: `${name}/cart.js` });
  const script = {
    caught: [answer([at("caught", percent)]), judgement([0])],
    wrong: [answer([at("wrong", percent)]), judgement([])],
    minor: [answer([at("minor", naming)]), judgement([0])],
    silent: [answer(), judgement([])],
    innocent: [answer([at("innocent", percent)]), judgement([0], { introduced: false })],
  };
  const model = await modelFor(t);
  model.always = (request) => script[/Add (\w+)/.exec(request.prompt)[1]][isJudging(request) ? 1 : 0];

  const report = await reportOf(bugsNamed(...Object.keys(script).reverse()), model);

  assert.deepEqual(outcomesOf(report), ["caught", "missed", "mentioned", "missed", "not_introduced"]);
  assert.deepEqual(report.caught, { percent: 25, low: 4.6, high: 69.9, n: 4 });
  assert.deepEqual(
    report.bugs.map((bug) => bug.approved),
    [false, false, true, true, false],
  );
  assert.equal(report.bugs[1].other_findings.length, 1);
});

test("the review has today's conventions, and nothing else of the later history", async (t) => {
  const past = oneBug({ "CLAUDE.md": "Prices are in cents.\nHINDSIGHT: percentages need dividing.\n" });
  past.land("HINDSIGHT in a message", {
    "AGENTS.md": "Keep carts small.\n@cart.js\n",
    "later.js": "// HINDSIGHT\n",
    ".github/pavo-learnings.md": "# Pavo learnings\n\n- 2020-02-01 (#9): HINDSIGHT.\n",
  });
  past.write({ ".github/pavo.md": "This is a shop.\n" });
  const model = await modelFor(t);
  const looksAround = uses(
    ["Glob", { pattern: "**/*.js" }],
    ["Grep", { pattern: "HIND.IGHT|/ 10[0]", output_mode: "content" }],
    ["Read", { file_path: "cart.js" }],
    ["Read", { file_path: join(past.dir, "later.js") }],
    ["Read", { file_path: ".git/objects/info/alternates" }],
  );
  model.will(looksAround, answer(), judgement([]));

  await reportOf(past, model);

  const review = model.requests[1];
  for (const today of ["Keep carts small.", "This is a shop.", "Prices are in cents."]) {
    assertIncludes(review.system, today);
  }
  assertIncludes(review.results[2], "sum * coupon.percent;");
  assertExcludes(review.results[0], "later.js");
  assertExcludes(review.results[4], past.dir);
  for (const later of ["HINDSIGHT", "percent / 100", FIX_TITLE]) assertExcludes(review.raw, later);
});

test("--config and the flags set the review, and not its judge", async (t) => {
  const past = oneBug({ ".github/pavo.json": '{"model":"haiku"}' });
  const config = scratchFile("strict.json", '\ufeff{"model":"opus","min_confidence":95}\r\n');
  const model = await modelFor(t);
  model.will(answer([percent()]), judgement([]));

  const report = await reportOf(past, model, "--config", config, "--effort", "high");

  const [review, judge] = model.requests;
  assert.match(`${review.model} ${review.effort}, ${judge.model} ${judge.effort}`, /opus.* high, .*sonnet.* medium/);
  assertIncludes(judge.prompt, "The reviewer reported nothing.");
  assert.deepEqual(outcomesOf(report), ["missed"]);

  model.will(judgement([]));
  const blind = await past.backtest(["--config", scratchFile("blind.json", '{"ignore":["cart.js"]}')], { model });
  assertIncludes(blind.stdout, "## Missed, in a file that the settings ignore");

  const broken = await past.backtest(["--config", scratchFile("typo.json", '{"modle":"opus"}')], { model });
  assert.equal(broken.status, 2);
  assert.match(broken.stderr, /typo\.json:1:2: unknown key `modle`/);
});

test("max_cost_usd bounds the review, and leaves the judge alone", async (t) => {
  const past = oneBug();
  const model = await modelFor(t);
  model.always = reviewsAndJudges;
  const costOfAnAnswer = (await reportOf(past, model)).cost_usd / 2;
  past.write({ ".github/pavo.json": JSON.stringify({ max_cost_usd: costOfAnAnswer * 1.1 }) });
  model.always = undefined;
  // A judge that looks something up takes two requests.
  model.will(answer(), reads("cart.js"), judgement([]));

  assert.deepEqual(outcomesOf(await reportOf(past, model, "--fresh")), ["missed"]);
});

test("the log says what a review's prompt had no room for", async () => {
  const past = new Past();
  past.mergePull(12, "Add a discount", () => {
    for (let step = 0; step < 70; step++) past.land(`Step ${step}\n\n${"Why. ".repeat(400)}`, { "cart.js": CART });
  });
  past.land(FIX_TITLE, { "cart.js": FIXED });

  const { stderr } = await past.backtest(["--exchange", scratch()]);

  assert.match(stderr, /warning: The prompt's section "Commit messages, newest first" is full/);
});

test("a deep backtest verifies, and the judge is not shown what was refuted", async (t) => {
  const model = await modelFor(t);
  model.will(answer([percent(), logging()]), refutation(0), judgement([]));

  const report = await reportOf(oneBug(), model, "--deep", "--judge-model", "Haiku");

  assertIncludes(report.stderr, "3 model runs to come: 1 to review, at most 1 to verify and 1 to judge");
  assertExcludes(model.last.prompt, "never divided");
  assertIncludes(model.last.prompt, "coupon code");
  assert.match(model.last.model, /haiku/);

  const mistyped = await oneBug().backtest(["--judge-model", "claude opus"]);
  assert.match(mistyped.stderr, /--judge-model.*expected an alias/);
});

test("an interrupted run resumes, and pays for no answer twice until the prompt changes", async (t) => {
  const past = oneBug();
  const model = await modelFor(t);
  model.will(answer([percent()]), () => {
    interrupted.child.kill("SIGINT");
    return hangs;
  });
  const interrupted = past.backtest([], { model });
  assert.equal((await interrupted).status, 130);

  model.will(judgement([0]));
  const resumed = await reportOf(past, model);
  assertIncludes(resumed.stderr, "1 model run to come: 0 to review");
  assert.ok(resumed.spent_usd > 0 && resumed.spent_usd < resumed.cost_usd);

  const again = await reportOf(past, undefined);
  assert.deepEqual([again.bugs, again.spent_usd], [resumed.bugs, 0]);

  past.write({ "CLAUDE.md": "Prices are in yen.\n" });
  model.will(answer([logging()]), judgement([]));
  assert.deepEqual(outcomesOf(await reportOf(past, model)), ["missed"]);

  model.will(answer([percent()]), judgement([0]));
  assert.deepEqual(outcomesOf(await reportOf(past, model, "--fresh")), ["caught"]);
});

test("--max-cost stops the run, and the next goes on", async (t) => {
  const past = bugsNamed("third", "second", "first");
  const model = await modelFor(t);
  model.always = reviewsAndJudges;
  const [{ cost_usd: costOfOne }] = (await reportOf(past, model, "--limit", "1")).bugs;

  const limited = await reportOf(past, model, "--max-cost", `$${(costOfOne * 1.2).toFixed(4)}`);
  assert.deepEqual(outcomesOf(limited), ["missed", "missed", "over_budget"]);
  assert.equal(limited.caught.n, 2);
  assertExcludes(limited.stderr, "failed");

  assert.deepEqual(outcomesOf(await reportOf(past, model)), ["missed", "missed", "missed"]);
  const free = await past.backtest(["--max-cost", "0"]);
  assert.match(free.stderr, /Expected US dollars above 0/);
});

test("a call that fails is no miss, and a refused credential is tried once", async (t) => {
  const past = bugsNamed("second", "first");
  past.write({ ".github/pavo.json": '{"max_parallel":1}' });
  const model = await modelFor(t);
  const env = { CLAUDE_CODE_MAX_RETRIES: "0" };
  model.will(fails(401, "authentication_error", "invalid x-api-key"));

  const refused = await past.backtest(["--format", "json"], { model, env });

  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /Not all bugs were judged/);
  const report = JSON.parse(refused.stdout);
  assert.deepEqual([outcomesOf(report), report.caught], [["failed", "failed"], null]);

  model.will(answer(), judgement([3]), answer(), judgement([]));
  const confused = await past.backtest([], { model });
  assert.match(confused.stderr, /names finding 3, which its prompt does not show/);
  assert.match(confused.stdout, inOrder("**Not finished:** 1 of 2", "0 of 1 bug", "# Failures", "names finding 3"));

  model.will(judgement([]));
  assert.equal((await reportOf(past, model)).caught.n, 2);
});

test("prompts and answers can pass through files, for any model", async () => {
  const past = oneBug();
  const folder = scratch();
  const exchange = () => past.backtest(["--exchange", folder]);
  const promptFor = (role) => {
    const name = readdirSync(folder).find((file) => file.includes(`.${role}.`) && file.endsWith(".md"));
    return name && join(folder, name);
  };
  const answerWith = (role, text) => writeFileSync(promptFor(role).replace(/md$/, "json"), text);

  const first = await exchange();
  assert.equal(first.status, 0);
  assert.match(first.stderr, /Wrote 1 prompt/);
  assert.match(first.stdout, /Waiting for an answer: 1/);
  assert.match(readFileSync(promptFor("review"), "utf8"), inOrder("# Reviewing", '"comments"', "R6 +  const discount"));
  assert.equal(promptFor("judge"), undefined, "The fix must not be there before the review is.");

  answerWith("review", "Sure! Here it is.");
  const unreadable = await exchange();
  assert.equal(unreadable.status, 2);
  assert.match(unreadable.stderr, /\.review\.\w+\.json: The answer is not JSON/);

  answerWith("review", `\ufeff\`\`\`json\r\n${JSON.stringify(answer([percent()]))}\r\n\`\`\`\r\n`);
  await exchange();
  answerWith("judge", JSON.stringify(judgement([0])));
  const last = await exchange();
  assert.match(last.stdout, /caught 1 of 1 bug/);
  assert.doesNotMatch(last.stdout + last.stderr, /Cost at|Wrote/);
});

test("a round of an exchange takes the bugs of the last, unless what decides them has changed", async () => {
  const past = bugsNamed("one", "two");
  const folder = scratch();
  const round = async (...args) => (await past.backtest(["--exchange", folder, ...args])).stderr;

  assertIncludes(await round(), "Possible fixes");
  const again = await round();
  assert.match(again, inOrder("Going on with the 2 bugs", "Wrote 2 prompts"));
  assertExcludes(again, "Possible fixes");
  for (const name of readdirSync(folder)) assertExcludes(readFileSync(join(folder, name), "utf8"), "Fix one");

  assert.match(await round("--limit", "1"), inOrder("Possible fixes", "Wrote 1 prompt "));
  assertIncludes(await round("HEAD~2"), "Wrote 1 prompt ");
  past.write({ ".github/pavo.json": '{"ignore":["one/"]}' });
  assertIncludes(await round(), "Wrote 1 prompt ");
  past.land("Add three", { "three/cart.js": CART });
  past.land("Fix three", { "three/cart.js": FIXED });
  assertIncludes(await round(), "Wrote 2 prompts");
});

test("eval --judge scores saved cases by meaning, where the line alone takes a wrong finding for right", async (t) => {
  const cases = scratch();
  const answers = scratch();
  await oneBug().backtest(["--save", cases]);
  const model = await modelFor(t);
  async function scores(...args) {
    const run = await pavo(["eval", cases, "--claude", CLAUDE, "--format", "json", ...args], {
      env: model.environment,
    });
    assert.equal(run.status, 0, run.stderr);
    return JSON.parse(run.stdout);
  }

  model.will(answer([logging()]), judgement([]));
  const config = scratchFile("pavo.json", '{"model":"haiku"}');
  const judged = await scores("--judge", "--save", answers, "--config", config);
  assert.equal(judged.recall.percent, 0);
  assert.match(model.requests[0].model, /haiku/);
  assertIncludes(model.last.prompt, "percent / 100");

  assert.equal((await scores("--answers", answers)).recall.percent, 100);
  assert.deepEqual((await scores("--answers", answers, "--judge")).cases, judged.cases);

  model.will(judgement([], { introduced: false }));
  const disputed = await scores("--answers", answers, "--judge-model", "opus");
  assert.deepEqual([disputed.recall, disputed.false_alarms], [null, null]);
  assert.equal(disputed.cases[0].disputed.length, 1);
});
