// What the fake GitHub knows, and the rules by which it refuses.

export class Refusal extends Error {
  constructor(status, message, errors) {
    super(message);
    Object.assign(this, { status, errors });
  }
}

export const invalid = (reason) => new Refusal(422, "Unprocessable Entity", [reason]);

export const ALL_PERMISSIONS = { contents: "write", pull_requests: "write", issues: "read", checks: "write" };

export class State {
  name = "acme/shop";
  /** By token: `{ login, permissions, installed }`. */
  tokens = new Map();
  people = { author: "write", maintainer: "admin", reader: "read" };
  pulls = [];
  checks = [];
  /** Other repositories by name. */
  neighbours = {};
  actionsMayApprove = true;
  mayDismiss = true;
  /** Says whether GitHub refuses a comment that its own patches allow. */
  refuses = () => false;
  // Past 32 bits, as real ids are.
  #id = 5_000_000_000;

  constructor(repository) {
    this.repository = repository;
  }

  nextId() {
    return ++this.#id;
  }

  need(caller, permission, level = "read") {
    const has = caller.permissions[permission];
    if (has !== "write" && has !== level) throw new Refusal(403, "Resource not accessible by integration");
  }

  pull(number) {
    const pull = this.pulls.find((pull) => pull.number === Number(number));
    if (!pull) throw new Refusal(404, "Not Found");
    return pull;
  }

  addPull(fields) {
    const lists = { labels: [], issues: [], reviews: [], threads: [], comments: [] };
    const pull = {
      number: this.pulls.length + 7,
      state: "OPEN",
      draft: false,
      fork: false,
      author: "author",
      body: "",
      ...lists,
      ...fields,
    };
    this.pulls.push(pull);
    return pull;
  }

  post(author, body) {
    if (body.length > 65_536) throw invalid("Body is too long (maximum is 65536 characters)");
    return { id: this.nextId(), author, body, editor: null, reactions: [] };
  }

  /** Checks a comment's place, and returns the thread that it would open. */
  thread(pull, author, commit, comment) {
    const {
      path,
      line,
      side = "RIGHT",
      start_line: start,
      start_side: startSide = side,
      subject_type: subject,
    } = comment;
    const known = ["path", "body", "line", "side", "start_line", "start_side", "commit_id", "subject_type"];
    const unknown = Object.keys(comment).find((key) => !known.includes(key));
    if (unknown) throw invalid(`Field is not defined on DraftPullRequestReviewComment: ${unknown}`);
    const file = this.repository.files(pull.base, commit).find((file) => file.filename === path);
    if (!file) throw invalid("Path could not be resolved");
    const thread = {
      id: `T_${this.nextId()}`,
      path,
      side,
      commit,
      resolvedBy: null,
      comments: [this.post(author, comment.body)],
    };
    if (subject === "file") return { ...thread, hunk: "" };

    // Whether LEFT works on an unchanged line is unconfirmed, so here it does not.
    const is = (side, number) => (row) => row[side] === number && (side === "RIGHT" || row.RIGHT === null);
    const hunk = file.hunks.find((rows) => rows.some(is(side, line)));
    if (!hunk || this.refuses(comment)) throw invalid("Line could not be resolved");
    if (start !== undefined) {
      if (startSide === side && start >= line) throw invalid("Start line must precede the end line");
      if (!hunk.some(is(startSide, start))) throw invalid("Start line must be part of the same hunk as the line");
    }
    const shown = hunk.slice(0, hunk.findIndex(is(side, line)) + 1);
    return { ...thread, line, start, hunk: [hunk[0].header, ...shown.map((row) => row.text)].join("\n") };
  }

  checkWritable(pull, author, commit) {
    if (pull.reviews.some((review) => review.state === "PENDING" && review.author === author)) {
      throw invalid("User can only have one pending review per pull request");
    }
    if (!this.repository.isAncestor(commit, pull.head)) throw invalid("The commitOID is not part of the pull request");
  }

  addReview(pull, author, { commit_id: commit = pull.head, event, body = "", comments = [] }) {
    this.checkWritable(pull, author, commit);
    if (event && event !== "COMMENT" && author === pull.author) throw invalid("Can not approve your own pull request");
    if (event === "APPROVE" && author === "github-actions[bot]" && !this.actionsMayApprove) {
      throw invalid("GitHub Actions is not permitted to approve pull requests.");
    }
    if (comments.some((comment) => comment.subject_type)) throw invalid("Field is not defined: subjectType");
    const state =
      { APPROVE: "APPROVED", COMMENT: "COMMENTED", REQUEST_CHANGES: "CHANGES_REQUESTED" }[event] ?? "PENDING";
    const threads = comments.map((comment) => this.thread(pull, author, commit, comment));
    const review = { ...this.post(author, body), state, commit };
    pull.reviews.push(review);
    pull.threads.push(...threads.map((thread) => ({ ...thread, review })));
    return review;
  }

  /** A comment outside a review comes with an empty review of its own. */
  emptyReview(pull, author) {
    return this.addReview(pull, author, { event: "COMMENT" });
  }

  addReply(pull, author, rootId, body) {
    const thread = pull.threads.find((thread) => thread.comments[0].id === Number(rootId));
    if (!thread) throw new Refusal(404, "Not Found");
    const reply = this.post(author, body);
    this.emptyReview(pull, author);
    thread.comments.push(reply);
    return reply;
  }

  /** Where a thread sits at the head: a line, or null once it is outdated. */
  lineOf(pull, thread) {
    if (thread.line === undefined || thread.gone) return null;
    if (thread.side === "LEFT" || thread.commit === pull.head) return thread.line;
    return this.repository.follow(thread.path, thread.line, thread.commit, pull.head);
  }
}
