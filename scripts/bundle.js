// Builds dist/ from js/ and from the wasm in target/pkg/: the bundles, the module's types and the licences.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const WASM = "./target/pkg/pavo_bg.wasm";
const WASM_BINDINGS = "./target/pkg/pavo.js";
/** As the command line finds it, in dist/. */
const WORKFLOWS_BUNDLE = "./workflows.cjs";

/** The start of a path inside an npm package, such as `node_modules/@actions/core`. */
const PACKAGE_FOLDER = /^node_modules\/(@[^/]+\/)?[^/]+/;

/** @returns {Promise<void>} */
async function main() {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  copyFileSync(WASM, "dist/pavo.wasm");

  const bundledFiles = await bundleEntries();
  chmodSync("dist/cli.cjs", 0o755);
  copyFileSync("js/permissions/action.yml", "dist/permissions/action.yml");
  writeFileSync("dist/licenses.txt", collectLicences(bundledFiles));
  writeModuleTypes();

  // `import` gets the same code and types as `require`, so that the package holds them only once.
  const reexport = 'export * from "./index.cjs";\n';
  writeFileSync("dist/index.js", reexport);
  writeFileSync("dist/index.d.ts", reexport);
}

/**
 * Bundles the actions, the command line and the module, so that none needs anything installed.
 * @returns {Promise<string[]>} The files that went into the bundles.
 */
async function bundleEntries() {
  const { metafile } = await build({
    entryPoints: ["action", "cleanup", "cli", "index", "permissions/main", "workflows"].map((name) => `js/${name}.js`),
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    metafile: true,
    alias: {
      "#wasm": WASM_BINDINGS,
      "#wasm-base64": WASM,
      "#workflows": WORKFLOWS_BUNDLE,
      undici: "./js/without-undici.js",
    },
    external: [WORKFLOWS_BUNDLE],
    loader: { ".wasm": "base64" },
    define: { CLAUDE_CODE: JSON.stringify(pinnedClaudeCode()), BUILD: JSON.stringify(digestOf(WASM)) },
    // The bundles name their sources, and must be the same if node_modules/ or target/ is a link.
    preserveSymlinks: true,
    // The bindings use `import.meta` only to find the wasm by themselves, and Pavo always hands it to them.
    logOverride: { "empty-import-meta": "silent" },
  });
  return Object.keys(metafile.inputs);
}

/**
 * The version and checksums of Claude Code. They come from the lockfile, so the action installs what the tests ran.
 * @returns {typeof CLAUDE_CODE}
 */
function pinnedClaudeCode() {
  const { packages } = JSON.parse(readText("package-lock.json"));
  const mainPackage = "node_modules/@anthropic-ai/claude-code";
  const buildPrefix = `${mainPackage}-`;

  /** @type {Record<string, string>} */
  const integrity = {};
  for (const [path, entry] of Object.entries(packages)) {
    if (!path.startsWith(buildPrefix)) continue;
    const platform = path.slice(buildPrefix.length);
    // The installer does not support Windows.
    if (!platform.includes("win32")) integrity[platform] = entry.integrity;
  }
  return { version: packages[mainPackage].version, integrity };
}

/**
 * @param {string} path
 * @returns {string}
 */
function digestOf(path) {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}

/**
 * The licences of the npm packages in the bundles.
 * @param {string[]} bundledFiles
 * @returns {string}
 */
function collectLicences(bundledFiles) {
  /** @type {Set<string>} */
  const packageFolders = new Set();
  for (const path of bundledFiles) {
    const match = PACKAGE_FOLDER.exec(path);
    if (match) packageFolders.add(match[0]);
  }
  return [...packageFolders].sort().map(licenceOf).join("\n---\n\n");
}

/**
 * @param {string} packageFolder
 * @returns {string} The package's name, and then its licence.
 */
function licenceOf(packageFolder) {
  const name = packageFolder.replace("node_modules/", "");
  const licenceFile = readdirSync(packageFolder).find((file) => /^licen[sc]e/i.test(file));
  const licence = readText(`${packageFolder}/${licenceFile}`).replaceAll("\r", "").trim();
  return `${name}\n\n${licence}\n`;
}

/**
 * Declares the module's functions from their JSDoc, beside the types that were generated from Rust.
 * @returns {void}
 */
function writeModuleTypes() {
  // `npm run lint` checks the types. Here they are only written out.
  const flags = ["--ignoreConfig", "--allowJs", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  const folders = ["--rootDir", ".", "--outDir", "target/types"];
  execFileSync("node_modules/.bin/tsc", [...flags, ...folders, "js/index.js"], { stdio: "inherit" });

  copyFileSync("js/types/module.d.ts", "dist/types.d.cts");
  const functions = readText("target/types/js/index.d.ts").replaceAll("./types/module.js", "./types.cjs");
  writeFileSync("dist/index.d.cts", `export type * from "./types.cjs";\n${functions}`);
}

/**
 * @param {string} path
 * @returns {string}
 */
function readText(path) {
  return readFileSync(path, "utf8");
}

await main();
