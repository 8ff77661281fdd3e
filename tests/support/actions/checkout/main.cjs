// Stands in for actions/checkout, with which the workflows fetch Pavo itself. It copies the action from PAVO_SOURCE.

const { cpSync } = require("node:fs");
const { join } = require("node:path");

const { PAVO_SOURCE, GITHUB_WORKSPACE, INPUT_PATH } = process.env;
const destination = join(GITHUB_WORKSPACE, INPUT_PATH);

for (const name of ["action.yml", "dist"]) {
  cpSync(join(PAVO_SOURCE, name), join(destination, name), { recursive: true });
}
