// Stands in for actions/create-github-app-token. A test passes the slug as the App's ID, and the token as its key.
// A narrowed token is `KEY/REPOSITORIES/PERMISSION`, so a test can tell what was asked for.

const { appendFileSync } = require("node:fs");

const { env } = process;
const slug = env["INPUT_CLIENT-ID"];
const token = [env["INPUT_PRIVATE-KEY"], env.INPUT_REPOSITORIES, env["INPUT_PERMISSION-CONTENTS"]]
  .filter(Boolean)
  .join("/");

appendFileSync(env.GITHUB_OUTPUT, `token=${token}\napp-slug=${slug}\n`);
