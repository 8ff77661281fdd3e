// Runs the action on a real git history, against the fake GitHub and a scripted model, and prints what it posted.
//
//   npm run demo
//   npm run demo -- REPOSITORY BASE..HEAD

import { resolve } from "node:path";
import { parseDiff } from "../dist/index.js";
import { reportsFixed } from "../tests/support/scenarios.js";
import { CART, logging, percent } from "../tests/support/shop.js";
import { answer, bodyOf, World } from "../tests/support/world.js";

/** @import { Claim, FileDiff } from "../dist/index.js" */

/** @typedef {{ path: string, number: number, text: string }} AddedLine */

const USAGE = "Usage: npm run demo -- [REPOSITORY [BASE..HEAD]]";

const SUMMARY = "Adds `total`, which sums a cart and takes a coupon off it.";

/** GitHub shows neither the marker at the end of a post nor, until asked, the details of a summary. */
const MARKER = /\n*<!-- pavo:.*/;
const DETAILS = /<details>[\s\S]*<\/details>\n*/g;

/** @returns {Promise<void>} */
async function main() {
  const [repositoryPath, range = "HEAD~1..HEAD"] = process.argv.slice(2);
  const world = await World.start();
  try {
    if (repositoryPath === undefined) {
      proposeExample(world);
    } else {
      proposeRange(world, repositoryPath, range);
    }
    console.log("The model is scripted and GitHub is a local fake. The action, git and Claude Code are real.\n");
    const { summary } = await world.run(world.pullEvent("opened"));
    printResult(world, summary);
    if (repositoryPath === undefined) await fixExample(world);
  } catch (error) {
    console.error(`The demo failed: ${error.stderr || error.message}\n${USAGE}`);
    process.exitCode = 1;
  } finally {
    world.stop();
  }
}

/**
 * Proposes the built-in change, and scripts three findings that each need correcting.
 * @param {World} world
 * @returns {void}
 */
function proposeExample(world) {
  world.propose({ "cart.js": CART, "package-lock.json": "{}\n" }, { title: "Apply coupons to the cart's total" });

  const onWrongLine = percent(CART, {
    line: 3,
    title: "The discount is 100 times too large",
    suggestion: '  const discount = (sum * coupon.percent) / 100;\n  console.log("coupon", coupon.code);',
  });
  const unsure = logging(CART, { confidence: 55, title: "Slow logging", body: "Logging might be slow." });
  const outsideDiff = {
    ...logging(),
    path: "checkout.js",
    line: 40,
    quote: "total(items)",
    title: "Checkout fails without a coupon",
    body: "`checkout` calls `total` without a coupon, which now throws.",
  };
  world.model.always = answer([onWrongLine, unsure, outsideDiff], {
    summary: SUMMARY,
    brief: { interfaces: ["`total` now takes a coupon as its second argument."] },
  });
}

/**
 * Has the finding fixed that came with a suggestion. The model is only asked to review the result.
 * @param {World} world
 * @returns {Promise<void>}
 */
async function fixExample(world) {
  const [thread] = world.threads;
  world.model.always = { ...reportsFixed(thread), summary: SUMMARY };
  await world.reply(thread, "/pavo fix");

  const commit = world.repository.git("show", "--format=%B", "--unified=0", world.pull.head);
  printSection("The author replies /pavo fix, and Pavo commits", commit);
  printSection(`Review (${world.review.state})`, world.review.body);
  printSection("The summary comment, edited", world.summary);
}

/**
 * Proposes a range of the user's repository, and scripts one remark for each part of the change.
 * @param {World} world
 * @param {string} repositoryPath
 * @param {string} range
 * @returns {void}
 */
function proposeRange(world, repositoryPath, range) {
  const { repository } = world;
  const { base, head } = copyRange(world, repositoryPath, range);
  const title = repository.git("log", "-1", "--format=%s", head);
  world.pull = world.github.addPull({ title, base, head });

  const patch = repository.run(["diff-tree", "-r", "-p", "-M", repository.mergeBase(base, head), head]);
  const files = parseDiff(patch);
  const quotableLines = addedLines(files).filter(isWorthQuoting);
  const summary = `A scripted summary of a change to ${files.length} files. No model judged it.`;

  world.model.always = ({ prompt }) => {
    const line = quotableLines.find((candidate) => promptShows(prompt, candidate));
    const comments = line ? [misnumberedRemark(line)] : [];
    return answer(comments, { summary });
  };
}

/**
 * Fetches the two ends of a range into the fake GitHub, as the branches `main` and `feature`.
 * @param {World} world
 * @param {string} repositoryPath
 * @param {string} range Its ends are joined by two dots or three, and the second may be left out.
 * @returns {{ base: string, head: string }}
 */
function copyRange({ repository }, repositoryPath, range) {
  // npm runs a script in the package's folder. INIT_CWD is where the user typed the command.
  const source = resolve(process.env.INIT_CWD ?? ".", repositoryPath);
  const [baseName, headName] = range.split(/\.{2,3}/);
  const base = repository.git("-C", source, "rev-parse", "--verify", `${baseName}^{commit}`);
  const head = repository.git("-C", source, "rev-parse", "--verify", `${headName || "HEAD"}^{commit}`);

  const flags = ["--quiet", "--update-shallow", "--update-head-ok"];
  repository.git("fetch", ...flags, source, `+${base}:refs/heads/main`, `+${head}:refs/heads/feature`);
  return { base, head };
}

/**
 * @param {FileDiff[]} files
 * @returns {AddedLine[]}
 */
function addedLines(files) {
  const added = [];
  for (const { path, hunks } of files) {
    for (const line of hunks.flatMap((hunk) => hunk.lines)) {
      if (line.kind === "added") added.push({ path, number: line.new, text: line.text });
    }
  }
  return added;
}

/**
 * A short line may occur many times, and a very long one makes a poor example.
 * @param {AddedLine} line
 * @returns {boolean}
 */
function isWorthQuoting({ text }) {
  return text.trim().length > 20 && text.length < 200;
}

/**
 * Whether a line is in the part of the diff that this prompt holds.
 * @param {string} prompt
 * @param {AddedLine} line
 * @returns {boolean}
 */
function promptShows(prompt, { path, number, text }) {
  const showsFile = prompt.includes(`=== ${JSON.stringify(path)}`);
  return showsFile && prompt.includes(`R${number} +${text}`);
}

/**
 * A remark whose line number is wrong and whose quote is right.
 * @param {AddedLine} line
 * @returns {Claim}
 */
function misnumberedRemark({ path, text }) {
  return {
    path,
    line: 1,
    quote: text,
    severity: "suggestion",
    category: "style",
    confidence: 90,
    title: "A scripted remark",
    body: "It named line 1 and quoted this code, so Pavo put it here.",
  };
}

/**
 * @param {World} world
 * @param {string} stepSummary
 * @returns {void}
 */
function printResult(world, stepSummary) {
  printSection(`Review (${world.review.state})`, world.review.body);
  for (const thread of world.threads) printSection(`${thread.path}:${thread.line}`, bodyOf(thread));
  printSection("The summary comment", world.summary);
  printSection("Step summary", stepSummary.replaceAll(DETAILS, ""));
}

/**
 * @param {string} title
 * @param {string} text
 * @returns {void}
 */
function printSection(title, text) {
  console.log(`──── ${title} ────\n\n${text.replace(MARKER, "").trim()}\n`);
}

await main();
