// One request to GitHub. Rust decides whether to send it again.

import { text as readToEnd } from "node:stream/consumers";
import { send } from "./http.js";

/** @import { IncomingMessage } from "node:http" */
/** @import { Handlers } from "../session.js" */
/** @import { HttpResponse } from "../types/host.js" */

/** Past either, a request counts as a failed try. */
const LIMITS = { silenceMs: 60_000, totalMs: 120_000 };

/**
 * @param {string} ownToken
 * @param {string} [sharedToken] For other repositories, if they take another.
 * @returns {Pick<Handlers, "http">}
 */
export function githubHandlers(ownToken, sharedToken) {
  const tokens = { own: ownToken, shared: sharedToken || ownToken };
  return {
    async http({ method, url, body, token }) {
      const json = body === null ? null : JSON.stringify(body);
      const message = await send({ method, url, headers: requestHeaders(tokens[token]), body: json }, LIMITS);
      return readResponse(message);
    },
  };
}

/**
 * @param {string} token
 * @returns {Record<string, string>}
 */
function requestHeaders(token) {
  return {
    accept: "application/vnd.github+json",
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    "x-github-api-version": "2022-11-28",
  };
}

/**
 * A body that is not JSON, such as a gateway's error page, is passed on as text.
 * @param {IncomingMessage} message
 * @returns {Promise<HttpResponse>}
 */
async function readResponse(message) {
  const text = await readToEnd(message);
  const isJson = text !== "" && message.headers["content-type"]?.includes("json");
  return {
    status: message.statusCode ?? 0,
    headers: message.headers,
    body: isJson ? JSON.parse(text) : text,
  };
}
