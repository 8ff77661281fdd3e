export type * from "./types.cjs";
import type * as T from "./types.cjs";
export type Placed = Pick<T.Claim, "path" | "line"> & Partial<T.Claim>;
export type Extras = {
    /**
     * The answer to the `verify` prompt that `screen` returned.
     */
    verification?: T.VerifyAnswer | string;
    /**
     * Files at the head by path, to check suggestions beyond their hunk.
     */
    sources?: Record<string, string>;
};
/**
 * JSON Schemas (draft 7) of the model's answers and of `pavo.json`.
 * @type {Record<"review" | "verify" | "reply" | "settings", Record<string, unknown>>}
 */
export declare const schemas: Record<"review" | "verify" | "reply" | "settings", Record<string, unknown>>;
/**
 * Whether an event may lead to a run, from its payload alone.
 * @param {T.WorkflowEvent} event
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @returns {T.Triaged}
 */
export declare function triage(event: T.WorkflowEvent, inputs?: Record<string, string>): T.Triaged;
/**
 * Whether an event leads to a run, once the pull request has been read.
 * @param {T.WorkflowEvent} event
 * @param {T.Pull} pull
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @param {string} [settings] The text of `pavo.json`.
 * @param {T.TextFile[]} [shared] The files that `extends` leads to, each with its name as its `path`.
 * @returns {T.Triaged}
 */
export declare function gate(event: T.WorkflowEvent, pull: T.Pull, inputs?: Record<string, string>, settings?: string, shared?: T.TextFile[]): T.Triaged;
/**
 * The prompts for a change: one for each part, or none if no model is needed.
 * @param {T.Snapshot} snapshot
 * @returns {T.Preparation}
 */
export declare function prepare(snapshot: T.Snapshot): T.Preparation;
/**
 * Checks the answers, and gives each finding its fate.
 * @param {T.Snapshot} snapshot
 * @param {(T.ReviewAnswer | string | null)[]} answers One for each prompt, and null for a call that failed.
 * @param {Extras} [extras]
 * @returns {T.Screened}
 */
export declare function screen(snapshot: T.Snapshot, answers: (T.ReviewAnswer | string | null)[], extras?: Extras): T.Screened;
/**
 * Screens the answers, and returns the verdict and the plan of what to post.
 * @param {T.Snapshot} snapshot
 * @param {(T.ReviewAnswer | string | null)[]} answers One for each prompt, and null for a call that failed.
 * @param {Extras} [extras]
 * @returns {T.Conclusion}
 */
export declare function conclude(snapshot: T.Snapshot, answers: (T.ReviewAnswer | string | null)[], extras?: Extras): T.Conclusion;
/**
 * Reads a patch into its files, hunks and numbered lines.
 * @param {string} patch The output of `git diff`.
 * @returns {T.FileDiff[]}
 */
export declare function parseDiff(patch: string): T.FileDiff[];
/**
 * The place in the diff at which GitHub accepts a comment on this finding.
 * @param {string} patch The output of `git diff`.
 * @param {Placed} finding
 * @returns {T.Anchored}
 */
export declare function anchor(patch: string, finding: Placed): T.Anchored;
/**
 * Applies a finding's suggestion in memory.
 * @param {string} patch The output of `git diff`.
 * @param {Placed} finding
 * @param {string} [source] The finding's file at the head.
 * @returns {T.CheckedSuggestion}
 */
export declare function checkSuggestion(patch: string, finding: Placed, source?: string): T.CheckedSuggestion;
/**
 * The settings that apply: `pavo.json` over the shared files over the action's inputs over the defaults.
 * @param {string} [file] The text of `pavo.json`.
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @param {T.TextFile[]} [shared] The files that `extends` leads to, each with its name as its `path`.
 * @returns {T.Settings}
 */
export declare function resolveSettings(file?: string, inputs?: Record<string, string>, shared?: T.TextFile[]): T.Settings;
/**
 * Whether the ignore globs of the settings match a path.
 * @param {string} path
 * @param {string} [file] The text of `pavo.json`.
 * @param {Record<string, string>} [inputs] The action's inputs by name.
 * @param {T.TextFile[]} [shared] The files that `extends` leads to, each with its name as its `path`.
 * @returns {boolean}
 */
export declare function isIgnored(path: string, file?: string, inputs?: Record<string, string>, shared?: T.TextFile[]): boolean;
/**
 * The markers in a review's or a comment's body. Check who wrote and edited it before you believe them.
 * @param {string} body
 * @returns {T.Markers}
 */
export declare function readMarkers(body: string): T.Markers;
/**
 * Writes markers as the HTML comments that `readMarkers` reads.
 * @param {T.Markers} markers
 * @returns {string}
 */
export declare function renderMarkers(markers: T.Markers): string;
/**
 * Markdown without mentions, images, markers, most HTML, well-known secrets and the given ones.
 * @param {string} text
 * @param {string[]} [secrets]
 * @returns {string}
 */
export declare function sanitize(text: string, secrets?: string[]): string;
