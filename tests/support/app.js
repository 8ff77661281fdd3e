// Pavo's App on the fake GitHub, with a real key: its installation, and the minting of its tokens.

import { generateKeyPairSync, verify } from "node:crypto";
import { ALL_PERMISSIONS } from "./github/state.js";
import { json } from "./http.js";
import { PAVO } from "./world.js";

export const APP_ID = "Iv23made-up-client-id";

/** In the format in which GitHub hands a key out. */
export const APP_KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
  type: "pkcs1",
  format: "pem",
});

const NO_PERMISSIONS = Object.fromEntries(Object.keys(ALL_PERMISSIONS).map((name) => [name, undefined]));

/** Installs the App with these permissions. Returns a list, which gains the permissions of each token that is minted. */
export function installApp(world, permissions) {
  const granted = { metadata: "read", ...permissions };
  const minted = [];

  function route(pattern, handle) {
    const takeOver = (response) => {
      const jwt = response.req.headers.authorization.split(" ")[1];
      if (isValid(jwt)) return handle(response);
      return json(response, 401, { message: "A JSON web token could not be decoded" });
    };
    world.github.fail(pattern, takeOver, { times: Infinity });
  }

  route(/^GET installation$/, (response) => {
    json(response, 200, { id: 1, app_slug: PAVO.replace("[bot]", ""), permissions: granted });
  });
  route(/^POST .*\/access_tokens$/, (response) => {
    const asked = world.github.requests.at(-1).body.permissions ?? granted;
    const isGranted = ([name, level]) => granted[name] === level || granted[name] === "write";
    if (!Object.entries(asked).every(isGranted)) {
      // https://github.com/martinbaillie/vault-plugin-secrets-github/issues/101
      json(response, 422, { message: "The permissions requested are not granted to this installation." });
      return;
    }
    minted.push(asked);
    json(response, 201, { token: world.app(PAVO, { ...NO_PERMISSIONS, ...asked }) });
  });
  return minted;
}

function isValid(jwt) {
  const [header, claims, signature] = jwt.split(".");
  const decode = (part) => JSON.parse(Buffer.from(part, "base64url"));
  const { iss, iat, exp } = decode(claims);
  const now = Date.now() / 1000;

  const isCurrent = iat <= now && now < exp && exp <= now + 600;
  const isSigned = verify("sha256", Buffer.from(`${header}.${claims}`), APP_KEY, Buffer.from(signature, "base64url"));
  return decode(header).alg === "RS256" && iss === APP_ID && isCurrent && isSigned;
}
