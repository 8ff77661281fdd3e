// What the fake servers share: listening on loopback, and answering with JSON.

import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { buffer } from "node:stream/consumers";

/**
 * Starts a server on loopback that calls `handler(request, body, response)`.
 * What the handler throws is kept in `errors`, to fail the test. With `tls`, its key and certificate, it speaks HTTPS.
 */
export async function serve(handler, tls) {
  const errors = [];

  const server = tls ? createSecureServer(tls) : createServer();
  server.on("request", async (request, response) => {
    let body;
    try {
      body = await buffer(request);
    } catch {
      // The client hung up in the middle of its request, so nobody waits for an answer.
      return;
    }

    try {
      await handler(request, body, response);
    } catch (error) {
      errors.push(error);
      reportToClient(response, error);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function close() {
    server.close();
    server.closeAllConnections();
  }

  return { url: `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`, errors, close };
}

/** Has the shape of both GitHub's errors and the Messages API's, and a status that does not invite a retry. */
function reportToClient(response, { message }) {
  json(response, 400, {
    type: "error",
    message,
    error: { type: "invalid_request_error", message },
  });
}

export function json(response, status, body, headers = {}) {
  response.writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers });
  response.end(JSON.stringify(body));
}
