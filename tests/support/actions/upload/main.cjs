const { UPLOADS, INPUT_NAME, INPUT_PATH } = process.env;
require("node:fs").copyFileSync(INPUT_PATH, `${UPLOADS}/${INPUT_NAME}`);
