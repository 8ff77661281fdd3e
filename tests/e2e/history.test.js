// What Pavo remembers of its findings from pass to pass: what closes one, what is never said twice, and whom it trusts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, finding, lineWith } from "../support/answers.js";
import { reportsFixed, reviewedCart } from "../support/scenarios.js";
import { CART, FIXED, FIXED_WITHOUT_LOGGING, logging, MOVED_DOWN, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { idOf, PAVO, World } from "../support/world.js";

/** No pull request here changes this file, so a finding on it gets no thread and is folded into the review's body. */
const OFF_THE_DIFF = { path: "checkout.js" };

/** The id that a review shows beside its first folded finding. */
function foldedIdIn(review) {
  const [, id] = /ID `(\w+)`/.exec(review.body);
  return id;
}

// Fixes.

test("a claim of 'fixed' closes nothing while its file is unchanged, but counts once it has changed", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;
  // A model may give an id as a string.
  const claimOfFix = answer([], { resolved_comment_ids: [String(idOf(thread))] });

  world.model.will(claimOfFix);
  await world.push({ "other.js": "x\n" });

  // The file changes, but this time the model claims nothing.
  world.model.will(answer());
  await world.push({ "cart.js": `// Percent is a fraction.\n${CART}` });
  assert.equal(thread.resolvedBy, null);

  world.model.will(claimOfFix);
  await world.comment("/pavo");
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "COMMENTED", "APPROVED"], threads: 1 });
});

test("a folded finding has an id, by which it is reported fixed", async (t) => {
  const folded = percent(CART, OFF_THE_DIFF);
  const world = await reviewedCart(t, [folded]);
  const firstReview = world.review;
  const id = foldedIdIn(firstReview);

  world.model.will(answer([folded]));
  await world.push({ "cart.js": MOVED_DOWN });
  assert.doesNotMatch(world.review.body, /Other observations/, "It is not folded in a second time.");
  assert.match(world.summary, new RegExp(`- 🔴 .*pullrequestreview-${firstReview.id}.*ID \`${id}\``));

  world.model.will(answer([], { resolved_comment_ids: [id] }));
  await world.push({ "cart.js": FIXED });
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "APPROVED"] });
});

test("without Contents: write, it says so once and still records the fix", async (t) => {
  const world = await reviewedCart(t, [percent(), logging()]);
  const [percentThread, loggingThread] = world.threads;
  // GitHub lets no token resolve a thread without that permission.
  world.inputs = { github_token: world.app(PAVO, { contents: "read" }) };

  world.model.will(reportsFixed(percentThread));
  await world.push({ "cart.js": FIXED });

  world.model.will(reportsFixed(loggingThread));
  await world.push({ "cart.js": FIXED_WITHOUT_LOGGING });

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "APPROVED"], threads: 2 });
  assert.doesNotMatch(world.reviews[0].body, /Contents: write/);
  assert.match(world.reviews[1].body, /Contents: write/);
  assert.doesNotMatch(world.reviews[2].body, /Contents: write/);
});

// Repeats.

test("history is paged through to its oldest finding", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  // A page holds 100, so Pavo's review and its thread end up on the third.
  for (let n = 0; n < 230; n++) {
    world.github.addReview(world.pull, "other[bot]", {
      event: "COMMENT",
      body: `Noise ${n} ${"x".repeat(1000)}`,
      comments: [{ path: "cart.js", line: 1, body: "Noise" }],
    });
  }

  world.model.will(answer([percent(MOVED_DOWN)]));
  const run = await world.push({ "cart.js": MOVED_DOWN });

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 231 });
  assert.match(run.log, /^::warning::.*"Discussion" is full/m);
  assert.match(world.review.body, inOrder("🔴 1 open", "Pass 2"));
});

// People who settle a finding.

test("/pavo accept settles a finding and recomputes the verdict without a model", async (t) => {
  const world = await reviewedCart(t, [percent(), logging(CART, OFF_THE_DIFF)]);
  const threadId = idOf(world.threads[0]);
  const foldedId = foldedIdIn(world.review);
  const bothAccepted = /🔴 .*Accepted by `maintainer`: “because we know”\n- 🟡 .*“because we know”/;

  // A wrong id is answered with the right ones.
  await world.comment("/pavo accept nonsense");
  assert.match(world.remarks[0], inOrder("No finding has the ID `nonsense`", foldedId));

  const acceptance = await world.comment(`/pavo accept ${foldedId.toUpperCase()}, ${threadId} because we know`);
  await world.rerun(acceptance);
  world.expectPosted({ reviews: ["COMMENTED", "APPROVED"], threads: 1, remarks: 1 });
  assert.match(world.summary, bothAccepted);

  // It stays settled when the model finds it again.
  world.model.will(answer([percent(MOVED_DOWN)]));
  await world.push({ "cart.js": MOVED_DOWN });
  world.expectPosted({ reviews: ["COMMENTED", "DISMISSED", "APPROVED"], threads: 1, remarks: 1 });
  assert.match(world.summary, bothAccepted);
});

test("/pavo accept does not approve a head that was not reviewed", async (t) => {
  const world = await reviewedCart(t, [percent()]);

  // The command is run before the push's own event.
  world.advance({ "backdoor.js": "open();\n" });
  await world.comment(`/pavo accept ${idOf(world.threads[0])}`);
  assert.match(world.review.body, /Not approved:\*\* 1 file not reviewed/);

  world.model.will(answer());
  await world.run(world.pullEvent("synchronize"));
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "APPROVED"], threads: 1 });
});

test("resolving a thread settles it only for someone with write permission", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;
  world.model.always = answer([percent()]);

  thread.resolvedBy = "reader";
  await world.comment("/pavo");

  thread.resolvedBy = "maintainer";
  await world.comment("/pavo");

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "APPROVED"], threads: 1 });
  assert.match(world.review.body, /Accepted by `maintainer`/);
});

// Whose history it is.

test("the TypeScript Pavo's reviews and threads are its own history, and a user of the same name is not", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART, "other.js": "same();\n" });

  const oldMeta = {
    sha: world.pull.head.slice(0, 7),
    instructions: "default",
    model: "sonnet",
    ref: "main",
    run: "https://example.com",
  };
  const oldReviewMarker = `<!-- pavo:meta ${JSON.stringify(oldMeta)} -->`;
  const oldFindingMarker = '<!-- pavo:finding {"severity":"critical","confidence":95} -->';
  world.github.addReview(world.pull, PAVO, {
    event: "COMMENT",
    body: `Old.\n\n${oldReviewMarker}`,
    comments: [
      { path: "cart.js", line: 6, body: `🔴 ${percent().body}\n\n${oldFindingMarker}` },
      // Without a marker, only the emoji gives the severity.
      { path: "cart.js", line: 7, body: `🟡 ${logging().body}` },
    ],
  });

  const namesake = "heron";
  world.github.addReview(world.pull, namesake, {
    event: "APPROVE",
    body: `A person's words. ${oldReviewMarker}`,
    comments: [{ path: "cart.js", line: 2, body: "🔴 Not Pavo's." }],
  });

  const reopening = await world.run(world.pullEvent("reopened"));
  assert.equal(reopening.outputs.skip_reason, "already_done");

  world.model.will(answer([logging(FIXED)], { resolved_comment_ids: [idOf(world.threads[0])] }));
  await world.push({ "cart.js": FIXED });

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 3 });
  assert.match(world.review.body, inOrder("Not approved:** 🟡 1 open", "Pass 2"));
  assert.match(world.model.last.prompt, inOrder("# Discussion", "A person's words", "Not Pavo's"));
  assert.doesNotMatch(world.model.last.prompt, /R1 \+same/, "The old review has covered other.js.");
  assert.equal(world.reviewsBy(namesake)[0].state, "APPROVED", "A person's approval is not Pavo's to dismiss.");
});

test("a marker that someone else edited is not believed", async (t) => {
  const world = await World.start(t);
  // A folded finding is stored nowhere but in the review's marker.
  const folded = finding({
    ...OFF_THE_DIFF,
    ...lineWith(CART, "return"),
    severity: "critical",
    body: "The caller rounds twice.",
  });
  // No push touches other.js, so it is in a later prompt only if the whole change is reviewed again.
  const untouchedFile = /R1 \+same/;

  world.model.will(answer([folded]));
  await world.open({ "cart.js": CART, "other.js": "same();\n" });

  world.model.will(answer());
  await world.push({ "cart.js": FIXED });

  const [firstReview] = world.reviews;
  firstReview.body = firstReview.body.replace('"critical"', '"praise"');
  firstReview.editor = "author";

  world.model.will(answer([folded]));
  await world.push({ "cart.js": MOVED_DOWN });
  assert.match(world.model.last.prompt, untouchedFile);

  // One full review is enough to make up for the edit.
  world.model.will(answer());
  await world.push({ "cart.js": CART });
  assert.doesNotMatch(world.model.last.prompt, untouchedFile);

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "COMMENTED", "COMMENTED"] });
});
