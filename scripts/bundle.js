// `schemas`: files what Rust generated as schemas and types. `dist`: bundles the JavaScript with the wasm.

import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/**
 * Leaves an unchanged file alone, so that cargo does not rebuild for it.
 * @type {(path: string, content: string) => void}
 */
function update(path, content) {
  if (readFileSync(path, { encoding: "utf8", flag: "a+" }) !== content) writeFileSync(path, content);
}

async function schemas() {
  const { files, ...declarations } = JSON.parse(text("target/schemas.json"));
  for (const [name, schema] of Object.entries(files))
    update(`schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
  for (const [name, definitions] of Object.entries(declarations)) {
    const bannerComment = "// Generated from the Rust types by `npm run dist`.";
    const options = { bannerComment, unreachableDefinitions: true, additionalProperties: false };
    const types = await compile({ type: "object", definitions }, "Root", options);
    const noise =
      /^export interface Root \{\}\n|^ \*( This interface was referenced by .*| via the `definition`.*|)\n/gm;
    update(`js/types/${name}.d.ts`, types.replace(noise, "").replaceAll("/**\n */\n", ""));
  }
}

/** The version and checksums of Claude Code, which the lockfile pins for the tests too. */
function claudeCode() {
  const { packages } = JSON.parse(text("package-lock.json"));
  const name = "node_modules/@anthropic-ai/claude-code";
  const builds = Object.keys(packages).filter((path) => path.startsWith(`${name}-`) && !path.includes("win32"));
  const integrity = Object.fromEntries(builds.map((path) => [path.slice(name.length + 1), packages[path].integrity]));
  return { version: packages[name].version, integrity };
}

/**
 * Modules whose text is given here.
 * @type {(modules: Record<string, string>) => import("esbuild").Plugin}
 */
const supply = (modules) => ({
  name: "supply",
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(modules).join("|")})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "supplied" }));
    bundler.onLoad({ filter, namespace: "supplied" }, ({ path }) => ({ contents: modules[path] }));
  },
});

/**
 * Lets the bundler drop the unused parts of @actions/core, which load half of Node's built-in modules.
 * @type {import("esbuild").Plugin}
 */
const shakeToolkit = {
  name: "shake-toolkit",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(oidc-utils|platform)\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** The licences of the npm packages in the bundles. @param {string[]} inputs */
function licences(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const licence = (/** @type {string} */ folder) => {
    const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
    return `${folder.replace("node_modules/", "")}\n\n${text(`${folder}/${file}`).replaceAll("\r", "").trim()}\n`;
  };
  return [...folders].sort().map(licence).join("\n---\n\n");
}

async function dist() {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  copyFileSync("target/pkg/pavo_bg.wasm", "dist/pavo.wasm");
  const modules = {
    "#wasm": text("target/pkg/pavo.js"),
    "#wasm-base64": `export default "${readFileSync("dist/pavo.wasm", "base64")}"`,
    // @actions/http-client needs it only for a method that Pavo does not call, and it is slow to load.
    undici: "export class ProxyAgent {}",
  };
  const { metafile } = await build({
    entryPoints: ["js/action.js", "js/cli.js", "js/index.js"],
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    metafile: true,
    // `require` is faster than `import()`, which starts the module loader.
    supported: { "dynamic-import": false },
    define: { CLAUDE_CODE: JSON.stringify(claudeCode()) },
    logOverride: { "empty-import-meta": "silent" },
    plugins: [supply(modules), shakeToolkit],
  });
  writeFileSync("dist/cli.cjs", `#!/usr/bin/env node\n${text("dist/cli.cjs")}`);
  chmodSync("dist/cli.cjs", 0o755);
  writeFileSync("dist/index.js", 'export * from "./index.cjs";\n');
  writeFileSync("dist/licenses.txt", licences(Object.keys(metafile.inputs)));

  const emit = [
    "--ignoreConfig",
    "--allowJs",
    "--noCheck",
    "--declaration",
    "--emitDeclarationOnly",
    "--rootDir",
    ".",
    "--outDir",
    "target/types",
    "js/index.js",
  ];
  execFileSync("node_modules/.bin/tsc", emit, { stdio: "inherit" });
  const functions = text("target/types/js/index.d.ts").replaceAll("./types/module.js", "./types.cjs");
  copyFileSync("js/types/module.d.ts", "dist/types.d.cts");
  writeFileSync("dist/index.d.cts", `export type * from "./types.cjs";\n${functions}`);
  writeFileSync("dist/index.d.ts", 'export * from "./index.cjs";\n');
}

await (process.argv[2] === "schemas" ? schemas() : dist());
