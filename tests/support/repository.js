// A real git repository, and what GitHub would work out from it.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";

export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "author",
  GIT_AUTHOR_EMAIL: "author@example.com",
  GIT_COMMITTER_NAME: "author",
  GIT_COMMITTER_EMAIL: "author@example.com",
};

/** A file's content that makes it a symbolic link. */
export const link = (target) => ({ target });

/** `count` numbered lines, with those in `changes` replaced. */
export const lines = (count, changes = {}) =>
  Array.from({ length: count }, (_, at) => `${changes[at + 1] ?? `const v${at + 1} = ${at + 1};`}\n`).join("");

export class Repository {
  #known = new Map();

  constructor(dir) {
    this.dir = dir;
    mkdirSync(dir, { recursive: true });
    this.git("init", "--quiet", "--initial-branch=main");
  }

  run(args, options = {}) {
    const settings = { env: GIT_ENV, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe", ...options };
    return execFileSync("git", ["-C", this.dir, "-c", "gc.auto=0", ...args], settings);
  }

  git(...args) {
    return this.run(args).trim();
  }

  /** For commands on commit ids, whose output cannot change. */
  fixed(...args) {
    const key = args.join("\0");
    if (!this.#known.has(key)) this.#known.set(key, this.run(args));
    return this.#known.get(key);
  }

  /** A null content deletes the file. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.dir, path);
      rmSync(file, { force: true });
      mkdirSync(dirname(file), { recursive: true });
      if (content?.target) symlinkSync(content.target, file);
      else if (content !== null) writeFileSync(file, content);
    }
  }

  commit(branch, files, message = "Change things") {
    if (this.tip(branch)) this.git("checkout", "--quiet", "--force", branch);
    else this.git("checkout", "--quiet", "-b", branch);
    this.write(files);
    this.git("add", "--all", "--force");
    this.git("commit", "--quiet", "--allow-empty", "-m", message);
    return this.tip(branch);
  }

  tips() {
    const listed = this.git("for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads");
    return Object.fromEntries(listed.split("\n").map((line) => line.split(" ")));
  }

  tip(branch) {
    return this.tips()[branch];
  }

  /** `{ id, text }`, or undefined. Like GitHub's blobs, it follows no link. */
  blob(commit, path) {
    const id = this.fixed("ls-tree", "--object-only", commit, "--", path).trim();
    return id ? { id, text: this.fixed("cat-file", "blob", id) } : undefined;
  }

  mergeBase(base, head) {
    return this.fixed("merge-base", base, head).trim();
  }

  isAncestor(commit, head) {
    return this.fixed("rev-list", head).includes(commit);
  }

  /** `[{ filename, patch, hunks }]`, where a hunk is a list of `{ LEFT, RIGHT, text }`. */
  files(base, head) {
    const start = this.mergeBase(base, head);
    const key = `files ${start} ${head}`;
    if (this.#known.has(key)) return this.#known.get(key);
    const names = this.fixed("diff-tree", "-r", "-M", "--name-only", "-z", start, head).split("\0");
    const diff = this.run(["diff-tree", "-r", "-p", "-M", start, head], {
      env: { ...GIT_ENV, GIT_ATTR_SOURCE: start },
    });
    const files = diff
      .split(/^diff --git .*\n/m)
      .slice(1)
      .map((text, at) => {
        const patch = text.includes("\n@@") ? text.slice(text.indexOf("\n@@") + 1, -1) : undefined;
        return { filename: names[at], patch, hunks: (patch?.split(/\n(?=@@)/) ?? []).map(numbered) };
      });
    this.#known.set(key, files);
    return files;
  }

  /** Where a line of one commit is in another, or null if it was changed. */
  follow(path, line, from, to) {
    let shift = 0;
    const diff = this.fixed("diff-tree", "-r", "-p", "-U0", from, to, "--", `:(literal)${path}`);
    for (const [, start, removed = 1, added = 1] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
      if (line >= +start && line < +start + +removed) return null;
      if (line > +start) shift += added - removed;
    }
    return line + shift;
  }

  /** Commits one file on a branch that is not checked out. */
  put(branch, path, text, message) {
    const data = (content) => `data ${Buffer.byteLength(content)}\n${content}\n`;
    const header = `commit refs/heads/${branch}\ncommitter app <app@example.com> 0 +0000\n${data(message)}`;
    this.run(["fast-import", "--quiet"], {
      input: `${header}from ${this.tip(branch)}\nM 100644 inline ${path}\n${data(text)}`,
    });
  }

  /** Drops all that no branch leads to, as GitHub does in time. */
  forget() {
    this.git("reflog", "expire", "--expire=now", "--all");
    this.git("gc", "--quiet", "--prune=now");
  }
}

function numbered(hunk) {
  const [header, ...body] = hunk.split("\n");
  let [left, right] = /-(\d+).* \+(\d+)/.exec(header.split("@@")[1]).slice(1).map(Number);
  const line = (text) => ({
    text,
    header,
    LEFT: text[0] === "+" ? null : left++,
    RIGHT: text[0] === "-" ? null : right++,
  });
  return body.filter((text) => text[0] !== "\\").map(line);
}
