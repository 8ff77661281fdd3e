// A stateful fake GitHub on loopback: REST, GraphQL and git, with faults on demand.

import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { json, serve } from "../http.js";
import { GIT_ENV } from "../repository.js";
import { graphql } from "./graphql.js";
import { rest } from "./rest.js";
import { Refusal, State } from "./state.js";

/** Each takes the response, a function that does the real work, and the request. */
export const FAULTS = {
  "5xx before": (response) => response.writeHead(503).end("Service Unavailable"),
  "5xx after": async (response, work) => {
    await work();
    response.writeHead(502).end("Bad Gateway");
  },
  "rate limit": (response, _, { name }) => {
    const headers = { "retry-after": "1" };
    if (/^(query|mutation)/.test(name))
      json(response, 200, { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] }, headers);
    else
      json(
        response,
        name.startsWith("GET") ? 429 : 403,
        { message: "You have exceeded a secondary rate limit." },
        headers,
      );
  },
  "dropped connection": async (response, work) => {
    await work();
    response.destroy();
  },
};

export class FakeGitHub extends State {
  /** `{ name, body, start, end }` of every request. */
  requests = [];
  latencyMs = 0;
  #faults = [];

  static async start(repository) {
    const github = new FakeGitHub(repository);
    return Object.assign(github, await serve((...exchange) => github.#handle(...exchange)));
  }

  /** Answers the requests whose name matches with `fault`: the next `times` of them, after letting `skip` pass. */
  fail(pattern, fault, { times = 1, skip = 0 } = {}) {
    this.#faults.push({ pattern, fault: FAULTS[fault] ?? fault, times, skip });
  }

  heal() {
    this.#faults = [];
  }

  async #handle(request, bytes, response) {
    const url = new URL(request.url, this.url);
    const isGit = url.pathname.startsWith(`/${this.name}.git/`);
    const body = isGit || bytes.length === 0 ? undefined : JSON.parse(bytes);
    const name =
      body?.query?.match(/^(query|mutation) \w+/m)[0] ??
      `${request.method} ${url.pathname.replace(/.*?\/shop(\.git)?\//, isGit ? "git " : "")}`;
    const logged = { name, body, start: performance.now() };
    this.requests.push(logged);
    response.on("close", () => Object.assign(logged, { end: performance.now() }));
    await setTimeout(this.latencyMs);

    const [scheme, credential = ""] = (request.headers.authorization ?? "").split(" ");
    const caller = this.tokens.get(scheme === "Basic" ? atob(credential).replace("x-access-token:", "") : credential);
    const work = async () => {
      try {
        if (!caller) throw new Refusal(401, "Bad credentials");
        if (isGit) return this.need(caller, "contents") ?? { status: 200 };
        const answer =
          url.pathname === "/graphql"
            ? await graphql(this, caller, body)
            : rest(this, caller, request.method, url, body);
        return { status: 200, body: answer };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { status: error.status, body: { message: error.message, errors: error.errors } };
      }
    };
    const answer = async () => {
      const { status, body } = await work();
      if (isGit && status === 200) this.#uploadPack(request, bytes, response);
      else json(response, status, body);
    };
    const planned = this.#faults.find((fault) => fault.times > 0 && name.match(fault.pattern) && fault.skip-- <= 0);
    if (!planned) return answer();
    planned.times--;
    await planned.fault(response, work, { name, body, answer });
  }

  #uploadPack(request, bytes, response) {
    const advertise = request.method === "GET";
    const args = [
      "-c",
      "uploadpack.allowAnySHA1InWant=true",
      "upload-pack",
      "--stateless-rpc",
      ...(advertise ? ["--advertise-refs"] : []),
    ];
    const child = spawn("git", [...args, this.repository.dir], {
      env: { ...GIT_ENV, GIT_PROTOCOL: request.headers["git-protocol"] },
    });
    response.writeHead(200, {
      "content-type": `application/x-git-upload-pack-${advertise ? "advertisement" : "result"}`,
    });
    child.stdin.on("error", () => {}).end(request.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes);
    child.stdout.pipe(response);
  }
}
