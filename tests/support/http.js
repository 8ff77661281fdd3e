// What the fake servers share: listening on loopback, and answering with JSON.

import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { createServer as createSocketServer } from "node:net";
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

/**
 * Starts a server on loopback that hands each connection to `handler(socket)` once the client has sent something.
 * Like a peer that is gone, and unlike Node's HTTP server, it does not hang up when the client does.
 */
export async function serveSockets(t, handler) {
  const sockets = [];
  const server = createSocketServer({ allowHalfOpen: true }, (socket) => {
    sockets.push(socket);
    socket.on("error", () => socket.destroy());
    socket.once("data", () => handler(socket));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, sockets };
}

/** Writes a space every 50 ms, for as long as the client listens. */
export function trickle(stream) {
  const timer = setInterval(() => stream.write(" "), 50);
  stream.on("close", () => clearInterval(timer));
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
