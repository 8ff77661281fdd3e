// Runs the built bundles as processes, in an environment built from nothing.

import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/\/$/, "");
export const CLAUDE = join(ROOT, `node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`);

const base = realpathSync(mkdtempSync(join(tmpdir(), "pavo-test-")));
process.on("exit", () => rmSync(base, { recursive: true, force: true, maxRetries: 3 }));

/** A new empty folder, removed when the process ends. */
export const scratch = () => mkdtempSync(join(base, "t"));

/** A PATH with these tools of the machine and no others, so that no other `claude` can be found. */
export function pathWith(...tools) {
  const bin = scratch();
  symlinkSync(process.execPath, join(bin, "node"));
  for (const tool of tools) {
    const found = process.env.PATH.split(delimiter)
      .map((folder) => join(folder, tool))
      .find(existsSync);
    if (!found) throw new Error(`The tests need ${tool} on PATH.`);
    symlinkSync(found, join(bin, tool));
  }
  return bin;
}

const PATH = pathWith("git", "sh", "npm", "tar", "gzip", "basename", "sed", "uname");

/** Resolves to `{ status, stdout, stderr }`. The promise has the process as `child`. */
export function start(command, args, { env, cwd = scratch() } = {}) {
  const home = join(scratch(), "home");
  mkdirSync(home);
  const child = spawn(command, args, {
    cwd,
    env: { PATH, HOME: home, TMPDIR: scratch(), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve, reject) =>
    child.on("error", reject).on("close", (status) => resolve({ status, ...output })),
  );
  return Object.assign(ended, { child });
}

export const pavo = (args, options) => start(process.execPath, [join(ROOT, "dist/cli.cjs"), ...args], options);
