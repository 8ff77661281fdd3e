// `pavo init`, `pavo check` and the help.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { schemas } from "../../dist/index.js";
import { pavo, scratch } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { assertIncludes, inOrder } from "../support/text.js";

const NEXT_APP = {
  "package.json": '{ "dependencies": { "next": "16" } }',
  "app/page.tsx": "",
  "db/1.sql": "",
};

const fitsSettingsSchema = new Ajv().compile(schemas.settings);

/** A repository with these files, and no commit. */
function projectWith(files) {
  const project = new Repository(scratch());
  project.write(files);
  return project;
}

test("init detects the stack, even before the first commit, and overwrites nothing", async () => {
  const project = projectWith(NEXT_APP);

  const initInSubfolder = await pavo(["init"], { cwd: join(project.dir, "app") });
  assert.match(
    initInSubfolder.stdout,
    inOrder(
      "Wrote .github/workflows/pavo.yml",
      /settings\/apps\/new\?.*pull_requests=write&contents=write/,
      "CLAUDE_CODE_OAUTH_TOKEN",
    ),
  );

  const settings = JSON.parse(project.read(".github/pavo.json"));
  assert.deepEqual(settings.instructions, ["default", "nextjs", "sql", "typescript"]);
  assert.equal(fitsSettingsSchema(settings), true);

  const check = await pavo(["check"], { cwd: project.dir });
  assert.match(check.stdout, /^\.github\/pavo\.json is valid/);

  project.write({ ".github/pavo.json": "{}" });
  const secondInit = await pavo(["init"], { cwd: project.dir });
  assert.match(secondInit.stdout, inOrder(/Kept .*pavo\.yml/, /Kept .*pavo\.json/));
  assert.equal(project.read(".github/pavo.json"), "{}");
});

test("the settings' schema allows strings for booleans and lists, but no unknown key and no rule without paths", () => {
  assert.equal(fitsSettingsSchema({ approve: "false", ignore: "a,b", rules: [{ paths: "a/" }] }), true);
  assert.equal(fitsSettingsSchema({ aprove: true }), false);
  assert.equal(fitsSettingsSchema({ rules: [{}] }), false);
});

test("check shows what applies to a path", async () => {
  const rules = [{ paths: "billing/", instructions: "sql", approve: false, min_severity: "warning" }];
  const project = projectWith({
    ".github/pavo.json": JSON.stringify({ instructions: "auto", rules }),
    "billing/AGENTS.md": "Rules.",
  });

  const { stdout } = await pavo(["check", "tax.py", "../dist/a.js"], { cwd: join(project.dir, "billing") });

  const aboutTax = `billing/tax.py
  reviewed        yes
  viewpoints      default, python, sql
  min_severity    warning
  approve         false
  rules           billing/
  conventions     billing/AGENTS.md
`;
  assertIncludes(stdout, aboutTax);
  assert.match(stdout, /dist\/a\.js\n {2}reviewed +no, ignored by dist\/\*\*/);
});

test("check points at the line and column", async () => {
  const project = projectWith({
    ".github/pavo.json": '{\r\n  "rules": [{ "paths": "a", "min_severity": "high" }]\r\n}',
  });

  const { status, stderr } = await pavo(["check"], { cwd: project.dir });

  assert.equal(status, 2);
  const [place] = stderr.split(" unknown");
  assert.equal(place, "pavo: .github/pavo.json:2:45: `min_severity`:");
});

test("check notices a viewpoint that is missing", async () => {
  const project = projectWith({ ".github/pavo.json": '{ "instructions": "./missing.md" }' });

  const { stderr } = await pavo(["check"], { cwd: project.dir });

  assert.match(stderr, /`\.\/missing\.md` is not a file/);
});

test("check --config reads another file instead of pavo.json", async () => {
  const project = projectWith({ ".github/pavo.json": '{ "instructions": "./missing.md" }', "other.json": "{ 1" });

  const { stderr } = await pavo(["check", "--config", "other.json"], { cwd: project.dir });

  assert.match(stderr, /^pavo: other\.json:1:/);
});

test("every command has a help", async () => {
  for (const command of ["review", "init", "check", "metrics", "replay", "eval"]) {
    const { stdout } = await pavo([command, "--help"]);

    const usageAndDescription = new RegExp(`^Usage: pavo ${command} .*\n\n[A-Z].{40}`);
    assert.match(stdout, usageAndDescription);
  }
});

test("a misspelled command gets a suggestion", async () => {
  const { stderr } = await pavo(["reveiw"]);

  assert.match(stderr, /Did you mean review/);
});
