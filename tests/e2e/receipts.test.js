// Approval needs a receipt for every changed file. What has none is named, with what to do about it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, refutation } from "../support/answers.js";
import { lines, link } from "../support/repository.js";
import { reviewedCart } from "../support/scenarios.js";
import { CART, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { World } from "../support/world.js";

const TOOL = lines(30, { 20: "eval(process.argv[2]);" });

function lfsPointer(digit) {
  return `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 12345\n`;
}

/** The first and the last package are too far apart to be in one hunk. */
function lockfile(addressOfLast) {
  const packages = {
    "node_modules/first": { version: "1.0.0", resolved: "https://mirror.shop.test/first-1.0.0.tgz" },
    "node_modules/second": { version: "1.0.0", license: "MIT", engines: { node: ">=20" } },
    "node_modules/last": { version: "1.0.0", resolved: addressOfLast },
  };
  return `${JSON.stringify({ lockfileVersion: 3, packages }, null, 2)}\n`;
}

test("a file that moves out of an ignored folder is shown whole", async (t) => {
  const world = await reviewedCart(t, []);
  world.inputs = { ignore_paths: "dist/" };
  await world.push({ "dist/tool.js": TOOL });

  world.model.will(answer());
  await world.push({ "dist/tool.js": null, "src/tool.js": TOOL });

  assert.match(world.model.last.prompt, /R20 \+eval/);
  assert.equal(world.review.state, "APPROVED");
});

test("so is one that the base had there, while other renames stay one line", async (t) => {
  const world = await World.start(t, { "dist/tool.js": TOOL, "cart.js": CART });
  world.inputs = { ignore_paths: "dist/" };

  world.model.will(answer());
  await world.open({ "dist/tool.js": null, "src/tool.js": TOOL, "cart.js": null, "basket.js": CART });
  assert.match(world.model.last.prompt, inOrder("R20 +eval", '"basket.js" (renamed from "cart.js")\n```'));

  world.model.will(answer());
  await world.push({ "other.js": "x();\n" });
  assert.doesNotMatch(world.model.last.prompt, /eval/);
  assert.equal(world.review.state, "APPROVED");
});

test("a file in Git LFS counts as it would outside", async (t) => {
  const world = await World.start(t, { "lib/tool.jar": lfsPointer("a") });
  world.model.always = answer();

  await world.open({ "cart.js": CART, "logo.png": lfsPointer("b") });
  assert.equal(world.review.state, "APPROVED");

  await world.push({ "lib/tool.jar": lfsPointer("c") });
  assert.match(world.review.body, /Not approved:\*\* the content of `lib\/tool\.jar` cannot be read/);
});

test("a change to bytes that are not UTF-8 is owed, until the file is saved as UTF-8", async (t) => {
  const world = await World.start(t, { "price.php": Buffer.from('echo "£";\n', "latin1") });
  world.inputs = { check_run: true };
  world.model.always = answer();

  await world.open({ "price.php": Buffer.from('echo "¥";\n', "latin1") });
  assert.match(world.review.body, inOrder("lines added to `price.php` are not UTF-8", "saved as UTF-8"));

  await world.push({ "price.php": 'echo "¥";\n' });
  assert.deepEqual(world.checkConclusions, ["failure", "success"]);
});

test("a file of which the verifier was unsure is owed until a run has looked at it again", async (t) => {
  const world = await World.start(t);
  world.inputs = { check_run: true };
  world.propose({ "cart.js": CART, "other.js": "other();\n" });

  world.model.will(answer([percent()]), { verdicts: [{ index: 0, verdict: "uncertain", note: "It depends." }] });
  await world.comment("/pavo deep");
  assert.match(world.review.body, /To look at again: `cart\.js`\n/);

  await world.push({ "yarn.lock": "# No model runs for this.\n" });

  world.model.will(answer());
  await world.push({ "README.md": "# Shop\n\nNow with coupons.\n" });
  assert.match(world.model.last.prompt, /R6 \+ {2}const discount/);
  assert.doesNotMatch(world.model.last.prompt, /other\(\)/);
  assert.deepEqual(world.checkConclusions, ["failure", "failure", "success"]);
});

test("a short answer after refused ones that held a critical finding earns no approval", async (t) => {
  const world = await World.start(t);
  const findingsAsText = { summary: `Adds a discount.</summary><comments>${JSON.stringify([percent()])}` };

  world.model.will(findingsAsText, findingsAsText, findingsAsText, answer([], { summary: "test" }));
  const run = await world.open({ "cart.js": CART });
  assert.match(world.review.body, inOrder("1 finding could not be read", "comment `/pavo`"));
  assert.match(run.summary, /An answer that Claude Code refused held more than the last/);

  // An answer that is only mended loses nothing.
  world.model.will({ comments: [percent()] }, answer([percent()]));
  await world.comment("/pavo");
  assert.match(world.review.body, /Not approved:\*\* 🔴 1 open\.\n/);
});

test("nor can such an answer of the verifier refute a finding", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  const tooLong = { verdicts: `Confirmed. ${"The percentage is used as it is. ".repeat(20)}` };

  world.model.will(answer([percent()]), tooLong, refutation(0));
  await world.comment("/pavo deep");

  world.expectPosted({ reviews: ["COMMENTED"], threads: 1 });
  assert.match(world.review.body, /these findings are unverified/);
});

test("a lockfile may be bumped, but not pointed at another host", async (t) => {
  const filesOnMain = { "package-lock.json": lockfile("https://registry.shop.test/last-1.0.0.tgz") };
  const world = await reviewedCart(t, [], { filesOnMain });

  await world.push({ "package-lock.json": lockfile("https://mirror.shop.test/last-1.0.1.tgz") });
  assert.equal(world.review.state, "APPROVED");

  await world.push({ "package-lock.json": lockfile("https://mirror.shop.test@elsewhere.test/last-1.0.1.tgz") });
  world.expectPosted({ reviews: ["DISMISSED", "DISMISSED", "COMMENTED"] });
  assert.match(world.review.body, /new downloads from `elsewhere\.test` in `package-lock\.json`/);
});

test("a file that no run can finish costs no call, and the review says to ignore it", async (t) => {
  const world = await World.start(t);
  world.inputs = { check_run: true };
  const seed = "INSERT INTO products VALUES (1, 'A product with a name of ordinary length');\n".repeat(36_000);

  world.model.will(answer());
  await world.open({ "db/migrations/seed.sql": seed, "cart.js": CART });

  assert.match(world.model.last.prompt, /R6 \+ {2}const discount/);
  assert.match(world.review.body, inOrder("`db/migrations/seed.sql` is more than one run can review", '`"ignore": ['));
  assert.doesNotMatch(world.review.body, /\/pavo`/);

  world.repository.commit("main", { ".github/pavo.json": '{ "ignore": ["seed.sql"] }' });
  world.model.will(answer());
  await world.push({ "cart.js": `${CART}\n` });
  assert.deepEqual(world.checkConclusions, ["failure", "success"]);
});

test("a link, or a binary file, is not exempt for being named like a lockfile", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  await world.open({ "yarn.lock": link("logo.png"), "Cargo.lock": "#\0\n", "bun.lockb": "\0" });

  assert.match(world.model.last.prompt, /R1 \+logo\.png/);
  assert.match(world.review.body, /Not approved:\*\* the content of `Cargo\.lock` cannot be read\./);
});
