// Reads the project's own files, by their paths from its root.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/process.js";

const MANUAL = filesIn("docs").filter((path) => path.endsWith(".md"));

/** Every page of the documentation. */
export const PAGES = ["README.md", "README.ja.md", "CONTRIBUTING.md", ...MANUAL];

export function read(path) {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Every file in a folder, at any depth. */
export function filesIn(folder) {
  const paths = readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);
  return paths.filter((path) => statSync(join(ROOT, path)).isFile());
}
