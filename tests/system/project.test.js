// The invariants of the architecture and of the build that no scenario shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { initSync, Session } from "../../target/pkg/pavo.js";
import { ROOT } from "../support/process.js";
import { filesIn, read } from "./project-files.js";

const WASM = readFileSync(join(ROOT, "dist/pavo.wasm"));

test("only wasm.rs knows wasm-bindgen, and the wasm imports no clock, file or socket", () => {
  const filesWithBindings = filesIn("src").filter((path) => /wasm_bindgen|js_sys/.test(read(path)));
  assert.deepEqual(filesWithBindings, ["src/boundary/wasm.rs"]);

  const reachesOutside = ({ module, name }) => module.startsWith("wasi") || /now|date|random|fetch/i.test(name);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(WASM));
  assert.deepEqual(imports.filter(reachesOutside), []);
});

test("JavaScript words no review", () => {
  // A severity's emoji, a verdict, a marker or a label.
  const reviewWording = /🔴|🟡|APPROVE|pavo:/u;
  // The command line starts its errors with its own name, which only looks like a marker.
  const errorPrefix = "`pavo: ";

  const scripts = filesIn("js").filter((path) => path.endsWith(".js"));
  const scriptsWithWording = scripts.filter((path) => reviewWording.test(read(path).replace(errorPrefix, "")));
  assert.deepEqual(scriptsWithWording, []);
});

test("dist/ holds no path of the machine that built it", () => {
  // The checkout, the caches in the home folder, and the sources that cargo downloads.
  const localPaths = [ROOT, `${homedir()}/.`, "registry/src"];
  const holdsLocalPath = (file) => localPaths.some((path) => read(file).includes(path));
  assert.deepEqual(filesIn("dist").filter(holdsLocalPath), []);
});

test("a panic in the wasm is a readable error", () => {
  initSync({ module: WASM });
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
