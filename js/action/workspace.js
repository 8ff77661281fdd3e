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
import { basename, dirname, isAbsolute, join } from "node:path";
import { checkOut } from "../host/git/checkout.js";
import { pathIn } from "../host/git/listing.js";
import { ATTRIBUTES, isolatedGit } from "../host/git/repository.js";
import { namesInWorkspace, TEMP, WORKSPACE } from "./job.js";

/** @import { RawPath } from "../host/git/listing.js" */
/** @import { Handlers } from "../session.js" */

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

/** claude-code-action keeps copies of some of the checkout's files here. */
const LEFT_BY_THE_MODEL_STEP = ".claude-pr";

/** @type {Pick<Handlers, "occupyWorkspace" | "restoreWorkspace">} */
export const workspaceHandlers = {
  occupyWorkspace: ({ dir, commit, url }) => occupyWorkspace(dir, commit, url),
  restoreWorkspace,
};

/**
 * @param {string} dir Pavo's repository.
 * @param {string} commit
 * @param {string} url
 * @returns {Promise<string[]>} The paths that cannot be written.
 */
async function occupyWorkspace(dir, commit, url) {
  removeAttributesOfEarlierRelease();
  const occupation = setAside();
  const leftOut = await checkOut(dir, commit, WORKSPACE);
  keepCloudLogin();

  // claude-code-action needs a repository with a commit and an origin. Pavo's attributes must not apply to other steps.
  const ownAttributes = join(dir, ".git/info");
  cpSync(join(dir, ".git"), GIT_FOLDER, { recursive: true, filter: (path) => path !== ownAttributes });
  await isolatedGit(WORKSPACE, ["update-ref", "--no-deref", "HEAD", commit]);
  await isolatedGit(WORKSPACE, ["remote", "add", "origin", url]);

  save({ ...occupation, written: namesIn(WORKSPACE, [".git"]) });
  return leftOut;
}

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

/** @returns {Occupation} */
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
  return save({ ...occupation, isEmptied: true });
}

/**
 * Google's login step leaves its file in the workspace, and the model's step needs it there.
 * @returns {void}
 */
function keepCloudLogin() {
  const path = process.env.GOOGLE_APPLICATION_CREDENTIALS;
  if (path && whereItIsNow(path) !== path) cpSync(whereItIsNow(path), path);
}

/**
 * A runner may still have the file that earlier releases left, which turns off LFS and line ends for every job.
 * @returns {void}
 */
function removeAttributesOfEarlierRelease() {
  const path = join(GIT_FOLDER, "info/attributes");
  if (existsSync(path) && readFileSync(path, "utf8") === ATTRIBUTES) remove(path);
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
 * @param {string | Buffer} path
 * @returns {void}
 */
function remove(path) {
  rmSync(path, { recursive: true, force: true });
}

/**
 * @param {Occupation} occupation
 * @returns {Occupation}
 */
function save(occupation) {
  writeFileSync(OCCUPATION_FILE, JSON.stringify(occupation));
  return occupation;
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
