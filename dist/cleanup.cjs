"use strict";

// js/action/workspace.js
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// js/host/git/listing.js
function pathIn(folder, path) {
  return Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(path, "latin1")]);
}

// js/host/exit.js
var HAS_PROCESS_GROUPS = process.platform !== "win32";

// js/host/process.js
var MEGABYTE = 1024 * 1024;
var DEFAULT_TIMEOUT_MS = 10 * 60 * 1e3;
var DEFAULT_MAX_BYTES = 256 * MEGABYTE;
var run = new AbortController();
var endOfRun = run.signal;

// js/host/git/repository.js
var NOWHERE = "/dev/null";
var NO_SIDE_EFFECTS = [
  // Both of these name programs for git to run.
  ["core.hooksPath", NOWHERE],
  ["core.fsmonitor", "false"],
  // Housekeeping would go on in the background after the run.
  ["maintenance.auto", "false"],
  ["gc.auto", "0"]
];
var SETTINGS = [
  ...NO_SIDE_EFFECTS,
  // In a container job, the workspace belongs to another user.
  ["safe.directory", "*"],
  // A link is written as a file that holds its target, so none leads outside.
  ["core.symlinks", "false"],
  ["submodule.recurse", "false"],
  // git reads these personal files even where it reads no personal settings.
  ["core.attributesFile", NOWHERE],
  ["core.excludesFile", NOWHERE],
  // As on GitHub, whatever the disk does.
  ["core.ignoreCase", "false"],
  // Unpacking many small objects is slower than keeping their pack.
  ["fetch.unpackLimit", "1"]
];

// js/action/job.js
var import_node_os = require("node:os");
var TEMP = process.env.RUNNER_TEMP || (0, import_node_os.tmpdir)();
var WORKSPACE = process.env.GITHUB_WORKSPACE || process.cwd();

// js/action/workspace.js
var GIT_FOLDER = (0, import_node_path.join)(WORKSPACE, ".git");
var OCCUPATION_FILE = (0, import_node_path.join)(TEMP, "pavo-workspace.json");
var LEFT_BY_THE_MODEL_STEP = ".claude-pr";
function restoreWorkspace() {
  const occupation = load();
  if (!occupation) return;
  const { aside, keptInGit, isEmptied, written = namesIn(WORKSPACE, [".git"]) } = occupation;
  if (isEmptied) {
    for (const name of [...written, LEFT_BY_THE_MODEL_STEP]) remove(pathIn(WORKSPACE, name));
    for (const name of namesIn(GIT_FOLDER, keptInGit)) remove(pathIn(GIT_FOLDER, name));
    save({ ...occupation, isEmptied: false });
  }
  moveContents((0, import_node_path.join)(aside, ".git"), GIT_FOLDER, []);
  moveContents(aside, WORKSPACE, [".git"]);
  remove(aside);
  if ((0, import_node_fs.readdirSync)(GIT_FOLDER).length === 0) (0, import_node_fs.rmdirSync)(GIT_FOLDER);
  remove(OCCUPATION_FILE);
}
function moveContents(from, to, except) {
  for (const name of namesIn(from, except)) {
    remove(pathIn(to, name));
    (0, import_node_fs.renameSync)(pathIn(from, name), pathIn(to, name));
  }
}
function namesIn(folder, except) {
  return (0, import_node_fs.readdirSync)(folder, "latin1").filter((name) => !except.includes(name));
}
function remove(path) {
  (0, import_node_fs.rmSync)(path, { recursive: true, force: true });
}
function save(occupation) {
  (0, import_node_fs.writeFileSync)(OCCUPATION_FILE, JSON.stringify(occupation));
  return occupation;
}
function load() {
  if (!(0, import_node_fs.existsSync)(OCCUPATION_FILE)) return null;
  const occupation = JSON.parse((0, import_node_fs.readFileSync)(OCCUPATION_FILE, "utf8"));
  const stillHolds = (0, import_node_path.dirname)(occupation.aside) === GIT_FOLDER && (0, import_node_fs.existsSync)(occupation.aside);
  return stillHolds ? occupation : null;
}

// js/cleanup.js
restoreWorkspace();
