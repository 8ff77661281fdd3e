// The part of a GitHub Actions runner: it gives the action its inputs and files, and reads what the action leaves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT, scratchFile, start } from "./process.js";

const manifest = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));

/** How an action sets an output or a variable: `name<<DELIMITER`, the value, and the delimiter on a line of its own. */
const OUTPUT_ENTRY = /^(?<name>\w+)<<(?<delimiter>\S+)\n(?<value>[\s\S]*?)\n\k<delimiter>$/gm;

/** A variable for every input of action.yml, with its default unless `inputs` has a value. */
export function inputVariables(inputs) {
  const defaults = {};
  for (const [name, input] of Object.entries(manifest.inputs)) {
    defaults[name] = input.default ?? "";
  }

  const values = { ...defaults, ...inputs };
  assert.deepEqual(Object.keys(values), Object.keys(defaults), "An input is not in action.yml.");

  const variables = {};
  for (const [name, value] of Object.entries(values)) {
    variables[`INPUT_${name.toUpperCase()}`] = String(value);
  }
  return variables;
}

/** Creates the files of one step, and returns the variables that name them. */
export function stepFileVariables(event) {
  return {
    GITHUB_EVENT_PATH: scratchFile("event.json", JSON.stringify(event.payload)),
    GITHUB_OUTPUT: scratchFile("output", ""),
    GITHUB_ENV: scratchFile("env", ""),
    GITHUB_STEP_SUMMARY: scratchFile("summary.md", ""),
  };
}

/** Runs the action to its end. `onStart` is given its process. */
export async function runAction(env, { nodeArgs = [], onStart }) {
  const main = join(ROOT, manifest.runs.main);
  const running = start(process.execPath, [...nodeArgs, main], { env, cwd: env.GITHUB_WORKSPACE });
  onStart?.(running.child);

  const { status, stdout, stderr } = await running;
  const log = stdout + stderr;
  return {
    status,
    log,
    error: /^::error::(.*)/m.exec(log)?.[1],
    outputs: readOutputs(env.GITHUB_OUTPUT),
    exported: readEntries(env.GITHUB_ENV),
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"),
  };
}

/** Runs the script that follows every job that has used the action. It must succeed. */
export async function runPostScript(env) {
  const { status, stderr } = await start(process.execPath, [join(ROOT, manifest.runs.post)], { env });
  assert.equal(status, 0, stderr);
}

function readOutputs(path) {
  const outputs = readEntries(path);
  for (const name of Object.keys(outputs)) {
    assert.ok(name in manifest.outputs, `The output ${name} is not in action.yml.`);
  }
  return outputs;
}

function readEntries(path) {
  const entries = readFileSync(path, "utf8").matchAll(OUTPUT_ENTRY);
  return Object.fromEntries(Array.from(entries, ({ groups }) => [groups.name, groups.value]));
}
