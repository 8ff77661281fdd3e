// Stand-in reviewers: when they run, where their personas come from, and how they share a pull request with Pavo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, finding, lineWith } from "../support/answers.js";
import { proposedCart, reviewedCart, standInInputs } from "../support/scenarios.js";
import { BY_HAND } from "../support/setup.js";
import { CART, FIXED, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { PAVO, World } from "../support/world.js";

/** The files of a persona in team/ada. `style` tells its copies apart. */
function personaFiles(style) {
  return {
    "team/ada/persona.json": '{ "name": "Ada", "rereview": "closed" }',
    "team/ada/review-style.md": style,
    "team/ada/lenses/react-ts.md": "LENS",
  };
}

test("a stand-in runs only on a request for its person", async (t) => {
  const world = await proposedCart(t);
  // The login is written carelessly, and `review_drafts` does not apply to a stand-in.
  world.inputs = standInInputs("henokinho", { stand_in_for: " @Maintainer", review_drafts: true });

  const opening = await world.run(world.pullEvent("opened"));
  assert.equal(opening.outputs.skip_reason, "event");

  const command = await world.comment("/pavo");
  assert.equal(command.outputs.skip_reason, "event");

  const forSomeoneElse = await world.requestReview("reader");
  assert.equal(forSomeoneElse.outputs.skip_reason, "other_reviewer");

  const forTeamOfThatName = await world.run(
    world.pullEvent("review_requested", { requested_team: { slug: "maintainer" } }),
  );
  assert.equal(forTeamOfThatName.outputs.skip_reason, "other_reviewer");

  world.pull.draft = true;
  const onDraft = await world.requestReview("maintainer");
  assert.equal(onDraft.outputs.skip_reason, "draft");

  world.pull.draft = false;
  world.pull.author = "renovate[bot]";
  const fromBot = await world.requestReview("maintainer");
  assert.equal(fromBot.outputs.skip_reason, "bot");

  assert.deepEqual(world.github.requests, []);
});

test("a second request is answered though its payload is the same, and a re-run is not", async (t) => {
  const world = await proposedCart(t);
  world.inputs = standInInputs("joaozinho");
  world.model.always = answer();

  const first = await world.requestReview("maintainer");
  await world.rerun(first);
  assert.equal(world.reviews.length, 1);

  await world.run(first.event);
  assert.equal(world.reviews.length, 2);
});

test("a wrong login, mode or lens pack stops the job before anything is posted", async (t) => {
  const world = await proposedCart(t);

  async function errorFor(wrongInput) {
    const run = await world.requestReview("maintainer", { inputs: standInInputs("henokinho", wrongInput), red: true });
    return run.error;
  }

  assert.match(
    await errorFor({ bot_login: "little-henok[bot]" }),
    /names little-henok\[bot\], but the token belongs to heron\[bot\]/,
  );
  assert.match(await errorFor({ verdict_mode: "block" }), /Henokinho only ever comments/);
  assert.match(
    await errorFor({ lens_pack: "react" }),
    /Did you mean `react-ts`\? Valid: flutter-dart, python-fastapi, react-ts/,
  );
  world.expectNothingPosted();
});

test("a team's own persona loads from the default branch, or from another repository", async (t) => {
  const world = await World.start(t, personaFiles("OUR-VOICE"));
  world.propose({ "cart.js": CART, ...personaFiles("FROM-THE-CHANGE") });

  world.model.will(answer());
  await world.requestReview("maintainer", { inputs: standInInputs("./team/ada") });
  assert.match(world.model.last.system, /OUR-VOICE\s+LENS/);
  assert.match(world.review.body, inOrder(/^\*\*Ada\*\*/, "now closed"));

  world.share("acme/.github", personaFiles("SHARED-VOICE"));

  world.model.will(answer());
  await world.requestReview("maintainer", { inputs: standInInputs("acme/.github/team/ada@main") });
  assert.match(world.model.last.system, /SHARED-VOICE/);

  world.model.will(answer());
  await world.run(BY_HAND, { inputs: standInInputs("acme/.github/team/ada@main") });
  assert.match(world.model.last.system, /SHARED-VOICE/);

  const run = await world.requestReview("maintainer", { inputs: standInInputs("acme/missing/ada@main"), red: true });
  assert.match(run.error, /ada\/persona\.json is not in acme\/missing at main/);
});

const LOGINS = [
  { name: "each under its App", joaozinho: "little-joao[bot]", henokinho: "little-henok[bot]" },
  { name: "even under one login", joaozinho: PAVO, henokinho: PAVO },
];

for (const logins of LOGINS) {
  test(`Pavo and both stand-ins keep their own histories, ${logins.name}`, async (t) => {
    const world = await reviewedCart(t, []);
    const asJoaozinho = standInInputs("joaozinho", { github_token: world.app(logins.joaozinho) });
    const asHenokinho = standInInputs("henokinho", { github_token: world.app(logins.henokinho) });

    world.model.will(answer([percent()]));
    await world.requestReview("maintainer", { inputs: asJoaozinho });

    const rounding = finding({
      path: "cart.js",
      ...lineWith(CART, "return"),
      severity: "warning",
      body: "Rounding is lost.",
    });
    world.model.will(answer([rounding]));
    await world.requestReview("maintainer", { inputs: asHenokinho });

    // To Henokinho, Joãozinho's finding is somebody else's comment.
    assert.doesNotMatch(world.model.last.prompt, /# Earlier findings/);
    assert.match(world.model.last.prompt, inOrder("# Discussion", "never divided"));

    world.model.will(answer());
    await world.push({ "cart.js": FIXED });

    const everyonesReviews = world.pull.reviews.filter((review) => review.body);
    const statesAndPasses = everyonesReviews.map((review) => `${review.state} ${review.body.match(/Pass \d/)?.[0]}`);
    assert.deepEqual(statesAndPasses, [
      "DISMISSED Pass 1", // Pavo.
      "COMMENTED Pass 1", // Joãozinho.
      "COMMENTED Pass 1", // Henokinho.
      "APPROVED Pass 2", // Pavo, whom the others' open findings do not hold back.
    ]);
  });
}
