// `pavo metrics`, `pavo replay` and `pavo eval`. The scores here test the arithmetic, not a model.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { API_KEY } from "../support/model.js";
import { CLAUDE, pavo, ROOT, scratch } from "../support/process.js";
import { CART, logging, naming, percent } from "../support/shop.js";
import { answer, PAVO, World } from "../support/world.js";

function file(name, content, folder = scratch()) {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

test("metrics reads old and new markers, with intervals, and recommends only from enough data", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([percent()]));
  await world.open({ "cart.js": CART });
  world.threads[0].comments[0].reactions.push("THUMBS_UP", "THUMBS_UP", "THUMBS_DOWN");
  const env = { ...world.site, GH_TOKEN: world.token, REPO: "acme/shop", BOT_NAME: PAVO };
  assert.match(
    (await pavo(["metrics"], { env })).stdout,
    /\$0\.0\d for 1 review[\s\S]*\| bug \| 1 \| 0% \(0–79, n=1\) \| 100% \(21–100, n=1\) \| 2 \| 1 \|/,
  );
  assert.match((await pavo(["metrics"], { env })).stdout, /too thin/);

  const { base, head } = world.pull;
  const comment = (confidence) => ({
    path: "cart.js",
    line: 1,
    body: `🟡 Old.\n<!-- pavo:finding {"severity":"warning","confidence":${confidence}} -->`,
  });
  for (let n = 0; n < 30; n++) {
    const pull = world.github.addPull({ title: "Old", base, head, state: "MERGED" });
    const body = `<!-- pavo:meta {"sha":"${head}","instructions":"default","model":"haiku","ref":"main","run":""} -->`;
    world.github.addReview(pull, PAVO, { event: "COMMENT", body, comments: [comment(82), comment(88)] });
    world.github.addReview(pull, "heron", { event: "COMMENT", body, comments: [comment(99)] });
    [pull.threads[0].resolvedBy, pull.threads[1].resolvedBy] = [n < 3 ? "author" : null, n < 24 ? "author" : null];
  }
  const before = world.github.requests.length;
  const report = JSON.parse((await pavo(["metrics", "--bot", "heron", "--format", "json"], { env })).stdout);
  assert.equal(world.github.requests.length - before, 2);
  assert.deepEqual([report.reviewed, report.overall.threads, report.min_confidence], [31, 61, 85]);
  assert.deepEqual(report.by_confidence[1].resolved, { percent: 80, low: 62.7, high: 90.5, n: 30 });
  assert.deepEqual(
    report.by_model.map(({ name, threads }) => [name, threads]),
    [
      ["haiku", 60],
      ["sonnet", 1],
    ],
  );
  assert.match(
    (await pavo(["metrics"], { env })).stdout,
    /```mermaid\nxychart-beta[\s\S]*bar \[10, 80, 100\]\n {2}line \[82\.0, 88\.0, 90\.0\]/,
  );
});

test("replay explains a run without a network, and shows what other settings would change", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([percent(CART, { confidence: 85, line: 2 }), logging(CART, { confidence: 60 }), naming()]));
  const { outputs } = await world.open({ "cart.js": CART });
  const requests = world.github.requests.length;
  const { stdout } = await pavo(["replay", outputs.record, "--config", file("pavo.json", { min_confidence: 90 })]);
  assert.match(
    stdout,
    /cart\.js:6: critical \(85%\).*\n {4}inline; moved from line 2[\s\S]*dropped: below `min_confidence`[\s\S]*Not approved, because:\n {2}- 🔴 1 open/,
  );
  assert.match(stdout, /With the other settings[\s\S]*inline; .* => dropped[\s\S]*Verdict: approve/);
  assert.doesNotMatch(stdout, /ended otherwise/);
  assert.equal(world.github.requests.length, requests);
  assert.match((await pavo(["replay", file("next.json", { pavo_record: 99 })])).stderr, /has version 99.*Update Pavo/);
});

test("a record of version 1 still replays to what it recorded", async () => {
  const { stdout } = await pavo(["replay", join(ROOT, "tests/fixtures/record-v1.json")]);
  assert.equal(stdout, readFileSync(join(ROOT, "tests/fixtures/record-v1.txt"), "utf8"));
});

test("eval scores saved answers on the starter set, whose defects all lie in their diffs", async () => {
  const answers = scratch();
  for (const name of readdirSync(join(ROOT, "eval")).filter((name) => !name.endsWith(".md"))) {
    const { defects } = JSON.parse(readFileSync(join(ROOT, "eval", name, "case.json")));
    const finding = ({ path, line, note }, at) => ({
      path,
      line,
      severity: "critical",
      confidence: 90,
      category: at ? "security" : "bug",
      body: note,
    });
    const wrong = {
      "go-lock-leak": [],
      "js-zero-limit": [{ ...defects[0], line: 6 }],
      "clean-ts-extract": [{ path: "receipt.ts", line: 1, note: "No." }],
    };
    file(`${name}.json`, answer((wrong[name] ?? defects).map(finding)), answers);
  }
  const scores = JSON.parse((await pavo(["eval", "--answers", answers, "--format", "json"])).stdout);
  const share = ({ percent, n }) => [Math.round((percent * n) / 100), n];
  const { precision, recall, false_alarms, wrong_approvals, anchor_accuracy } = scores;
  assert.deepEqual([precision, recall, false_alarms, wrong_approvals, anchor_accuracy].map(share), [
    [15, 16],
    [15, 16],
    [1, 4],
    [1, 14],
    [14, 15],
  ]);
  assert.deepEqual([scores.f1, scores.cases.length], [15 / 16, 18]);
});

test("eval reviews a case from a repository's history, and saves answers that score the same", async (t) => {
  const world = await World.start(t);
  world.propose({ "cart.js": CART });
  const [folder, saved] = [scratch(), scratch()];
  file(
    "case.json",
    { repository: world.repository.dir, base: "main", head: "feature", defects: [{ path: "cart.js", line: 6 }] },
    folder,
  );
  world.model.will(answer([percent(), logging()]));
  const env = {
    ANTHROPIC_BASE_URL: world.model.url,
    ANTHROPIC_API_KEY: API_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  const live = await pavo(["eval", folder, "--claude", CLAUDE, "--save", saved], { env });
  assert.match(
    live.stdout,
    /Precision \| 50% .*\n\| Recall \| 100% .*\n\| F1 \| 0\.67[\s\S]*\$0\.0[1-9][\s\S]*within 3 lines/,
  );
  assert.equal((await pavo(["eval", folder, "--answers", saved])).stdout.replace(" of saved answers", ""), live.stdout);

  const typo = file("case.json", { defects: [{ path: "cart.js", lines: 6 }] });
  assert.match(
    (await pavo(["eval", join(typo, "..")])).stderr,
    /case\.json:1:31: unknown key `lines`\. Did you mean `line`/,
  );

  const missing = await pavo(["eval", folder, "--answers", scratch()]);
  assert.deepEqual([missing.status, /not scored/.test(missing.stdout)], [2, true]);
});
