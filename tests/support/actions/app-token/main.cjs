const { appendFileSync } = require("node:fs");

const { env } = process;
const slug = env["INPUT_CLIENT-ID"] || env["INPUT_APP-ID"];
appendFileSync(env.GITHUB_OUTPUT, `token=${env["INPUT_PRIVATE-KEY"]}\napp-slug=${slug}\n`);
