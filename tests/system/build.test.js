// What `npm run dist` has just built on this machine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { initSync, Session } from "../../target/pkg/pavo.js";
import { ROOT } from "../support/process.js";
import { filesIn, read } from "./project-files.js";

test("dist/ holds no path of the machine that built it", () => {
  // The checkout, the caches in the home folder, and the sources that cargo downloads.
  const localPaths = [ROOT, `${homedir()}/.`, "registry/src"];
  const holdsLocalPath = (file) => localPaths.some((path) => read(file).includes(path));
  assert.deepEqual(filesIn("dist").filter(holdsLocalPath), []);
});

test("a panic in the wasm is a readable error", () => {
  initSync({ module: readFileSync(join(ROOT, "dist/pavo.wasm")) });
  const session = new Session({ replay: { file: "missing.json" } }, []);
  const [readOrder] = session.step(0).orders;
  session.succeed(readOrder.id, null);
  const { outcome } = session.step(0);
  assert.match(outcome.error.message, /There is no file/);

  // Stepping a run that has ended is a bug of the caller.
  assert.throws(() => session.step(0), {
    code: "internal",
    message: /^Pavo has a bug: it panicked at [\s\S]*Please report it/,
  });
});
