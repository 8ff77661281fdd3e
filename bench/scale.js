// What a very large change costs.

import { readFileSync } from "node:fs";
import { prepare } from "../dist/index.js";
import { answer } from "../tests/support/world.js";
import { instantModel, sourceFiles, suggestionAt } from "./fixtures.js";
import { formatMs, inWorld, reviewWithProbe } from "./measure.js";

/** @import { Row } from "./measure.js" */

const LINES_PER_FILE = 50;
/** High enough that no file is left out. */
const MAX_PARTS = "200";

const LARGE_FILE_COUNT = 3000;
const LARGE_LINE_COUNT = LARGE_FILE_COUNT * LINES_PER_FILE;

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
