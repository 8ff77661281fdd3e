// What the second run of `pavo review` costs.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { answer } from "../tests/support/answers.js";
import { pathWith, ROOT, scratch, scratchFile } from "../tests/support/process.js";
import { lines, Repository } from "../tests/support/repository.js";
import { instantModel, sourceFiles } from "./fixtures.js";
import { formatMs, median } from "./measure.js";

/** @import { Row } from "./measure.js" */

const CLI = join(ROOT, "dist/cli.cjs");
const ENV = { PATH: pathWith("git", "cat"), HOME: scratch(), TMPDIR: scratch() };
const RUNS = 51;

/** git reads every file again whose time is in the same second as its index's. */
const SETTLING_MS = 1100;

/**
 * The diff that a one-line fix sends to the model, beside that of the first run.
 * @returns {Row[]}
 */
export function measureSecondRun() {
  return [secondRunOf("20 files", sourceFiles(20, 100)), secondRunOf("one file", { "src/pkg0/file0.js": lines(2000) })];
}

/**
 * @param {string} shape
 * @param {Record<string, string>} files 2,000 lines.
 * @returns {Row}
 */
function secondRunOf(shape, files) {
  const clone = cloneWithBranch({ "README.md": "# Shop\n" }, files);
  const first = bytesOfDiffSentIn(clone);
  clone.write({ "src/pkg0/file0.js": clone.read("src/pkg0/file0.js").replace("v50 = 50", "v50 = 51") });
  const second = bytesOfDiffSentIn(clone);
  return {
    name: `Local run after a one-line fix to 2,000 lines in ${shape}: diff sent`,
    measured: `${(second / first).toFixed(3)} × (${second} bytes)`,
    floor: `${first} bytes (the first run)`,
    target: { text: "0.1 ×", holds: second > 0 && second < first / 10 },
  };
}

/**
 * @param {Repository} clone
 * @returns {number}
 */
function bytesOfDiffSentIn(clone) {
  const inputs = scratchFile("inputs.jsonl", "");
  const claude = instantModel(answer(), inputs).path_to_claude_code_executable;
  run(clone, process.execPath, CLI, "review", "--claude", claude);

  const calls = readFileSync(inputs, "utf8").split("\n").filter(Boolean);
  const prompts = calls.map((call) => JSON.parse(call).message.content);
  return prompts.map((prompt) => prompt.slice(prompt.indexOf("# Diff"))).join("").length;
}

/**
 * How soon a review that is asked for again is answered.
 * @returns {Promise<Row[]>}
 */
export async function measureUnchangedTree() {
  const clone = cloneWithBranch(sourceFiles(3000, 50), { "src/pkg0/file0.js": lines(60) });
  const committed = await reviewAgain("Local run on an unchanged tree of 3,000 files", clone);
  clone.write({ "src/pkg1/file1.js": lines(60), "src/new.js": lines(60) });
  return [committed, await reviewAgain("The same with an uncommitted edit and an untracked file", clone)];
}

/**
 * @param {string} name
 * @param {Repository} clone
 * @returns {Promise<Row>}
 */
async function reviewAgain(name, clone) {
  await setTimeout(SETTLING_MS);
  run(clone, "git", "status");
  run(clone, process.execPath, CLI, "review", "--claude", instantModel(answer()).path_to_claude_code_executable);

  const empty = scratchFile("empty.cjs", "");
  // No Claude Code is on this PATH, so a run that wanted the model would fail.
  const turns = Array.from({ length: RUNS }, () => ({
    status: run(clone, "git", "status"),
    node: run(clone, process.execPath, empty),
    review: run(clone, process.execPath, CLI, "review"),
  }));
  const status = median(turns.map((turn) => turn.status));
  const node = median(turns.map((turn) => turn.node));
  const review = median(turns.map((turn) => turn.review));
  const ratio = review / (status + node);
  return {
    name,
    measured: `${formatMs(review)} (${ratio.toFixed(1)} ×)`,
    floor: `${formatMs(status + node)} (\`git status\` ${formatMs(status)})`,
    target: { text: "3 × floor", holds: ratio <= 3 },
  };
}

/**
 * @param {Record<string, string>} filesOnMain
 * @param {Record<string, string>} files Committed on a branch of the clone.
 * @returns {Repository}
 */
function cloneWithBranch(filesOnMain, files) {
  const origin = new Repository(scratch());
  origin.commit("main", filesOnMain);
  const clone = Repository.cloneOf(origin, scratch());
  clone.commit("work", files);
  return clone;
}

/**
 * Throws if the command fails.
 * @param {Repository} clone
 * @param {string} command
 * @param {string[]} args
 * @returns {number} How long it took, in milliseconds.
 */
function run(clone, command, ...args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, { cwd: clone.dir, env: ENV });
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`);
  return performance.now() - start;
}
