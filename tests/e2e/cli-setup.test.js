// `pavo init`, `pavo check` and the help.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { schemas } from "../../dist/index.js";
import { folderWith, pathWith, pavo, scratch, start } from "../support/process.js";
import { GIT_ENV, Repository } from "../support/repository.js";
import { assertIncludes, inOrder, occurrences } from "../support/text.js";
import { read } from "../system/project-files.js";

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

function blocksOfReadme(language) {
  return Array.from(
    read("README.md").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms")),
    ([, text]) => text,
  );
}

test("init detects the stack, even before the first commit, and overwrites nothing", async () => {
  const project = projectWith(NEXT_APP);

  const initInSubfolder = await pavo(["init"], { cwd: join(project.dir, "app") });
  assert.match(
    initInSubfolder.stdout,
    inOrder(
      "default, nextjs, sql, typescript",
      "Wrote .github/workflows/pavo.yml",
      "does not know its commit, so the workflow is not pinned",
    ),
  );

  const settings = JSON.parse(project.read(".github/pavo.json"));
  assert.equal(settings.instructions, "auto");
  assert.equal(fitsSettingsSchema(settings), true);

  const [inReadme] = blocksOfReadme("yaml");
  assert.equal(project.read(".github/workflows/pavo.yml"), inReadme.replace("<sha>", "main"));

  const check = await pavo(["check"], { cwd: project.dir });
  assert.match(check.stdout, /^\.github\/pavo\.json is valid/);

  project.write({ ".github/pavo.json": "{}" });
  const secondInit = await pavo(["init"], { cwd: project.dir });
  assert.match(secondInit.stdout, inOrder(/Kept .*pavo\.yml/, /Kept .*pavo\.json/, "delete yours"));
  assert.doesNotMatch(secondInit.stdout, /not pinned/);
  assert.equal(project.read(".github/pavo.json"), "{}");
});

test("init prints the README's commands, and they can be pasted in any folder", async () => {
  const project = projectWith(NEXT_APP);
  project.commit("main", {});
  const origin = scratch();
  project.git("init", "--bare", origin);
  project.git("remote", "add", "origin", origin);
  project.git("push", "--set-upstream", "origin", "main");
  project.write({ "unrelated.js": "" });
  project.git("add", "unrelated.js");
  const cwd = join(project.dir, "app");

  const { stdout } = await pavo(["init"], { cwd });
  const commands = stdout.split("\nNext")[1].match(/(?<=^ {5}).+/gm);
  const inReadme = blocksOfReadme("sh").find((block) => block.startsWith("pavo init"));
  for (const command of inReadme.trim().split("\n").slice(1)) assert.ok(commands.includes(command), command);

  const echoing = (name) => `#!/bin/sh\necho ${name} "$@"\n`;
  const standIns = folderWith({ gh: echoing("gh"), claude: echoing("claude"), pavo: echoing("pavo") });
  const env = { ...GIT_ENV, PATH: `${standIns}:${pathWith("git", "sh")}` };
  const pasted = await start("sh", ["-ec", commands.join("\n")], { cwd, env });

  assert.equal(pasted.status, 0, pasted.stderr);
  assertIncludes(pasted.stdout, "gh api --method PUT repos/{owner}/{repo}/actions/permissions/workflow -F");
  const pushed = project.git("diff", "--name-only", "origin/main~", "origin/main");
  assert.equal(pushed, ".github/pavo.json\n.github/workflows/pavo.yml");
});

test("init --app writes the reusable workflow's caller, and says how to make the App", async () => {
  const project = projectWith(NEXT_APP);

  const { stdout } = await pavo(["init", "--app"], { cwd: project.dir });

  assert.match(project.read(".github/workflows/pavo.yml"), inOrder("workflow_dispatch:", "review.yml@main\n"));
  const link = /settings\/apps\/new\?.*pull_requests=write&contents=write/;
  assert.match(stdout, inOrder(link, "gh secret set PAVO_APP_PRIVATE_KEY", "gh secret set CLAUDE_CODE_OAUTH_TOKEN"));
});

test("the settings' schema allows strings for booleans and lists, but no unknown key and no rule without paths", () => {
  assert.equal(fitsSettingsSchema({ approve: "false", ignore: "a,b", rules: [{ paths: "a/" }] }), true);
  assert.equal(fitsSettingsSchema({ aprove: true }), false);
  assert.equal(fitsSettingsSchema({ rules: [{}] }), false);
});

test("check shows what applies to a path", async () => {
  const rules = [{ paths: "billing/", instructions: "sql", approve: false, min_severity: "warning" }];
  const project = projectWith({
    ".github/pavo.json": JSON.stringify({ instructions: "auto", ignore: "dist/**", rules }),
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

test("check warns of each glob and rule that does nothing", async () => {
  const rules = [{ paths: "!src/a.js", approve: false }, { paths: "src" }];
  const project = projectWith({
    ".github/pavo.json": JSON.stringify({ ignore: ["vendor", "Vendor/**"], rules }),
    "vendor/a.js": "",
    "src/a.js": "",
  });

  const { status, stderr } = await pavo(["check"], { cwd: project.dir });

  assert.equal(status, 0);
  assert.match(
    stderr,
    inOrder("`Vendor/**` of `ignore` matches no file", "`!src/a.js` applies to no file", "`src` changes nothing"),
  );
  assert.equal(occurrences(stderr, "warning:"), 3);
});

test("init and check suggest globs for files that say they are generated, until those are ignored", async () => {
  const generated = "// Copyright\n\n// Code generated by protoc. DO NOT EDIT.\npackage api\n";
  const project = projectWith({
    "api/cart.pb.go": generated,
    "api/server.go": "package api\n",
    "shop/till.pb.go": generated,
    "mocks/store.go": generated,
    "mocks/clock.go": generated,
    "tools/gen.go": 'const header = "// Code generated by us. DO NOT EDIT."\n',
  });

  for (const command of ["init", "check"]) {
    const { stdout } = await pavo([command], { cwd: project.dir });
    assert.match(stdout, /Pavo reviews 4 files marked as generated.*\n {2}"\*\.pb\.go", "mocks\/"\n/);
  }

  project.write({ ".github/pavo.json": '{ "ignore": ["*.pb.go", "mocks/"] }' });
  const { stdout } = await pavo(["check"], { cwd: project.dir });
  assert.doesNotMatch(stdout, /marked as generated/);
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
  for (const command of ["review", "init", "doctor", "check", "metrics", "replay", "eval"]) {
    const { stdout } = await pavo([command, "--help"]);

    const usageAndDescription = new RegExp(`^Usage: pavo ${command} .*\n\n[A-Z].{40}`);
    assert.match(stdout, usageAndDescription);
  }
});

test("a misspelled command gets a suggestion", async () => {
  const { stderr } = await pavo(["reveiw"]);

  assert.match(stderr, /Did you mean review/);
});
