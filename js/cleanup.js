// The action's `post` script, which the runner starts at the end of every job. A job that was cancelled, or has failed
// between the phases, may have left its workspace occupied and its check in progress.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { readInputs } from "./action/inputs.js";
import { TEMP } from "./action/job.js";
import { restoreWorkspace } from "./action/workspace.js";
import { githubHandlers } from "./host/github.js";

/** Rust keeps the request that closes its check here, for as long as that is open. */
const OPEN_CHECK = join(TEMP, "pavo-open-check.json");

/**
 * Each phase has a `post` script, and not each has a token that can write. So the file stays until one succeeds.
 * @returns {Promise<void>}
 */
async function closeOpenCheck() {
  if (!existsSync(OPEN_CHECK)) return;
  const { url, body } = JSON.parse(readFileSync(OPEN_CHECK, "utf8"));
  const { http } = githubHandlers(readInputs().githubToken);
  const { status } = await http({ do: "http", method: "PATCH", url, body, token: "own" });
  if (status !== 200) throw new Error(`GitHub answered ${status}`);
  rmSync(OPEN_CHECK);
}

closeOpenCheck().catch((error) => core.info(`This step could not close Pavo's check: ${error.message}`));
restoreWorkspace();
