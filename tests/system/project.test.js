// What must stay in step across the project, and the invariants that no scenario shows.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { resolveSettings, schemas } from "../../dist/index.js";
import { initSync, Session } from "../../target/pkg/pavo.js";
import { ROOT, scratch, start } from "../support/process.js";
import { Repository } from "../support/repository.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((path) => statSync(join(ROOT, path)).isFile());
const manifest = parse(read("action.yml"));
const defaults = Object.fromEntries(
  Object.entries(manifest.inputs).map(([name, input]) => [name, input.default ?? ""]),
);

/** The rows of the table under a heading of the settings page: its second cell by its first. */
function documented(heading) {
  const [section] = read("docs/settings.md").split(`\n## ${heading}\n`)[1].split(/\n#+ /);
  const rows = [...section.matchAll(/^\| `([^`]+)` \|([^|]*)\|/gm)];
  return Object.fromEntries(rows.map(([, name, cell]) => [name, cell.replaceAll("`", "").trim()]));
}

test("the docs, the manifest and the code agree on inputs, outputs and keys", () => {
  assert.deepEqual(documented("Inputs"), defaults);
  const named = (heading) => Object.keys(documented(heading)).sort();
  assert.deepEqual(named("Outputs"), Object.keys(manifest.outputs).sort());
  assert.deepEqual(named("pavo.json"), Object.keys(schemas.settings.properties).sort());
  assert.deepEqual(resolveSettings(undefined, defaults), resolveSettings());
});

test("the reusable workflows pass on each of their inputs, with the action's default and type", () => {
  for (const name of ["review", "joaozinho-review", "henokinho-review"]) {
    const { on, jobs } = parse(read(`.github/workflows/${name}.yml`));
    const steps = jobs.review.steps.filter((step) => step.uses.startsWith("./"));
    assert.deepEqual(
      steps.flatMap((step) => Object.keys(step.with)).filter((input) => !(input in defaults)),
      [],
    );
    for (const [input, declared] of Object.entries(on.workflow_call.inputs)) {
      if (["runner", "upload_record", "app_id"].includes(input)) continue;
      assert.equal(steps[0].with[input], `\${{ inputs.${input} }}`, input);
      assert.equal(String(declared.default ?? ""), defaults[input], input);
      assert.equal(declared.type === "boolean", ["true", "false"].includes(defaults[input]), input);
    }
  }
  const offered = Object.keys(parse(read(".github/workflows/review.yml")).on.workflow_call.inputs);
  const notForCallers = /token$|key$|slug|^persona|stand_in|lens|verdict_mode|bot_login|phase|execution_file|output$/;
  assert.deepEqual(
    Object.keys(defaults).filter((input) => !offered.includes(input) && !notForCallers.test(input)),
    [],
  );
});

test("every link between the docs leads somewhere", () => {
  for (const page of [
    "README.md",
    "README.ja.md",
    "CONTRIBUTING.md",
    ...filesIn("docs").filter((path) => path.endsWith(".md")),
  ]) {
    const prose = read(page).replace(/^(`{3,})[\s\S]*?^\1$|`.*?`/gm, "");
    for (const [, target] of prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g))
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page}: ${target}`);
  }
});

test("every file of instructions/ is embedded", () => {
  const embedded = read("src/config/instructions.rs");
  assert.deepEqual(
    filesIn("instructions").filter((path) => !embedded.includes(`"${path.replace("instructions/", "")}"`)),
    [],
  );
});

test("only wasm.rs knows wasm-bindgen, and the wasm imports no clock, file or socket", () => {
  assert.deepEqual(
    filesIn("src").filter((path) => /wasm_bindgen|js_sys/.test(read(path))),
    ["src/wasm.rs"],
  );
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(join(ROOT, "dist/pavo.wasm"))));
  assert.deepEqual(
    imports.filter(({ module, name }) => module.startsWith("wasi") || /now|date|random|fetch/i.test(name)),
    [],
  );
});

test("JavaScript words no review, and stays small beside the Rust", () => {
  const scripts = filesIn("js").filter((path) => path.endsWith(".js"));
  assert.deepEqual(
    scripts.filter((path) => /🔴|🟡|APPROVE|pavo:/u.test(read(path).replace("`pavo: ", ""))),
    [],
  );
  const size = (paths) => paths.reduce((sum, path) => sum + read(path).length, 0);
  assert.ok(size(scripts) * 5 < size(filesIn("src")));
});

test("dist/ holds no path of the machine that built it, and a wasm under 1.5 MB", () => {
  const local = [ROOT, `${homedir()}/.`, "registry/src"];
  assert.deepEqual(
    filesIn("dist").filter((path) => local.some((text) => read(path).includes(text))),
    [],
  );
  assert.ok(statSync(join(ROOT, "dist/pavo.wasm")).size < 1.5e6);
});

test("a panic in the wasm is a readable error", () => {
  initSync({ module: readFileSync(join(ROOT, "dist/pavo.wasm")) });
  const session = new Session({ replay: { file: "missing.json" } }, []);
  session.succeed(session.step(0).orders[0].id, null);
  assert.match(session.step(0).outcome.error.message, /There is no file/);
  // Stepping a run that has ended is a bug of the caller.
  assert.throws(() => session.step(0), {
    code: "internal",
    message: /^Pavo has a bug: it panicked at [\s\S]*Please report it/,
  });
});

test("the demo prints a review, also of a given range", async () => {
  const demo = (...args) => start(process.execPath, [join(ROOT, "scripts/demo.js"), ...args]);
  assert.match((await demo()).stdout, /^The model is scripted[\s\S]*Review \(COMMENTED\)[\s\S]*cart\.js:6/);
  const repository = new Repository(scratch());
  repository.commit("trunk", { "a.js": "first();\n" });
  repository.commit("trunk", { "a.js": "first();\nconst second = somethingLonger();\n" });
  assert.match((await demo(repository.dir, "trunk~1..trunk")).stdout, /Review \(APPROVED\)[\s\S]*a\.js:2/);
});
