// The verdict and the check follow the pull request as it is when they are posted, whatever the event.
//
// A function in the model's script runs while Pavo waits for the answer. A run that it starts takes the script's next
// step, and ends before the slow run gets its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { reviewedCart, rewordLastCommit } from "../support/scenarios.js";
import { CART, logging, naming, percent } from "../support/shop.js";
import { bodyOf, PAVO, World } from "../support/world.js";

const SETTINGS = ".github/pavo.json";
const MISSPELT = '{\n  "min_severty": "warning"\n}\n';
const SOUND = '{\n  "min_severity": "warning"\n}\n';

function rebaseAsBot(world, options) {
  world.advance(rewordLastCommit);
  return world.run(world.pullEvent("synchronize", {}, "rebaser[bot]"), options);
}

test("a bot's rebase does not turn the check of an open critical finding into a pass", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  world.inputs = { check_run: true };
  await rebaseAsBot(world);
  await rebaseAsBot(world, { env: { PAVO_DISABLED: "true" } });
  world.threads[0].resolvedBy = "maintainer";
  await rebaseAsBot(world);

  assert.deepEqual(world.checkConclusions, ["failure", "neutral", "success"]);
});

test("a pull request that is retargeted while the model works is not approved", async (t) => {
  const world = await World.start(t);
  world.inputs = { check_run: true };
  const parent = world.repository.commit("parent", { "parent.js": "parent();\n" });
  world.propose({ "cart.js": CART }, { base: parent });

  world.model.will(() => {
    world.pull.base = world.repository.tip("main");
    return answer();
  });
  await world.run(world.pullEvent("opened"));
  assert.match(world.review.body, /Not approved:\*\* the merge base has changed/);

  world.model.will(answer());
  await world.comment("/pavo");
  assert.match(world.model.last.prompt, /R1 \+parent\(\)/);
  assert.deepEqual(world.checkConclusions, ["failure", "success"]);
});

test("a base that merely advances while the model works withholds nothing", async (t) => {
  const world = await World.start(t);

  world.model.will(() => {
    world.pull.base = world.repository.commit("main", { "other.js": "other();\n" });
    return answer();
  });
  await world.open({ "cart.js": CART });

  world.expectPosted({ reviews: ["APPROVED"] });
});

test("a slow run does not override a newer run on the same head, nor repeat it", async (t) => {
  const world = await World.start(t);

  world.model.will(async () => {
    world.model.will(answer([naming()]));
    await world.comment("/pavo");

    return answer([naming(), logging(CART, { severity: "suggestion" })]);
  });
  await world.open({ "cart.js": CART });

  world.expectPosted({ reviews: ["APPROVED", "COMMENTED"], threads: 2 });
  assert.match(world.review.body, /a newer run has given the verdict/);
});

test("a change that breaks pavo.json hears of it on that line, once, until it is mended", async (t) => {
  const world = await World.start(t);
  world.model.always = answer();

  await world.open({ [SETTINGS]: MISSPELT });
  const [thread] = world.threads;
  assert.equal(`${thread.path}:${thread.line}`, `${SETTINGS}:2`);
  assert.match(bodyOf(thread), /pavo\.json:2:3: .*min_severty/);

  await world.push({ "cart.js": CART });
  await world.push({ [SETTINGS]: SOUND });

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "COMMENTED"], threads: 1 });
  assert.match(world.review.body, /Nothing blocks/);
  assert.equal(thread.resolvedBy, PAVO);
});

test("a change that repairs pavo.json is reviewed without it, and left to a person", async (t) => {
  const world = await World.start(t, { [SETTINGS]: MISSPELT });
  world.inputs = { check_run: true };

  world.model.will(answer());
  await world.open({ [SETTINGS]: SOUND });

  world.expectPosted({ reviews: ["COMMENTED"] });
  assert.match(world.review.body, /it repairs `pavo\.json`.*A person has to approve/s);
  assert.deepEqual(world.checkConclusions, ["neutral"]);
});
