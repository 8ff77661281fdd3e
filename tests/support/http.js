import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** A server on loopback. What its handler throws is kept in `errors`, to fail the test. */
export async function serve(handler) {
  const errors = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => null);
    try {
      if (body) await handler(request, body, response);
    } catch (error) {
      errors.push(error);
      json(response, 400, {
        type: "error",
        message: error.message,
        error: { type: "invalid_request_error", message: error.message },
      });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, errors, close };
}

export function json(response, status, body, headers = {}) {
  response
    .writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers })
    .end(JSON.stringify(body));
}
