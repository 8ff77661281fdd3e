// The made-up changes, findings and model that the benchmark's cases share.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../tests/support/process.js";
import { lines } from "../tests/support/repository.js";

const FOLDER_COUNT = 60;

/**
 * The inputs that replace Claude Code with a script that answers at once, so that no model time is counted.
 * @param {object} answer
 * @param {string} [inputs] A file to which it adds what it is sent.
 * @returns {Record<string, string>}
 */
export function instantModel(answer, inputs) {
  const path = join(scratch(), "claude");
  const result = JSON.stringify({ type: "result", is_error: false, structured_output: answer });
  const keep = inputs ? `cat >>'${inputs}'\n` : "";
  writeFileSync(path, `#!/bin/sh\n${keep}echo '${result}'\n`, { mode: 0o755 });
  return { path_to_claude_code_executable: path };
}

/**
 * A finding that is posted, but does not withhold approval.
 * @param {string} path
 * @param {number} line
 * @returns {object}
 */
export function suggestionAt(path, line) {
  return {
    path,
    line,
    severity: "suggestion",
    confidence: 90,
    body: `Name the constant on line ${line} for its meaning.`,
  };
}

/**
 * Files by path. Each has a first line of its own, so that git cannot store them all as one.
 * @param {number} fileCount
 * @param {number} linesPerFile
 * @returns {Record<string, string>}
 */
export function sourceFiles(fileCount, linesPerFile) {
  const files = {};
  for (let index = 0; index < fileCount; index++) {
    files[`src/pkg${index % FOLDER_COUNT}/file${index}.js`] = lines(linesPerFile, { 1: `// File ${index}` });
  }
  return files;
}
