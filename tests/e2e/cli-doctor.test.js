// `pavo doctor`, on the workflows that `pavo init` writes and on what people make of them.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { FAULTS } from "../support/github/server.js";
import { folderWith, pathWith, pavo } from "../support/process.js";
import { PIN, setUp, WORKFLOW } from "../support/setup.js";
import { assertIncludes } from "../support/text.js";
import { read } from "../system/project-files.js";

const WITH_AN_APP = {
  flags: ["--app"],
  secrets: ["CLAUDE_CODE_OAUTH_TOKEN", "PAVO_APP_CLIENT_ID", "PAVO_APP_PRIVATE_KEY"],
};
const CONDITION = / {4}if: >-\n(?: {6}.*\n)+/;
const PERMISSIONS = /^permissions:\n(?: {2}.*\n)+/m;
const CREDENTIAL = /claude_code_oauth_token: .*/;
const SECRETS = / {4}secrets:\n(?: {6}.*\n)+/;
const ACTIONS_APP = 15368;

function expression(text) {
  return `\${{ ${text} }}`;
}

function turnCheckOn({ edit }) {
  edit("        with:\n", "        with:\n          check_run: true\n");
  edit("  issues: read", "  issues: read\n  checks: write");
}

function requireCheck({ world }, source) {
  const parameters = { required_status_checks: [{ context: "tests" }, { context: "Pavo", integration_id: source }] };
  world.github.settings.rules.push({ type: "required_status_checks", parameters });
}

/** Each makes one mistake, and `says` must match the one line that is wrong. */
const MISTAKES = {
  "no workflow": {
    make: ({ clone }) => rmSync(join(clone.dir, WORKFLOW)),
    says: /^Workflow: No workflow runs Pavo.*`pavo init`/,
  },
  "a workflow in a folder below GitHub's": {
    make({ clone }) {
      clone.write({ ".github/workflows/ai/pavo.yml": clone.read(WORKFLOW) });
      rmSync(join(clone.dir, WORKFLOW));
    },
    says: /No workflow runs Pavo/,
  },
  "a tab in the workflow": {
    make: ({ edit }) => edit("    runs-on", "\truns-on"),
    says: /pavo\.yml is not valid YAML: .* at line \d+, column \d+\. Correct that/,
  },
  "a condition that YAML takes for a tag": {
    make: ({ edit }) => edit(CONDITION, "    if: !github.event.pull_request.draft\n"),
    says: /is not valid YAML: .*tag/,
  },
  "aliases that multiply": {
    make({ edit }) {
      const level = (depth) => `a${depth + 1}: &a${depth + 1} [${Array(9).fill(`*a${depth}`)}]\n`;
      edit("jobs:\n", `a0: &a0 [x]\n${Array.from({ length: 20 }, (_, depth) => level(depth)).join("")}jobs:\n`);
    },
    says: /is not valid YAML: .*alias/,
  },
  "a key that GitHub does not know": {
    make: ({ edit }) => edit("timeout-minutes", "timeout_minutes"),
    says: /^Workflow: .*pavo\.yml \(Line: \d+, Col: 5\): Unexpected value 'timeout_minutes'/,
  },
  "a misspelled action": {
    make: ({ edit }) => edit("k35o/pavo@", "k35o/pavo-action@"),
    says: /^Workflow: No job of .*pavo\.yml has `k35o\/pavo` in a `uses`/,
  },
  "a first phase without the last": {
    make: ({ edit }) => edit("        with:\n", "        with:\n          phase: prepare\n"),
    says: /only one of the phases/,
  },
  "a misspelled input": {
    make: ({ edit }) => edit("        with:\n", "        with:\n          dry-run: true\n"),
    says: /^Inputs: Pavo has no input `dry-run`\. Did you mean `dry_run`\?$/,
  },
  "an input that only the reusable workflow has": {
    make: ({ edit }) => edit("        with:\n", "        with:\n          upload_record: true\n"),
    says: /no input `upload_record`/,
  },
  "a misspelled setting": {
    make: ({ clone }) => clone.write({ ".github/pavo.json": '{ "aprove": false }' }),
    says: /^Settings: \.github\/pavo\.json:1:3: .*Did you mean `approve`/,
  },
  "a wrong input": {
    make: ({ edit }) => edit("        with:\n", "        with:\n          min_severity: high\n"),
    says: /^Settings: Input `min_severity`/,
  },
  "no trigger for comments": {
    make: ({ edit }) => edit("  issue_comment:\n    types: [created]\n", ""),
    says: /^Triggers: Nothing starts Pavo on a \/pavo command.*\n +issue_comment: \{ types: \[created\] \}$/,
  },
  "only the default types of pull_request": {
    make: ({ edit }) => edit(/ {4}types: \[opened.*\n/, ""),
    says: /a draft that is marked ready, .* or the removal of the skip label.*\n.*\[opened, synchronize, .*unlabeled\]/,
  },
  "a filter for another branch": {
    make: ({ edit }) => edit("  pull_request:\n", "  pull_request:\n    branches: [master, 'release/**']\n"),
    says: /^Triggers: No pull request into `main` starts/,
  },
  "a condition that comments do not meet": {
    make: ({ edit }) => edit(CONDITION, "    if: github.event.pull_request.head.repo.full_name == github.repository\n"),
    says: /^Condition: An `if` in the job `review` of .*pavo\.yml skips a \/pavo command\./,
  },
  "a condition on the step": {
    make: ({ edit }) => edit("        env:\n", "        if: github.event_name != 'issue_comment'\n        env:\n"),
    says: /^Condition: .* skips a \/pavo command\./,
  },
  "a condition that keeps bots' pushes out": {
    make: ({ edit }) => edit(CONDITION, `    if: ${expression("github.event.sender.type != 'Bot'")}\n`),
    says: /skips a bot's push\./,
  },
  "another skip label than the condition's": {
    make: ({ edit }) => edit("        with:\n", "        with:\n          skip_label: no-review\n"),
    says: /skips the adding of the skip label or the removal/,
  },
  "a secret in the condition": {
    make: ({ edit }) => edit(CONDITION, "    if: secrets.CLAUDE_CODE_OAUTH_TOKEN != ''\n"),
    says: /^Workflow: .*Unrecognized named-value: 'secrets'/,
  },
  "a branch for a pin": {
    make: ({ edit }) => edit(PIN, "main"),
    says: /^Pin: .*`@main`, so whatever is pushed there runs with your secrets.*\n +git ls-remote/,
  },
  "the manual's placeholder for a pin": { make: ({ edit }) => edit(PIN, "<sha>"), says: /GitHub cannot find/ },
  "a short pin": { make: ({ edit }) => edit(PIN, PIN.slice(0, 7)), says: /GitHub cannot find/ },
  "a job's permissions that hide the workflow's": {
    make: ({ edit }) => edit("    runs-on", "    permissions: read-all\n    runs-on"),
    says: /^Permissions: With the `permissions` of the job .*cannot post\. Write there:\n +pull-requests: write$/,
  },
  "no permissions, where the repository gives few": {
    make: ({ edit }) => edit(PERMISSIONS, ""),
    says: /\n +contents: read\n +issues: read\n +pull-requests: write$/,
  },
  "a check that only pavo.json turns on, without its permission": {
    make: ({ clone }) => clone.write({ ".github/pavo.json": '{ "check_run": true }' }),
    says: /Write there:\n +checks: write$/,
  },
  "a secret under a slightly other name": {
    make: ({ world }) => Object.assign(world.github.settings, { secrets: ["CLAUDE_OAUTH_TOKEN", "NPM_TOKEN"] }),
    says: /no secret CLAUDE_CODE_OAUTH_TOKEN.* It has CLAUDE_OAUTH_TOKEN\./,
  },
  "no credential": {
    make: ({ edit }) => edit(CREDENTIAL, "model: opus"),
    says: /^Secrets: Nothing gives the model's credential.*\n +claude_code_oauth_token: /,
  },
  "a secret without its braces": {
    make: ({ edit }) => edit(CREDENTIAL, "claude_code_oauth_token: secrets.CLAUDE_CODE_OAUTH_TOKEN"),
    says: /credential is plain text\. If that text is the real one, revoke it/,
  },
  "a secret of another provider that does not exist": {
    make({ edit }) {
      edit(CREDENTIAL, "model: opus");
      const key = `AWS_BEARER_TOKEN_BEDROCK: ${expression("secrets.BEDROCK")}`;
      edit("        env:\n", `        env:\n          CLAUDE_CODE_USE_BEDROCK: 1\n          ${key}\n`);
    },
    says: /no secret BEDROCK/,
  },
  "a required job in place of the check": {
    make: ({ world }) => world.github.settings.protectedChecks.push({ context: "review", app_id: null }),
    says: /requires `review`, which is the job .* passes whatever Pavo finds.* require `Pavo`/,
  },
  "a required check under the name that a pull request shows for the job": {
    make: ({ world }) => world.github.settings.protectedChecks.push({ context: "Pavo / review", app_id: null }),
    says: /requires `Pavo \/ review`, which Pavo never adds/,
  },
  "a required check that is not turned on": {
    make: (setup) => requireCheck(setup),
    says: /^Required check: A merge can wait for ever.*\n +check_run: true$/,
  },
  "the same under classic branch protection": {
    make: ({ world }) => world.github.settings.protectedChecks.push({ context: "Pavo", app_id: null }),
    says: /check_run: true$/,
  },
  "a required check under a dry run": {
    make(setup) {
      turnCheckOn(setup);
      requireCheck(setup);
      setup.clone.write({ ".github/pavo.json": '{ "dry_run": true }' });
    },
    says: /a dry run adds no check/,
  },
  "a required check behind a filter on paths": {
    make(setup) {
      turnCheckOn(setup);
      requireCheck(setup);
      setup.edit("  pull_request:\n", "  pull_request:\n    paths-ignore: ['**.md']\n");
    },
    says: /Remove `paths-ignore` from its `pull_request`/,
  },
  "a check that is required from an App": {
    make(setup) {
      turnCheckOn(setup);
      requireCheck(setup, 4242);
    },
    says: /required from an App, and .* adds it as GitHub Actions/,
  },
  "a merge queue that does not start Pavo": {
    make(setup) {
      turnCheckOn(setup);
      requireCheck(setup);
      setup.world.github.settings.rules.push({ type: "merge_queue" });
      setup.edit("  merge_group:\n", "");
    },
    says: /Add `merge_group` under `on`/,
  },
  "an App without its key": {
    options: WITH_AN_APP,
    make: ({ edit }) => edit(/ {6}PAVO_APP_PRIVATE_KEY.*\n/, ""),
    says: /Nothing gives the App's private key/,
  },
  "a secret that the reusable workflow does not declare": {
    options: WITH_AN_APP,
    make: ({ edit }) => edit("    secrets:\n", `    secrets:\n      NPM_TOKEN: ${expression("secrets.NPM_TOKEN")}\n`),
    says: /passes `NPM_TOKEN`, which Pavo's workflow does not declare/,
  },
  "inherited secrets": {
    options: WITH_AN_APP,
    make: ({ edit }) => edit(SECRETS, "    secrets: inherit\n"),
    says: /`secrets: inherit` passes nothing.*(\n +\w+: .*secrets\.\w+.*){3}$/,
  },
  "a caller without permissions": {
    options: WITH_AN_APP,
    make: ({ edit }) => edit(PERMISSIONS, "permissions: {}\n"),
    says: /does not start the workflow.*`contents: read`/,
  },
};

/** Each is another way to a set-up that works. */
const SOUND_CHANGES = {
  "a workflow as Windows saves it": ({ clone }) =>
    clone.write({ [WORKFLOW]: `\uFEFF${clone.read(WORKFLOW).replaceAll("\n", "\r\n")}` }),
  "other letter case": ({ edit }) => {
    edit("k35o/pavo", "K35O/Pavo");
    edit(CREDENTIAL, `CLAUDE_CODE_OAUTH_TOKEN: ${expression("secrets.claude_code_oauth_token")}`);
  },
  "an organisation's secret, on its second page": ({ world }) => {
    const others = Array.from({ length: 100 }, (_, index) => `OTHER_${index}`);
    Object.assign(world.github.settings, { secrets: [], organizationSecrets: [...others, "CLAUDE_CODE_OAUTH_TOKEN"] });
  },
  "a person's repository": ({ world }) => Object.assign(world.github.settings, { organizationSecrets: null }),
  "either of two credentials": ({ edit }) =>
    edit("        with:\n", `        with:\n          anthropic_api_key: ${expression("secrets.UNUSED")}\n`),
  "no permissions, where the repository gives all": ({ world, edit }) => {
    edit(PERMISSIONS, "");
    world.github.settings.defaultPermissions = "write";
  },
  "no approvals, where none are allowed": ({ world, clone }) => {
    clone.write({ ".github/pavo.json": '{ "approve": false }' });
    world.github.settings.actionsMayApprove = false;
  },
  "a dry run that may only read": ({ edit }) => {
    edit("pull-requests: write", "pull-requests: read");
    edit("        with:\n", "        with:\n          dry_run: true\n");
  },
  "pull_request_target, for the default branch": ({ edit }) =>
    edit("  pull_request:\n", "  pull_request_target:\n    branches: main\n"),
  "a workflow for pushes and another for comments": ({ clone, edit }) => {
    const comments = / {2}pull_request_review_comment:\n.*\n {2}issue_comment:\n.*\n/;
    const other = clone.read(WORKFLOW).replace(/ {2}pull_request:\n.*\n/, "");
    clone.write({ ".github/workflows/talk.yaml": other });
    edit(comments, "");
  },
  "a condition on drafts and Dependabot": ({ edit }) =>
    edit(CONDITION, "    if: always() && !github.event.pull_request.draft && github.actor != 'dependabot[bot]'\n"),
};

test("all that init writes is fine, and nothing is written or paid", async (t) => {
  const { world, doctor } = await setUp(t);

  const { stdout, lines } = await doctor();

  const notFine = lines.filter((line) => line.state !== "fine").map((line) => line.subject);
  assert.deepEqual(notFine, ["Credentials"]);
  assert.equal(lines.length, 13);
  assertIncludes(stdout, "gh workflow run pavo.yml");
  const writes = world.github.requests.filter(({ name }) => !/^(GET|query) /.test(name));
  assert.deepEqual(writes, []);
});

test("so is what init --app writes, whose token only the self-test can try", async (t) => {
  const { world, doctor } = await setUp(t, WITH_AN_APP);
  world.github.settings.actionsMayApprove = false;

  const { wrong, about } = await doctor();

  assert.deepEqual(wrong, []);
  assert.equal(about("Permissions").state, "not checked");
});

for (const [name, { options, make, says }] of Object.entries(MISTAKES)) {
  test(`names, with its remedy: ${name}`, async (t) => {
    const setup = await setUp(t, options);
    make(setup);

    const { wrong, stdout } = await setup.doctor();

    assert.equal(wrong.length, 1, stdout);
    assert.match(wrong[0], says);
  });
}

for (const [name, change] of Object.entries(SOUND_CHANGES)) {
  test(`finds no fault with ${name}`, async (t) => {
    const setup = await setUp(t);
    change(setup);

    const { lines, stdout } = await setup.doctor();

    const notFine = lines.filter((line) => line.state !== "fine").map((line) => line.subject);
    assert.deepEqual(notFine, ["Credentials"], stdout);
  });
}

test("a required check can appear in a merge queue, but is sure to only with an App", async (t) => {
  const own = await setUp(t);
  turnCheckOn(own);
  requireCheck(own, ACTIONS_APP);
  const withAnApp = await setUp(t, WITH_AN_APP);
  withAnApp.edit("    secrets:\n", "    with:\n      check_run: true\n    secrets:\n");
  requireCheck(withAnApp, 4242);
  for (const { world } of [own, withAnApp]) world.github.settings.rules.push({ type: "merge_queue" });

  assert.match((await own.doctor()).about("Required check").text, /may file such a check under another workflow/);
  assert.equal((await withAnApp.doctor()).about("Required check").state, "fine");
});

test("the action is no job, and a reusable workflow no step", async (t) => {
  const asJob = await setUp(t, WITH_AN_APP);
  asJob.edit("/.github/workflows/review.yml", "");
  assert.match((await asJob.doctor()).wrong[0], /the action is used as a job/);

  const asStep = await setUp(t);
  asStep.edit("k35o/pavo@", "k35o/pavo/.github/workflows/review.yml@");
  assert.match((await asStep.doctor()).wrong[0], /a reusable workflow is used as a step/);
});

test("every input of the action and of a reusable workflow is known", async (t) => {
  const { clone, doctor } = await setUp(t);
  const given = (inputs) => Object.fromEntries(Object.keys(inputs).map((name) => [name, expression("vars.ANY")]));
  const step = { uses: `k35o/pavo@${PIN}`, with: given(parse(read("action.yml")).inputs) };
  const jobs = { action: { "runs-on": "ubuntu-latest", steps: [step] } };
  for (const name of ["review", "joaozinho-review", "henokinho-review"]) {
    const path = `.github/workflows/${name}.yml`;
    jobs[name] = { uses: `k35o/pavo/${path}@${PIN}`, with: given(parse(read(path)).on.workflow_call.inputs) };
  }
  clone.write({ [WORKFLOW]: JSON.stringify({ on: "pull_request", jobs }) });

  const { about } = await doctor();

  assert.match(about("Workflow").text, /`action`.*`review`/);
  assert.equal(about("Inputs"), undefined);
});

test("what depends on settings that cannot be read is not fine", async (t) => {
  const { clone, doctor } = await setUp(t);
  clone.write({ ".github/pavo.json": '{ "check_run": true, }}' });

  const { about } = await doctor();

  assert.deepEqual([about("Permissions").state, about("Approvals").state], ["not checked", "not checked"]);
});

test("a job that needs another may be skipped with it, and a self-test that is skipped is not advised", async (t) => {
  const { edit, doctor } = await setUp(t);
  edit("jobs:\n", "jobs:\n  lint:\n    runs-on: ubuntu-latest\n    steps: [{ run: make }]\n");
  edit(CONDITION, "    needs: lint\n    if: github.event_name != 'workflow_dispatch'\n");

  const { about } = await doctor();

  assert.match(about("Condition").text, /depends on `needs\.lint`/);
  assert.match(about("Credentials").text, /let it through every `if`/);

  edit("if: github.event_name != 'workflow_dispatch'", `if: ${expression("!cancelled()")}`);
  assert.equal((await doctor()).about("Condition").state, "fine");
});

test("without a token, the files are still checked, and the rest is said not to be", async (t) => {
  const { world, edit, doctor } = await setUp(t);
  edit("pull-requests: write", "pull-requests: read");

  const { lines, wrong } = await doctor({ env: { GH_TOKEN: "" } });

  assert.match(wrong.join(), /^Permissions: /);
  const unchecked = lines.filter((line) => line.state === "not checked").map((line) => line.subject);
  assert.deepEqual(unchecked, ["GitHub", "Approvals", "Secrets", "Required check", "Credentials"]);
  assert.deepEqual(world.github.requests, []);
});

test("what a token may not read, or GitHub fails to give, is not checked", async (t) => {
  const { world, doctor } = await setUp(t);
  Object.assign(world.github.settings, { secrets: [], actionsMayApprove: false });
  world.github.fail(/^GET rules/, FAULTS["5xx before"], { times: 4 });

  const { wrong, about } = await doctor({ env: { GH_TOKEN: world.app("author") } });

  assert.deepEqual(wrong, []);
  assert.match(about("Approvals").text, /Administration: read/);
  assert.match(about("Secrets").text, /Secrets: read/);
  assert.match(about("Required check").text, /503/);
});

test("a token that GitHub refuses is wrong", async (t) => {
  const { doctor } = await setUp(t);

  const { wrong } = await doctor({ env: { GH_TOKEN: "expired" } });

  assert.match(wrong.join(), /^GitHub: .*has expired.*gh auth login$/s);
});

test("what only a run, a caller or an environment can tell is not checked", async (t) => {
  const setup = await setUp(t, { secrets: [] });
  requireCheck(setup);
  setup.edit(CONDITION, "    if: vars.REVIEWS == 'on'\n    environment: reviews\n");
  setup.edit("        with:\n", `        with:\n          check_run: ${expression("vars.CHECK")}\n`);

  const { wrong, about } = await setup.doctor();

  assert.deepEqual(wrong, []);
  assert.match(about("Condition").text, /depends on `vars\.REVIEWS`/);
  assert.equal(about("Secrets").state, "not checked");
  assert.equal(about("Required check").state, "not checked");
});

test("an organisation's own wrapper is not taken for a missing workflow", async (t) => {
  const { edit, doctor } = await setUp(t, WITH_AN_APP);
  edit("k35o/pavo/.github/workflows/review.yml", "acme/.github/.github/workflows/pavo.yml");

  const { about } = await doctor();

  assert.equal(about("Workflow").state, "not checked");
});

test("a stand-in needs only its own trigger and secrets", async (t) => {
  const { clone, edit, doctor } = await setUp(t, { secrets: ["CLAUDE_CODE_OAUTH_TOKEN", "JOAOZINHO_PRIVATE_KEY"] });
  clone.write({ [WORKFLOW]: /^```yaml\n(.*?)^```$/ms.exec(read("docs/stand-ins.md"))[1].replace("<sha>", PIN) });
  assert.deepEqual((await doctor()).wrong, []);

  edit("[review_requested]", "[opened]");
  assert.match((await doctor()).wrong.join(), /pull_request: \{ types: \[review_requested\] \}$/);
});

test("git and Claude Code must be recent, and only git must be there", async (t) => {
  const { doctor } = await setUp(t);
  const printing = (text) => `#!/bin/sh\necho '${text}'\n`;
  const oldTools = folderWith({
    git: printing("git version 2.30.1 (Apple Git-130)"),
    claude: printing("2.1.240 (Claude Code)"),
  });

  const old = await doctor({ args: [], env: { PATH: oldTools } });
  assert.match(old.wrong[0], /^git: .*2\.30\.1.*needs 2\.32/);
  assert.match(old.wrong[1], /^Claude Code: .*2\.1\.240.*npm install -g/s);

  const absent = await doctor({ args: [], env: { PATH: pathWith() } });
  assert.match(absent.wrong.join(), /^git: It is not on PATH/);
  assert.equal(absent.about("Claude Code").state, "not checked");

  assert.match((await doctor({ args: ["--claude", "./nowhere"] })).wrong.join(), /Correct --claude/);
});

test("a workflow's text cannot steer the terminal or a runner", async (t) => {
  const { edit, doctor } = await setUp(t);
  edit(`k35o/pavo@${PIN}`, '"k35o/pavo@\\e[2J\\n::error::x ##[error]"');

  const { stdout } = await doctor();

  assert.ok(!stdout.includes("\u001b"));
  assert.doesNotMatch(stdout, /^\s*::|##\[/m);
});

test("check does not pass a repository off as ready that has no workflow", async (t) => {
  const { clone } = await setUp(t);
  assertIncludes((await pavo(["check"], { cwd: clone.dir })).stdout, "`pavo doctor`");

  rmSync(join(clone.dir, WORKFLOW));
  assertIncludes((await pavo(["check"], { cwd: clone.dir })).stdout, "No workflow runs Pavo");
});
