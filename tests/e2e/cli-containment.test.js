// `pavo review` on a branch that someone else wrote.

import assert from "node:assert/strict";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { answering, filesIn, forHooks, workingClone } from "../support/clone.js";
import { reads } from "../support/model.js";
import { pavo, scratch } from "../support/process.js";
import { CART, logging, percent } from "../support/shop.js";
import { assertExcludes, assertIncludes } from "../support/text.js";

test("what the base ignores stays out, though the branch no longer ignores it", async (t) => {
  const { world, clone, review } = await workingClone(t, {
    filesOnMain: { ".gitignore": "private.js\nkeys/\n", "api/.gitignore": "/local.js\n" },
    files: { ".gitignore": "", "api/.gitignore": null },
  });
  const privateFiles = { "private.js": "CANARY", "api/keys/a.js": "CANARY", "api/local.js": "CANARY" };
  clone.write({ ...privateFiles, "local.js": "wanted\n" });

  world.model.will(reads(...Object.keys(privateFiles)), answer());
  const { stderr } = await review();

  assertExcludes(world.model.last.raw, "CANARY");
  assert.deepEqual(filesIn(world.model.last.prompt), [".gitignore", "api/.gitignore", "local.js"]);
  assertIncludes(stderr, "Left out `api/keys/a.js`, `api/local.js`, `private.js`");
});

test("no program is taken from the branch, though PATH names the working folder", async (t) => {
  const trace = join(scratch(), "ran");
  const script = `#!/bin/sh\necho >${trace}\n`;
  const { world, clone } = await workingClone(t, { files: { git: script, claude: script } });
  for (const name of ["git", "claude"]) chmodSync(join(clone.dir, name), 0o755);
  clone.git("commit", "--all", "--message", "Make them programs");
  const env = forHooks(world);

  world.model.will(answer());
  const { status, stderr } = await pavo(["review"], { cwd: clone.dir, env: { ...env, PATH: `.::${env.PATH}` } });

  assert.equal(status, 0, stderr);
  assert.equal(existsSync(trace), false);
});

test("none of the branch's hooks runs", async (t) => {
  const trace = join(scratch(), "ran");
  const script = `#!/bin/sh\necho >${trace}\n`;
  const hooks = { "hooks/post-index-change": script, "hooks/monitor": script };
  const { clone, prompt } = await workingClone(t, { files: hooks });
  for (const path of Object.keys(hooks)) chmodSync(join(clone.dir, path), 0o755);
  clone.git("config", "core.hooksPath", "hooks");
  clone.git("config", "core.fsmonitor", "hooks/monitor");

  await prompt();
  assert.equal(existsSync(trace), false);

  clone.git("add", "--all");
  assert.equal(existsSync(trace), true, "The user's own git would run them.");
});

const EXEMPTIONS = {
  "everything in pavo.json": { ".github/pavo.json": '{"ignore":["**"]}' },
  "one file in pavo.json": { ".github/pavo.json": '{"ignore":["cart.js"]}' },
  "one file in .gitattributes": { ".gitattributes": "cart.js linguist-generated\n" },
};

for (const [what, files] of Object.entries(EXEMPTIONS)) {
  test(`a branch cannot pass --fail-on by ignoring ${what}`, async (t) => {
    const { review } = await workingClone(t, { files: { "cart.js": CART, ...files } });

    const { status, stdout } = await review([...answering(), "--fail-on", "critical"]);

    assert.equal(status, 1);
    assert.match(stdout, /only the change's own settings keep .*cart\.js/);
  });
}

test("nor can it by raising a threshold", async (t) => {
  const settings = '{"min_confidence":100,"min_severity":"critical"}';
  const { review } = await workingClone(t, { files: { "cart.js": CART, ".github/pavo.json": settings } });

  const { status, stderr } = await review([...answering(logging()), "--fail-on", "warning"]);

  assert.equal(status, 1);
  assertIncludes(stderr, "the base's 80 applies");
});

test("what the base ignores too is exempt under --fail-on", async (t) => {
  const { review } = await workingClone(t, {
    filesOnMain: { ".github/pavo.json": '{"ignore":["gen"]}' },
    files: { "cart.js": CART, "gen/a.js": "a();\n" },
  });

  const { status } = await review([...answering(), "--fail-on", "critical"]);

  assert.equal(status, 0);
});

const POLICY = "acme/policy/pavo.json@main";
const NOTES = "acme/policy/notes.md@main";

/** A clone with these settings on its branch, and a token that can read the private `acme/policy`. */
async function besidePolicy(t, settings, filesOnMain) {
  const files = { "cart.js": CART, ".github/pavo.json": JSON.stringify(settings) };
  const { world, review } = await workingClone(t, { files, filesOnMain });
  const policy = { "pavo.json": JSON.stringify({ instructions: NOTES }), "notes.md": "CANARY" };
  world.share("acme/policy", policy, { isPrivate: true });
  const env = { GITHUB_TOKEN: world.app("maintainer", {}, { others: ["acme/policy"] }) };
  return (...args) => review(["--print-prompt", ...args], env);
}

for (const [way, settings, flag, name] of [
  ["a viewpoint", { instructions: NOTES }, "--instructions", NOTES],
  ["a rule's viewpoint", { rules: [{ paths: "cart.js", instructions: NOTES }] }, "--instructions", NOTES],
  ["a shared file", { extends: POLICY }, "--extends", POLICY],
]) {
  test(`a branch cannot have another repository's file read as ${way}, unless the user names it`, async (t) => {
    const printPrompt = await besidePolicy(t, settings);

    const refused = await printPrompt();
    assert.equal(refused.status, 2);
    assertIncludes(refused.stderr, `names \`${name}\`, which the base's does not`);
    assertExcludes(refused.stdout, "CANARY");

    const named = await printPrompt(flag, name);
    assertIncludes(named.stdout, "CANARY");
  });
}

test("what the base names in another repository is read, however the branch spells it", async (t) => {
  const filesOnMain = { ".github/pavo.json": JSON.stringify({ extends: POLICY }) };
  const printPrompt = await besidePolicy(t, { extends: "Acme/Policy/./pavo.json@main", max_parts: 3 }, filesOnMain);

  const { stdout } = await printPrompt();

  assertIncludes(stdout, "CANARY");
});

test("no format prints an invisible character", async (t) => {
  const invisible = ["\u202e", "\u2028", "\u{e0041}", "\u001b", "\u009b"];
  const hidden = invisible.join("");
  const path = `a${hidden}.js`;
  const { review } = await workingClone(t, { files: { [path]: `run("${hidden}");\n` } });
  const finding = percent(CART, { path, line: 1, quote: undefined, body: `It hides ${hidden}.` });

  for (const format of ["text", "markdown", "json", "sarif"]) {
    const { stdout, stderr } = await review([...answering(finding), "--format", format]);

    assertIncludes(stdout, "It hides ⟨U+202E⟩");
    for (const character of invisible) assertExcludes(stdout + stderr, character);
  }
});

test("no format prints a command of the Actions runner, and JSON keeps its value", async (t) => {
  const { review } = await workingClone(t);
  const body = "It logs ##[error]text.\n::stop-commands::x";
  const print = async (format) => (await review([...answering(percent(CART, { body })), "--format", format])).stdout;

  for (const format of ["text", "markdown", "json", "sarif"]) assert.doesNotMatch(await print(format), /##\[|^\s*::/m);
  assert.equal(JSON.parse(await print("json")).findings[0].body, body);
});

test("without a GitHub token, nothing is redacted in its name", async (t) => {
  const header = Buffer.from("x-access-token:").toString("base64");
  const { prompt } = await workingClone(t, { files: { "auth.js": `const prefix = "${header}";\n` } });

  assertIncludes(await prompt(), header);
});
