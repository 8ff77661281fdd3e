// Seeded lives of a local branch: edits, stages, commits, undoes, fixes and reviews in every scope, in any order.
//
// git says which bugs each scope adds. Whatever the ledger holds, a review must fail exactly if there is one.
// To search further: LOCAL_LIVES=100 node --test tests/system/local-lives.test.js

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pavo, ROOT, scratch, scratchFile } from "../support/process.js";
import { seededRandom } from "../support/random.js";
import { lines, Repository } from "../support/repository.js";

const LIVES = Number(process.env.LOCAL_LIVES ?? 4);
const STEPS = 45;
const MODEL = join(ROOT, "tests/system/careful-model.cjs");
const FILES = ["a.js", "b.js", "c.js"];

/** For each scope: its flags, what it is compared with, and where git has its files. */
const SCOPES = [
  { flags: [], base: "main", tree: "worktree" },
  { flags: [], base: "main", tree: "worktree" },
  { flags: ["a.js"], base: "main", tree: "worktree", paths: ["a.js"] },
  { flags: ["--staged"], base: "HEAD", tree: "index" },
  { flags: ["--committed"], base: "main", tree: "HEAD" },
  { flags: ["--commit", "HEAD"], base: "HEAD~1", tree: "HEAD" },
];

class Life {
  #roll;
  #serial = 0;
  #calls = scratchFile("calls", "");
  #repository = new Repository(scratch());
  story = [];

  constructor(seed) {
    this.#roll = seededRandom(seed);
    this.#repository.commit("main", { "a.js": lines(40), "b.js": lines(12), "c.js": "" });
    this.#repository.commit("work", {});
  }

  #pick(items) {
    return items[this.#roll(items.length)];
  }

  step() {
    const edits = [this.#addBug, this.#addBug, this.#addCode, this.#removeBug, this.#fix];
    const moves = [this.#stage, this.#commit, this.#undo];
    const reviews = [this.#review, this.#review, this.#review, this.#review];
    return this.#pick([...edits, ...moves, ...reviews]).call(this);
  }

  #edit(what, change) {
    const path = this.#pick(FILES);
    const code = this.#repository.read(path).split("\n").slice(0, -1);
    this.story.push(`${what} in ${path}`);
    this.#repository.write({
      [path]: change(code)
        .map((line) => `${line}\n`)
        .join(""),
    });
  }

  #insert(name, count) {
    const added = Array.from({ length: count }, () => `${name}(${++this.#serial});`);
    this.#edit(added[0], (code) => code.toSpliced(this.#roll(code.length + 1), 0, ...added));
  }

  #addBug() {
    this.#insert("bug", 1);
  }

  #addCode() {
    this.#insert("code", 1 + this.#roll(15));
  }

  #removeBug() {
    this.#edit("remove the bugs", (code) => code.filter((line) => !line.startsWith("bug")));
  }

  #git(...args) {
    this.story.push(`git ${args.join(" ")}`);
    this.#repository.git(...args);
  }

  #stage() {
    this.#git("add", this.#pick(FILES));
  }

  #commit() {
    const flags = this.#pick([[], ["--all"], ["--all", "--amend"]]);
    this.#git("commit", "--allow-empty", "--message", "More", ...flags);
  }

  #undo() {
    this.#git("restore", "--source", this.#pick(["HEAD", "HEAD~1", "main"]), this.#pick(FILES));
  }

  #pavo(...args) {
    return pavo(args, { cwd: this.#repository.dir, env: { CALLS_FILE: this.#calls } });
  }

  async #fix() {
    const withoutBugs = () => FILES.map((path) => this.#repository.read(path).replaceAll("bug(", "fine("));
    const before = withoutBugs();
    this.story.push("pavo fix");
    await this.#pavo("fix");
    assert.deepEqual(withoutBugs(), before, "A fix has changed something else.");
  }

  #linesOf(tree, path) {
    const name = tree === "index" ? `:${path}` : `${tree}:${path}`;
    const text = tree === "worktree" ? this.#repository.read(path) : this.#repository.run(["show", name]);
    return text.split("\n");
  }

  async #review() {
    const { flags, base, tree, paths = FILES } = this.#pick(SCOPES);
    this.story.push(`pavo review ${flags.join(" ")}`);
    const args = ["review", "--claude", MODEL, "--fail-on", "warning", "--format", "json", ...flags];
    const { status, stdout, stderr } = await this.#pavo(...args);

    const isNewBug = (path) => (line) => line.startsWith("bug") && !this.#linesOf(base, path).includes(line);
    const bugs = paths.flatMap((path) => this.#linesOf(tree, path).filter(isNewBug(path)));
    assert.equal(status, bugs.length > 0 ? 1 : 0, `${bugs}\n${stderr}\n${stdout}`);
    for (const { path, anchor, code } of JSON.parse(stdout).findings.filter(({ anchor }) => anchor)) {
      assert.equal(this.#linesOf(tree, path)[anchor.line - 1], code.at(-1), "A finding is not on its code.");
    }

    const calls = readFileSync(this.#calls, "utf8");
    const again = await this.#pavo(...args);
    assert.deepEqual([again.status, again.stdout, readFileSync(this.#calls, "utf8")], [status, stdout, calls]);
  }
}

for (let seed = 1; seed <= LIVES; seed++) {
  test(`life ${seed}: a review fails exactly if its scope adds a bug, and repeats itself for free`, async () => {
    const life = new Life(seed * 7919);
    try {
      for (let step = 0; step < STEPS; step++) await life.step();
    } catch (error) {
      throw new Error(`After:\n${life.story.join("\n")}\n${error.message}`, { cause: error });
    }
  });
}
