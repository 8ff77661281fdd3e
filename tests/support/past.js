// A repository with a past, and `pavo backtest` in it.

import assert from "node:assert/strict";
import { ScriptedModel } from "./model.js";
import { CLAUDE, pavo, scratch } from "./process.js";
import { GIT_ENV, Repository } from "./repository.js";

const FIRST_DAY = Date.parse("2020-01-01T12:00:00Z");
const DAY_MS = 24 * 60 * 60 * 1000;

/** Each of its commits is made a day after the one before. The first is of 2020-01-01. */
export class Past extends Repository {
  #day = 0;

  constructor(files = {}) {
    super(scratch());
    this.land("Start", { "README.md": "# Shop\n", ...files });
  }

  wait(days) {
    this.#day += days;
  }

  /** Commits on the branch that is checked out, and returns the commit's id. */
  land(message, files) {
    this.write(files);
    this.git("add", "--all", "--force");
    return this.#dated("commit", "--quiet", "--allow-empty", "-m", message);
  }

  /** Merges a branch on which `work` commits, as GitHub merges a pull request. Returns the merge's id. */
  mergePull(number, title, work) {
    const base = this.git("branch", "--show-current");
    this.git("checkout", "--quiet", "-b", `pull-${number}`);
    work();
    this.git("checkout", "--quiet", base);
    return this.merge(`pull-${number}`, `Merge pull request #${number} from acme/pull-${number}\n\n${title}`);
  }

  merge(branch, message) {
    return this.#dated("merge", "--quiet", "--no-ff", "-m", message, branch);
  }

  /** With git's own message, and then `reason`. */
  revert(commit, reason = "") {
    this.git("revert", "--no-commit", commit);
    const title = this.git("log", "-1", "--format=%s", commit);
    return this.land(`Revert "${title}"\n\nThis reverts commit ${commit}.\n\n${reason}`, {});
  }

  #dated(...args) {
    const date = new Date(FIRST_DAY + this.#day * DAY_MS).toISOString();
    this.#day += 1;
    this.run(args, { env: { ...GIT_ENV, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } });
    return this.git("rev-parse", "HEAD");
  }

  /** What `pavo backtest --list` finds. */
  async bugs(...args) {
    const { status, stdout, stderr } = await this.backtest(["--list", "--format", "json", ...args]);
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout).bugs;
  }

  /** The same, each as the ids of its culprit and its fix. */
  async pairs(...args) {
    const bugs = await this.bugs(...args);
    return bugs.map(({ culprit, fix }) => [culprit.commit, fix.commit]);
  }

  /** Without a `model`, there is no Claude Code. */
  backtest(args = [], { model, env } = {}) {
    const claude = model ? ["--claude", CLAUDE] : [];
    return pavo(["backtest", ...claude, ...args], { cwd: this.dir, env: { ...model?.environment, ...env } });
  }
}

/** A scripted model, of which nothing unexpected may have been asked when the test ends. */
export async function modelFor(t) {
  const model = await ScriptedModel.start();
  t.after(() => {
    model.close();
    assert.deepEqual(model.errors, []);
    assert.equal(model.unused, 0, "The model was run less often than scripted.");
  });
  return model;
}

export function isJudging(request) {
  return request.system.includes("# Judging a review");
}

/** The judge's answer on one defect, which these findings name. */
export function judgement(findings, more = {}) {
  return { defects: [{ index: 0, reason: "A 10% coupon takes off 1,000%.", introduced: true, findings, ...more }] };
}
