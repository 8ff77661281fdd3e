// Runs Claude Code with the arguments that Rust gives.

import { delimiter, isAbsolute } from "node:path";
import { failure } from "../error.js";
import { read } from "./files.js";
import { execute } from "./process.js";

/**
 * Tool results are most of a run's events, and Rust reads none of them.
 * @param {{ type?: string }} event
 */
const matters = (event) => event.type !== "user";

/**
 * @param {() => Promise<string>} install
 * @param {() => Promise<NodeJS.ProcessEnv>} environment
 * @returns {Pick<import("../session.js").Handlers, "install" | "model" | "readEvents">}
 */
export function claudeHandlers(install, environment) {
  /** @type {Promise<string> | undefined} */
  let installed;
  return {
    install: () => (installed ??= install()),

    async model({ executable, dir, args, prompt, timeoutMs }) {
      const env = await environment();
      // A relative entry would find programs in the checkout.
      env.PATH = env.PATH?.split(delimiter).filter(isAbsolute).join(delimiter);
      // `client_composed` keeps `@path` in the prompt from attaching that file.
      const message = { type: "user", client_composed: true, message: { role: "user", content: prompt } };
      const options = { cwd: dir, env, input: `${JSON.stringify(message)}\n`, timeoutMs };
      const { stdout, ...ended } = await execute(executable, args, options).catch((error) => {
        const fix = "Install it (npm install -g @anthropic-ai/claude-code), or correct its path";
        throw error.syscall
          ? failure("host", `Could not start Claude Code as ${executable} (${error.code}). ${fix}.`)
          : error;
      });
      // The last piece is empty, or a line that a kill cut short.
      const lines = stdout.toString().split("\n").slice(0, -1);
      const events = lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
      return { ...ended, events: events.filter(matters) };
    },

    async readEvents({ path }) {
      const text = await read(path);
      try {
        return text === null ? null : [JSON.parse(text)].flat().filter(matters);
      } catch (error) {
        throw failure("answer", `${path} is not an execution file of claude-code-action: ${error}`);
      }
    },
  };
}
