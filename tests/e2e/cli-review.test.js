// `pavo review`, in a real repository.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { answer, refutation } from "../support/answers.js";
import { answerFile, answering, workingClone } from "../support/clone.js";
import { reads } from "../support/model.js";
import { pathWith, ROOT, scratch } from "../support/process.js";
import { link } from "../support/repository.js";
import { CART, FIXED, FIXED_WITHOUT_LOGGING, logging, naming, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";

/** Its line number is wrong, so its suggestion fits only once Pavo has found the quoted line. */
const PERCENT_WITH_FIX = percent(CART, { line: 2, suggestion: "  const discount = sum * (coupon.percent / 100);" });

/** An answer as it comes out of a chat and an editor on Windows: fenced, with CRLF and a byte order mark. */
function pastedFromChat(modelAnswer) {
  return ["\ufeff```json", JSON.stringify(modelAnswer), "```", ""].join("\r\n");
}

function withCrlf(text) {
  return text.replaceAll("\n", "\r\n");
}

function sarifValidator() {
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");

  // The schema is of draft 4, whose `id` keyword and patterns Ajv refuses by default.
  const ajv = new Ajv({ strict: false, unicodeRegExp: false, validateSchema: false });
  addFormats(ajv);
  ajv.removeKeyword("id");
  return ajv.compile(schema);
}

// Reviewing local work.

test("only real credentials are redacted from the prompt", async (t) => {
  const realToken = "made-up-bedrock-token";
  const code = `connect("development-environment", "localstack", "${realToken}");\n`;
  const { review } = await workingClone(t, { files: { "a.js": code } });

  const { stdout } = await review(["--print-prompt"], {
    // Developers' shells are full of such placeholders, and redacting them would garble the code.
    SESSION_SECRET: "development-environment",
    AWS_SECRET_ACCESS_KEY: "localstack",
    AWS_BEARER_TOKEN_BEDROCK: realToken,
  });

  assert.match(stdout, /"development-environment", "localstack", "\(redacted secret\)"/);
});

test("--deep --format sarif gives valid SARIF 2.1.0 without what was refuted", async (t) => {
  const { world, review } = await workingClone(t);
  // SARIF wants a URI and a line of at least 1.
  const withAwkwardPlace = naming(CART, { path: "my app/[id].js", line: 0 });

  world.model.will(answer([PERCENT_WITH_FIX, logging(), withAwkwardPlace]), refutation(1));
  const { stdout } = await review(["--deep", "--format", "sarif"]);

  const sarif = JSON.parse(stdout);
  const isValid = sarifValidator();
  assert.ok(isValid(sarif), JSON.stringify(isValid.errors));
  assert.equal(isValid({ ...sarif, runs: [{}] }), false, "The validator can fail.");

  const results = sarif.runs[0].results.map(({ level, fixes }) => ({ level, fixCount: fixes?.length }));
  assert.deepEqual(results, [
    { level: "error", fixCount: 1 },
    { level: "note", fixCount: undefined },
  ]);
});

test("in SARIF, a finding on deleted lines is where they stood", async (t) => {
  const { review } = await workingClone(t, {
    filesOnMain: { "cart.js": CART },
    files: { "cart.js": CART.replace(/.*console.*\n/, "") },
  });

  const { stdout } = await review([...answering(logging(CART, { side: "LEFT" })), "--format", "sarif"]);

  const [{ locations }] = JSON.parse(stdout).runs[0].results;
  assert.deepEqual(locations[0].physicalLocation.region, { startLine: 7, endLine: 7 });
});

test("an absolute path is read from the checkout's root, and not taken for a namesake", async (t) => {
  const { world, review } = await workingClone(t, { filesOnMain: { "old/cart.js": CART } });
  const TMPDIR = scratch();

  world.model.will(() => {
    const checkout = readdirSync(TMPDIR)
      .map((name) => join(TMPDIR, name, "checkout"))
      .find(existsSync);
    const withoutQuote = (path) => ({ path: `${checkout}/${path}`, quote: "" });
    return answer([percent(CART, withoutQuote("old/cart.js")), logging(CART, withoutQuote("cart.js"))]);
  });
  const { stdout } = await review(["--format", "json"], { TMPDIR });

  const places = JSON.parse(stdout).findings.map(({ path, fate }) => [path, fate.kind]);
  assert.deepEqual(places, [
    ["old/cart.js", "folded"],
    ["cart.js", "inline"],
  ]);
});

test("having no changes to review is not an error", async (t) => {
  const { review } = await workingClone(t);

  const { status, stderr } = await review(["--base", "HEAD"]);

  assert.equal(status, 0);
  assert.match(stderr, /no changes to review/);
});

// Another model's answer.

test("--print-prompt gives another model the instructions, the schema and the diff", async (t) => {
  const { review } = await workingClone(t);

  const { stdout } = await review(["--print-prompt"]);

  assert.match(stdout, inOrder(/^# Reviewing a pull request/, '"resolved_comment_ids"', "R6 +  const discount"));
});

test("--answer takes a pasted answer, and prints it as Markdown or JSON", async (t) => {
  const { review } = await workingClone(t);
  const file = answerFile(pastedFromChat(answer([logging()])));

  const markdown = await review(["--answer", file, "--format", "markdown"]);
  assert.match(markdown.stdout, /### `cart\.js:7`\n\n🟡/);

  const json = await review(["--answer", file, "--format", "json"]);
  assert.equal(JSON.parse(json.stdout).findings[0].fate.kind, "inline");
});

test("--answer - reads what a Node program pipes in", async (t) => {
  const { clone } = await workingClone(t);

  const { stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "dist/cli.cjs"), "review", "--answer", "-"], {
    cwd: clone.dir,
    env: { PATH: pathWith("git"), HOME: scratch() },
    input: JSON.stringify(answer([logging()])),
    encoding: "utf8",
  });

  assert.match(stdout, /cart\.js:7: warning/, stderr);
});

test("--answer says when the file is not JSON", async (t) => {
  const { review } = await workingClone(t);

  const { stderr } = await review(["--answer", answerFile("Looks fine.")]);

  assert.match(stderr, /answer\.json: The answer is not JSON/);
});

test("an answer is not read when there is nothing to review", async (t) => {
  const { review } = await workingClone(t, { files: { "yarn.lock": "x\n" } });

  const { status, stderr } = await review(["--answer", answerFile("")]);

  assert.equal(status, 0, stderr);
});

test("--fail-on sets the status by the most serious finding", async (t) => {
  const { review } = await workingClone(t);
  const oneWarning = answerFile(pastedFromChat(answer([logging()])));

  const onCritical = await review(["--answer", oneWarning, "--fail-on", "Critical"]);
  assert.equal(onCritical.status, 0);

  const onWarning = await review(["--answer", oneWarning, "--fail-on", "warning"]);
  assert.equal(onWarning.status, 1);
});

test("--fail-on does not pass what the model could not judge", async (t) => {
  const { review } = await workingClone(t);
  const undecided = answerFile(JSON.stringify(answer([], { verdict: "comment" })));

  const { status } = await review(["--answer", undecided, "--fail-on", "critical"]);

  assert.equal(status, 1);
});

test("--fail-on does not pass a file that nobody could read", async (t) => {
  const script = Buffer.from("\ufeffRemove-Item -Recurse C:\\\r\n", "utf16le");
  const { review } = await workingClone(t, { files: { "cart.js": CART, "deploy.ps1": script } });

  const { status, stdout } = await review(["--answer", answerFile(JSON.stringify(answer())), "--fail-on", "warning"]);

  assert.equal(status, 1);
  assert.match(stdout, /deploy\.ps1/);
});

test("--deep verifies another model's answer in a checkout of the change", async (t) => {
  const { world, review } = await workingClone(t);
  const file = answerFile(JSON.stringify(answer([percent()])));

  world.model.will(reads("cart.js"), refutation(0));
  const { stdout } = await review(["--deep", "--answer", file]);

  assert.match(stdout, /refuted on verification/);
  assert.match(world.model.last.results[0], /const discount/);
});

// Applying suggestions.

test("--fix applies checked suggestions and keeps the file's line ends", async (t) => {
  const { world, clone, review } = await workingClone(t, { files: { "cart.js": withCrlf(CART) } });
  const deleteTheLogging = logging(CART, { suggestion: "" });
  const mereGuess = naming(CART, { suggestion: "let guess;", confidence: 10 });

  world.model.will(answer([PERCENT_WITH_FIX, deleteTheLogging, mereGuess]));
  const { stderr } = await review(["--fix"]);

  assert.match(stderr, /Applied 2 of 2 suggestions to cart\.js/);
  assert.equal(clone.read("cart.js"), withCrlf(FIXED_WITHOUT_LOGGING));
});

test("--fix leaves a file alone that changed while the model worked", async (t) => {
  const { world, clone, review } = await workingClone(t);
  const edited = `// Typing\n${CART}`;

  world.model.will(() => {
    clone.write({ "cart.js": edited });
    return answer([PERCENT_WITH_FIX]);
  });
  const { stderr } = await review(["--fix"]);

  assert.match(stderr, /cart\.js is left alone/);
  assert.equal(clone.read("cart.js"), edited);
});

test("--fix edits what was quoted, and keeps a byte order mark and a missing last line end", async (t) => {
  const { clone, review } = await workingClone(t, { files: { "a.py": "\ufeffrate = round(percent / 10, 2)" } });

  await review([
    "--fix",
    ...answering(percent(CART, { path: "a.py", line: 1, quote: "percent / 10", suggestion: "percent / 100" })),
  ]);

  assert.equal(clone.read("a.py"), "\ufeffrate = round(percent / 100, 2)");
});

test("--fix leaves a file alone that is not UTF-8, even far from the suggestion", async (t) => {
  const latin1 = Buffer.from(`${CART}// £5\n`, "latin1");
  const { clone, review } = await workingClone(t, { files: { "cart.js": latin1 } });

  const { stderr } = await review(["--fix", ...answering(PERCENT_WITH_FIX)]);

  assert.match(stderr, /cart\.js is left alone/);
  assert.equal(clone.git("status", "--porcelain"), "");
});

test("--fix does not write a suggestion for a link into the file behind it", async (t) => {
  const filesOnMain = { "staging.toml": "port = 80\n" };
  const { clone, review } = await workingClone(t, { filesOnMain, files: { "current.toml": link("staging.toml") } });
  const wrongTarget = percent(CART, { path: "current.toml", line: 1, quote: "staging.toml", suggestion: "live.toml" });

  const { stdout } = await review(["--fix", ...answering(wrongTarget)]);

  assert.match(stdout, /current\.toml:1: critical/);
  assert.equal(clone.git("status", "--porcelain"), "");
});

test("--fix still prints the review when a file cannot be written", async (t) => {
  const { clone, reviewUnderFileModes } = await workingClone(t, { files: { "cart.js": CART, "till.js": CART } });
  chmodSync(join(clone.dir, "cart.js"), 0o444);
  const inTill = { ...PERCENT_WITH_FIX, path: "till.js", body: "The till charges too little." };

  const { stdout, stderr } = await reviewUnderFileModes(["--fix", ...answering(PERCENT_WITH_FIX, inTill)]);

  assert.match(stdout, /cart\.js:6: critical/, stderr);
  assert.match(stderr, /cart\.js is left alone/);
  assert.equal(clone.read("till.js"), FIXED);
});

// A pull request on GitHub.

test("--pr posts nothing without --post, and never approves in a person's name", async (t) => {
  const { world, clone, review } = await workingClone(t);
  // Only the repository's name is taken from the remote. The variables point at the fake GitHub.
  clone.git("remote", "set-url", "origin", "git@github.com:acme/shop.git");
  const asMaintainer = { GH_TOKEN: world.app("maintainer") };
  world.propose({ "cart.js": CART });
  world.model.always = answer([naming()]);

  const withoutPost = await review(["--pr", "7"], asMaintainer);
  assert.match(withoutPost.stdout, /cart\.js:2: suggestion/);
  assert.deepEqual(world.pull.reviews, []);

  const withPost = await review(["--pr", "#7", "--post"], asMaintainer);
  assert.match(withPost.stderr, /Posted http/);
  const states = world.reviewsBy("maintainer").map((posted) => posted.state);
  assert.deepEqual(states, ["COMMENTED"]);
  assert.equal(world.threads.length, 1);
  assert.deepEqual(world.pull.comments, [], "Nothing would keep a summary comment up to date.");
});

test("GitHub's addresses may end in a slash", async (t) => {
  const { world, review } = await workingClone(t);
  world.propose({ "cart.js": CART });
  const withSlashes = Object.fromEntries(Object.entries(world.site).map(([name, url]) => [name, `${url}/`]));

  const args = ["--pr", "7", "--repo", "acme/shop", "--print-prompt"];
  const { stdout, stderr } = await review(args, { ...withSlashes, GH_TOKEN: world.app("maintainer") });

  assert.match(stdout, /const discount/, stderr);
});
