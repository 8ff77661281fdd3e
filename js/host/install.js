// Installs the pinned Claude Code into the runner's tool cache.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { asError, failure } from "../error.js";
import { makeTemporaryFolder } from "./exit.js";
import { endOfRun, MEGABYTE, outputOf } from "./process.js";
import { downloadWithNpm, streamFromRegistry } from "./registry.js";

/** @import { Readable } from "node:stream" */

/**
 * One platform's build of Claude Code on npm.
 * @typedef {object} Build
 * @property {string} name The package's.
 * @property {string} version
 * @property {string} integrity Its archive's checksum, as `package-lock.json` writes it.
 */

/** From `package-lock.json`, filled in by the bundler. */
const PINNED = CLAUDE_CODE;

const EXECUTABLE_NAME = "claude";
const INFLATED_CHUNK_BYTES = MEGABYTE;
const HOW_TO_FIX = "To use a copy of your own, set `path_to_claude_code_executable`.";

const LOADED_FILES = "/proc/self/maps";
/** `libc.so.6`, or `libc-2.28.so` in older releases. */
const GLIBC_FILE = /\/libc(\.so\.6|-2\.\d+\.so)/;

/**
 * Installs into the first cache that can be written, unless that or an earlier one has this version.
 * @param {string[]} caches
 * @param {NodeJS.ProcessEnv} env For npm, which knows the runner's registry, proxy and certificates.
 * @param {(line: string) => void} log
 * @returns {Promise<string>} The executable's path.
 */
export async function installClaudeCode(caches, env, log) {
  const platform = platformName();
  const integrity = PINNED.integrity[platform];
  if (!integrity) throw failure("host", `Pavo cannot install Claude Code on ${platform}. ${HOW_TO_FIX}`);
  const build = { name: `@anthropic-ai/claude-code-${platform}`, version: PINNED.version, integrity };

  for (const cache of caches) {
    const destination = join(cache, "pavo-claude-code", PINNED.version, platform);
    const executable = join(destination, EXECUTABLE_NAME);
    if (existsSync(executable)) return executable;

    const staging = await makeFolderBeside(destination).catch((error) => {
      log(`Claude Code cannot be kept in ${cache} (${error.code}).`);
    });
    if (!staging) continue;
    try {
      await moveIntoPlace(await downloadAndUnpack(build, staging, env, log), destination);
      return executable;
    } catch (thrown) {
      throw failure("host", `Could not install Claude Code. ${asError(thrown).message} ${HOW_TO_FIX}`);
    }
  }
  throw failure("host", `Could not install Claude Code. Pavo cannot write to ${caches.join(" or ")}. ${HOW_TO_FIX}`);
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
 * Goes by the libraries that this process has loaded. `process.report` would tell too, but it blocks on DNS for every open
 * socket, and Node 20.12 cannot be told not to: https://github.com/nodejs/node/pull/55602
 * @returns {boolean}
 */
function usesMusl() {
  if (process.platform !== "linux" || !existsSync(LOADED_FILES)) return false;
  // Node 20.12's asynchronous `readFile` returns only the first 4 KB of it.
  return !GLIBC_FILE.test(readFileSync(LOADED_FILES, "utf8"));
}

/**
 * A temporary folder from which to rename, since that cannot cross file systems.
 * @param {string} destination
 * @returns {Promise<string>}
 */
async function makeFolderBeside(destination) {
  await mkdir(dirname(destination), { recursive: true });
  return makeTemporaryFolder(`${destination}-`);
}

/**
 * Unpacking while the archive comes in saves most of the wait. npm cannot do that, but it alone knows how to reach every
 * registry, so it is left whatever does not work without it.
 * @param {Build} build
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 * @param {(line: string) => void} log
 * @returns {Promise<string>} The package's folder.
 */
async function downloadAndUnpack(build, folder, env, log) {
  const npm = { cwd: folder, env };
  try {
    return await unpack(await streamFromRegistry(build, npm), build, join(folder, "streamed"), env);
  } catch (thrown) {
    endOfRun.throwIfAborted();
    // The message can quote the registry.
    const reason = asError(thrown).message.replace(/[\p{C}#]/gu, " ");
    log(`npm downloads Claude Code, which takes longer. The direct way failed: ${reason}`);
    return unpack(await downloadWithNpm(build, npm), build, join(folder, "downloaded"), env);
  }
}

/**
 * Takes the executable alone out of an archive. Throws unless the checksum matches, so that it is never moved to where
 * it would be run.
 * @param {Readable} archive
 * @param {Build} build
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string>} The package's folder.
 */
async function unpack(archive, { name, version, integrity }, folder, env) {
  await mkdir(folder);
  const hash = createHash("sha512");
  // Node inflates on a thread of its own, and twice as fast as tar's gzip.
  const inflated = createGunzip({ chunkSize: INFLATED_CHUNK_BYTES });
  archive.on("data", (chunk) => hash.update(chunk));

  const [received, extracted] = await Promise.allSettled([
    pipeline(archive, inflated, { signal: endOfRun }),
    outputOf("tar", ["-xf", "-", `package/${EXECUTABLE_NAME}`], { cwd: folder, env, input: inflated }),
  ]);
  if (received.status === "rejected") throw new Error(`Its archive did not arrive whole: ${received.reason.message}.`);
  // Before tar's error, of which another archive is the likely cause.
  if (`sha512-${hash.digest("base64")}` !== integrity) {
    throw new Error(`${name}@${version} does not match its pinned checksum.`);
  }
  if (extracted.status === "rejected") throw extracted.reason;
  return join(folder, "package");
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
