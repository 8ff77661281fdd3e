// The throwaway pull request. Only this file and Pavo write to a branch, and only to the two that are named for the run.

import { isAccepted, outcomeOf } from "./github.js";

/** @import { GitHub, Wait } from "./github.js" */

/** @typedef {Record<string, string>} Files The text of each, by its name. */

const MAX_LAG_SECONDS = 60;
/** After the pull request names its new head, GitHub may still be moving its comments. */
const SETTLING_SECONDS = 3;

/**
 * A file of numbered lines.
 * @param {number} count
 * @param {{ changed?: number[], width?: number }} [options]
 * @returns {string}
 */
export function numberedLines(count, { changed = [], width = 0 } = {}) {
  let text = "";
  for (let number = 1; number <= count; number++) {
    const line = `${changed.includes(number) ? "changed" : "line"} ${number}`;
    text += `${line.padEnd(width, " and so on")}\n`;
  }
  return text;
}

/** What the base branch holds, and with it every commit that does not replace it. */
const BASE_FILES = { "lines.txt": numberedLines(60) };

export class ThrowawayPull {
  /** It is 0 until the pull request is open. */
  number = 0;
  base = "";
  head = "";
  #app;
  #wait;

  /**
   * @param {GitHub} app It writes the branches, so that no person's token has to be able to.
   * @param {string} runId
   * @param {Wait} wait
   */
  constructor(app, runId, wait) {
    this.#app = app;
    this.#wait = wait;
    this.baseBranch = `pavo-trial/${runId}/base`;
    this.headBranch = `pavo-trial/${runId}/head`;
  }

  /**
   * @param {GitHub} author
   * @param {Files} files
   * @returns {Promise<void>}
   */
  async open(author, files) {
    // A pull request and its threads start the workflows of its merge commit. With a history of its own it has none,
    // so the repository's Pavo neither reviews it nor answers there.
    this.base = await this.#commit({}, []);
    this.head = await this.#commit(files, [this.base]);
    await this.#app.must("POST", "git/refs", { ref: `refs/heads/${this.baseBranch}`, sha: this.base });
    await this.#app.must("POST", "git/refs", { ref: `refs/heads/${this.headBranch}`, sha: this.head });

    const { number } = await author.must("POST", "pulls", {
      title: "Live trial of Pavo",
      body: "A script plays this pull request with a scripted model, and then closes it.",
      base: this.baseBranch,
      head: this.headBranch,
    });
    this.number = number;
    await this.#awaitHead();
  }

  /**
   * @param {Files} files All that the pull request changes from now on.
   * @param {{ force?: boolean }} [options] With `force`, the new commit replaces all the others.
   * @returns {Promise<void>}
   */
  async push(files, { force = false } = {}) {
    const sha = await this.#commit(files, [force ? this.base : this.head]);
    await this.#app.must("PATCH", `git/refs/heads/${this.headBranch}`, { sha, force });
    this.head = sha;
    await this.#awaitHead();
  }

  /**
   * Pavo may have committed.
   * @returns {Promise<void>}
   */
  async followHead() {
    this.head = (await this.get()).head.sha;
  }

  /** @returns {Promise<any>} The pull request as the REST API has it, which is also how an event holds it. */
  get() {
    return this.#app.must("GET", `pulls/${this.number}`);
  }

  /**
   * @param {string} fields Of the pull request, in GraphQL.
   * @returns {Promise<any>}
   */
  async query(fields) {
    const { pullRequest } = await this.#app.query(`pullRequest(number: ${this.number}) { ${fields} }`);
    return pullRequest;
  }

  /**
   * Goes by the branches' names alone. So it finds what a write with a lost reply has made, or a process that was killed.
   * @returns {Promise<string[]>} What went wrong. Each part is tried whatever became of the others.
   */
  async cleanUp() {
    /** @type {string[]} */
    const problems = [];
    /** @param {Error} error */
    const note = (error) => problems.push(error.message);

    await this.#close().catch(note);
    await this.#deleteBranch(this.headBranch).catch(note);
    await this.#deleteBranch(this.baseBranch).catch(note);
    return problems;
  }

  /** @returns {Promise<void>} */
  async #close() {
    const listed = await this.#app.must("GET", `pulls?state=open&per_page=100&base=${this.baseBranch}`);
    for (const { number, base, head } of listed) {
      // Someone else's pull request must not depend on GitHub's reading of the filter.
      const isOurs = base.ref === this.baseBranch && head.ref === this.headBranch;
      if (isOurs) await this.#app.must("PATCH", `pulls/${number}`, { state: "closed" });
    }
  }

  /**
   * @param {string} branch
   * @returns {Promise<void>}
   */
  async #deleteBranch(branch) {
    const reply = await this.#app.send("DELETE", `git/refs/heads/${branch}`);
    if (isAccepted(reply)) return;

    // A rule that forbids the deletion has the same status as a branch that is not there.
    const { ref } = await this.#app.query(`ref(qualifiedName: "refs/heads/${branch}") { name }`);
    if (ref) throw new Error(`${branch} is left: ${outcomeOf(reply)}`);
  }

  /**
   * @param {Files} files
   * @param {string[]} parents
   * @returns {Promise<string>}
   */
  async #commit(files, parents) {
    const all = Object.entries({ ...BASE_FILES, ...files });
    const entries = all.map(([path, content]) => ({ path, mode: "100644", type: "blob", content }));
    const tree = await this.#app.must("POST", "git/trees", { tree: entries });
    // The branch's name keeps two trials from sharing a commit, and with it their checks.
    const message = `Play ${this.headBranch}`;
    const commit = await this.#app.must("POST", "git/commits", { message, tree: tree.sha, parents });
    return commit.sha;
  }

  /** @returns {Promise<void>} */
  async #awaitHead() {
    for (let second = 0; second < MAX_LAG_SECONDS; second++) {
      await this.#wait(1);
      const { status, body } = await this.#app.send("GET", `pulls/${this.number}`);
      if (status === 200 && body.head.sha === this.head) return this.#wait(SETTLING_SECONDS);
    }
    throw new Error(`The pull request did not show its new head within ${MAX_LAG_SECONDS} seconds.`);
  }
}
