// Reads the project's own files, by their paths from its root.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "../support/process.js";
import { Repository } from "../support/repository.js";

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

/** A repository with a copy of the working tree, so that what is tested need not be committed yet. */
export function commitProjectCopy() {
  const listArgs = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const listed = execFileSync("git", listArgs, { cwd: ROOT, encoding: "utf8" }).split("\0");
  // A deleted file is listed until its deletion is staged.
  const paths = listed.filter((path) => path !== "" && existsSync(join(ROOT, path)));

  const copy = new Repository(scratch());
  for (const path of paths) cpSync(join(ROOT, path), join(copy.dir, path));
  return { dir: copy.dir, commit: copy.commit("main", {}) };
}
