// One pull request on the fake GitHub, and the verbs of the people on it.
//
// `open`, `push`, `comment`, `commentOnLine`, `reply`, `requestReview` and `enqueue` run the action on their event.
// `propose` and `advance` change the pull request without telling Pavo. Those that end in `Event` make an event to hand
// to `run`.

import assert from "node:assert/strict";
import { answer } from "./answers.js";
import { account, issueCommentEvent, mergeGroupEvent, pullRequestEvent, reviewCommentEvent } from "./github/events.js";
import { FakeGitHub } from "./github/server.js";
import { ALL_PERMISSIONS } from "./github/state.js";
import { OAUTH_TOKEN, ScriptedModel } from "./model.js";
import { CLAUDE, scratch } from "./process.js";
import { Repository } from "./repository.js";
import { inputVariables, runAction, stepFileVariables } from "./runner.js";

export { answer };

/** The login of the App that Pavo runs as. It is not "pavo", so that nothing can depend on the name. */
export const PAVO = "heron[bot]";

export class World {
  /** The action's inputs in every run, beside the defaults. */
  inputs = {};
  /** Further variables in every run. */
  env = {};
  /** The head before the latest `advance` or `push`. */
  previousHead;
  /** The commit that the merge queue has made last. */
  queuedCommit;
  #clock = 0;

  /** `t` is the test, at whose end nothing unexpected may have happened. `files` are those of the default branch. */
  static async start(t, files = {}) {
    const world = new World();
    world.repository = new Repository(scratch());
    world.repository.commit("main", { "README.md": "# Shop\n", ...files }, "Start");
    world.github = await FakeGitHub.start(world.repository);
    world.model = await ScriptedModel.start();
    world.token = world.app(PAVO);

    t?.after(() => world.stop());
    return world;
  }

  stop() {
    this.github.close();
    this.model.close();

    this.#expectNoServerErrors();
    assert.equal(this.model.unused, 0, "The model was run less often than scripted.");
  }

  /**
   * Creates an App, and returns its token. It has every permission that `permissions` does not lower.
   * `others` are the private repositories beside this one that it can see.
   */
  app(login, permissions = {}, { installed = true, others = [], token = this.#unusedToken() } = {}) {
    this.github.tokens.set(token, { login, permissions: { ...ALL_PERMISSIONS, ...permissions }, installed, others });
    return token;
  }

  #unusedToken() {
    return `made-up-github-token-${this.github.tokens.size}`;
  }

  /** Creates another repository on the same GitHub, with these files on `main`. */
  share(name, files, { isPrivate = false } = {}) {
    const repository = Object.assign(new Repository(scratch()), { isPrivate });
    repository.commit("main", files);
    this.github.otherRepositories[name] = repository;
    return repository;
  }

  // What people do.

  /** Creates the pull request without an event. `fields` are those of `State.addPull`. */
  propose(files, fields = {}) {
    const head = this.repository.commit("feature", files, "Add a discount");
    const base = this.repository.tip("main");
    this.pull = this.github.addPull({ title: "Add a discount", base, head, ...fields });
  }

  open(files, fields) {
    this.propose(files, fields);
    return this.run(this.pullEvent("opened"));
  }

  /** Moves the head without an event. `change` is the files to commit, or a function that works on the repository. */
  advance(change) {
    if (typeof change === "function") {
      change(this.repository);
    } else {
      this.repository.commit("feature", change);
    }

    this.previousHead = this.pull.head;
    this.pull.head = this.repository.tip("feature");
    this.pull.base = this.repository.tip("main");
  }

  push(change) {
    this.advance(change);
    return this.run(this.pullEvent("synchronize", { before: this.previousHead }));
  }

  requestReview(login, options) {
    return this.run(this.pullEvent("review_requested", { requested_reviewer: account(login) }), options);
  }

  comment(body, login = "maintainer") {
    return this.run(this.commentEvent(body, login));
  }

  reply(thread, body, login = "author") {
    return this.run(this.replyEvent(thread, body, login));
  }

  /** Starts a thread. */
  commentOnLine(path, line, body, login = "maintainer") {
    return this.run(this.lineCommentEvent(path, line, body, login));
  }

  enqueue(options) {
    return this.run(this.queueEvent(), options);
  }

  // The events that GitHub sends.

  /** `more` is added to the payload. */
  pullEvent(action, more = {}, sender = this.pull.author) {
    return pullRequestEvent(this.#occasion(sender), action, more);
  }

  /** Posts a comment in the conversation, and returns its event. */
  commentEvent(body, login = "maintainer") {
    const comment = this.github.addComment(this.pull, login, body);
    return issueCommentEvent(this.#occasion(login), comment);
  }

  lineCommentEvent(path, line, body, login = "maintainer") {
    const comment = this.github.addThread(this.pull, login, { path, line, body, commit_id: this.pull.head });
    return reviewCommentEvent(this.#occasion(login), comment);
  }

  /** Posts a reply in a thread, and returns its event. */
  replyEvent(thread, body, login = "author") {
    const reply = this.github.addReply(this.pull, login, idOf(thread), body);
    return reviewCommentEvent(this.#occasion(login), reply, idOf(thread));
  }

  /** Puts the pull request into the merge queue, and returns the event for the commit that the queue makes. */
  queueEvent() {
    const { base, head } = this.pull;
    const message = `Merge ${this.#tick()}`;
    this.queuedCommit = this.repository.git("commit-tree", `${head}^{tree}`, "-p", base, "-p", head, "-m", message);
    return mergeGroupEvent(this.#occasion("github-merge-queue[bot]"), this.queuedCommit);
  }

  #occasion(sender) {
    return { repositoryName: this.github.name, pull: this.pull, sender, time: new Date(this.#tick() * 1000) };
  }

  /** Gives each event a later time, and each run a higher id, than the one before. */
  #tick() {
    this.#clock += 1;
    return this.#clock;
  }

  // Running the action.

  /** The variables that point at the fake GitHub. */
  get site() {
    const { url } = this.github;
    return { GITHUB_API_URL: `${url}/api`, GITHUB_GRAPHQL_URL: `${url}/graphql`, GITHUB_SERVER_URL: url };
  }

  /** The environment that a runner would give the action. Steps of one job share their `temp` and `workspace`. */
  environment(event, { inputs, env, temp = scratch(), workspace = scratch() } = {}) {
    return {
      ...inputVariables({
        github_token: this.token,
        claude_code_oauth_token: OAUTH_TOKEN,
        path_to_claude_code_executable: CLAUDE,
        ...this.inputs,
        ...inputs,
      }),
      ...stepFileVariables(event),
      ...this.site,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_REPOSITORY: this.github.name,
      GITHUB_RUN_ID: String(1000 + this.#tick()),
      GITHUB_ACTION_REF: "main",
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      ANTHROPIC_BASE_URL: this.model.url,
      // Each retry would take a step of the model's script.
      CLAUDE_CODE_MAX_RETRIES: "0",
      ...this.env,
      ...env,
    };
  }

  /**
   * Runs the action on an event, and returns `{ status, log, error, outputs, summary, event, requests }`.
   *
   * The run must succeed. With `red: true` it must fail, and with `red: "maybe"` it may do either.
   * The other options are those of `runAction` and of `environment`.
   */
  async run(event, { red = false, onStart, nodeArgs, ...options } = {}) {
    const env = this.environment(event, options);
    const earlierRequests = this.github.requests.length;

    const result = await runAction(env, { nodeArgs, onStart });

    this.#expectNoServerErrors();
    if (red !== "maybe") {
      const hasFailed = result.status !== 0;
      assert.equal(hasFailed, red, result.log);
    }
    return { ...result, event, runId: env.GITHUB_RUN_ID, requests: this.github.requests.slice(earlierRequests) };
  }

  /** Runs the action on the event of an earlier run, as "Re-run jobs" would. */
  rerun(run) {
    return this.run(run.event, { env: { GITHUB_RUN_ID: run.runId } });
  }

  #expectNoServerErrors() {
    assert.deepEqual([...this.github.errors, ...this.model.errors], []);
  }

  // What is on the pull request.

  /** The reviews with a body, as opposed to the empty ones that come with replies. */
  reviewsBy(login) {
    return this.pull.reviews.filter((review) => review.author === login && review.body);
  }

  /** Pavo's reviews, oldest first. */
  get reviews() {
    return this.reviewsBy(PAVO);
  }

  /** Pavo's latest review. */
  get review() {
    return this.reviews.at(-1);
  }

  /** Everyone's threads, oldest first. */
  get threads() {
    return this.pull.threads;
  }

  /** The text of Pavo's comments in the conversation, such as a notice of failure or the answer to a command. */
  get remarks() {
    return this.#ownComments().filter((body) => !isSummary(body));
  }

  /** The text of the summary comment, which is no remark. There may never be two. */
  get summary() {
    const [summary, ...others] = this.#ownComments().filter(isSummary);
    assert.deepEqual(others, []);
    return summary;
  }

  #ownComments() {
    return this.pull.comments.filter((comment) => comment.author === PAVO).map((comment) => comment.body);
  }

  /** The conclusion of each check run, oldest first. */
  get checkConclusions() {
    return this.github.checks.map((check) => check.conclusion);
  }

  /** The check run that branch protection goes by on a commit, if Pavo has added one. */
  checkRunOn(commit = this.pull.head) {
    return this.github.checks.findLast((check) => check.name === "Pavo" && check.head_sha === commit);
  }

  /** Its conclusion or, while it has none, its status. */
  checkOn(commit) {
    const check = this.checkRunOn(commit);
    return check?.conclusion ?? check?.status;
  }

  /**
   * Checks all that has been posted: the state of each of Pavo's reviews, and how many threads and remarks there are.
   * What is not named must not be there.
   */
  expectPosted({ reviews = [], threads = 0, remarks = 0 }) {
    const posted = {
      reviews: this.reviews.map((review) => review.state),
      threads: this.threads.length,
      remarks: this.remarks.length,
    };
    const explanation = `${JSON.stringify(posted)}\n${this.review?.body}\n${this.remarks}`;
    assert.deepEqual(posted, { reviews, threads, remarks }, explanation);
  }

  expectNothingPosted() {
    this.expectPosted({ reviews: [], threads: 0, remarks: 0 });
  }
}

function isSummary(body) {
  return body.includes("<!-- pavo:summary ");
}

/** The id that a thread's first comment shows. */
export function shortIdOf(thread) {
  const [, id] = /· ID `(\w+)`/.exec(bodyOf(thread));
  return id;
}

/** The long id of a thread's finding: that of its first comment. */
export function idOf(thread) {
  return thread.comments[0].id;
}

/** The text of a thread's first comment. */
export function bodyOf(thread) {
  return thread.comments[0].body;
}

/** The text of a thread's latest comment. */
export function lastReplyIn(thread) {
  return thread.comments.at(-1).body;
}

/** What Pavo stored in the marker at the end of a review. */
export function metaOf(review) {
  const [, json] = /<!-- pavo:meta (.*) -->$/.exec(review.body);
  return JSON.parse(json);
}
