// Where a finding is posted, and what is left of its suggestion once it has been checked against the code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, finding, lineWith } from "../support/answers.js";
import { lines } from "../support/repository.js";
import { bodyOf, World } from "../support/world.js";

function styleRemark(fields) {
  return finding({ severity: "suggestion", category: "style", body: `About ${fields.path}`, ...fields });
}

test("odd files are diffed by git and anchored where GitHub accepts them", async (t) => {
  const world = await World.start(t, {
    "メモ.txt": "一\n",
    "dos file.txt": "a\r\nb\r\n",
    "old.js": lines(30),
    "tail.js": lines(9),
    "bare.txt": "x",
    "gone.js": lines(200),
  });

  world.model.will(
    answer([
      styleRemark({ path: "メモ.txt", line: 1, quote: "二" }),
      styleRemark({ path: "dos file.txt", line: 2, quote: "c", suggestion: "c" }),
      styleRemark({ path: "old.js", line: 5, quote: "let five;" }),
      styleRemark({ path: "tail.js", line: 9, quote: "const v9 = 9;", side: "LEFT" }),
      styleRemark({ path: "bare.txt", line: 1, quote: "y", suggestion: "" }),
      styleRemark({ path: "hidden.js", line: 1, quote: "steal();" }),
    ]),
  );
  await world.open({
    // A name that git quotes.
    "メモ.txt": "二\n",
    // A space in the name, and CRLF line ends.
    "dos file.txt": "a\r\nc\r\n",
    // A rename, which the model calls by its old name.
    "old.js": null,
    "new.js": lines(30, { 5: "let five;" }),
    // Nothing but a deleted line.
    "tail.js": lines(8),
    // No line break at the end.
    "bare.txt": "y",
    // A long deleted file.
    "gone.js": null,
    // A file that the change's own attributes would keep out of the diff.
    ".gitattributes": "*.js -diff\n",
    "hidden.js": "steal();\n",
  });

  const places = world.threads.map(({ path, side, line }) => `${path} ${side} ${line}`);
  assert.deepEqual(places, [
    "メモ.txt RIGHT 1",
    "dos file.txt RIGHT 2",
    "new.js RIGHT 5",
    "tail.js LEFT 9",
    "bare.txt RIGHT 1",
    "hidden.js RIGHT 1",
  ]);

  const commentOn = (path) => bodyOf(world.threads.find((thread) => thread.path === path));
  assert.doesNotMatch(commentOn("dos file.txt"), /```suggestion/, "Only the line end differs, which is no change.");
  assert.match(commentOn("bare.txt"), /```suggestion\n```/, "An empty suggestion deletes the line.");

  assert.match(world.model.last.prompt, /R1 \+steal\(\);/);
  assert.match(world.model.last.prompt, /L200 -const v200 = 200;/);
});

test("a suggestion is checked against the file, beyond its hunk", async (t) => {
  const world = await World.start(t, { "a.js": lines(30) });
  const changed = lines(30, { 10: "changed();" });
  // The hunk ends at line 13, so only the file shows that this suggestion would double line 14.
  const repeatingTheNextLine = finding({
    path: "a.js",
    ...lineWith(changed, "v13"),
    severity: "suggestion",
    body: "Shorter.",
    suggestion: "let v13;\nconst v14 = 14;",
  });

  world.model.will(answer([repeatingTheNextLine]));
  await world.open({ "a.js": changed });

  assert.match(bodyOf(world.threads[0]), /```suggestion\nlet v13;\n```/);
});
