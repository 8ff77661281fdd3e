// What Pavo reads about a pull request, when GitHub gives too little or more than the model may see.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "../support/answers.js";
import { json } from "../support/http.js";
import { CART, FIXED } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { PAVO, World } from "../support/world.js";

const FILES = { "cart.js": CART, "other.js": "x();\n" };

/** Lets `alter` change the body of GitHub's next answers to the query for a pull request's context. */
function alterContext(world, alter, { times }) {
  async function sendAltered(response, work) {
    const { body } = await work();
    alter(body);
    json(response, 200, body);
  }
  world.github.fail(/^query Context/, sendAltered, { times });
}

/** The ways in which GraphQL reports, with status 200, that it could not read something. */
const INCOMPLETE_ANSWERS = [
  {
    name: "an error beside the data",
    alter(body) {
      body.errors = [{ message: "Timeout", path: ["repository", "pullRequest", "threads"] }];
    },
  },
  {
    name: "null for a list",
    alter(body) {
      body.data.repository.pullRequest.reviews.nodes = null;
    },
  },
  {
    name: "null in a list",
    alter(body) {
      body.data.repository.pullRequest.threads.nodes.push(null);
    },
  },
];

for (const { name, alter } of INCOMPLETE_ANSWERS) {
  test(`unknown is not empty: ${name}`, async (t) => {
    const world = await World.start(t);
    alterContext(world, alter, { times: 99 });

    world.model.will(answer());
    await world.open(FILES);

    world.expectPosted({ reviews: ["COMMENTED"] });
    assert.match(world.review.body, /not all context could be read/);
  });
}

test("linked issues that cannot be read withhold approval, with the permission to add", async (t) => {
  const world = await World.start(t);
  world.inputs = { github_token: world.app(PAVO, { issues: null }) };

  world.model.will(answer());
  await world.open(FILES);

  world.expectPosted({ reviews: ["COMMENTED"] });
  assert.match(world.review.body, inOrder("linked issues", "`issues: read`"));
});

test("an issue of another private repository is not shown to the model", async (t) => {
  const world = await World.start(t);
  const issue = { title: "CONFIDENTIAL", body: "", repository: { nameWithOwner: "acme/plans", isPrivate: true } };

  world.model.will(answer());
  await world.open(FILES, { issues: [issue] });

  assert.doesNotMatch(world.model.last.raw, /CONFIDENTIAL/);
});

test("right after a push, it waits for the API to name the new head", async (t) => {
  const world = await World.start(t);

  world.model.will(answer());
  await world.open(FILES);

  function nameTheOldHead(body) {
    body.data.repository.pullRequest.headRefOid = world.previousHead;
  }
  alterContext(world, nameTheOldHead, { times: 1 });
  world.model.will(answer());
  await world.push({ "cart.js": FIXED });

  assert.equal(world.review.commit, world.pull.head);
});
