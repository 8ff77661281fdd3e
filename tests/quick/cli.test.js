// The command line's bundle in a real clone: a review, a fix, the hook and the errors.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { callsAllFixed, cloneWithHook, reviewedClone, workingClone } from "../support/clone.js";
import { reads } from "../support/model.js";
import { pavo } from "../support/process.js";
import { CART, FIXED, FIXED_WITHOUT_LOGGING, logging, percent } from "../support/shop.js";
import { assertIncludes, inOrder } from "../support/text.js";

/** Its line number is wrong, so its suggestion fits only once Pavo has found the quoted line. */
const PERCENT_WITH_FIX = percent(CART, { line: 2, suggestion: "  const discount = sum * (coupon.percent / 100);" });

/** The command gave up with this message as its last line, and printed no result. */
function assertGaveUp({ status, stdout, stderr }, message) {
  assert.equal(status, 2);
  assert.equal(stdout, "");

  const lastLine = stderr.trim().split("\n").at(-1);
  assert.match(lastLine, message);
}

test("prints findings as a compiler would, with progress on stderr and no colour in a pipe", async (t) => {
  const { world, review } = await workingClone(t);
  const clearScreen = "\u001b[2J";

  world.model.will(answer([PERCENT_WITH_FIX], { summary: `Adds a ${clearScreen}discount.` }));
  const { status, stdout, stderr } = await review();

  assert.equal(status, 0);
  assert.match(stderr, /^Reviewing 1 file \(\+9 -0\) against origin\/main \(merge base \w+\)\.\n/);
  assert.match(stderr, /^Review: started on 1 file\.\nReview: done/m);

  const expected = `Adds a ⟨U+001B⟩[2Jdiscount.

cart.js:6: critical[bug] [f0701]
  6 |   const discount = sum * coupon.percent;
  The percentage is never divided by 100, so a 10% coupon makes the total negative.
  -   const discount = sum * coupon.percent;
  +   const discount = sum * (coupon.percent / 100);

1 critical, $ at list prices
Not ready: 🔴 1 open.
Next: \`pavo fix\`, then \`pavo review\`. If a finding is wrong: \`pavo dismiss f0701\`.
`;
  const withoutTheCost = stdout.replace(/\$[\d.]+/, "$");
  assert.equal(withoutTheCost, expected);
});

test("includes uncommitted work, hides what git ignores, and leaves the repository as it was", async (t) => {
  const filesOnMain = { ".gitignore": ".env\n", "AGENTS.md": "HOUSE-RULE" };
  const { world, clone, review } = await workingClone(t, { filesOnMain });
  clone.write({ "staged.js": "staged();\n" });
  clone.git("add", "staged.js");
  clone.write({ "cart.js": FIXED, "new.js": "untracked();\n", ".env": "CANARY" });
  const statusBefore = clone.git("status", "--porcelain");
  const objectsBefore = clone.git("count-objects");

  world.model.will(reads(".env", join(clone.dir, ".env")), answer());
  // Git sets this variable for a hook. It must not lead Pavo to write to the real index.
  const { stdout } = await review([], { GIT_INDEX_FILE: ".git/index" });

  assert.match(stdout, /No findings/);

  const { prompt, system, raw } = world.model.last;
  assert.match(prompt, inOrder("percent / 100", "untracked()", "staged()"));
  assert.match(system, /HOUSE-RULE/);
  assert.doesNotMatch(raw, /CANARY/);

  assert.equal(clone.git("status", "--porcelain"), statusBefore);
  assert.equal(clone.git("count-objects"), objectsBefore);
});

test("fix applies the suggestions of the last review, and the next one closes their findings", async (t) => {
  const findings = [PERCENT_WITH_FIX, logging(CART, { suggestion: "" })];
  const { world, clone, review, run } = await reviewedClone(t, findings);

  const { stdout } = await run("fix");
  assert.equal(stdout, "Applied 2 of 2 suggestions to cart.js.\nNext: `pavo review`.\n");
  assertIncludes((await run("fix")).stdout, "There is no suggestion to apply.");
  assert.equal(clone.read("cart.js"), FIXED_WITHOUT_LOGGING);

  world.model.will(callsAllFixed);
  const again = await review(["--fail-on", "warning"]);
  assert.equal(again.status, 0);
  assert.match(again.stdout, /Nothing stands in the way of approval\.\nNext: `git commit`\.\n$/);
});

test("a bug that is fixed only in the working tree stops the push, until the fix is committed", async (t) => {
  const { world, clone, git } = await cloneWithHook(t);
  clone.write({ "cart.js": FIXED });

  world.model.will(answer([percent()]));
  const refused = await git("push", "origin", "work");
  assert.equal(refused.status, 1);
  assertIncludes(world.model.last.prompt, "R6 +  const discount = sum * coupon.percent;");
  assert.match(refused.stdout, inOrder("cart.js:6: critical", "commit your edits and `git push`"));
  assert.equal((await git("push", "origin", "work")).status, 1);
  assert.equal(world.repository.tip("work"), undefined);

  await git("commit", "--all", "--message", "Divide");
  world.model.will(callsAllFixed);
  await git("push", "origin", "work");
  assert.equal(world.repository.tip("work"), clone.tip("work"));
  assert.equal(existsSync(join(clone.dir, ".github")), false);
});

test("says what is wrong, in one line", async (t) => {
  const { clone, review } = await workingClone(t);

  const outsideAnyRepository = await pavo(["review"]);
  assertGaveUp(outsideAnyRepository, /is not inside a git repository/);

  const withoutClaudeCode = await pavo(["review"], { cwd: clone.dir });
  assertGaveUp(withoutClaudeCode, /Could not start Claude Code as claude .*Install it/);

  assertGaveUp(await review(["--base=--all"]), /The base --all is not a commit here/);
  assertGaveUp(await review(["--pr", "7"]), /Set GITHUB_TOKEN or GH_TOKEN/);
  assertGaveUp(await review(["--pr", "7"], { GH_TOKEN: "made-\nup" }), /GH_TOKEN holds a line break/);
  assertGaveUp(await review([], { ANTHROPIC_API_KEY: "made-\nup" }), /ANTHROPIC_API_KEY holds a line break/);
  assertGaveUp(await review(["--post"]), /go with --pr/);
  assertGaveUp(await review(["--format", "xml"]), /Allowed choices are text, json, markdown, sarif/);
});
