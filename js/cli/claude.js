// How the command line runs the user's own Claude Code.

import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { modelTokensIn, resolveExecutable, selectVariables } from "../environment.js";
import { makeTemporaryFolder } from "../host/exit.js";
import { readLogin, withLogin } from "./login.js";
import { watch } from "./progress.js";
import { requireWholeTokens } from "./tokens.js";

/** @import { ClaudeSetup } from "../host/claude.js" */

/** The user's own login to Claude Code needs their environment, but not their access to GitHub or their repository. */
const inherited = selectVariables((name) => !/^(GITHUB|GH|GIT)_/.test(name));

/**
 * Settings that cannot be read add nothing here. They stop only a command that comes to run the model.
 * @returns {Promise<Record<string, string>[]>} The variables that Claude Code gets: from the shell, and from settings.
 */
export async function variablesForClaude() {
  const login = await readLogin().catch(() => null);
  return [inherited, login?.env ?? {}];
}

/**
 * @param {string} executable
 * @returns {ClaudeSetup}
 */
export function claudeSetup(executable) {
  return {
    findExecutable: async () => resolveExecutable(executable),
    watch,

    async prepareRun(lockdown) {
      requireWholeTokens(modelTokensIn(inherited));
      const folder = makeTemporaryFolder(join(tmpdir(), "pavo-claude-"));
      // In a file, since other users can read a command line.
      const settings = join(folder, "settings.json");
      await writeFile(settings, withLogin(await readLogin(), lockdown), { mode: 0o600 });
      return { env: { ...inherited, CLAUDE_CODE_TMPDIR: folder }, settings };
    },
  };
}
