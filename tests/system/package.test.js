// The package as others get it: installed outside the checkout, with no Rust and no install script.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { API_KEY } from "../support/model.js";
import { CLAUDE, pathWith, ROOT, scratch, start } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { CART, percent } from "../support/shop.js";
import { answer, bodyOf, World } from "../support/world.js";
import { commitProjectCopy, PAGES, read } from "./project-files.js";

const GIT_URL = "github:k35o/pavo";
const ALLOW_GIT = "--allow-git=all";

/** A command that names the git URL, as far as that URL. */
const COMMAND_WITH_GIT_URL = /\bnp[mx] [^`\n]*?github:k35o\/pavo/g;

/** `makeSpec` gives what to pass to `npm install`. */
const SOURCES = [
  { name: "npm pack", makeSpec: packProject },
  { name: "a git URL", makeSpec: gitUrlOfCopy },
];

const BUNDLE_FORMATS = [
  { format: "cjs", fileName: "main.cjs" },
  { format: "esm", fileName: "main.mjs" },
];

/** It compiles only if the types accept the first call and refuse the second. */
const TYPED_PROGRAM = `import { conclude, type Snapshot } from "@k35o/pavo";
const snapshot: Snapshot = { change: { patch: "" } };
export const verdict: "APPROVE" | "COMMENT" | "REQUEST_CHANGES" = conclude(snapshot, []).verdict;
// @ts-expect-error
conclude({ change: { pach: "" } }, []);
`;

/** Offline, since the package must need nothing from a registry. */
async function npm(cwd, ...args) {
  const flags = ["--offline", "--no-audit", "--no-update-notifier"];
  const { status, stdout, stderr } = await start("npm", [...args, ...flags], { cwd });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

async function packProject() {
  const folder = scratch();
  const fileName = await npm(folder, "pack", "--silent", ROOT);
  return join(folder, fileName);
}

function gitUrlOfCopy() {
  const { dir, commit } = commitProjectCopy();
  return `git+file://${dir}#${commit}`;
}

/** The folder of a new app that has installed the package. */
async function installInNewApp(spec) {
  const app = scratch();
  writeFileSync(join(app, "package.json"), "{}");
  await npm(app, "install", ALLOW_GIT, spec);
  return app;
}

function assertBringsNoDependencies(app) {
  const installed = readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(installed, ["@k35o"]);
}

async function assertLoadsBothWays(app) {
  const byImport = 'import { sanitize } from "@k35o/pavo"; console.log(sanitize("![a](b)"))';
  const imported = await start(process.execPath, ["--input-type=module", "-e", byImport], { cwd: app });
  assert.equal(imported.stdout, "a\n");

  const byRequire = 'console.log(require("@k35o/pavo").sanitize("![a](b)"))';
  const required = await start(process.execPath, ["-e", byRequire], { cwd: app });
  assert.equal(required.stdout, "a\n");
}

async function assertCommandReviews(t, app) {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  world.model.will(answer([percent()]));

  const env = {
    ANTHROPIC_BASE_URL: world.model.url,
    ANTHROPIC_API_KEY: API_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  const command = join(app, "node_modules/.bin/pavo");
  const { stdout } = await start(command, ["review", "--claude", CLAUDE], { cwd: world.repository.dir, env });
  assert.match(stdout, /cart\.js:6: critical/);
}

/** A file in a hidden folder is the likeliest to be left out of a package. */
function assertHasStarterSet(app) {
  const hiddenFile = "eval/actions-title-injection/head/.github/workflows/triage.yml";
  assert.ok(existsSync(join(app, "node_modules/@k35o/pavo", hiddenFile)));
}

function commitOf(gitUrl) {
  return gitUrl.split("#")[1];
}

async function workflowWrittenBy(command) {
  const repository = new Repository(scratch());
  repository.commit("main", { "cart.js": CART });
  await start(process.execPath, [command, "init"], { cwd: repository.dir });
  return readFileSync(join(repository.dir, ".github/workflows/pavo.yml"), "utf8");
}

/** Bundles the example, and then uninstalls the package, so that the bundle must stand alone. */
function bundleExample(app, format, fileName) {
  const entry = join(app, "main.mjs");
  cpSync(join(ROOT, "examples/lint-review/main.js"), entry);
  const outfile = join(scratch(), fileName);
  buildSync({ entryPoints: [entry], bundle: true, platform: "node", format, outfile });
  rmSync(join(app, "node_modules"), { recursive: true });
  return outfile;
}

function commandsOn(page) {
  return read(page).match(COMMAND_WITH_GIT_URL) ?? [];
}

/** The README's two ways to get the command line, each as a shell line that prints Pavo's version. */
function readmeCommands(url) {
  const [runOnce, installGlobally] = commandsOn("README.md").map((command) => command.replace(GIT_URL, url));
  return [`${runOnce} --version`, `${installGlobally} >&2 && pavo --version`];
}

/** Runs a shell line offline, as a new user of this major version of npm. */
function runOnNpm(major, line) {
  const npmPath = process.env[`PAVO_NPM_${major}_PATH`];
  assert.ok(npmPath, "First run: source scripts/toolchain.sh && provide_npms");

  const prefix = scratch();
  const env = {
    PATH: [join(prefix, "bin"), npmPath, pathWith("git", "sh", "basename", "sed", "uname")].join(delimiter),
    npm_config_prefix: prefix,
    npm_config_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  return start("sh", ["-c", line], { env });
}

function lintError(line, message) {
  return { line, severity: 2, message, ruleId: "no-console" };
}

for (const { name, makeSpec } of SOURCES) {
  test(`installs from ${name}, loads both ways, and runs a review`, async (t) => {
    const app = await installInNewApp(await makeSpec());
    assertBringsNoDependencies(app);
    await assertLoadsBothWays(app);
    await assertCommandReviews(t, app);
    assertHasStarterSet(app);
  });
}

test("installed by a git URL, init pins the workflow to that commit", async () => {
  const url = gitUrlOfCopy();
  const app = await installInNewApp(url);

  const workflow = await workflowWrittenBy(join(app, "node_modules/.bin/pavo"));

  assert.ok(workflow.includes(`k35o/pavo@${commitOf(url)} # main\n`), workflow);
});

test("unpacked from git's archive, as GitHub serves it, init pins the workflow to that commit", async () => {
  const url = gitUrlOfCopy();
  const archive = join(scratch(), "pavo.tar");
  execFileSync("git", ["archive", "--output", archive, commitOf(url)], { cwd: new URL(url).pathname });
  const folder = scratch();
  execFileSync("tar", ["-xf", archive], { cwd: folder });

  const workflow = await workflowWrittenBy(join(folder, "dist/cli.cjs"));

  assert.ok(workflow.includes(`k35o/pavo@${commitOf(url)} # main\n`), workflow);
});

for (const major of [11, 12]) {
  test(`the README's commands work on npm ${major}`, async () => {
    const { version } = JSON.parse(read("package.json"));
    for (const line of readmeCommands(gitUrlOfCopy())) {
      const { stdout, stderr } = await runOnNpm(major, line);
      assert.equal(stdout, `${version}\n`, `${line}\n${stderr}`);
    }
  });
}

test("npm 12 refuses the README's commands without their flag", async () => {
  for (const line of readmeCommands(gitUrlOfCopy())) {
    const { status, stderr } = await runOnNpm(12, line.replace(ALLOW_GIT, ""));
    assert.notEqual(status, 0, line);
    assert.match(stderr, /EALLOWGIT/);
  }
});

test("every page gives the git URL with that flag", () => {
  const withoutFlag = PAGES.flatMap(commandsOn).filter((command) => !command.includes(ALLOW_GIT));
  assert.deepEqual(withoutFlag, []);
});

test("its types catch a mistake, by import and by require", async () => {
  const app = await installInNewApp(await packProject());
  const files = ["by-import.mts", "by-require.cts"];
  for (const file of files) writeFileSync(join(app, file), TYPED_PROGRAM);

  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const { status, stdout } = await start(tsc, ["--noEmit", "--strict", "--module", "nodenext", ...files], { cwd: app });
  assert.equal(stdout, "");
  assert.equal(status, 0);
});

for (const { format, fileName } of BUNDLE_FORMATS) {
  test(`the example action, bundled as ${format}, turns a linter's output into an anchored review`, async (t) => {
    const app = await installInNewApp(await packProject());
    const bundle = bundleExample(app, format, fileName);

    const world = await World.start(t);
    world.propose({ "cart.js": CART });
    const messages = [lintError(7, "Ask @maintainer."), lintError(99, "Off the diff.")];
    writeFileSync(join(app, "report.json"), JSON.stringify([{ filePath: join(app, "cart.js"), messages }]));
    writeFileSync(join(app, "change.diff"), world.repository.run(["diff", "main...feature"]));

    const env = {
      ...world.environment(world.pullEvent("opened")),
      INPUT_REPORT: "report.json",
      INPUT_DIFF: "change.diff",
    };
    const { stdout } = await start(process.execPath, [bundle], { cwd: app, env });

    assert.equal(stdout, "");
    world.expectPosted({ reviews: ["COMMENTED"], threads: 1, remarks: 0 });
    assert.match(bodyOf(world.threads[0]), /Ask @\u200bmaintainer/);
    assert.match(world.review.body, /Off the diff/);
  });
}
