// What the trial takes from the tests: the fake GitHub, the runner and the scripted model.
//
// Those have no types, so the type checker leaves out this file and main.js, which imports it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ACTIONS } from "../../tests/support/github/state.js";
import { OAUTH_TOKEN, ScriptedModel } from "../../tests/support/model.js";
import { CLAUDE, ROOT, scratch } from "../../tests/support/process.js";
import { inputVariables, runAction, stepFileVariables } from "../../tests/support/runner.js";
import { World } from "../../tests/support/world.js";

/** @import { RunPavo, Target } from "./play.js" */

const SETTINGS_FILE = ".github/pavo.json";

/**
 * Starts a fake GitHub that is set up as this repository and the trial's workflow are. The caller stops its `world`.
 * @param {{ name?: string, app?: string, person?: string }} [names]
 * @returns {Promise<{ world: World, target: Target }>}
 */
export async function startFake({ name = "fake/pavo", app = "trial[bot]", person = "author" } = {}) {
  // Pavo takes its settings from the default branch, whatever the pull request's base.
  const world = await World.start(undefined, { [SETTINGS_FILE]: readFileSync(join(ROOT, SETTINGS_FILE), "utf8") });
  const { github, site } = world;
  github.name = name;
  github.people[person] = "write";

  const requiredChecks = [{ context: "Pavo", integration_id: 1 }];
  github.settings.rules = [{ type: "required_status_checks", parameters: { required_status_checks: requiredChecks } }];
  github.settings.protectedChecks = [{ context: "Pavo", app_id: 1 }];

  const target = {
    site: {
      repository: name,
      apiUrl: site.GITHUB_API_URL,
      graphqlUrl: site.GITHUB_GRAPHQL_URL,
      serverUrl: site.GITHUB_SERVER_URL,
    },
    tokens: {
      app: world.app(app),
      narrow: world.app(app, { contents: "none", checks: "none" }),
      weak: world.app(ACTIONS, { contents: "read", pull_requests: "none", issues: "none", checks: "none" }),
      person: world.app(person, { contents: "read", issues: "none", checks: "none" }),
    },
    runId: "1-1",
    secondMs: 0,
  };
  return { world, target };
}

/**
 * The action gets nothing of this process's environment, so it can reach no model but the scripted one.
 * @param {Target} target
 * @param {AbortSignal} cancellation
 * @returns {RunPavo}
 */
export function pavoOn(target, cancellation) {
  return async (event, answer) => {
    const model = await ScriptedModel.start();
    model.always = ({ prompt }) => answer(prompt);

    let action;
    const stop = () => action.kill();
    try {
      cancellation.throwIfAborted();
      cancellation.addEventListener("abort", stop);
      return await runAction(environment(target, event, model.url), { onStart: (child) => (action = child) });
    } finally {
      cancellation.removeEventListener("abort", stop);
      model.close();
    }
  };
}

/**
 * @param {Target} target
 * @param {{ name: string, payload: object }} event
 * @param {string} modelUrl
 * @returns {Record<string, string>}
 */
function environment({ site, tokens, runId }, event, modelUrl) {
  return {
    ...inputVariables({
      github_token: tokens.app,
      claude_code_oauth_token: OAUTH_TOKEN,
      path_to_claude_code_executable: CLAUDE,
      check_run: true,
    }),
    ...stepFileVariables(event),
    GITHUB_API_URL: site.apiUrl,
    GITHUB_GRAPHQL_URL: site.graphqlUrl,
    GITHUB_SERVER_URL: site.serverUrl,
    GITHUB_REPOSITORY: site.repository,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_RUN_ID: runId.split("-")[0],
    GITHUB_WORKSPACE: scratch(),
    RUNNER_TEMP: scratch(),
    ANTHROPIC_BASE_URL: modelUrl,
  };
}
