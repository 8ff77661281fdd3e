// A scripted Messages API on loopback, for the real Claude Code to talk to.

import { setTimeout } from "node:timers/promises";
import { json, serve } from "./http.js";

export const OAUTH_TOKEN = "made-up-oauth-token-0123456789";
export const API_KEY = "made-up-api-key-0123456789";

class Step {
  constructor(respond) {
    this.respond = respond;
  }
}

const toolUse = (name, input, at) => ({ type: "tool_use", id: `toolu_${Date.now()}_${at}`, name, input });

/** Calls tools, given as `[name, input]`. */
export const uses = (...calls) => new Step((send) => send(calls.map(([name, input], at) => toolUse(name, input, at))));
export const says = (text) => new Step((send) => send([{ type: "text", text }]));
export const hangs = new Step(() => {});
export const fails = (status, type, message, headers = {}) =>
  new Step((_, response) =>
    json(response, status, { type: "error", error: { type, message } }, { "x-should-retry": "false", ...headers }),
  );

const textOf = (content) =>
  typeof content === "string"
    ? content
    : (content ?? []).map((block) => block.text ?? textOf(block.content)).join("\n");

export class ScriptedModel {
  /** `{ system, prompt, results, model, tools, headers, raw }` of every request. */
  requests = [];
  delayMs = 0;
  /** Used when the script has run out. */
  always;
  #script = [];

  static async start() {
    const model = new ScriptedModel();
    return Object.assign(model, await serve((...exchange) => model.#handle(...exchange)));
  }

  /** Each step answers one request: an answer, a step from above, or a function of the request that gives either. */
  will(...steps) {
    this.#script.push(...steps);
  }

  get unused() {
    return this.#script.length;
  }

  get last() {
    return this.requests.at(-1);
  }

  async #handle(request, bytes, response) {
    if (request.method !== "POST") return json(response, 404, {});
    const body = JSON.parse(bytes);
    const blocks = body.messages.flatMap((message) => message.content);
    const seen = {
      url: request.url,
      socket: request.socket,
      headers: request.headers,
      raw: bytes.toString(),
      model: body.model,
      tools: body.tools.map((tool) => tool.name).sort(),
      system: textOf(body.system),
      prompt: textOf(body.messages.find((message) => message.role === "user").content),
      results: blocks
        .filter((block) => block.type === "tool_result")
        .sort((a, b) => a.tool_use_id.localeCompare(b.tool_use_id, "en", { numeric: true }))
        .map((block) => textOf(block.content)),
    };
    this.requests.push(seen);
    const planned = this.#script.shift() ?? this.always;
    if (!planned)
      throw new Error(`The model was run unexpectedly:\n${seen.prompt.slice(-600)}\n${seen.results.join("\n")}`);
    const step = typeof planned === "function" ? await planned(seen) : planned;
    await setTimeout(this.delayMs);
    (step instanceof Step ? step : uses(["StructuredOutput", step])).respond(
      (content) => stream(response, body.model, content),
      response,
    );
  }
}

function stream(response, model, content) {
  const event = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  const usage = { input_tokens: 10_000, output_tokens: 0 };
  event("message_start", {
    message: { id: `msg_${Date.now()}`, type: "message", role: "assistant", model, content: [], usage },
  });
  content.forEach((block, index) => {
    const isText = block.type === "text";
    event("content_block_start", { index, content_block: isText ? { ...block, text: "" } : { ...block, input: {} } });
    const delta = isText
      ? { type: "text_delta", text: block.text }
      : { type: "input_json_delta", partial_json: JSON.stringify(block.input) };
    event("content_block_delta", { index, delta });
    event("content_block_stop", { index });
  });
  event("message_delta", {
    delta: { stop_reason: content[0].type === "text" ? "end_turn" : "tool_use" },
    usage: { output_tokens: 500 },
  });
  event("message_stop", {});
  response.end();
}
