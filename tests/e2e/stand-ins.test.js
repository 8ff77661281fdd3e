// Stand-in reviewers, and the policies that make a review end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scratch } from "../support/process.js";
import { lines, Repository } from "../support/repository.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, bodyOf, idOf, on, PAVO, World } from "../support/world.js";

const cast = (persona, more = {}) => ({ persona, stand_in_for: "maintainer", lens_pack: "react-ts", ...more });
const BODIES = [
  "The socket leaks.",
  "Dates lose their zone.",
  "Retries never stop.",
  "Money is a float.",
  "Names are unescaped.",
];
const at = (text, line, severity, more = {}) => ({
  path: "a.js",
  line,
  quote: text.split("\n")[line - 1],
  severity,
  category: "bug",
  confidence: 90,
  body: BODIES[line % 5],
  ...more,
});

async function standIn(t, inputs, files, base) {
  const world = await World.start(t, base);
  world.inputs = inputs;
  world.propose(files);
  const ask = (reply) => {
    world.model.will(reply);
    return world.requestReview("maintainer");
  };
  return [world, ask];
}

test("Henokinho closes its list, admits only a new bug in new lines, and stops", async (t) => {
  const first = lines(60);
  const [world, ask] = await standIn(t, cast("henokinho"), { "a.js": first });
  await ask(answer([at(first, 10, "warning"), at(first, 21, "critical")]));
  assert.match(
    world.review.body,
    /^\*\*Henokinho\*\*, going ahead of `maintainer`[\s\S]*The list has 2 items and is now closed/,
  );

  const second = lines(60, { 10: "fixed();", 32: "added();", 43: "ugly();" });
  world.advance({ "a.js": second });
  const raised = [
    at(second, 32, "warning"),
    at(second, 43, "warning", { category: "design" }),
    at(second, 54, "critical"),
  ];
  const run = await ask(answer(raised, { resolved_comment_ids: [idOf(world.threads[1])] }));
  assert.match(world.model.last.prompt, /The list is closed\. Raise only/);
  assert.match(bodyOf(world.threads[2]), /exception to the closed list/);
  assert.doesNotMatch(world.review.body, /Money|Names/);
  assert.match(run.summary, /Names are unescaped.*policy does not admit it/);

  world.github.addReply(world.pull, "author", idOf(world.threads[0]), "That is by design: the server owns zones.");
  await ask(answer([], { answered_comment_ids: [idOf(world.threads[0]), idOf(world.threads[2])] }));
  assert.match(world.review.body, /Answered: 🔴[\s\S]*Open: 🟡/, "Only the item with a reply is answered.");

  world.threads[2].resolvedBy = "author";
  await ask(answer([at(second, 21, "critical")]));
  assert.match(world.review.body, /Every item on the list is fixed or answered/);
  world.expect(["COMMENTED", "COMMENTED", "COMMENTED", "COMMENTED"], 3);
});

test("Joãozinho admits two findings on pass 2 and none on pass 3, and lifts its own block", async (t) => {
  const first = lines(60);
  const settings = {
    ".github/pavo.json": '{ "rereview": "open", "approve": true, "check_run": true, "min_severity": "critical" }',
  };
  const [world, ask] = await standIn(t, cast("joaozinho", { verdict_mode: "block" }), { "a.js": first }, settings);
  await ask(answer([at(first, 10, "warning", { path: "caller.js" })]));
  assert.deepEqual([world.threads[0].path, world.threads[0].line], ["a.js", undefined], "What blocks has a thread.");

  const second = lines(60, { 21: "a();", 32: "b();", 43: "c();" });
  world.advance({ "a.js": second });
  await ask(
    answer([
      at(second, 21, "suggestion"),
      at(second, 32, "warning"),
      at(second, 43, "critical"),
      at(second, 54, "critical"),
    ]),
  );
  assert.deepEqual(
    world.threads.slice(1).map((thread) => thread.line),
    [43, 32],
  );

  const third = lines(60, { 21: "d();" });
  world.advance({ "a.js": third });
  await ask(answer([at(third, 21, "critical")], { resolved_comment_ids: world.threads.map(idOf) }));
  assert.match(world.model.last.prompt, /Raise nothing new/);
  world.expect(["DISMISSED", "DISMISSED", "COMMENTED"], 3);
  assert.deepEqual(world.github.checks, []);
});

test("a reviewer that can approve always admits a critical finding, and takes no answer for it", async (t) => {
  const world = await World.start(t, { ".github/pavo.json": '{ "rereview": "closed" }' });
  world.model.will(answer([logging()]), answer([percent(), naming()]));
  await world.open({ "cart.js": CART });
  await world.comment("/pavo");
  for (const thread of world.threads)
    world.github.addReply(world.pull, "author", idOf(thread), "It is fine, because of the gateway.");
  world.model.will(answer([], { answered_comment_ids: world.threads.map(idOf) }));
  await world.comment("/pavo");
  world.expect(["COMMENTED", "COMMENTED", "COMMENTED"], 2);
  assert.match(world.review.body, /🔴 1 open[\s\S]*Answered: 🟡/);
});

test("a stand-in runs only on a request for its person", async (t) => {
  const [world] = await standIn(t, cast("henokinho", { stand_in_for: " @Maintainer", review_drafts: true }), {
    "cart.js": CART,
  });
  const reason = async (run) => (await run).outputs.skip_reason;
  assert.equal(await reason(world.run(world.pullEvent("opened"))), "event");
  assert.equal(await reason(world.comment("/pavo")), "event");
  assert.equal(await reason(world.requestReview("reader")), "other_reviewer");
  assert.equal(
    await reason(world.run(world.pullEvent("review_requested", { requested_team: { slug: "maintainer" } }))),
    "other_reviewer",
  );
  world.pull.draft = true;
  assert.equal(await reason(world.requestReview("maintainer")), "draft");
  Object.assign(world.pull, { draft: false, author: "renovate[bot]" });
  assert.equal(await reason(world.requestReview("maintainer")), "bot");
  assert.deepEqual(world.github.requests, []);
});

test("a wrong login, mode or lens pack stops the job before anything is posted", async (t) => {
  const [world] = await standIn(t, {}, { "cart.js": CART });
  const errorFor = async (more) =>
    (await world.requestReview("maintainer", { inputs: cast("henokinho", more), red: true })).error;
  assert.match(
    await errorFor({ bot_login: "little-henok[bot]" }),
    /names little-henok\[bot\], but the token belongs to heron\[bot\]/,
  );
  assert.match(await errorFor({ verdict_mode: "block" }), /Henokinho only ever comments/);
  assert.match(
    await errorFor({ lens_pack: "react" }),
    /Did you mean `react-ts`\? Valid: flutter-dart, python-fastapi, react-ts/,
  );
  world.expect([]);
});

test("a team's own persona loads from the default branch, or from another repository", async (t) => {
  const folder = (style) => ({
    "team/ada/persona.json": '{ "name": "Ada", "rereview": "closed" }',
    "team/ada/review-style.md": style,
    "team/ada/lenses/react-ts.md": "LENS",
  });
  const [world, ask] = await standIn(
    t,
    cast("./team/ada"),
    { "cart.js": CART, ...folder("FROM-THE-CHANGE") },
    folder("OUR-VOICE"),
  );
  await ask(answer());
  assert.match(world.model.last.system, /OUR-VOICE\s+LENS/);
  assert.match(world.review.body, /^\*\*Ada\*\*[\s\S]*now closed/);

  world.github.neighbours["acme/.github"] = new Repository(scratch());
  world.github.neighbours["acme/.github"].commit("main", folder("SHARED-VOICE"));
  world.inputs = cast("acme/.github/team/ada@main");
  await ask(answer());
  assert.match(world.model.last.system, /SHARED-VOICE/);
  const run = await world.requestReview("maintainer", { inputs: cast("acme/missing/ada@main"), red: true });
  assert.match(run.error, /ada\/persona\.json is not in acme\/missing at main/);
});

for (const shared of [false, true]) {
  test(`Pavo and both stand-ins keep their own histories, ${shared ? "even under one login" : "each under its App"}`, async (t) => {
    const world = await World.start(t);
    const logins = shared ? [PAVO, PAVO] : ["little-joao[bot]", "little-henok[bot]"];
    const [joao, henok] = ["joaozinho", "henokinho"].map((name, n) => ({
      inputs: cast(name, { github_token: world.app(logins[n]) }),
    }));
    world.model.will(
      answer(),
      answer([percent()]),
      answer([on("cart.js", CART, "return", "warning", "Rounding is lost.")]),
      answer(),
    );
    await world.open({ "cart.js": CART });
    await world.requestReview("maintainer", joao);
    await world.requestReview("maintainer", henok);
    assert.doesNotMatch(world.model.last.prompt, /# Earlier findings/);
    assert.match(world.model.last.prompt, /# Discussion[\s\S]*never divided/);
    await world.push({ "cart.js": FIXED });

    const posted = world.pull.reviews.filter((review) => review.body);
    assert.deepEqual(
      posted.map((review) => `${review.state} ${/Pass \d/.exec(review.body)}`),
      ["DISMISSED Pass 1", "COMMENTED Pass 1", "COMMENTED Pass 1", "APPROVED Pass 2"],
    );
  });
}
