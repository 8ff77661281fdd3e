// The npm module: Pavo's judgement, for any model. Every function is synchronous and pure.

import { call, initSync } from "#wasm";
import wasm from "#wasm-base64";
import pavo from "../schemas/pavo.json" with { type: "json" };
import reply from "../schemas/reply.json" with { type: "json" };
import review from "../schemas/review.json" with { type: "json" };
import verify from "../schemas/verify.json" with { type: "json" };

/** @import * as T from "./types/module.js" */
/** @typedef {Pick<T.Claim, "path" | "line"> & Partial<T.Claim>} Placed */
/**
 * @typedef {object} Extras
 * @property {T.VerifyAnswer | string} [verification] The answer to the `verify` prompt that `screen` returned.
 * @property {Record<string, string>} [sources] Files at the head by path, to check suggestions beyond their hunk.
 */

let ready = false;

/**
 * @param {string} name
 * @param {object} args
 */
function invoke(name, args) {
  // The wasm is part of this file, so that a bundler carries it along.
  if (!ready) initSync({ module: Buffer.from(wasm, "base64") });
  ready = true;
  // Through JSON, so that an undefined field counts as absent.
  return call(JSON.parse(JSON.stringify({ [name]: args })));
}

/**
 * JSON Schemas (draft 7) of the model's answers and of `pavo.json`.
 * @type {Record<"review" | "verify" | "reply" | "settings", Record<string, unknown>>}
 */
export const schemas = { review, verify, reply, settings: pavo };

/**
 * Whether an event may lead to a run, from its payload alone.
 * @type {(event: T.WorkflowEvent, inputs?: Record<string, string>) => T.Triaged}
 */
export const triage = (event, inputs = {}) => invoke("triage", { event, inputs });

/**
 * The same, once the pull request has been read. `settings` is the text of `pavo.json`.
 * @type {(event: T.WorkflowEvent, pull: T.Pull, inputs?: Record<string, string>, settings?: string) => T.Triaged}
 */
export const gate = (event, pull, inputs = {}, settings) => invoke("triage", { event, pull, inputs, settings });

/**
 * The prompts for a change: one for each part, or none if no model is needed.
 * @type {(snapshot: T.Snapshot) => T.Preparation}
 */
export const prepare = (snapshot) => invoke("prepare", { snapshot });

/**
 * Checks the answers, one for each prompt, and gives each finding its fate.
 * @type {(snapshot: T.Snapshot, answers: (T.ReviewAnswer | string)[], extras?: Extras) => T.Screened}
 */
export const screen = (snapshot, answers, { verification, sources = {} } = {}) =>
  invoke("screen", { snapshot, answers, verification, sources });

/**
 * Screens the answers, and returns the verdict and the plan of what to post.
 * @type {(snapshot: T.Snapshot, answers: (T.ReviewAnswer | string)[], extras?: Extras) => T.Conclusion}
 */
export const conclude = (snapshot, answers, { verification, sources = {} } = {}) =>
  invoke("conclude", { snapshot, answers, verification, sources });

/**
 * Reads the output of `git diff`.
 * @type {(patch: string) => T.FileDiff[]}
 */
export const parseDiff = (patch) => invoke("parseDiff", { patch });

/**
 * The place in the diff at which GitHub accepts a comment on this finding.
 * @type {(patch: string, finding: Placed) => T.Anchored}
 */
export const anchor = (patch, finding) => invoke("anchor", { patch, finding });

/**
 * Applies a finding's suggestion in memory. `source` is its file at the head.
 * @type {(patch: string, finding: Placed, source?: string) => T.CheckedSuggestion}
 */
export const checkSuggestion = (patch, finding, source) => invoke("checkSuggestion", { patch, finding, source });

/**
 * The text of `pavo.json` over the action's inputs over the defaults.
 * @type {(file?: string, inputs?: Record<string, string>) => T.Settings}
 */
export const resolveSettings = (file, inputs = {}) => invoke("resolveSettings", { file, inputs });

/**
 * Whether the ignore globs of those settings match a path.
 * @type {(path: string, file?: string, inputs?: Record<string, string>) => boolean}
 */
export const isIgnored = (path, file, inputs = {}) => invoke("isIgnored", { path, file, inputs });

/**
 * The markers in a review's or a comment's body. Check who wrote and edited it before you believe them.
 * @type {(body: string) => T.Markers}
 */
export const readMarkers = (body) => invoke("readMarkers", { body });

/** @type {(markers: T.Markers) => string} */
export const renderMarkers = (markers) => invoke("renderMarkers", markers);

/**
 * Markdown without mentions, images, markers, most HTML, well-known secrets and the given ones.
 * @type {(text: string, secrets?: string[]) => string}
 */
export const sanitize = (text, secrets = []) => invoke("sanitize", { text, secrets });
