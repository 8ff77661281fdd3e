// One HTTP request, which ends in time wherever the other side stalls, and then leaves no socket open.

import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { HttpClient } from "@actions/http-client";
import { endOfRun } from "./process.js";

/** @import { IncomingMessage } from "node:http" */
/** @import { RequestInfo } from "@actions/http-client/lib/interfaces" */

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} url
 * @property {Record<string, string>} [headers]
 * @property {string | null} [body]
 */

/**
 * @typedef {object} Limits
 * @property {number} silenceMs Until the headers of the answer have come, and then between two pieces of its body.
 * @property {number} totalMs Until the body has been read, however steadily it trickles.
 */

/** Each request has a client of its own, and all share these connections. */
const HTTP_POOL = new http.Agent({ keepAlive: true });
const HTTPS_POOL = new https.Agent({ keepAlive: true });

/**
 * Follows redirects. Past a limit, or when the run ends, this throws, or reading the body does.
 * @param {Request} request
 * @param {Limits} limits
 * @returns {Promise<IncomingMessage>} It must be read to its end, or destroyed.
 */
export async function send({ method, url, headers, body = null }, { silenceMs, totalMs }) {
  endOfRun.throwIfAborted();
  const stop = new AbortController();
  const onSilence = () => stop.abort(new Error(`the connection was silent for ${silenceMs / 1000} s`));
  const onOverdue = () => stop.abort(new Error(`the answer took over ${totalMs / 1000} s`));
  const onEndOfRun = () => stop.abort(endOfRun.reason);

  // A socket's own timeout starts only once there is a connection.
  const untilHeaders = setTimeout(onSilence, silenceMs);
  const untilEnd = setTimeout(onOverdue, totalMs);
  endOfRun.addEventListener("abort", onEndOfRun);
  const stopWatching = () => {
    clearTimeout(untilEnd);
    endOfRun.removeEventListener("abort", onEndOfRun);
  };

  try {
    const answer = new AbortableClient(stop.signal, silenceMs).request(method, url, body, headers);
    // The client never notices that the body of a redirect has been cut off.
    const { message } = await Promise.race([answer, rejectionOf(stop.signal)]);
    // A body that states no length would otherwise seem to be whole.
    stop.signal.addEventListener("abort", () => message.destroy(stop.signal.reason));
    return message.once("timeout", onSilence).once("close", stopWatching);
  } catch (thrown) {
    stopWatching();
    // The client can fail and keep a socket, as when it refuses a redirect.
    stop.abort(thrown);
    throw stop.signal.reason;
  } finally {
    clearTimeout(untilHeaders);
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
async function rejectionOf(signal) {
  await once(signal, "abort");
  throw signal.reason;
}

/**
 * Unlike Node's `fetch`, `HttpClient` obeys HTTPS_PROXY and NO_PROXY, which self-hosted runners rely on. But on a timeout
 * it only closes its own half of the socket, and then waits for the other side: see `requestRawWithCallback` in
 * https://github.com/actions/toolkit/blob/main/packages/http-client/src/index.ts
 */
class AbortableClient extends HttpClient {
  #signal;

  /**
   * @param {AbortSignal} signal
   * @param {number} socketTimeout
   */
  constructor(signal, socketTimeout) {
    super("pavo", [], { socketTimeout });
    this.#signal = signal;
  }

  /**
   * Called for the request, and again for each redirect.
   * @param {RequestInfo} info
   * @param {string | null} body
   */
  requestRaw(info, body) {
    const { options, parsedUrl } = info;
    options.signal = this.#signal;
    // A tunnel is opened by a request of its own, with these options.
    const { proxyOptions } = /** @type {{ proxyOptions?: http.RequestOptions }} */ (options.agent);
    if (proxyOptions) {
      proxyOptions.signal = this.#signal;
    } else {
      options.agent = parsedUrl.protocol === "https:" ? HTTPS_POOL : HTTP_POOL;
    }
    return super.requestRaw(info, body);
  }
}
