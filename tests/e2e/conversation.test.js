// Replies in Pavo's threads: which are answered, and what an answer may do to its finding.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, replyAnswer } from "../support/answers.js";
import { reviewedCart } from "../support/scenarios.js";
import { FIXED, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { idOf, lastReplyIn, PAVO } from "../support/world.js";

test("a question gets one answer, from the whole thread", async (t) => {
  const world = await reviewedCart(t, [percent()], { filesOnMain: { "AGENTS.md": "HOUSE-RULE" } });
  const [thread] = world.threads;
  // More than the 100 of one page.
  for (let n = 0; n < 130; n++) {
    world.github.addReply(world.pull, "reader", idOf(thread), `Aside ${n}.`);
  }

  world.model.will(replyAnswer("Because percent is 10, not 0.1."));
  const run = await world.reply(thread, "Why?");
  await world.rerun(run);

  assert.equal(run.outputs.mode, "reply");
  const commentsByPavo = thread.comments.filter((comment) => comment.author === PAVO);
  assert.equal(commentsByPavo.length, 2, "There is the finding, and one answer.");
  assert.match(lastReplyIn(thread), /^Because percent is 10/);
  assert.equal(thread.resolvedBy, null);

  const { system, prompt } = world.model.last;
  assert.match(system, inOrder("# Replying in a review thread", "HOUSE-RULE"));
  assert.match(prompt, inOrder("+  const discount", "never divided", "Aside 0.", "Aside 129.", "Why?"));
});

test("only a writer's reply in one of Pavo's threads is answered", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  world.github.addReview(world.pull, "maintainer", {
    event: "COMMENT",
    comments: [{ path: "cart.js", line: 1, body: "🔴 Hm." }],
  });
  const [pavosThread, maintainersThread] = world.threads;

  const byReader = await world.reply(pavosThread, "Why?", "reader");
  assert.equal(byReader.outputs.skip_reason, "permission");

  const inAnotherThread = await world.reply(maintainersThread, "Why?");
  assert.equal(inAnotherThread.outputs.skip_reason, "other_thread");

  const byPavo = await world.reply(pavosThread, "Hi", PAVO);
  assert.equal(byPavo.outputs.skip_reason, "bot");
});

test("'fixed' resolves only once the file has changed", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;
  world.model.always = replyAnswer("Fixed, thanks.", { resolve_thread: true });

  await world.reply(thread, "Fixed.");
  assert.match(lastReplyIn(thread), /stays open/);
  assert.equal(thread.resolvedBy, null);

  world.advance({ "cart.js": FIXED });
  await world.reply(thread, "Now it is.");
  assert.equal(thread.resolvedBy, PAVO);
});

test("a withdrawn finding resolves at once, and is not raised again", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;

  world.model.will(replyAnswer("You are right.", { withdraw: true }));
  await world.reply(thread, "Percent is a fraction here.");
  assert.equal(thread.resolvedBy, PAVO);

  world.model.will(answer([percent()]));
  await world.comment("/pavo");
  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "APPROVED"], threads: 1 });
  assert.match(world.summary, /🔴 .* Dismissed by Pavo: “You are right\./);
  assert.match(world.model.last.prompt, /Percent is a fraction here/);
});
