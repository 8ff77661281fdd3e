// Creates repositories of Pavo's own and runs git in them, so that nothing in their trees takes effect.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { outputOf } from "../process.js";

/** @import { ProcessOptions } from "../process.js" */

/** @typedef {[key: string, value: string]} Setting */

/** git knows this name on every platform. */
const NOWHERE = "/dev/null";

/**
 * For every git that Pavo runs, in the user's repository too.
 * @type {Setting[]}
 */
export const NO_SIDE_EFFECTS = [
  // Both of these name programs for git to run.
  ["core.hooksPath", NOWHERE],
  ["core.fsmonitor", "false"],
  // Housekeeping would go on in the background after the run.
  ["maintenance.auto", "false"],
  ["gc.auto", "0"],
];

/** @type {Setting[]} */
const SETTINGS = [
  ...NO_SIDE_EFFECTS,
  // In a container job, the workspace belongs to another user.
  ["safe.directory", "*"],
  // A link is written as a file that holds its target, so none leads outside.
  ["core.symlinks", "false"],
  ["submodule.recurse", "false"],
  // git reads these personal files even where it reads no personal settings.
  ["core.attributesFile", NOWHERE],
  ["core.excludesFile", NOWHERE],
  // As on GitHub, whatever the disk does.
  ["core.ignoreCase", "false"],
  // Unpacking many small objects is slower than keeping their pack.
  ["fetch.unpackLimit", "1"],
];

/** These outrank every `.gitattributes`, which could hide a file from the diff or run a filter on it. */
export const ATTRIBUTES = "* !diff !filter -text !eol !ident !working-tree-encoding\n";

/** Those of git's variables that say how this machine reaches a server, or where git finds its settings. */
const ABOUT_THE_NETWORK = /^GIT_(SSL_|SSH|HTTP_|PROXY_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_|VALUE_))/;

/**
 * By folder. Promises, because two effects may ask for one repository at the same time.
 * @type {Map<string, Promise<void>>}
 */
const creations = new Map();

/**
 * The repositories that are created once git is run in them, by folder, each with its flags for `git init`.
 * @type {Map<string, string[]>}
 */
const planned = new Map();

/**
 * For a run that may never need the repository itself.
 * @param {string} dir
 * @param {string[]} initFlags
 * @returns {void}
 */
export function createOnFirstUse(dir, initFlags) {
  planned.set(dir, initFlags);
}

/**
 * Creates the repository, unless this run already has.
 * @param {string} dir
 * @returns {Promise<void>}
 */
export function ensureRepository(dir) {
  let creation = creations.get(dir);
  if (!creation) {
    creation = createRepository(dir);
    creations.set(dir, creation);
  }
  return creation;
}

/**
 * @param {string} dir
 * @returns {Promise<void>}
 */
async function createRepository(dir) {
  await mkdir(join(dir, ".git/info"), { recursive: true });
  await writeFile(join(dir, ".git/info/attributes"), ATTRIBUTES);
  // Without a template, none of the machine's hooks is copied in.
  await runIsolated(dir, ["init", "--quiet", "--template=", ...(planned.get(dir) ?? [])]);
}

/**
 * Runs git in `dir`, without the machine's own configuration.
 * @param {string} dir
 * @param {string[]} args
 * @param {ProcessOptions} [options] Its `env` is added to the usual variables.
 * @returns {Promise<Buffer>}
 */
export async function isolatedGit(dir, args, options) {
  if (planned.has(dir)) await ensureRepository(dir);
  return runIsolated(dir, args, options);
}

/**
 * @param {string} dir
 * @param {string[]} args
 * @param {ProcessOptions} [options]
 * @returns {Promise<Buffer>}
 */
function runIsolated(dir, args, options = {}) {
  const env = {
    ...gitEnvironment(SETTINGS, variablesWhere(isSafeToInherit)),
    GIT_CONFIG_GLOBAL: NOWHERE,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    ...options.env,
  };
  return outputOf("git", ["-C", dir, ...args], { ...options, env });
}

/**
 * Runs git in `dir` with the machine's own configuration, which has its proxy and certificates.
 * @param {string} dir
 * @param {string[]} args
 * @param {Setting[]} extraSettings
 * @returns {Promise<Buffer>}
 */
export function networkGit(dir, args, extraSettings) {
  const inherited = variablesWhere((name) => isSafeToInherit(name) || ABOUT_THE_NETWORK.test(name));
  const env = gitEnvironment([...SETTINGS, ...extraSettings], inherited);
  return outputOf("git", ["-C", dir, ...args], { env });
}

/**
 * Settings go through the environment, so that a token among them is neither on the disk nor in a command line.
 * @param {Setting[]} settings They come after any that `inherited` holds, and so outrank those.
 * @param {NodeJS.ProcessEnv} inherited
 * @returns {NodeJS.ProcessEnv}
 */
function gitEnvironment(settings, inherited) {
  const env = { ...inherited };
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of settings) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count}`] = value;
    count += 1;
  }
  env.GIT_CONFIG_COUNT = String(count);

  // Nobody is there to type a password.
  env.GIT_TERMINAL_PROMPT = "0";
  // Rust recognises git's errors by their English wording.
  env.LC_ALL = "C";
  return env;
}

/**
 * Inside a git hook, git's own variables point at the user's repository.
 * @param {string} name
 * @returns {boolean}
 */
function isSafeToInherit(name) {
  return !name.startsWith("GIT_") || name === "GIT_EXEC_PATH";
}

/**
 * Unlike other programs, git tells an empty variable from one that is not set.
 * @param {(name: string) => boolean} isWanted
 * @returns {NodeJS.ProcessEnv}
 */
export function variablesWhere(isWanted) {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isWanted(name)));
}
