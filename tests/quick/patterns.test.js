// Makes the wasm compile every regular expression of src/. A new one needs a line here.
//
// The wasm has none of the regex crate's Unicode tables, but the dev-dependencies bring them to `cargo test`. So a
// pattern with `\s`, `\w`, `\d`, `\b` or `(?i)` that lacks `(?-u)` passes there, and panics when the wasm first uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkSuggestion, conclude, prepare, sanitize } from "../../dist/index.js";
import { answer } from "../support/answers.js";
import { answering, workingClone } from "../support/clone.js";
import { Past } from "../support/past.js";
import { CART, FIXED, logging, percent } from "../support/shop.js";
import { assertExcludes, assertIncludes } from "../support/text.js";

/** A patch that puts one line in the place of another. */
function replacing(path, before, after) {
  return `diff --git a/${path} b/${path}\n@@ -1 +1 @@\n-${before}\n+${after}\n`;
}

function snapshotOf(patch) {
  return { change: { head: "abcdef0", patch } };
}

test("of sanitising: a sign written as an entity, a token and a private key", () => {
  const secret = "a1B2c3D4".repeat(6);
  // Put together here, so that secret scanners do not take this file for a leak.
  const label = ["PRIVATE", "KEY"].join(" ");

  assert.equal(sanitize("&commat;all"), "&commat;\u200ball");
  assert.equal(sanitize(`ghp_${secret}`), "(redacted secret)");
  assertExcludes(sanitize(`-----BEGIN ${label}-----\n${secret}\n-----END ${label}-----`), secret);
});

test("of suggestions: a remark in place of code", () => {
  const finding = { path: "a.js", line: 1, suggestion: "three();\n// ... rest of the file" };
  assert.equal(checkSuggestion(replacing("a.js", "one();", "two();"), finding).flaw, "unclear");
});

test("of notebooks: embedded data", () => {
  const patch = replacing("a.ipynb", '"plot()"', '"image/png": "EMBEDDED"');
  const [prompt] = prepare(snapshotOf(patch)).prompts;
  assertExcludes(prompt.message, "EMBEDDED");
});

test("of lockfiles: a new host and another origin", () => {
  const before = '"resolved": "https://known.test/pad/-/pad-1.0.0.tgz",';
  const after = '"resolved": "git+ssh://git@new.test/acme/pad.git#1",';

  const { holds } = conclude(snapshotOf(replacing("package-lock.json", before, after)), []);

  assertIncludes(JSON.stringify(holds), '"hosts":["new.test"]');
  assertIncludes(JSON.stringify(holds), '"downloads":["acme/pad"]');
});

test("of JSON: --answer reads a text that was cut inside an emoji", async (t) => {
  const { review } = await workingClone(t);

  const { stdout } = await review(answering(logging(CART, { body: `Cut at ${"😀".slice(0, 1)}, whole 😀.` })));

  assert.match(stdout, /Cut at \ufffd, whole 😀\./);
});

test("of Claude Code's events: a serious finding in an answer that it refused", async (t) => {
  const { world, review } = await workingClone(t);
  const withoutASummary = { comments: [percent()] };
  world.model.will(withoutASummary, answer());

  const { stdout } = await review();

  assertIncludes(stdout, "1 finding could not be read");
});

test("of the backtest: a day, and the titles of fixes, merges and reverts", async () => {
  const past = new Past();
  const discount = past.mergePull(12, "Add a discount", () => past.land("Sum the cart", { "cart.js": CART }));
  const tax = past.land("Add tax (#13)", { "tax.js": "export const rate = 19;\n" });
  const cache = past.land("Cache prices", { "cache.js": "export const cache = {};\n" });
  const fix = past.land("Fix the negative total", { "cart.js": FIXED });
  const blame = past.land("Round the tax\n\nA regression from #13.", { "round.js": "round();\n" });
  const revert = past.land('Revert "Cache prices"\n\nCloses #20.', { "cache.js": null });

  assert.deepEqual(await past.pairs("--since", "2020-01-01"), [
    [tax, blame],
    [cache, revert],
    [discount, fix],
  ]);
});
