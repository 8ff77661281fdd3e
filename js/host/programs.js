// Finds the file to start for a command: on PATH alone, and never by way of a shell.

import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { failure } from "../error.js";

/**
 * @typedef {object} Program
 * @property {string} file
 * @property {string[]} leadingArgs They go before the command's own.
 */

const IS_WINDOWS = process.platform === "win32";
/** What a name may leave out on Windows. A real program, anywhere on PATH, outranks a batch file. */
const WINDOWS_ENDINGS = [".com", ".exe", ".cmd"];

const BATCH_FILE = /\.(cmd|bat)$/i;
const NODE_SCRIPT = /\.[cm]?js$/i;

/**
 * A shim hands all of its arguments, `%*`, to a path that may start at its own folder. pnpm's and Yarn's are much like
 * npm's: https://github.com/npm/cmd-shim/blob/main/lib/index.js
 */
const SHIM_TARGET = /"(?:%~dp0\\?|%dp0%\\)?([^"]+)"\s+%\*\s*$/m;
/** A batch file that sets a variable which no shim sets may name a gateway, and must not be passed over. */
const SETS_OTHER_VARIABLE = /\bSET\s+"?(?!(dp0|_prog|PATH|PATHEXT|NODE_PATH)=)\w+=/i;

/**
 * The working folder may hold anyone's branch, so a child must find no program there either.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv & { PATH: string }}
 */
export function withoutWorkingFolder(env) {
  const folders = (env.PATH ?? env.Path ?? env.path ?? "/usr/bin:/bin").split(delimiter).filter(isAbsolute);
  // On Windows, Node passes on only the spelling that sorts first, which is `PATH`.
  // https://nodejs.org/api/child_process.html
  return { ...env, PATH: folders.join(delimiter), NoDefaultCurrentDirectoryInExePath: "1" };
}

/**
 * Left to itself, Node looks in the working folder first on Windows: see `search_path` in
 * https://github.com/libuv/libuv/blob/v1.x/src/win/process.c
 * @param {string} command A name, or a path.
 * @param {string} PATH
 * @returns {Program}
 */
export function findProgram(command, PATH) {
  const isPath = basename(command) !== command;
  const folders = PATH.split(delimiter).filter(Boolean);
  const places = isPath ? [command] : folders.map((folder) => join(folder, command));
  const endings = IS_WINDOWS && !basename(command).includes(".") ? WINDOWS_ENDINGS : [""];
  const found = endings.flatMap((ending) => places.map((place) => place + ending)).find(isProgram);

  if (found) return IS_WINDOWS ? programBehind(found) : { file: found, leadingArgs: [] };
  // Starting it will say what is wrong with it.
  if (isPath) return { file: command, leadingArgs: [] };
  throw Object.assign(new Error(`${command} is needed, and is not on PATH.`), { code: "ENOENT", syscall: "spawn" });
}

/**
 * On Windows, a package manager installs a command as a shim: a batch file, which only cmd.exe can run. That would
 * interpret the quotes and `%` in arguments, and takes only 8,191 characters. So what the shim would start is started.
 * @param {string} file
 * @returns {Program}
 */
function programBehind(file) {
  // Yarn's global shim leads to another.
  if (BATCH_FILE.test(file)) return programBehind(targetOf(file));
  return NODE_SCRIPT.test(file) ? { file: process.execPath, leadingArgs: [file] } : { file, leadingArgs: [] };
}

/**
 * Throws if the batch file does more than a shim does.
 * @param {string} shim
 * @returns {string}
 */
function targetOf(shim) {
  const text = readFileSync(shim, "utf8");
  const target = SHIM_TARGET.exec(text)?.[1];
  if (!target || target.includes("%") || SETS_OTHER_VARIABLE.test(text)) {
    const fix = "Give the path of the .exe that it starts, and set its variables yourself";
    throw failure("host", `${shim} is a batch file, and Pavo can follow only those of npm, pnpm and Yarn. ${fix}.`);
  }
  return resolve(dirname(shim), target.replaceAll("\\", "/"));
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
