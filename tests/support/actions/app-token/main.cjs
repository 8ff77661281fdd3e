// Stands in for actions/create-github-app-token. With a PEM as the key, it makes the real action's two requests, which
// `tests/support/app.js` answers. A test that is not about the App passes the slug as the ID, and the token as the key.
// https://github.com/actions/create-github-app-token/tree/7989d20/lib

const { sign } = require("node:crypto");
const { appendFileSync } = require("node:fs");

const { env } = process;
const id = env["INPUT_CLIENT-ID"];
const key = env["INPUT_PRIVATE-KEY"].replaceAll("\\n", "\n");

/** A token for other repositories is `KEY/REPOSITORIES/PERMISSION`, so a test can tell what was asked for. */
function handKeyBack() {
  const token = env.INPUT_REPOSITORIES ? `${key}/${env.INPUT_REPOSITORIES}/${env["INPUT_PERMISSION-CONTENTS"]}` : key;
  return { token, slug: id };
}

async function mint() {
  const installation = await request("GET", `repos/${env.GITHUB_REPOSITORY}/installation`);
  const body = { permissions: permissionsFromInputs() };
  const { token } = await request("POST", `app/installations/${installation.id}/access_tokens`, body);
  return { token, slug: installation.app_slug };
}

/** An empty input is left out. If all are empty, the request names no permissions. */
function permissionsFromInputs() {
  const permissions = {};
  for (const [variable, level] of Object.entries(env)) {
    const [, name] = variable.split("INPUT_PERMISSION-");
    if (name && level) permissions[name.toLowerCase().replaceAll("-", "_")] = level;
  }
  return Object.keys(permissions).length > 0 ? permissions : undefined;
}

async function request(method, path, body) {
  const headers = { authorization: `Bearer ${signJwt()}` };
  const response = await fetch(`${env.GITHUB_API_URL}/${path}`, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}

function signJwt() {
  const iat = Math.floor(Date.now() / 1000) - 30;
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const message = `${encode({ alg: "RS256", typ: "JWT" })}.${encode({ iss: id, iat, exp: iat + 600 })}`;
  return `${message}.${sign("sha256", Buffer.from(message), key).toString("base64url")}`;
}

async function main() {
  if (env.HTTPS_PROXY && env.NODE_USE_ENV_PROXY !== "1") throw new Error("Set NODE_USE_ENV_PROXY=1 for this step.");
  const { token, slug } = key.startsWith("-----BEGIN") ? await mint() : handKeyBack();
  appendFileSync(env.GITHUB_OUTPUT, `token=${token}\napp-slug=${slug}\n`);
}

main();
