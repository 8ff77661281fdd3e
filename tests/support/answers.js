// What the scripted model answers, in the shapes that Pavo's schemas ask for.

import assert from "node:assert/strict";

/** The answer to a review. It approves unless `more` says otherwise, so that any hold is Pavo's own doing. */
export function answer(comments = [], more = {}) {
  return { summary: "Adds a discount.", verdict: "approve", comments, ...more };
}

/** The answer to a reply in a thread. */
export function replyAnswer(body, more = {}) {
  return { body, resolve_thread: false, ...more };
}

/** The answer to a request to fix. Each fix is given as `[thread, edits]`. */
export function fixes(...threadsWithEdits) {
  const fix = ([thread, edits]) => ({ id: String(thread.comments[0].id), edits, note: "That mends it." });
  return { fixes: threadsWithEdits.map(fix) };
}

export function edit(path, oldText, newText) {
  return { path, old: oldText, new: newText };
}

/** The answer of a verification that refutes the findings at these indexes. */
export function refutation(...indexes) {
  return { verdicts: indexes.map((index) => ({ index, verdict: "refuted", note: "No." })) };
}

/** A finding, by default of a bug, with enough confidence to be posted. */
export function finding(fields) {
  return { category: "bug", confidence: 90, ...fields };
}

/** The `line` and the `quote` of a finding on the first line of `text` that holds `code`. */
export function lineWith(text, code) {
  const lines = text.split("\n");
  const index = lines.findIndex((line) => line.includes(code));
  assert.notEqual(index, -1, `${code} is not in:\n${text}`);
  return { line: index + 1, quote: lines[index] };
}

/** A warning on each of these lines of steps.js, whose text is `lines(count)`. No two are worded alike. */
export function warningsOn(...numbers) {
  return numbers.map((line) =>
    finding({
      path: "steps.js",
      line,
      quote: `const v${line} = ${line};`,
      severity: "warning",
      title: `Value ${line} is wrong`,
      body: `\`v${line}\` must be ${line}0.`,
    }),
  );
}
