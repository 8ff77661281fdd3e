// `pavo replay`: a run's decisions, made again from its record.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { pavo, ROOT, scratchFile } from "../support/process.js";
import { CART, logging, naming, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { World } from "../support/world.js";

test("replay explains a run without a network, and shows what other settings would change", async (t) => {
  const world = await World.start(t);
  const onWrongLine = percent(CART, { confidence: 85, line: 2 });
  const tooUnsure = logging(CART, { confidence: 60 });

  world.model.will(answer([onWrongLine, tooUnsure, naming()]));
  const run = await world.open({ "cart.js": CART });

  const requestsBefore = world.github.requests.length;
  const stricterSettings = scratchFile("pavo.json", JSON.stringify({ min_confidence: 90 }));
  const { stdout } = await pavo(["replay", run.outputs.record, "--config", stricterSettings]);

  assert.match(
    stdout,
    inOrder(
      /cart\.js:6: critical \(85%\).*\n {4}inline; moved from line 2/,
      "dropped: below `min_confidence`",
      "Not approved, because:\n  - 🔴 1 open",
    ),
  );
  assert.match(stdout, inOrder("With the other settings", /inline; .* => dropped/, "Verdict: approve"));
  assert.doesNotMatch(stdout, /ended otherwise/, "The replay agrees with the recorded run.");
  assert.equal(world.github.requests.length, requestsBefore);
});

test("a record of a later version asks for a newer Pavo", async () => {
  const record = scratchFile("next.json", JSON.stringify({ pavo_record: 99 }));

  const { stderr } = await pavo(["replay", record]);

  assert.match(stderr, /has version 99.*Update Pavo/);
});

for (const version of [1, 2]) {
  test(`a record of version ${version} replays to what it recorded`, async () => {
    const { stdout } = await pavo(["replay", join(ROOT, `tests/fixtures/record-v${version}.json`)]);

    assert.equal(stdout, readFileSync(join(ROOT, "tests/fixtures/record.txt"), "utf8"));
  });
}

test("a record with the answer to an unknown call is refused, and not replayed without it", async () => {
  const stored = { pavo_record: 2, evidence: { answers: { "review-0": {} } } };

  const { stderr } = await pavo(["replay", scratchFile("odd.json", JSON.stringify(stored))]);

  assert.match(stderr, /`review-0` names no call/);
});
