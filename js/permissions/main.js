// A step of the reusable workflows: chooses the permissions that actions/create-github-app-token then asks for.
//
// A token for which none are named has all of the App's. One for which the App lacks any is refused, and Pavo can work
// without some. So this reads what the App has, and outputs the lesser of that and of what a run needs.
// https://github.com/actions/create-github-app-token/blob/7989d20/README.md#create-a-token-with-specific-permissions

import { sign } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import * as core from "@actions/core";
import { siteOf } from "../environment.js";
import { asError } from "../error.js";
import { githubHandlers } from "../host/github.js";

/** @import { HttpResponse } from "../types/host.js" */

/** @typedef {Record<string, string>} Permissions A level, by the name that GitHub's API gives the permission. */

/**
 * Checks are written even without the input `check_run`, since `pavo.json` can turn the check on.
 * @type {Permissions}
 */
const NEEDED = { pull_requests: "write", contents: "write", issues: "read", checks: "write" };

const RETRY_DELAYS_MS = [1000, 2000, 4000];

/**
 * A JWT may last ten minutes. With half of them on each side of now, the runner's clock may be that far off either way.
 * https://docs.github.com/apps/creating-github-apps/authenticating-with-a-github-app/generating-a-json-web-token-jwt-for-a-github-app
 */
const JWT_MARGIN_SECONDS = 300;

/** @returns {Promise<void>} */
async function main() {
  const granted = await readGranted().catch((thrown) => {
    // If the ID, the key or the installation is at fault, the minting says so next.
    core.info(`The App's permissions could not be read, so Pavo asks for all that it uses. ${asError(thrown).message}`);
    return NEEDED;
  });
  for (const [name, needed] of Object.entries(NEEDED)) {
    core.setOutput(name, granted[name] === "write" ? needed : (granted[name] ?? ""));
  }
}

/** @returns {Promise<Permissions>} What the App has on this repository. */
async function readGranted() {
  const { apiUrl, repository } = siteOf(process.env.GITHUB_REPOSITORY ?? "");
  const url = `${apiUrl}/repos/${repository}/installation`;
  const { http } = githubHandlers(signJwt(core.getInput("client_id"), core.getInput("private_key")));

  const { status, body } = await withRetries(async () =>
    http({ do: "http", method: "GET", url, body: null, token: "own" }),
  );
  const { permissions } = /** @type {{ permissions?: Permissions }} */ (body);
  if (!permissions) throw new Error(`GitHub answered ${status}.`);
  return permissions;
}

/**
 * The minting outlasts a 5xx or a lost connection. If this step did not, an App that lacks a permission would fail.
 * @param {() => Promise<HttpResponse>} request
 * @returns {Promise<HttpResponse>}
 */
async function withRetries(request) {
  for (const delay of RETRY_DELAYS_MS) {
    const response = await request().catch(() => null);
    if (response && response.status < 500) return response;
    await setTimeout(delay);
  }
  return request();
}

/**
 * @param {string} appId
 * @param {string} privateKey
 * @returns {string}
 */
function signJwt(appId, privateKey) {
  const now = Math.floor(Date.now() / 1000);
  const header = { alg: "RS256", typ: "JWT" };
  const claims = { iss: appId, iat: now - JWT_MARGIN_SECONDS, exp: now + JWT_MARGIN_SECONDS };
  const message = [header, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");

  // The minting takes a key whose line breaks are escaped, so a secret may hold one.
  // https://github.com/actions/create-github-app-token/blob/7989d20/README.md#private-key
  const pem = privateKey.replaceAll("\\n", "\n");
  return `${message}.${sign("sha256", Buffer.from(message), pem).toString("base64url")}`;
}

main();
