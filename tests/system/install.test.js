// Installing the pinned Claude Code, from a registry on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { json, serve } from "../support/http.js";
import { ROOT, scratch } from "../support/process.js";
import { CART, FIXED } from "../support/shop.js";
import { answer, World } from "../support/world.js";

const name = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
const { version } = JSON.parse(readFileSync(join(ROOT, "node_modules", name, "package.json")));

/** The archive of a package. That of the project's own Claude Code is in npm's cache since `npm ci`. */
function pack(spec) {
  const cwd = scratch();
  return join(
    cwd,
    execFileSync("npm", ["pack", "--silent", "--prefer-offline", spec], { cwd, encoding: "utf8" }).trim(),
  );
}

async function withRegistry(t, archive) {
  const world = await World.start(t);
  const requests = [];
  const registry = await serve((request, _, response) => {
    requests.push(request.url);
    if (request.url.endsWith(".tgz")) return createReadStream(archive).pipe(response);
    const dist = { tarball: `${registry.url}/package.tgz` };
    json(response, 200, { name, "dist-tags": {}, versions: { [version]: { name, version, dist } } });
  });
  t.after(registry.close);
  world.inputs = { path_to_claude_code_executable: "" };
  world.env = { npm_config_registry: registry.url, npm_config_update_notifier: "false", RUNNER_TOOL_CACHE: scratch() };
  return [world, requests];
}

test("is installed only once the gate has passed, and then comes from the tool cache", async (t) => {
  const [world, requests] = await withRegistry(t, pack(`${name}@${version}`));
  await world.open({ "cart.js": CART }, { draft: true });
  assert.deepEqual(requests, []);

  world.pull.draft = false;
  world.model.always = answer();
  await world.run(world.pullEvent("ready_for_review"));
  assert.ok(world.model.last.system.includes(`cc_version=${version}`));
  requests.length = 0;
  await world.push({ "cart.js": FIXED });
  assert.deepEqual(requests, []);
  world.expect(["DISMISSED", "APPROVED"]);
});

test("an archive with another checksum is refused and not kept", async (t) => {
  const [world] = await withRegistry(t, pack(join(ROOT, "node_modules/commander")));
  world.propose({ "cart.js": CART });
  assert.match((await world.run(world.pullEvent("opened"), { red: true })).error, /does not match its pinned checksum/);
  assert.deepEqual(readdirSync(join(world.env.RUNNER_TOOL_CACHE, "pavo-claude-code", version)), []);
});
