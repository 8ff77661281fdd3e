// How strong a model is asked and how hard it thinks, as the real Claude Code passes that on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, refutation } from "../support/answers.js";
import { CART, percent } from "../support/shop.js";
import { World } from "../support/world.js";

function settings(fields) {
  return { ".github/pavo.json": JSON.stringify(fields) };
}

test("the effort is medium unless the input says otherwise", async (t) => {
  const world = await World.start(t);
  world.model.always = answer();

  await world.open({ "cart.js": CART });
  assert.equal(world.model.last.effort, "medium");

  world.inputs = { effort: "Low" };
  await world.comment("/pavo");
  assert.equal(world.model.last.effort, "low");
});

test("a rule raises the model and the effort for its paths, and never lowers them", async (t) => {
  const rules = [
    { paths: "auth/", model: "opus", effort: "high" },
    { paths: "cart.js", model: "haiku", effort: "low" },
  ];
  const world = await World.start(t, settings({ rules }));
  world.model.always = answer();
  const strength = () => [/sonnet|opus|haiku/.exec(world.model.last.model)[0], world.model.last.effort];

  await world.open({ "cart.js": CART });
  assert.deepEqual(strength(), ["sonnet", "medium"]);

  await world.push({ "auth/login.js": "login();\n" });
  assert.deepEqual(strength(), ["opus", "high"]);
});

test("a rule's `deep` has the serious findings of a push verified", async (t) => {
  const world = await World.start(t, settings({ rules: [{ paths: "cart.js", deep: true }] }));

  world.model.will(answer([percent()]), refutation(0));
  await world.open({ "cart.js": CART });

  assert.match(world.model.last.model, /opus/);
  assert.match(world.review.body, /refuted on verification/);
});
