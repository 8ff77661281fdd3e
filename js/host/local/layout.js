// Where the user's repository keeps its parts, and which branch it is on.

import { asError, failure } from "../../error.js";
import { askGit } from "./git.js";

/**
 * All paths are absolute.
 * @typedef {object} Layout
 * @property {string} root
 * @property {string} gitDir
 * @property {string} commonDir
 * @property {string} objects
 * @property {string} index
 * @property {string} objectFormat
 * @property {string} branch Empty if HEAD is detached.
 */

const BRANCHES = "refs/heads/";

const QUESTIONS = [
  ["--show-toplevel"],
  ["--git-dir"],
  ["--git-common-dir"],
  ["--git-path", "objects"],
  ["--git-path", "index"],
  ["--show-object-format"],
  // Last, since it has no answer before the first commit.
  ["--revs-only", "--symbolic-full-name", "HEAD"],
].flat();

/**
 * By any folder of the repository for which it is known.
 * @type {Map<string, Layout>}
 */
const layouts = new Map();

/**
 * @param {string} folder Any folder of the repository.
 * @returns {Promise<Layout>}
 */
export async function layoutOf(folder) {
  const layout = layouts.get(folder) ?? (await findLayout(folder));
  layouts.set(folder, layout).set(layout.root, layout);
  return layout;
}

/**
 * @param {string} folder
 * @returns {Promise<Layout>}
 */
async function findLayout(folder) {
  try {
    const answers = await askGit(folder, ["rev-parse", "--path-format=absolute", ...QUESTIONS]);
    const [root = "", gitDir = "", commonDir = "", objects = "", index = "", objectFormat = "", head] =
      answers.split("\n");
    const ref = head ?? (await askGit(folder, ["symbolic-ref", "HEAD"]));
    const branch = ref.startsWith(BRANCHES) ? ref.slice(BRANCHES.length) : "";
    return { root, gitDir, commonDir, objects, index, objectFormat, branch };
  } catch (thrown) {
    const reason = asError(thrown).message;
    throw failure(
      "usage",
      `${folder} is not inside a git repository, or git cannot open it. Run this in one. (${reason})`,
    );
  }
}
