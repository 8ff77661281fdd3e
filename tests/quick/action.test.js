// A pull request through the action's bundle, with real git, real HTTP and the real Claude Code.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, replyAnswer } from "../support/answers.js";
import { Job } from "../support/job.js";
import { fails, OAUTH_TOKEN } from "../support/model.js";
import { proposedCart } from "../support/scenarios.js";
import { CART, FIXED, logging, MOVED_DOWN, naming, percent } from "../support/shop.js";
import { assertIncludes, inOrder } from "../support/text.js";
import { bodyOf, idOf, lastReplyIn, metaOf, PAVO, shortIdOf, World } from "../support/world.js";

/** A step of the model that calls each critical finding of its prompt fixed, a repeat that was kept quiet too. */
function callsCriticalFixed({ prompt }) {
  const ids = Array.from(prompt.matchAll(/^## id `(\w+)` \(critical\)/gm), ([, id]) => id);
  return answer([], { resolved_comment_ids: ids });
}

test("a sound change is approved at its head, in nine requests", async (t) => {
  const world = await World.start(t);
  const issue = { title: "Coupons", body: "Ten percent off." };

  world.model.will(answer([naming()]));
  const run = await world.open({ "cart.js": CART }, { body: "Closes #1", issues: [issue] });

  world.expectPosted({ reviews: ["APPROVED"], threads: 1 });
  assert.equal(world.review.commit, world.pull.head);

  const apiRequests = run.requests.filter((request) => !request.name.includes("git"));
  assert.equal(apiRequests.length, 9);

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

  await t.test("the summary comment links the finding to its line among the changed files", () => {
    const file = createHash("sha256").update("cart.js").digest("hex");
    assert.match(world.summary, inOrder(/^\*\*Approved/, "Adds a discount.", `/pull/7/files#diff-${file}R2)`));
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

  await t.test("the step summary says what became of the finding, and what the model used", () => {
    assert.match(run.summary, inOrder(/cart\.js:2.*inline/, /claude-sonnet.*10000 tokens in, 500 out · \$0\.\d+.* s/));
  });
});

test("a pull request goes from a failed run, through findings, a question and a fix, to its approval", async (t) => {
  const world = await proposedCart(t);
  world.inputs = { check_run: true };

  // The credential has expired.
  world.model.always = fails(401, "authentication_error", "OAuth token has expired");
  const failedRun = await world.run(world.pullEvent("opened"), { red: true });
  world.model.always = undefined;
  world.expectPosted({ remarks: 1 });
  assert.equal(world.checkOn(), "failure");

  // The job is run again, and takes its notice away. Running it once more posts nothing.
  world.model.will(answer([percent(), logging()]));
  await world.rerun(failedRun);
  await world.rerun(failedRun);
  world.expectPosted({ reviews: ["COMMENTED"], threads: 2 });
  const [critical, warning] = world.threads;

  // The author asks.
  world.model.will(replyAnswer("Because percent is 10, not 0.1."));
  await world.reply(critical, "Why?");
  assert.match(lastReplyIn(critical), /^Because percent is 10/);

  // A push moves the defect down, and the model reports it in other words.
  const body = "A coupon of 10 percent yields a negative total, because the percentage is not divided by 100.";
  world.model.will(answer([percent(MOVED_DOWN, { body })]));
  await world.push({ "cart.js": MOVED_DOWN });
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 2 });
  assert.match(world.summary, inOrder("🔴 1, 🟡 1 open", "- 🔴", `#discussion_r${idOf(critical)})`));

  // The next push fixes it.
  world.model.will(callsCriticalFixed);
  await world.push({ "cart.js": FIXED });
  assert.match(world.model.last.prompt, inOrder(`id \`${idOf(critical)}\` (critical): open`, /\*R6 \+.*\/ 100/));
  assert.equal(critical.resolvedBy, PAVO);
  assert.equal(world.checkOn(), "neutral");

  // A maintainer accepts what is left.
  await world.reply(warning, `/pavo accept ${shortIdOf(warning)}`, "maintainer");
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "COMMENTED", "APPROVED"], threads: 2 });
  assert.deepEqual(warning.comments.at(-1).reactions, ["eyes"]);
  assert.equal(world.checkOn(), "success");
});

test("in phases, the model's step gets the prompt and the head, and the job ends with an empty workspace", async (t) => {
  const world = await proposedCart(t);
  const job = new Job(world, world.pullEvent("opened"));

  const { outputs } = await job.step("prepare");
  assertIncludes(outputs.prompt, "R6 +  const discount");
  assert.equal(readFileSync(job.pathOf("cart.js"), "utf8"), CART);

  await job.step("post", { inputs: { structured_output: JSON.stringify(answer([percent()])) } });
  await job.end();
  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.deepEqual(readdirSync(job.workspace), []);
});
