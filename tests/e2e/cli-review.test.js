// `pavo review`, in a real repository.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import formats from "ajv-formats";
import { API_KEY, uses } from "../support/model.js";
import { CLAUDE, pavo, scratch } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, World } from "../support/world.js";

const FIX = percent(CART, { line: 2, suggestion: FIXED.split("\n")[5] });

/** A clone with `cart.js` on a branch, and a function that reviews it. */
async function cloned(t, files = { "cart.js": CART }, base = {}) {
  const world = await World.start(t, base);
  const clone = new Repository(scratch());
  clone.git("remote", "add", "origin", world.repository.dir);
  clone.git("pull", "--quiet", "origin", "main");
  clone.commit("work", files);
  const env = {
    ...world.site,
    ANTHROPIC_BASE_URL: world.model.url,
    ANTHROPIC_API_KEY: API_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  const review = (args = [], more = {}) =>
    pavo(["review", "--claude", CLAUDE, ...args], { cwd: clone.dir, env: { ...env, ...more } });
  return { world, clone, review };
}

test("prints findings as a compiler would, with progress on stderr and no colour in a pipe", async (t) => {
  const { world, review } = await cloned(t);
  world.model.will(answer([FIX], { summary: "Adds a \u001b[2Jdiscount." }));
  const { status, stdout, stderr } = await review();
  assert.equal(status, 0);
  assert.match(stderr, /^Review: started on 1 file\.\nReview: done/);
  const expected = `Adds a �[2Jdiscount.

cart.js:6: critical[bug]
  6 |   const discount = sum * coupon.percent;
  The percentage is never divided by 100, so a 10% coupon makes the total negative.
  -   const discount = sum * coupon.percent;
  +   const discount = sum * (coupon.percent / 100);

1 critical, $ at list prices
Not ready: 🔴 1 open.
`;
  assert.equal(stdout.replace(/\$[\d.]+/, "$"), expected);
});

test("includes uncommitted work, hides what git ignores, and leaves the repository as it was", async (t) => {
  const { world, clone, review } = await cloned(t, undefined, { ".gitignore": ".env\n", "AGENTS.md": "HOUSE-RULE" });
  clone.write({ "staged.js": "staged();\n" });
  clone.git("add", "staged.js");
  clone.write({ "cart.js": FIXED, "new.js": "untracked();\n", ".env": "CANARY" });
  const state = () => [clone.git("status", "--porcelain"), clone.git("count-objects")];
  const before = state();
  world.model.will(uses(["Read", { file_path: ".env" }], ["Read", { file_path: join(clone.dir, ".env") }]), answer());
  const { stdout } = await review([], { GIT_INDEX_FILE: ".git/index" });

  assert.match(stdout, /No findings/);
  assert.match(world.model.last.prompt, /percent \/ 100[\s\S]*untracked\(\)[\s\S]*staged\(\)/);
  assert.match(world.model.last.system, /HOUSE-RULE/);
  assert.doesNotMatch(world.model.last.raw, /CANARY/);
  assert.deepEqual(state(), before);
});

test("--print-prompt and --answer split the run around another model; --fail-on sets the status", async (t) => {
  const { review } = await cloned(t);
  const printed = await review(["--print-prompt"]);
  assert.match(
    printed.stdout,
    /^# Reviewing a pull request[\s\S]*"resolved_comment_ids"[\s\S]*R6 \+ {2}const discount/,
  );
  const file = join(scratch(), "answer.json");
  writeFileSync(file, `\ufeff\`\`\`json\r\n${JSON.stringify(answer([logging()]))}\r\n\`\`\`\r\n`);
  const statuses = [];
  for (const level of ["Critical", "warning"])
    statuses.push((await review(["--answer", file, "--fail-on", level])).status);
  assert.deepEqual(statuses, [0, 1]);
  assert.match((await review(["--answer", file, "--format", "markdown"])).stdout, /### `cart\.js:7`\n\n🟡/);
  assert.equal(
    JSON.parse((await review(["--answer", file, "--format", "json"])).stdout).findings[0].fate.kind,
    "inline",
  );
  writeFileSync(file, JSON.stringify(answer([], { verdict: "comment" })));
  assert.equal(
    (await review(["--answer", file, "--fail-on", "critical"])).status,
    1,
    "What was not judged does not pass.",
  );
  writeFileSync(file, "Looks fine.");
  assert.match((await review(["--answer", file])).stderr, /answer\.json: The answer is not JSON/);
});

test("only real credentials are redacted from the prompt", async (t) => {
  const bedrock = "made-up-bedrock-token";
  const { review } = await cloned(t, { "a.js": `connect("development-environment", "localstack", "${bedrock}");\n` });
  const env = {
    SESSION_SECRET: "development-environment",
    AWS_SECRET_ACCESS_KEY: "localstack",
    AWS_BEARER_TOKEN_BEDROCK: bedrock,
  };
  assert.match(
    (await review(["--print-prompt"], env)).stdout,
    /"development-environment", "localstack", "\(redacted secret\)"/,
  );
});

test("--fix applies checked suggestions and keeps the file's line ends", async (t) => {
  const { world, clone, review } = await cloned(t, { "cart.js": CART.replaceAll("\n", "\r\n") });
  world.model.will(
    answer([FIX, logging(CART, { suggestion: "" }), naming(CART, { suggestion: "let guess;", confidence: 10 })]),
  );
  assert.match((await review(["--fix"])).stderr, /Applied 2 of 2 suggestions to cart\.js/);
  assert.equal(
    readFileSync(join(clone.dir, "cart.js"), "utf8"),
    FIXED.replace(/.*console.*\n/, "").replaceAll("\n", "\r\n"),
  );
});

test("--fix leaves a file alone that changed while the model worked", async (t) => {
  const { world, clone, review } = await cloned(t);
  world.model.will(() => clone.write({ "cart.js": `// Typing\n${CART}` }) ?? answer([FIX]));
  assert.match((await review(["--fix"])).stderr, /cart\.js is left alone/);
  assert.equal(readFileSync(join(clone.dir, "cart.js"), "utf8"), `// Typing\n${CART}`);
});

test("--deep --format sarif gives valid SARIF 2.1.0 without what was refuted", async (t) => {
  const { world, review } = await cloned(t);
  const outside = naming(CART, { path: "my app/[id].js", line: 0 });
  world.model.will(answer([FIX, logging(), outside]), { verdicts: [{ index: 1, verdict: "refuted", note: "No." }] });
  const log = JSON.parse((await review(["--deep", "--format", "sarif"])).stdout);

  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const validate = formats(new Ajv({ strict: false, unicodeRegExp: false, validateSchema: false }))
    .removeKeyword("id")
    .compile(schema);
  assert.ok(validate(log), JSON.stringify(validate.errors));
  assert.equal(validate({ ...log, runs: [{}] }), false);
  assert.deepEqual(
    log.runs[0].results.map(({ level, fixes }) => [level, fixes?.length]),
    [
      ["error", 1],
      ["note", undefined],
    ],
  );
});

test("--deep verifies another model's answer in a checkout of the change", async (t) => {
  const { world, review } = await cloned(t);
  const file = join(scratch(), "answer.json");
  writeFileSync(file, JSON.stringify(answer([percent()])));
  world.model.will(uses(["Read", { file_path: "cart.js" }]), {
    verdicts: [{ index: 0, verdict: "refuted", note: "No." }],
  });
  assert.match((await review(["--deep", "--answer", file])).stdout, /refuted on verification/);
  assert.match(world.model.last.results[0], /const discount/);
});

test("--pr posts nothing without --post, and never approves in a person's name", async (t) => {
  const { world, clone, review } = await cloned(t);
  clone.git("remote", "set-url", "origin", "git@github.com:acme/shop.git");
  world.propose({ "cart.js": CART });
  world.model.always = answer([naming()]);
  const env = { GH_TOKEN: world.app("maintainer") };
  assert.match((await review(["--pr", "7"], env)).stdout, /cart\.js:2: suggestion/);
  assert.deepEqual(world.pull.reviews, []);
  assert.match((await review(["--pr", "#7", "--post"], env)).stderr, /Posted http/);
  assert.deepEqual(
    [world.reviewsBy("maintainer").map((posted) => posted.state), world.threads.length],
    [["COMMENTED"], 1],
  );
});

test("says what is wrong, in one line", async (t) => {
  const { clone, review } = await cloned(t);
  const failures = [
    [await pavo(["review"]), /is not inside a git repository/],
    [await pavo(["review"], { cwd: clone.dir }), /Could not start Claude Code as claude .*Install it/],
    [await review(["--base=--all"]), /The base --all is not a commit here/],
    [await review(["--pr", "7"]), /Set GITHUB_TOKEN or GH_TOKEN/],
    [await review(["--post"]), /go with --pr/],
    [await review(["--format", "xml"]), /Allowed choices are text, json, markdown, sarif/],
  ];
  for (const [{ status, stdout, stderr }, message] of failures) {
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr.trim().split("\n").at(-1), message);
  }
  const unchanged = await review(["--base", "HEAD"]);
  assert.deepEqual([unchanged.status, /no changes to review/.test(unchanged.stderr)], [0, true]);
});
