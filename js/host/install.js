// Installs the pinned Claude Code into the runner's tool cache.

import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { asError, failure } from "../error.js";
import { makeTemporaryFolder } from "./exit.js";
import { outputOf } from "./process.js";

/**
 * One platform's build of Claude Code on npm.
 * @typedef {object} Build
 * @property {string} spec The package's name and version.
 * @property {string} integrity Its archive's checksum, as `package-lock.json` writes it.
 */

/** From `package-lock.json`, filled in by the bundler. */
const PINNED = CLAUDE_CODE;

const EXECUTABLE_NAME = "claude";
const HOW_TO_FIX = "To use a copy of your own, set `path_to_claude_code_executable`.";

/**
 * Does nothing if the cache already has this version.
 * @param {string} toolCache
 * @param {NodeJS.ProcessEnv} env For npm, which knows the runner's registry, proxy and certificates.
 * @returns {Promise<string>} The executable's path.
 */
export async function installClaudeCode(toolCache, env) {
  const platform = platformName();
  const integrity = PINNED.integrity[platform];
  if (!integrity) throw failure("host", `Pavo cannot install Claude Code on ${platform}. ${HOW_TO_FIX}`);

  const destination = join(toolCache, "pavo-claude-code", PINNED.version, platform);
  const executable = join(destination, EXECUTABLE_NAME);
  if (existsSync(executable)) return executable;

  // Beside the destination, because a rename cannot cross file systems.
  await mkdir(dirname(destination), { recursive: true });
  const staging = makeTemporaryFolder(`${destination}-`);
  try {
    const build = { spec: `@anthropic-ai/claude-code-${platform}@${PINNED.version}`, integrity };
    const unpacked = await downloadAndUnpack(build, staging, env);
    await moveIntoPlace(unpacked, destination);
    return executable;
  } catch (thrown) {
    throw failure("host", `Could not install Claude Code. ${asError(thrown).message} ${HOW_TO_FIX}`);
  }
}

/**
 * This machine as the names of Claude Code's packages have it, such as `linux-x64` or `linux-arm64-musl`.
 * @returns {string}
 */
function platformName() {
  const name = `${process.platform}-${process.arch}`;
  return usesMusl() ? `${name}-musl` : name;
}

/**
 * Node does not name its C library, but its report has a version of glibc wherever that is the one.
 * @returns {boolean}
 */
function usesMusl() {
  if (process.platform !== "linux") return false;
  const report = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  return !report.header.glibcVersionRuntime;
}

/**
 * Nothing of the archive is unpacked or run before its checksum has matched.
 * @param {Build} build
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string>} The package's folder.
 */
async function downloadAndUnpack({ spec, integrity }, folder, env) {
  const options = { cwd: folder, env };
  const archiveName = await outputOf("npm", ["pack", "--ignore-scripts", "--loglevel=error", spec], options);
  const archive = join(folder, archiveName.toString().trim());

  const actualIntegrity = await integrityOf(archive);
  if (actualIntegrity !== integrity) throw new Error(`${spec} does not match its pinned checksum.`);

  await outputOf("tar", ["-xzf", archive], options);
  return join(folder, "package");
}

/**
 * @param {string} path
 * @returns {Promise<string>}
 */
async function integrityOf(path) {
  const hash = createHash("sha512");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return `sha512-${hash.digest("base64")}`;
}

/**
 * Renames, so that no other job of this runner sees half an installation.
 * @param {string} unpacked
 * @param {string} destination
 * @returns {Promise<void>}
 */
async function moveIntoPlace(unpacked, destination) {
  try {
    await rename(unpacked, destination);
  } catch (error) {
    const anotherJobWasFirst = existsSync(join(destination, EXECUTABLE_NAME));
    if (!anotherJobWasFirst) throw error;
  }
}
