// Installs the pinned Claude Code into the runner's tool cache.

import { createReadStream, existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { failure } from "../error.js";
import { output } from "./process.js";

/** From `package-lock.json`, filled in by the bundler. */
const pin = CLAUDE_CODE;

function platform() {
  const report = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  const musl = process.platform === "linux" && !report.header.glibcVersionRuntime;
  return `${process.platform}-${process.arch}${musl ? "-musl" : ""}`;
}

/**
 * @param {string} cache
 * @param {NodeJS.ProcessEnv} env For npm, which knows the runner's registry, proxy and certificates.
 * @returns {Promise<string>} The executable.
 */
export async function install(cache, env) {
  const name = platform();
  const integrity = pin.integrity[name];
  const fix = "To use a copy of your own, set `path_to_claude_code_executable`.";
  if (!integrity) throw failure("host", `Pavo cannot install Claude Code on ${name}. ${fix}`);
  const home = join(cache, "pavo-claude-code", pin.version, name);
  const executable = join(home, "claude");
  if (existsSync(executable)) return executable;

  await mkdir(dirname(home), { recursive: true });
  const cwd = await mkdtemp(`${home}-`);
  try {
    const spec = `@anthropic-ai/claude-code-${name}@${pin.version}`;
    const packed = await output("npm", ["pack", "--ignore-scripts", "--loglevel=error", spec], { cwd, env });
    const archive = join(cwd, packed.toString().trim());
    const hash = (await import("node:crypto")).createHash("sha512");
    for await (const chunk of createReadStream(archive)) hash.update(chunk);
    if (`sha512-${hash.digest("base64")}` !== integrity) throw new Error(`${spec} does not match its pinned checksum.`);
    await output("tar", ["-xzf", archive], { cwd, env });
    // The rename makes it appear whole. Another job of this runner may have been first.
    await rename(join(cwd, "package"), home).catch((error) => existsSync(executable) || Promise.reject(error));
    return executable;
  } catch (error) {
    throw failure("host", `Could not install Claude Code. ${/** @type {Error} */ (error).message} ${fix}`);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
