/**
 * An error with one of Rust's codes.
 * @param {import("./types/host.js").Code} code
 * @param {string} message
 */
export const failure = (code, message) => Object.assign(new Error(message), { code });
