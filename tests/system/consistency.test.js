// What is written in several places and must stay in step: the docs, the manifest, the workflows and the code.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { resolveSettings, schemas } from "../../dist/index.js";
import { ROOT } from "../support/process.js";
import { PAGES, read } from "./project-files.js";

/** Between them, these list every input and output of the action. */
const REFERENCE_PAGES = ["docs/settings.md", "docs/stand-ins.md", "docs/phases.md"];

const REUSABLE_WORKFLOWS = ["review.yml", "joaozinho-review.yml", "henokinho-review.yml"];

/** A workflow uses these inputs itself, and does not pass them to the action. */
const WORKFLOW_ONLY_INPUTS = ["runner", "upload_record", "app_id", "shared_repositories", "diagnostics_artifact"];

/** The action's inputs that review.yml does not offer to its callers. */
const NOT_FOR_CALLERS = [
  // They come from the caller's secrets, or from the App that those name.
  /token$|key$|slug|bot_login/,
  // The workflow has no files of the caller's, and takes an artifact in their place.
  /^diagnostics$/,
  // The stand-ins have workflows of their own.
  /^persona|stand_in|lens|verdict_mode/,
  // The workflow passes these from one of its steps to the next.
  /phase|execution_file|output$/,
];

/** A table's row that starts with a name in backticks. It captures the name and the second cell. */
const TABLE_ROW = /^\| `([^`]+)` \|([^|]*)\|/gm;
const CODE_BLOCK_OR_SPAN = /^(`{3,})[\s\S]*?^\1$|`.*?`/gm;
/** It captures the file that a link names, and the heading. Either may be empty. */
const LOCAL_LINK = /\]\((?!https?:)([^)#]*)#?([^)]*)/g;
const HEADING = /^#+ (.+)$/gm;
const NAME_IN_BACKTICKS = /`([^`]+)`/g;

const manifest = parse(read("action.yml"));
const actionDefaults = Object.fromEntries(
  Object.entries(manifest.inputs).map(([name, input]) => [name, input.default ?? ""]),
);

/** What a page says under a heading. It is empty if the page has no such heading. */
function sectionOf(page, heading) {
  const [, afterHeading = ""] = read(page).split(`\n## ${heading}\n`);
  return afterHeading.split(/\n#+ /)[0];
}

/** The tables under a heading of the reference pages: the second cell of each row, by its first. */
function documentedUnder(heading) {
  const sections = REFERENCE_PAGES.map((page) => sectionOf(page, heading)).join("\n");
  const cells = {};
  for (const [, name, cell] of sections.matchAll(TABLE_ROW)) cells[name] = cell.replaceAll("`", "").trim();
  return cells;
}

function documentedKeys() {
  const names = sectionOf("docs/settings.md", "pavo.json").matchAll(NAME_IN_BACKTICKS);
  return Array.from(names, ([, name]) => name).sort();
}

/** The names by which GitHub links to the headings of a page. */
function anchorsOf(page) {
  const headings = Array.from(read(page).matchAll(HEADING), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

function sortedKeys(object) {
  return Object.keys(object).sort();
}

/** The inputs that a reusable workflow offers, and the steps in which it runs the action. */
function readWorkflow(file) {
  const { on, jobs } = parse(read(`.github/workflows/${file}`));
  const actionSteps = jobs.review.steps.filter((step) => step.uses.endsWith("/pavo"));
  return { inputs: on.workflow_call.inputs, actionSteps };
}

test("the docs, the manifest and the code agree on inputs, outputs and keys", () => {
  assert.deepEqual(documentedUnder("Inputs"), actionDefaults);
  assert.deepEqual(sortedKeys(documentedUnder("Outputs")), sortedKeys(manifest.outputs));
  assert.deepEqual(documentedKeys(), sortedKeys(schemas.settings.properties));
  assert.deepEqual(resolveSettings(undefined, actionDefaults), resolveSettings());
});

test("the reusable workflows give the action only inputs that it has", () => {
  for (const file of REUSABLE_WORKFLOWS) {
    const given = readWorkflow(file).actionSteps.flatMap((step) => Object.keys(step.with));
    const unknown = given.filter((name) => !(name in actionDefaults));
    assert.deepEqual(unknown, [], file);
  }
});

test("the reusable workflows pass on each of their inputs, with the action's default and type", () => {
  for (const file of REUSABLE_WORKFLOWS) {
    const { inputs, actionSteps } = readWorkflow(file);
    for (const [name, declared] of Object.entries(inputs)) {
      if (WORKFLOW_ONLY_INPUTS.includes(name)) continue;
      const where = `${file}: ${name}`;
      // An action's inputs are all text, so only the default shows that one is a switch.
      const isSwitch = ["true", "false"].includes(actionDefaults[name]);
      assert.equal(actionSteps[0].with[name], `\${{ inputs.${name} }}`, where);
      assert.equal(String(declared.default ?? ""), actionDefaults[name], where);
      assert.equal(declared.type === "boolean", isSwitch, where);
    }
  }
});

test("review.yml offers every input that a caller may set", () => {
  const offered = readWorkflow("review.yml").inputs;
  const isForCallers = (name) => !NOT_FOR_CALLERS.some((pattern) => pattern.test(name));
  const missing = Object.keys(actionDefaults).filter((name) => isForCallers(name) && !(name in offered));
  assert.deepEqual(missing, []);
});

test("every link between the docs leads somewhere", () => {
  const broken = [];
  for (const page of [...PAGES, "CHANGELOG.md"]) {
    // What looks like a link inside code is an example.
    const prose = read(page).replace(CODE_BLOCK_OR_SPAN, "");
    for (const [, file, heading] of prose.matchAll(LOCAL_LINK)) {
      const target = file === "" ? page : join(dirname(page), file);
      const leadsSomewhere = existsSync(join(ROOT, target)) && (heading === "" || anchorsOf(target).includes(heading));
      if (!leadsSomewhere) broken.push(`${page}: ${file}#${heading}`);
    }
  }
  assert.deepEqual(broken, []);
});
