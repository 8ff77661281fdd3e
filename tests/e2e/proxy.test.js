// The fetch goes through the proxy that the runner's git is set up for.

import assert from "node:assert/strict";
import { request as httpRequest } from "node:http";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { serve } from "../support/http.js";
import { folderWith, scratchFile } from "../support/process.js";
import { proposedCart } from "../support/scenarios.js";

const LOGIN = "runner:made-up";

/** A proxy in front of the fake GitHub alone. Like many in companies, it offers Negotiate but takes only Basic. */
async function companyProxy(t, world) {
  const forwarded = [];
  const proxy = await serve((request, body, response) => {
    assert.ok(request.url.startsWith(`${world.github.url}/`));
    if (request.headers["proxy-authorization"] !== `Basic ${btoa(LOGIN)}`) {
      response.writeHead(407, { "proxy-authenticate": ["Negotiate", 'Basic realm="office"'] }).end();
      return;
    }
    forwarded.push(request.url);
    const onward = httpRequest(request.url, { method: request.method, headers: request.headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    onward.end(body);
  });
  t.after(proxy.close);
  return { url: proxy.url.replace("//", `//${LOGIN}@`), forwarded };
}

function settingsFor(url) {
  return `[http]\nproxy = ${url}\nproxyAuthMethod = basic\n`;
}

const WAYS_TO_NAME_IT = {
  ".gitconfig": (url) => ({ HOME: folderWith({ ".gitconfig": settingsFor(url) }) }),
  GIT_CONFIG_GLOBAL: (url) => ({ GIT_CONFIG_GLOBAL: scratchFile("gitconfig", settingsFor(url)) }),
  "GIT_CONFIG_COUNT and GIT_HTTP_PROXY_AUTHMETHOD": (url) => ({
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "http.proxy",
    GIT_CONFIG_VALUE_0: url,
    GIT_HTTP_PROXY_AUTHMETHOD: "basic",
  }),
};

for (const [way, variablesFor] of Object.entries(WAYS_TO_NAME_IT)) {
  test(`the fetch uses a proxy that is set through ${way}`, async (t) => {
    const world = await proposedCart(t);
    const proxy = await companyProxy(t, world);

    world.model.will(answer());
    await world.run(world.pullEvent("opened"), { env: variablesFor(proxy.url) });

    assert.notDeepEqual(proxy.forwarded, []);
  });
}
