// Plays one life of a pull request on the fake GitHub and then on another, and reports each answer that differs.
// .github/workflows/live-trial.yml runs it, and shows the variables that it needs.
//
//   node scripts/live-trial/main.js            exits with 1 if anything differs or fails
//   node scripts/live-trial/main.js clean-up   only removes what that run has left

import { appendFileSync } from "node:fs";
import { pavoOn, startFake } from "./fakes.js";
import { cleanUp, play } from "./play.js";
import { quote, report } from "./report.js";

/** @import { Play, Target } from "./play.js" */

const { env } = process;

/** @returns {Promise<boolean>} Whether all is well. */
async function main() {
  const [command] = process.argv.slice(2);
  if (command !== undefined && command !== "clean-up") throw new Error("Usage: main.js [clean-up]");

  const target = readTarget();
  if (command === "clean-up") {
    const problems = await cleanUp(target);
    if (problems.length > 0) publish(problems.map(quote).join("\n"), target);
    return problems.length === 0;
  }

  const cancellation = listenForCancellation();
  const onFake = await playOnFake(cancellation);
  const onTarget = await play(target, pavoOn(target, cancellation), cancellation);
  const { text, passed } = report(onFake, onTarget);
  publish(text, target);
  return passed;
}

/** @returns {Target} No address has a default, so that the trial writes only where it is sent. */
function readTarget() {
  return {
    site: {
      repository: required("GITHUB_REPOSITORY"),
      apiUrl: required("GITHUB_API_URL"),
      graphqlUrl: required("GITHUB_GRAPHQL_URL"),
      serverUrl: required("GITHUB_SERVER_URL"),
    },
    tokens: {
      app: required("TRIAL_APP_TOKEN"),
      narrow: required("TRIAL_NARROW_TOKEN"),
      weak: required("TRIAL_WEAK_TOKEN"),
      person: required("PAVO_TRIAL_TOKEN"),
    },
    runId: `${required("GITHUB_RUN_ID")}-${required("GITHUB_RUN_ATTEMPT")}`,
    secondMs: Number(env.TRIAL_SECOND_MS ?? 1000),
  };
}

/**
 * @param {string} name
 * @returns {string}
 */
function required(name) {
  const value = env[name]?.trim();
  if (!value) throw new Error(`${name} is not set. See "Releasing" in CONTRIBUTING.md.`);
  // `fetch` would refuse such a token with an error that repeats it.
  if (/\s/.test(value)) throw new Error(`${name} has a space or a line break inside.`);
  return value;
}

/** @returns {AbortSignal} */
function listenForCancellation() {
  const controller = new AbortController();
  // The runner sends both, and the second must not end the clean-up.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => controller.abort());
  return controller.signal;
}

/**
 * This comes first, so that a trial that is itself broken opens nothing on the target.
 * @param {AbortSignal} cancellation
 * @returns {Promise<Play>}
 */
async function playOnFake(cancellation) {
  const { world, target } = await startFake();
  const played = await play(target, pavoOn(target, cancellation), cancellation);
  world.stop();

  // If the action failed in the same way on both, nothing would differ.
  const isFault = ({ observed }) => !observed || observed.errors?.length > 0;
  const faults = [...played.problems, ...[...played.results.values()].filter(isFault)];
  if (faults.length > 0) throw new Error(`The trial stopped on the fake GitHub: ${JSON.stringify(faults)}`);
  return played;
}

/**
 * @param {string} markdown
 * @param {Target} target
 * @returns {void}
 */
function publish(markdown, { tokens }) {
  let text = markdown;
  for (const token of Object.values(tokens)) text = text.replaceAll(token, "***");

  console.log(text);
  if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, `${text}\n`);
}

try {
  process.exitCode = (await main()) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
