// A real git repository, and what GitHub would work out from it.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { lineAfter, parseFiles } from "./diff.js";

/** Keeps the machine's own git settings out of the tests. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "author",
  GIT_AUTHOR_EMAIL: "author@example.com",
  GIT_COMMITTER_NAME: "author",
  GIT_COMMITTER_EMAIL: "author@example.com",
};

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** A file's content that makes it a symbolic link. */
export function link(target) {
  return { target };
}

/** A file of `count` lines such as `const v7 = 7;`. `changes` gives other text for some, by line number. */
export function lines(count, changes = {}) {
  let text = "";
  for (let number = 1; number <= count; number++) {
    const line = changes[number] ?? `const v${number} = ${number};`;
    text += `${line}\n`;
  }
  return text;
}

export class Repository {
  #cachedOutputs = new Map();
  #cachedFiles = new Map();

  constructor(dir) {
    this.dir = dir;
    mkdirSync(dir, { recursive: true });
    this.git("init", "--quiet", "--initial-branch=main");
  }

  /** `flags` are for `git clone`. */
  static cloneOf(origin, dir, flags = []) {
    origin.git("config", "uploadpack.allowFilter", "true");
    // Given a path, git would copy the files and pass over any flag about what to leave out.
    origin.git("clone", "--quiet", "--branch=main", ...flags, `file://${origin.dir}`, dir);
    return new Repository(dir);
  }

  /** Runs git, and returns its output as it is. */
  run(args, options = {}) {
    return execFileSync("git", ["-C", this.dir, "-c", "gc.auto=0", ...args], {
      env: GIT_ENV,
      encoding: "utf8",
      maxBuffer: MAX_OUTPUT_BYTES,
      stdio: "pipe",
      ...options,
    });
  }

  /** Runs git, and returns its output trimmed. */
  git(...args) {
    return this.run(args).trim();
  }

  /** Runs git once for these arguments. Only for commands on commit ids, whose output cannot change. */
  cached(...args) {
    const key = args.join("\0");
    if (!this.#cachedOutputs.has(key)) this.#cachedOutputs.set(key, this.run(args));
    return this.#cachedOutputs.get(key);
  }

  /** The text of a file in the working tree. */
  read(path) {
    return readFileSync(join(this.dir, path), "utf8");
  }

  /** Changes the working tree. `files` gives each path its content, a `link`, or null to delete it. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.dir, path);
      // Writing to an existing link would change its target instead.
      rmSync(file, { force: true });
      mkdirSync(dirname(file), { recursive: true });

      if (content === null) continue;
      if (content.target) {
        symlinkSync(content.target, file);
      } else {
        writeFileSync(file, content);
      }
    }
  }

  /** Commits `files` on `branch`, and returns the commit's id. A new branch starts at the current commit. */
  commit(branch, files, message = "Change things") {
    if (this.tip(branch)) {
      this.git("checkout", "--quiet", "--force", branch);
    } else {
      this.git("checkout", "--quiet", "-b", branch);
    }

    this.write(files);
    this.git("add", "--all", "--force");
    this.git("commit", "--quiet", "--allow-empty", "-m", message);
    return this.tip(branch);
  }

  /** Commits `files` as the API does: without the working tree, its attributes or a checkout, and none as executable. */
  commitWithoutCheckout(branch, files, message, author = "author") {
    const data = (content) => `data ${Buffer.byteLength(content)}\n${content}`;
    const commands = [
      `commit refs/heads/${branch}`,
      `author ${author} <${author}@example.com> 0 +0000`,
      "committer GitHub <noreply@example.com> 0 +0000",
      data(message),
      `from ${this.tip(branch)}`,
      ...Object.entries(files).flatMap(([path, text]) => [`M 100644 inline ${path}`, data(text)]),
    ];
    this.run(["fast-import", "--quiet"], { input: `${commands.join("\n")}\n` });
    return this.tip(branch);
  }

  /** Drops all that no branch leads to, as GitHub does in time. */
  dropUnreachableCommits() {
    this.git("reflog", "expire", "--expire=now", "--all");
    this.git("gc", "--quiet", "--prune=now");
  }

  /** The commit id of each branch, by name. */
  tips() {
    const listed = this.git("for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads");
    return Object.fromEntries(listed.split("\n").map((line) => line.split(" ")));
  }

  tip(branch) {
    return this.tips()[branch];
  }

  /** `{ id, text }`, or undefined. Like GitHub's blobs, it follows no link. */
  blob(commit, path) {
    const id = this.cached("ls-tree", "--object-only", commit, "--", path).trim();
    if (!id) return undefined;
    return { id, text: this.cached("cat-file", "blob", id) };
  }

  mergeBase(base, head) {
    return this.cached("merge-base", base, head).trim();
  }

  isAncestor(commit, head) {
    return this.cached("rev-list", head).includes(commit);
  }

  /** The files of a pull request, as `[{ filename, hunks }]`. */
  files(base, head) {
    const mergeBase = this.mergeBase(base, head);
    const key = `${mergeBase} ${head}`;
    if (!this.#cachedFiles.has(key)) this.#cachedFiles.set(key, this.#diffFiles(mergeBase, head));
    return this.#cachedFiles.get(key);
  }

  #diffFiles(from, to) {
    const names = this.cached("diff-tree", "-r", "-M", "--name-only", "-z", from, to).split("\0");
    // With the attributes of the working tree, a change could hide its own files from the diff.
    const env = { ...GIT_ENV, GIT_ATTR_SOURCE: from };
    const diff = this.run(["diff-tree", "-r", "-p", "-M", from, to], { env });
    return parseFiles(diff).map((file, index) => ({ filename: names[index], ...file }));
  }

  /** Where a line of the commit `from` is in the commit `to`, or null if it was changed. */
  followLine({ path, line, from, to }) {
    const diff = this.cached("diff-tree", "-r", "-p", "-U0", from, to, "--", `:(literal)${path}`);
    return lineAfter(diff, line);
  }
}
