// The invariants of the architecture and of the workflows that no scenario shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { ROOT } from "../support/process.js";
import { filesIn, PAGES, read } from "../system/project-files.js";

const WASM = readFileSync(join(ROOT, "dist/pavo.wasm"));

/** It captures the block's text. */
const YAML_BLOCK = /^```yaml\n([\s\S]*?)^```$/gm;

function jobsOf(file) {
  return parse(read(file)).jobs;
}

function stepThatUses(steps, action) {
  return steps.find((step) => step.uses?.startsWith(`${action}@`));
}

/** The jobs of each whole workflow that a page shows. */
function jobsShownOn(page) {
  const examples = [...read(page).matchAll(YAML_BLOCK)].map(([, text]) => parse(text));
  return examples.filter((example) => example.jobs).map((example) => example.jobs);
}

test("only wasm.rs knows wasm-bindgen, and the wasm imports no clock, file or socket", () => {
  const filesWithBindings = filesIn("src").filter((path) => /wasm_bindgen|js_sys/.test(read(path)));
  assert.deepEqual(filesWithBindings, ["src/boundary/wasm.rs"]);

  const reachesOutside = ({ module, name }) => module.startsWith("wasi") || /now|date|random|fetch/i.test(name);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(WASM));
  assert.deepEqual(imports.filter(reachesOutside), []);
});

test("JavaScript words no review", () => {
  // A severity's emoji, a verdict, a marker or a label.
  const reviewWording = /🔴|🟡|APPROVE|pavo:/u;
  // The command line starts its errors with its own name, which only looks like a marker.
  const errorPrefix = "`pavo: ";

  const scripts = filesIn("js").filter((path) => path.endsWith(".js"));
  const scriptsWithWording = scripts.filter((path) => reviewWording.test(read(path).replace(errorPrefix, "")));
  assert.deepEqual(scriptsWithWording, []);
});

test("CI installs micromamba before it runs the checks, since the runner's image has no conda", () => {
  const { steps } = jobsOf(".github/workflows/ci.yml").test;
  const checksIndex = steps.findIndex((step) => step.run === ".ci/run");
  assert.ok(stepThatUses(steps.slice(0, checksIndex), "mamba-org/setup-micromamba"));
});

test("a release needs no stored token, and has what trusted publishing needs", () => {
  const file = ".github/workflows/release.yml";
  assert.doesNotMatch(read(file), /secrets\.|_authToken/);

  const { permissions, environment, steps } = jobsOf(file).publish;
  assert.equal(permissions["id-token"], "write");
  // Older releases of Node bring an npm that cannot do it.
  assert.ok(Number.parseInt(stepThatUses(steps, "actions/setup-node").with["node-version"], 10) >= 24);

  const trustCommand = `npm trust github --file release.yml --environment ${environment} --allow-publish`;
  assert.ok(read("CONTRIBUTING.md").includes(trustCommand), `CONTRIBUTING.md must say: ${trustCommand}`);
});

test("no workflow or example passes the deprecated `app-id`", () => {
  const files = [...filesIn(".github/workflows"), ...PAGES];
  const filesWithAppId = files.filter((path) => read(path).includes("app-id:"));
  assert.deepEqual(filesWithAppId, []);
});

test("no workflow or example has a job whose check could be taken for Pavo's", () => {
  const workflows = [...filesIn(".github/workflows"), "src/commands/init/caller.yml"];
  const examples = PAGES.flatMap(jobsShownOn);
  assert.notDeepEqual(examples, []);

  const jobs = [...workflows.map(jobsOf), ...examples].flatMap(Object.entries);
  const checkNames = jobs.map(([id, job]) => job.name ?? id);
  const namesLikePavo = checkNames.filter((name) => name.toLowerCase() === "pavo");
  assert.deepEqual(namesLikePavo, []);
});
