// What a linter would write.

/** A SARIF log as text. `run` is added to its one run. */
export function sarif(results, run = {}) {
  return JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "Lint" } }, results, ...run }] });
}

/** `place` is a URI, or a whole artifact location. */
export function result(place, line, text, more = {}) {
  const artifactLocation = typeof place === "string" ? { uri: place } : place;
  const locations = [{ physicalLocation: { artifactLocation, region: { startLine: line } } }];
  return { ruleId: "no-such", level: "error", message: { text }, locations, ...more };
}
