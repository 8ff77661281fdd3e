// Reads workflows with GitHub's own libraries, for `pavo doctor`. They are larger than the rest of the command line,
// so this file is a bundle of its own.

import { data, Evaluator, Lexer, Parser } from "@actions/expressions";
import { truthy } from "@actions/expressions/result";
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from "@actions/workflow-parser";
import { parseDocument } from "yaml";
import { asError } from "./error.js";

/** @import { Evaluated, ParsedWorkflow } from "./types/host.js" */

/** What the functions of status give in a run that is going well. */
const STATUS = { success: true, always: true, cancelled: false, failure: false };

/**
 * @param {string} path
 * @param {string} text
 * @returns {Promise<ParsedWorkflow>}
 */
export async function parse(path, text) {
  // GitHub's parser follows aliases without a limit, so it gets only what this one could read.
  const yaml = parseYaml(path, text);
  if (yaml.mistakes.length > 0) return yaml;

  const { context, value } = parseWorkflow({ name: path, content: text }, new NoOperationTraceWriter());
  if (value) await convertWorkflowTemplate(context, value);
  return { data: yaml.data, mistakes: context.errors.getErrors().map((error) => error.message) };
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {ParsedWorkflow}
 */
function parseYaml(path, text) {
  const document = parseDocument(text);
  // What YAML only warns of is a mistake here, such as the `!` that makes a tag of `if: !cancelled()`.
  let [mistake] = /** @type {Error[]} */ ([...document.errors, ...document.warnings]);
  try {
    if (!mistake) return { data: document.toJS(), mistakes: [] };
  } catch (thrown) {
    mistake = asError(thrown);
  }
  // The message ends in a line and a column, and then quotes the file.
  return { data: {}, mistakes: [`${path} is not valid YAML: ${mistake.message.split(":\n")[0]}`] };
}

/**
 * @param {string} expression
 * @param {object} contexts
 * @returns {Evaluated}
 */
export function evaluate(expression, contexts) {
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
