// All that the trial knows of a GitHub: its addresses, and requests to them with one token.

/**
 * @typedef {object} Site
 * @property {string} repository `owner/name`
 * @property {string} apiUrl
 * @property {string} graphqlUrl
 * @property {string} serverUrl
 */

/** @typedef {{ status: number, body: any }} Reply */

/** @typedef {(seconds: number) => Promise<void>} Wait It throws once the trial is cancelled. */

const TIMEOUT_MS = 60_000;
const TRIES = 3;

export class GitHub {
  #site;
  #token;
  #wait;

  /**
   * @param {Site} site
   * @param {string} token
   * @param {Wait} wait
   */
  constructor(site, token, wait) {
    this.#site = site;
    this.#token = token;
    this.#wait = wait;
  }

  /**
   * Sends a request that may be refused.
   * @param {string} method
   * @param {string} path Below the repository.
   * @param {object} [body]
   * @returns {Promise<Reply>}
   */
  async send(method, path, body) {
    const url = `${this.#site.apiUrl}/repos/${this.#site.repository}/${path}`;
    for (let tries = 1; ; tries++) {
      const reply = await this.#request(method, url, body, method !== "GET");
      if (reply.status < 500) return reply;

      // A POST may have landed all the same.
      if (method === "POST" || tries === TRIES) throw new Error(`${method} ${path}: ${outcomeOf(reply)}`);
      await this.#wait(tries);
    }
  }

  /**
   * Sends a request that must succeed.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>} The body of the reply.
   */
  async must(method, path, body) {
    const reply = await this.send(method, path, body);
    if (!isAccepted(reply)) throw new Error(`${method} ${path}: ${outcomeOf(reply)}`);
    return reply.body;
  }

  /**
   * Reads fields of the repository. They must all be readable.
   * @param {string} fields
   * @returns {Promise<any>} Those, and the token's owner as `viewer`.
   */
  async query(fields) {
    const [owner, name] = this.#site.repository.split("/");
    const query = `query Trial { viewer { login } repository(owner: "${owner}", name: "${name}") { ${fields} } }`;
    const reply = await this.#request("POST", this.#site.graphqlUrl, { query }, false);
    if (!isAccepted(reply)) throw new Error(`GraphQL: ${outcomeOf(reply)}`);

    const { viewer, repository } = reply.body.data;
    return { viewer: viewer.login, ...repository };
  }

  /**
   * Sends a mutation that may be refused.
   * @param {string} call A field with its arguments.
   * @returns {Promise<Reply>}
   */
  mutate(call) {
    const query = `mutation Trial { ${call} { clientMutationId } }`;
    return this.#request("POST", this.#site.graphqlUrl, { query }, true);
  }

  /**
   * @param {string} method
   * @param {string} url
   * @param {object | undefined} body
   * @param {boolean} isWrite GitHub asks for a second between writes.
   * @returns {Promise<Reply>}
   */
  async #request(method, url, body, isWrite) {
    await this.#wait(isWrite ? 1 : 0);
    // A cancellation lets a request end, so that no write can land after the clean-up.
    const response = await fetch(url, {
      method,
      headers: {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${this.#token}`,
        "content-type": "application/json",
        "x-github-api-version": "2022-11-28",
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
    return { status: response.status, body: isJson ? JSON.parse(text) : {} };
  }
}

/**
 * @param {Reply} reply
 * @returns {boolean}
 */
export function isAccepted({ status, body }) {
  return status < 300 && !body.errors;
}

/**
 * @param {Reply} reply
 * @returns {string} "accepted", or the status and the words of a refusal.
 */
export function outcomeOf(reply) {
  if (isAccepted(reply)) return "accepted";

  const { message, errors = [] } = reply.body;
  const words = [message, ...[errors].flat().map(wordsOf)].filter(Boolean);
  return `${reply.status} ${words.join(": ")}`.replaceAll(/\b([0-9a-f]{40}|\d{7,})\b/g, "ID").trim();
}

/**
 * @param {any} error A string on some endpoints, and an object on others.
 * @returns {string}
 */
function wordsOf(error) {
  if (typeof error === "string") return error;
  return [error.type, error.field, error.message ?? error.code].filter(Boolean).join(" ");
}
