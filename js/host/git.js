// Runs git with the arguments that Rust gives, and with no more of this process's variables than it should have.

import { failure } from "../error.js";
import { execute } from "./process.js";

/** @import { Handlers } from "../session.js" */
/** @import { GitSetup } from "../types/host.js" */

/** Those of git's variables that say how this machine reaches a server, or where git finds its settings. */
const ABOUT_THE_NETWORK = /^GIT_(SSL_|SSH|HTTP_|PROXY_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_|VALUE_))/;

/**
 * By itself, git waits for ever for a server that has stopped sending. The time is generous, because a server that is
 * still packing a large commit sends too little to count. The runner's own variables outrank these.
 * https://git-scm.com/docs/git-config#Documentation/git-config.txt-httplowSpeedLimit
 */
const GIVE_UP_ON_SILENCE = { GIT_HTTP_LOW_SPEED_LIMIT: "1", GIT_HTTP_LOW_SPEED_TIME: "180" };

/** git sets these for a hook. They hold only in the folder in which the hook starts, and for the command that ran it. */
const SET_FOR_A_HOOK = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|\w+_PATHSPECS)$/;

/**
 * @param {string} token For GitHub.
 * @returns {Pick<Handlers, "git">}
 */
export function gitHandlers(token) {
  return {
    async git({ setup, dir, settings, args, env, input, maxBytes }) {
      const options = { env: { ...variablesFor(setup, token), ...env }, input, maxBytes };
      const flags = ["-C", dir, ...settings.flatMap((setting) => ["-c", setting])];
      const { status, stdout, stderr, timedOut } = await execute("git", [...flags, ...args], options);
      if (timedOut) throw failure("host", `git timed out: ${stderr.trim()}`);
      return { status, stdout: stdout.toString(), stderr };
    },
  };
}

/**
 * A GitHub token in the form in which git sends it.
 * @param {string} token
 * @returns {string}
 */
export function basicCredential(token) {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

/**
 * @param {GitSetup} setup
 * @param {string} token
 * @returns {NodeJS.ProcessEnv}
 */
function variablesFor(setup, token) {
  switch (setup.kind) {
    case "isolated":
      return variablesWhere(isSafeToInherit);
    case "fetching": {
      const inherited = variablesWhere((name) => isSafeToInherit(name) || ABOUT_THE_NETWORK.test(name));
      return withToken({ ...GIVE_UP_ON_SILENCE, ...inherited }, setup.url, token);
    }
    case "users":
      return variablesWhere((name) => !SET_FOR_A_HOOK.test(name));
  }
}

/**
 * The token goes through the environment, so that it is neither on the disk nor in a command line.
 * @param {NodeJS.ProcessEnv} inherited
 * @param {string} url
 * @param {string} token
 * @returns {NodeJS.ProcessEnv}
 */
function withToken(inherited, url, token) {
  const env = { ...inherited };
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  // The empty value drops a header that the machine's settings hold.
  // https://git-scm.com/docs/git-config#Documentation/git-config.txt-httpextraHeader
  for (const header of ["", `Authorization: Basic ${basicCredential(token)}`]) {
    env[`GIT_CONFIG_KEY_${count}`] = `http.${url}.extraHeader`;
    env[`GIT_CONFIG_VALUE_${count}`] = header;
    count += 1;
  }
  return { ...env, GIT_CONFIG_COUNT: String(count) };
}

/**
 * Inside a git hook, git's own variables point at the user's repository.
 * https://git-scm.com/docs/githooks
 * @param {string} name
 * @returns {boolean}
 */
function isSafeToInherit(name) {
  return !name.startsWith("GIT_") || name === "GIT_EXEC_PATH";
}

/**
 * Unlike other programs, git tells an empty variable from one that is not set.
 * @param {(name: string) => boolean} isWanted
 * @returns {NodeJS.ProcessEnv}
 */
function variablesWhere(isWanted) {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isWanted(name)));
}
