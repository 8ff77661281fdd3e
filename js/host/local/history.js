// Reads the history of the user's repository: its commits, and where a line comes from.

import { splitAtNul } from "../git/listing.js";
import { ensureRepository } from "../git/repository.js";
import { askGit, storingIn, userGit } from "./git.js";

/** @import { Commit, CommitLog, Effect, Origin } from "../../types/host.js" */

/** The user's settings must not change what is printed. */
export const PLAIN_LOG = ["-z", "--encoding=UTF-8", "--no-show-signature"];

const BLAME_FLAGS = [
  "--porcelain",
  // Through changes of whitespace, and to where a line was moved from.
  "-w",
  "-M",
  "-C",
  "--no-textconv",
  // A personal setting often names this file for all repositories, and git fails in those that lack it.
  "--no-ignore-revs-file",
];

/** The commit, the line's number there, and its number in the file that is blamed. */
const BLAMED_LINE = /^(?<commit>[0-9a-f]{40,64}) (?<then>\d+) (?<now>\d+)/;

/**
 * @param {Extract<Effect, { do: "listCommits" }>} effect
 * @returns {Promise<CommitLog>}
 */
export async function listCommits({ root, head, most }) {
  const selection = ["--date-order", `--max-count=${most}`, head, "--"];
  const [log, shallow] = await Promise.all([
    userGit(root, ["log", ...PLAIN_LOG, "--format=%ct %H %P%n%B", ...selection]),
    askGit(root, ["rev-parse", "--is-shallow-repository"]),
  ]);
  return { commits: splitAtNul(log).map(parseCommit), isShallow: shallow === "true" };
}

/**
 * @param {string} entry
 * @returns {Commit}
 */
function parseCommit(entry) {
  const endOfHeader = entry.indexOf("\n");
  const [seconds, id = "", ...parents] = entry.slice(0, endOfHeader).trimEnd().split(" ");
  // An imported history can hold any date, or none.
  const at = Number.isSafeInteger(Number(seconds) * 1000) ? Math.max(0, Number(seconds) * 1000) : 0;
  return { id, parents, at, message: entry.slice(endOfHeader + 1) };
}

/**
 * @param {Extract<Effect, { do: "blame" }>} effect
 * @returns {Promise<(Origin | null)[]>}
 */
export async function blame({ dir, root, commit, path, lines, since }) {
  const ranges = lines.map((line) => `-L${line},${line}`);
  const age = `--max-age=${Math.floor(since / 1000)}`;
  // In a partial clone git downloads the files that it compares, and those must not end up in the user's repository.
  await ensureRepository(dir);
  const output = await askGit(root, ["blame", ...BLAME_FLAGS, age, ...ranges, commit, "--", path], {
    env: storingIn(dir),
  });

  /** @type {Map<number, Origin>} */
  const origins = new Map();
  // Where git stops looking, it blames every line that is left on the commit at which it stopped.
  const boundaries = new Set();
  let latest = "";
  for (const line of output.split("\n")) {
    const blamed = BLAMED_LINE.exec(line)?.groups;
    if (blamed) {
      latest = blamed.commit ?? "";
      origins.set(Number(blamed.now), { commit: latest, line: Number(blamed.then) });
    } else if (line === "boundary") {
      boundaries.add(latest);
    }
  }
  return lines.map((line) => origins.get(line)).map((it) => (it && !boundaries.has(it.commit) ? it : null));
}
