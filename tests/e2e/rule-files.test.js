// Rules that were written for other tools: each is read only where it applies, and only while there is room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { workingClone } from "../support/clone.js";
import { link } from "../support/repository.js";
import { CART } from "../support/shop.js";
import { assertExcludes, assertIncludes } from "../support/text.js";
import { World } from "../support/world.js";

const KB = 1024;

/** Each file's path, its front matter if any, and whether it applies to a change of `src/api/cart.ts`. */
const FILES = [
  ["GEMINI.md", null, true],
  ["src/GEMINI.md", null, true],
  ["web/GEMINI.md", null, false],
  ["src/api/REVIEW.md", null, true],
  ["src/apiary/REVIEW.md", null, false],
  [".cursor/BUGBOT.md", null, true],
  ["src/.cursor/BUGBOT.md", null, true],
  ["web/.cursor/BUGBOT.md", null, false],
  [".github/copilot-instructions.md", null, true],
  ["src/.github/copilot-instructions.md", null, false],

  [".claude/rules/all.md", null, true],
  [".claude/rules/deep/down.md", "description: Anything", true],
  [".claude/rules/listed.md", 'paths:\n  - "web/**"\n  - "src/**/*.{ts,tsx}" # the API\nother: web', true],
  [".claude/rules/flow.md", 'paths: ["web/**", "src/api/*"]', true],
  [".claude/rules/elsewhere.md", "paths:\n- web/**\ndescription: src/**", false],
  [".claude/rules/any-depth.md", 'paths: "[A-C]*.TS"', true],
  [".claude/rules/root-only.md", 'paths: "/*.ts"', false],
  [".claude/rules/excepted.md", 'paths: ["src/**", "!src/api/**"]', false],
  [".claude/rules/notes.txt", null, false],
  ["src/.claude/rules/nested.md", "paths: api/**", true],
  ["web/.claude/rules/nested.md", null, false],

  [".github/instructions/ts.instructions.md", "applyTo: '**/*.tsx,**/*.ts'", true],
  [".github/instructions/api/all.instructions.md", 'applyTo: "**"', true],
  [".github/instructions/py.instructions.md", 'applyTo: "**/*.py"', false],
  [".github/instructions/manual.instructions.md", null, false],
  [".github/instructions/agent.instructions.md", 'applyTo: "**"\nexcludeAgent: ["code-review"]', false],
  [".github/instructions/README.md", 'applyTo: "**"', false],

  [".cursor/rules/always.mdc", "globs: web/**\nalwaysApply: true", true],
  [".cursor/rules/ts.mdc", "description:\nglobs: *.tsx,*.ts\nalwaysApply: false", true],
  [".cursor/rules/py.mdc", "globs: *.py\nalwaysApply: false", false],
  [".cursor/rules/on-request.mdc", "description: Releasing\nglobs:\nalwaysApply: false", false],
  ["src/.cursor/rules/from-root.mdc", "globs: src/api/**", true],
];

const SPELLINGS = {
  "as they are": (text) => text,
  "saved on Windows": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
};

for (const [name, save] of Object.entries(SPELLINGS)) {
  test(`each file is read where its folder and its front matter say, ${name}`, async (t) => {
    const filesOnMain = {};
    for (const [path, frontMatter] of FILES) {
      filesOnMain[path] = save(`${frontMatter === null ? "" : `---\n${frontMatter}\n---\n`}RULE OF ${path}.\n`);
    }
    const { prompt } = await workingClone(t, { files: { "src/api/cart.ts": CART }, filesOnMain });

    const shown = await prompt();

    const read = FILES.map(([path]) => path).filter((path) => shown.includes(`RULE OF ${path}.`));
    const applying = FILES.filter(([, , applies]) => applies).map(([path]) => path);
    assert.deepEqual(read, applying);
  });
}

test("they come from the default branch, each text once, with the imports that their tool has", async (t) => {
  const world = await World.start(t, {
    "AGENTS.md": "SHARED-TEXT",
    "GEMINI.md": link("AGENTS.md"),
    ".claude/rules/money.md": "See @../../docs/money.md",
    "docs/money.md": "IMPORTED",
    ".cursor/BUGBOT.md": "See @secret.md",
    ".cursor/secret.md": "NOT-AN-IMPORT",
  });

  world.model.will(answer());
  await world.open({ "cart.js": CART, ".cursor/BUGBOT.md": "FROM-THE-CHANGE" });

  const { system } = world.model.last;
  assert.match(system, /## `AGENTS\.md`, `GEMINI\.md`\n\n```markdown\nSHARED-TEXT/);
  assertIncludes(system, "IMPORTED");
  assert.doesNotMatch(system, /NOT-AN-IMPORT|FROM-THE-CHANGE/);
});

test("where there is no room for all, the least specific are left out, and the review still approves", async (t) => {
  const long = (name, size) => `${name}\n${"word ".repeat((size * KB) / 5)}`;
  const world = await World.start(t, {
    "CLAUDE.md": long("AS-BEFORE", 300),
    ".github/copilot-instructions.md": long("EVERYWHERE", 40),
    ".claude/rules/js.md": `---\npaths: "**/*.js"\n---\n${long("BY-EXTENSION", 40)}`,
    "src/REVIEW.md": long("BY-FOLDER", 40),
  });

  world.model.will(answer());
  const { log } = await world.open({ "src/cart.js": CART });

  assert.match(world.model.last.system, /AS-BEFORE.*BY-FOLDER.*BY-EXTENSION/s);
  assertExcludes(world.model.last.system, "EVERYWHERE");
  assert.match(log, /::warning::.*left out: `\.github\/copilot-instructions\.md`/);
  assert.match(world.review.body, /least specific were left out: `\.github\/copilot-instructions\.md`/);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("one that cannot be read costs a warning, and not the review", async (t) => {
  const world = await World.start(t, {
    "GEMINI.md": Buffer.from("Rules", "utf16le"),
    ".cursor/BUGBOT.md": link("/etc/hostname"),
    ".cursor/rules/broken.mdc": "---\nglobs: src/{a\n---\nBROKEN",
  });

  world.model.will(answer());
  const { log } = await world.open({ "cart.js": CART });

  for (const warning of [
    /GEMINI\.md is not read: .*UTF-8/,
    /BUGBOT\.md is not read: .*link/,
    /broken\.mdc is not read: bad glob/,
  ]) {
    assert.match(log, warning);
  }
  world.expectPosted({ reviews: ["APPROVED"] });
});
