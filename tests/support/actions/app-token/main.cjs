// Stands in for actions/create-github-app-token. A test passes the slug as the App's ID, and the token as its key.

const { appendFileSync } = require("node:fs");

const { env } = process;
const slug = env["INPUT_CLIENT-ID"];
const token = env["INPUT_PRIVATE-KEY"];

appendFileSync(env.GITHUB_OUTPUT, `token=${token}\napp-slug=${slug}\n`);
