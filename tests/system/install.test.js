// Installing the pinned Claude Code, from a registry on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { serveSockets, trickle } from "../support/http.js";
import {
  CLAUDE,
  folderWith,
  pathWith,
  preloading,
  ROOT,
  scratch,
  scratchFile,
  start,
  withShorterLimits,
} from "../support/process.js";
import { claudeCodeArchive, pack, startRegistry, VERSION, withoutClaudeCode } from "../support/registry.js";
import { CART, FIXED } from "../support/shop.js";
import { answer, World } from "../support/world.js";

/** Only the proxy knows where it is. */
const COMPANY_HOST = "packages.test";

/** Far less than any limit that has not been shortened. */
const SOON = { timeout: 60_000 };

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

/** `options` are those of `world.run`. */
function review(world, options) {
  world.propose({ "cart.js": CART });
  return world.run(world.pullEvent("opened"), options);
}

async function failedReview(world, options) {
  const { error } = await review(world, { red: true, ...options });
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

test("a download that stalls is made again", SOON, async (t) => {
  function send(bytes, response) {
    const isFirst = registry.downloads.length === 1;
    if (!isFirst) return bytes.pipe(response);
    // Like a peer that is gone, it does not notice that the client has hung up.
    response.socket.removeAllListeners("end");
    bytes.once("data", (chunk) => response.write(chunk));
  }
  const registry = await registryFor(t, claudeCodeArchive(), { send });
  const world = await freshRunner(t, { npm_config_registry: registry.url });

  const { log } = await review(world, { nodeArgs: withShorterLimits(20) });

  assert.match(log, /npm downloads Claude Code.*silent for 30 s/);
  assert.deepEqual(registry.downloads, ["pavo", "npm"]);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("a registry that trickles for ever is given up, by npm too", SOON, async (t) => {
  const registry = await serveSockets(t, (socket) => socket.write("HTTP/1.1 200 OK\r\n\r\n", () => trickle(socket)));
  const world = await freshRunner(t, { npm_config_registry: registry.url });

  const { log, error } = await review(world, { red: true, nodeArgs: withShorterLimits(100) });

  assert.match(log, /npm downloads Claude Code.*took over 300 s/);
  assert.match(error, /npm timed out.*path_to_claude_code_executable/);
  assert.deepEqual(leftInToolCache(world), []);
});

test("a run that needs no model does not wait for a proxy that is silent", { timeout: 20_000 }, async (t) => {
  const proxy = await serveSockets(t, () => {});
  const network = { HTTPS_PROXY: proxy.url, NO_PROXY: "127.0.0.1" };
  const world = await freshRunner(t, { npm_config_registry: `https://${COMPANY_HOST}/`, ...network });
  world.github.fail(/git info/, async (_response, _work, { answer }) => {
    while (proxy.sockets.length === 0) await setTimeout(50);
    await answer();
  });

  await world.open({ "cart.snap": CART });

  assert.equal(proxy.sockets.length, 1);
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

/** The C library that Node has loaded, and the ending of the name of the build that runs with it. */
const C_LIBRARIES = [
  ["/usr/lib/x86_64-linux-gnu/libc.so.6", ""],
  ["/usr/lib64/libc-2.28.so", ""],
  ["/lib/ld-musl-x86_64.so.1", "-musl"],
  ["/usr/lib/libc.so", "-musl"],
];

for (const [library, ending] of C_LIBRARIES) {
  test(`the build for ${library} is chosen without Node's report, which asks DNS`, async (t) => {
    const maps = scratchFile("maps", `7f00-7f80 r-xp 00000000 08:01 42    ${library}\n`);
    const nodeArgs = preloading(`
      process.report.getReport = () => process.exit(1);
      const files = require("node:fs");
      const { readFileSync } = files;
      files.readFileSync = (path, ...rest) => readFileSync(path === "/proc/self/maps" ? "${maps}" : path, ...rest);
    `);
    const world = await freshRunner(t, { npm_config_registry: "http://127.0.0.1:1/", npm_config_offline: "true" });
    const installed = join(world.env.RUNNER_TOOL_CACHE, "pavo-claude-code", VERSION, `linux-${process.arch}${ending}`);
    mkdirSync(installed, { recursive: true });
    symlinkSync(CLAUDE, join(installed, "claude"));

    await review(world, { nodeArgs });

    world.expectPosted({ reviews: ["APPROVED"] });
  });
}

test("where the tool cache is no folder, the job's temporary folder takes its place", async (t) => {
  const registry = await registryFor(t, claudeCodeArchive());
  const world = await freshRunner(t, { npm_config_registry: registry.url, RUNNER_TOOL_CACHE: scratchFile("file", "") });
  const temp = scratch();

  const { log } = await review(world, { temp });
  assert.match(log, /cannot be kept in .*file \(ENOTDIR\)/);

  // As a later step of the same job would.
  world.advance({ "cart.js": FIXED });
  await world.run(world.pullEvent("synchronize", { before: world.previousHead }), { temp });
  assert.deepEqual(registry.downloads, ["pavo"]);
  world.expectPosted({ reviews: ["DISMISSED", "APPROVED"] });
});

test("so it does where the tool cache has the folder for this version, and that may not be written", async (t) => {
  const registry = await registryFor(t, claudeCodeArchive());
  const world = await freshRunner(t, { npm_config_registry: registry.url });
  const folder = join(world.env.RUNNER_TOOL_CACHE, "pavo-claude-code", VERSION);
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o555);
  world.propose({ "cart.js": CART });

  // Root may write anywhere, so there the action gives up that right.
  const limited = process.getuid() === 0 ? [join(pathWith("setpriv"), "setpriv"), "--bounding-set=-dac_override"] : [];
  const [command, ...args] = [...limited, process.execPath, join(ROOT, "dist/action.cjs")];
  const { stdout } = await start(command, args, { env: world.environment(world.pullEvent("opened")) });

  assert.match(stdout, /cannot be kept in .* \(EACCES\)/);
  world.expectPosted({ reviews: ["APPROVED"] });
});

test("where no folder can be written, the error names the input to set", async (t) => {
  const world = await freshRunner(t, { RUNNER_TOOL_CACHE: scratchFile("file", "") });

  const error = await failedReview(world, { temp: folderWith({ "pavo-claude-code": "" }) });

  assert.match(error, /Could not install Claude Code.*cannot write to.*path_to_claude_code_executable/);
});
