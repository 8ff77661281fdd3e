// Errors that Rust can tell apart when JavaScript reports them.

/** @import { Code } from "./types/host.js" */

/**
 * An error with one of Rust's codes.
 * @param {Code} code
 * @param {string} message Says what is wrong, and how to fix it.
 * @returns {Error & { code: Code }}
 */
export function failure(code, message) {
  return Object.assign(new Error(message), { code });
}

/**
 * Gives a type to what a `catch` caught. Node and Pavo throw nothing but errors.
 * @param {unknown} thrown
 * @returns {NodeJS.ErrnoException}
 */
export function asError(thrown) {
  return /** @type {NodeJS.ErrnoException} */ (thrown);
}
