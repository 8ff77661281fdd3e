// Stands in for actions/download-artifact. Each folder in ARTIFACTS is an artifact.

const { appendFileSync, cpSync } = require("node:fs");
const { join } = require("node:path");

const { ARTIFACTS, GITHUB_OUTPUT, INPUT_PATH, INPUT_PATTERN } = process.env;

cpSync(join(ARTIFACTS, INPUT_PATTERN), INPUT_PATH, { recursive: true });
appendFileSync(GITHUB_OUTPUT, `download-path=${INPUT_PATH}\n`);
