// The kinds of option that several commands share.

import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_CLAUDE } from "./perform.js";

/** @import { Command } from "commander" */

/** A leading `#` is how people write a pull request's number. Nine digits always fit Rust's integer. */
const POSITIVE_NUMBER = /^#?[1-9]\d{0,8}$/;
const DOLLARS = /^\$?(\d{0,9}\.?\d+)$/;

/** The same for every run, so that the runs can be compared. */
export const DEFAULT_JUDGE = "sonnet";

/**
 * @param {string} text
 * @returns {number}
 */
export function parsePositiveNumber(text) {
  if (!POSITIVE_NUMBER.test(text.trim())) throw new InvalidArgumentError("Expected a whole number above 0.");
  return Number(text.replace("#", ""));
}

/**
 * @param {string} text Such as `5`, `2.50` or `$5`.
 * @returns {number}
 */
export function parseDollars(text) {
  const amount = Number(DOLLARS.exec(text.trim())?.[1]);
  if (!(amount > 0)) throw new InvalidArgumentError("Expected US dollars above 0, such as 5 or 2.50.");
  return amount;
}

/**
 * An option that takes one of `choices`, in any letter case.
 * @param {string} flags
 * @param {string} description
 * @param {string[]} choices
 * @returns {Option}
 */
export function choiceOption(flags, description, choices) {
  const option = new Option(flags, description).choices(choices);
  // Commander's own parser words the error, but accepts only the exact spelling.
  const parseExactChoice = option.parseArg;
  return option.argParser((text, previous) => parseExactChoice?.(text.trim().toLowerCase(), previous));
}

/**
 * @param {string[]} formats The first is the default.
 * @returns {Option}
 */
export function formatOption(formats) {
  return choiceOption("--format <name>", "what to print", formats).default(formats[0]);
}

/** @returns {Option} */
export function extendsOption() {
  return new Option("--extends <list>", "shared settings, as the workflow's input of that name gives them");
}

/** @returns {Option} */
export function repoOption() {
  return new Option("--repo <owner/name>", "with --pr: its repository (default: this one's remote)");
}

/** @returns {Option} */
export function botOption() {
  return new Option("--bot <login>", "with --pr: the App whose findings count (default: any that reviews as Pavo)");
}

/**
 * Adds the options of the commands that run the model.
 * @param {Command} command
 * @returns {Command}
 */
export function withModelOptions(command) {
  return command
    .option("--deep", "use Opus, and verify each serious finding in a second run")
    .option("--model <name>", "the model, in place of that in pavo.json")
    .option("--effort <level>", "low, medium, high, xhigh or max")
    .addOption(extendsOption())
    .option("--instructions <list>", "the viewpoints, in place of those in pavo.json")
    .option("--claude <path>", "the Claude Code executable", DEFAULT_CLAUDE);
}

/**
 * Adds the options of the commands that measure reviews against known defects.
 * @param {Command} command
 * @returns {Command}
 */
export function withTrialOptions(command) {
  return withModelOptions(command)
    .option("--config <file>", "the settings, in place of .github/pavo.json")
    .option("--judge-model <name>", `the model that judges the findings (default: ${DEFAULT_JUDGE})`)
    .option("--exchange <folder>", "run no model: write each prompt there as NAME.md, and read NAME.json");
}

/**
 * @param {string} description
 * @returns {Option}
 */
export function sinceOption(description) {
  return new Option("--since <when>", `${description}, such as 2026-01-31 or "6 months"`);
}
