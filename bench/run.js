// Measures Pavo's own share of a run, against the fake GitHub. `docs/performance.md` has the method.

import { statSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { ROOT } from "../tests/support/process.js";
import { measureBracedGlobs, measureTokenPrefix } from "./awkward-inputs.js";
import { measureMining } from "./backtest.js";
import { measureColdRun } from "./cold.js";
import { measureGrowth } from "./growth.js";
import { measureParallelParts, measureReviews, measureSkip } from "./latency.js";
import { measureSecondRun, measureUnchangedTree } from "./local.js";
import { measureLargeChange } from "./scale.js";

/** @import { Row } from "./measure.js" */

/** @returns {Promise<void>} */
async function main() {
  // One after another, so that no case slows another down.
  const cold = await measureColdRun();
  const skip = await measureSkip();
  const rows = [
    ...cold,
    skip.row,
    ...(await measureReviews(skip.nodeStartMs)),
    ...(await measureLargeChange()),
    ...(await measureGrowth()),
    await measureTokenPrefix(),
    await measureBracedGlobs(),
    ...(await measureParallelParts()),
    ...measureSecondRun(),
    ...(await measureUnchangedTree()),
    await measureMining(),
    measureWasmSize(),
  ];

  console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log(markdownTable(rows));
}

/** @returns {Row} */
function measureWasmSize() {
  const { size } = statSync(join(ROOT, "dist/pavo.wasm"));
  return { name: "The wasm", measured: `${(size / 1e6).toFixed(2)} MB` };
}

/**
 * @param {Row[]} rows
 * @returns {string}
 */
function markdownTable(rows) {
  const header = ["Case", "Measured", "Floor", "Target", "Holds"];
  const separator = header.map(() => "---");
  const lines = [header, separator, ...rows.map(cellsOf)];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/**
 * @param {Row} row
 * @returns {string[]}
 */
function cellsOf({ name, measured, floor = "", target }) {
  if (!target) return [name, measured, floor, "", ""];
  return [name, measured, floor, target.text, target.holds ? "yes" : "**no**"];
}

await main();
