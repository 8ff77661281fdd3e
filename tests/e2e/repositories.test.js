// What a repository may hold beside code: conventions, attributes, rules, submodules and awkward names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { filesIn } from "../support/clone.js";
import { reads } from "../support/model.js";
import { link } from "../support/repository.js";
import { CART } from "../support/shop.js";
import { assertExcludes, assertIncludes, occurrences } from "../support/text.js";
import { World } from "../support/world.js";

/** Reviews a change on which the model has nothing to say. */
async function reviewed(t, filesOnMain, files = { "cart.js": CART }) {
  const world = await World.start(t, filesOnMain);
  world.model.will(answer());
  const { log } = await world.open(files);
  return { world, log, ...world.model.last };
}

// Conventions.

test(".claude/CLAUDE.md is read at the root and above a changed file", async (t) => {
  const conventions = { ".claude/CLAUDE.md": "ROOT-RULE", "api/.claude/CLAUDE.md": "API-RULE" };

  const { system } = await reviewed(t, { ...conventions, "web/.claude/CLAUDE.md": "WEB-RULE" }, { "api/a.js": CART });

  assertIncludes(system, "ROOT-RULE");
  assertIncludes(system, "API-RULE");
  assertExcludes(system, "WEB-RULE");
});

test("two conventions with the same text each import their own neighbour", async (t) => {
  const filesOnMain = {
    "api/CLAUDE.md": "@README.md\n",
    "web/CLAUDE.md": "@README.md\n",
    "api/README.md": "API-RULE",
    "web/README.md": "WEB-RULE",
  };

  const { system } = await reviewed(t, filesOnMain, { "api/a.js": CART, "web/b.js": "b();\n" });

  assertIncludes(system, "API-RULE");
  assertIncludes(system, "WEB-RULE");
  assertIncludes(system, "## `api/CLAUDE.md`, `web/CLAUDE.md`");
});

test("an import is read however its name is spelled", async (t) => {
  const spellings = {
    "docs/Style Guide.md": "@docs/Style\\ Guide.md",
    "docs/Code Review.md": "See @docs/Code Review.md for more.",
    "docs/__init__.md": "**@docs/__init__.md**",
    "docs/api.md": "(@./docs/api.md#errors)",
    "docs/規約.md": "詳細は@docs/規約.mdを参照。",
  };
  const imported = Object.fromEntries(Object.keys(spellings).map((path) => [path, `IMPORTED ${path}`]));

  const { system, log } = await reviewed(t, { ...imported, "CLAUDE.md": Object.values(spellings).join("\r\n\r\n") });

  for (const text of Object.values(imported)) assertIncludes(system, text);
  assertExcludes(log, "::warning::");
});

test("an import that is not read gets a warning, and a person's name or code does not", async (t) => {
  const text = "@docs/style.md and @docs/mispelled.md. Ask @alice about @types/node and `@example.md`.";

  const { log } = await reviewed(t, { "api/CLAUDE.md": text, "docs/style.md": "RULE" }, { "api/a.js": CART });

  assertIncludes(log, "api/CLAUDE.md imports docs/style.md, which is not read: an import is relative");
  assertIncludes(log, "imports docs/mispelled.md, which is no file");
  assert.equal(occurrences(log, "::warning::"), 2);
});

test("links into dependencies that are not installed do not stop a review", async (t) => {
  const filesOnMain = { "CLAUDE.md": link("node_modules/house-rules/CLAUDE.md"), "AGENTS.md": "HOUSE-RULE" };

  const { system } = await reviewed(t, filesOnMain);

  assertIncludes(system, "HOUSE-RULE");
});

// Attributes and rules.

test("git says which files the default branch marks as generated", async (t) => {
  const filesOnMain = {
    ".gitattributes":
      "[attr]generated linguist-generated -diff\r\n*.pb.go generated\r\nv[0-9].js linguist-generated=true\r\n",
    "api/.gitattributes": "hand.pb.go linguist-generated=false\n",
  };
  const files = {
    "api/a.pb.go": "a\n",
    "api/hand.pb.go": "b\n",
    "v1.js": "c\n",
    "web/.gitattributes": "* linguist-generated\n",
    "web/d.js": "d\n",
  };

  const { prompt } = await reviewed(t, filesOnMain, files);

  assert.deepEqual(filesIn(prompt), ["api/hand.pb.go", "web/.gitattributes", "web/d.js"]);
});

test("a rule on a folder's name protects what is in it, and one that matches nothing says so", async (t) => {
  const rules = [{ paths: ["src/billing", "src/payrol"], approve: false }];

  const { world, log } = await reviewed(
    t,
    { ".github/pavo.json": JSON.stringify({ rules }) },
    { "src/billing/tax.js": CART },
  );

  world.expectPosted({ reviews: ["COMMENTED"] });
  assertIncludes(log, "The glob `src/payrol` of a rule matches no file, so its `approve: false` protects nothing");
  assertExcludes(log, "The glob `src/billing`");
});

// What cannot be checked out.

test("the prompt says that a submodule is not checked out", async (t) => {
  const world = await World.start(t);
  const { repository } = world;
  repository.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},libs/money`);
  repository.git("commit", "--quiet", "-m", "Add a submodule");
  repository.git("checkout", "--quiet", "--force", "main");

  world.model.will(answer());
  await world.open({ "cart.js": CART });

  assert.match(world.model.last.prompt, /Submodules are not checked out.*\n```text\n"libs\/money"\n/);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("names that are too long for the disk are left out of the checkout, with a warning", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  const tooLong = ["名".repeat(100), `${"d".repeat(300)}/a.js`, `${"deep/".repeat(1000)}a.js`];
  world.advance((repository) => {
    for (const path of tooLong) repository.commitWithoutCheckout("feature", { [path]: "x\n" }, "Add");
  });

  world.model.will(reads("cart.js"), answer());
  const { log } = await world.run(world.pullEvent("opened"));

  world.expectPosted({ reviews: ["APPROVED"] });
  assertIncludes(world.model.last.results[0], "const discount");
  assert.match(log, /::warning::The model cannot open .*名名/);
});
