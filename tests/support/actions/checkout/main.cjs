const { cpSync } = require("node:fs");
const { join } = require("node:path");

const { PAVO_SOURCE, GITHUB_WORKSPACE, INPUT_PATH } = process.env;
for (const name of ["action.yml", "dist"]) {
  cpSync(join(PAVO_SOURCE, name), join(GITHUB_WORKSPACE, INPUT_PATH, name), { recursive: true });
}
