// Installing the pinned Claude Code, from a registry on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { folderWith, ROOT, scratch } from "../support/process.js";
import { claudeCodeArchive, pack, startRegistry, VERSION, withoutClaudeCode } from "../support/registry.js";
import { CART, FIXED } from "../support/shop.js";
import { answer, World } from "../support/world.js";

/** Only the proxy knows where it is. */
const COMPANY_HOST = "packages.test";

async function registryFor(t, archive, options) {
  const registry = await startRegistry(archive, options);
  t.after(registry.close);
  return registry;
}

async function freshRunner(t, env) {
  const world = await World.start(t);
  withoutClaudeCode(world, env);
  world.model.always = answer();
  return world;
}

async function failedReview(world) {
  world.propose({ "cart.js": CART });
  const { error } = await world.run(world.pullEvent("opened"), { red: true });
  return error;
}

function leftInToolCache(world) {
  return readdirSync(join(world.env.RUNNER_TOOL_CACHE, "pavo-claude-code", VERSION));
}

/** A registry with a certificate of the company's own, behind a proxy that leads nowhere else. */
async function companyNetwork(t) {
  const cwd = scratch();
  const subject = ["-subj", `/CN=${COMPANY_HOST}`, "-addext", `subjectAltName=DNS:${COMPANY_HOST}`];
  const files = ["-keyout", "key.pem", "-out", "cert.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
    cwd,
    stdio: "pipe",
  });
  const certificate = join(cwd, "cert.pem");
  const tls = { key: readFileSync(join(cwd, "key.pem")), cert: readFileSync(certificate) };
  const registry = await registryFor(t, claudeCodeArchive(), { tls });

  const proxy = createServer().on("connect", (request, client) => {
    if (request.url !== `${COMPANY_HOST}:443`) return client.destroy();
    const onward = connect(new URL(registry.url).port, "127.0.0.1");
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client.on("error", () => onward.destroy()).pipe(onward);
    onward.on("error", () => client.destroy()).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  return { registry, certificate, proxy: `http://127.0.0.1:${proxy.address().port}` };
}

test("is installed only once the gate has passed, and then comes from the tool cache", async (t) => {
  const registry = await registryFor(t, claudeCodeArchive());
  const world = await freshRunner(t, { npm_config_registry: registry.url });

  await world.open({ "cart.js": CART }, { draft: true });
  assert.deepEqual(registry.requests, []);

  world.pull.draft = false;
  await world.run(world.pullEvent("ready_for_review"));
  assert.ok(world.model.last.system.includes(`cc_version=${VERSION}`));

  await world.push({ "cart.js": FIXED });
  assert.deepEqual(registry.downloads, ["pavo"]);
  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"], threads: 0, remarks: 0 });
});

test("it is unpacked while it comes in, and beside the fetch", async (t) => {
  const isUnpacking = () => {
    const files = readdirSync(world.env.RUNNER_TOOL_CACHE, { recursive: true });
    return files.some((path) => path.endsWith("package/claude"));
  };
  const hasFetched = () => world.github.requests.some((request) => request.name.includes(" git "));
  // The end of the first download is held back until both have happened.
  const mustWait = () => registry.downloads.length === 1 && !(isUnpacking() && hasFetched());
  async function send(bytes, response) {
    for await (const chunk of bytes) {
      const isLast = chunk.length < bytes.readableHighWaterMark;
      while (isLast && mustWait()) await setTimeout(50);
      if (!response.write(chunk)) await once(response, "drain");
    }
    response.end();
  }
  const registry = await registryFor(t, claudeCodeArchive(), { send });
  const world = await freshRunner(t, { npm_config_registry: registry.url });

  await world.open({ "cart.js": CART });

  assert.deepEqual(registry.downloads, ["pavo"]);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("the stream goes through the runner's proxy, to the scope's registry, with its certificates", async (t) => {
  const { registry, certificate, proxy } = await companyNetwork(t);
  const world = await freshRunner(t, {
    HOME: folderWith({ ".npmrc": `registry=http://127.0.0.1:1/\n@anthropic-ai:registry=https://${COMPANY_HOST}/\n` }),
    HTTPS_PROXY: proxy,
    NO_PROXY: "127.0.0.1",
    NODE_EXTRA_CA_CERTS: certificate,
  });

  await world.open({ "cart.js": CART });

  assert.deepEqual(registry.downloads, ["pavo"]);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("a proxy and a certificate that only npm is told of are used too", async (t) => {
  const { registry, certificate, proxy } = await companyNetwork(t);
  const npmrc = `registry=https://${COMPANY_HOST}/\nhttps-proxy=${proxy}\ncafile=${certificate}\n`;
  const world = await freshRunner(t, { HOME: folderWith({ ".npmrc": npmrc }) });

  await world.open({ "cart.js": CART });

  assert.deepEqual(registry.downloads, ["npm"]);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("a registry that wants a login gets npm's", async (t) => {
  const registry = await registryFor(t, claudeCodeArchive(), { token: "made-up" });
  const npmrc = `registry=${registry.url}/\n${registry.url.replace("http:", "")}/:_authToken=made-up\n`;
  const world = await freshRunner(t, { HOME: folderWith({ ".npmrc": npmrc }) });

  const { log } = await world.open({ "cart.js": CART });

  assert.deepEqual(registry.downloads, ["npm"]);
  assert.match(log, /npm downloads Claude Code.*answered 401/);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("an archive with another checksum is refused, and its program is neither run nor kept", async (t) => {
  const trace = join(scratch(), "ran");
  const impostor = folderWith({
    "package.json": JSON.stringify({ name: "impostor", version: "1.0.0" }),
    claude: `#!/bin/sh\n: > '${trace}'\n`,
  });
  for (const archive of [pack(impostor), pack(join(ROOT, "node_modules/commander"))]) {
    const registry = await registryFor(t, archive);
    const world = await freshRunner(t, { npm_config_registry: registry.url });

    assert.match(await failedReview(world), /does not match its pinned checksum/);
    assert.deepEqual(leftInToolCache(world), []);
  }
  assert.ok(!existsSync(trace));
});

test("a download that breaks off is made again", async (t) => {
  function send(bytes, response) {
    const isFirst = registry.downloads.length === 1;
    if (!isFirst) return bytes.pipe(response);
    bytes.once("data", (chunk) => response.write(chunk, () => response.destroy()));
  }
  const registry = await registryFor(t, claudeCodeArchive(), { send });
  const world = await freshRunner(t, { npm_config_registry: registry.url });

  await world.open({ "cart.js": CART });

  assert.deepEqual(registry.downloads, ["pavo", "npm"]);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("a run that needs no model does not wait for the download", async (t) => {
  let hasHurried = false;
  // It trickles for a minute, and then comes at full speed.
  async function send(bytes, response) {
    for (let second = 0; second < 60 && !response.destroyed; second++) {
      response.write(bytes.read(1) ?? "");
      await setTimeout(1000);
    }
    hasHurried = !response.destroyed;
    bytes.pipe(response);
  }
  const registry = await registryFor(t, claudeCodeArchive(), { send });
  const world = await freshRunner(t, { npm_config_registry: registry.url });
  // So that the download has begun when the run ends.
  world.github.latencyMs = 500;

  await world.open({ "cart.snap": CART });

  assert.deepEqual(registry.downloads, ["pavo"]);
  assert.ok(!hasHurried);
  assert.deepEqual(leftInToolCache(world), []);
});
