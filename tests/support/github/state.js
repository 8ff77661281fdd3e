// What the fake GitHub knows, and the rules by which it refuses.

import { invalid, orNotFound, Refusal } from "./refusal.js";

export const ALL_PERMISSIONS = { contents: "write", pull_requests: "write", issues: "read", checks: "write" };

/** The owner of a workflow's own token. */
export const ACTIONS = "github-actions[bot]";

const FIRST_PULL_NUMBER = 7;
/** In UTF-16 units. Whether GitHub counts those or code points is unconfirmed. */
const MAX_BODY_LENGTH = 65_536;
/** GitHub documents these for the diff of one file. That its API drops a patch just there is unconfirmed. */
const MAX_PATCH_LINES = 20_000;
const MAX_PATCH_BYTES = 500_000;
const COMMENT_FIELDS = ["path", "body", "line", "side", "start_line", "start_side", "commit_id", "subject_type"];

export function isBot(login) {
  return login.endsWith("[bot]");
}

/** Undefined for a file without hunks, and for one whose diff is too large. */
export function patchOf(file) {
  const lines = file.hunks.flatMap(({ header, rows }) => [header, ...rows.map((row) => row.text)]);
  const patch = lines.join("\n");
  const isTooLarge = lines.length > MAX_PATCH_LINES || Buffer.byteLength(patch) > MAX_PATCH_BYTES;
  return patch === "" || isTooLarge ? undefined : patch;
}

export class State {
  name = "acme/shop";
  /** The caller that each token stands for: `{ login, permissions, installed, others }`. */
  tokens = new Map();
  /** Each collaborator's permission on the repository. */
  people = { author: "write", maintainer: "admin", reader: "read" };
  pulls = [];
  checks = [];
  /** Other repositories, by name. One with `isPrivate` is seen only by a caller whose `others` name it. */
  otherRepositories = {};
  /** What an administrator has set. `rules` and `protectedChecks` are as the REST API lists them. */
  settings = {
    defaultPermissions: "read",
    actionsMayApprove: true,
    secrets: [],
    organizationSecrets: [],
    rules: [],
    protectedChecks: [],
    protectedBranches: [],
  };
  /** Whether branch protection lets Pavo dismiss a review. */
  mayDismiss = true;
  /** When whatever is posted next is posted. Without it, that is now. */
  clock;
  // Past 32 bits, as real ids are.
  #lastId = 5_000_000_000;

  constructor(repository) {
    this.repository = repository;
  }

  #nextId() {
    this.#lastId += 1;
    return this.#lastId;
  }

  /** GitHub's timestamps have whole seconds. */
  #timestamp() {
    return new Date(this.clock ?? Date.now()).toISOString().replace(/\.\d+/, "");
  }

  requirePermission(caller, permission, level = "read") {
    const granted = caller.permissions[permission];
    const isEnough = granted === level || granted === "write";
    if (!isEnough) throw new Refusal(403, "Resource not accessible by integration");
  }

  pull(number) {
    return orNotFound(this.pulls.find((pull) => pull.number === Number(number)));
  }

  /** `fields` must have the `title`, and the commit ids `base` and `head`. `repository` may name another. */
  addPull(fields) {
    const pull = {
      number: FIRST_PULL_NUMBER + this.pulls.length,
      state: "OPEN",
      createdAt: this.#timestamp(),
      draft: false,
      fork: false,
      author: "author",
      baseBranch: "main",
      headBranch: "feature",
      body: "",
      labels: [],
      labeledBy: "maintainer",
      issues: [],
      reviews: [],
      threads: [],
      comments: [],
      reactions: [],
      ...fields,
    };
    this.pulls.push(pull);
    return pull;
  }

  /** Moves the head of each pull request from this branch. */
  notePush(branch) {
    for (const pull of this.pulls) {
      if (pull.headBranch === branch) pull.head = this.repository.tip(branch);
    }
  }

  /** Adds a check run, given as the REST API takes it. */
  addCheck(fields) {
    const check = { id: this.#nextId(), ...fields };
    this.checks.push(check);
    return check;
  }

  /** Makes what every comment and review has. The caller stores it. */
  post(author, body) {
    if (body.length > MAX_BODY_LENGTH) throw invalid(`Body is too long (maximum is ${MAX_BODY_LENGTH} characters)`);
    return { id: this.#nextId(), author, body, editor: null, reactions: [], createdAt: this.#timestamp() };
  }

  /** Adds a comment to the conversation. */
  addComment(pull, author, body) {
    const comment = this.post(author, body);
    pull.comments.push(comment);
    return comment;
  }

  /** Adds a review, given as the REST API takes it. One refused comment refuses all of it. */
  addReview(pull, author, { commit_id: commit = pull.head, event, body = "", comments = [] }) {
    this.#checkIsInPull(pull, commit);
    this.#checkMayGiveVerdict(pull, author, event);
    // A comment on a whole file can only be posted by itself.
    if (comments.some((comment) => comment.subject_type)) throw invalid("Field is not defined: subjectType");

    const threads = comments.map((comment) => this.#newThread(pull, author, commit, comment));
    const review = { ...this.post(author, body), state: reviewStateAfter(event), commit };

    pull.reviews.push(review);
    for (const thread of threads) {
      pull.threads.push({ ...thread, review });
    }
    return review;
  }

  /** Opens a thread outside a review, and returns its comment. */
  addThread(pull, author, comment) {
    this.#checkIsInPull(pull, comment.commit_id);

    const thread = this.#newThread(pull, author, comment.commit_id, comment);
    const review = this.#addEmptyReview(pull, author);
    pull.threads.push({ ...thread, review });
    return thread.comments[0];
  }

  /** Replies in the thread that starts with the comment `rootId`. */
  addReply(pull, author, rootId, body) {
    const thread = orNotFound(pull.threads.find((thread) => thread.comments[0].id === Number(rootId)));

    const reply = this.post(author, body);
    this.#addEmptyReview(pull, author);
    thread.comments.push(reply);
    return reply;
  }

  /** Where a line of a thread is at the head. It is null for a thread on a whole file, and for one that is outdated. */
  currentLineOf(pull, thread, line = thread.line) {
    if (line === undefined) return null;

    const cannotHaveMoved = thread.side === "LEFT" || thread.commit === pull.head;
    if (cannotHaveMoved) return line;

    return this.repository.followLine({ path: thread.path, line, from: thread.commit, to: pull.head });
  }

  /** On GitHub, a comment outside a review comes with an empty review of its own. */
  #addEmptyReview(pull, author) {
    return this.addReview(pull, author, { event: "COMMENT" });
  }

  #checkIsInPull(pull, commit) {
    const isInPull = this.repository.isAncestor(commit, pull.head);
    if (!isInPull) throw invalid("The commitOID is not part of the pull request");
  }

  #checkMayGiveVerdict(pull, author, event) {
    const isVerdict = event !== "COMMENT";
    const verb = event === "APPROVE" ? "approve" : "request changes on";
    if (isVerdict && author === pull.author) throw invalid(`Review Can not ${verb} your own pull request`);

    const isForbidden = event === "APPROVE" && author === ACTIONS && !this.settings.actionsMayApprove;
    if (isForbidden) throw invalid("GitHub Actions is not permitted to approve pull requests.");
  }

  /** Checks a comment's fields and its place, and returns the thread that it would open. */
  #newThread(pull, author, commit, comment) {
    const unknownField = Object.keys(comment).find((field) => !COMMENT_FIELDS.includes(field));
    if (unknownField) throw invalid(`Field is not defined on DraftPullRequestReviewComment: ${unknownField}`);

    const { path, line, side = "RIGHT" } = comment;
    // That the place is looked for in the diff of `commit`, and not in that of the head, is unconfirmed.
    const file = this.repository.files(pull.base, commit).find((file) => file.filename === path);
    if (!file) throw invalid("Path could not be resolved");

    const thread = {
      id: `T_${this.#nextId()}`,
      path,
      side,
      commit,
      resolvedBy: null,
      comments: [this.post(author, comment.body)],
    };
    if (comment.subject_type === "file") return { ...thread, hunk: "" };

    const end = { side, line };
    const hunk = file.hunks.find((hunk) => hunkHas(hunk, end));
    if (!hunk) throw invalid("Line could not be resolved");
    // https://github.com/octokit/octokit.rb/pull/1324
    if (!patchOf(file)) throw invalid("Path diff too large");

    const { start_line: startLine, start_side: startSide = side } = comment;
    if (startLine !== undefined) checkRange(hunk, { side: startSide, line: startLine }, end);

    return { ...thread, line, start: startLine, hunk: hunkTextDownTo(hunk, end) };
  }
}

function reviewStateAfter(event) {
  switch (event) {
    case "APPROVE":
      return "APPROVED";
    case "COMMENT":
      return "COMMENTED";
    case "REQUEST_CHANGES":
      return "CHANGES_REQUESTED";
    default:
      throw new Error(`The fake GitHub takes no review with the event ${event}`);
  }
}

/** Whether a comment on this side and line belongs to this row of a hunk. */
function isRowAt(row, { side, line }) {
  if (row[side] !== line) return false;

  // Whether LEFT works on an unchanged line is unconfirmed, so here it does not.
  const isDeleted = row.RIGHT === null;
  return side === "RIGHT" || isDeleted;
}

function hunkHas(hunk, place) {
  return hunk.rows.some((row) => isRowAt(row, place));
}

function checkRange(hunk, start, end) {
  // The numbers of different sides cannot be compared.
  const isBackwards = start.side === end.side && start.line >= end.line;
  if (isBackwards) throw invalid("Start line must precede the end line");

  if (!hunkHas(hunk, start)) throw invalid("Start line must be part of the same hunk as the line");
}

/** What GitHub shows above a comment: its hunk, cut off after the line that it is on. */
function hunkTextDownTo(hunk, place) {
  const lastIndex = hunk.rows.findIndex((row) => isRowAt(row, place));
  const shown = hunk.rows.slice(0, lastIndex + 1).map((row) => row.text);
  return [hunk.header, ...shown].join("\n");
}
