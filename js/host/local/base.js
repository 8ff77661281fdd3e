// The ways to find the commit with which a head is compared.

import { failure } from "../../error.js";
import { askGit, tryGit } from "./git.js";

/** @import { Against } from "../../types/host.js" */
/** @import { Branch } from "./remotes.js" */

/**
 * @typedef {object} Head
 * @property {string} root The repository's.
 * @property {string} name As the user gave it.
 * @property {string} id
 * @property {string[]} tips Its id, and that of a commit that is being merged into it.
 * @property {Branch} [defaultBranch]
 */

/** @typedef {{ id: string, name?: string }} Base `name` is the revision with which it is the merge base. */

const IF_SHALLOW = "If the clone is shallow, run `git fetch --unshallow`.";

/**
 * @param {Head} head
 * @param {Against} against
 * @returns {Promise<Base | null>} Null if nothing comes before the head.
 */
export async function baseOf(head, against) {
  switch (against.kind) {
    case "revision":
      return mergeBase(head, await findBase(head.root, against.name));
    case "defaultBranch":
      if (head.defaultBranch) return mergeBase(head, head.defaultBranch);
      throw failure("usage", "The default branch is not known here. Name the base with --base REF.");
    case "head":
      return head.tips.length > 1 && head.defaultBranch ? mergeBase(head, head.defaultBranch) : { id: head.id };
    case "parent":
      return parentOf(head);
    case "remotes":
      return lastOnARemote(head, against.tip);
  }
}

/**
 * @param {string} root
 * @param {string[]} revisions
 * @returns {Promise<({ id: string, tree: string } | null)[]>} For each, the commit that it names, if any.
 */
export async function findCommits(root, revisions) {
  // git takes one name a line, and no name has a line break.
  const names = revisions.map((revision) => revision.replaceAll("\n", " "));
  const input = names.map((name) => `${name}^{commit}\n${name}^{tree}\n`).join("");
  const answers = (await askGit(root, ["cat-file", "--batch-check=%(objectname)"], { input })).split("\n");
  return names.map((_, at) => {
    const [id = "", tree = ""] = answers.slice(2 * at);
    // Any other answer is the name, and why it was not found.
    return id.includes(" ") ? null : { id, tree };
  });
}

/**
 * @param {string} root
 * @param {string} name
 * @returns {Promise<Branch>}
 */
async function findBase(root, name) {
  const tip = await tryGit(root, ["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`]);
  if (tip) return { name, tip };
  throw failure("usage", `The base ${name} is not a commit here. Check its name, or fetch it. ${IF_SHALLOW}`);
}

/**
 * @param {Head} head
 * @param {Branch} branch
 * @returns {Promise<Base>}
 */
async function mergeBase(head, { name, tip }) {
  const id = await tryGit(head.root, ["merge-base", tip, ...head.tips]);
  if (id) return { id, name };
  throw failure("usage", `${name} and ${head.name} share no history here. ${IF_SHALLOW}`);
}

/**
 * @param {Head} head
 * @returns {Promise<Base | null>}
 */
async function parentOf({ root, name, id }) {
  const parent = await tryGit(root, ["rev-parse", "--verify", `${id}^`]);
  if (parent) return { id: parent };

  // In a shallow clone, only the commit's own text shows that it has a parent.
  const text = await askGit(root, ["cat-file", "commit", id]);
  if (!/^tree \w+\nparent /.test(text)) return null;
  throw failure("usage", `The parent of ${name} is not here. ${IF_SHALLOW}`);
}

/**
 * @param {Head} head
 * @param {string} tip
 * @returns {Promise<Base | null>} The newest commit before the head that a remote has.
 */
async function lastOnARemote(head, tip) {
  const unpushed = ["--ignore-missing", head.id, "--not", "--remotes", "--end-of-options", tip, "--"];
  const listing = await askGit(head.root, ["rev-list", "--boundary", ...unpushed]);
  if (listing === "") return { id: head.id };
  const parents = listing.match(/(?<=^-)\w+$/gm);
  if (!parents) return null;

  const newest = await askGit(head.root, ["merge-base", "--independent", ...parents]);
  const [id = "", ...others] = newest.split("\n");
  // The commits merge two lines of history. Against the branch's own, all that the merge brought in would count.
  const isMerge = others.length > 0;
  const branch = head.defaultBranch;
  // A local one may hold the very commits that are pushed.
  return isMerge && branch?.isRemote ? mergeBase({ ...head, tips: [head.id] }, branch) : { id };
}
