// Measures Pavo's own share of a run, against the fake GitHub. `docs/performance.md` has the method.

import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { conclude, prepare } from "../dist/index.js";
import { ROOT, scratch } from "../tests/support/process.js";
import { lines } from "../tests/support/repository.js";
import { answer, idOf, World } from "../tests/support/world.js";

const LATENCY_MS = 100;
const rows = [];
/** @type {(name: string, measured: string, floor: string, target: string, holds?: boolean) => void} */
const row = (name, measured, floor, target, holds) =>
  void rows.push([name, measured, floor, target, { true: "yes", false: "**no**" }[String(holds)] ?? ""]);
const ms = (/** @type {number} */ time) => `${Math.round(time)} ms`;

/** The median of what `measure` returns. @type {(times: number, measure: () => number | Promise<number>) => Promise<number>} */
async function median(times, measure) {
  const samples = [];
  for (let n = 0; n < times; n++) samples.push(await measure());
  return samples.sort((a, b) => a - b)[times >> 1];
}

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** An executable that answers at once, so that no model time is counted. @param {object} reply */
function instant(reply) {
  const path = join(scratch(), "claude");
  const result = JSON.stringify({ type: "result", is_error: false, structured_output: reply });
  writeFileSync(path, `#!/bin/sh\necho '${result}'\n`, { mode: 0o755 });
  return { path_to_claude_code_executable: path };
}

/** The longest chain of requests in which each began after the one before had ended. @param {{ start: number, end: number }[]} requests */
function inSequence(requests) {
  let [count, ended] = [0, 0];
  for (const { start, end } of requests.toSorted((a, b) => a.end - b.end))
    if (start >= ended) [count, ended] = [count + 1, end];
  return count;
}

/** @type {(line: number, path?: string) => object} */
const finding = (line, path = "a.js") => ({
  path,
  line,
  severity: "suggestion",
  confidence: 90,
  body: `Name the constant on line ${line} for its meaning.`,
});
/** @type {(count: number, size: number) => Record<string, string>} */
const files = (count, size) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`src/pkg${n % 60}/file${n}.js`, lines(size, { 1: `// File ${n}` })]),
  );

/** @param {(world: World) => Promise<number>} work */
async function inWorld(work) {
  const world = await World.start();
  return work(world).finally(() => world.stop());
}

const bare = await inWorld(async (world) => {
  world.propose({ "a.js": lines(9) }, { labels: ["pavo:skip"] });
  const env = world.environment(world.pullEvent("opened"));
  const empty = join(scratch(), "empty.cjs");
  writeFileSync(empty, "");
  /** @param {string} script */
  const start = (script) => timed(() => spawnSync(process.execPath, [script], { env }));
  // In turns, so that both see the same machine.
  /** @type {number[]} */
  const floors = [];
  const time = await median(101, async () => {
    floors.push(await start(empty));
    return start(join(ROOT, "dist/action.cjs"));
  });
  const floor = await median(101, () => floors.pop() ?? 0);
  const requests = world.github.requests.length;
  const measured = `${ms(time)} (${(time / floor).toFixed(2)} ×), ${requests} requests`;
  row(
    "Event skipped by its payload",
    measured,
    ms(floor),
    "2 × floor, no request",
    time <= 2 * floor && requests === 0,
  );
  return floor;
});

const FIVE = [1, 2, 3, 4, 5].map((line) => finding(line * 10));
/** Each with the most round trips allowed, and the fewest possible: read, two for git, read again, post, follow up. */
const REVIEWS = [
  [
    "First review",
    4,
    5,
    async (/** @type {World} */ world) => {
      world.propose({ "a.js": lines(60) });
      world.inputs = instant(answer(FIVE));
      return world.pullEvent("opened");
    },
  ],
  [
    "Re-review that resolves 5 threads and dismisses an approval",
    6,
    6,
    async (/** @type {World} */ world) => {
      world.inputs = instant(answer(FIVE));
      await world.open({ "a.js": lines(60) });
      world.advance({ "a.js": lines(60).replaceAll("const", "let") });
      world.inputs = instant(answer([], { resolved_comment_ids: world.threads.map(idOf) }));
      return world.pullEvent("synchronize");
    },
  ],
];
for (const [name, most, fewest, setUp] of REVIEWS) {
  let trips = 0;
  const time = await median(7, () =>
    inWorld(async (world) => {
      const event = await setUp(world);
      world.github.latencyMs = LATENCY_MS;
      return timed(async () => {
        trips = inSequence((await world.run(event)).requests.filter((request) => !request.name.includes(" git ")));
      });
    }),
  );
  const floor = bare + fewest * LATENCY_MS;
  row(`${name}: API round trips in sequence`, `${trips}`, `${fewest - 2}`, `${most}`, trips <= most);
  row(`The same at ${LATENCY_MS} ms a request, git included`, ms(time), ms(floor), "1.5 × floor", time <= 1.5 * floor);
}

await inWorld(async (world) => {
  world.propose(files(3000, 50));
  world.inputs = { ...instant(answer([finding(2, "src/pkg0/file0.js")])), max_parts: 200 };
  const report = join(scratch(), "probe.json");
  const { outputs } = await world.run(world.pullEvent("opened"), {
    nodeArgs: ["--require", join(ROOT, "bench/probe.cjs")],
    env: { PROBE_FILE: report },
  });
  const { wasmMs, peakMb } = JSON.parse(readFileSync(report, "utf8"));
  const name = "3,000 files, 150,000 changed lines";
  row(`${name}: time in Rust`, ms(wasmMs), "", "1 s", wasmMs < 1000 && outputs.verdict === "approve");
  row(`${name}: peak memory of the action`, `${Math.round(peakMb)} MB`, "", "300 MB", peakMb < 300);

  const { snapshot } = JSON.parse(readFileSync(outputs.record, "utf8"));
  const { prompts } = prepare(snapshot);
  const bytes = prompts.reduce((sum, prompt) => sum + prompt.message.length, prompts[0].system.length);
  const code = Object.values(files(3000, 50)).join("").length;
  row(
    `${name}: prompt bytes per changed line`,
    (bytes / 150_000).toFixed(1),
    `${(code / 150_000).toFixed(1)} (the code)`,
    "",
  );
  return wasmMs;
});

/** @type {(path: string, text: string) => string} */
const added = (path, text) =>
  `diff --git a/${path} b/${path}\nnew file mode 100644\n@@ -0,0 +1,${text.split("\n").length - 1} @@\n${text.replace(/^(?=.)/gm, "+")}`;
/** @param {{ fileCount?: number, threads?: number, findings?: number }} sizes */
function decide({ fileCount = 100, threads = 10, findings = 10 }) {
  const paths = Object.keys(files(fileCount, 1));
  const reviewer = { login: "heron", bot: true };
  const place = (/** @type {number} */ n) => [2 + (Math.floor(n / paths.length) % 49), paths[n % paths.length]];
  const thread = (/** @type {number} */ n) => {
    const [line, path] = place(n);
    return {
      path,
      line,
      hunk: `+const v${line} = ${line};`,
      root: { id: `${n}`, author: reviewer, body: `🟡 Problem ${n} loses an update under load.` },
    };
  };
  const change = { head: "abcdef0", patch: paths.map((path) => added(path, lines(50))).join("") };
  const snapshot = {
    change,
    inputs: { max_parts: "200" },
    pull: { reviewer, threads: Array.from({ length: threads }, (_, n) => thread(n)) },
  };
  const first = answer(Array.from({ length: findings }, (_, n) => finding(...place(n))));
  return median(7, () =>
    timed(() =>
      conclude(
        snapshot,
        prepare(snapshot).prompts.map((_, part) => (part ? answer() : first)),
      ),
    ),
  );
}
await decide({ fileCount: 1000, threads: 500, findings: 500 });
for (const [name, key, size] of [
  ["files", "fileCount", 300],
  ["threads", "threads", 300],
  ["findings", "findings", 100],
]) {
  const [small, large] = [await decide({ [key]: size }), await decide({ [key]: size * 10 })];
  row(
    `Ten times the ${name} (${size} to ${size * 10})`,
    `${(large / small).toFixed(1)} × (${ms(small)} to ${ms(large)})`,
    "",
    "12 ×",
    large <= 12 * small,
  );
}

const DELAY_MS = 5000;
for (const parallel of [1, 4]) {
  await inWorld(async (world) => {
    world.inputs = { max_parallel: parallel };
    Object.assign(world.model, { always: answer(), delayMs: DELAY_MS });
    world.propose(files(4, 2200));
    const time = await timed(() => world.run(world.pullEvent("opened")));
    row(
      `${world.model.requests.length} parts, ${parallel} at a time, ${DELAY_MS / 1000} s of model each`,
      ms(time),
      ms((4 / parallel) * DELAY_MS),
      "",
    );
    return time;
  });
}

const { size } = statSync(join(ROOT, "dist/pavo.wasm"));
row("The wasm", `${(size / 1e6).toFixed(2)} MB`, "", "1.5 MB", size < 1.5e6);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log(
  [["Case", "Measured", "Floor", "Target", "Holds"], Array(5).fill("---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n"),
);
