// What `pavo review` looks at: which tree, which paths, and under which settings.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { answering, filesIn, workingClone } from "../support/clone.js";
import { reads } from "../support/model.js";
import { pavo, scratch } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { assertExcludes, assertIncludes } from "../support/text.js";

/** Two commits, and `till.js` in another version in the second, in the index and in the working tree. */
async function workInEveryState(t) {
  const setup = await workingClone(t);
  const { clone } = setup;
  clone.commit("work", { "till.js": "committed();\n" }, "Add a till");
  clone.write({ "till.js": "staged();\n" });
  clone.git("add", "till.js");
  clone.write({ "till.js": "unstaged();\n", "new.js": "untracked();\n" });
  return setup;
}

for (const [args, files, till] of [
  [[], ["cart.js", "new.js", "till.js"], "unstaged"],
  [["--staged"], ["till.js"], "staged"],
  [["--staged", "--base", "main"], ["cart.js", "till.js"], "staged"],
  [["--committed"], ["cart.js", "till.js"], "committed"],
  [["--commit", "HEAD"], ["till.js"], "committed"],
  [["--commit", "work", "--base", "main"], ["cart.js", "till.js"], "committed"],
  [["cart.js"], ["cart.js"], "unstaged"],
  [["--committed", "till.js"], ["till.js"], "committed"],
]) {
  test(`review ${args.join(" ")} shows ${files.join(", ")}, and the model reads the ${till} till.js`, async (t) => {
    const { world, review } = await workInEveryState(t);

    world.model.will(reads("till.js"), answer());
    const { status, stderr } = await review(args);

    assert.equal(status, 0, stderr);
    assert.deepEqual(filesIn(world.model.last.prompt), files);
    assert.match(world.model.last.results[0], new RegExp(`\\b${till}\\(\\)`));
  });
}

test("--commit reviews an old commit in its own tree, under its own title", async (t) => {
  const { world, clone, review } = await workInEveryState(t);
  clone.git("tag", "--annotate", "--message", "Old", "old", "HEAD~1");

  world.model.will(reads("till.js"), answer());
  await review(["--commit", "old"]);

  const { prompt, results } = world.model.last;
  assert.deepEqual(filesIn(prompt), ["cart.js"]);
  assertExcludes(prompt, "Add a till");
  assert.match(results[0], /does not exist/);
});

test("a first commit is reviewed against nothing, staged and once it is made", async () => {
  const repository = new Repository(scratch());
  repository.write({ "cart.js": CART });
  repository.git("add", "cart.js");
  const review = (...args) => pavo(["review", ...args, ...answering(percent())], { cwd: repository.dir });

  assertIncludes((await review("--staged")).stdout, "cart.js:6: critical");
  repository.git("commit", "--message", "Start");
  const { stdout, stderr } = await review("--commit", "HEAD");

  assertIncludes(stderr, "against an empty repository");
  assertIncludes(stdout, "cart.js:6: critical");
});

test("--commit does not take the edge of a shallow clone for a first commit", async (t) => {
  const prepareOrigin = (origin) => origin.commit("main", { "stock.js": "stock();\n" });
  const { review } = await workingClone(t, { prepareOrigin, flags: ["--depth=1"] });

  const { status, stderr } = await review(["--commit", "origin/main"]);

  assert.equal(status, 2);
  assert.match(stderr, /The parent of origin\/main is not here.*--unshallow/);
});

test("--staged waits for conflicts to be resolved, and leaves the merged work out", async (t) => {
  const { world, clone, review } = await workingClone(t, { files: { "rates.js": "rate(2);\n" } });
  world.repository.commit("main", { "rates.js": "rate(3);\n", "stock.js": "stock();\n" });
  assert.throws(() => clone.git("pull", "--no-rebase", "origin", "main"), { stdout: /CONFLICT/ });

  assertIncludes((await review(["--staged"])).stderr, "Resolve any conflict");

  clone.write({ "rates.js": "rate(5);\n" });
  clone.git("add", "rates.js");
  assert.deepEqual(filesIn((await review(["--staged", "--print-prompt"])).stdout), ["rates.js"]);
});

test("a file that the other side of a merge has deleted is reviewed while it is still there", async (t) => {
  const filesOnMain = { "rates.js": "rate(1);\n" };
  const { world, clone, prompt } = await workingClone(t, { filesOnMain, files: { "rates.js": "rate(2);\n" } });
  world.repository.commit("main", { "rates.js": null });
  assert.throws(() => clone.git("pull", "--no-rebase", "origin", "main"), { stdout: /CONFLICT/ });

  assertIncludes(await prompt(), "R1 +rate(2);");
});

// Paths.

test("paths start at the current folder, may be folders or deleted files, and are no patterns", async (t) => {
  const { clone, review } = await workingClone(t, {
    filesOnMain: { "app/gone.js": "gone();\n" },
    files: { "app/gone.js": null, "app/[id].js": "id();\n", "app/i.js": "i();\n", "lib/a.js": "a();\n" },
  });
  const shown = async (...paths) => {
    const { stdout } = await review(["--print-prompt", ...paths], {}, join(clone.dir, "app"));
    return filesIn(stdout);
  };

  assert.deepEqual(await shown("[id].js", "../lib/"), ["app/[id].js", "lib/a.js"]);
  assert.deepEqual(await shown("./gone.js"), ["app/gone.js"]);
  assert.equal((await shown(".")).length, 3);
  assert.equal((await shown("..", "i.js")).length, 4);
});

test("a mistake in the scope is an error, and so passes no hook", async (t) => {
  const { review } = await workingClone(t);

  for (const [args, message] of [
    [["cart.js", "cart.ts"], /`cart\.ts` is no file or folder of what is reviewed/],
    [["../elsewhere"], /leads outside the repository/],
    [["--commit", "nope"], /nope is not a commit here/],
    [["--staged", "--committed"], /cannot be used with/],
    [["--effort", "huge"], /--effort: unknown value `huge`/],
  ]) {
    const { status, stderr } = await review([...args, "--fail-on", "warning"]);
    assert.equal(status, 2, stderr);
    assert.match(stderr, message);
  }
});

test("the files that are not reviewed are named", async (t) => {
  const { review } = await workingClone(t, { files: { "cart.js": CART, "yarn.lock": "x\n" } });

  assertIncludes((await review(answering())).stderr, "Ignored or media, so not reviewed: `yarn.lock`.");
});

// Untracked files.

const SECRETS = {
  ".env": "CANARY",
  "api/.env.production": "CANARY",
  "certs/Server.PEM": "CANARY",
  deploy: "-----BEGIN OPENSSH PRIVATE KEY-----\nCANARY\n",
  id_ed25519: "CANARY",
  "prod.env": "# Live\nPASSWORD=CANARY\n",
  "secrets.prod.yaml": "CANARY",
  "service.json": '{\n  "private_key": "-----BEGIN PRIVATE KEY-----\\nCANARY"\n}\n',
  "terraform.tfstate.backup": "CANARY",
};

test("untracked files are named, and those that look like secrets reach neither prompt nor checkout", async (t) => {
  const { world, clone, review } = await workingClone(t);
  clone.write({ ...SECRETS, "src/key.js": "key();\n", "src/secrets.js": "load();\n" });

  world.model.will(reads(...Object.keys(SECRETS)), answer());
  const { stderr } = await review();

  assertExcludes(world.model.last.raw, "CANARY");
  assertIncludes(stderr, "Untracked files that go to the model: `src/key.js`, `src/secrets.js`.");
  assertIncludes(stderr, `Left out \`${Object.keys(SECRETS).join("`, `")}\`: not evidently source`);
});

// Settings.

test("flags beat pavo.json and its rules", async (t) => {
  const settings = { model: "opus", effort: "max", instructions: "go", rules: [{ paths: "*.js", model: "opus" }] };
  const { world, review } = await workingClone(t, { filesOnMain: { ".github/pavo.json": JSON.stringify(settings) } });

  world.model.will(answer(), answer());
  await review();
  const byFile = world.model.last;
  await review(["--model", "sonnet", "--effort", "low", "--instructions", "python"]);
  const byFlags = world.model.last;

  assert.match(`${byFile.model} ${byFile.effort}`, /opus.* max/);
  assert.match(`${byFlags.model} ${byFlags.effort}`, /sonnet.* low/);
  assertIncludes(byFile.system, "goroutine");
  assertExcludes(byFlags.system, "goroutine");
  assertIncludes(byFlags.system, "Python");
});

test("a flag cannot change a locked key, and is told so", async (t) => {
  const settings = JSON.stringify({ model: "opus", locked: ["model"] });
  const { world, review } = await workingClone(t, { filesOnMain: { ".github/pavo.json": settings } });

  world.model.will(answer());
  const { stderr } = await review(["--model", "sonnet"]);

  assert.match(world.model.last.model, /opus/);
  assertIncludes(stderr, "--model: this has no effect");
});

test("the learnings on the remote's branch apply, as they were last fetched", async (t) => {
  const { world, clone, prompt } = await workingClone(t);
  world.repository.commit("pavo/learnings", { ".github/pavo-learnings.md": "- Prices are in cents.\n" });
  assertExcludes(await prompt(), "Prices are in cents.");

  clone.git("fetch", "--quiet");

  assertIncludes(await prompt(), "Prices are in cents.");
});

test("an earlier commit of the branch cannot vouch for a file of another repository", async (t) => {
  const settings = JSON.stringify({ instructions: "acme/policy/notes.md@main" });
  const { clone, review } = await workingClone(t, { files: { ".github/pavo.json": settings } });
  clone.commit("work", { "cart.js": CART });
  clone.write({ "cart.js": FIXED });
  clone.git("add", "cart.js");

  for (const scope of [["--staged"], ["--commit", "HEAD"]]) {
    assertIncludes((await review([...scope, "--print-prompt"])).stderr, "which the base's does not");
  }
});
