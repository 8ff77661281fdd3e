// What each command does: it turns its parsed arguments into a task for Rust.

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, resolve, sep } from "node:path";
import { siteOf } from "../environment.js";
import { failure } from "../error.js";
import { makeTemporaryFolder } from "../host/exit.js";
import { STANDARD_INPUT } from "../host/files.js";
import { ownCommit } from "./commit.js";
import { doctorHandlers } from "./doctor.js";
import { DEFAULT_JUDGE } from "./options.js";
import { perform } from "./perform.js";
import { scopeOf } from "./scope.js";
import { githubToken, requireGithubToken } from "./tokens.js";

/** @import { Command } from "commander" */
/** @import { BacktestCommand, CheckCommand, DoctorCommand, EvalCommand, Format, Inputs, StartingPoint, ReviewCommand, Severity } from "../types/host.js" */
/** @import { ScopeOptions } from "./scope.js" */

/**
 * @typedef {object} ModelOptions
 * @property {boolean} [deep]
 * @property {string} [model]
 * @property {string} [effort]
 * @property {string} [instructions]
 * @property {string} [extends]
 * @property {string} claude
 */

/**
 * @typedef {object} TrialOptions
 * @property {string} [config]
 * @property {string} [judgeModel]
 * @property {string} [exchange]
 * @property {string} [save]
 * @property {Format} format
 */

/**
 * @typedef {object} BacktestOptions
 * @property {boolean} [list]
 * @property {number} limit
 * @property {string} [since]
 * @property {number} [maxCost]
 * @property {boolean} [fresh]
 */

/**
 * @typedef {object} PullOptions
 * @property {number} [pr]
 * @property {string} [repo]
 * @property {string} [bot]
 */

/**
 * @typedef {object} ReviewOptions
 * @property {string} [base]
 * @property {Format} format
 * @property {Severity} [failOn]
 * @property {boolean} [fresh]
 * @property {boolean} [fix]
 * @property {boolean} [post]
 * @property {boolean} [printPrompt]
 * @property {string[]} [answer]
 */

/** Without links, as git reports the repository's root, so that Rust can compare the two. */
const cwd = realpathSync(process.cwd());

const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE } = process.env;

/** @type {StartingPoint} */
const place = {
  cwd,
  gitDir: GIT_DIR ? resolve(GIT_DIR) : undefined,
  workTree: GIT_WORK_TREE && isAbsolute(GIT_WORK_TREE) ? GIT_WORK_TREE : undefined,
  index: GIT_INDEX_FILE || undefined,
};

/** The cases that ship with the package, beside dist/. */
const STARTER_SET = join(__dirname, "../eval");

/** What `pavo metrics` reads of a repository without `--limit`. */
const RECENT_PULLS = 100;
const PULLS_OF_A_PERIOD = 1000;

/**
 * `pavo review`
 * @param {string[]} paths
 * @param {ReviewOptions & ScopeOptions & PullOptions & ModelOptions} options
 * @returns {Promise<void>}
 */
export async function review(paths, options) {
  checkPullOptions(options);
  if (options.pr && paths.length > 0) throw failure("usage", "A pull request is reviewed whole. Name no paths.");

  /** @type {ReviewCommand} */
  const command = {
    place,
    build: BUILD,
    scope: await scopeOf(options),
    paths: paths.map((typed) => ({ typed, absolute: absolutePath(typed) })),
    base: options.base,
    pr: options.pr,
    bot: options.bot,
    post: options.post ?? false,
    site: siteOf(options.repo ?? ""),
    deep: options.deep ?? false,
    fresh: options.fresh ?? false,
    fix: options.fix ?? false,
    failOn: options.failOn,
    format: options.format,
    color: terminalWantsColor(),
    printPrompt: options.printPrompt ?? false,
    scratch: makeScratchFolder(),
    answers: (options.answer ?? []).map(answerPath),
    inputs: asActionInputs(options),
  };
  return perform({ review: command }, options.claude);
}

/**
 * `pavo findings`
 * @param {{ format: Format } & PullOptions} options
 * @returns {Promise<void>}
 */
export function findings(options) {
  checkPullOptions(options);
  const { pr, repo = "", bot, format } = options;
  const color = terminalWantsColor();
  return perform({ findings: { place, scratch: makeScratchFolder(), site: siteOf(repo), pr, bot, format, color } });
}

/**
 * `pavo fix`
 * @param {string[]} ids
 * @param {PullOptions} options
 * @returns {Promise<void>}
 */
export function fix(ids, options) {
  checkPullOptions(options);
  const { pr, repo = "", bot } = options;
  return perform({ fix: { place, scratch: makeScratchFolder(), ids, site: siteOf(repo), pr, bot } });
}

/**
 * `pavo dismiss`
 * @param {string[]} words
 * @returns {Promise<void>}
 */
export function dismiss(words) {
  return perform({ dismiss: { place, scratch: makeScratchFolder(), words } });
}

/**
 * `pavo init`
 * @param {{ app?: boolean, hook?: boolean, agent?: boolean }} options
 * @returns {Promise<void>}
 */
export function init({ app = false, hook = false, agent = false }) {
  const program = absolutePath(__filename);
  return perform({ init: { place, scratch: makeScratchFolder(), commit: ownCommit(), program, app, hook, agent } });
}

/**
 * `pavo doctor`
 * @param {{ repo?: string, claude?: string }} options
 * @returns {Promise<void>}
 */
export async function doctor({ repo = "", claude }) {
  /** @type {DoctorCommand} */
  const command = {
    place,
    scratch: makeScratchFolder(),
    site: siteOf(repo),
    commit: ownCommit(),
    claude,
    hasToken: githubToken !== "",
  };
  return perform({ doctor: command }, claude, await doctorHandlers());
}

/**
 * `pavo check`
 * @param {string[]} paths
 * @param {{ config?: string, extends?: string }} options
 * @returns {Promise<void>}
 */
export function check(paths, options) {
  /** @type {CheckCommand} */
  const command = {
    place,
    scratch: makeScratchFolder(),
    site: siteOf(""),
    inputs: asActionInputs(options),
    config: options.config,
    paths: paths.map(absolutePath),
  };
  return perform({ check: command });
}

/**
 * `pavo metrics`
 * @param {{ repo?: string[], owner?: string, bot?: string, since?: string, limit?: number, format: Format }} options
 * @returns {Promise<void>}
 */
export function metrics({ repo, owner: typedOwner, bot, since, limit, format }) {
  const owner = typedOwner?.trim().replace(/^@/, "") || undefined;
  const fromVariable = owner ? [] : [process.env.REPO ?? ""];
  const repositories = (repo ?? fromVariable).filter((name) => name.trim() !== "");
  if (!owner && repositories.length === 0) throw failure("usage", "Name what to read: --repo OWNER/NAME, or --owner.");
  requireGithubToken();

  limit ??= since === undefined ? RECENT_PULLS : PULLS_OF_A_PERIOD;
  return perform({ metrics: { site: siteOf(""), repositories, owner, bot, since, limit, format } });
}

/**
 * `pavo replay`
 * @param {string} file
 * @param {{ config?: string }} options
 * @returns {Promise<void>}
 */
export function replay(file, { config }) {
  return perform({ replay: { file, config } });
}

/**
 * `pavo eval`
 * @param {string[]} givenFolders
 * @param {{ answers?: string, judge?: boolean } & TrialOptions & ModelOptions} options
 * @returns {Promise<void>}
 */
export function evaluate(givenFolders, options) {
  const folders = givenFolders.length > 0 ? givenFolders : [STARTER_SET];
  /** @type {EvalCommand} */
  const command = {
    cases: folders.flatMap(findCases),
    scratch: makeScratchFolder(),
    site: siteOf(""),
    config: options.config,
    judgeModel: options.judgeModel ?? (options.judge ? DEFAULT_JUDGE : undefined),
    exchange: options.exchange,
    answers: options.answers,
    save: options.save,
    format: options.format,
    deep: options.deep ?? false,
    inputs: asActionInputs(options),
  };
  return perform({ eval: command }, options.claude);
}

/**
 * `pavo backtest`
 * @param {string[]} fixes
 * @param {BacktestOptions & TrialOptions & ModelOptions} options
 * @param {Command} parsed
 * @returns {Promise<void>}
 */
export function backtest(fixes, options, parsed) {
  const choosesFixes = options.since !== undefined || parsed.getOptionValueSource("limit") === "cli";
  if (fixes.length > 0 && choosesFixes) {
    throw failure(
      "usage",
      "--limit and --since choose among the fixes that Pavo finds. Leave them out if you name some.",
    );
  }
  /** @type {BacktestCommand} */
  const command = {
    place,
    scratch: makeScratchFolder(),
    site: siteOf(""),
    fixes,
    limit: options.limit,
    since: options.since,
    list: options.list ?? false,
    save: options.save === undefined ? undefined : absolutePath(options.save),
    inputs: asActionInputs(options),
    config: options.config,
    deep: options.deep ?? false,
    judgeModel: options.judgeModel ?? DEFAULT_JUDGE,
    maxCost: options.maxCost,
    fresh: options.fresh ?? false,
    exchange: options.exchange,
    format: options.format,
  };
  return perform({ backtest: command }, options.claude);
}

/**
 * @param {PullOptions & { post?: boolean }} options
 * @returns {void}
 */
function checkPullOptions({ pr, repo, bot, post }) {
  if (pr) {
    requireGithubToken();
  } else if (post || repo || bot) {
    throw failure("usage", `${post ? "--post, " : ""}--repo and --bot go with --pr NUMBER.`);
  }
}

/** @returns {string} */
function makeScratchFolder() {
  return makeTemporaryFolder(join(tmpdir(), "pavo-"));
}

/**
 * The folders at or directly below `folder` that hold a case.
 * @param {string} folder
 * @returns {string[]}
 */
function findCases(folder) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  const candidates = [folder, ...names.map((name) => join(folder, name))];
  const cases = candidates.filter((candidate) => existsSync(join(candidate, "case.json")));
  if (cases.length === 0) throw failure("usage", `${folder} holds no case.json, nor does a folder directly in it.`);
  return cases.map(absolutePath);
}

/**
 * These options are read as the action's inputs of the same names are.
 * @param {Partial<ModelOptions>} options
 * @returns {Inputs}
 */
function asActionInputs({ model = "", effort = "", instructions = "", extends: shared = "" }) {
  return { model, effort, instructions, extends: shared };
}

/**
 * @param {string} argument A file, or `-` for standard input.
 * @returns {string}
 */
function answerPath(argument) {
  return argument === "-" ? STANDARD_INPUT : argument;
}

/**
 * With `/` between names on every platform, as Rust expects.
 * @param {string} path
 * @returns {string}
 */
function absolutePath(path) {
  return resolve(cwd, path).replaceAll(sep, "/");
}

/** @returns {boolean} */
function terminalWantsColor() {
  const isTurnedOff = Boolean(process.env.NO_COLOR) || process.env.TERM === "dumb";
  return process.stdout.isTTY === true && !isTurnedOff;
}
