// Runs Claude Code with the arguments that Rust gives, and collects its events.

import { relative, resolve } from "node:path";
import { asError, failure } from "../error.js";
import { readText } from "./files.js";
import { execute } from "./process.js";

/** @import { Handlers } from "../session.js" */
/** @import { Effect } from "../types/host.js" */

/** @typedef {{ type?: string, name?: string, input?: { file_path?: unknown } }} ContentBlock */
/** @typedef {{ type?: string, message?: { content?: ContentBlock[] } }} ClaudeEvent */
/** @typedef {{ status: number | null, stderr: string, timedOut: boolean, events: ClaudeEvent[] }} ModelResult */

/**
 * What the action and the command line each do in their own way.
 * @typedef {object} ClaudeSetup
 * @property {() => Promise<string>} findExecutable Called at most once, since it may install Claude Code.
 * @property {(settings: string) => Promise<Launch>} prepareRun Called for each run of the model, with Pavo's settings.
 * @property {(name: string) => Watcher} [watch] Called as each run starts, with its name.
 */

/**
 * @typedef {object} Watcher
 * @property {(path: string) => void} reads The model opens a file. The path is outside text.
 * @property {() => void} ends
 */

/**
 * @typedef {object} Launch
 * @property {NodeJS.ProcessEnv} env
 * @property {string} settings For `--settings`: JSON, or the path of a file.
 */

/**
 * @param {ClaudeSetup} setup
 * @returns {Pick<Handlers, "install" | "model" | "readEvents">}
 */
export function claudeHandlers({ findExecutable, prepareRun, watch }) {
  /** @type {Promise<string> | undefined} */
  let executable;
  return {
    install() {
      executable ??= findExecutable();
      return executable;
    },
    async model(effect) {
      const launch = await prepareRun(effect.settings);
      const watcher = watch?.(effect.name);
      return runModel(effect, launch, watcher).finally(() => watcher?.ends());
    },
    readEvents: ({ path }) => readExecutionFile(path),
  };
}

/**
 * @param {Extract<Effect, { do: "model" }>} effect
 * @param {Launch} launch
 * @param {Watcher} [watcher]
 * @returns {Promise<ModelResult>}
 */
async function runModel({ executable, dir, args, prompt, timeoutMs }, { env, settings }, watcher) {
  const onLine = watcher && ((/** @type {string} */ line) => filesOpenedIn(line, dir).forEach(watcher.reads));
  const options = { cwd: dir, env, input: userMessage(prompt), timeoutMs, onLine };
  try {
    const { status, stdout, stderr, timedOut } = await execute(executable, [...args, "--settings", settings], options);
    return { status, stderr, timedOut, events: withoutToolResults(parseEventLines(stdout.toString())) };
  } catch (thrown) {
    const error = asError(thrown);
    const couldNotStart = error.syscall !== undefined;
    if (!couldNotStart) throw error;
    const fix = "Install it (npm install -g @anthropic-ai/claude-code), or correct its path";
    throw failure("host", `Could not start Claude Code as ${executable} (${error.code}). ${fix}.`);
  }
}

/**
 * The prompt as a line of Claude Code's streamed input.
 * @param {string} prompt
 * @returns {string}
 */
function userMessage(prompt) {
  // `client_composed` keeps `@path` in the prompt from attaching that file.
  const message = { type: "user", client_composed: true, message: { role: "user", content: prompt } };
  return `${JSON.stringify(message)}\n`;
}

/**
 * @param {string} line Of Claude Code's output.
 * @param {string} dir The checkout.
 * @returns {string[]} The files of the checkout that the model asks to read in that event.
 */
function filesOpenedIn(line, dir) {
  const turns = parseEventLines(line).filter((event) => event.type === "assistant");
  const reads = turns.flatMap((turn) => turn.message?.content ?? []).filter((block) => block.name === "Read");
  const paths = reads.map((read) => relative(dir, resolve(dir, String(read.input?.file_path ?? ".."))));
  return paths.filter((path) => !path.startsWith(".."));
}

/**
 * @param {string} stdout
 * @returns {ClaudeEvent[]}
 */
function parseEventLines(stdout) {
  /** @type {ClaudeEvent[]} */
  const events = [];
  for (const line of stdout.split("\n")) {
    try {
      if (line.startsWith("{")) events.push(JSON.parse(line));
    } catch {
      // Something else has printed it, such as a wrapper script, or a kill has cut it short.
    }
  }
  return events;
}

/**
 * The events that claude-code-action saved, as a list or as a single event.
 * @param {string} path
 * @returns {Promise<ClaudeEvent[] | null>} Null if there is no such file.
 */
async function readExecutionFile(path) {
  const text = await readText(path);
  if (text === null) return null;
  try {
    const parsed = JSON.parse(text);
    return withoutToolResults(Array.isArray(parsed) ? parsed : [parsed]);
  } catch (error) {
    throw failure("answer", `${path} is not an execution file of claude-code-action: ${error}`);
  }
}

/**
 * Tool results, which come as `user` events, are most of a run's output, and Rust reads none of them.
 * @param {ClaudeEvent[]} events
 * @returns {ClaudeEvent[]}
 */
function withoutToolResults(events) {
  return events.filter((event) => event.type !== "user");
}
