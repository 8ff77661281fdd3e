// `pavo init`, `pavo check` and the help.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { schemas } from "../../dist/index.js";
import { pavo, scratch } from "../support/process.js";
import { Repository } from "../support/repository.js";

function project(files) {
  const repository = new Repository(scratch());
  repository.write(files);
  const read = (path) => readFileSync(join(repository.dir, path), "utf8");
  return { repository, read, run: (args, folder = "") => pavo(args, { cwd: join(repository.dir, folder) }) };
}

test("init detects the stack, even before the first commit, and overwrites nothing", async () => {
  const { repository, read, run } = project({
    "package.json": '{ "dependencies": { "next": "16" } }',
    "app/page.tsx": "",
    "db/1.sql": "",
  });
  const { stdout } = await run(["init"], "app");
  assert.match(
    stdout,
    /Wrote \.github\/workflows\/pavo\.yml[\s\S]*settings\/apps\/new\?.*pull_requests=write&contents=write[\s\S]*CLAUDE_CODE_OAUTH_TOKEN/,
  );
  const settings = JSON.parse(read(".github/pavo.json"));
  assert.deepEqual(settings.instructions, ["default", "nextjs", "sql", "typescript"]);
  assert.match((await run(["check"])).stdout, /^\.github\/pavo\.json is valid/);

  const validate = new Ajv().compile(schemas.settings);
  const samples = [
    settings,
    { approve: "false", ignore: "a,b", rules: [{ paths: "a/" }] },
    { aprove: true },
    { rules: [{}] },
  ];
  assert.deepEqual(
    samples.map((sample) => validate(sample)),
    [true, true, false, false],
  );

  repository.write({ ".github/pavo.json": "{}" });
  assert.match((await run(["init"])).stdout, /Kept .*pavo\.yml[\s\S]*Kept .*pavo\.json/);
  assert.equal(read(".github/pavo.json"), "{}");
});

test("check shows what applies to a path", async () => {
  const rules = [{ paths: "billing/", instructions: "sql", approve: false, min_severity: "warning" }];
  const { run } = project({
    ".github/pavo.json": JSON.stringify({ instructions: "auto", rules }),
    "billing/AGENTS.md": "Rules.",
  });
  const { stdout } = await run(["check", "tax.py", "../dist/a.js"], "billing");
  const billing =
    "billing/tax.py\n  reviewed        yes\n  viewpoints      default, python, sql\n  min_severity    warning\n  approve         false\n  rules           billing/\n  conventions     billing/AGENTS.md\n";
  assert.ok(stdout.includes(billing), stdout);
  assert.match(stdout, /dist\/a\.js\n {2}reviewed +no, ignored by dist\/\*\*/);
});

test("check points at the line and column", async () => {
  const { repository, run } = project({
    ".github/pavo.json": '{\r\n  "rules": [{ "paths": "a", "min_severity": "high" }]\r\n}',
  });
  const { status, stderr } = await run(["check"]);
  assert.deepEqual([status, stderr.split(" unknown")[0]], [2, "pavo: .github/pavo.json:2:45: `min_severity`:"]);
  repository.write({ ".github/pavo.json": '{ "instructions": "./missing.md" }', "other.json": "{ 1" });
  assert.match((await run(["check"])).stderr, /`\.\/missing\.md` is not a file/);
  assert.match((await run(["check", "--config", "other.json"])).stderr, /^pavo: other\.json:1:/);
});

test("every command has a help, and a misspelled one gets a suggestion", async () => {
  for (const command of ["review", "init", "check", "metrics", "replay", "eval"]) {
    assert.match((await pavo([command, "--help"])).stdout, new RegExp(`^Usage: pavo ${command} .*\n\n[A-Z].{40}`));
  }
  assert.match((await pavo(["reveiw"])).stderr, /Did you mean review/);
});
