// Plays the whole trial on one GitHub, and cleans up.

import { setTimeout } from "node:timers/promises";
import { GitHub } from "./github.js";
import { LIFE, openPull } from "./life.js";
import { ThrowawayPull } from "./pull.js";
import { CannotAsk, QUESTIONS } from "./questions.js";

/** @import { Site, Wait } from "./github.js" */

/**
 * @typedef {object} Target
 * @property {Site} site
 * @property {Record<"app" | "narrow" | "weak" | "person", string>} tokens
 * @property {string} runId It names the branches, so no other run may have it.
 * @property {number} secondMs How long a second's wait takes. A fake needs none.
 */

/**
 * Runs the action once, with a model that gives `answer` to each prompt.
 * @callback RunPavo
 * @param {{ name: string, payload: object }} event
 * @param {(prompt: string) => object} answer
 * @returns {Promise<{ status: number | null, log: string, outputs: Record<string, string> }>}
 */

/**
 * What a step works with.
 * @typedef {object} Scene
 * @property {GitHub} app The App, with all that Pavo needs.
 * @property {GitHub} narrow The App, with only Pull requests: write and Issues: read.
 * @property {GitHub} weak A token with only Contents: read.
 * @property {GitHub} person The author. Nobody can approve their own pull request, and Pavo answers no bot.
 * @property {ThrowawayPull} pull
 * @property {RunPavo} runPavo
 * @property {Wait} wait
 */

/** @typedef {Record<string, unknown>} Observation It holds no id, login or time, so two GitHubs can agree on it. */

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} stake What in Pavo depends on it.
 * @property {(scene: Scene) => Promise<Observation>} observe
 */

/** @typedef {{ observed: Observation } | { failure: string } | { notAsked: string }} Result */

/** @typedef {{ results: Map<Step, Result>, problems: string[] }} Play `problems` are those outside any step. */

export const STEPS = [...LIFE, ...QUESTIONS];

/**
 * @param {Target} target
 * @param {RunPavo} runPavo
 * @param {AbortSignal} cancellation
 * @returns {Promise<Play>}
 */
export async function play(target, runPavo, cancellation) {
  const scene = { ...connect(target, cancellation), runPavo };
  const results = new Map();
  const problems = [];
  try {
    await openPull(scene);
    // A run on live GitHub is rare, so a step that fails does not keep the next from being tried.
    for (const step of STEPS) {
      console.error(`${target.site.repository}#${scene.pull.number}: ${step.name}`);
      const result = await step.observe(scene).then((observed) => ({ observed }), resultOf);
      cancellation.throwIfAborted();
      results.set(step, result);
    }
  } catch (error) {
    problems.push(cancellation.aborted ? "The trial was cancelled." : messageOf(error));
  }
  problems.push(...(await cleanUp(target)));
  return { results, problems };
}

/**
 * No cancellation stops it.
 * @param {Target} target
 * @returns {Promise<string[]>} What went wrong.
 */
export async function cleanUp(target) {
  const problems = await connect(target).pull.cleanUp();
  return problems.map((problem) => `Could not clean up. ${problem}`);
}

/**
 * @param {Target} target
 * @param {AbortSignal} [signal]
 * @returns {Omit<Scene, "runPavo">}
 */
function connect({ site, tokens, runId, secondMs }, signal) {
  /** @type {Wait} */
  const wait = (seconds) => setTimeout(seconds * secondMs, undefined, { signal });
  const app = new GitHub(site, tokens.app, wait);
  return {
    app,
    narrow: new GitHub(site, tokens.narrow, wait),
    weak: new GitHub(site, tokens.weak, wait),
    person: new GitHub(site, tokens.person, wait),
    pull: new ThrowawayPull(app, runId, wait),
    wait,
  };
}

/**
 * @param {unknown} error
 * @returns {Result}
 */
function resultOf(error) {
  return error instanceof CannotAsk ? { notAsked: error.message } : { failure: messageOf(error) };
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function messageOf(error) {
  if (!(error instanceof Error)) return String(error);
  // `fetch` keeps its reason there.
  return error.cause ? `${error.message}: ${messageOf(error.cause)}` : error.message;
}
