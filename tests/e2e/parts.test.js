// Large changes: parts, their bounds, and what is left for the next run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, finding } from "../support/answers.js";
import { fails } from "../support/model.js";
import { lines } from "../support/repository.js";
import { rewordLastCommit } from "../support/scenarios.js";
import { inOrder } from "../support/text.js";
import { World } from "../support/world.js";

/** About 60 KB of diff each, so one to a part. */
const THREE_LARGE_FILES = {
  "docs/guide.md": lines(2200),
  "auth/login.js": lines(2200),
  "shop/cart.js": lines(2200),
};

/** The paths of the files whose diff is in a request to the model. */
function filesIn(request) {
  const headings = request.prompt.matchAll(/^=== "(?<path>.*)"/gm);
  return [...headings].map((heading) => heading.groups.path);
}

/** Pavo's text up to where the parts differ. */
function leadingPromptOf({ system, prompt }) {
  // What comes before is Claude Code's own.
  const instructions = system.slice(system.indexOf("# Reviewing"));
  const [sharedContext] = prompt.split("You review part");
  return instructions + sharedContext;
}

/** The blocks of a request at whose end Claude Code lets the API cache all that comes before. */
function cacheBreakpointsOf({ raw }) {
  const { system, messages } = JSON.parse(raw);
  const isBreakpoint = (block) => block.cache_control !== undefined;
  return {
    inSystem: system.filter(isBreakpoint),
    inMessages: messages.flatMap((it) => it.content).filter(isBreakpoint),
  };
}

/** Returns a function whose callers all wait until there are `count` of them. */
function barrier(count) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });

  let arrived = 0;
  return () => {
    arrived += 1;
    if (arrived === count) release();
    return released;
  };
}

test("parts run side by side with one leading prompt, and merge into one review", async (t) => {
  const world = await World.start(t);
  const raisedByEveryPart = finding({
    path: "shop/cart.js",
    line: 1,
    quote: "const v1 = 1;",
    severity: "suggestion",
    category: "style",
    body: "Name it.",
  });

  // No part is answered until all three have asked, so parts that ran one after another would never end.
  const waitForAllParts = barrier(3);
  world.model.always = async (request) => {
    await waitForAllParts();
    return answer([raisedByEveryPart], { summary: `About ${filesIn(request)}.` });
  };
  const run = await world.open(THREE_LARGE_FILES);

  world.expectPosted({ reviews: ["APPROVED"], threads: 1 });
  assert.match(world.review.body, /Covered 3 of 3 files/);
  assert.match(world.summary, /^\*\*Approved\.\*\*\n\nAbout auth\/login\.js\.\n\n\*\*Open/);
  assert.match(run.log, inOrder("part 2 of 3: started on 1 file", "part 2 of 3: done"));

  const leadingPrompts = world.model.requests.map(leadingPromptOf);
  assert.equal(new Set(leadingPrompts).size, 1);
  assert.match(leadingPrompts[0], /"auth\/login\.js": part 1\n"docs\/guide\.md": part 3\n"shop\/cart\.js": part 2/);

  // The performance page says that parts share the cache of the system prompt, and of nothing else.
  const { inSystem, inMessages } = cacheBreakpointsOf(world.model.last);
  assert.match(inSystem.at(-1).text, /# Reviewing/);
  assert.deepEqual(inMessages, [JSON.parse(world.model.last.raw).messages.at(-1).content.at(-1)]);
});

test("what max_parts cuts is named, withholds approval, and is all that the next /pavo reviews", async (t) => {
  const world = await World.start(t);
  world.inputs = { max_parts: 2 };
  world.model.always = answer();

  await world.open(THREE_LARGE_FILES);
  assert.match(
    world.review.body,
    inOrder("1 file not reviewed", "Covered 2 of 3", "max_parts", "Still to review: `docs/guide.md`"),
  );

  // A push that changes no file must not lose track of what is left.
  await world.push(rewordLastCommit);
  await world.comment("/pavo");

  const afterTheFirstTwoParts = world.model.requests.slice(2);
  assert.deepEqual(afterTheFirstTwoParts.map(filesIn), [["docs/guide.md"]]);
  world.expectPosted({ reviews: ["COMMENTED", "APPROVED"] });
});

test("a part that fails for a while is tried once more, and one that keeps failing costs only its files", async (t) => {
  const world = await World.start(t);
  const overloaded = fails(529, "overloaded_error", "Overloaded");

  const attempts = {};
  world.model.always = (request) => {
    const [path] = filesIn(request);
    attempts[path] = (attempts[path] ?? 0) + 1;

    if (path === "docs/guide.md") return overloaded;
    if (path === "shop/cart.js" && attempts[path] === 1) return overloaded;
    return answer();
  };
  await world.open(THREE_LARGE_FILES);

  assert.deepEqual(attempts, { "auth/login.js": 1, "shop/cart.js": 2, "docs/guide.md": 2 });
  world.expectPosted({ reviews: ["COMMENTED"] });
  assert.match(world.review.body, inOrder("overloaded", "Still to review: `docs/guide.md`\n"));
});

test("max_cost_usd stops the spending", async (t) => {
  const world = await World.start(t);
  // The first part fits the budget, the second runs over it, and the third is never started.
  world.inputs = { max_cost_usd: 0.03, max_parallel: 1 };

  world.model.always = answer();
  await world.open(THREE_LARGE_FILES);

  assert.equal(world.model.requests.length, 2);
  assert.match(world.review.body, inOrder("2 files not reviewed", "max_cost_usd"));
});

test("3,200 changed files get a whole review", async (t) => {
  const world = await World.start(t);
  // More than the 3,000 that GitHub's API lists.
  const files = {};
  for (let n = 0; n < 3200; n++) {
    files[`pkg${n % 40}/file${n}.js`] = `export const n = ${n};\n`;
  }

  world.model.always = answer();
  await world.open(files);

  const filesShown = new Set(world.model.requests.flatMap(filesIn));
  assert.equal(filesShown.size, 3200);
  world.expectPosted({ reviews: ["APPROVED"] });
});
