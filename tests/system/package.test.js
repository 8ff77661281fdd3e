// The package as others get it: installed outside the checkout, with no Rust and no install script.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { API_KEY } from "../support/model.js";
import { CLAUDE, ROOT, scratch, start } from "../support/process.js";
import { Repository } from "../support/repository.js";
import { CART, percent } from "../support/shop.js";
import { answer, bodyOf, World } from "../support/world.js";

async function npm(cwd, ...args) {
  const { status, stdout, stderr } = await start("npm", [...args, "--offline", "--no-audit", "--no-update-notifier"], {
    cwd,
  });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

const SOURCES = {
  async "npm pack"() {
    const folder = scratch();
    return join(folder, await npm(folder, "pack", "--silent", ROOT));
  },
  async "a git URL"() {
    const copy = new Repository(scratch());
    const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
      cwd: ROOT,
      encoding: "utf8",
    });
    for (const path of listed.split("\0").filter((path) => path && existsSync(join(ROOT, path))))
      cpSync(join(ROOT, path), join(copy.dir, path));
    return `git+file://${copy.dir}#${copy.commit("main", {})}`;
  },
};

async function installed(source) {
  const app = scratch();
  writeFileSync(join(app, "package.json"), "{}");
  await npm(app, "install", await source());
  return app;
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installs from ${name}, loads both ways, and runs a review`, async (t) => {
    const app = await installed(source);
    assert.deepEqual(
      readdirSync(join(app, "node_modules")).filter((entry) => !entry.startsWith(".")),
      ["@k35o"],
    );
    for (const args of [
      ["--input-type=module", "-e", 'import { sanitize } from "@k35o/pavo"; console.log(sanitize("![a](b)"))'],
      ["-e", 'console.log(require("@k35o/pavo").sanitize("![a](b)"))'],
    ]) {
      assert.equal((await start(process.execPath, args, { cwd: app })).stdout, "a\n");
    }

    const world = await World.start(t);
    world.propose({ "cart.js": CART });
    world.model.will(answer([percent()]));
    const env = {
      ANTHROPIC_BASE_URL: world.model.url,
      ANTHROPIC_API_KEY: API_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    };
    const { stdout } = await start(join(app, "node_modules/.bin/pavo"), ["review", "--claude", CLAUDE], {
      cwd: world.repository.dir,
      env,
    });
    assert.match(stdout, /cart\.js:6: critical/);
    assert.ok(
      existsSync(join(app, "node_modules/@k35o/pavo/eval/actions-title-injection/head/.github/workflows/triage.yml")),
    );
  });
}

test("its types catch a mistake, by import and by require", async () => {
  const app = await installed(SOURCES["npm pack"]);
  const program = `import { conclude, type Snapshot } from "@k35o/pavo";
const snapshot: Snapshot = { change: { patch: "" } };
export const verdict: "APPROVE" | "COMMENT" | "REQUEST_CHANGES" = conclude(snapshot, []).verdict;
// @ts-expect-error
conclude({ change: { pach: "" } }, []);
`;
  for (const file of ["a.mts", "b.cts"]) writeFileSync(join(app, file), program);
  const checked = await start(
    join(ROOT, "node_modules/.bin/tsc"),
    ["--noEmit", "--strict", "--module", "nodenext", "a.mts", "b.cts"],
    { cwd: app },
  );
  assert.deepEqual([checked.status, checked.stdout], [0, ""]);
});

for (const [format, extension] of [
  ["cjs", "cjs"],
  ["esm", "mjs"],
]) {
  test(`the example action, bundled as ${format}, turns a linter's output into an anchored review`, async (t) => {
    const app = await installed(SOURCES["npm pack"]);
    cpSync(join(ROOT, "examples/lint-review/main.js"), join(app, "main.mjs"));
    const outfile = join(scratch(), `main.${extension}`);
    buildSync({ entryPoints: [join(app, "main.mjs")], bundle: true, platform: "node", format, outfile });
    rmSync(join(app, "node_modules"), { recursive: true });

    const world = await World.start(t);
    world.propose({ "cart.js": CART });
    const message = (line, text) => ({ line, severity: 2, message: text, ruleId: "no-console" });
    const report = [
      { filePath: join(app, "cart.js"), messages: [message(7, "Ask @maintainer."), message(99, "Off the diff.")] },
    ];
    writeFileSync(join(app, "report.json"), JSON.stringify(report));
    writeFileSync(join(app, "change.diff"), world.repository.run(["diff", "main...feature"]));
    const env = {
      ...world.environment(world.pullEvent("opened")),
      INPUT_REPORT: "report.json",
      INPUT_DIFF: "change.diff",
    };
    assert.equal((await start(process.execPath, [outfile], { cwd: app, env })).stdout, "");

    world.expect(["COMMENTED"], 1);
    assert.match(bodyOf(world.threads[0]), /Ask @\u200bmaintainer/);
    assert.match(world.review.body, /Off the diff/);
  });
}
