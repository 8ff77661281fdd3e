// The wasm of the action and the command line. Node compiles it on other threads, while this one loads the rest.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** `__dirname` is dist/, where the wasm lies beside the bundle. */
export const compiled = WebAssembly.compile(readFileSync(join(__dirname, "pavo.wasm")));
