// One request to GitHub. Rust decides whether to send it again.

/**
 * @param {string} token
 * @returns {Pick<import("../session.js").Handlers, "http">}
 */
export function githubHandlers(token) {
  /** @type {import("@actions/http-client").HttpClient | undefined} */
  let client;
  return {
    async http({ method, url, body }) {
      const headers = {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        "x-github-api-version": "2022-11-28",
      };
      // Loaded late, since most events are skipped without a request.
      const [{ HttpClient }, { text }] = await Promise.all([
        import("@actions/http-client"),
        import("node:stream/consumers"),
      ]);
      client ??= new HttpClient("pavo", [], { keepAlive: true, socketTimeout: 60_000 });
      const { message } = await client.request(method, url, body === null ? null : JSON.stringify(body), headers);
      const answer = await text(message);
      const isJson = answer !== "" && message.headers["content-type"]?.includes("json");
      return { status: message.statusCode, headers: message.headers, body: isJson ? JSON.parse(answer) : answer };
    },
  };
}
