// How long `pavo backtest --list` takes on a long history.

import assert from "node:assert/strict";
import { pavo, scratch } from "../tests/support/process.js";
import { lines, Repository } from "../tests/support/repository.js";
import { formatMs, timed } from "./measure.js";

/** @import { Row } from "./measure.js" */

const COMMITS = 10_000;
const FILE_COUNT = 300;
const LINES_PER_FILE = 200;
/** Each line is written and then fixed, this many commits apart. */
const LIFE_IN_COMMITS = 1501;
const SECONDS_BETWEEN_COMMITS = 4 * 60 * 60;
const ALLOWED_MS = 30_000;

/**
 * The slowest kind of history: no fix names its cause, and each bug is too old to be a first choice. So the search
 * traces as many fixes as it may.
 * @returns {Promise<Row>}
 */
export async function measureMining() {
  const repository = new Repository(scratch());
  repository.run(["fast-import", "--quiet"], { input: history() });
  repository.git("checkout", "--quiet", "--force", "main");

  const timeMs = await timed(async () => {
    const { stdout } = await pavo(["backtest", "--list", "--format", "json"], { cwd: repository.dir });
    assert.equal(JSON.parse(stdout).bugs.length, 10);
  });
  return {
    name: "`pavo backtest --list` on 10,000 commits, tracing 500 fixes",
    measured: formatMs(timeMs),
    target: { text: `${ALLOWED_MS / 1000} s`, holds: timeMs <= ALLOWED_MS },
  };
}

/** @returns {string} For `git fast-import`. */
function history() {
  /** @type {Record<number, string>[]} The lines that have been edited, for each file. */
  const edits = Array.from({ length: FILE_COUNT }, () => ({}));
  const commits = [];
  for (let number = 0; number < COMMITS; number++) {
    const isFix = number % 2 === 1 && number >= LIFE_IN_COMMITS;
    const written = isFix ? number - LIFE_IN_COMMITS : number;
    const file = written % FILE_COUNT;
    const line = 1 + Math.floor(written / FILE_COUNT) * 5;
    edits[file][line] = `total = price${written}${isFix ? "" : " + surplus"};`;
    const message = isFix ? "Fix a total" : "Add a price";
    commits.push(commit(number, message, `src/pkg${file % 20}/file${file}.js`, lines(LINES_PER_FILE, edits[file])));
  }
  return commits.join("");
}

/**
 * @param {number} number
 * @param {string} message
 * @param {string} path
 * @param {string} text
 * @returns {string}
 */
function commit(number, message, path, text) {
  const data = (/** @type {string} */ content) => `data ${content.length}\n${content}\n`;
  const committer = `committer author <author@example.com> ${1.5e9 + number * SECONDS_BETWEEN_COMMITS} +0000`;
  return `commit refs/heads/main\n${committer}\n${data(message)}M 100644 inline ${path}\n${data(text)}`;
}
