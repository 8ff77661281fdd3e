// A first review, from the event to what is posted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { API_KEY, OAUTH_TOKEN } from "../support/model.js";
import { lines } from "../support/repository.js";
import { CART, logging, naming, percent } from "../support/shop.js";
import { answer, bodyOf, metaOf, on, World } from "../support/world.js";

test("a sound change is approved at its head, in four requests", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([naming()]));
  const run = await world.open(
    { "cart.js": CART },
    { body: "Closes #1", issues: [{ title: "Coupons", body: "Ten percent off." }] },
  );

  world.expect(["APPROVED"], 1);
  assert.equal(world.review.commit, world.pull.head);
  const { sha, instructions, model, ref, run: url } = metaOf(world.review);
  assert.deepEqual([sha, instructions, model, ref], [world.pull.head, "default", "sonnet", "main"]);
  assert.match(url, /\/acme\/shop\/actions\/runs\/\d+$/);
  assert.match(
    bodyOf(world.threads[0]),
    /^🔵[\s\S]*<!-- pavo:finding \{"severity":"suggestion","confidence":90.* -->$/,
  );
  const { record, review_url, cost_usd, ...outputs } = run.outputs;
  const counts = { critical_count: "0", warning_count: "0", suggestion_count: "1", praise_count: "0" };
  assert.deepEqual(outputs, { mode: "review", verdict: "approve", ...counts });
  assert.ok(review_url.endsWith(`/pull/7#pullrequestreview-${world.review.id}`) && Number(cost_usd) > 0);
  assert.match(run.summary, /cart\.js:2.*inline[\s\S]*claude-sonnet.*10000 tokens in, 500 out · \$0\.\d+.* s/);
  for (const text of ["Add a discount", "Closes #1", "Ten percent off.", "R6 +  const discount"])
    assert.ok(world.model.last.prompt.includes(text), text);
  assert.equal(world.model.last.headers.authorization, `Bearer ${OAUTH_TOKEN}`);
  assert.equal(run.requests.filter(({ name }) => !name.includes("git")).length, 4);
});

test("findings land on the code that they quote, and one off the diff is folded and still counts", async (t) => {
  const world = await World.start(t, { "long.js": lines(100) });
  const changed = lines(100, { 13: "const v13 = risky();" });
  const inside = on("long.js", changed, "risky", "suggestion", "Name this.", { line: 11 });
  world.model.will(answer([inside, on("long.js", changed, "v90", "warning", "Ninety breaks now.")]));
  await world.open({ "long.js": changed });

  world.expect(["COMMENTED"], 1);
  assert.equal(world.threads[0].line, 13);
  assert.match(
    world.review.body,
    /Not approved:\*\* 🟡 1 open[\s\S]*Other observations[\s\S]*long\.js:90` · outside the diff · ID `f\w{4}`\n\nNinety breaks now/,
  );
});

test("odd files are diffed by git and anchored where GitHub accepts them", async (t) => {
  const before = {
    "メモ.txt": "一\n",
    "dos file.txt": "a\r\nb\r\n",
    "old.js": lines(30),
    "tail.js": lines(9),
    "bare.txt": "x",
    "gone.js": lines(200),
  };
  const world = await World.start(t, before);
  const at = (path, line, quote, more) => ({
    path,
    line,
    quote,
    severity: "suggestion",
    category: "style",
    confidence: 90,
    body: `About ${path}`,
    ...more,
  });
  world.model.will(
    answer([
      at("メモ.txt", 1, "二"),
      at("dos file.txt", 2, "c", { suggestion: "c" }),
      at("old.js", 5, "let five;"),
      at("tail.js", 9, "const v9 = 9;", { side: "LEFT" }),
      at("bare.txt", 1, "y", { suggestion: "" }),
      at("hidden.js", 1, "steal();"),
    ]),
  );
  await world.open({
    "メモ.txt": "二\n",
    "dos file.txt": "a\r\nc\r\n",
    "old.js": null,
    "new.js": lines(30, { 5: "let five;" }),
    "tail.js": lines(8),
    "bare.txt": "y",
    "gone.js": null,
    ".gitattributes": "*.js -diff\n",
    "hidden.js": "steal();\n",
  });

  const places = world.threads.map(({ path, side, line }) => `${path} ${side} ${line}`);
  assert.deepEqual(places, [
    "メモ.txt RIGHT 1",
    "dos file.txt RIGHT 2",
    "new.js RIGHT 5",
    "tail.js LEFT 9",
    "bare.txt RIGHT 1",
    "hidden.js RIGHT 1",
  ]);
  assert.doesNotMatch(bodyOf(world.threads[1]), /```suggestion/);
  assert.match(bodyOf(world.threads[4]), /```suggestion\n```/);
  assert.match(world.model.last.prompt, /R1 \+steal\(\);/);
  assert.match(world.model.last.prompt, /… and 185 more deleted lines/);
});

test("a suggestion is checked against the file, beyond its hunk", async (t) => {
  const world = await World.start(t, { "a.js": lines(30) });
  const changed = lines(30, { 10: "changed();" });
  world.model.will(
    answer([on("a.js", changed, "v13", "suggestion", "Shorter.", { suggestion: "let v13;\nconst v14 = 14;" })]),
  );
  await world.open({ "a.js": changed });
  assert.match(bodyOf(world.threads[0]), /```suggestion\nlet v13;\n```/);
});

test("a change with nothing to review costs no model run and is not approved", async (t) => {
  const world = await World.start(t, { ".gitattributes": "gen/** linguist-generated\n" });
  await world.open({ "Cargo.lock": "x\n", "logo.png": Buffer.from([0, 1]), "gen/api.js": "x\n" });
  world.expect(["COMMENTED"]);
  assert.match(world.review.body, /nothing to review[\s\S]*`logo\.png`[\s\S]*Ignored: `Cargo\.lock`, `gen\/api\.js`/);
});

test("a pull request cannot mark its own files as generated", async (t) => {
  const world = await World.start(t);
  world.model.will(answer());
  await world.open({ ".gitattributes": "*.js linguist-generated\n", "cart.js": CART });
  assert.match(world.model.last.prompt, /const discount/);
});

test("a binary file that is not media withholds approval, and a picture does not", async (t) => {
  const world = await World.start(t);
  world.model.always = answer();
  await world.open({ "cart.js": CART, "logo.png": Buffer.from([0, 1]) });
  await world.push({ "tool.js": "run();\0" });
  world.expect(["DISMISSED", "COMMENTED"]);
  assert.match(world.review.body, /the content of `tool\.js` cannot be read/);
});

test("a Japanese pull request gets Japanese wording", async (t) => {
  const world = await World.start(t);
  world.model.will(answer([percent()]));
  await world.open({ "cart.js": CART }, { title: "クーポンを合計に適用する" });
  assert.match(world.review.body, /承認していません/);
  assert.match(bodyOf(world.threads[0]), /^🔴 \*\*重大\*\*/);
});

test("the workflow's own token and an API key are enough", async (t) => {
  const world = await World.start(t);
  world.inputs = {
    github_token: world.app("github-actions[bot]"),
    claude_code_oauth_token: "",
    anthropic_api_key: API_KEY,
  };
  world.model.will(answer());
  await world.open({ "cart.js": CART });
  assert.equal(world.reviewsBy("github-actions[bot]")[0].state, "APPROVED");
  assert.equal(world.model.last.headers["x-api-key"], API_KEY);
});

test("Vertex works through Claude Code's own variables", async (t) => {
  const world = await World.start(t);
  world.inputs = { claude_code_oauth_token: "" };
  const vertex = {
    CLAUDE_CODE_USE_VERTEX: "1",
    CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
    CLOUD_ML_REGION: "global",
    ANTHROPIC_VERTEX_PROJECT_ID: "shop",
  };
  world.env = { ...vertex, ANTHROPIC_VERTEX_BASE_URL: world.model.url };
  world.model.always = answer();
  await world.open({ "cart.js": CART });
  world.expect(["APPROVED"]);
  assert.match(world.model.last.url, /projects\/shop\/locations\/global/);
});

test("a dry run writes nothing, and its summary holds the review", async (t) => {
  const world = await World.start(t, { ".github/pavo.json": '{ "dry_run": false }' });
  world.inputs = { dry_run: true, check_run: true };
  world.model.will(answer([percent()]));
  world.propose({ "cart.js": CART });
  const run = await world.comment("/pavo");
  assert.deepEqual(
    run.requests.map(({ name }) => name).filter((name) => !/^(GET|query|POST git)/.test(name)),
    [],
  );
  assert.match(run.summary, /Dry run[\s\S]*Not approved[\s\S]*### `cart\.js:6`/);
  assert.equal(run.outputs.verdict, "comment");
});

test("the check fails for a critical finding, is neutral for a warning or a skip, and else succeeds", async (t) => {
  const world = await World.start(t);
  world.inputs = { check_run: true };
  world.model.will(answer([percent(), logging()]));
  await world.open({ "cart.js": CART });
  for (const thread of world.threads) await world.comment(`/pavo accept ${thread.comments[0].id}`);
  world.pull.labels.push("pavo:skip");
  await world.push({ "more.js": "x\n" });
  assert.deepEqual(
    world.github.checks.map((check) => check.conclusion),
    ["failure", "neutral", "success", "neutral"],
  );
  assert.deepEqual([world.github.checks[3].head_sha, world.github.checks[3].name], [world.pull.head, "Pavo"]);
});
