// How the module's time grows with each of a pull request's sizes.

import { conclude, prepare, renderMarkers } from "../dist/index.js";
import { lines } from "../tests/support/repository.js";
import { answer } from "../tests/support/world.js";
import { sourceFiles, suggestionAt } from "./fixtures.js";
import { formatMs, medianOfRuns, timed } from "./measure.js";

/** @import { Snapshot } from "../dist/index.js" */
/** @import { Row } from "./measure.js" */

/** @typedef {{ snapshot: Snapshot, findings: object[] }} Scenario */

const LINES_PER_FILE = 50;
/** High enough that no file is left out. */
const INPUTS = { max_parts: "200" };
const USUAL_SIZES = { files: 100, threads: 10, findings: 10 };

const RUNS = 7;
/** For ten times the input: linear, with room for noise. */
const ALLOWED_GROWTH = 12;

const REVIEWER = { login: "heron", bot: true };

/** @returns {Promise<Row[]>} */
export async function measureGrowth() {
  // The engine optimises the wasm as it runs. Without a warm-up, the first size measured would seem slow.
  await timeDecision(ordinary({ files: 1000, threads: 500, findings: 500 }));
  return [
    await measureTenfold("files", 300, (files) => ordinary({ ...USUAL_SIZES, files })),
    await measureTenfold("threads", 300, (threads) => ordinary({ ...USUAL_SIZES, threads })),
    await measureTenfold("findings", 100, (findings) => ordinary({ ...USUAL_SIZES, findings })),
    await measureTenfold("files that leave as others enter", 1000, filesReplaced),
    await measureTenfold("lines of one file, with 6 threads on each 100", 5000, threadsOnOneFile),
  ];
}

/**
 * @param {string} what
 * @param {number} small
 * @param {(size: number) => Scenario} scenarioOf
 * @returns {Promise<Row>}
 */
async function measureTenfold(what, small, scenarioOf) {
  const large = small * 10;
  const smallMs = await timeDecision(scenarioOf(small));
  const largeMs = await timeDecision(scenarioOf(large));
  const growth = largeMs / smallMs;
  return {
    name: `Ten times the ${what} (${small} to ${large})`,
    measured: `${growth.toFixed(1)} × (${formatMs(smallMs)} to ${formatMs(largeMs)})`,
    target: { text: `${ALLOWED_GROWTH} ×`, holds: growth <= ALLOWED_GROWTH },
  };
}

/**
 * The time of `prepare` and `conclude` together. The findings all go into the answer for the first part.
 * @param {Scenario} scenario
 * @returns {Promise<number>}
 */
function timeDecision({ snapshot, findings }) {
  function decide() {
    const { prompts } = prepare(snapshot);
    const answers = prompts.map((_, part) => answer(part === 0 ? findings : []));
    conclude(snapshot, answers);
  }
  return medianOfRuns(RUNS, () => timed(decide));
}

/**
 * @param {typeof USUAL_SIZES} sizes
 * @returns {Scenario}
 */
function ordinary(sizes) {
  const paths = Object.keys(sourceFiles(sizes.files, 1));
  const patch = paths.map((path) => patchThatAdds(path, lines(LINES_PER_FILE))).join("");
  const snapshot = {
    change: { head: "abcdef0", patch },
    inputs: INPUTS,
    pull: { reviewer: REVIEWER, threads: spreadOver(paths, sizes.threads).map(threadAt) },
  };
  const findings = spreadOver(paths, sizes.findings).map(({ path, line }) => suggestionAt(path, line));
  return { snapshot, findings };
}

/**
 * For each new file, those that have left are searched for one that it could be under another name.
 * @param {number} count
 * @returns {Scenario}
 */
function filesReplaced(count) {
  const paths = Object.keys(sourceFiles(count, 1));
  const edits = paths.map((path) => `diff --git a/${path} b/${path}\n@@ -1 +1 @@\n-before();\n+after();\n`);
  const additions = paths.map((path) => patchThatAdds(`new/${path}`, `// ${path}\n`));
  return { snapshot: secondPass(edits.join(""), additions.join(""), []), findings: [] };
}

/**
 * Each thread's code has to be found again in the file.
 * @param {number} lineCount
 * @returns {Scenario}
 */
function threadsOnOneFile(lineCount) {
  const path = "big.js";
  const places = Array.from({ length: (lineCount / 100) * 6 }, (_, index) => ({ path, line: 2 + index * 16 }));
  const before = patchThatAdds(path, lines(lineCount));
  const after = patchThatAdds(path, lines(lineCount, { 1: "edited();" }));
  return { snapshot: secondPass(before, after, places.map(threadAt)), findings: [suggestionAt(path, 1)] };
}

/**
 * @param {string} earlierPatch
 * @param {string} patch
 * @param {object[]} threads
 * @returns {Snapshot}
 */
function secondPass(earlierPatch, patch, threads) {
  const body = renderMarkers({ meta: { sha: "1234567" } });
  const review = { state: "COMMENTED", commit: "1234567", post: { id: "review", author: REVIEWER, body } };
  return {
    change: { head: "abcdef0", patch, earlier_patch: earlierPatch },
    inputs: INPUTS,
    pull: { reviewer: REVIEWER, reviews: [review], threads },
  };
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
 * @param {string} text
 * @returns {string}
 */
function patchThatAdds(path, text) {
  const added = text.trimEnd().split("\n");
  const header = `diff --git a/${path} b/${path}\nnew file mode 100644\n@@ -0,0 +1,${added.length} @@\n`;
  return header + added.map((line) => `+${line}\n`).join("");
}
