// Reads the project's own files, by their paths from its root.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/process.js";

export function read(path) {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Every file in a folder, at any depth. */
export function filesIn(folder) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);
  return paths.filter((path) => statSync(join(ROOT, path)).isFile());
}
