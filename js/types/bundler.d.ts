// What `scripts/bundle.js` supplies.

declare const CLAUDE_CODE: { version: string; integrity: Record<string, string> };

declare module "#wasm-base64" {
  const wasm: string;
  export default wasm;
}

/** A digest of the wasm, which tells this build from any other. */
declare const BUILD: string;
