// The action's `post` script, which the runner starts at the end of every job. A job that was cancelled, or has failed
// between the phases, may have left its workspace occupied, its check in progress and its reaction on the pull
// request.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { readInputs } from "./action/inputs.js";
import { TEMP } from "./action/job.js";
import { restoreWorkspace } from "./action/workspace.js";
import { githubHandlers } from "./host/github.js";

/** @import { Method } from "./types/host.js" */

/**
 * Sends a request that Rust keeps in a file for as long as it is owed. Each phase has a `post` script, and not each has
 * a token that can write. So the file stays until one succeeds.
 * @param {Method} method
 * @param {string} fileName
 * @returns {Promise<void>}
 */
async function sendIfOwed(method, fileName) {
  const file = join(TEMP, fileName);
  if (!existsSync(file)) return;
  const { url, body = null } = JSON.parse(readFileSync(file, "utf8"));
  const { http } = githubHandlers(readInputs().githubToken);
  const { status } = await http({ do: "http", method, url, body, token: "own" });
  if (status >= 300) throw new Error(`GitHub answered ${status}`);
  rmSync(file);
}

/**
 * @param {string} doing
 * @returns {(error: Error) => void}
 */
function logFailureTo(doing) {
  return (error) => core.info(`This step could not ${doing}: ${error.message}`);
}

sendIfOwed("PATCH", "pavo-open-check.json").catch(logFailureTo("close Pavo's check"));
sendIfOwed("DELETE", "pavo-reaction.json").catch(logFailureTo("remove Pavo's reaction"));
restoreWorkspace();
