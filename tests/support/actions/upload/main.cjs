// Stands in for actions/upload-artifact. It copies the file into the folder UPLOADS, where a test can see it.

const { copyFileSync } = require("node:fs");
const { join } = require("node:path");

const { UPLOADS, INPUT_NAME, INPUT_PATH } = process.env;

copyFileSync(INPUT_PATH, join(UPLOADS, INPUT_NAME));
