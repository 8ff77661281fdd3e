// A first review, from the event to what is posted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { API_KEY } from "../support/model.js";
import { CART, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { World } from "../support/world.js";

/** Git takes a file with a zero byte for binary. */
const PICTURE = Buffer.from([0, 1]);

test("a change with nothing to review costs no model run and is not approved", async (t) => {
  const world = await World.start(t, { ".gitattributes": "gen/** linguist-generated\n" });

  await world.open({ "Cargo.lock": "x\n", "logo.png": PICTURE, "gen/api.js": "x\n" });

  world.expectPosted({ reviews: ["COMMENTED"] });
  assert.match(world.review.body, inOrder("nothing to review", "`logo.png`", "Ignored: `Cargo.lock`, `gen/api.js`"));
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

  await world.open({ "cart.js": CART, "logo.png": PICTURE });
  await world.push({ "tool.js": "run();\0" });

  // Only an approval can have been dismissed, so the picture did not withhold it.
  world.expectPosted({ reviews: ["DISMISSED", "COMMENTED"] });
  assert.match(world.review.body, /the content of `tool\.js` cannot be read/);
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
  world.env = {
    CLAUDE_CODE_USE_VERTEX: "1",
    CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
    CLOUD_ML_REGION: "global",
    ANTHROPIC_VERTEX_PROJECT_ID: "shop",
    ANTHROPIC_VERTEX_BASE_URL: world.model.url,
  };

  world.model.always = answer();
  await world.open({ "cart.js": CART });

  world.expectPosted({ reviews: ["APPROVED"] });
  assert.match(world.model.last.url, /projects\/shop\/locations\/global/);
});

test("a dry run writes nothing, and its summary holds the review", async (t) => {
  // The settings override most inputs, but must not switch a dry run off.
  const world = await World.start(t, { ".github/pavo.json": '{ "dry_run": false }' });
  world.inputs = { dry_run: true, check_run: true };
  world.propose({ "cart.js": CART });

  world.model.will(answer([percent()]));
  const run = await world.comment("/pavo");

  // Git fetches by POST.
  const onlyReads = (name) => /^(GET|query|POST git)/.test(name);
  const writes = run.requests.map((request) => request.name).filter((name) => !onlyReads(name));
  assert.deepEqual(writes, []);
  assert.match(run.summary, inOrder("Dry run", "Not approved", "### `cart.js:6`"));
  assert.equal(run.outputs.verdict, "comment");
});
