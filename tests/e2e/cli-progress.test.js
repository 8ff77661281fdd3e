// What `pavo review` shows while the model works.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { forHooks, workingClone } from "../support/clone.js";
import { reads } from "../support/model.js";
import { ROOT, start } from "../support/process.js";
import { lines } from "../support/repository.js";
import { assertExcludes, assertIncludes, inOrder } from "../support/text.js";

const ERASE_LINE = "\r\x1b[K";

/** `script` gives a command a terminal, and prints all that is written there. */
function startOnTerminal(world, clone) {
  const command = `node ${join(ROOT, "dist/cli.cjs")} review`;
  const env = { ...forHooks(world, "script"), TERM: "xterm" };
  return start("script", ["--quiet", "--command", command, "/dev/null"], { cwd: clone.dir, env });
}

function untilShown(running, pattern) {
  return new Promise((resolve) => running.child.stdout.on("data", (chunk) => pattern.test(chunk) && resolve()));
}

test("a terminal shows the part, the time and the file on one line, which is gone at the end", async (t) => {
  const { world, clone } = await workingClone(t, {
    filesOnMain: { ".github/pavo.json": '{"max_parallel":1}' },
    files: { "a.js": lines(3000), "b.js": lines(3000).replaceAll("v", "w") },
  });
  const running = startOnTerminal(world, clone);
  const onceTheClockHasRun = async () => {
    await untilShown(running, /[1-9] s, reading README\.md/);
    return answer();
  };
  world.model.will(answer(), reads("README.md"), onceTheClockHasRun);

  const { stdout } = await running;

  const statusLines = inOrder("part 1 of 2: 0 s, reading the diff", /part 2 of 2: [1-9] s, reading README\.md/);
  assert.match(stdout, statusLines);
  const afterTheLast = stdout.slice(stdout.lastIndexOf(ERASE_LINE));
  assertExcludes(afterTheLast, "reading");
  assert.match(afterTheLast, inOrder(/\$0\.\d\d/, "Nothing stands in the way", "Next: `git push`."));
});

test("a pipe gets a plain line, and a file's name cannot steer whatever shows it", async (t) => {
  const { world, review } = await workingClone(t);

  world.model.will(reads("a\u001b[2J\n::error::.js"), answer());
  const { stderr } = await review();

  assertIncludes(stderr, " s, reading a?[2J?::error::.js\n");
  assertExcludes(stderr, "\u001b");
});
