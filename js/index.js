// The npm module: Pavo's judgement, for any model. Every function is synchronous and pure.

import { call, initSync } from "#wasm";
import wasmBase64 from "#wasm-base64";
import settingsSchema from "../schemas/pavo.json" with { type: "json" };
import replySchema from "../schemas/reply.json" with { type: "json" };
import reviewSchema from "../schemas/review.json" with { type: "json" };
import verifySchema from "../schemas/verify.json" with { type: "json" };

/** @import * as T from "./types/module.js" */
/** @typedef {Pick<T.Claim, "path" | "line"> & Partial<T.Claim>} Placed */
/**
 * @typedef {object} Extras
 * @property {T.VerifyAnswer | string} [verification] The answer to the `verify` prompt that `screen` returned.
 * @property {Record<string, string>} [sources] Files at the head by path, to check suggestions beyond their hunk.
 */

// The wasm is part of this file, so that a user's bundler carries it along.
initSync({ module: Buffer.from(wasmBase64, "base64") });

/**
 * Calls a function of `src/boundary/api.rs`.
 * @param {string} name
 * @param {object} args
 * @returns {any}
 */
function callRust(name, args) {
  // Through JSON, so that an undefined field counts as absent.
  const request = JSON.parse(JSON.stringify({ [name]: args }));
  return call(request);
}

/**
 * JSON Schemas (draft 7) of the model's answers and of `pavo.json`.
 * @type {Record<"review" | "verify" | "reply" | "settings", Record<string, unknown>>}
 */
export const schemas = {
  review: reviewSchema,
  verify: verifySchema,
  reply: replySchema,
  settings: settingsSchema,
};

/**
 * Whether an event may lead to a run, from its payload alone.
 * @param {T.WorkflowEvent} event
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @returns {T.Triaged}
 */
export function triage(event, inputs = {}) {
  return callRust("triage", { event, inputs });
}

/**
 * Whether an event leads to a run, once the pull request has been read.
 * @param {T.WorkflowEvent} event
 * @param {T.Pull} pull
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @param {string} [settings] The text of `pavo.json`.
 * @param {T.TextFile[]} [shared] The files that `extends` leads to, each with its name as its `path`.
 * @returns {T.Triaged}
 */
export function gate(event, pull, inputs = {}, settings, shared = []) {
  return callRust("triage", { event, pull, inputs, settings, shared });
}

/**
 * The prompts for a change: one for each part, or none if no model is needed.
 * @param {T.Snapshot} snapshot
 * @returns {T.Preparation}
 */
export function prepare(snapshot) {
  return callRust("prepare", { snapshot });
}

/**
 * Checks the answers, and gives each finding its fate.
 * @param {T.Snapshot} snapshot
 * @param {(T.ReviewAnswer | string | null)[]} answers One for each prompt, and null for a call that failed.
 * @param {Extras} [extras]
 * @returns {T.Screened}
 */
export function screen(snapshot, answers, extras = {}) {
  const { verification, sources = {} } = extras;
  return callRust("screen", { snapshot, answers, verification, sources });
}

/**
 * Screens the answers, and returns the verdict and the plan of what to post.
 * @param {T.Snapshot} snapshot
 * @param {(T.ReviewAnswer | string | null)[]} answers One for each prompt, and null for a call that failed.
 * @param {Extras} [extras]
 * @returns {T.Conclusion}
 */
export function conclude(snapshot, answers, extras = {}) {
  const { verification, sources = {} } = extras;
  return callRust("conclude", { snapshot, answers, verification, sources });
}

/**
 * Reads a patch into its files, hunks and numbered lines.
 * @param {string} patch The output of `git diff`.
 * @returns {T.FileDiff[]}
 */
export function parseDiff(patch) {
  return callRust("parseDiff", { patch });
}

/**
 * The place in the diff at which GitHub accepts a comment on this finding.
 * @param {string} patch The output of `git diff`.
 * @param {Placed} finding
 * @returns {T.Anchored}
 */
export function anchor(patch, finding) {
  return callRust("anchor", { patch, finding });
}

/**
 * Applies a finding's suggestion in memory.
 * @param {string} patch The output of `git diff`.
 * @param {Placed} finding
 * @param {string} [source] The finding's file at the head.
 * @returns {T.CheckedSuggestion}
 */
export function checkSuggestion(patch, finding, source) {
  return callRust("checkSuggestion", { patch, finding, source });
}

/**
 * The settings that apply: `pavo.json` over the shared files over the action's inputs over the defaults.
 * @param {string} [file] The text of `pavo.json`.
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @param {T.TextFile[]} [shared] The files that `extends` leads to, each with its name as its `path`.
 * @returns {T.Settings}
 */
export function resolveSettings(file, inputs = {}, shared = []) {
  return callRust("resolveSettings", { file, inputs, shared });
}

/**
 * Whether the ignore globs of the settings match a path.
 * @param {string} path
 * @param {string} [file] The text of `pavo.json`.
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @param {T.TextFile[]} [shared] The files that `extends` leads to, each with its name as its `path`.
 * @returns {boolean}
 */
export function isIgnored(path, file, inputs = {}, shared = []) {
  return callRust("isIgnored", { path, file, inputs, shared });
}

/**
 * The markers in a review's or a comment's body. Check who wrote and edited it before you believe them.
 * @param {string} body
 * @returns {T.Markers}
 */
export function readMarkers(body) {
  return callRust("readMarkers", { body });
}

/**
 * Writes markers as the HTML comments that `readMarkers` reads.
 * @param {T.Markers} markers
 * @returns {string}
 */
export function renderMarkers(markers) {
  return callRust("renderMarkers", markers);
}

/**
 * Markdown without mentions, images, markers, most HTML, well-known secrets and the given ones.
 * @param {string} text
 * @param {string[]} [secrets]
 * @returns {string}
 */
export function sanitize(text, secrets = []) {
  return callRust("sanitize", { text, secrets });
}
