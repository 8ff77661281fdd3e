// Rules, and reasons for dismissals: how they are saved, and how they reach later prompts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, replyAnswer } from "../support/answers.js";
import { filesIn, reviewedClone } from "../support/clone.js";
import { reviewedCart } from "../support/scenarios.js";
import { CART, logging, MOVED_DOWN, percent } from "../support/shop.js";
import { assertExcludes, assertIncludes, occurrences } from "../support/text.js";
import { lastReplyIn, PAVO, shortIdOf } from "../support/world.js";

const LEARNINGS_BRANCH = "pavo/learnings";
const LEARNINGS_FILE = ".github/pavo-learnings.md";

function savedLearnings({ repository }) {
  return repository.blob(repository.tip(LEARNINGS_BRANCH), LEARNINGS_FILE).text;
}

test("a learning is saved once on its branch, and later prompts get both branches' learnings", async (t) => {
  // As a person might leave the file: with CRLF, with prose, and without a last line break.
  const typedByHand = "# Pavo learnings\r\n\r\nTyped by hand.\r\n- 2026-01-01 (#1): An entry\r\n  of two lines.";
  const world = await reviewedCart(t, [percent()], { filesOnMain: { [LEARNINGS_FILE]: typedByHand } });
  const [thread] = world.threads;

  world.model.will(replyAnswer("Noted.", { remember: "Percentages are\nfractions." }));
  await world.reply(thread, "Remember that.");
  assert.match(lastReplyIn(thread), /Saved to/);

  world.model.will(replyAnswer("Yes.", { remember: "percentages are fractions" }));
  await world.reply(thread, "Remember it well.");
  assert.match(lastReplyIn(thread), /already among/);

  const savedWithoutTodaysDate = savedLearnings(world).replace(/\d{4}-\d\d-\d\d \(#7/, "DATE (#7");
  assert.equal(savedWithoutTodaysDate, `${typedByHand}\r\n- DATE (#7): Percentages are fractions.\r\n`);

  world.repository.commit("main", { [LEARNINGS_FILE]: `${typedByHand}\n- Added on main.\n` });
  world.model.will(answer());
  await world.comment("/pavo");

  // The first two are on both branches.
  const { system } = world.model.last;
  assert.equal(occurrences(system, "Typed by hand."), 1);
  assert.equal(occurrences(system, "An entry\n  of two lines."), 1);
  assert.equal(occurrences(system, "Added on main."), 1);
  assert.equal(occurrences(system, "Percentages are fractions."), 1);
});

test("a learning survives a conflicting write", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  // Someone else writes the file after Pavo has read it, so GitHub refuses Pavo's write.
  world.github.fail(/^PUT contents/, (_response, _work, request) => {
    const theirs = { [LEARNINGS_FILE]: "# Pavo learnings\n\n- Theirs.\n" };
    world.repository.commitWithoutCheckout(LEARNINGS_BRANCH, theirs, "Race");
    return request.answer();
  });

  world.model.will(replyAnswer("Noted.", { remember: "Ours." }));
  await world.reply(world.threads[0], "Remember that.");

  assert.match(savedLearnings(world), /^# Pavo learnings\n\n- Theirs\.\n- .*: Ours\.\n$/);
});

test("the reply says when a learning could not be saved", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;
  world.inputs = { github_token: world.app(PAVO, { contents: "read" }) };

  world.model.will(replyAnswer("Noted.", { remember: "A rule." }));
  await world.reply(thread, "Remember that.");

  assert.match(lastReplyIn(thread), /not saved.*Contents: write/);
});

test("a job that is run again after saving its learning does not save a reworded one", async (t) => {
  const world = await reviewedCart(t, [percent()]);

  // The learning is saved first, and then the reply is refused.
  world.github.fail(/replies$/, (response) => response.writeHead(403).end());
  world.model.will(replyAnswer("Noted.", { remember: "One wording." }));
  const failedRun = await world.run(world.replyEvent(world.threads[0], "Remember that."), { red: true });

  world.model.will(replyAnswer("Noted.", { remember: "Another." }));
  await world.rerun(failedRun);

  assert.doesNotMatch(savedLearnings(world), /Another/);
  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
});

test("a reason for a dismissal is saved as people type it, and reaches the next review of its file", async (t) => {
  const world = await reviewedCart(t, [percent(), logging()]);
  const [first, second] = world.threads.map(shortIdOf);

  await world.comment(`/PAVO Dismiss \`${first.toUpperCase()}\`, ${second}: - \`percent\` is a\r\nfraction.`);

  assert.match(world.review.body, /The reason is saved with the learnings/);
  assert.match(savedLearnings(world), /\n\n- [\d-]+ \(#7, dismissed in "cart\.js"\): `percent` is a fraction\.\n$/);

  world.model.will(answer());
  await world.push({ "cart.js": MOVED_DOWN });
  assertIncludes(world.model.last.prompt, '"cart.js"\n- `percent` is a fraction.');
  assertExcludes(world.model.last.system, "is a fraction");
});

test("a reason that a colleague has saved voids no local receipt", async (t) => {
  const { world, clone, review } = await reviewedClone(t, [], { files: { "cart.js": CART, "stock.js": "count();\n" } });
  const file = '# Pavo learnings\n\n- 2026-01-01 (#1, dismissed in "cart.js"): It is a fraction.\n';
  world.repository.commit(LEARNINGS_BRANCH, { [LEARNINGS_FILE]: file });
  clone.git("fetch", "--quiet");

  assertIncludes((await review()).stderr, "Nothing has changed");

  clone.write({ "cart.js": MOVED_DOWN });
  world.model.will(answer());
  await review();
  assert.deepEqual(filesIn(world.model.last.prompt), ["cart.js"]);
  assertIncludes(world.model.last.prompt, "It is a fraction.");
});
