// Installing the pinned Claude Code, from a registry on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createReadStream, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { json, serve } from "../support/http.js";
import { ROOT, scratch } from "../support/process.js";
import { CART, FIXED } from "../support/shop.js";
import { answer, World } from "../support/world.js";
import { read } from "./project-files.js";

const PACKAGE = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
const VERSION = JSON.parse(read(`node_modules/${PACKAGE}/package.json`)).version;

/** The path of a package's archive. That of the project's own Claude Code is in npm's cache since `npm ci`. */
function pack(spec) {
  const cwd = scratch();
  const fileName = execFileSync("npm", ["pack", "--silent", "--prefer-offline", spec], { cwd, encoding: "utf8" });
  return join(cwd, fileName.trim());
}

/** A registry that offers `archive` as the pinned Claude Code, and keeps the address of each request. */
async function startRegistry(t, archive) {
  const requests = [];
  const server = await serve((request, _body, response) => {
    requests.push(request.url);
    if (request.url.endsWith(".tgz")) {
      createReadStream(archive).pipe(response);
    } else {
      const release = { name: PACKAGE, version: VERSION, dist: { tarball: `${server.url}/package.tgz` } };
      json(response, 200, { name: PACKAGE, "dist-tags": {}, versions: { [VERSION]: release } });
    }
  });
  t.after(() => server.close());
  return { url: server.url, requests };
}

/** A world whose runner has no Claude Code, and an empty tool cache. */
async function startWorldThatInstallsFrom(t, registry) {
  const world = await World.start(t);
  world.inputs = { path_to_claude_code_executable: "" };
  world.env = { npm_config_registry: registry.url, npm_config_update_notifier: "false", RUNNER_TOOL_CACHE: scratch() };
  return world;
}

test("is installed only once the gate has passed, and then comes from the tool cache", async (t) => {
  const registry = await startRegistry(t, pack(`${PACKAGE}@${VERSION}`));
  const world = await startWorldThatInstallsFrom(t, registry);

  await world.open({ "cart.js": CART }, { draft: true });
  assert.deepEqual(registry.requests, []);

  world.pull.draft = false;
  world.model.always = answer();
  await world.run(world.pullEvent("ready_for_review"));
  assert.ok(world.model.last.system.includes(`cc_version=${VERSION}`));

  const requestsToInstall = registry.requests.length;
  await world.push({ "cart.js": FIXED });
  assert.deepEqual(registry.requests.slice(requestsToInstall), []);
  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"], threads: 0, remarks: 0 });
});

test("an archive with another checksum is refused and not kept", async (t) => {
  const anotherPackage = pack(join(ROOT, "node_modules/commander"));
  const registry = await startRegistry(t, anotherPackage);
  const world = await startWorldThatInstallsFrom(t, registry);

  world.propose({ "cart.js": CART });
  const { error } = await world.run(world.pullEvent("opened"), { red: true });

  assert.match(error, /does not match its pinned checksum/);
  const cacheFolder = join(world.env.RUNNER_TOOL_CACHE, "pavo-claude-code", VERSION);
  assert.deepEqual(readdirSync(cacheFolder), []);
});
