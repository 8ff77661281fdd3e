// The folders of the job in which the action runs.

import { tmpdir } from "node:os";
import { isAbsolute, relative } from "node:path";

/** The runner empties this before and after each job. */
export const TEMP = process.env.RUNNER_TEMP || tmpdir();
export const WORKSPACE = process.env.GITHUB_WORKSPACE || process.cwd();

/**
 * @param {string} path
 * @returns {string[] | null} The names that lead to it from the workspace. Null if it lies outside.
 */
export function namesInWorkspace(path) {
  const fromWorkspace = relative(WORKSPACE, path);
  const names = fromWorkspace.split(/[\\/]/);
  // The path is absolute if it is on another drive.
  return isAbsolute(fromWorkspace) || names[0] === ".." ? null : names;
}
