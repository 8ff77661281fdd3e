// The skill of `pavo init --agent`, in a real Claude Code that runs Pavo, which runs Claude Code.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { callsAllFixed, forHooks, workingClone } from "../support/clone.js";
import { says, uses } from "../support/model.js";
import { CLAUDE, ROOT, start } from "../support/process.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";

const REVIEW = "pavo review --fail-on warning";
const LIST = "pavo findings --format json";

function runs(command) {
  return uses(["Bash", { command }]);
}

test("init --agent writes only the skill, and overwrites nothing", async (t) => {
  const { clone, run } = await workingClone(t);

  assertIncludes((await run("init", "--agent")).stdout, "Wrote .claude/skills/pavo/SKILL.md");
  assert.equal(clone.git("status", "--porcelain"), "?? .claude/");

  clone.write({ ".claude/skills/pavo/SKILL.md": "Ours." });
  await run("init", "--agent");
  assert.equal(clone.read(".claude/skills/pavo/SKILL.md"), "Ours.");
});

test("under /pavo an agent may review, list and fix without asking, and may not dismiss", async (t) => {
  const { world, clone, run } = await workingClone(t);
  await run("init", "--agent");
  const env = forHooks(world, "bash");
  symlinkSync(join(ROOT, "dist/cli.cjs"), join(env.PATH, "pavo"));

  const found = answer([percent(CART, { suggestion: "  const discount = sum * (coupon.percent / 100);" })]);
  // The agent and the reviewer take turns at one scripted model.
  world.model.will(runs(REVIEW), found, runs(LIST), runs("pavo dismiss f0701"), runs("pavo fix f0701"));
  world.model.will(runs(REVIEW), callsAllFixed, says("Fixed one."));
  await start(CLAUDE, ["-p", "/pavo", "--permission-mode", "dontAsk"], {
    cwd: clone.dir,
    env: { ...env, SHELL: join(env.PATH, "bash") },
  });

  const { raw, results } = world.model.last;
  assertIncludes(raw, `Run \`${REVIEW}\``);
  assertIncludes(raw, `run \`${LIST}\``);
  const [first, listed, dismissed, fixed, second] = results;
  assertIncludes(first, "cart.js:6: critical");
  assertIncludes(listed, '"id": "f0701"');
  assert.match(dismissed, /denied/);
  assertIncludes(fixed, "Applied 1 of 1");
  assertIncludes(second, "Nothing stands in the way");
  assert.equal(clone.read("cart.js"), FIXED);
});
