// Injects each fault at every request of a run in turn. The run must end in the right state, or red with
// nothing doubled, and running it again must reach the right state.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { FAULTS } from "../support/github/server.js";
import { ROOT } from "../support/process.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { answer, idOf, metaOf, PAVO, World } from "../support/world.js";

const KINDS = {
  ...FAULTS,
  /** The request lands, and from then on the token is refused: the run is cut off at this point. */
  async "an outage"(response, work) {
    this.fail(/./, (later) => later.writeHead(401).end(), { times: Number.POSITIVE_INFINITY });
    await FAULTS["5xx after"](response, work);
  },
};

/** Each prepares a world and returns the event to run. */
const SCENARIOS = {
  async "a first review"(world) {
    world.propose({ "cart.js": CART });
    world.model.always = answer([percent(), naming()]);
    return world.commentEvent("/pavo");
  },
  async "a re-review"(world) {
    world.model.will(answer([naming()]));
    await world.open({ "cart.js": CART });
    world.pull.comments.push(world.github.post(PAVO, "It failed.\n\n<!-- pavo:notice {} -->"));
    world.advance({ "cart.js": FIXED.replaceAll("sum", "subtotal") });
    world.model.always = answer([logging()], { resolved_comment_ids: [idOf(world.threads[0])] });
    return world.pullEvent("synchronize");
  },
  async "a reply"(world) {
    world.model.will(answer([percent()]));
    await world.open({ "cart.js": CART });
    world.model.always = () => ({
      body: "You are right.",
      resolve_thread: false,
      withdraw: true,
      remember: `Rule ${world.model.requests.length}.`,
    });
    return world.replyEvent(world.threads[0], "It is a fraction. Remember that.");
  },
};

/** All that Pavo has done, as a sorted list in which anything doubled shows twice. */
function effects({ reviews, threads, remarks, pull, github, repository }) {
  const tip = repository.tip("pavo/learnings");
  const learnings = (tip && repository.blob(tip, ".github/pavo-learnings.md")?.text.match(/^- /gm)) || [];
  return [
    ...reviews.map((review, at) => `review ${at} ${review.state} ${metaOf(review).standing}`),
    ...threads.map((thread) => `thread ${thread.line} ${thread.resolvedBy ? "resolved" : "open"}`),
    ...threads.flatMap((thread) => thread.comments.slice(1).filter((post) => post.author === PAVO)).map(() => "reply"),
    ...pull.comments.flatMap((post) => post.reactions),
    ...remarks.map(() => "notice"),
    ...learnings.map(() => "learning"),
    ...github.checks.map((check) => `check ${check.conclusion}`),
  ].sort();
}

async function play(scenario, inject = () => {}) {
  const world = await World.start();
  try {
    world.inputs = { check_run: true };
    const event = await scenario(world);
    let fired = false;
    inject(world.github, () => {
      fired = true;
    });
    const first = await world.run(event, { red: "maybe" });
    const after = effects(world);
    world.github.heal();
    await world.run(event);
    return { first, fired, after, settled: effects(world) };
  } finally {
    world.stop();
  }
}

const baselines = await Promise.all(
  Object.entries(SCENARIOS).map(async ([name, scenario]) => ({ name, scenario, ...(await play(scenario)) })),
);

for (const { name, scenario, first, after: right, settled } of baselines) {
  describe(name, { concurrency: 3 }, () => {
    test("without a fault", () => assert.deepEqual([first.status, settled], [0, right]));
    const names = first.requests.map((request) => request.name);
    names.forEach((request, at) => {
      // Commit ids differ between worlds.
      const pattern = new RegExp(`^${request.replace(/[0-9a-f]{40}/g, "\\w+")}$`);
      const skip = names.slice(0, at).filter((other) => pattern.test(other)).length;
      for (const [kind, fault] of Object.entries(KINDS)) {
        test(`${kind} at ${request.slice(0, 40)} #${skip + 1}`, async () => {
          const run = await play(scenario, (github, fire) =>
            github.fail(pattern, (...exchange) => fire() ?? fault.apply(github, exchange), { skip }),
          );
          assert.ok(run.fired);
          if (run.first.status === 0) assert.deepEqual(run.after, right);
          else assert.deepEqual(run.after, [...new Set(run.after)], run.first.log);
          assert.deepEqual(run.settled, right);
        });
      }
    });
  });
}

test("the docs give the size of this sweep", () => {
  const count = baselines.reduce((sum, { first }) => sum + first.requests.length, 0) * Object.keys(KINDS).length;
  assert.ok(
    readFileSync(join(ROOT, "docs/security.md"), "utf8").includes(`${count} faulted runs`),
    `It has ${count} faulted runs.`,
  );
});
