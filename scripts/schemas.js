// Turns target/schemas.json, which `schemas.rs` generates from the Rust types, into schemas/ and js/types/.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

/** @import { JSONSchema } from "json-schema-to-typescript" */

/** The compiler wants one schema at the top. This empty one only holds the definitions. */
const ROOT_NAME = "Root";
const ROOT_DECLARATION = new RegExp(`^export interface ${ROOT_NAME} \\{\\}\n`, "gm");

/** The two lines that the compiler adds to each definition's comment, to say that the root refers to it. */
const REFERENCE_NOTE = /^ \* (This interface was referenced by |via the `definition`).*\n/gm;
const BLANK_COMMENT_LINE = /^ \*\n/gm;
const EMPTY_COMMENT = "/**\n */\n";

/** @returns {Promise<void>} */
async function main() {
  const { files, ...definitionsByFile } = JSON.parse(readFileSync("target/schemas.json", "utf8"));
  for (const [name, schema] of Object.entries(files)) {
    writeIfChanged(`schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
  for (const [name, definitions] of Object.entries(definitionsByFile)) {
    writeIfChanged(`js/types/${name}.d.ts`, await toTypeScript(definitions));
  }
}

/**
 * @param {JSONSchema["definitions"]} definitions
 * @returns {Promise<string>} A declaration for each.
 */
async function toTypeScript(definitions) {
  const declarations = await compile({ type: "object", definitions }, ROOT_NAME, {
    bannerComment: "// Generated from the Rust types by `npm run dist`.",
    unreachableDefinitions: true,
    // So that TypeScript reports a misspelt field.
    additionalProperties: false,
  });
  return withoutRoot(declarations);
}

/**
 * Removes the root's declaration and every mention of it.
 * @param {string} declarations
 * @returns {string}
 */
function withoutRoot(declarations) {
  return declarations
    .replaceAll(ROOT_DECLARATION, "")
    .replaceAll(REFERENCE_NOTE, "")
    .replaceAll(BLANK_COMMENT_LINE, "")
    .replaceAll(EMPTY_COMMENT, "");
}

/**
 * Leaves an unchanged file alone, so that cargo does not rebuild for it.
 * @param {string} path
 * @param {string} content
 * @returns {void}
 */
function writeIfChanged(path, content) {
  const isCurrent = existsSync(path) && readFileSync(path, "utf8") === content;
  if (!isCurrent) writeFileSync(path, content);
}

await main();
