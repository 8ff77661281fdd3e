// Opens the archive of an npm package, from the registry that the runner's npm is set up for.

import { createReadStream } from "node:fs";
import { join } from "node:path";
import { json as readJson } from "node:stream/consumers";
import { send } from "./http.js";
import { outputOf } from "./process.js";

/** @import { Readable } from "node:stream" */

/**
 * @typedef {object} Release
 * @property {string} name With its scope.
 * @property {string} version
 */

/**
 * Where npm runs, and its variables.
 * @typedef {{ cwd: string, env: NodeJS.ProcessEnv }} NpmOptions
 */

/** Past either, npm downloads Claude Code instead. Like any child, it has ten minutes. */
const LIMITS = { silenceMs: 30_000, totalMs: 300_000 };
const SHORT_METADATA = { accept: "application/vnd.npm.install-v1+json, application/json" };

/**
 * The settings by which npm would take another way than Node does, as it prints them when they are not set. Those for
 * logins and certificates need no look: where one is needed, the request fails.
 */
const UNSET = { proxy: "null", "https-proxy": "null", noproxy: "", "local-address": "null", offline: "false" };

/**
 * The archive as it comes in. Throws if only npm knows how to get it, as with a registry that wants a login.
 * @param {Release} release
 * @param {NpmOptions} npm
 * @returns {Promise<Readable>}
 */
export async function streamFromRegistry({ name, version }, npm) {
  const registry = await plainRegistryFor(name, npm);
  const metadata = await get(`${registry}/${name.replace("/", "%2f")}`, SHORT_METADATA);
  const { versions } = /** @type {{ versions: Record<string, { dist: { tarball: string } }> }} */ (
    await readJson(metadata)
  );
  const address = versions[version]?.dist.tarball ?? "";
  // A mirror may pass on the address at its source, which the runner is not meant to reach.
  if (new URL(address).origin !== new URL(registry).origin) throw new Error("The archive is on another host.");
  return get(address);
}

/**
 * The archive, once npm has downloaded all of it.
 * @param {Release} release
 * @param {NpmOptions} npm
 * @returns {Promise<Readable>}
 */
export async function downloadWithNpm({ name, version }, npm) {
  const file = await outputOf("npm", ["pack", "--ignore-scripts", "--loglevel=error", `${name}@${version}`], npm);
  return createReadStream(join(npm.cwd, file.toString().trim()));
}

/**
 * Throws if npm is told to take a way of its own. npm itself refuses to print a setting that holds a password.
 * @param {string} name A package's.
 * @param {NpmOptions} npm
 * @returns {Promise<string>} Without a slash at its end.
 */
async function plainRegistryFor(name, npm) {
  const ofScope = `${name.split("/")[0]}:registry`;
  const output = await outputOf("npm", ["config", "get", "registry", ofScope, ...Object.keys(UNSET)], npm);
  const lines = output.toString().matchAll(/^(.+?)=(.*)$/gm);
  /** @type {Record<string, string>} */
  const settings = Object.fromEntries(Array.from(lines, ([, key, value]) => [key, value]));

  const isPlain = Object.entries(UNSET).every(([key, value]) => settings[key] === value);
  const registry = settings[ofScope] === "undefined" ? settings.registry : settings[ofScope];
  if (!isPlain || !registry) throw new Error("npm has settings of its own for the network.");
  return registry.replace(/\/+$/, "");
}

/**
 * @param {string} url
 * @param {Record<string, string>} [headers]
 * @returns {Promise<Readable>}
 */
async function get(url, headers) {
  const message = await send({ method: "GET", url, headers }, LIMITS);
  if (message.statusCode === 200) return message;
  message.destroy();
  throw new Error(`The registry answered ${message.statusCode}.`);
}
