// On Windows, `claude` is a batch file of a package manager. Here Node is only told that it runs on Windows.

import assert from "node:assert/strict";
import { chmodSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { workingClone } from "../support/clone.js";
import { folderWithClaude, writeShims } from "../support/npm.js";
import { folderWith, pathWith, preloading, ROOT, scratch, start } from "../support/process.js";
import { percent } from "../support/shop.js";

const AS_ON_WINDOWS = preloading(`Object.defineProperty(process, "platform", { value: "win32" });`);

/** cmd.exe would change or refuse each of these. */
const ARGUMENTS = ['{"a": "b \\" c"}', "", "C:\\Users\\A B\\", "%PATH%", "a & b | c > d ^ !e!", "x".repeat(9000)];

const PRINTS_ARGUMENTS = `#!${process.execPath}\nconsole.log(JSON.stringify(process.argv.slice(2)));`;

/** Runs a command through Pavo's `outputOf`, and resolves to what that prints, or to its error's message. */
async function run(command, env, cwd) {
  const script = `
    const { outputOf } = await import("${ROOT}/js/host/process.js");
    const [command, ...args] = process.argv.slice(1);
    console.log(String(await outputOf(command, args).catch((error) => error.message)).trim());
  `;
  const args = [...AS_ON_WINDOWS, "--input-type=module", "--eval", script, command, ...ARGUMENTS];
  const { stdout, stderr } = await start(process.execPath, args, { env, cwd });
  assert.equal(stderr, "");
  return stdout.trim();
}

async function assertRuns(command, env) {
  assert.equal(await run(command, env), JSON.stringify(ARGUMENTS));
}

/** A folder with a program that prints its arguments, as `A B/claude.exe` and as `A B/cli.js`, and these batch files. */
function prefixWith(batchFiles = {}) {
  const prefix = folderWith({ "A B/claude.exe": PRINTS_ARGUMENTS, "A B/cli.js": PRINTS_ARGUMENTS });
  // Windows runs a script by no line of its own.
  chmodSync(join(prefix, "A B/cli.js"), 0o644);
  for (const [name, lines] of Object.entries(batchFiles)) {
    writeFileSync(join(prefix, name), `${lines.join("\r\n").replaceAll("PREFIX", prefix)}\r\n`, { mode: 0o755 });
  }
  return prefix;
}

test("a review runs through npm's shim", async (t) => {
  const { world, clone } = await workingClone(t);
  const git = folderWith({ "git.exe": `#!/bin/sh\nexec '${pathWith("git")}/git' "$@"` });
  const Path = [await folderWithClaude({ shims: true }), git].join(delimiter);
  const env = { ...world.model.environment, PATH: undefined, Path, TEMP: scratch() };

  world.model.will(answer([percent()]));
  const args = [...AS_ON_WINDOWS, join(ROOT, "dist/cli.cjs"), "review"];
  const { stdout, stderr } = await start(process.execPath, args, { cwd: clone.dir, env });

  assert.match(stdout, /cart\.js:6: critical/, stderr);
});

test("npm's shim for a script passes every argument on unchanged, by its name and by its path", async () => {
  const prefix = prefixWith();
  await writeShims(join(prefix, "A B/cli.js"), join(prefix, "claude"));

  await assertRuns("claude", { PATH: prefix });
  await assertRuns("claude.cmd", { PATH: prefix });
  await assertRuns(join(prefix, "claude.cmd"));
  await assertRuns(join(prefix, "claude"));
});

const OTHER_SHIMS = {
  "pnpm's shim for a script": {
    "claude.cmd": [
      "@SETLOCAL",
      '@SET "NODE_PATH=C:\\pnpm\\node_modules"',
      '@IF EXIST "%~dp0\\node.exe" (',
      '  "%~dp0\\node.exe"  "%~dp0\\A B\\cli.js" %*',
      ") ELSE (",
      "  @SET PATHEXT=%PATHEXT:;.JS;=;%",
      '  node  "%~dp0\\A B\\cli.js" %*',
      ")",
    ],
  },
  "pnpm's shim for another drive": { "claude.cmd": ["@SETLOCAL", '@"PREFIX\\A B\\claude.exe"   %*'] },
  "Yarn's shim for a shim": {
    "claude.cmd": ['@"%~dp0\\inner.CMD"   %*'],
    "inner.CMD": ['@"%~dp0\\A B\\claude.exe"   %*'],
  },
};

for (const [shim, batchFiles] of Object.entries(OTHER_SHIMS)) {
  test(`${shim} passes every argument on unchanged`, () => assertRuns("claude", { PATH: prefixWith(batchFiles) }));
}

const WRAPPERS = {
  "names a gateway": ["set ANTHROPIC_BASE_URL=https://gateway.test", '"%~dp0\\A B\\claude.exe" %*'],
  "adds an argument": ['"%~dp0\\A B\\claude.exe" --verbose %*'],
  "has a variable in its path": ['"%APPDATA%\\npm\\claude.cmd" %*'],
};

for (const [what, lines] of Object.entries(WRAPPERS)) {
  test(`a batch file that ${what} is refused`, async () => {
    const PATH = prefixWith({ "claude.cmd": lines });
    assert.match(await run("claude", { PATH }), /claude\.cmd is a batch file.*path of the \.exe/);
  });
}

test("a program later on PATH outranks a batch file", async () => {
  const prefix = prefixWith({ "claude.cmd": ["@echo Hello"] });
  await assertRuns("claude", { PATH: [prefix, join(prefix, "A B")].join(delimiter) });
});

test("a shim in the working folder is not found", async () => {
  const cwd = prefixWith(OTHER_SHIMS["Yarn's shim for a shim"]);
  assert.match(await run("claude", { PATH: ["", "."].join(delimiter) }, cwd), /is not on PATH/);
});

test("a child gets one PATH, without the working folder, however Windows spells it", async () => {
  const PATH = folderWith({ "claude.exe": `#!${process.execPath}\nconsole.log(JSON.stringify(process.env));` });

  const env = JSON.parse(await run("claude", { PATH: undefined, Path: [".", PATH].join(delimiter) }));

  const paths = Object.entries(env).filter(([name]) => name.toUpperCase() === "PATH");
  assert.deepEqual(paths, [["PATH", PATH]]);
});
