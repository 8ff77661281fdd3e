// Commands as `npm install --global` leaves them.

import { copyFileSync, existsSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { CLAUDE, findOnPath, folderWith, IS_WINDOWS } from "./process.js";

const CLAUDE_IN_PREFIX = "node_modules/@anthropic-ai/claude-code/bin/claude.exe";

/** Writes `command.cmd` and its siblings for `target`, with the library that this machine's npm uses for that. */
export function writeShims(target, command) {
  const npm = findOnPath("npm");
  const besideItsShim = join(dirname(npm), "node_modules/npm/package.json");
  const insideNpm = existsSync(besideItsShim) ? besideItsShim : realpathSync(npm);
  return createRequire(insideNpm)("cmd-shim")(target, command);
}

/** A new folder for PATH, in which `claude` leads to the project's own copy: through shims, or else as a link. */
export async function folderWithClaude({ shims = IS_WINDOWS } = {}) {
  // The package brings a placeholder, which its install script replaces once npm has made the command.
  const folder = folderWith({ [CLAUDE_IN_PREFIX]: "" });
  const target = join(folder, CLAUDE_IN_PREFIX);
  const command = join(folder, "claude");
  if (shims) {
    await writeShims(target, command);
  } else {
    symlinkSync(target, command);
  }

  rmSync(target);
  // On Windows, a link takes a privilege.
  const place = IS_WINDOWS ? copyFileSync : symlinkSync;
  place(CLAUDE, target);
  return folder;
}
