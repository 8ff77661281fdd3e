// The effects that only `pavo doctor` orders. Their libraries are large, so nothing else loads this file.

import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { truthy } from "@actions/expressions/result";
import { parse } from "yaml";
import { resolveExecutable } from "../environment.js";
import { asError, failure } from "../error.js";
import { outputOf } from "../host/process.js";

/** @import { Handlers } from "../session.js" */
/** @import { Evaluated } from "../types/host.js" */

const VERSION_TIMEOUT_MS = 30_000;

/** What the functions of status give in a run that is going well. */
const STATUS = { success: true, always: true, cancelled: false, failure: false };

/** @type {Pick<Handlers, "parseYaml" | "evaluate" | "version">} */
export const doctorHandlers = {
  parseYaml: ({ text }) => parseYaml(text),
  evaluate: ({ expression, contexts }) => evaluate(expression, /** @type {object} */ (contexts)),
  version: ({ program }) => versionOf(program),
};

/**
 * @param {string} text
 * @returns {unknown}
 */
function parseYaml(text) {
  try {
    return parse(text, { logLevel: "error" });
  } catch (thrown) {
    // The message ends in a line and a column, and then quotes the file.
    throw failure("settings", `${asError(thrown).message.split(":\n")[0]}.`);
  }
}

/**
 * @param {string} expression
 * @param {object} contexts
 * @returns {Evaluated}
 */
function evaluate(expression, contexts) {
  const functions = Object.entries(STATUS).map(([name, result]) => {
    return { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(result) };
  });
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), functions).parse();

  /** @type {string[]} */
  const unknown = [];
  const values = asDictionary(contexts, "", (name) => unknown.push(name));
  const result = new Evaluator(tree, values, new Map(functions.map((it) => [it.name, it]))).evaluate();
  return { isTrue: truthy(result), unknown: unknown[0] ?? null };
}

/**
 * @param {object} fields
 * @param {string} prefix What the names of its fields start with.
 * @param {(name: string) => void} onUnknown Called when the expression reads a field that it lacks.
 * @returns {data.Dictionary}
 */
function asDictionary(fields, prefix, onUnknown) {
  const dictionary = new data.Dictionary();
  for (const [key, field] of Object.entries(fields)) {
    const isObject = field?.constructor === Object;
    dictionary.add(key, isObject ? asDictionary(field, `${prefix}${key}.`, onUnknown) : data.reviver(key, field));
  }

  const get = dictionary.get.bind(dictionary);
  dictionary.get = (key) => {
    if (get(key) === undefined) onUnknown(prefix + key);
    return get(key);
  };
  return dictionary;
}

/**
 * @param {string} program
 * @returns {Promise<string | null>} Null if there is no such program.
 */
async function versionOf(program) {
  try {
    return String(await outputOf(resolveExecutable(program), ["--version"], { timeoutMs: VERSION_TIMEOUT_MS }));
  } catch (thrown) {
    if (asError(thrown).code === "ENOENT") return null;
    throw thrown;
  }
}
