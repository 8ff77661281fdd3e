// Preloaded into the action: sums the time spent inside the wasm, and on exit writes it to PROBE_FILE with the
// process's CPU time and peak memory.

const { writeFileSync } = require("node:fs");

let wasmMs = 0;
let isInsideWasm = false;

/**
 * @param {Function} call
 * @returns {Function} The same, but adding its time to `wasmMs`.
 */
function withTiming(call) {
  return (...args) => {
    // A call that is made during another is already being timed.
    if (isInsideWasm) return call(...args);

    isInsideWasm = true;
    const start = performance.now();
    try {
      return call(...args);
    } finally {
      wasmMs += performance.now() - start;
      isInsideWasm = false;
    }
  };
}

/**
 * @param {WebAssembly.Exports} original Frozen, so it is copied.
 * @returns {WebAssembly.Exports}
 */
function timeSessionMethods(original) {
  const copy = {};
  for (const [name, value] of Object.entries(original)) {
    copy[name] = name.startsWith("session_") ? withTiming(value) : value;
  }
  return copy;
}

/** @returns {void} */
function writeReport() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // Node gives microseconds and kilobytes.
  const report = { wasmMs, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024 };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(report));
}

// The bindings create the instance themselves, and use nothing of it but its exports.
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    return { exports: timeSessionMethods(instance.exports) };
  },
});

process.on("exit", writeReport);
