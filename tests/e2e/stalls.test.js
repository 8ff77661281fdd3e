// Wherever a server stalls, the wait ends, and so does the process.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { json, serve, serveSockets, trickle } from "../support/http.js";
import { folderWith, pathWith, preloading, ROOT, start, withShorterLimits } from "../support/process.js";
import { proposedCart } from "../support/scenarios.js";

/** Far less than any limit that has not been shortened. */
const SOON = { timeout: 30_000 };

const SILENCE = /silent for 60 s/;
const HEADERS = "HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n";

/** The script that ends a job sends a single request. Resolves to what it prints, once its process has ended. */
async function closeCheck(t, url, { env, nodeArgs = [] } = {}) {
  const RUNNER_TEMP = folderWith({ "pavo-open-check.json": JSON.stringify({ url, body: {} }) });
  const args = [...withShorterLimits(100), ...nodeArgs, join(ROOT, "dist/cleanup.cjs")];
  const running = start(process.execPath, args, { env: { RUNNER_TEMP, INPUT_GITHUB_TOKEN: "made-up", ...env } });
  t.after(() => running.child.kill());

  const { status, stdout, stderr } = await running;
  assert.equal(status, 0, stderr);
  return stdout;
}

const SENT_BEFORE_THE_SILENCE = {
  nothing: "",
  "half of its headers": HEADERS,
  "half of a body": `${HEADERS}content-length: 100\r\n\r\n{`,
  "a body that only hanging up would end": `${HEADERS}\r\n{}`,
  "half of a redirect": "HTTP/1.1 307 Temporary Redirect\r\nlocation: http://127.0.0.1:1/\r\ncontent-length: 9\r\n\r\n",
};

for (const [what, text] of Object.entries(SENT_BEFORE_THE_SILENCE)) {
  test(`a request ends if the server sends ${what}`, SOON, async (t) => {
    const server = await serveSockets(t, (socket) => socket.write(text));
    assert.match(await closeCheck(t, server.url), SILENCE);
  });
}

test("a request ends if its answer trickles for ever", SOON, async (t) => {
  const server = await serveSockets(t, (socket) => socket.write(`${HEADERS}\r\n`, () => trickle(socket)));
  assert.match(await closeCheck(t, server.url), /took over 120 s/);
});

test("a request ends if the look-up of the name does not", SOON, async (t) => {
  const nodeArgs = preloading(`require("node:dns").lookup = () => {};`);
  assert.match(await closeCheck(t, "http://github.test", { nodeArgs }), SILENCE);
});

test("a request ends if the TLS handshake does not", SOON, async (t) => {
  const server = await serveSockets(t, () => {});
  assert.match(await closeCheck(t, server.url.replace("http:", "https:")), SILENCE);
});

const SENT_BY_A_PROXY = { "opens no tunnel": "", "opens a tunnel to nowhere": "HTTP/1.1 200 OK\r\n\r\n" };

for (const [what, text] of Object.entries(SENT_BY_A_PROXY)) {
  test(`a request ends if the proxy ${what}`, SOON, async (t) => {
    const proxy = await serveSockets(t, (socket) => socket.write(text));
    assert.match(await closeCheck(t, "https://github.test", { env: { HTTPS_PROXY: proxy.url } }), SILENCE);
    assert.equal(proxy.sockets.length, 1);
  });
}

test("requests share a connection, though each has limits of its own", async (t) => {
  const sockets = new Set();
  const server = await serve((request, _body, response) => {
    sockets.add(request.socket);
    json(response, 200, {});
  });
  t.after(server.close);

  const { githubHandlers } = await import("../../js/host/github.js");
  const { http } = githubHandlers("made-up");
  for (let count = 0; count < 3; count++) await http({ method: "GET", url: server.url, body: null, token: "own" });

  assert.equal(sockets.size, 1);
});

test("a review whose answer from GitHub stalls is posted once", SOON, async (t) => {
  const world = await proposedCart(t);
  world.github.fail(/^POST pulls\/\d+\/reviews$/, async (response, work) => {
    await work();
    response.writeHead(200, { "content-type": "application/json" }).write("{");
  });

  world.model.will(answer());
  const { log } = await world.run(world.pullEvent("opened"), { nodeArgs: withShorterLimits(30) });

  assert.match(log, SILENCE);
  world.expectPosted({ reviews: ["APPROVED"] });
});

/** A PATH whose git takes each minute of its limit for a second. */
function pathWithHastyGit() {
  const tools = pathWith("git");
  const git = `#!/bin/sh
    export GIT_HTTP_LOW_SPEED_TIME=$((\${GIT_HTTP_LOW_SPEED_TIME:-0} / 60))
    exec '${tools}/git' "$@"
  `;
  return `${folderWith({ git })}:${tools}`;
}

const LIMITS_OF_A_FETCH = {
  "Pavo's limit": { PATH: pathWithHastyGit() },
  "the runner's own limit": { GIT_HTTP_LOW_SPEED_TIME: "1" },
};

for (const [limit, env] of Object.entries(LIMITS_OF_A_FETCH)) {
  test(`a fetch that stalls is made again after ${limit}`, SOON, async (t) => {
    const world = await proposedCart(t);
    world.github.fail(/git git-upload-pack/, (response) => response.flushHeaders());

    world.model.will(answer());
    const { log } = await world.run(world.pullEvent("opened"), { env });

    assert.match(log, /git fetch failed; trying again/);
    world.expectPosted({ reviews: ["APPROVED"] });
  });
}
