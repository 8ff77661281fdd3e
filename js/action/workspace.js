// Lends the job's workspace to claude-code-action, which works nowhere else, and gives it back as it was.
//
// What the workspace holds may be left from any earlier job, and later ones may rely on it. So it is moved into a
// folder inside `.git`, which is on the same disk and closed to the model.

import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import * as core from "@actions/core";
import { namesInWorkspace, TEMP, WORKSPACE } from "./job.js";

/** @import { Handlers } from "../session.js" */

/** @typedef {string} RawPath A name need not be UTF-8, so this has one character for each byte. */

/**
 * How far a job has come in occupying its workspace, and so what there is to undo.
 * @typedef {object} Occupation
 * @property {string} aside The folder that holds what the workspace did, and in its `.git` what that did.
 * @property {string[]} keptInGit What has stayed in `.git`.
 * @property {boolean} isEmptied Whether all the rest has been moved.
 * @property {RawPath[]} [written] What the checkout has put at the top, once it is complete.
 */

const GIT_FOLDER = join(WORKSPACE, ".git");
const OCCUPATION_FILE = join(TEMP, "pavo-workspace.json");

/**
 * claude-code-action keeps copies of some of the checkout's files here.
 * https://github.com/anthropics/claude-code-action/blob/v1.0.200/docs/security.md
 */
const LEFT_BY_THE_MODEL_STEP = ".claude-pr";

/** The variables that name a file with which Claude Code logs in to a cloud. Google's step leaves it in the workspace. */
const LOGIN_FILES = [
  "GOOGLE_APPLICATION_CREDENTIALS",
  "AWS_WEB_IDENTITY_TOKEN_FILE",
  "AWS_SHARED_CREDENTIALS_FILE",
  "AWS_CONFIG_FILE",
];

/** @type {Pick<Handlers, "emptyWorkspace" | "occupyWorkspace" | "restoreWorkspace">} */
export const workspaceHandlers = {
  emptyWorkspace() {
    setAside();
  },

  occupyWorkspace({ dir }) {
    moveLoginsOut();
    // Pavo's attributes must not apply to other steps.
    const ownAttributes = join(dir, ".git/info");
    cpSync(join(dir, ".git"), GIT_FOLDER, { recursive: true, filter: (path) => path !== ownAttributes });

    const occupation = load();
    if (occupation) save({ ...occupation, written: namesIn(WORKSPACE, [".git"]) });
  },

  restoreWorkspace,
};

/**
 * Does nothing unless this job has occupied the workspace. What later steps have added at the top is theirs, and stays.
 * @returns {void}
 */
export function restoreWorkspace() {
  const occupation = load();
  if (!occupation) return;
  const { aside, keptInGit, isEmptied, written = namesIn(WORKSPACE, [".git"]) } = occupation;

  if (isEmptied) {
    for (const name of [...written, LEFT_BY_THE_MODEL_STEP]) remove(pathIn(WORKSPACE, name));
    for (const name of namesIn(GIT_FOLDER, keptInGit)) remove(pathIn(GIT_FOLDER, name));
    // From here on, the workspace holds files that are not Pavo's.
    save({ ...occupation, isEmptied: false });
  }
  moveContents(join(aside, ".git"), GIT_FOLDER, []);
  moveContents(aside, WORKSPACE, [".git"]);

  remove(aside);
  if (readdirSync(GIT_FOLDER).length === 0) rmdirSync(GIT_FOLDER);
  remove(OCCUPATION_FILE);
}

/**
 * @param {string} path
 * @returns {string} Another path if it is in the workspace, and has been set aside.
 */
export function whereItIsNow(path) {
  const names = isAbsolute(path) && namesInWorkspace(path);
  const occupation = load();
  if (!names || !occupation) return path;
  const setAside = join(occupation.aside, ...names);
  return existsSync(setAside) ? setAside : path;
}

/** @returns {void} */
function setAside() {
  mkdirSync(GIT_FOLDER, { recursive: true });
  const aside = mkdtempSync(join(GIT_FOLDER, "pavo-aside-"));
  mkdirSync(join(aside, ".git"));
  // The later steps of the job must find this action, which the reusable workflows keep in a folder of `.git`.
  const ownFolder = namesInWorkspace(__dirname)?.slice(1, 2) ?? [];
  const occupation = { aside, keptInGit: [basename(aside), ...ownFolder], isEmptied: false };
  save(occupation);

  moveContents(WORKSPACE, aside, [".git"]);
  moveContents(GIT_FOLDER, join(aside, ".git"), occupation.keptInGit);
  save({ ...occupation, isEmptied: true });
}

/**
 * The model's step needs its login, and the model can read all of the workspace. So the later steps are sent to a copy
 * outside it.
 * @returns {void}
 */
function moveLoginsOut() {
  for (const variable of LOGIN_FILES) {
    const value = process.env[variable];
    const path = value && resolve(WORKSPACE, value);
    if (!path || whereItIsNow(path) === path) continue;

    const copy = join(mkdtempSync(join(TEMP, "pavo-login-")), basename(path));
    cpSync(whereItIsNow(path), copy, { dereference: true });
    core.exportVariable(variable, copy);
    // A step that sets the variable itself must not log in with a file of the pull request.
    remove(path);
  }
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string[]} except
 * @returns {void}
 */
function moveContents(from, to, except) {
  for (const name of namesIn(from, except)) {
    remove(pathIn(to, name));
    renameSync(pathIn(from, name), pathIn(to, name));
  }
}

/**
 * @param {string} folder
 * @param {string[]} except
 * @returns {RawPath[]}
 */
function namesIn(folder, except) {
  return readdirSync(folder, "latin1").filter((name) => !except.includes(name));
}

/**
 * @param {string} folder
 * @param {RawPath} name
 * @returns {Buffer}
 */
function pathIn(folder, name) {
  return Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
}

/**
 * @param {string | Buffer} path
 * @returns {void}
 */
function remove(path) {
  rmSync(path, { recursive: true, force: true });
}

/**
 * @param {Occupation} occupation
 * @returns {void}
 */
function save(occupation) {
  writeFileSync(OCCUPATION_FILE, JSON.stringify(occupation));
}

/** @returns {Occupation | null} */
function load() {
  if (!existsSync(OCCUPATION_FILE)) return null;
  /** @type {Occupation} */
  const occupation = JSON.parse(readFileSync(OCCUPATION_FILE, "utf8"));
  // A later step may have emptied the workspace for a checkout of its own.
  const stillHolds = dirname(occupation.aside) === GIT_FOLDER && existsSync(occupation.aside);
  return stillHolds ? occupation : null;
}
