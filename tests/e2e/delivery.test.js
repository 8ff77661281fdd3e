// What GitHub refuses or loses while Pavo posts, and how the review still lands once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { json } from "../support/http.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { idOf, PAVO, World } from "../support/world.js";

const POST_REVIEW = /^POST pulls\/7\/reviews/;
const FILES = { "cart.js": CART, "other.js": "x();\n" };

/** A fault that refuses the request, and says how long to wait. */
function rateLimit({ seconds }) {
  return (response) => json(response, 403, { message: "Slow down" }, { "retry-after": String(seconds) });
}

test("an anchor that GitHub's own patches rule out costs only that comment its place", async (t) => {
  const world = await World.start(t);
  world.propose(FILES);
  // GitHub has no patch for other.js, as happens with a file that it finds too large.
  const filesOnGitHub = world.repository.files(world.pull.base, world.pull.head);
  filesOnGitHub.find((file) => file.filename === "other.js").hunks = [];

  const onOtherFile = logging(CART, { path: "other.js", line: 1, quote: "x();" });
  world.model.will(answer([percent(), onOtherFile]));
  const run = await world.run(world.pullEvent("opened"));

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.match(world.review.body, inOrder("🔴 1, 🟡 1 open", "other.js:1` · GitHub refused its place · ID"));
  const singleComments = run.requests.filter((request) => request.name === "POST pulls/7/comments");
  assert.equal(singleComments.length, 0);
});

test("if the patches do not show which anchor is refused, the comments go singly", async (t) => {
  const world = await World.start(t);
  world.github.refusesComment = (comment) => comment.line === 7;

  world.model.will(answer([percent(), logging(), naming()]));
  await world.open(FILES);

  world.expectPosted({ reviews: ["COMMENTED"], threads: 2 });
  assert.match(world.review.body, /cart\.js:7` · GitHub refused its place/);
});

for (const status of [502, 422]) {
  test(`a review that is stored in part and answered with ${status} is completed, not repeated`, async (t) => {
    const world = await World.start(t);
    world.github.fail(POST_REVIEW, (response, _work, { body: review }) => {
      const allButTheFirst = review.comments.slice(1);
      world.github.addReview(world.pull, PAVO, { ...review, comments: allButTheFirst });
      json(response, status, { message: "Oops" });
    });

    world.model.will(answer([percent(), logging()]));
    await world.open(FILES);

    world.expectPosted({ reviews: ["COMMENTED"], threads: 2 });
  });
}

test("a serious comment that never landed is not forgotten, even after a command", async (t) => {
  const world = await World.start(t);

  world.model.will(answer([percent(), logging()]));
  await world.open(FILES);

  // GitHub loses the critical comment. Accepting the only one that is left must not earn an approval.
  const [, loggingThread] = world.threads;
  world.pull.threads = [loggingThread];
  await world.comment(`/pavo accept ${idOf(loggingThread)}`);

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 2 });
  assert.match(world.review.body, /Not approved:\*\* 🔴 1 open/);
});

test("a token that may not approve posts a comment that says how to allow it", async (t) => {
  const world = await World.start(t);
  world.inputs = { github_token: world.app("github-actions[bot]") };
  world.github.actionsMayApprove = false;

  world.model.will(answer([naming()]));
  const run = await world.open(FILES);

  assert.equal(run.outputs.verdict, "comment");
  assert.equal(world.pull.reviews.length, 1);
  assert.equal(world.threads.length, 1);
  assert.match(world.pull.reviews[0].body, inOrder("does not let this token approve", "Allow GitHub Actions"));
});

test("a leftover pending review is deleted", async (t) => {
  const world = await World.start(t);
  world.propose(FILES);
  // A review without an event stays pending, and GitHub takes no other from its author meanwhile.
  world.github.addReview(world.pull, PAVO, {
    body: "Left over",
    comments: [{ path: "cart.js", line: 6, body: `🔴 ${percent().body}` }],
  });

  world.model.will(answer([percent()]));
  await world.run(world.pullEvent("opened"));

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
});

test("a rate limit is waited out a bounded number of times, and then the review is in the summary", async (t) => {
  const world = await World.start(t);
  world.propose(FILES);

  world.github.fail(POST_REVIEW, rateLimit({ seconds: 0 }), { times: 99 });
  world.model.will(answer([percent()]));
  const failedRun = await world.run(world.pullEvent("opened"), { red: true });

  const attempts = failedRun.requests.filter((request) => POST_REVIEW.test(request.name));
  assert.equal(attempts.length, 5);
  assert.match(failedRun.summary, inOrder("rate limit", "Not approved", "### `cart.js:6`", "never divided"));
  assert.equal(failedRun.outputs.verdict, undefined);

  // A limit that passes only delays the review.
  world.github.heal();
  world.github.fail(POST_REVIEW, rateLimit({ seconds: 1 }));
  world.model.will(answer([percent()]));
  const delayedRun = await world.run(world.pullEvent("opened"));

  assert.match(delayedRun.log, /waiting 1 s/);
  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
});

test("an approval that cannot be dismissed turns the run red, after the new review", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  await world.open(FILES);

  world.github.mayDismiss = false;
  world.advance({ "cart.js": FIXED });
  world.model.will(answer([percent(FIXED)]));
  const failedRun = await world.run(world.pullEvent("synchronize"), { red: true });
  assert.match(failedRun.error, /dismiss Pavo's earlier approval.*Branch protections/);
  world.expectPosted({ reviews: ["APPROVED", "COMMENTED"], threads: 1, remarks: 1 });

  world.github.mayDismiss = true;
  await world.rerun(failedRun);
  world.expectPosted({ reviews: ["DISMISSED", "COMMENTED"], threads: 1 });
});

test("beside a new approval, an old one that cannot be dismissed is only a warning", async (t) => {
  const world = await World.start(t);
  world.model.will(answer(), answer());
  await world.open(FILES);

  world.github.mayDismiss = false;
  const run = await world.push({ "cart.js": FIXED });
  await world.rerun(run);

  assert.match(run.log, /::warning::Pavo's earlier approval stays beside the new one/);
  world.expectPosted({ reviews: ["APPROVED", "APPROVED"] });
});
