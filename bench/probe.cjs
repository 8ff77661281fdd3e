// Preloaded into the action: sums the time spent inside the wasm, and reports it with the peak memory.

const { writeFileSync } = require("node:fs");

let [wasmMs, depth] = [0, 0];

/** @param {Function} call */
const timed =
  (call) =>
  (/** @type {unknown[]} */ ...args) => {
    const start = depth++ === 0 ? performance.now() : 0;
    try {
      return call(...args);
    } finally {
      if (--depth === 0) wasmMs += performance.now() - start;
    }
  };

const { Instance } = WebAssembly;
WebAssembly.Instance = new Proxy(Instance, {
  construct(_, args) {
    const entries = Object.entries(Reflect.construct(Instance, args).exports);
    return {
      exports: Object.fromEntries(
        entries.map(([name, value]) => [name, /^session_/.test(name) ? timed(value) : value]),
      ),
    };
  },
});

process.on("exit", () =>
  writeFileSync(process.env.PROBE_FILE, JSON.stringify({ wasmMs, peakMb: process.resourceUsage().maxRSS / 1024 })),
);
