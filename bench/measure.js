// The instruments that the benchmark's cases share, and the row that each case gives.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "../tests/support/process.js";
import { World } from "../tests/support/world.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} measured
 * @property {string} [floor] The least that is possible, or the figure of a control.
 * @property {{ text: string, holds: boolean }} [target] Absent if the figure is only reported.
 */

/**
 * What `probe.cjs` saw of the action's process, which leaves out git and Claude Code.
 * @typedef {object} Usage
 * @property {number} wasmMs
 * @property {number} cpuMs
 * @property {number} peakMb
 */

/**
 * @param {number} milliseconds
 * @returns {string}
 */
export function formatMs(milliseconds) {
  return `${Math.round(milliseconds)} ms`;
}

/**
 * @param {number[]} samples An odd number of them.
 * @returns {number}
 */
export function median(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}

/**
 * @param {number} runs
 * @param {() => Promise<number>} measure
 * @returns {Promise<number>}
 */
export async function medianOfRuns(runs, measure) {
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await measure());
  return median(samples);
}

/**
 * @param {() => unknown} work
 * @returns {Promise<number>} How long it took, in milliseconds.
 */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Gives `work` a fake GitHub of its own, and stops it afterwards.
 * @template T
 * @param {(world: World) => Promise<T>} work
 * @param {Record<string, string>} [defaultBranchFiles]
 * @returns {Promise<T>}
 */
export async function inWorld(work, defaultBranchFiles = {}) {
  const world = await World.start(undefined, defaultBranchFiles);
  try {
    return await work(world);
  } finally {
    world.stop();
  }
}

/**
 * Reviews the world's pull request, with the probe loaded into the action.
 * @param {World} world
 * @returns {Promise<Usage & { outputs: Record<string, string> }>}
 */
export async function reviewWithProbe(world) {
  const report = join(scratch(), "probe.json");
  const { outputs } = await world.run(world.pullEvent("opened"), {
    nodeArgs: ["--require", join(ROOT, "bench/probe.cjs")],
    env: { PROBE_FILE: report },
  });
  const usage = JSON.parse(readFileSync(report, "utf8"));
  return { ...usage, outputs };
}
