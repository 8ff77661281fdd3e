// Large changes: parts, their bounds, and what is left for the next run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fails } from "../support/model.js";
import { lines } from "../support/repository.js";
import { answer, World } from "../support/world.js";

/** About 60 KB of diff each, so one to a part. */
const THREE = { "docs/guide.md": lines(2200), "auth/login.js": lines(2200), "shop/cart.js": lines(2200) };
const filesOf = ({ prompt }) => [...prompt.matchAll(/^=== "(.*)"/gm)].map(([, path]) => path);
const finding = {
  path: "shop/cart.js",
  line: 1,
  quote: "const v1 = 1;",
  severity: "suggestion",
  category: "style",
  confidence: 90,
  body: "Name it.",
};

test("parts run side by side with one leading prompt, and merge into one review", async (t) => {
  const world = await World.start(t);
  const waiting = [];
  // No part is answered until all three have asked.
  world.model.always = async (request) => {
    await new Promise((resolve) => waiting.push(resolve) === 3 && waiting.map((release) => release()));
    return answer([finding], { summary: `About ${filesOf(request)}.` });
  };
  const run = await world.open(THREE);

  world.expect(["APPROVED"], 1);
  assert.match(world.review.body, /^About auth\/login\.js\.\n\n\*\*Approved[\s\S]*Covered 3 of 3 files/);
  const leads = world.model.requests.map(
    ({ system, prompt }) => system.slice(system.indexOf("# Reviewing")) + prompt.split("You review part")[0],
  );
  assert.equal(new Set(leads).size, 1);
  assert.match(leads[0], /"auth\/login\.js": part 1\n"docs\/guide\.md": part 3\n"shop\/cart\.js": part 2/);
  assert.match(run.log, /part 2 of 3: started on 1 file[\s\S]*part 2 of 3: done/);
});

test("what max_parts cuts is named, withholds approval, and is all that the next /pavo reviews", async (t) => {
  const world = await World.start(t);
  world.inputs = { max_parts: 2 };
  world.model.always = answer();
  await world.open(THREE);
  assert.match(
    world.review.body,
    /1 file not reviewed[\s\S]*Covered 2 of 3[\s\S]*max_parts[\s\S]*Still to review: `docs\/guide\.md`/,
  );
  await world.push((repository) => repository.git("commit", "--amend", "-m", "Reworded"));
  await world.comment("/pavo");
  assert.deepEqual(world.model.requests.slice(2).map(filesOf), [["docs/guide.md"]]);
  world.expect(["COMMENTED", "COMMENTED", "APPROVED"]);
});

test("a part that fails for a while is tried once more, and one that keeps failing costs only its files", async (t) => {
  const world = await World.start(t);
  const tries = {};
  world.model.always = (request) => {
    const [path] = filesOf(request);
    tries[path] = (tries[path] ?? 0) + 1;
    return path === "docs/guide.md" || (path === "shop/cart.js" && tries[path] === 1)
      ? fails(529, "overloaded_error", "Overloaded")
      : answer();
  };
  await world.open(THREE);
  assert.deepEqual(tries, { "auth/login.js": 1, "shop/cart.js": 2, "docs/guide.md": 2 });
  world.expect(["COMMENTED"]);
  assert.match(world.review.body, /overloaded[\s\S]*Still to review: `docs\/guide\.md`\n/);
});

test("max_cost_usd stops the spending", async (t) => {
  const world = await World.start(t);
  world.inputs = { max_cost_usd: 0.03, max_parallel: 1 };
  world.model.always = answer();
  await world.open(THREE);
  assert.equal(world.model.requests.length, 2);
  assert.match(world.review.body, /2 files not reviewed[\s\S]*max_cost_usd/);
});

test("3,200 changed files get a whole review", async (t) => {
  const world = await World.start(t);
  world.model.always = answer();
  await world.open(
    Object.fromEntries(
      Array.from({ length: 3200 }, (_, n) => [`pkg${n % 40}/file${n}.js`, `export const n = ${n};\n`]),
    ),
  );
  assert.equal(new Set(world.model.requests.flatMap(filesOf)).size, 3200);
  world.expect(["APPROVED"]);
});
