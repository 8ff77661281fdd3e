// The npm module's functions.

import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv";
import * as pavo from "../../dist/index.js";
import { CART, naming, percent } from "../support/shop.js";
import { answer } from "../support/world.js";

const patch = `diff --git a/cart.js b/cart.js\nnew file mode 100644\n@@ -0,0 +1,9 @@\n${CART.replace(/^(?=.)/gm, "+")}`;
const snapshot = { change: { title: "Coupons", head: "abcdef0", patch }, guidance: undefined };

test("the steps run a review with any model", () => {
  const [prompt] = pavo.prepare(snapshot).prompts;
  assert.match(prompt.message, /R6 \+ {2}const discount/);
  assert.deepEqual(JSON.parse(prompt.schema), pavo.schemas.review);
  assert.ok(new Ajv({ strict: false }).validate(pavo.schemas.review, answer([percent()])));

  const deep = { ...snapshot, request: { deep: true } };
  const answers = [JSON.stringify(answer([percent(), naming()]))];
  assert.match(pavo.screen(deep, answers).verify.message, /Index 0 \(critical\)/);
  const { verdict, plan } = pavo.conclude(deep, answers, {
    verification: { verdicts: [{ index: 0, verdict: "refuted", note: "No." }] },
  });
  assert.deepEqual(
    [verdict, plan.review.event, plan.review.comments.map(({ line }) => line)],
    ["APPROVE", "APPROVE", [2]],
  );
  assert.equal(pavo.readMarkers(plan.review.body).meta.sha, "abcdef0");
});

test("triage and gate decide about an event", () => {
  const user = { login: "maintainer", type: "User" };
  const event = {
    name: "issue_comment",
    payload: {
      action: "created",
      issue: { number: 7, pull_request: {} },
      comment: { id: 1, body: "/pavo deep", user },
    },
  };
  assert.deepEqual(
    [pavo.triage(event).commenter, pavo.triage({ ...event, disabled: "true" }).skip],
    ["maintainer", "disabled"],
  );
  assert.equal(pavo.gate(event, {}).skip, "permission");
  assert.equal(pavo.gate(event, { writers: { maintainer: true } }).request.deep, true);
});

test("the pieces work alone", () => {
  assert.deepEqual(pavo.parseDiff(patch)[0].hunks[0].lines[1], {
    kind: "added",
    old: 1,
    new: 2,
    text: "  let sum = 0;",
  });
  assert.equal(pavo.anchor(patch, { path: "cart.js", line: 1, quote: "return sum" }).anchor.line, 8);
  assert.equal(pavo.anchor(patch, { path: "cart.js", line: 99 }).reason, "off_diff");
  assert.equal(
    pavo.checkSuggestion(patch, { path: "cart.js", line: 2, suggestion: "  let sum = 0;" }).flaw,
    "no_change",
  );
  assert.deepEqual(
    [pavo.resolveSettings('{ "approve": false }', { model: "opus" }).model, pavo.isIgnored("a/b.snap")],
    ["opus", true],
  );
  assert.equal(pavo.sanitize("@all my-own-secret", ["my-own-secret"]), "@\u200ball (redacted secret)");
  assert.equal(
    pavo.renderMarkers({ finding: { severity: "critical", confidence: 95 } }),
    '<!-- pavo:finding {"severity":"critical","confidence":95} -->',
  );
});

test("errors are Errors with a code, and the module works on after one", () => {
  const cases = [
    [() => pavo.parseDiff("nonsense"), "diff"],
    [() => pavo.resolveSettings('{ "aprove": 1 }'), "settings"],
    [() => pavo.conclude(snapshot, []), "answer"],
    [() => pavo.conclude(snapshot, ["prose"]), "answer"],
    [() => pavo.prepare({ change: { patch: 1 } }), "usage"],
    [() => pavo.parseDiff("x".repeat(2 ** 26 + 1)), "limit"],
  ];
  for (const [call, code] of cases) assert.throws(call, (error) => error instanceof Error && error.code === code, code);
  assert.equal(pavo.parseDiff(patch).length, 1);
});
