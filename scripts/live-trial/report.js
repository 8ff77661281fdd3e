// Compares two plays, and says what differs. The Markdown is the same in the log and in the step summary.

import { isDeepStrictEqual } from "node:util";
import { STEPS } from "./play.js";
import { NEVER_ASKED } from "./questions.js";

/** @import { Observation, Play, Step } from "./play.js" */

/** @typedef {Record<"Failed" | "Differs from the fake" | "Not asked" | "As the fake answers", string[]>} Sections */

/**
 * @param {Play} fake One in which every step was observed.
 * @param {Play} target
 * @returns {{ text: string, passed: boolean }}
 */
export function report(fake, target) {
  const sections = sort(fake, target);
  const failures = sections.Failed.length;
  const differences = sections["Differs from the fake"].length;

  const blocks = ["# Live trial", `Failures: ${failures}. Steps that differ from the fake: ${differences}.`];
  for (const [heading, entries] of Object.entries(sections)) {
    if (entries.length > 0) blocks.push(`## ${heading}`, ...entries);
  }
  return { text: blocks.join("\n\n"), passed: failures + differences === 0 };
}

/**
 * @param {Play} fake
 * @param {Play} target
 * @returns {Sections}
 */
function sort(fake, target) {
  const failed = target.problems.map(quote);
  const different = [];
  const notAsked = Object.entries(NEVER_ASKED).map(([name, reason]) => `**${name}.** ${reason}`);
  const same = [];

  for (const step of STEPS) {
    const result = target.results.get(step) ?? { notAsked: "The trial had stopped." };
    const assumed = observationOf(fake, step);
    const title = `**${step.name}.**`;
    if ("failure" in result) {
      failed.push(`${title} ${step.stake}\n\n${quote(result.failure)}`);
    } else if ("notAsked" in result) {
      notAsked.push(`${title} ${result.notAsked}`);
    } else if (isDeepStrictEqual(result.observed, assumed)) {
      same.push(`${title}\n\n${sideBySide(assumed, result.observed)}`);
    } else {
      different.push(`${title} ${step.stake}\n\n${sideBySide(assumed, result.observed)}`);
    }
  }
  return { Failed: failed, "Differs from the fake": different, "Not asked": notAsked, "As the fake answers": same };
}

/**
 * @param {Play} play
 * @param {Step} step
 * @returns {Observation}
 */
function observationOf(play, step) {
  const result = play.results.get(step);
  return result && "observed" in result ? result.observed : {};
}

/**
 * A block of code with a line for each answer. One that differs has a line for each GitHub.
 * @param {Observation} assumed
 * @param {Observation} observed
 * @returns {string}
 */
function sideBySide(assumed, observed) {
  const names = Object.keys({ ...assumed, ...observed });
  const lines = names.flatMap((name) => {
    if (isDeepStrictEqual(assumed[name], observed[name])) return [`${name}: ${asText(observed[name])}`];
    return [`${name} DIFFERS`, `  fake:   ${asText(assumed[name])}`, `  GitHub: ${asText(observed[name])}`];
  });
  return lines.map((line) => `    ${line}`).join("\n");
}

/**
 * @param {string} message It may hold GitHub's words.
 * @returns {string} A block of code.
 */
export function quote(message) {
  return `    ${asText(message)}`;
}

/**
 * As JSON, no text can leave its line, and so neither end a block of code nor start a `::` command of the runner. The
 * older commands count anywhere in a line.
 * @param {unknown} value
 * @returns {string}
 */
function asText(value) {
  return JSON.stringify(value ?? null).replaceAll("##[", "##\\u005b");
}
