// `pavo backtest FIX…`: the bugs of the fixes that the user names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { judgement, modelFor, Past } from "../support/past.js";
import { scratch } from "../support/process.js";
import { lines } from "../support/repository.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { assertIncludes, inOrder } from "../support/text.js";

/** Lands a defect in a folder of its own, and then a repair that does not call itself one. */
function quietBugIn(past, folder) {
  const culprit = past.land(`Add ${folder}`, { [`${folder}/cart.js`]: CART });
  return [culprit, past.land(`SHOP-12 in ${folder}`, { [`${folder}/cart.js`]: FIXED })];
}

test("a named fix is reviewed and judged whatever its title says, and no other is", async (t) => {
  const past = new Past();
  const [, fix] = quietBugIn(past, "shop");
  past.land("Add a cart", { "cart.js": CART });
  past.land("Fix the cart", { "cart.js": FIXED });
  const model = await modelFor(t);
  model.will(answer([percent(CART, { path: "shop/cart.js" })]), judgement([0]));

  const { status, stdout, stderr } = await past.backtest([fix.slice(0, 8)], { model });

  assert.equal(status, 0, stderr);
  assert.match(stdout, inOrder("caught 1 of 1 bug", "## Caught: `SHOP-12 in shop`", "`Add shop`"));
});

test("fixes are taken in their order, each once, by any name and past the default limit", async () => {
  const past = new Past();
  const pairs = Array.from("abcdefghijk", (folder) => quietBugIn(past, folder));
  past.git("tag", "--annotate", "-m", "Release", "v1", pairs[0][1]);
  const others = pairs.slice(1, -1).map(([, fix]) => fix.toUpperCase());

  assert.deepEqual(await past.pairs("v1", ...others, " HEAD ", pairs[0][1]), pairs);
});

test("the merge of a pull request names its fix, and so does a branch that is not merged", async () => {
  const past = new Past();
  const culprit = past.land("Add a discount", { "cart.js": CART });
  past.git("checkout", "--quiet", "-b", "hotfix");
  const unmerged = past.land("Divide", { "cart.js": FIXED });
  past.git("checkout", "--quiet", "main");
  const merge = past.mergePull(9, "Totals", () => past.land("Divide it", { "cart.js": FIXED }));

  assert.deepEqual(await past.pairs("hotfix"), [[culprit, unmerged]]);
  assert.deepEqual(await past.pairs(merge), [[culprit, merge]]);
});

test("a large and late fix of lines from several changes leads to the one that wrote most, however huge", async () => {
  const past = new Past();
  const wrong = (count, name) => lines(count).replaceAll("const v", `let ${name}`);
  const culprit = past.land("Add the tables", { "a.js": wrong(12, "a"), "huge.js": lines(2000) });
  past.land("Add one more", { "b.js": wrong(1, "b") });
  past.wait(1000);
  const mended = (text) => text.replaceAll(";", " + offset;");
  const fix = past.land("Fix the offsets", { "a.js": mended(wrong(12, "a")), "b.js": mended(wrong(1, "b")) });

  assert.deepEqual(await past.pairs(), []);
  assert.deepEqual(await past.pairs(fix), [[culprit, fix]]);
});

test("a fix that blames a change without code is traced by its lines", async () => {
  const past = new Past();
  const culprit = past.land("Add a discount", { "cart.js": CART });
  const prose = past.land("Describe it", { "README.md": "# Discounts\n" });
  const fix = past.land(`Fix the total\n\nRegression introduced in ${prose}.`, { "cart.js": FIXED });

  assert.deepEqual(await past.pairs(fix), [[culprit, fix]]);
});

test("two fixes of one change are two bugs, each with a name of its own", async () => {
  const past = new Past();
  const [culprit, first] = quietBugIn(past, "shop").map((id) => id.slice(0, 7));
  const second = past.land("Log less", { "shop/cart.js": FIXED.replace(", coupon.code", "") }).slice(0, 7);

  const names = (await past.bugs(first, second)).map((bug) => bug.name);

  assert.deepEqual(names, [culprit, `${culprit}-${second}`]);
});

test("a fix that leads nowhere is named with the reason, and fails the command only if all do", async () => {
  const past = new Past({ "old.js": CART });
  const start = past.git("rev-parse", "HEAD");
  const [, fix] = quietBugIn(past, "shop");
  const prose = past.land("Fix the manual", { "README.md": "# The shop\n" });
  const old = past.land("Fix the old cart", { "old.js": FIXED });

  const some = await past.backtest(["--list", prose, fix]);
  assert.equal(some.status, 0);
  assertIncludes(some.stdout, "# 1 bug");
  assert.match(some.stderr, inOrder(prose, "only tests, prose"));

  const folder = scratch();
  const round = () => past.backtest(["--exchange", folder, prose, fix]);
  await round();
  assert.match((await round()).stderr, inOrder("Going on with the 1 bug", prose));

  const none = await past.backtest(["--list", start, old]);
  assert.equal(none.status, 2);
  assert.match(none.stderr, inOrder(start, "oldest commit", old, "Its lines come from", "pavo eval"));
});

test("a name that is no commit, or a flag that chooses other fixes, is refused before anything runs", async () => {
  const past = new Past();
  const [, fix] = quietBugIn(past, "shop");

  for (const [args, words] of [
    [[fix, "#12"], "#12 is not a commit here"],
    [["--", "--all"], "--all is not a commit here"],
    [["HEAD~2..HEAD"], "is not a commit here"],
    [[fix, "--limit", "10"], "--limit and --since choose among"],
    [[fix, "--since", "1 year"], "--limit and --since choose among"],
  ]) {
    const { status, stderr } = await past.backtest(args);
    assert.equal(status, 2);
    assertIncludes(stderr, words);
  }
});
