// What a very large change costs, and how the cost grows with each of a pull request's sizes.

import { readFileSync } from "node:fs";
import { conclude, prepare } from "../dist/index.js";
import { lines } from "../tests/support/repository.js";
import { answer } from "../tests/support/world.js";
import { instantModel, sourceFiles, suggestionAt } from "./fixtures.js";
import { formatMs, inWorld, medianOfRuns, reviewWithProbe, timed } from "./measure.js";

/** @import { Snapshot } from "../dist/index.js" */
/** @import { Row } from "./measure.js" */

/** @typedef {{ files: number, threads: number, findings: number }} Sizes */

const LINES_PER_FILE = 50;
/** High enough that no file is left out. */
const MAX_PARTS = "200";

const LARGE_FILE_COUNT = 3000;
const LARGE_LINE_COUNT = LARGE_FILE_COUNT * LINES_PER_FILE;

/** @type {Sizes} */
const USUAL_SIZES = { files: 100, threads: 10, findings: 10 };
const GROWTH_RUNS = 7;
/** For ten times the input: linear, with room for noise. */
const ALLOWED_GROWTH = 12;

const REVIEWER = { login: "heron", bot: true };

/**
 * One run of the action on a very large change.
 * @returns {Promise<Row[]>}
 */
export function measureLargeChange() {
  return inWorld(async (world) => {
    const files = sourceFiles(LARGE_FILE_COUNT, LINES_PER_FILE);
    world.propose(files);
    world.inputs = { ...instantModel(answer([suggestionAt("src/pkg0/file0.js", 2)])), max_parts: MAX_PARTS };
    const { wasmMs, peakMb, outputs } = await reviewWithProbe(world);

    // A run that left files out would be fast for the wrong reason, and would not approve.
    const reviewedEverything = outputs.verdict === "approve";
    const promptBytes = promptBytesOf(outputs.record);
    const codeBytes = Object.values(files).join("").length;
    const name = "3,000 files, 150,000 changed lines";
    return [
      {
        name: `${name}: time in Rust`,
        measured: formatMs(wasmMs),
        target: { text: "1 s", holds: wasmMs < 1000 && reviewedEverything },
      },
      {
        name: `${name}: peak memory of the action`,
        measured: `${Math.round(peakMb)} MB`,
        target: { text: "300 MB", holds: peakMb < 300 },
      },
      {
        name: `${name}: prompt bytes per changed line`,
        measured: (promptBytes / LARGE_LINE_COUNT).toFixed(1),
        floor: `${(codeBytes / LARGE_LINE_COUNT).toFixed(1)} (the code)`,
      },
    ];
  });
}

/**
 * The messages of all parts of a recorded run, and once the system prompt that they share.
 * @param {string} recordPath
 * @returns {number}
 */
function promptBytesOf(recordPath) {
  const { snapshot } = JSON.parse(readFileSync(recordPath, "utf8"));
  const { prompts } = prepare(snapshot);
  let bytes = prompts[0].system.length;
  for (const prompt of prompts) bytes += prompt.message.length;
  return bytes;
}

/**
 * The module's time for ten times the files, the threads or the findings.
 * @returns {Promise<Row[]>}
 */
export async function measureGrowth() {
  // The engine optimises the wasm as it runs. Without a warm-up, the first size measured would seem slow.
  await timeDecision({ files: 1000, threads: 500, findings: 500 });
  return [
    await measureTenfold("files", 300),
    await measureTenfold("threads", 300),
    await measureTenfold("findings", 100),
  ];
}

/**
 * @param {keyof Sizes} dimension
 * @param {number} small
 * @returns {Promise<Row>}
 */
async function measureTenfold(dimension, small) {
  const large = small * 10;
  const smallMs = await timeDecision({ ...USUAL_SIZES, [dimension]: small });
  const largeMs = await timeDecision({ ...USUAL_SIZES, [dimension]: large });
  const growth = largeMs / smallMs;
  return {
    name: `Ten times the ${dimension} (${small} to ${large})`,
    measured: `${growth.toFixed(1)} × (${formatMs(smallMs)} to ${formatMs(largeMs)})`,
    target: { text: `${ALLOWED_GROWTH} ×`, holds: growth <= ALLOWED_GROWTH },
  };
}

/**
 * The time of `prepare` and `conclude` together, for a pull request of these sizes.
 * @param {Sizes} sizes
 * @returns {Promise<number>}
 */
function timeDecision(sizes) {
  const paths = Object.keys(sourceFiles(sizes.files, 1));
  const snapshot = {
    change: { head: "abcdef0", patch: paths.map(patchThatAdds).join("") },
    inputs: { max_parts: MAX_PARTS },
    pull: { reviewer: REVIEWER, threads: spreadOver(paths, sizes.threads).map(threadAt) },
  };
  const findings = spreadOver(paths, sizes.findings).map(({ path, line }) => suggestionAt(path, line));
  return medianOfRuns(GROWTH_RUNS, () => timed(() => decide(snapshot, findings)));
}

/**
 * @param {Snapshot} snapshot
 * @param {object[]} findings They all go into the answer for the first part.
 * @returns {void}
 */
function decide(snapshot, findings) {
  const { prompts } = prepare(snapshot);
  const answers = prompts.map((_, part) => answer(part === 0 ? findings : []));
  conclude(snapshot, answers);
}

/**
 * Places for comments: line 2 of each file, then line 3 of each, and so on.
 * @param {string[]} paths
 * @param {number} count
 * @returns {{ path: string, line: number }[]}
 */
function spreadOver(paths, count) {
  return Array.from({ length: count }, (_, index) => {
    const round = Math.floor(index / paths.length);
    return { path: paths[index % paths.length], line: 2 + (round % (LINES_PER_FILE - 1)) };
  });
}

/**
 * An open finding of an earlier review.
 * @param {{ path: string, line: number }} place
 * @param {number} index
 * @returns {object}
 */
function threadAt({ path, line }, index) {
  return {
    path,
    line,
    hunk: `+const v${line} = ${line};`,
    root: { id: `${index}`, author: REVIEWER, body: `🟡 Problem ${index} loses an update under load.` },
  };
}

/**
 * @param {string} path
 * @returns {string}
 */
function patchThatAdds(path) {
  const header = `diff --git a/${path} b/${path}\nnew file mode 100644\n@@ -0,0 +1,${LINES_PER_FILE} @@\n`;
  const addedLines = lines(LINES_PER_FILE).replaceAll(/^.+$/gm, (line) => `+${line}`);
  return header + addedLines;
}
