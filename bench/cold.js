// The wait on a fresh runner, which must install Claude Code before the model is asked anything.

import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { scratch } from "../tests/support/process.js";
import { claudeCodeArchive, startRegistry, withoutClaudeCode } from "../tests/support/registry.js";
import { lines } from "../tests/support/repository.js";
import { answer } from "../tests/support/world.js";
import { sourceFiles } from "./fixtures.js";
import { formatMs, inWorld, median, timed } from "./measure.js";

/** @import { World } from "../tests/support/world.js" */
/** @import { Row } from "./measure.js" */

const RUNS = 7;
const ALLOWED_TIMES_FLOOR = 1.25;

const FILE_COUNT = 3000;
const LINES_PER_FILE = 150;
const CHANGED_FILES = 10;

/**
 * @returns {Promise<Row[]>} A fresh runner, and one that has Claude Code.
 */
export async function measureColdRun() {
  const archive = claudeCodeArchive();
  const registry = await startRegistry(archive);
  const turns = await inWorld((world) => takeTurns(world, archive, registry.url), repositoryFiles());
  registry.close();

  const tarMs = median(turns.map((turn) => turn.tarMs));
  const coldMs = median(turns.map((turn) => turn.coldMs));
  const warmMs = median(turns.map((turn) => turn.warmMs));
  return [
    {
      name: "Fresh runner, 3,000 files: until the first request to the model",
      measured: `${formatMs(coldMs)} (${(coldMs / tarMs).toFixed(2)} ×)`,
      floor: `${formatMs(tarMs)} (\`tar -xzf\`)`,
      target: { text: `${ALLOWED_TIMES_FLOOR} × floor`, holds: coldMs <= ALLOWED_TIMES_FLOOR * tarMs },
    },
    { name: "The same with Claude Code in the tool cache", measured: formatMs(warmMs) },
  ];
}

/**
 * In turns, so that all three see the same load on the machine.
 * @param {World} world
 * @param {string} archive
 * @param {string} registry
 * @returns {Promise<{ tarMs: number, coldMs: number, warmMs: number }[]>}
 */
async function takeTurns(world, archive, registry) {
  // As a server keeps it, so that it need not compress each file for each fetch.
  world.repository.git("repack", "-adq");
  const turns = [];
  for (let run = 0; run < RUNS; run++) {
    const folder = scratch();
    const tarMs = await timed(() => execFileSync("tar", ["-xzf", archive], { cwd: folder }));
    rmSync(folder, { recursive: true });

    withoutClaudeCode(world, { npm_config_registry: registry });
    const coldMs = await timeUntilModelIsAsked(world);
    const warmMs = await timeUntilModelIsAsked(world);
    rmSync(world.env.RUNNER_TOOL_CACHE, { recursive: true });
    turns.push({ tarMs, coldMs, warmMs });
  }
  return turns;
}

/**
 * @param {World} world
 * @returns {Promise<number>}
 */
async function timeUntilModelIsAsked(world) {
  const changed = Array.from({ length: CHANGED_FILES }, (_, index) => [`src/new${index}.js`, lines(40)]);
  world.propose(Object.fromEntries(changed));

  let startedAt = 0;
  let askedAt = 0;
  world.model.will(() => {
    askedAt = performance.now();
    return answer();
  });
  const onStart = () => {
    startedAt = performance.now();
  };
  await world.run(world.pullEvent("opened"), { onStart });
  return askedAt - startedAt;
}

/**
 * Each has some lines that do not compress, so that the fetch is as large as that of real code.
 * @returns {Record<string, string>}
 */
function repositoryFiles() {
  const files = Object.entries(sourceFiles(FILE_COUNT, LINES_PER_FILE));
  return Object.fromEntries(files.map(([path, text]) => [path, `${text}// ${randomBytes(1500).toString("hex")}\n`]));
}
