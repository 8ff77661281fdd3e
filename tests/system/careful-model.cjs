#!/usr/bin/env node
// Stands in for Claude Code in local-lives.test.js, where the real one would start too slowly.
//
// It reports each added `bug(N);` that it is shown, suggests `fine(N);`, and calls an earlier finding fixed if the
// checkout no longer has its bug. It knows nothing of the lines that it is not shown.

const { appendFileSync, existsSync, readFileSync } = require("node:fs");

const EARLIER_FINDING = /^## id `(\w+)` \(\w+\): open.*\n+`+text\n"(.*)" line \d+\nOn: (.*)/gm;
const ADDED_BUG = /^\*?R(\d+) \+(bug\((\d+)\);)$/gm;

const prompt = JSON.parse(readFileSync(0, "utf8")).message.content;
appendFileSync(process.env.CALLS_FILE, "call\n");

const comments = [];
for (const section of prompt.slice(prompt.indexOf("# Diff")).split(/^=== /m).slice(1)) {
  const [, path] = /^"(.*?)"/.exec(section);
  for (const [, line, quote, number] of section.matchAll(ADDED_BUG)) {
    const body = `\`${number}\` is a bug.`;
    const suggestion = `fine(${number});`;
    comments.push({ path, line: Number(line), quote, severity: "critical", confidence: 90, body, suggestion });
  }
}

const isFixed = ([, , path, code]) => !existsSync(path) || !readFileSync(path, "utf8").includes(code);
const resolved = [...prompt.matchAll(EARLIER_FINDING)].filter(isFixed).map(([, id]) => id);

const answer = { summary: "Changes.", verdict: "approve", comments, resolved_comment_ids: resolved };
console.log(JSON.stringify({ type: "result", is_error: false, structured_output: answer }));
