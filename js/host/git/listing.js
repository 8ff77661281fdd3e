// The lists that git prints and takes under `-z`.
//
// A file's name need not be UTF-8. So a name that goes back to git or to the disk is kept raw: a string with one
// character for each byte.

/** @typedef {string} RawPath */

/**
 * @param {Buffer} listing
 * @returns {string[]}
 */
export function splitAtNul(listing) {
  return splitRaw(listing).map(decode);
}

/**
 * @param {Buffer} listing
 * @returns {RawPath[]}
 */
export function splitRaw(listing) {
  const entries = listing.toString("latin1").split("\0");
  return entries.filter((entry) => entry !== "");
}

/**
 * @param {RawPath[]} entries
 * @returns {Buffer}
 */
export function joinRaw(entries) {
  return Buffer.from(entries.map((entry) => `${entry}\0`).join(""), "latin1");
}

/**
 * @param {RawPath} path
 * @returns {string}
 */
export function decode(path) {
  return Buffer.from(path, "latin1").toString();
}

/**
 * Where a raw path is on the disk.
 * @param {string} folder
 * @param {RawPath} path
 * @returns {Buffer}
 */
export function pathIn(folder, path) {
  return Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(path, "latin1")]);
}
