// Inputs that could send a matcher down a slow path, each beside a control that differs only in that respect.

import { lines } from "../tests/support/repository.js";
import { answer } from "../tests/support/world.js";
import { instantModel, sourceFiles } from "./fixtures.js";
import { formatMs, inWorld, medianOfRuns, reviewWithProbe } from "./measure.js";

/** @import { Row } from "./measure.js" */

/**
 * @typedef {object} Scenario
 * @property {Record<string, string>} defaultBranch Its files.
 * @property {Record<string, string | null>} change The files of the pull request. Null deletes one.
 */

const RUNS = 3;
/** There should be no difference. The rest is room for noise. */
const ALLOWED_TIMES_CONTROL = 1.5;

/** This many numbered lines are 10 MB. */
const DELETED_LINES = 425_000;

const GLOB_COUNT = 60;
const GLOBBED_FILE_COUNT = 1000;

/**
 * `eyJ` is how a JSON Web Token starts, so one such line makes the whole patch worth searching for secrets.
 * @returns {Promise<Row>}
 */
export function measureTokenPrefix() {
  const withPrefix = deletionOf(lines(DELETED_LINES, { 1: 'const header = "eyJ";' }));
  const withoutPrefix = deletionOf(lines(DELETED_LINES));
  return compare("Deleting 10 MB in which one line holds `eyJ`", withPrefix, withoutPrefix);
}

/**
 * A glob with braces has no one piece of text that every match must hold, by which to rule a path out quickly.
 * @returns {Promise<Row>}
 */
export function measureBracedGlobs() {
  const withBraces = changeUnderGlobs((index) => `**/*.{gen${index},pb${index}}.ts`);
  const withoutBraces = changeUnderGlobs((index) => `**/*.gen${index}.ts`);
  return compare("60 ignore globs with braces, on 1,000 files", withBraces, withoutBraces);
}

/**
 * @param {string} text
 * @returns {Scenario}
 */
function deletionOf(text) {
  return { defaultBranch: { "data.js": text }, change: { "data.js": null } };
}

/**
 * The globs match none of the files, so each is tried on every one.
 * @param {(index: number) => string} makeGlob
 * @returns {Scenario}
 */
function changeUnderGlobs(makeGlob) {
  const ignore = Array.from({ length: GLOB_COUNT }, (_, index) => makeGlob(index));
  return {
    defaultBranch: { ".github/pavo.json": JSON.stringify({ ignore }) },
    change: sourceFiles(GLOBBED_FILE_COUNT, 5),
  };
}

/**
 * @param {string} name
 * @param {Scenario} awkward
 * @param {Scenario} control
 * @returns {Promise<Row>}
 */
async function compare(name, awkward, control) {
  const awkwardMs = await medianOfRuns(RUNS, () => cpuTimeOfReview(awkward));
  const controlMs = await medianOfRuns(RUNS, () => cpuTimeOfReview(control));
  const ratio = awkwardMs / controlMs;
  return {
    name: `${name}: CPU time of the action`,
    measured: `${formatMs(awkwardMs)} (${ratio.toFixed(1)} ×)`,
    floor: `${formatMs(controlMs)} (without)`,
    target: { text: `${ALLOWED_TIMES_CONTROL} × floor`, holds: ratio <= ALLOWED_TIMES_CONTROL },
  };
}

/**
 * @param {Scenario} scenario
 * @returns {Promise<number>}
 */
function cpuTimeOfReview({ defaultBranch, change }) {
  return inWorld(async (world) => {
    world.propose(change);
    world.inputs = instantModel(answer());
    const { cpuMs } = await reviewWithProbe(world);
    return cpuMs;
  }, defaultBranch);
}
