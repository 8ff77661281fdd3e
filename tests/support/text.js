// Ways to say what a text must hold, without a regular expression that has to be decoded.

import assert from "node:assert/strict";

const ANYTHING = "[\\s\\S]*";

function sourceOf(piece) {
  if (piece instanceof RegExp) {
    assert.equal(piece.flags, "", "The flags of a piece would be lost.");
    return piece.source;
  }
  return piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** A pattern for these pieces, one after another, with anything between them. A piece is plain text or a pattern. */
export function inOrder(...pieces) {
  return new RegExp(pieces.map(sourceOf).join(ANYTHING));
}

export function assertIncludes(text, piece) {
  assert.ok(text.includes(piece), `${JSON.stringify(piece)} is missing from:\n${text}`);
}

export function assertExcludes(text, piece) {
  assert.ok(!text.includes(piece), `${JSON.stringify(piece)} should not be in:\n${text}`);
}

export function occurrences(text, piece) {
  return text.split(piece).length - 1;
}
