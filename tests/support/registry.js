// An npm registry on loopback that offers one archive as the pinned Claude Code.

import { execFileSync } from "node:child_process";
import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { json, serve } from "./http.js";
import { ROOT, scratch } from "./process.js";

const PACKAGE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
export const VERSION = JSON.parse(readFileSync(join(ROOT, "node_modules", PACKAGE, "package.json"))).version;

let packedClaudeCode;

/** The path of a package's archive. */
export function pack(spec) {
  const cwd = scratch();
  const fileName = execFileSync("npm", ["pack", "--silent", "--prefer-offline", spec], { cwd, encoding: "utf8" });
  return join(cwd, fileName.trim());
}

/** The archive of the project's own Claude Code, which is in npm's cache since `npm ci`. */
export function claudeCodeArchive() {
  packedClaudeCode ??= pack(`${PACKAGE}@${VERSION}`);
  return packedClaudeCode;
}

/**
 * `downloads` names the client of each request for the archive, and `requests` has the address of every request.
 * With `token` it wants that login, with `tls` it speaks HTTPS, and `send` replaces the sending of the archive.
 */
export async function startRegistry(archive, { token, tls, send } = {}) {
  const requests = [];
  const downloads = [];

  const server = await serve((request, _body, response) => {
    requests.push(request.url);
    if (token && request.headers.authorization !== `Bearer ${token}`) {
      json(response, 401, {});
    } else if (request.url.endsWith(".tgz")) {
      downloads.push(request.headers["user-agent"].split("/")[0]);
      const bytes = createReadStream(archive);
      send ? send(bytes, response) : bytes.pipe(response);
    } else {
      const tarball = `${tls ? "https" : "http"}://${request.headers.host}/package.tgz`;
      const release = { name: PACKAGE, version: VERSION, dist: { tarball } };
      json(response, 200, { name: PACKAGE, "dist-tags": {}, versions: { [VERSION]: release } });
    }
  }, tls);
  return { ...server, requests, downloads };
}

/** Makes the world's runner a fresh one: no Claude Code, an empty tool cache, and these variables. */
export function withoutClaudeCode(world, env) {
  world.inputs = { path_to_claude_code_executable: "" };
  world.env = { npm_config_update_notifier: "false", RUNNER_TOOL_CACHE: scratch(), ...env };
}
