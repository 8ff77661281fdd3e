// `pavo eval`. The scores here test the arithmetic, not a model.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { answer, finding } from "../support/answers.js";
import { CLAUDE, pavo, ROOT, scratch, scratchFile } from "../support/process.js";
import { proposedCart } from "../support/scenarios.js";
import { logging, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";

const STARTER_SET = join(ROOT, "eval");

/** What the saved answer reports for a case: the planted defects, but for one mistake of each kind. */
function reportedDefects(caseName, planted) {
  switch (caseName) {
    // A miss, and with it a wrong approval.
    case "go-lock-leak":
      return [];
    // The right defect, near enough to count but not on its line.
    case "js-zero-limit":
      return [{ ...planted[0], line: 6 }];
    // A false alarm on a clean change.
    case "clean-ts-extract":
      return [{ path: "receipt.ts", line: 1, note: "No." }];
    default:
      return planted;
  }
}

function findingOf({ path, line, note }, index) {
  // Two findings of one category that lie close together could be taken for one.
  const category = index === 0 ? "bug" : "security";
  return finding({ path, line, severity: "critical", category, body: note });
}

/** A folder with an answer for each case of the starter set. */
function savedAnswersForStarterSet() {
  const folder = scratch();
  const caseNames = readdirSync(STARTER_SET).filter((name) => !name.endsWith(".md"));

  for (const caseName of caseNames) {
    const { defects } = JSON.parse(readFileSync(join(STARTER_SET, caseName, "case.json")));
    const findings = reportedDefects(caseName, defects).map(findingOf);
    writeFileSync(join(folder, `${caseName}.json`), JSON.stringify(answer(findings)));
  }
  return folder;
}

/** A folder with this case.json. */
function caseFolder(description) {
  return dirname(scratchFile("case.json", JSON.stringify(description)));
}

/** A case that is the world's pull request, with the defect that `percent` finds. */
function cartCase(world) {
  return caseFolder({
    repository: world.repository.dir,
    base: "main",
    head: "feature",
    defects: [{ path: "cart.js", line: 6 }],
  });
}

/** Turns a score back into the counts behind it. */
function countsOf(score) {
  return { count: Math.round((score.percent * score.n) / 100), of: score.n };
}

test("eval scores saved answers on the starter set, whose defects all lie in their diffs", async () => {
  const { stdout } = await pavo(["eval", "--answers", savedAnswersForStarterSet(), "--format", "json"]);

  const scores = JSON.parse(stdout);
  assert.deepEqual(countsOf(scores.precision), { count: 15, of: 16 });
  assert.deepEqual(countsOf(scores.recall), { count: 15, of: 16 });
  assert.deepEqual(countsOf(scores.false_alarms), { count: 1, of: 4 });
  assert.deepEqual(countsOf(scores.wrong_approvals), { count: 1, of: 14 });
  assert.deepEqual(countsOf(scores.anchor_accuracy), { count: 14, of: 15 });
  assert.equal(scores.f1, 15 / 16);
  assert.equal(scores.cases.length, 18);
});

test("eval reviews a case from a repository's history, and saves answers that score the same", async (t) => {
  const world = await proposedCart(t);
  const folder = cartCase(world);
  const savedAnswers = scratch();

  world.model.will(answer([percent(), logging()]));
  const live = await pavo(["eval", folder, "--claude", CLAUDE, "--save", savedAnswers], {
    env: world.model.environment,
  });

  const scoreRows = /Precision \| 50% .*\n\| Recall \| 100% .*\n\| F1 \| 0\.67/;
  const cost = /\$0\.0[1-9]/;
  assert.match(live.stdout, inOrder(scoreRows, cost, "within 3 lines"));

  const fromSaved = await pavo(["eval", folder, "--answers", savedAnswers]);
  assert.equal(fromSaved.stdout.replace(" of saved answers", ""), live.stdout);
});

test("eval scores saved answers that are listed in order, as in a record of version 1", async (t) => {
  const folder = cartCase(await proposedCart(t));
  const saved = { runs: [{ files: ["cart.js"], answer: answer([percent()]) }], verification: null };
  const savedAnswers = dirname(scratchFile(`${basename(folder)}.json`, JSON.stringify(saved)));

  const { stdout } = await pavo(["eval", folder, "--answers", savedAnswers]);

  assert.match(stdout, /Recall \| 100%/);
});

test("eval points at a misspelled key of a case", async () => {
  const folder = caseFolder({ defects: [{ path: "cart.js", lines: 6 }] });

  const { stderr } = await pavo(["eval", folder]);

  assert.match(stderr, /case\.json:1:31: unknown key `lines`\. Did you mean `line`/);
});

test("eval fails when a case has no saved answer, and does not score it", async (t) => {
  const world = await proposedCart(t);
  const noAnswers = scratch();

  const { status, stdout } = await pavo(["eval", cartCase(world), "--answers", noAnswers]);

  assert.equal(status, 2);
  assert.match(stdout, /not scored/);
});
