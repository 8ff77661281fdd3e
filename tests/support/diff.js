// Reads git's diffs for the fake GitHub. It shares nothing with Pavo's parser, so that each checks the other.

const HUNK_HEADER = /^@@ -(?<oldStart>\d+)(?:,(?<oldCount>\d+))? \+(?<newStart>\d+)(?:,(?<newCount>\d+))? @@/;

/** `{ hunks }` for each file of a diff. A binary file has none. */
export function parseFiles(diff) {
  const sections = diff.split(/^diff --git .*\n/m).slice(1);
  return sections.map(parseFile);
}

function parseFile(section) {
  const endOfHeaders = section.indexOf("\n@@");
  if (endOfHeaders === -1) return { hunks: [] };

  // GitHub's patches start at the first hunk, and lack the last line break.
  const patch = section.slice(endOfHeaders + 1, -1);
  return { hunks: patch.split(/\n(?=@@)/).map(parseHunk) };
}

/** `{ header, rows }`. A row has its `text`, and its line number on the `LEFT` and on the `RIGHT`, or null. */
function parseHunk(hunk) {
  const [header, ...body] = hunk.split("\n");
  const { oldStart, newStart } = parseHunkHeader(header);

  const rows = [];
  let nextLeft = oldStart;
  let nextRight = newStart;
  for (const text of body) {
    const isNoteOnMissingNewline = text.startsWith("\\");
    if (isNoteOnMissingNewline) continue;

    const isAdded = text.startsWith("+");
    const isDeleted = text.startsWith("-");
    rows.push({ text, LEFT: isAdded ? null : nextLeft, RIGHT: isDeleted ? null : nextRight });
    if (!isAdded) nextLeft += 1;
    if (!isDeleted) nextRight += 1;
  }
  return { header, rows };
}

function parseHunkHeader(header) {
  // Git leaves out a count of one.
  const { oldStart, oldCount = 1, newStart, newCount = 1 } = HUNK_HEADER.exec(header).groups;
  return {
    oldStart: Number(oldStart),
    oldCount: Number(oldCount),
    newStart: Number(newStart),
    newCount: Number(newCount),
  };
}

/** Where a line is after a diff without context lines, or null if the diff changes it. */
export function lineAfter(diff, line) {
  const headers = diff.split("\n").filter((text) => HUNK_HEADER.test(text));

  let shift = 0;
  for (const { oldStart, oldCount, newCount } of headers.map(parseHunkHeader)) {
    const isChanged = oldStart <= line && line < oldStart + oldCount;
    if (isChanged) return null;

    const isBelowHunk = line > oldStart;
    if (isBelowHunk) shift += newCount - oldCount;
  }
  return line + shift;
}
