// The file in which a repository's reviews are kept, and what can happen to it.

import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { lockHandlers } from "../../js/host/lock.js";
import { answer, finding, lineWith } from "../support/answers.js";
import { callsAllFixed, reviewedClone, workingClone } from "../support/clone.js";
import { hangs } from "../support/model.js";
import { ROOT, scratch } from "../support/process.js";
import { FIXED, percent } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";

const GATE = ["--fail-on", "warning"];

function ledgerOf(clone) {
  return join(clone.dir, ".git/pavo/ledger.json");
}

function filesKeptIn(clone) {
  const entries = readdirSync(join(clone.dir, ".git/pavo"), { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
}

/** Starts a review, and resolves once the model has its prompt. */
function reviewUntilTheModel({ world, review }, step) {
  return new Promise((resolve) => {
    const running = review();
    world.model.will(() => {
      resolve({ running });
      return step;
    });
  });
}

function untilPrinted(running, text) {
  return new Promise((resolve) => running.child.stderr.on("data", (chunk) => chunk.includes(text) && resolve()));
}

test("it has a version, only its owner can read it, and nothing else is left", async (t) => {
  const { clone } = await reviewedClone(t, [percent()]);

  assert.deepEqual(filesKeptIn(clone), ["ledger.json"]);
  assert.equal(JSON.parse(readFileSync(ledgerOf(clone), "utf8")).pavo_ledger, 2);
  assert.equal(statSync(ledgerOf(clone)).mode & 0o777, 0o600);
});

test("version 1, as it was released, is read whole", async (t) => {
  const { world, clone, review, run, open } = await workingClone(t);
  clone.write({ ".git/pavo/work-3db6d253.json": readFileSync(join(ROOT, "tests/fixtures/ledger-v1.json")) });

  const listed = (await open()).map(({ id, line, fix_prompt }) => [id, line, fix_prompt]);
  assert.deepEqual(listed, [["f0701", 6, "Divide by 100."]]);
  await run("fix");
  assert.equal(clone.read("cart.js"), FIXED);

  world.model.will(callsAllFixed);
  await review();
  assertIncludes(world.model.last.prompt, "(warning): dismissed by a person as wrong");
});

for (const [damage, spoil] of Object.entries({
  "cut short": (text) => text.slice(0, 100),
  empty: () => "",
  "of another shape": () => '{"pavo_ledger":2,"findings":[{}]}',
  "not text": () => Buffer.from([0, 255, 254, 0]),
})) {
  test(`one that is ${damage} is reported and set aside`, async (t) => {
    const { world, clone, review } = await reviewedClone(t, [percent()]);
    const spoiled = spoil(readFileSync(ledgerOf(clone), "utf8"));
    writeFileSync(ledgerOf(clone), spoiled);

    world.model.will(answer([percent()]));
    const { status, stderr } = await review(GATE);

    assert.equal(status, 1);
    assert.match(stderr, /ledger is damaged .* set aside as .*\.json\.damaged/);
    assert.deepEqual(readFileSync(`${ledgerOf(clone)}.damaged`), Buffer.from(spoiled));
    assertIncludes((await review()).stderr, "Nothing has changed");
  });
}

test("one of a later version is left as it is", async (t) => {
  const { world, clone, review, run } = await reviewedClone(t, []);
  writeFileSync(ledgerOf(clone), '{"pavo_ledger":3}');

  world.model.will(answer());
  const reviewed = await review();
  const listed = await run("findings");

  assert.deepEqual([reviewed.status, listed.status], [0, 2]);
  assert.match(reviewed.stderr, /will not be remembered.*has version 3.*Update Pavo/);
  assert.equal(readFileSync(ledgerOf(clone), "utf8"), '{"pavo_ledger":3}');
});

test("a repository that cannot be written to is reviewed all the same", async (t) => {
  const { world, clone, reviewUnderFileModes } = await workingClone(t);
  chmodSync(join(clone.dir, ".git"), 0o555);
  t.after(() => chmodSync(join(clone.dir, ".git"), 0o755));

  world.model.will(answer([percent()]));
  const { stdout, stderr } = await reviewUnderFileModes([]);

  assertIncludes(stdout, "cart.js:6: critical");
  assertIncludes(stderr, "This review will not be remembered.");
});

test("of two runs at once, the second waits and pays nothing", async (t) => {
  const setup = await workingClone(t);
  let release;
  const held = new Promise((resolve) => {
    release = () => resolve(answer([percent()]));
  });
  const { running: first } = await reviewUntilTheModel(setup, held);

  const second = setup.review();
  await untilPrinted(second, "Waiting for another run");
  release();

  assertIncludes((await first).stdout, "cart.js:6: critical");
  assert.equal((await second).stdout, (await first).stdout);
});

test("an interrupted run leaves no lock, and that of a killed one is taken over", async (t) => {
  const setup = await workingClone(t);
  const { world, clone, review } = setup;
  const { running } = await reviewUntilTheModel(setup, hangs);
  running.child.kill("SIGINT");
  await running;
  assert.deepEqual(filesKeptIn(clone), []);

  const lock = join(clone.dir, ".git/pavo/review.lock");
  const aMinuteAgo = new Date(Date.now() - 60_000);
  writeFileSync(lock, "gone");
  utimesSync(lock, aMinuteAgo, aMinuteAgo);
  world.model.will(answer());

  assert.equal((await review()).status, 0);
  assert.deepEqual(filesKeptIn(clone), ["ledger.json"]);
});

test("while the model works, another working tree is reviewed and a finding dismissed, and all is kept", async (t) => {
  const setup = await reviewedClone(t, [percent()]);
  const { world, clone, review, run } = setup;
  const linked = join(scratch(), "linked");
  clone.git("worktree", "add", "--quiet", "-b", "other", linked, "origin/main");
  const basket = "export const first = (basket) => basket.items[1];\n";
  writeFileSync(join(linked, "basket.js"), basket);
  clone.write({ "till.js": "till();\n" });
  let release;
  const held = new Promise((resolve) => {
    release = () => resolve(answer());
  });
  const { running } = await reviewUntilTheModel(setup, held);

  const body = "This is the second item, since arrays count from zero.";
  world.model.will(
    answer([finding({ path: "basket.js", ...lineWith(basket, "items[1]"), severity: "warning", body })]),
  );
  assert.equal((await review(GATE, {}, linked)).status, 1);
  assert.equal((await run("dismiss", "f0701")).status, 0);
  release();
  await running;

  assert.equal((await review(GATE)).status, 0);
  assert.equal((await review(GATE, {}, linked)).status, 1);
});

test("a run that has lost its lock does not write over the other's work", () => {
  const path = join(scratch(), "ledger.json");
  assert.ok(lockHandlers.tryLock({ path }));
  writeFileSync(`${path}.lock`, "another");

  assert.throws(() => lockHandlers.replace({ path, text: "{}" }), /Another run has taken its lock/);
  lockHandlers.unlock({ path });

  assert.deepEqual(readdirSync(dirname(path)), ["ledger.json.lock"]);
});
