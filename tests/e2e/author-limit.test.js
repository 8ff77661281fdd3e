// `author_may_accept`: each way in which an author could close a finding alone, and who can instead.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, replyAnswer } from "../support/answers.js";
import { reportsFixed, reviewedCart, rewordLastCommit } from "../support/scenarios.js";
import { CART, FIXED, logging, percent } from "../support/shop.js";
import { bodyOf, idOf, lastReplyIn, shortIdOf, World } from "../support/world.js";

const SECOND_PERSON = /someone with write permission other than the author/;

async function limitedTo(t, limit, findings) {
  const world = await World.start(t);
  world.inputs = { author_may_accept: limit, check_run: true };
  world.model.will(answer(findings));
  await world.open({ "cart.js": CART });
  return world;
}

async function assertStillBlocked(world) {
  const { outputs } = await world.comment("/pavo status", "author");
  assert.equal(outputs.verdict, "comment", world.review.body);
  assert.equal(world.checkOn(), "failure");
}

test("the author's commands close a warning and no critical finding, which another writer can", async (t) => {
  const world = await limitedTo(t, "warning", [percent(), logging()]);
  const [critical, warning] = world.threads;
  assert.match(
    world.review.body,
    /a 🔴 can be accepted or dismissed only by someone with write permission other than the author/,
  );

  await world.comment(`/pavo accept ${shortIdOf(critical)} ${shortIdOf(warning)}`, "author");
  assert.match(world.remarks[0], SECOND_PERSON);
  await world.reply(critical, "/pavo dismiss");
  assert.match(lastReplyIn(critical), SECOND_PERSON);
  world.expectPosted({ reviews: ["COMMENTED"], threads: 2, remarks: 1 });

  await world.reply(warning, "/pavo accept");
  await assertStillBlocked(world);

  await world.reply(critical, "/pavo accept", "maintainer");
  assert.equal(world.review.state, "APPROVED");
  assert.equal(world.checkOn(), "success");
});

test("an old withdrawal that may have answered the author closes nothing, whatever their permission", async (t) => {
  const world = await limitedTo(t, "warning", [percent()]);
  const [thread] = world.threads;
  world.github.addReply(world.pull, "author", idOf(thread), "It is fine.");
  world.github.addReply(
    world.pull,
    "heron[bot]",
    idOf(thread),
    'Agreed.\n<!-- pavo:reply {"key":"a","closes":"withdrawn"} -->',
  );
  world.github.people.author = "read";

  await world.comment("/pavo status");

  assert.equal(world.checkOn(), "failure");
});

test("a thread that the author or an App resolves is opened again, for someone else to resolve", async (t) => {
  const world = await limitedTo(t, "warning", [percent()]);
  const [thread] = world.threads;

  for (const resolver of ["author", "github-actions[bot]", "heron[bot]"]) {
    thread.resolvedBy = resolver;
    await assertStillBlocked(world);
    assert.equal(thread.resolvedBy, null);
  }

  thread.resolvedBy = "maintainer";
  await world.comment("/pavo status", "author");
  assert.equal(world.review.state, "APPROVED");
});

test("a withdrawal on the author's reply closes nothing, and one on another writer's does", async (t) => {
  const world = await limitedTo(t, "warning", [percent()]);
  const [thread] = world.threads;
  world.model.always = replyAnswer("You are right.", { withdraw: true });

  await world.reply(thread, "It is a fraction.");
  assert.match(lastReplyIn(thread), SECOND_PERSON);
  await assertStillBlocked(world);

  await world.reply(thread, "It really is a fraction.", "maintainer");
  assert.equal(world.review.state, "APPROVED");
});

test("the author's reply shows a fix only once the finding's own lines have changed", async (t) => {
  const world = await limitedTo(t, "warning", [percent()]);
  const [thread] = world.threads;
  const agrees = replyAnswer("That fixes it.", { resolve_thread: true });

  world.model.will(answer(), agrees);
  await world.push({ "cart.js": `${CART}// A percent is a fraction.\n` });
  await world.reply(thread, "Fixed.");
  assert.match(lastReplyIn(thread), /its lines have not changed/);
  await assertStillBlocked(world);

  world.model.will(answer(), agrees);
  await world.push({ "cart.js": FIXED });
  await world.reply(thread, "Now it is.");
  assert.equal(world.review.state, "APPROVED");
});

test("under `nothing`, the author's reason does not answer a warning, and a fix still closes it", async (t) => {
  const world = await limitedTo(t, "nothing", [logging()]);
  const [thread] = world.threads;
  world.github.addReply(world.pull, "author", idOf(thread), "Codes are public.");

  world.model.will(answer([], { answered_comment_ids: [idOf(thread)] }));
  await world.comment("/pavo");
  assert.match(world.review.body, /🟡 1 open/);

  world.model.will(reportsFixed(thread));
  await world.push({ "cart.js": FIXED });
  await world.push(rewordLastCommit);
  assert.equal(world.review.state, "APPROVED");
});

test("editing a finding down does not bring it within the author's reach", async (t) => {
  const world = await limitedTo(t, "warning", [percent()]);
  const [thread] = world.threads;
  Object.assign(thread.comments[0], { editor: "author", body: bodyOf(thread).replace("critical", "warning") });

  await world.reply(thread, "/pavo accept");

  await assertStillBlocked(world);
});

test("a skipped push, which reads no settings, keeps to the limit of the last review", async (t) => {
  const world = await limitedTo(t, "warning", [percent()]);
  world.threads[0].resolvedBy = "author";

  world.advance(rewordLastCommit);
  await world.run(world.pullEvent("synchronize", {}, "rebaser[bot]"));

  assert.equal(world.checkOn(), "failure");
});

test("a limit that is set later reopens what the author had closed alone", async (t) => {
  const world = await reviewedCart(t, [percent(), logging()]);
  world.model.will(replyAnswer("You are right.", { withdraw: true }));
  await world.reply(world.threads[0], "It is a fraction.");
  await world.reply(world.threads[1], "/pavo accept");
  assert.equal(world.review.state, "APPROVED");

  world.inputs = { author_may_accept: "nothing", check_run: true };
  await assertStillBlocked(world);

  assert.match(world.review.body, /🔴 1, 🟡 1 open/);
  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "COMMENTED"], threads: 2 });
});
