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
 * @type {(event: T.WorkflowEvent, inputs?: Record<string, string>) => T.Triaged}
 */
export declare const triage: (event: T.WorkflowEvent, inputs?: Record<string, string>) => T.Triaged;
/**
 * The same, once the pull request has been read. `settings` is the text of `pavo.json`.
 * @type {(event: T.WorkflowEvent, pull: T.Pull, inputs?: Record<string, string>, settings?: string) => T.Triaged}
 */
export declare const gate: (event: T.WorkflowEvent, pull: T.Pull, inputs?: Record<string, string>, settings?: string) => T.Triaged;
/**
 * The prompts for a change: one for each part, or none if no model is needed.
 * @type {(snapshot: T.Snapshot) => T.Preparation}
 */
export declare const prepare: (snapshot: T.Snapshot) => T.Preparation;
/**
 * Checks the answers, one for each prompt, and gives each finding its fate.
 * @type {(snapshot: T.Snapshot, answers: (T.ReviewAnswer | string)[], extras?: Extras) => T.Screened}
 */
export declare const screen: (snapshot: T.Snapshot, answers: (T.ReviewAnswer | string)[], extras?: Extras) => T.Screened;
/**
 * Screens the answers, and returns the verdict and the plan of what to post.
 * @type {(snapshot: T.Snapshot, answers: (T.ReviewAnswer | string)[], extras?: Extras) => T.Conclusion}
 */
export declare const conclude: (snapshot: T.Snapshot, answers: (T.ReviewAnswer | string)[], extras?: Extras) => T.Conclusion;
/**
 * Reads the output of `git diff`.
 * @type {(patch: string) => T.FileDiff[]}
 */
export declare const parseDiff: (patch: string) => T.FileDiff[];
/**
 * The place in the diff at which GitHub accepts a comment on this finding.
 * @type {(patch: string, finding: Placed) => T.Anchored}
 */
export declare const anchor: (patch: string, finding: Placed) => T.Anchored;
/**
 * Applies a finding's suggestion in memory. `source` is its file at the head.
 * @type {(patch: string, finding: Placed, source?: string) => T.CheckedSuggestion}
 */
export declare const checkSuggestion: (patch: string, finding: Placed, source?: string) => T.CheckedSuggestion;
/**
 * The text of `pavo.json` over the action's inputs over the defaults.
 * @type {(file?: string, inputs?: Record<string, string>) => T.Settings}
 */
export declare const resolveSettings: (file?: string, inputs?: Record<string, string>) => T.Settings;
/**
 * Whether the ignore globs of those settings match a path.
 * @type {(path: string, file?: string, inputs?: Record<string, string>) => boolean}
 */
export declare const isIgnored: (path: string, file?: string, inputs?: Record<string, string>) => boolean;
/**
 * The markers in a review's or a comment's body. Check who wrote and edited it before you believe them.
 * @type {(body: string) => T.Markers}
 */
export declare const readMarkers: (body: string) => T.Markers;
/** @type {(markers: T.Markers) => string} */
export declare const renderMarkers: (markers: T.Markers) => string;
/**
 * Markdown without mentions, images, markers, most HTML, well-known secrets and the given ones.
 * @type {(text: string, secrets?: string[]) => string}
 */
export declare const sanitize: (text: string, secrets?: string[]) => string;
