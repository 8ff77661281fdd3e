// Imported first: the wasm is compiled on another thread while the rest of a bundle loads.

import { readFileSync } from "node:fs";
import { join } from "node:path";

export const compiled = WebAssembly.compile(readFileSync(join(__dirname, "pavo.wasm")));
