// A first review, from the event to what is posted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { API_KEY, OAUTH_TOKEN } from "../support/model.js";
import { proposedCart } from "../support/scenarios.js";
import { CART, logging, naming, percent } from "../support/shop.js";
import { assertIncludes, inOrder } from "../support/text.js";
import { bodyOf, idOf, metaOf, World } from "../support/world.js";

/** Git takes a file with a zero byte for binary. */
const PICTURE = Buffer.from([0, 1]);

test("a sound change is approved at its head, in six requests", async (t) => {
  const world = await World.start(t);
  const issue = { title: "Coupons", body: "Ten percent off." };

  world.model.will(answer([naming()]));
  const run = await world.open({ "cart.js": CART }, { body: "Closes #1", issues: [issue] });

  world.expectPosted({ reviews: ["APPROVED"], threads: 1 });
  assert.equal(world.review.commit, world.pull.head);

  const apiRequests = run.requests.filter((request) => !request.name.includes("git"));
  assert.equal(apiRequests.length, 6);

  await t.test("the model is shown the title, the description, the linked issue and the diff", () => {
    const { prompt } = world.model.last;
    assertIncludes(prompt, "Add a discount");
    assertIncludes(prompt, "Closes #1");
    assertIncludes(prompt, "Ten percent off.");
    assertIncludes(prompt, "R6 +  const discount");
  });

  await t.test("the model is called with the OAuth token", () => {
    assert.equal(world.model.last.headers.authorization, `Bearer ${OAUTH_TOKEN}`);
  });

  await t.test("the review's marker says what was reviewed, and how", () => {
    const meta = metaOf(world.review);
    assert.equal(meta.sha, world.pull.head);
    assert.equal(meta.instructions, "default");
    assert.equal(meta.model, "sonnet");
    assert.equal(meta.ref, "main");
    assert.match(meta.run, /\/acme\/shop\/actions\/runs\/\d+$/);
  });

  await t.test("the comment opens with its severity and ends with its marker", () => {
    assert.match(
      bodyOf(world.threads[0]),
      inOrder(/^🔵/, /<!-- pavo:finding \{"severity":"suggestion","confidence":90.* -->$/),
    );
  });

  await t.test("the outputs give the verdict, the counts, the review's address and the cost", () => {
    // The first three differ from run to run.
    const { record: _record, review_url: reviewUrl, cost_usd: cost, ...stableOutputs } = run.outputs;
    assert.deepEqual(stableOutputs, {
      mode: "review",
      verdict: "approve",
      critical_count: "0",
      warning_count: "0",
      suggestion_count: "1",
      praise_count: "0",
    });
    assert.ok(reviewUrl.endsWith(`/pull/7#pullrequestreview-${world.review.id}`), reviewUrl);
    assert.ok(Number(cost) > 0, cost);
  });

  await t.test("the summary says what became of the finding, and what the model used", () => {
    assert.match(run.summary, inOrder(/cart\.js:2.*inline/, /claude-sonnet.*10000 tokens in, 500 out · \$0\.\d+.* s/));
  });
});

test("a change with nothing to review costs no model run and is not approved", async (t) => {
  const world = await World.start(t, { ".gitattributes": "gen/** linguist-generated\n" });

  await world.open({ "Cargo.lock": "x\n", "logo.png": PICTURE, "gen/api.js": "x\n" });

  world.expectPosted({ reviews: ["COMMENTED"] });
  assert.match(world.review.body, inOrder("nothing to review", "`logo.png`", "Ignored: `Cargo.lock`, `gen/api.js`"));
});

test("a pull request cannot mark its own files as generated", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  await world.open({ ".gitattributes": "*.js linguist-generated\n", "cart.js": CART });

  assert.match(world.model.last.prompt, /const discount/);
});

test("a binary file that is not media withholds approval, and a picture does not", async (t) => {
  const world = await World.start(t);
  world.model.always = answer();

  await world.open({ "cart.js": CART, "logo.png": PICTURE });
  await world.push({ "tool.js": "run();\0" });

  // Only an approval can have been dismissed, so the picture did not withhold it.
  world.expectPosted({ reviews: ["DISMISSED", "COMMENTED"] });
  assert.match(world.review.body, /the content of `tool\.js` cannot be read/);
});

test("a Japanese pull request gets Japanese wording", async (t) => {
  const world = await World.start(t);

  world.model.will(answer([percent()]));
  await world.open({ "cart.js": CART }, { title: "クーポンを合計に適用する" });

  // "Not approved" and "Critical".
  assert.match(world.review.body, /承認していません/);
  assert.match(bodyOf(world.threads[0]), /^🔴 \*\*重大\*\*/);
});

test("the workflow's own token and an API key are enough", async (t) => {
  const world = await World.start(t);
  world.inputs = {
    github_token: world.app("github-actions[bot]"),
    claude_code_oauth_token: "",
    anthropic_api_key: API_KEY,
  };

  world.model.will(answer());
  await world.open({ "cart.js": CART });

  assert.equal(world.reviewsBy("github-actions[bot]")[0].state, "APPROVED");
  assert.equal(world.model.last.headers["x-api-key"], API_KEY);
});

test("Vertex works through Claude Code's own variables", async (t) => {
  const world = await World.start(t);
  world.inputs = { claude_code_oauth_token: "" };
  world.env = {
    CLAUDE_CODE_USE_VERTEX: "1",
    CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
    CLOUD_ML_REGION: "global",
    ANTHROPIC_VERTEX_PROJECT_ID: "shop",
    ANTHROPIC_VERTEX_BASE_URL: world.model.url,
  };

  world.model.always = answer();
  await world.open({ "cart.js": CART });

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.match(world.model.last.url, /projects\/shop\/locations\/global/);
});

test("a dry run writes nothing, and its summary holds the review", async (t) => {
  // The settings override most inputs, but must not switch a dry run off.
  const world = await World.start(t, { ".github/pavo.json": '{ "dry_run": false }' });
  world.inputs = { dry_run: true, check_run: true };
  world.propose({ "cart.js": CART });

  world.model.will(answer([percent()]));
  const run = await world.comment("/pavo");

  // Git fetches by POST.
  const onlyReads = (name) => /^(GET|query|POST git)/.test(name);
  const writes = run.requests.map((request) => request.name).filter((name) => !onlyReads(name));
  assert.deepEqual(writes, []);
  assert.match(run.summary, inOrder("Dry run", "Not approved", "### `cart.js:6`"));
  assert.equal(run.outputs.verdict, "comment");
});

test("the check fails for a critical finding, is neutral for a warning or a skip, and else succeeds", async (t) => {
  const world = await proposedCart(t);
  world.inputs = { check_run: true };

  world.model.will(answer([percent(), logging()]));
  await world.run(world.pullEvent("opened"));

  const [critical, warning] = world.threads;
  await world.comment(`/pavo accept ${idOf(critical)}`);
  await world.comment(`/pavo accept ${idOf(warning)}`);

  world.pull.labels.push("pavo:skip");
  await world.push({ "more.js": "x\n" });

  assert.deepEqual(world.checkConclusions, [
    "failure", // Both findings are open.
    "neutral", // Only the warning is.
    "success", // Neither is.
    "neutral", // The push is skipped.
  ]);
  const checkOfSkip = world.github.checks[3];
  assert.equal(checkOfSkip.head_sha, world.pull.head);
  assert.equal(checkOfSkip.name, "Pavo");
});
