// A workflow that is set up wrongly fails before any model cost, and says how to put it right.

import assert from "node:assert/strict";
import { test } from "node:test";
import { proposedCart } from "../support/scenarios.js";
import { PAVO } from "../support/world.js";

/** `notices` is how many comments on the pull request tell of the failure. */
const MISTAKES = [
  {
    mistake: "a wrong slug",
    inputs: () => ({ app_slug: "herron" }),
    message: /`app_slug` names herron\[bot\], but the token belongs to heron\[bot\]/,
    notices: 0,
  },
  {
    mistake: "an App that is not installed",
    inputs: (world) => ({ github_token: world.app(PAVO, {}, { installed: false }) }),
    message: /cannot see acme\/shop\. Install the App/,
    notices: 0,
  },
  {
    mistake: "no access to pull requests",
    inputs: (world) => ({ github_token: world.app(PAVO, { pull_requests: null }) }),
    message: /lacks `Pull requests: read and write`/,
    notices: 0,
  },
  {
    mistake: "no access to contents",
    inputs: (world) => ({ github_token: world.app(PAVO, { contents: null }) }),
    message: /needs `Contents: read`/,
    notices: 1,
  },
  {
    mistake: "an expired GitHub token",
    inputs: () => ({ github_token: "expired-token" }),
    message: /invalid or has expired \(401\)/,
    notices: 0,
  },
  {
    mistake: "no GitHub token",
    inputs: () => ({ github_token: "" }),
    message: /`github_token` is empty/,
    notices: 0,
  },
  {
    mistake: "a GitHub token with a line break inside",
    inputs: (world) => ({ github_token: world.token.replace("-", "-\n") }),
    message: /`github_token` holds a line break/,
    notices: 0,
  },
  {
    mistake: "a credential with a line break inside",
    inputs: () => ({ claude_code_oauth_token: "made-up-\r\n  oauth-token" }),
    message: /`claude_code_oauth_token` holds a line break/,
    notices: 0,
  },
  {
    mistake: "no credential",
    inputs: () => ({ claude_code_oauth_token: "" }),
    message: /no credential for the model/,
    notices: 1,
  },
  {
    mistake: "a missing executable",
    inputs: () => ({ path_to_claude_code_executable: "./nowhere" }),
    message: /Could not start Claude Code as .*nowhere/,
    notices: 1,
  },
  {
    mistake: "a misspelled input",
    inputs: () => ({ instructions: "default, raect" }),
    message: /Input `instructions`: unknown viewpoint `raect`\. Did you mean `react`\?/,
    notices: 0,
  },
];

for (const { mistake, inputs, message, notices } of MISTAKES) {
  test(`says what is wrong before any model cost: ${mistake}`, async (t) => {
    // The model has no script, so a request to it fails the test.
    const world = await proposedCart(t);

    const run = await world.run(world.pullEvent("opened"), { inputs: inputs(world), red: true });

    assert.match(run.error, message);
    assert.match(run.summary, message);
    world.expectPosted({ remarks: notices });
  });
}
