// The policies that make a review end, by limiting what a later pass may raise.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, finding } from "../support/answers.js";
import { lines } from "../support/repository.js";
import { reviewedCart, standInInputs } from "../support/scenarios.js";
import { logging, naming, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { bodyOf, idOf, World } from "../support/world.js";

// Problems in a.js. They are far apart and share no words, so that none is taken for a repeat of another.
const LEAK = { line: 10, body: "The socket leaks." };
const ZONES = { line: 21, body: "Dates lose their zone." };
const RETRIES = { line: 32, body: "Retries never stop." };
const MONEY = { line: 43, body: "Money is a float." };
const ESCAPING = { line: 54, body: "Names are unescaped." };

/** A finding that quotes its line from this version of a.js. */
function findingIn(version, fields) {
  const quote = version.split("\n")[fields.line - 1];
  return finding({ path: "a.js", quote, ...fields });
}

test("Henokinho closes its list, admits only a new bug in new lines, and stops", async (t) => {
  const world = await World.start(t);
  world.inputs = standInInputs("henokinho");

  // The first pass makes the list.
  const firstVersion = lines(60);
  world.propose({ "a.js": firstVersion });
  world.model.will(
    answer([
      findingIn(firstVersion, { ...LEAK, severity: "warning" }),
      findingIn(firstVersion, { ...ZONES, severity: "critical" }),
    ]),
  );
  await world.requestReview("maintainer");

  assert.match(
    world.review.body,
    inOrder(/^\*\*Henokinho\*\*, going ahead of `maintainer`/, "The list has 2 items and is now closed"),
  );
  // The more serious finding is posted first.
  const [zonesThread, leakThread] = world.threads;

  // The author fixes the leak and changes two more lines. Of three new findings, one is admitted.
  const secondVersion = lines(60, { [LEAK.line]: "fixed();", [RETRIES.line]: "added();", [MONEY.line]: "ugly();" });
  const bugInNewLine = findingIn(secondVersion, { ...RETRIES, severity: "warning" });
  const designInNewLine = findingIn(secondVersion, { ...MONEY, severity: "warning", category: "design" });
  const bugInOldLine = findingIn(secondVersion, { ...ESCAPING, severity: "critical" });
  world.advance({ "a.js": secondVersion });
  world.model.will(answer([bugInNewLine, designInNewLine, bugInOldLine], { resolved_comment_ids: [idOf(leakThread)] }));
  const secondPass = await world.requestReview("maintainer");

  const retriesThread = world.threads[2];
  assert.match(world.model.last.prompt, /The list is closed\. Raise only/);
  assert.match(bodyOf(retriesThread), /exception to the closed list/);
  assert.doesNotMatch(world.review.body, /Money|Names/);
  assert.match(secondPass.summary, /Names are unescaped.*policy does not admit it/);

  // The author replies to one item, and the model calls both answered.
  world.github.addReply(world.pull, "author", idOf(zonesThread), "That is by design: the server owns zones.");
  world.model.will(answer([], { answered_comment_ids: [idOf(zonesThread), idOf(retriesThread)] }));
  await world.requestReview("maintainer");

  assert.match(
    world.review.body,
    inOrder("Accepted for the author's reason: 🔴", "Open: 🟡"),
    "Only the item with a reply is answered.",
  );

  // The author resolves the last item, and the model raises the answered one again.
  retriesThread.resolvedBy = "author";
  world.model.will(answer([findingIn(secondVersion, { ...ZONES, severity: "critical" })]));
  await world.requestReview("maintainer");

  assert.match(world.review.body, /Every item on the list is fixed or answered/);
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "COMMENTED", "COMMENTED"], threads: 3 });
});

test("Joãozinho admits two findings on pass 2 and none on pass 3, and lifts its own block", async (t) => {
  // These are for Pavo. Each would show below if it applied to a stand-in.
  const settings = '{ "rereview": "open", "approve": true, "check_run": true, "min_severity": "critical" }';
  const world = await World.start(t, { ".github/pavo.json": settings });
  world.inputs = standInInputs("joaozinho", { verdict_mode: "block" });

  // Pass 1 blocks, for a finding off the diff.
  const firstVersion = lines(60);
  world.propose({ "a.js": firstVersion });
  world.model.will(answer([findingIn(firstVersion, { ...LEAK, severity: "warning", path: "caller.js" })]));
  await world.requestReview("maintainer");

  assert.equal(world.threads[0].path, "a.js", "What blocks has a thread.");
  assert.equal(world.threads[0].line, undefined, "The thread is on the whole file.");

  // Pass 2 admits the two most serious findings in new lines.
  const secondVersion = lines(60, { [ZONES.line]: "a();", [RETRIES.line]: "b();", [MONEY.line]: "c();" });
  world.advance({ "a.js": secondVersion });
  world.model.will(
    answer([
      findingIn(secondVersion, { ...ZONES, severity: "suggestion" }),
      findingIn(secondVersion, { ...RETRIES, severity: "warning" }),
      findingIn(secondVersion, { ...MONEY, severity: "critical" }),
      findingIn(secondVersion, { ...ESCAPING, severity: "critical" }),
    ]),
  );
  await world.requestReview("maintainer");

  const linesOfNewThreads = world.threads.slice(1).map((thread) => thread.line);
  assert.deepEqual(linesOfNewThreads, [MONEY.line, RETRIES.line]);

  // Pass 3 finds all of them fixed, and admits not even a critical finding in a new line.
  const thirdVersion = lines(60, { [ZONES.line]: "d();" });
  const lateFinding = findingIn(thirdVersion, { ...ZONES, severity: "critical" });
  world.advance({ "a.js": thirdVersion });
  world.model.will(answer([lateFinding], { resolved_comment_ids: world.threads.map(idOf) }));
  await world.requestReview("maintainer");

  assert.match(world.model.last.prompt, /Raise nothing new/);
  world.expectPosted({ reviews: ["DISMISSED", "DISMISSED", "COMMENTED"], threads: 3 });
  assert.deepEqual(world.github.checks, []);
});

test("a reviewer that can approve always admits a critical finding, and takes no answer for it", async (t) => {
  const world = await reviewedCart(t, [logging()], {
    filesOnMain: { ".github/pavo.json": '{ "rereview": "closed" }' },
  });

  world.model.will(answer([percent(), naming()]));
  await world.comment("/pavo");

  for (const thread of world.threads) {
    world.github.addReply(world.pull, "author", idOf(thread), "It is fine, because of the gateway.");
  }
  world.model.will(answer([], { answered_comment_ids: world.threads.map(idOf) }));
  await world.comment("/pavo");

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "COMMENTED"], threads: 2 });
  assert.match(world.review.body, inOrder("🔴 1 open", "Accepted for the author's reason: 🟡"));
});
