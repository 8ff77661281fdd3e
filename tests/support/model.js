// A scripted Messages API on loopback, for the real Claude Code to talk to.

import { setTimeout } from "node:timers/promises";
import { json, serve } from "./http.js";

export const OAUTH_TOKEN = "made-up-oauth-token-0123456789";
export const API_KEY = "made-up-api-key-0123456789";

const INPUT_TOKENS = 10_000;
const OUTPUT_TOKENS = 500;

/** What the model does on one request. `respond` takes the response, and the name of the model that was asked. */
class Step {
  constructor(respond) {
    this.respond = respond;
  }
}

/** Calls tools, each given as `[name, input]`. */
export function uses(...calls) {
  return new Step((response, modelName) => {
    const blocks = calls.map(([name, input], index) => ({
      type: "tool_use",
      // The time and the index let `toolResults` put the results in the order of the calls.
      id: `toolu_${Date.now()}_${index}`,
      name,
      input,
    }));
    streamMessage(response, modelName, blocks);
  });
}

/** Calls the Read tool on each path. */
export function reads(...paths) {
  return uses(...paths.map((path) => ["Read", { file_path: path }]));
}

/** Ends its turn with prose, and no structured answer. */
export function says(text) {
  return new Step((response, modelName) => streamMessage(response, modelName, [{ type: "text", text }]));
}

/** Leaves the request open for ever. */
export const hangs = new Step(() => {});

/** Answers with an error of the API, which Claude Code is told not to retry. */
export function fails(status, type, message, headers = {}) {
  const body = { type: "error", error: { type, message } };
  return new Step((response) => json(response, status, body, { "x-should-retry": "false", ...headers }));
}

/** Takes a step, and adds these headers to its response. */
export function withHeaders(step, headers) {
  return new Step((response, modelName) => step.respond(response.setHeaders(new Headers(headers)), modelName));
}

export class ScriptedModel {
  /** Every request so far, as `describeRequest` gives it. */
  requests = [];
  delayMs = 0;
  /** The step to take whenever the script has run out. */
  always;
  #script = [];

  static async start() {
    const model = new ScriptedModel();
    const server = await serve((request, bytes, response) => model.#handle(request, bytes, response));
    model.url = server.url;
    model.errors = server.errors;
    model.close = server.close;
    return model;
  }

  /**
   * Adds to the script. Each step answers one request, and is one of:
   * - a plain object, which the model gives as its structured answer;
   * - `uses`, `reads`, `says`, `hangs` or `fails`;
   * - a function of the request that returns either. It runs while Pavo waits for the model.
   */
  will(...steps) {
    this.#script.push(...steps);
  }

  /** How many steps of the script are left. */
  get unused() {
    return this.#script.length;
  }

  /** The latest request. */
  get last() {
    return this.requests.at(-1);
  }

  /** The variables that point the command line's Claude Code at this model, and at nothing else. */
  get environment() {
    return {
      ANTHROPIC_BASE_URL: this.url,
      ANTHROPIC_API_KEY: API_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    };
  }

  async #handle(httpRequest, bytes, response) {
    if (httpRequest.method !== "POST") {
      json(response, 404, {});
      return;
    }

    const request = describeRequest(httpRequest, bytes);
    this.requests.push(request);

    const step = await this.#nextStep(request);
    await setTimeout(this.delayMs);
    step.respond(response, request.model);
  }

  async #nextStep(request) {
    const planned = this.#script.shift() ?? this.always;
    if (!planned) {
      const endOfPrompt = request.prompt.slice(-600);
      throw new Error(`The model was run unexpectedly:\n${endOfPrompt}\n${request.results.join("\n")}`);
    }

    const stepOrAnswer = typeof planned === "function" ? await planned(request) : planned;
    if (stepOrAnswer instanceof Step) return stepOrAnswer;
    // Claude Code takes a structured answer as a call of this tool.
    return uses(["StructuredOutput", stepOrAnswer]);
  }
}

/** What a test may want to know of a request. `raw` is its whole body, for showing that something is nowhere in it. */
function describeRequest(httpRequest, bytes) {
  const body = JSON.parse(bytes);
  const firstUserMessage = body.messages.find((message) => message.role === "user");
  return {
    url: httpRequest.url,
    socket: httpRequest.socket,
    headers: httpRequest.headers,
    raw: bytes.toString(),
    model: body.model,
    effort: body.output_config?.effort,
    tools: body.tools.map((tool) => tool.name).sort(),
    system: textOf(body.system),
    prompt: textOf(firstUserMessage.content),
    results: toolResults(body.messages),
  };
}

/** The text of each tool's result, in the order of the calls, whichever finished first. */
function toolResults(messages) {
  return messages
    .flatMap((message) => message.content)
    .filter((block) => block.type === "tool_result")
    .sort((a, b) => a.tool_use_id.localeCompare(b.tool_use_id, "en", { numeric: true }))
    .map((block) => textOf(block.content));
}

/** Content is a string, or a list of blocks that hold text or further content. */
function textOf(content) {
  if (typeof content === "string") return content;
  const blocks = content ?? [];
  return blocks.map((block) => block.text ?? textOf(block.content)).join("\n");
}

/** Sends one message as server-sent events. */
function streamMessage(response, modelName, blocks) {
  response.writeHead(200, { "content-type": "text/event-stream" });

  sendEvent(response, "message_start", {
    message: {
      id: `msg_${Date.now()}`,
      type: "message",
      role: "assistant",
      model: modelName,
      content: [],
      usage: { input_tokens: INPUT_TOKENS, output_tokens: 0 },
    },
  });

  for (const [index, block] of blocks.entries()) {
    const { empty, delta } = splitForStreaming(block);
    sendEvent(response, "content_block_start", { index, content_block: empty });
    sendEvent(response, "content_block_delta", { index, delta });
    sendEvent(response, "content_block_stop", { index });
  }

  sendEvent(response, "message_delta", {
    delta: { stop_reason: blocks[0].type === "text" ? "end_turn" : "tool_use" },
    usage: { output_tokens: OUTPUT_TOKENS },
  });
  sendEvent(response, "message_stop", {});
  response.end();
}

/** The API opens a block empty, and sends its content afterwards. */
function splitForStreaming(block) {
  if (block.type === "text") {
    return {
      empty: { ...block, text: "" },
      delta: { type: "text_delta", text: block.text },
    };
  }
  return {
    empty: { ...block, input: {} },
    delta: { type: "input_json_delta", partial_json: JSON.stringify(block.input) },
  };
}

function sendEvent(response, type, data) {
  response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
}
