// `npm run demo`, which is the first thing that a visitor runs.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratch, start } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { assertIncludes, inOrder } from "../support/text.js";
import { read } from "./project-files.js";

function demo(...args) {
  return start(process.execPath, [join(ROOT, "scripts/demo.js"), ...args]);
}

test("the demo prints a review of its own example, as the README shows it", async () => {
  const [, shown] = /^````text\n(.*?)^````$/ms.exec(read("README.md"));

  const { stdout } = await demo();

  assertIncludes(stdout, shown);
  assert.match(stdout, /^The model is scripted[\s\S]*Review \(COMMENTED\)[\s\S]*cart\.js:6/);
  assert.match(stdout, inOrder("/pavo fix, and Pavo commits", "+  const discount = (sum", "**Committed**"));
  assert.match(stdout, inOrder("The summary comment, edited", "1 finding fixed"));
});

test("the demo prints a review of a given range", async () => {
  const repository = new Repository(scratch());
  repository.commit("trunk", { "a.js": "first();\n" });
  repository.commit("trunk", { "a.js": "first();\nconst second = somethingLonger();\n" });

  const { stdout } = await demo(repository.dir, "trunk~1..trunk");
  assert.match(stdout, /Review \(APPROVED\)[\s\S]*a\.js:2/);
});
