// Replies in Pavo's threads, and what it learns from them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CART, FIXED, percent } from "../support/shop.js";
import { answer, idOf, PAVO, World } from "../support/world.js";

const FILE = ".github/pavo-learnings.md";
const says = (body, more = {}) => ({ body, resolve_thread: false, ...more });
const lastWords = (thread) => thread.comments.at(-1).body;
const learnings = ({ repository }) => repository.blob(repository.tip("pavo/learnings"), FILE).text;

async function withThread(t, files) {
  const world = await World.start(t, files);
  world.model.will(answer([percent()]));
  await world.open({ "cart.js": CART });
  return [world, world.threads[0]];
}

test("a question gets one answer, from the whole thread", async (t) => {
  const [world, thread] = await withThread(t, { "AGENTS.md": "HOUSE-RULE" });
  for (let n = 0; n < 130; n++) world.github.addReply(world.pull, "reader", idOf(thread), `Aside ${n}.`);
  world.model.will(says("Because percent is 10, not 0.1."));
  const run = await world.reply(thread, "Why?");
  await world.run(run.event);

  assert.equal(run.outputs.mode, "reply");
  assert.equal(thread.comments.filter((post) => post.author === PAVO).length, 2);
  assert.match(lastWords(thread), /^Because percent is 10/);
  assert.match(world.model.last.system, /# Replying in a review thread[\s\S]*HOUSE-RULE/);
  assert.match(
    world.model.last.prompt,
    /\+ {2}const discount[\s\S]*never divided[\s\S]*Aside 0\.[\s\S]*Aside 129\.[\s\S]*Why\?/,
  );
  assert.equal(thread.resolvedBy, null);
});

test("only a writer's reply in one of Pavo's threads is answered", async (t) => {
  const [world, thread] = await withThread(t);
  world.github.addReview(world.pull, "maintainer", {
    event: "COMMENT",
    comments: [{ path: "cart.js", line: 1, body: "🔴 Hm." }],
  });
  const runs = [
    await world.reply(thread, "Why?", "reader"),
    await world.reply(world.threads[1], "Why?"),
    await world.reply(thread, "Hi", PAVO),
  ];
  assert.deepEqual(
    runs.map((run) => run.outputs.skip_reason),
    ["permission", "other_thread", "bot"],
  );
});

test("'fixed' resolves only once the file has changed", async (t) => {
  const [world, thread] = await withThread(t);
  world.model.always = says("Fixed, thanks.", { resolve_thread: true });
  await world.reply(thread, "Fixed.");
  assert.match(lastWords(thread), /stays open/);
  assert.equal(thread.resolvedBy, null);
  world.advance({ "cart.js": FIXED });
  await world.reply(thread, "Now it is.");
  assert.equal(thread.resolvedBy, PAVO);
});

test("a withdrawn finding resolves at once, and is not raised again", async (t) => {
  const [world, thread] = await withThread(t);
  world.model.will(says("You are right.", { withdraw: true }), answer([percent()]));
  await world.reply(thread, "Percent is a fraction here.");
  assert.equal(thread.resolvedBy, PAVO);
  await world.comment("/pavo");
  world.expect(["COMMENTED", "APPROVED"], 1);
  assert.match(world.review.body, /Withdrawn: 🔴[\s\S]*/);
  assert.match(world.model.last.prompt, /Percent is a fraction here/);
});

test("a learning is saved once on its branch, and later prompts get both branches' learnings", async (t) => {
  const typed = "# Pavo learnings\r\n\r\nTyped by hand.\r\n- 2026-01-01 (#1): An entry\r\n  of two lines.";
  const [world, thread] = await withThread(t, { [FILE]: typed });
  world.model.will(
    says("Noted.", { remember: "Percentages are\nfractions." }),
    says("Yes.", { remember: "percentages are fractions" }),
    answer(),
  );
  await world.reply(thread, "Remember that.");
  assert.match(lastWords(thread), /Saved to/);
  await world.reply(thread, "Remember it well.");
  assert.match(lastWords(thread), /already among/);
  assert.equal(
    learnings(world).replace(/\d{4}-\d\d-\d\d \(#7/, "DATE (#7"),
    `${typed}\r\n- DATE (#7): Percentages are fractions.\r\n`,
  );

  world.repository.commit("main", { [FILE]: `${typed}\n- Added on main.\n` });
  await world.comment("/pavo");
  const { system } = world.model.last;
  for (const text of ["Typed by hand.", "An entry\n  of two lines.", "Added on main.", "Percentages are fractions."]) {
    assert.equal(system.split(text).length, 2, text);
  }
});

test("a learning survives a conflicting write", async (t) => {
  const [world, thread] = await withThread(t);
  world.github.fail(/^PUT contents/, (_response, _work, { answer }) => {
    world.repository.put("pavo/learnings", FILE, "# Pavo learnings\n\n- Theirs.\n", "Race");
    return answer();
  });
  world.model.will(says("Noted.", { remember: "Ours." }));
  await world.reply(thread, "Remember that.");
  assert.match(learnings(world), /^# Pavo learnings\n\n- Theirs\.\n- .*: Ours\.\n$/);
});

test("the reply says when a learning could not be saved", async (t) => {
  const [world, thread] = await withThread(t);
  world.inputs = { github_token: world.app(PAVO, { contents: "read" }) };
  world.model.will(says("Noted.", { remember: "A rule." }));
  await world.reply(thread, "Remember that.");
  assert.match(lastWords(thread), /not saved.*Contents: write/);
});

test("a job that is run again after saving its learning does not save a reworded one", async (t) => {
  const [world, thread] = await withThread(t);
  world.model.will(says("Noted.", { remember: "One wording." }), says("Noted.", { remember: "Another." }));
  world.github.fail(/replies$/, (response) => response.writeHead(403).end());
  const { event } = await world.run(world.replyEvent(thread, "Remember that."), { red: true });
  await world.run(event);
  assert.doesNotMatch(learnings(world), /Another/);
  world.expect(["COMMENTED"], 1);
});
