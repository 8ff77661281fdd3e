// The npm module's functions.

import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv";
import * as pavo from "../../dist/index.js";
import { answer, refutation } from "../support/answers.js";
import { CART, naming, percent } from "../support/shop.js";

const CART_AS_ADDED_LINES = CART.replace(/^(?=.)/gm, "+");
const PATCH = `diff --git a/cart.js b/cart.js
new file mode 100644
@@ -0,0 +1,9 @@
${CART_AS_ADDED_LINES}`;

// A field that is undefined must count as left out.
const SNAPSHOT = { change: { title: "Coupons", head: "abcdef0", patch: PATCH }, guidance: undefined };

const DEEP_COMMAND = {
  name: "issue_comment",
  payload: {
    action: "created",
    issue: { number: 7, pull_request: {} },
    comment: { id: 1, body: "/pavo deep", user: { login: "maintainer", type: "User" } },
  },
};

// The steps of a review, with any model between them.

test("prepare gives a prompt with the diff, and the schema of an answer", () => {
  const [prompt] = pavo.prepare(SNAPSHOT).prompts;

  assert.match(prompt.message, /R6 \+ {2}const discount/);
  assert.deepEqual(JSON.parse(prompt.schema), pavo.schemas.review);
  assert.ok(new Ajv({ strict: false }).validate(pavo.schemas.review, answer([percent()])));
});

test("one answer with many serious findings is a whole review, and a deep one goes on to its verification", () => {
  const many = answer([1, 2, 4, 6].map((line) => percent(CART, { line, quote: undefined, body: `Wrong ${line}.` })));
  const deep = { ...SNAPSHOT, request: { deep: true } };

  assert.deepEqual(pavo.conclude(SNAPSHOT, [many]).holds, [{ hold: "findings", critical: 4, warning: 0 }]);
  assert.match(pavo.screen(deep, [many]).verify.message, /## Index 3/);
  assert.equal(pavo.conclude(deep, [many], { verification: refutation(0, 1, 2, 3) }).verdict, "APPROVE");
});

test("conclude takes one answer for each prompt, no more and no fewer", () => {
  const largeFile = (path) =>
    `diff --git a/${path} b/${path}\n@@ -0,0 +1,3000 @@\n${"+step(one, two);\n".repeat(3000)}`;
  const patch = ["a/a.js", "b/b.js", "c/c.js", "d/d.js"].map(largeFile).join("");
  const inFourParts = { change: { head: "abcdef0", patch } };

  assert.throws(() => pavo.conclude(inFourParts, [answer()]), { code: "usage", message: /4 parts, but got 1 answer/ });
  assert.throws(() => pavo.conclude(SNAPSHOT, [answer(), answer()]), { code: "usage" });

  // That is how a caller says that a call failed.
  const { holds } = pavo.conclude(inFourParts, [answer(), answer(), answer(), null]);
  assert.deepEqual(holds, [{ hold: "unseen", paths: ["d/d.js"] }]);
});

test("screen asks to verify a serious finding, and conclude approves once it is refuted", () => {
  const deepSnapshot = { ...SNAPSHOT, request: { deep: true } };
  const answers = [JSON.stringify(answer([percent(), naming()]))];

  const { verify } = pavo.screen(deepSnapshot, answers);
  assert.match(verify.message, /Index 0 \(critical\)/);

  const { verdict, plan } = pavo.conclude(deepSnapshot, answers, { verification: refutation(0) });
  assert.equal(verdict, "APPROVE");
  assert.equal(plan.review.event, "APPROVE");

  const commentedLines = plan.review.comments.map((comment) => comment.line);
  assert.deepEqual(commentedLines, [2]);
  assert.equal(pavo.readMarkers(plan.review.body).meta.sha, "abcdef0");
});

// Deciding about an event.

test("triage names the commenter, and skips when Pavo is disabled", () => {
  assert.equal(pavo.triage(DEEP_COMMAND).commenter, "maintainer");
  assert.equal(pavo.triage({ ...DEEP_COMMAND, disabled: "true" }).skip, "disabled");
});

test("gate lets only a writer's command through", () => {
  assert.equal(pavo.gate(DEEP_COMMAND, {}).skip, "permission");
  assert.equal(pavo.gate(DEEP_COMMAND, { writers: { maintainer: true } }).request.deep, true);
});

test("gate gives one push the same key, though a person has reviewed in between", () => {
  function keyOf(sha, reviews) {
    const repo = { full_name: "acme/shop" };
    const payload = {
      action: "synchronize",
      repository: repo,
      sender: { login: "author", type: "User" },
      pull_request: { number: 7, state: "open", head: { sha, repo } },
    };
    const pull = { number: 7, head: sha, reviewer: { login: "heron", bot: true }, reviews };
    return pavo.gate({ name: "pull_request", payload }, pull).request.key;
  }
  const post = { id: "1", author: { login: "maintainer", bot: false }, body: "Fine." };

  assert.equal(keyOf("abcdef0", [{ post, state: "APPROVED" }]), keyOf("abcdef0", []));
  assert.notEqual(keyOf("1234567", []), keyOf("abcdef0", []));
});

// The pieces, each alone.

test("parseDiff numbers the lines of a hunk", () => {
  const [file] = pavo.parseDiff(PATCH);
  const secondLine = file.hunks[0].lines[1];

  assert.deepEqual(secondLine, { kind: "added", old: 1, new: 2, text: "  let sum = 0;" });
});

test("anchor moves a finding to the code that it quotes, or says why it has no place", () => {
  const moved = pavo.anchor(PATCH, { path: "cart.js", line: 1, quote: "return sum" });
  assert.equal(moved.anchor.line, 8);

  const unplaced = pavo.anchor(PATCH, { path: "cart.js", line: 99 });
  assert.equal(unplaced.reason, "off_diff");
});

test("checkSuggestion notices a suggestion that changes nothing", () => {
  const checked = pavo.checkSuggestion(PATCH, { path: "cart.js", line: 2, suggestion: "  let sum = 0;" });

  assert.equal(checked.flaw, "no_change");
});

test("resolveSettings keeps an input that pavo.json does not set", () => {
  const settings = pavo.resolveSettings('{ "approve": false }', { model: "opus" });

  assert.equal(settings.model, "opus");
});

test("isIgnored knows the default patterns", () => {
  assert.equal(pavo.isIgnored("a/b.snap"), true);
});

test("sanitize breaks a mention and redacts a given secret", () => {
  assert.equal(pavo.sanitize("@all my-own-secret", ["my-own-secret"]), "@\u200ball (redacted secret)");
});

test("renderMarkers writes a finding's marker", () => {
  const marker = pavo.renderMarkers({ finding: { severity: "critical", confidence: 95 } });

  assert.equal(marker, '<!-- pavo:finding {"severity":"critical","confidence":95} -->');
});

// Errors.

const MAX_DIFF_BYTES = 64 * 1024 * 1024;

const WRONG_CALLS = [
  { mistake: "text that is no diff", code: "diff", call: () => pavo.parseDiff("nonsense") },
  { mistake: "a misspelled setting", code: "settings", call: () => pavo.resolveSettings('{ "aprove": 1 }') },
  { mistake: "too few answers", code: "answer", call: () => pavo.conclude(SNAPSHOT, []) },
  { mistake: "an answer in prose", code: "answer", call: () => pavo.conclude(SNAPSHOT, ["prose"]) },
  { mistake: "an argument of the wrong type", code: "usage", call: () => pavo.prepare({ change: { patch: 1 } }) },
  { mistake: "a diff over the limit", code: "limit", call: () => pavo.parseDiff("x".repeat(MAX_DIFF_BYTES + 1)) },
];

for (const { mistake, code, call } of WRONG_CALLS) {
  test(`throws an Error with a code, and works on afterwards: ${mistake}`, () => {
    assert.throws(call, (error) => error instanceof Error && error.code === code, code);

    assert.equal(pavo.parseDiff(PATCH).length, 1);
  });
}
