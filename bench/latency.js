// How long a run waits: for its own start, for GitHub, and for the model's parts.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "../tests/support/process.js";
import { lines } from "../tests/support/repository.js";
import { answer, idOf } from "../tests/support/world.js";
import { instantModel, sourceFiles, suggestionAt } from "./fixtures.js";
import { formatMs, inWorld, median, timed } from "./measure.js";

/** @import { World } from "../tests/support/world.js" */
/** @import { Row } from "./measure.js" */

/**
 * @typedef {object} ReviewCase
 * @property {string} name
 * @property {(world: World) => Promise<object>} setUp Returns the event to time.
 * @property {number} fewestTrips The API round trips that must each wait for the one before.
 * @property {number} allowedTrips
 */

const SKIP_RUNS = 101;
const REVIEW_RUNS = 7;

const REQUEST_LATENCY_MS = 100;
/** A fetch asks what the server offers, and then for the commits. */
const GIT_TRIPS = 2;
const ALLOWED_TIMES_FLOOR = 1.5;

const PART_COUNT = 4;
/** Two files of this length do not fit in one part. */
const LINES_PER_PART = 2200;
const MODEL_DELAY_MS = 5000;

const FIVE_FINDINGS = [10, 20, 30, 40, 50].map((line) => suggestionAt("a.js", line));

/** @type {ReviewCase[]} */
const REVIEW_CASES = [
  {
    name: "First review",
    setUp: setUpFirstReview,
    // Read, read again, post, and sum up. The summary comment waits to see whether GitHub takes the verdict.
    fewestTrips: 4,
    allowedTrips: 5,
  },
  {
    name: "Re-review that resolves 5 threads and dismisses an approval",
    setUp: setUpReReview,
    // Read, read again, resolve, post, sum up.
    fewestTrips: 5,
    allowedTrips: 7,
  },
];

/**
 * An event that is skipped by its payload alone, beside a Node that does nothing.
 * @returns {Promise<{ row: Row, nodeStartMs: number }>}
 */
export function measureSkip() {
  return inWorld(async (world) => {
    world.propose({ "a.js": lines(9) });
    const env = world.environment(world.commentEvent("Thanks!"));
    const emptyScript = join(scratch(), "empty.cjs");
    writeFileSync(emptyScript, "");

    const emptyTimes = [];
    const skipTimes = [];
    // In turns, so that both see the same load on the machine.
    for (let run = 0; run < SKIP_RUNS; run++) {
      emptyTimes.push(await timeScript(emptyScript, env));
      skipTimes.push(await timeScript(join(ROOT, "dist/action.cjs"), env));
    }

    const nodeStartMs = median(emptyTimes);
    const skipMs = median(skipTimes);
    const ratio = (skipMs / nodeStartMs).toFixed(2);
    const row = {
      name: "Event skipped by its payload",
      measured: `${formatMs(skipMs)} (${ratio} ×), ${world.github.requests.length} requests`,
      floor: formatMs(nodeStartMs),
    };
    return { row, nodeStartMs };
  });
}

/**
 * @param {string} script
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<number>}
 */
function timeScript(script, env) {
  return timed(() => spawnSync(process.execPath, [script], { env }));
}

/**
 * Whole reviews, against a GitHub that is as slow as a distant one.
 * @param {number} nodeStartMs
 * @returns {Promise<Row[]>}
 */
export async function measureReviews(nodeStartMs) {
  const rows = [];
  for (const reviewCase of REVIEW_CASES) rows.push(...(await measureReview(reviewCase, nodeStartMs)));
  return rows;
}

/**
 * @param {ReviewCase} reviewCase
 * @param {number} nodeStartMs
 * @returns {Promise<Row[]>} Its round trips, and its time.
 */
async function measureReview({ name, setUp, fewestTrips, allowedTrips }, nodeStartMs) {
  const runs = [];
  for (let run = 0; run < REVIEW_RUNS; run++) runs.push(await timeReview(setUp));
  const { trips } = runs.at(-1);
  const timeMs = median(runs.map((run) => run.timeMs));
  const floorMs = nodeStartMs + (fewestTrips + GIT_TRIPS) * REQUEST_LATENCY_MS;

  return [
    {
      name: `${name}: API round trips in sequence`,
      measured: `${trips}`,
      floor: `${fewestTrips}`,
      target: { text: `${allowedTrips}`, holds: trips <= allowedTrips },
    },
    {
      name: `The same at ${REQUEST_LATENCY_MS} ms a request, git included`,
      measured: formatMs(timeMs),
      floor: formatMs(floorMs),
      target: { text: `${ALLOWED_TIMES_FLOOR} × floor`, holds: timeMs <= ALLOWED_TIMES_FLOOR * floorMs },
    },
  ];
}

/**
 * @param {ReviewCase["setUp"]} setUp
 * @returns {Promise<{ timeMs: number, trips: number }>}
 */
function timeReview(setUp) {
  return inWorld(async (world) => {
    const event = await setUp(world);
    world.github.latencyMs = REQUEST_LATENCY_MS;

    const start = performance.now();
    const { requests } = await world.run(event);
    const timeMs = performance.now() - start;

    const apiRequests = requests.filter((request) => !request.name.includes(" git "));
    return { timeMs, trips: longestChain(apiRequests) };
  });
}

/**
 * @param {World} world
 * @returns {Promise<object>}
 */
async function setUpFirstReview(world) {
  world.propose({ "a.js": lines(60) });
  world.inputs = instantModel(answer(FIVE_FINDINGS));
  return world.pullEvent("opened");
}

/**
 * @param {World} world
 * @returns {Promise<object>}
 */
async function setUpReReview(world) {
  world.inputs = instantModel(answer(FIVE_FINDINGS));
  await world.open({ "a.js": lines(60) });

  world.advance({ "a.js": lines(60).replaceAll("const", "let") });
  world.inputs = instantModel(answer([], { resolved_comment_ids: world.threads.map(idOf) }));
  return world.pullEvent("synchronize");
}

/**
 * The length of the longest chain of requests in which each began after the one before had ended.
 * @param {{ start: number, end: number }[]} requests
 * @returns {number}
 */
function longestChain(requests) {
  let length = 0;
  let chainEnd = 0;
  // Taking the request that ends first always leaves the most room for others.
  for (const { start, end } of requests.toSorted((a, b) => a.end - b.end)) {
    if (start < chainEnd) continue;
    length++;
    chainEnd = end;
  }
  return length;
}

/**
 * A change in several parts, with the real Claude Code: one part at a time, and then all at once.
 * @returns {Promise<Row[]>}
 */
export async function measureParallelParts() {
  return [await measureParts(1), await measureParts(PART_COUNT)];
}

/**
 * @param {number} maxParallel
 * @returns {Promise<Row>}
 */
function measureParts(maxParallel) {
  return inWorld(async (world) => {
    world.inputs = { max_parallel: maxParallel };
    world.model.always = answer();
    world.model.delayMs = MODEL_DELAY_MS;
    world.propose(sourceFiles(PART_COUNT, LINES_PER_PART));

    const timeMs = await timed(() => world.run(world.pullEvent("opened")));
    const partsRun = world.model.requests.length;
    return {
      name: `${partsRun} parts, ${maxParallel} at a time, ${MODEL_DELAY_MS / 1000} s of model each`,
      measured: formatMs(timeMs),
      floor: formatMs((PART_COUNT / maxParallel) * MODEL_DELAY_MS),
    };
  });
}
