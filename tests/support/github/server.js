// A stateful fake GitHub on loopback: REST, GraphQL and git, with faults on demand.

import { setTimeout } from "node:timers/promises";
import { json, serve } from "../http.js";
import { serveFetch } from "./git.js";
import { graphql } from "./graphql.js";
import { Refusal } from "./refusal.js";
import { rest } from "./rest.js";
import { State } from "./state.js";

/**
 * A fault takes over one request. It is called with `(response, work, { answer })`:
 * - `work()` does what was asked and resolves to `{ status, body }`, but sends nothing;
 * - `answer()` does what was asked and sends the answer, as if there were no fault.
 */
export const FAULTS = {
  "5xx before": failBeforeTheWork,
  "5xx after": failAfterTheWork,
  "rate limit": limitRate,
  "dropped connection": dropConnectionAfterTheWork,
};

function failBeforeTheWork(response) {
  response.writeHead(503).end("Service Unavailable");
}

async function failAfterTheWork(response, work) {
  await work();
  response.writeHead(502).end("Bad Gateway");
}

/** As GraphQL reports it, with status 200. */
function limitRate(response) {
  const errors = [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }];
  json(response, 200, { errors }, { "retry-after": "1" });
}

async function dropConnectionAfterTheWork(response, work) {
  await work();
  response.destroy();
}

export class FakeGitHub extends State {
  /**
   * `{ name, body, start, end }` of every request.
   * Names look like "query Context", "POST pulls/7/reviews" and "GET git info/refs".
   */
  requests = [];
  latencyMs = 0;
  #plannedFaults = [];

  static async start(repository) {
    const github = new FakeGitHub(repository);
    const server = await serve((request, bytes, response) => github.#handle(request, bytes, response));
    github.url = server.url;
    github.errors = server.errors;
    github.close = server.close;
    return github;
  }

  /** Hands the next `times` requests whose name matches to `fault`. */
  fail(pattern, fault, { times = 1 } = {}) {
    this.#plannedFaults.push({ pattern, fault, times });
  }

  /** Drops the faults that are still planned. */
  heal() {
    this.#plannedFaults = [];
  }

  async #handle(request, bytes, response) {
    const call = this.#parse(request, bytes);
    this.#log(call, response);
    await setTimeout(this.latencyMs);

    const caller = this.tokens.get(tokenOf(request));
    const work = () => this.#work(caller, call);
    const answer = async () => {
      const { status, body } = await work();
      if (call.isGit && status === 200) {
        serveFetch(this.repository, { request, bytes, response });
      } else {
        json(response, status, body);
      }
    };

    const fault = this.#takeFault(call.name);
    if (fault) {
      await fault(response, work, { answer });
    } else {
      await answer();
    }
  }

  #parse(request, bytes) {
    const { method } = request;
    const url = new URL(request.url, this.url);
    const isGit = url.pathname.startsWith(`/${this.name}.git/`);
    const hasJson = !isGit && bytes.length > 0;
    const body = hasJson ? JSON.parse(bytes) : undefined;
    return { name: nameOf({ method, url, isGit, body }), method, url, isGit, body };
  }

  #log({ name, body }, response) {
    const entry = { name, body, start: performance.now() };
    this.requests.push(entry);
    response.on("close", () => {
      entry.end = performance.now();
    });
  }

  /** The fault for this request, if one is due. */
  #takeFault(name) {
    for (const planned of this.#plannedFaults) {
      const applies = planned.times > 0 && name.match(planned.pattern);
      if (!applies) continue;

      planned.times -= 1;
      return planned.fault;
    }
    return undefined;
  }

  /** Does what was asked, or refuses to. Resolves to `{ status, body }`. */
  async #work(caller, call) {
    try {
      return { status: 200, body: await this.#dispatch(caller, call) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: error.status, body: { message: error.message, errors: error.errors } };
    }
  }

  #dispatch(caller, call) {
    if (!caller) throw new Refusal(401, "Bad credentials");

    if (call.isGit) {
      // A fetch changes nothing, so there is only the permission to check. Git writes the answer.
      this.requirePermission(caller, "contents");
      return undefined;
    }
    if (call.url.pathname === "/graphql") return graphql(this, caller, call.body);
    return rest(this, caller, call);
  }
}

/** A GraphQL request is named for its operation, and any other for its method and its path below the repository. */
function nameOf({ method, url, isGit, body }) {
  const operation = body?.query?.match(/^(query|mutation) \w+/m)[0];
  if (operation) return operation;

  const path = url.pathname.replace(/^(\/api\/repos)?\/[^/]+\/[^/]+\//, "");
  return isGit ? `${method} git ${path}` : `${method} ${path}`;
}

function tokenOf(request) {
  const [scheme, credential = ""] = (request.headers.authorization ?? "").split(" ");
  // Git sends the token as the password of a fixed user.
  if (scheme === "Basic") return atob(credential).replace("x-access-token:", "");
  return credential;
}
