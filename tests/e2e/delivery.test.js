// What GitHub refuses, loses or changes under a run, and how the review still lands once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { json } from "../support/http.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, idOf, PAVO, World } from "../support/world.js";

const REVIEW = /^POST pulls\/7\/reviews/;

async function proposed(t, ...answers) {
  const world = await World.start(t);
  world.propose({ "cart.js": CART, "other.js": "x();\n" });
  world.model.will(...answers);
  return [world, (options) => world.run(world.pullEvent("opened"), options)];
}

test("an anchor that GitHub's own patches rule out costs only that comment its place", async (t) => {
  const [world, open] = await proposed(
    t,
    answer([percent(), { ...logging(), path: "other.js", line: 1, quote: "x();" }]),
  );
  world.repository.files(world.pull.base, world.pull.head)[1].hunks = [];
  const run = await open();
  world.expect(["COMMENTED"], 1);
  assert.match(world.review.body, /🔴 1, 🟡 1 open[\s\S]*other\.js:1` · GitHub refused its place · ID/);
  assert.equal(run.requests.filter(({ name }) => name === "POST pulls/7/comments").length, 0);
});

test("if the patches do not show which anchor is refused, the comments go singly", async (t) => {
  const [world, open] = await proposed(t, answer([percent(), logging(), naming()]));
  world.github.refuses = (comment) => comment.line === 7;
  await open();
  world.expect(["COMMENTED"], 2);
  assert.match(world.review.body, /cart\.js:7` · GitHub refused its place/);
});

for (const status of [502, 422]) {
  test(`a review that is stored in part and answered with ${status} is completed, not repeated`, async (t) => {
    const [world, open] = await proposed(t, answer([percent(), logging()]));
    world.github.fail(REVIEW, (response, _, { body }) => {
      world.github.addReview(world.pull, PAVO, { ...body, comments: body.comments.slice(1) });
      json(response, status, { message: "Oops" });
    });
    await open();
    world.expect(["COMMENTED"], 2);
  });
}

test("a serious comment that never landed is not forgotten, even after a command", async (t) => {
  const [world, open] = await proposed(t, answer([percent(), logging()]), answer([percent()]));
  await open();
  world.pull.threads.shift();
  await world.comment(`/pavo accept ${idOf(world.threads[0])}`);
  await open();
  world.expect(["COMMENTED", "COMMENTED", "COMMENTED"], 2);
});

test("a token that may not approve posts a comment that says how to allow it", async (t) => {
  const [world, open] = await proposed(t, answer([naming()]));
  world.github.actionsMayApprove = false;
  const run = await open({ inputs: { github_token: world.app("github-actions[bot]") } });
  assert.deepEqual([run.outputs.verdict, world.pull.reviews.length, world.threads.length], ["comment", 1, 1]);
  assert.match(world.pull.reviews[0].body, /does not let this token approve[\s\S]*Allow GitHub Actions/);
});

test("a leftover pending review is deleted", async (t) => {
  const [world, open] = await proposed(t, answer([percent()]));
  world.github.addReview(world.pull, PAVO, {
    body: "Left over",
    comments: [{ path: "cart.js", line: 6, body: `🔴 ${percent().body}` }],
  });
  await open();
  world.expect(["COMMENTED"], 1);
});

test("a rate limit is waited out a bounded number of times, and then the review is in the summary", async (t) => {
  const [world, open] = await proposed(t, answer([percent()]), answer([percent()]));
  const limited = (seconds) => (response) => json(response, 403, { message: "Slow down" }, { "retry-after": seconds });
  world.github.fail(REVIEW, limited("0"), { times: 99 });
  const run = await open({ red: true });
  assert.equal(run.requests.filter(({ name }) => REVIEW.test(name)).length, 5);
  assert.match(run.summary, /rate limit[\s\S]*Not approved[\s\S]*### `cart\.js:6`[\s\S]*never divided/);
  assert.equal(run.outputs.verdict, undefined);

  world.github.heal();
  world.github.fail(REVIEW, limited("1"));
  assert.match((await open()).log, /waiting 1 s/);
  world.expect(["COMMENTED"], 1);
});

test("an approval that cannot be dismissed turns the run red, after the new review", async (t) => {
  const [world, open] = await proposed(t, answer(), answer([percent(FIXED)]));
  await open();
  world.github.mayDismiss = false;
  world.advance({ "cart.js": FIXED });
  const run = await world.run(world.pullEvent("synchronize"), { red: true });
  assert.match(run.error, /dismiss Pavo's earlier approval.*Branch protections/);
  world.expect(["APPROVED", "COMMENTED"], 1, 1);
  world.github.mayDismiss = true;
  await world.run(run.event);
  world.expect(["DISMISSED", "COMMENTED"], 1);
});

const UNKNOWN = {
  "an error beside the data": (body) =>
    Object.assign(body, { errors: [{ message: "Timeout", path: ["repository", "pullRequest", "threads"] }] }),
  "null for a list": (body) => Object.assign(body.data.repository.pullRequest.reviews, { nodes: null }),
  "null in a list": (body) => body.data.repository.pullRequest.threads.nodes.push(null),
};

for (const [name, spoil] of Object.entries(UNKNOWN)) {
  test(`unknown is not empty: ${name}`, async (t) => {
    const [world, open] = await proposed(t, answer());
    const fault = async (response, work) => {
      const { body } = await work();
      spoil(body);
      json(response, 200, body);
    };
    world.github.fail(/^query Context/, fault, { times: 99 });
    await open();
    world.expect(["COMMENTED"]);
    assert.match(world.review.body, /not all context could be read/);
  });
}

test("linked issues that cannot be read withhold approval, with the permission to add", async (t) => {
  const [world, open] = await proposed(t, answer());
  await open({ inputs: { github_token: world.app(PAVO, { issues: null }) } });
  world.expect(["COMMENTED"]);
  assert.match(world.review.body, /linked issues[\s\S]*`issues: read`/);
});

test("an issue of another private repository is not shown to the model", async (t) => {
  const [world, open] = await proposed(t, answer());
  world.pull.issues.push({
    title: "CONFIDENTIAL",
    body: "",
    repository: { nameWithOwner: "acme/plans", isPrivate: true },
  });
  await open();
  assert.doesNotMatch(world.model.last.raw, /CONFIDENTIAL/);
});

test("a head that moves while the model works is not approved", async (t) => {
  const [world, open] = await proposed(t, () => world.advance({ "cart.js": FIXED }) ?? answer([naming()]));
  await open();
  world.expect(["COMMENTED"], 1);
  assert.deepEqual([world.review.commit, /the head has moved/.test(world.review.body)], [world.before, true]);
});

test("findings on a commit that was force-pushed away are folded, not lost", async (t) => {
  const amend = (repository) => repository.git("commit", "--amend", "-m", "Reworded");
  const [world, open] = await proposed(t, () => world.advance(amend) ?? answer([percent()]));
  await open();
  world.expect(["COMMENTED"]);
  assert.match(world.review.body, /never divided/);
});

test("a slow run does not override the verdict on a newer head", async (t) => {
  const slow = async () => (await world.push({ "cart.js": FIXED })) && answer([percent()]);
  const [world, open] = await proposed(t, slow, answer());
  const run = await open();
  world.expect(["APPROVED"]);
  assert.match(run.summary, /never divided/);
});

test("a slow run does not override a newer run on the same head, nor repeat it", async (t) => {
  const slow = async () =>
    (await world.comment("/pavo")) && answer([naming(), logging(CART, { severity: "suggestion" })]);
  const [world, open] = await proposed(t, slow, answer([naming()]));
  await open();
  world.expect(["APPROVED", "COMMENTED"], 2);
  assert.match(world.review.body, /a newer run has given the verdict/);
});

test("an event that is delivered twice at once gets one review", async (t) => {
  const slow = async () => (await open()) && answer([percent()]);
  const [world, open] = await proposed(t, slow, answer([percent()]));
  await open();
  world.expect(["COMMENTED"], 1);
});

test("right after a push, it waits for the API to name the new head", async (t) => {
  const [world, open] = await proposed(t, answer(), answer());
  await open();
  world.github.fail(/^query Context/, async (response, work) => {
    const { body } = await work();
    body.data.repository.pullRequest.headRefOid = world.before;
    json(response, 200, body);
  });
  await world.push({ "cart.js": FIXED });
  assert.equal(world.review.commit, world.pull.head);
});
