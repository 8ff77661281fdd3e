// Creates repositories of Pavo's own and runs git in them, so that nothing in their trees takes effect.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { outputOf } from "./process.js";

/** @import { ProcessOptions } from "./process.js" */

/** @typedef {[key: string, value: string]} Setting */

/** git knows this name on every platform. */
const NOWHERE = "/dev/null";

/** @type {Setting[]} */
const SETTINGS = [
  // In a container job, the workspace belongs to another user.
  ["safe.directory", "*"],
  // Both of these name programs for git to run.
  ["core.hooksPath", NOWHERE],
  ["core.fsmonitor", "false"],
  // A link is written as a file that holds its target, so none leads outside.
  ["core.symlinks", "false"],
  ["submodule.recurse", "false"],
  // Housekeeping would go on in the background after the run.
  ["maintenance.auto", "false"],
  ["gc.auto", "0"],
  // Unpacking many small objects is slower than keeping their pack.
  ["fetch.unpackLimit", "1"],
];

/** These outrank every `.gitattributes`, which could hide a file from the diff or run a filter on it. */
const ATTRIBUTES = "* !diff !filter -text !eol !ident !working-tree-encoding\n";

/**
 * By folder. Promises, because two effects may ask for one repository at the same time.
 * @type {Map<string, Promise<void>>}
 */
const creations = new Map();

/**
 * Creates the repository, unless this run already has.
 * @param {string} dir
 * @param {string[]} [initFlags] For `git init`.
 * @returns {Promise<void>}
 */
export function ensureRepository(dir, initFlags = []) {
  let creation = creations.get(dir);
  if (!creation) {
    creation = createRepository(dir, initFlags);
    creations.set(dir, creation);
  }
  return creation;
}

/**
 * @param {string} dir
 * @param {string[]} initFlags
 * @returns {Promise<void>}
 */
async function createRepository(dir, initFlags) {
  await mkdir(join(dir, ".git/info"), { recursive: true });
  await writeFile(join(dir, ".git/info/attributes"), ATTRIBUTES);
  // Without a template, none of the machine's hooks is copied in.
  await isolatedGit(dir, ["init", "--quiet", "--template=", ...initFlags]);
}

/**
 * Runs git in `dir`, without the machine's own configuration.
 * @param {string} dir
 * @param {string[]} args
 * @param {ProcessOptions} [options] Its `env` is added to the usual variables.
 * @returns {Promise<Buffer>}
 */
export function isolatedGit(dir, args, options = {}) {
  const env = {
    ...gitEnvironment(SETTINGS),
    GIT_CONFIG_GLOBAL: NOWHERE,
    GIT_CONFIG_NOSYSTEM: "1",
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
  const env = gitEnvironment([...SETTINGS, ...extraSettings]);
  return outputOf("git", ["-C", dir, ...args], { env });
}

/**
 * Settings go through the environment, so that a token among them is neither on the disk nor in a command line.
 * @param {Setting[]} settings
 * @returns {NodeJS.ProcessEnv}
 */
function gitEnvironment(settings) {
  const inherited = Object.entries(process.env).filter(([name]) => isSafeToInherit(name));
  const env = Object.fromEntries(inherited);

  env.GIT_CONFIG_COUNT = String(settings.length);
  for (const [index, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  }

  // Nobody is there to type a password.
  env.GIT_TERMINAL_PROMPT = "0";
  // Rust recognises git's errors by their English wording.
  env.LC_ALL = "C";
  return env;
}

/**
 * Inside a git hook, git's own variables point at the user's repository. Only those about the machine are kept.
 * @param {string} name
 * @returns {boolean}
 */
function isSafeToInherit(name) {
  const describesMachine = name.startsWith("GIT_SSL_") || name.startsWith("GIT_EXEC_PATH");
  return describesMachine || !name.startsWith("GIT_");
}

/**
 * The entries of a list that git printed under `-z`.
 * @param {Buffer} listing
 * @returns {string[]}
 */
export function splitAtNul(listing) {
  const entries = listing.toString().split("\0");
  return entries.filter((entry) => entry !== "");
}
