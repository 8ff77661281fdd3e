// Runs the built bundles as processes, in an environment built from nothing.

import { execFileSync, spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const IS_WINDOWS = process.platform === "win32";
const EXE = IS_WINDOWS ? ".exe" : "";

/** The project's folder, without a slash at the end. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");

/** The project's own copy of Claude Code, at the version that the lockfile pins. */
export const CLAUDE = join(
  ROOT,
  `node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude${EXE}`,
);

// The real path, because the temporary folder may lie behind a link, which git and Claude Code resolve.
const SCRATCH_ROOT = realpathSync.native(mkdtempSync(join(tmpdir(), "pavo-test-")));
process.on("exit", () => rmSync(SCRATCH_ROOT, { recursive: true, force: true, maxRetries: 3 }));

/** A new empty folder, removed when the process ends. */
export function scratch() {
  return mkdtempSync(join(SCRATCH_ROOT, "t"));
}

/** Writes a file into a new folder of its own, and returns its path. */
export function scratchFile(name, text) {
  const path = join(scratch(), name);
  writeFileSync(path, text);
  return path;
}

/** A new folder with these files, by path. One that starts with `#!` is executable. */
export function folderWith(files) {
  const folder = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}

/** Node's arguments for running this code before the program. */
export function preloading(code) {
  return ["--require", scratchFile("preload.cjs", code)];
}

/** Node's arguments under which each limit of 30 seconds or more, a timer's or a socket's, ends `factor` times sooner. */
export function withShorterLimits(factor) {
  return preloading(`
    const shorten = (ms) => (ms >= 30000 ? ms / ${factor} : ms);
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (callback, ms, ...rest) => setTimeout(callback, shorten(ms), ...rest);
    const { prototype } = require("node:net").Socket;
    const setSocketTimeout = prototype.setTimeout;
    prototype.setTimeout = function (ms, callback) {
      return setSocketTimeout.call(this, shorten(ms), callback);
    };
  `);
}

/** The text of every file below a folder by its path, and null for each folder. */
export function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => {
      const isFile = statSync(join(folder, path)).isFile();
      return [path, isFile ? readFileSync(join(folder, path), "latin1") : null];
    });
  return Object.fromEntries(entries);
}

/** The processes whose arguments name a path below `folder`, as Claude Code's do for its temporary folder. */
export function processesUsing(folder) {
  const commandLines = execFileSync("ps", ["-eww", "-o", "args="], { encoding: "utf8" }).split("\n");
  return commandLines.filter((commandLine) => commandLine.includes(folder));
}

/** A PATH with Node, these tools of the machine and no others, so that no other `claude` can be found. */
export function pathWith(...tools) {
  const bin = scratch();
  symlinkSync(process.execPath, join(bin, "node"));
  for (const tool of tools) {
    symlinkSync(findOnPath(tool), join(bin, tool));
  }
  return bin;
}

export function findOnPath(tool) {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, tool));
  const found = candidates.find(existsSync);
  if (!found) throw new Error(`The tests need ${tool} on PATH.`);
  return found;
}

/** That of every process that a test starts. Git for Windows finds its files by its own path, so it cannot be linked. */
export const PATH = IS_WINDOWS
  ? [dirname(findOnPath("git.exe")), join(process.env.SystemRoot, "System32")].join(delimiter)
  : pathWith("git", "sh", "npm", "tar", "gzip", "basename", "sed", "uname");

/** An empty home and an empty temporary folder, under the names that this system has for them. */
function ownFolders() {
  const home = join(scratch(), "home");
  mkdirSync(home);
  const temp = scratch();
  if (!IS_WINDOWS) return { HOME: home, TMPDIR: temp };
  return { HOME: home, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TEMP: temp, TMP: temp };
}

/** On Windows, no program can open a socket without it. */
const SYSTEM = IS_WINDOWS ? { SystemRoot: process.env.SystemRoot } : {};

/** Resolves to `{ status, stdout, stderr }` when the process ends. Meanwhile, the promise has the process as `child`. */
export function start(command, args, { env, cwd = scratch(), stdin = "ignore" } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { PATH, ...SYSTEM, ...ownFolders(), ...env },
    stdio: [stdin, "pipe", "pipe"],
  });

  const ended = outcomeOf(child);
  ended.child = child;
  return ended;
}

function outcomeOf(child) {
  let stdout = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });

  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    stderr += text;
  });

  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status) => resolve({ status, stdout, stderr }));
  });
}

/** Runs the `pavo` command. */
export function pavo(args, options) {
  return start(process.execPath, [join(ROOT, "dist/cli.cjs"), ...args], options);
}
