// The second run of `pavo review`. The scripted model fails a test in which it is run unexpectedly.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { answering, callsAllFixed, filesIn, reviewedClone, workingClone } from "../support/clone.js";
import { fails } from "../support/model.js";
import { scratch } from "../support/process.js";
import { lines } from "../support/repository.js";
import { CART, FIXED, logging, MOVED_DOWN, percent } from "../support/shop.js";
import { assertExcludes, assertIncludes, inOrder } from "../support/text.js";

const GATE = ["--fail-on", "warning"];
const WITH_STOCK = { files: { "cart.js": CART, "stock.js": lines(50) } };

test("a second run sends only what changed, closes what was fixed and reports what is open", async (t) => {
  const { world, clone, review } = await reviewedClone(t, [percent(), logging()], WITH_STOCK);
  clone.write({ "cart.js": `// Totals\n${FIXED}` });

  world.model.will(answer([], { resolved_comment_ids: ["f0701"] }));
  const { status, stdout } = await review(GATE);

  const { prompt } = world.model.last;
  assert.deepEqual(filesIn(prompt), ["cart.js"]);
  assert.match(prompt, inOrder("## id `f0701` (critical): open", "This is a re-review", "*R7 +  const discount"));
  assert.equal(status, 1);
  assert.match(stdout, inOrder("cart.js:8: warning", "8 |   console.log", "Still open", "Fixed: The percentage"));
  assertExcludes(stdout, "critical");
  assert.equal(clone.git("status", "--porcelain"), "M cart.js");
});

test("the brief is printed, and a second run is shown it and may let it stand", async (t) => {
  const { world, clone, review } = await workingClone(t, WITH_STOCK);
  const brief = {
    read_first: [{ path: "cart.js", line: 6, why: "Discounts\nbefore tax.\u001b[2J" }],
    interfaces: ["`total` needs a coupon."],
  };
  world.model.will(answer([], { brief }), answer());

  const first = await review();
  clone.write({ "cart.js": FIXED });
  const second = JSON.parse((await review(["--format", "json"])).stdout);
  const markdown = await review(["--format", "markdown"]);

  const lists = ["Read first:\n  - cart.js:6: Discounts before tax.", "stored data:\n  - `total` needs a coupon."];
  assert.match(first.stdout, inOrder("Adds a discount.", ...lists));
  assertExcludes(first.stdout, "\u001b");
  assertIncludes(world.model.last.prompt, "`total` needs a coupon.");
  assert.deepEqual([second.summary, second.brief.interfaces], ["Adds a discount.", brief.interfaces]);
  assert.match(markdown.stdout, inOrder("Adds a discount.", "**Read first:** `cart.js:6`"));
});

test("what is still open is in every format, once, though the model finds it again", async (t) => {
  const { world, clone, review } = await reviewedClone(t, [percent()]);
  clone.write({ "cart.js": MOVED_DOWN });
  world.model.will(answer([percent(MOVED_DOWN)]));

  const json = JSON.parse((await review(["--format", "json"])).stdout);
  const sarif = JSON.parse((await review(["--format", "sarif"])).stdout);
  const markdown = (await review(["--format", "markdown"])).stdout;

  const standing = json.findings.filter(({ fate }) => fate.kind !== "dropped");
  assert.deepEqual(
    standing.map(({ id, anchor }) => [id, anchor.line]),
    [["f0701", 9]],
  );
  assert.deepEqual(json.earlier, ["f0701"]);
  assert.deepEqual(
    sarif.runs[0].results.map(({ locations }) => locations[0].physicalLocation.region.startLine),
    [9],
  );
  assert.match(markdown, inOrder("Pass 2", "`cart.js:9`", "makes the total negative"));
  assertExcludes(markdown, "]()");
});

test("a finding whose line was rewritten stays open until the model finds it fixed", async (t) => {
  const { world, clone, review } = await reviewedClone(t, [percent(CART, { suggestion: "  const discount = 0;" })]);
  clone.write({ "cart.js": CART.replace("sum * coupon.percent", "coupon.percent * sum") });

  world.model.will(answer());
  const { status, stdout } = await review(GATE);

  assert.equal(status, 1);
  assertIncludes(stdout, "cart.js:6: critical[bug] (its code has been replaced since)");
  assertExcludes(stdout, "discount = 0");
});

test("the model's word closes nothing in a file that has not changed", async (t) => {
  const { world, clone, review } = await reviewedClone(t, [percent()], WITH_STOCK);
  clone.write({ "stock.js": lines(51) });

  world.model.will(callsAllFixed);
  const { status, stdout } = await review(GATE);

  assert.equal(status, 1);
  assertIncludes(stdout, "It looks fixed, but its file has not changed. If you agree: `pavo dismiss f0701`.");
});

test("a finding can be fixed in another file that it names, for as long as that fix is there", async (t) => {
  const pointing = percent(CART, { body: "`stock.js:3` gives a whole percentage, which makes the total negative." });
  const { world, clone, review } = await reviewedClone(t, [pointing], WITH_STOCK);
  clone.write({ "stock.js": lines(50, { 3: "const v3 = 0.03;" }) });

  world.model.will(callsAllFixed, answer());
  assert.equal((await review(GATE)).status, 0);

  // This drops the uncommitted fix.
  clone.commit("work", { "till.js": "till();\n" });
  assert.equal((await review([...GATE, "--committed"])).status, 1);
});

test("a finding stays in its place when the same edit is made above it", async (t) => {
  const block = (value) => `${"same();\n".repeat(4)}rate(${value});\n${"same();\n".repeat(4)}`;
  const rates = (first, second) => `${block(first)}${lines(10)}${block(second)}`;
  const found = percent(CART, { path: "rates.js", line: 24, quote: "rate(200);" });
  const options = { filesOnMain: { "rates.js": rates(2, 2) }, files: { "rates.js": rates(2, 200) } };
  const { world, clone, review, open } = await reviewedClone(t, [found], options);
  clone.write({ "rates.js": rates(200, 200) });

  world.model.will(answer());
  await review();

  assert.equal((await open())[0].line, 24);
});

test("a finding stays on its code when a line of the base beside it is edited", async (t) => {
  const options = { filesOnMain: { "cart.js": FIXED }, files: { "cart.js": CART } };
  const { world, clone, review, open } = await reviewedClone(t, [percent()], options);
  clone.write({ "cart.js": MOVED_DOWN.replace("coupon.code", "coupon.id") });

  world.model.will(answer());
  await review();

  const [{ line, outdated }] = await open();
  assert.deepEqual([line, outdated], [9, false]);
});

test("no re-review policy keeps a later local pass from raising a warning", async (t) => {
  const filesOnMain = { ".github/pavo.json": '{"rereview":"closed"}' };
  const { world, clone, review } = await reviewedClone(t, [], { filesOnMain });
  clone.write({ "cart.js": FIXED });

  world.model.will(answer([logging()]));

  assert.equal((await review(GATE)).status, 1);
});

test("a finding follows its file to a new name, goes with it, and comes back with it", async (t) => {
  const { world, clone, review, open } = await reviewedClone(t, [percent()], WITH_STOCK);
  world.model.always = answer();
  const placesAfter = async (files) => {
    clone.write(files);
    await review();
    return (await open()).map(({ path, line }) => `${path}:${line}`);
  };

  assert.deepEqual(await placesAfter({ "cart.js": null, "basket.js": CART }), ["basket.js:6"]);
  assert.deepEqual(await placesAfter({ "basket.js": null }), []);
  assert.deepEqual(await placesAfter({ "basket.js": MOVED_DOWN }), ["basket.js:9"]);
});

// An unchanged tree.

test("an unchanged tree costs no model run, and gives the same output and status", async (t) => {
  const { world, clone, review } = await workingClone(t);
  clone.write({ "till.js": "till();\n" });
  world.model.will(answer([percent()]));

  const first = await review(GATE);
  const second = await review(GATE);

  assert.deepEqual([second.status, second.stdout], [1, first.stdout]);
  assertIncludes(second.stderr, "Nothing has changed");
  assert.equal((await review()).status, 0);
  assert.equal((await review(["--fail-on", "critical"])).status, 1);
});

test("nor does committing it, rebasing it or editing an ignored file", async (t) => {
  const { world, clone, review } = await workingClone(t);
  clone.write({ "till.js": "till();\n" });
  world.model.will(answer([percent()]));
  await review();

  clone.commit("work", { "till.js": "till();\n" });
  assert.equal((await review([...GATE, "--committed"])).status, 1);

  world.repository.commit("main", { "stock.js": "stock();\n" });
  clone.git("pull", "--quiet", "--rebase", "origin", "main");
  clone.write({ "app.snap": "A snapshot.\n" });
  const { status, stdout } = await review(GATE);
  assert.equal(status, 1);
  assert.match(stdout, inOrder("cart.js:6: critical", "no model run"));
});

test("an edit that keeps a file's size is no unchanged tree", async (t) => {
  const { world, clone, review } = await reviewedClone(t, []);
  clone.write({ "cart.js": CART.replace("sum = 0", "sum = 1") });

  world.model.will(answer([percent()]));

  assert.equal((await review(GATE)).status, 1);
});

test("a review that was left unfinished goes on with what is owed", async (t) => {
  const files = { "a.js": lines(3000), "b.js": lines(3000).replaceAll("v", "w") };
  const { world, review } = await workingClone(t, { files, filesOnMain: { ".github/pavo.json": '{"max_parts":1}' } });
  world.model.will(answer(), answer());

  const first = await review(GATE);
  const second = await review(GATE);

  assert.deepEqual([first.status, second.status], [1, 0]);
  assertIncludes(first.stdout, "Next: `pavo review`, for what was not reviewed.");
  assert.deepEqual(
    world.model.requests.map(({ prompt }) => filesIn(prompt)),
    [["a.js"], ["b.js"]],
  );
});

// Starting again.

test("a shared file that has changed voids the receipts", async (t) => {
  const filesOnMain = { ".github/pavo.json": '{"extends":"acme/policy/pavo.json@main"}' };
  const { world, review } = await workingClone(t, { filesOnMain });
  const policy = world.share("acme/policy", { "pavo.json": '{"model":"sonnet"}' });
  const env = { GITHUB_TOKEN: world.token };
  world.model.will(answer(), answer());

  await review([], env);
  await review([], env);
  policy.commit("main", { "pavo.json": '{"model":"opus"}' });
  const { stderr } = await review([], env);

  assertIncludes(stderr, "so the review starts again");
  assert.match(world.model.last.model, /opus/);
});

test("a pass under the branch's own threshold does not count for --fail-on", async (t) => {
  const files = { "cart.js": CART, ".github/pavo.json": '{"min_confidence":100}' };
  const { world, review } = await reviewedClone(t, [percent()], { files });

  world.model.will(answer([percent()]));

  assert.equal((await review(GATE)).status, 1);
});

test("new work after the old has reached the base is a new change", async (t) => {
  const { world, clone, review } = await reviewedClone(t, [percent()]);
  clone.git("update-ref", "refs/remotes/origin/main", "HEAD");
  clone.write({ "till.js": "till();\n" });

  world.model.will(answer());

  assert.equal((await review(GATE)).status, 0);
  assertIncludes(world.model.last.prompt, "This is a first review.");
});

test("a run that fails, even with --fresh, loses nothing", async (t) => {
  const { world, review, first } = await reviewedClone(t, [percent()]);

  world.model.always = fails(401, "authentication_error", "No.");
  assert.equal((await review(["--fresh"], { CLAUDE_CODE_MAX_RETRIES: "0" })).status, 2);

  assert.equal((await review()).stdout, first.stdout);
});

test("--print-prompt and --answer neither read the ledger nor write it", async (t) => {
  const { world, clone, review, prompt, open } = await workingClone(t);
  await review(answering(logging()));
  assert.equal(existsSync(join(clone.dir, ".git/pavo")), false);

  world.model.will(answer([percent()]));
  await review();

  assertIncludes(await prompt(), "This is a first review.");
  assert.equal((await review([...GATE, ...answering()])).status, 0);
  assert.equal((await open()).length, 1);
});

// Several scopes on one branch.

test("a finding in uncommitted work stops neither the commits nor what is staged, and stays open", async (t) => {
  const { world, clone, review, open } = await workingClone(t, { files: { "cart.js": FIXED } });
  clone.write({ "cart.js": CART, "till.js": "till();\n" });
  clone.git("add", "till.js");
  world.model.will(answer([percent()]), answer());

  assert.equal((await review(GATE)).status, 1);
  assert.equal((await review([...GATE, "--committed"])).status, 0);
  assert.equal((await review([...GATE, "--staged"])).status, 0);

  assert.equal((await open()).length, 1);
  assert.equal((await review(GATE)).status, 1);
});

test("a review of other files, or against another base, leaves a finding listed and fixable", async (t) => {
  const { world, clone, review, run, open } = await workingClone(t, { files: { "till.js": "till();\n" } });
  clone.write({ "cart.js": CART, "tax.js": "tax();\n" });
  world.model.will(answer([percent(CART, { suggestion: FIXED.split("\n")[5] })]));
  await review();
  clone.git("add", "tax.js");
  clone.git("commit", "--message", "Tax");
  world.model.always = answer();

  await review(["--committed"]);
  await review(["--base", "HEAD", "till.js"]);

  assert.equal((await open()).length, 1);
  await run("fix");
  assert.equal(clone.read("cart.js"), FIXED);
});

test("a review holds in any working tree, and for a detached HEAD", async (t) => {
  const { clone, review, first } = await reviewedClone(t, [percent()]);
  const linked = join(scratch(), "linked");
  clone.git("switch", "--quiet", "--detach");
  clone.git("worktree", "add", "--quiet", linked, "work");

  assert.equal((await review([], {}, linked)).stdout, first.stdout);
  assert.equal((await review(GATE)).status, 1);
});
