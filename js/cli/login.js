// Carries the user's way to a model over from their Claude Code settings.
//
// The lockdown makes Claude Code ignore that file, with its hooks and permissions. But the file may also name a
// company's gateway, and without that the code would go straight to Anthropic.

import { homedir } from "node:os";
import { join } from "node:path";
import { isAboutTheProvider } from "../environment.js";
import { asError, failure } from "../error.js";
import { readText } from "../host/files.js";

/** @typedef {{ env: Record<string, string>, [key: string]: unknown }} Settings */

/** The settings that name a command with which to log in. */
const LOGIN_COMMANDS = ["apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"];

/** What a provider or a gateway may need beside the variables that the action passes on too. */
const OTHER_LOGIN_VARIABLE =
  /^(AZURE_|CLAUDE_CODE_(API_KEY_HELPER_|CERT_|CLIENT_|PROXY_|DISABLE_(EXPERIMENTAL_BETAS|NONESSENTIAL_TRAFFIC)))/;

/**
 * Throws if the user's settings are there and cannot be read.
 * @returns {Promise<Settings>} Those that say how to reach a model, and no others.
 */
export async function readLogin() {
  const settings = await readUserSettings();
  const isWanted = (/** @type {string} */ name) => isAboutTheProvider(name) || OTHER_LOGIN_VARIABLE.test(name);
  const variables = Object.entries(settings.env ?? {}).filter(([name]) => isWanted(name));

  /** @type {Settings} */
  const login = {
    env: Object.fromEntries(variables.map(([name, value]) => [name, String(value)])),
    modelOverrides: settings.modelOverrides,
  };
  for (const key of LOGIN_COMMANDS) {
    if (settings[key]) login[key] = runAtHome(String(settings[key]));
  }
  return login;
}

/**
 * @param {Settings} login
 * @param {string} lockdown Pavo's own settings as JSON, which outrank the user's.
 * @returns {string} Both, as JSON.
 */
export function withLogin(login, lockdown) {
  /** @type {Settings} */
  const own = JSON.parse(lockdown);
  return JSON.stringify({ ...login, ...own, env: { ...login.env, ...own.env } });
}

/** @returns {Promise<Partial<Settings>>} */
async function readUserSettings() {
  const path = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json");
  const text = await readText(path);
  try {
    // Trimming drops a byte order mark too.
    return JSON.parse(text?.trim() || "{}") ?? {};
  } catch (thrown) {
    // The parser's message may quote the file, and so a key.
    const position = /position \d+/.exec(asError(thrown).message);
    const where = position ? ` at ${position}` : "";
    throw failure(
      "settings",
      `${path} is not JSON${where}. Correct it: it may name the gateway that the model is behind.`,
    );
  }
}

/**
 * Claude Code would run the command in the checkout, where `./get-key` or `npx` finds a file of the change.
 * @param {string} command
 * @returns {string}
 */
function runAtHome(command) {
  return process.platform === "win32" ? `cd /d "%USERPROFILE%" && ${command}` : `cd ~ && ${command}`;
}
