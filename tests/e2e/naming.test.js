// A finding's title and short id, wherever findings are listed or named.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { pavo } from "../support/process.js";
import { reviewedCart } from "../support/scenarios.js";
import { CART, FIXED, logging, percent } from "../support/shop.js";
import { assertIncludes } from "../support/text.js";
import { bodyOf, idOf, PAVO, shortIdOf } from "../support/world.js";

const TITLE = "Percent is not divided";

test("the comment, the summary and the list of open findings use the title and the short id", async (t) => {
  const world = await reviewedCart(t, [percent(CART, { title: TITLE }), logging()]);
  const [titled, untitled] = world.threads;
  const id = shortIdOf(titled);

  assert.match(id, /^f\d[0-9a-f]{3}$/);
  assertIncludes(bodyOf(titled), `🔴 **Critical** · **${TITLE}** · ID \`${id}\`\n\nThe percentage`);
  assert.match(world.review.body, /\n\nReply in a finding's thread/);

  assert.match(world.summary, new RegExp(`- 🔴 \\[${TITLE}\\]\\(.*\\) · \`cart.js:6\` · ID \`${id}\``));
  assert.match(world.summary, new RegExp(`- 🟡 \\[Every coupon code .* ID \`${shortIdOf(untitled)}\``));

  await world.comment("/pavo dismiss f9999");
  assert.match(world.remarks[0], new RegExp(`nothing was dismissed[^]*\\[\`${id}\`\\]\\(.*\\) \`${TITLE}\``));
});

test("people and the model can use either id", async (t) => {
  const world = await reviewedCart(t, [percent(), logging()]);
  const [critical, warning] = world.threads;

  world.model.will(
    answer([logging(FIXED, { same_as: shortIdOf(warning) })], { resolved_comment_ids: [shortIdOf(critical)] }),
  );
  await world.push({ "cart.js": FIXED });
  assert.equal(critical.resolvedBy, PAVO);

  await world.comment(`/pavo accept ${shortIdOf(warning).toUpperCase()} ${idOf(warning)}`);
  assertIncludes(world.review.body, `\`maintainer\` accepted \`${shortIdOf(warning)}\`.`);
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "APPROVED"], threads: 2 });
});

test("a thread whose marker has no id gets one that stays the same", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [comment] = world.threads[0].comments;
  comment.body = comment.body.replace(/ · ID `\w+`/, "").replace(/,"id":"\w+"/, "");

  await world.comment("/pavo status");
  const [, id] = /ID `(f\w+)`/.exec(world.summary);
  await world.comment(`/pavo accept ${id}`);

  assert.equal(world.review.state, "APPROVED");
});

test("a title stays text", async (t) => {
  const title = "@maintainer** <img src=x> #1 \n\n[a](b) --> <!-- pavo:finding {}";
  const world = await reviewedCart(t, [percent(CART, { title })]);

  const [label] = bodyOf(world.threads[0]).split("\n");
  assert.doesNotMatch(label, /@maintainer|<|#1|\]\(/);
  await world.comment("/pavo status");
  const [, listed] = /- 🔴 \[(.*)\]\(http/.exec(world.summary);
  assert.doesNotMatch(listed, /@maintainer|<|#1|\]\(/);
});

test("a dismissed finding is closed as wrong: it is not raised again, and does not count as useful", async (t) => {
  const world = await reviewedCart(t, [percent(), logging()]);
  const [critical, warning] = world.threads;

  await world.comment(`/pavo dismiss ${shortIdOf(critical)} it is a fraction`);
  await world.reply(warning, "/pavo accept");
  world.model.will(answer([percent()]));
  await world.comment("/pavo");

  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "DISMISSED", "APPROVED"], threads: 2 });
  assert.match(world.summary, /🔴.*Dismissed by `maintainer`.*\n- 🟡.*Accepted by `author`/);
  assertIncludes(world.model.last.prompt, "dismissed by a person as wrong");

  const args = ["metrics", "--repo", world.github.name, "--bot", PAVO];
  const env = { ...world.site, GITHUB_TOKEN: world.token };
  const { stdout } = await pavo(args, { env });
  assert.match(stdout, /Fixed: 0\. Accepted as they were: 1\. Dismissed: 1\./);
  const json = await pavo([...args, "--format", "json"], { env });
  assert.equal(JSON.parse(json.stdout).overall.useful.percent, 0);
});
