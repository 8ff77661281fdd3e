// One pull request on the fake GitHub, and the verbs of the people on it. Each verb runs the action on its event.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { FakeGitHub } from "./github/server.js";
import { ALL_PERMISSIONS } from "./github/state.js";
import { OAUTH_TOKEN, ScriptedModel } from "./model.js";
import { CLAUDE, ROOT, scratch, start } from "./process.js";
import { Repository } from "./repository.js";

export const PAVO = "heron[bot]";
const manifest = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const user = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

/** A model's answer. */
export const answer = (comments = [], more = {}) => ({
  summary: "Adds a discount.",
  verdict: "approve",
  comments,
  ...more,
});

/** A finding on the line of `text` that holds `code`. */
export function on(path, text, code, severity, body, more = {}) {
  const at = text.split("\n").findIndex((line) => line.includes(code));
  assert.notEqual(at, -1, `${code} is not in ${path}`);
  return { path, line: at + 1, quote: text.split("\n")[at], severity, category: "bug", confidence: 90, body, ...more };
}

export class World {
  inputs = {};
  env = {};
  #clock = 0;

  /** `t` is the test, at whose end nothing unexpected may have happened. `files` are those of the default branch. */
  static async start(t, files = {}) {
    const world = new World();
    world.repository = new Repository(scratch());
    world.repository.commit("main", { "README.md": "# Shop\n", ...files }, "Start");
    [world.github, world.model] = await Promise.all([FakeGitHub.start(world.repository), ScriptedModel.start()]);
    world.token = world.app(PAVO);
    t?.after(() => world.stop());
    return world;
  }

  stop() {
    this.github.close();
    this.model.close();
    assert.deepEqual([...this.github.errors, ...this.model.errors], []);
    assert.equal(this.model.unused, 0, "The model was run less often than scripted.");
  }

  /** Installs an App, and returns its token. */
  app(login, permissions = {}, installed = true) {
    const token = `made-up-github-token-${this.github.tokens.size}`;
    this.github.tokens.set(token, { login, permissions: { ...ALL_PERMISSIONS, ...permissions }, installed });
    return token;
  }

  /** Creates the pull request without an event. */
  propose(files, fields = {}) {
    const head = this.repository.commit("feature", files, "Add a discount");
    this.pull = this.github.addPull({ title: "Add a discount", base: this.repository.tip("main"), head, ...fields });
  }

  open(files, fields) {
    this.propose(files, fields);
    return this.run(this.pullEvent("opened"));
  }

  /** Moves the head without an event: by a commit of `change`, or by what `change` does to the repository. */
  advance(change) {
    if (typeof change === "function") change(this.repository);
    else this.repository.commit("feature", change);
    this.before = this.pull.head;
    Object.assign(this.pull, { head: this.repository.tip("feature"), base: this.repository.tip("main") });
  }

  push(change) {
    this.advance(change);
    return this.run(this.pullEvent("synchronize", { before: this.before }));
  }

  requestReview(login, options) {
    return this.run(this.pullEvent("review_requested", { requested_reviewer: user(login) }), options);
  }

  comment(body, login = "maintainer") {
    return this.run(this.commentEvent(body, login));
  }

  reply(thread, body, login = "author") {
    return this.run(this.replyEvent(thread, body, login));
  }

  pullEvent(action, more = {}, sender = this.pull.author) {
    const { pull, github } = this;
    const repo = { full_name: pull.fork ? "someone/shop" : github.name };
    const pull_request = {
      number: pull.number,
      state: pull.state.toLowerCase(),
      draft: pull.draft,
      user: user(pull.author),
      labels: pull.labels.map((name) => ({ name })),
      head: { sha: pull.head, ref: "feature", repo },
      base: { sha: pull.base, ref: "main" },
      updated_at: new Date(++this.#clock * 1000).toISOString(),
    };
    const payload = {
      action,
      number: pull.number,
      pull_request,
      repository: { full_name: github.name },
      sender: user(sender),
      ...more,
    };
    return { name: "pull_request", payload };
  }

  commentEvent(body, login = "maintainer") {
    const post = this.github.post(login, body);
    this.pull.comments.push(post);
    const { pull_request, repository, sender } = this.pullEvent("created", {}, login).payload;
    const { head, base, ...issue } = pull_request;
    const comment = { id: post.id, body, user: sender, author_association: "MEMBER" };
    return {
      name: "issue_comment",
      payload: { action: "created", issue: { ...issue, pull_request: {} }, comment, repository, sender },
    };
  }

  replyEvent(thread, body, login = "author") {
    const root = thread.comments[0].id;
    const { id } = this.github.addReply(this.pull, login, root, body);
    const { payload } = this.pullEvent(
      "created",
      { comment: { id, body, user: user(login), in_reply_to_id: root } },
      login,
    );
    return { name: "pull_request_review_comment", payload };
  }

  /** The environment that a runner would give the action. */
  environment(event, { inputs, env, temp = scratch(), workspace = scratch() } = {}) {
    const step = scratch();
    const files = { GITHUB_EVENT_PATH: JSON.stringify(event.payload), GITHUB_OUTPUT: "", GITHUB_STEP_SUMMARY: "" };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(step, name), text);
    const defaults = Object.fromEntries(
      Object.entries(manifest.inputs).map(([name, input]) => [name, input.default ?? ""]),
    );
    const own = {
      github_token: this.token,
      claude_code_oauth_token: OAUTH_TOKEN,
      path_to_claude_code_executable: CLAUDE,
    };
    const given = { ...defaults, ...own, ...this.inputs, ...inputs };
    assert.deepEqual(Object.keys(given), Object.keys(defaults), "An input is not in action.yml.");
    return {
      ...Object.fromEntries(
        Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
      ),
      ...Object.fromEntries(Object.keys(files).map((name) => [name, join(step, name)])),
      ...this.site,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_REPOSITORY: this.github.name,
      GITHUB_RUN_ID: String(1000 + ++this.#clock),
      GITHUB_ACTION_REF: "main",
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      ANTHROPIC_BASE_URL: this.model.url,
      CLAUDE_CODE_MAX_RETRIES: "0",
      ...this.env,
      ...env,
    };
  }

  get site() {
    const { url } = this.github;
    return { GITHUB_API_URL: `${url}/api`, GITHUB_GRAPHQL_URL: `${url}/graphql`, GITHUB_SERVER_URL: url };
  }

  /** Runs the action. The run must be green, unless `red` is true, or is "maybe". */
  async run(event, { red = false, onStart, nodeArgs = [], ...options } = {}) {
    const env = this.environment(event, options);
    const first = this.github.requests.length;
    const running = start(process.execPath, [...nodeArgs, join(ROOT, manifest.runs.main)], {
      env,
      cwd: env.GITHUB_WORKSPACE,
    });
    onStart?.(running.child);
    const { status, stdout, stderr } = await running;
    const log = stdout + stderr;
    assert.deepEqual([...this.github.errors, ...this.model.errors], []);
    if (red !== "maybe") assert.equal(status !== 0, red, log);
    const written = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)<<(\S+)\n([\s\S]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
    for (const name of Object.keys(outputs))
      assert.ok(name in manifest.outputs, `The output ${name} is not in action.yml.`);
    const summary = readFileSync(env.GITHUB_STEP_SUMMARY, "utf8");
    return {
      status,
      log,
      outputs,
      summary,
      event,
      error: /^::error::(.*)/m.exec(log)?.[1],
      requests: this.github.requests.slice(first),
    };
  }

  /** The reviews with a body, as opposed to the empty ones that come with replies. */
  reviewsBy(login) {
    return this.pull.reviews.filter((review) => review.author === login && review.body);
  }

  get reviews() {
    return this.reviewsBy(PAVO);
  }

  get review() {
    return this.reviews.at(-1);
  }

  get threads() {
    return this.pull.threads;
  }

  /** Pavo's comments in the conversation. */
  get remarks() {
    return this.pull.comments.filter((post) => post.author === PAVO).map((post) => post.body);
  }

  /** Checks all that Pavo has posted: the states of its reviews, and how many threads and remarks there are. */
  expect(states, threads = 0, remarks = 0) {
    const actual = {
      states: this.reviews.map((review) => review.state),
      threads: this.threads.length,
      remarks: this.remarks.length,
    };
    assert.deepEqual(
      actual,
      { states, threads, remarks },
      `${JSON.stringify(actual)}\n${this.review?.body}\n${this.remarks}`,
    );
  }
}

export const idOf = (thread) => thread.comments[0].id;
export const bodyOf = (thread) => thread.comments[0].body;
export const metaOf = (review) => JSON.parse(/<!-- pavo:meta (.*) -->$/.exec(review.body)[1]);
