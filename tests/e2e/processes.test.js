// Whatever Claude Code prints or starts, and however Pavo is stopped, nothing of a run survives it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { workingClone } from "../support/clone.js";
import { hangs } from "../support/model.js";
import { CLAUDE, folderWith, processesUsing, scratch } from "../support/process.js";
import { proposedCart } from "../support/scenarios.js";

/** A script that does `prelude`, and then runs Claude Code. */
function wrapper(prelude) {
  const script = `#!/usr/bin/env node
    const { spawn, spawnSync } = require("node:child_process");
    const startIdler = (options) =>
      spawn(process.execPath, ["-e", "setTimeout(() => {}, 600000)", __dirname], { stdio: "inherit", ...options });
    ${prelude}
    process.exit(spawnSync("${CLAUDE}", process.argv.slice(2), { stdio: "inherit" }).status);
  `;
  const folder = folderWith({ claude: script });
  return { folder, inputs: { path_to_claude_code_executable: join(folder, "claude") } };
}

test("lines that are no events are passed over, and a child that is left running is killed", async (t) => {
  const world = await proposedCart(t);
  const { folder, inputs } = wrapper("console.log({ debug: true }); console.log('Starting'); startIdler();");

  world.model.will(answer());
  await world.run(world.pullEvent("opened"), { inputs });

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.deepEqual(processesUsing(folder), []);
});

test("a daemon that holds the output open does not hold up the review", async (t) => {
  const world = await proposedCart(t);
  const pidFile = join(scratch(), "pid");
  const { inputs } = wrapper(
    `require("node:fs").writeFileSync("${pidFile}", "" + startIdler({ detached: true }).pid);`,
  );
  t.after(() => process.kill(Number(readFileSync(pidFile, "utf8"))));

  world.model.will(answer());
  await world.run(world.pullEvent("opened"), { inputs });

  world.expectPosted({ reviews: ["APPROVED"] });
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2", "SIGALRM"]) {
  test(`${signal} leaves no process and no file of \`pavo review\``, async (t) => {
    const { world, review } = await workingClone(t);
    const TMPDIR = scratch();

    let claudeCodeHangsUp;
    world.model.will(({ socket }) => {
      assert.notDeepEqual(processesUsing(TMPDIR), [], "Claude Code can be seen while it runs.");
      claudeCodeHangsUp = new Promise((resolve) => socket.on("close", resolve));
      running.child.kill(signal);
      return hangs;
    });
    const running = review([], { TMPDIR });
    const { status } = await running;
    await claudeCodeHangsUp;

    assert.equal(status, 128 + constants.signals[signal]);
    assert.deepEqual(processesUsing(TMPDIR), []);
    assert.deepEqual(readdirSync(TMPDIR), []);
  });
}
