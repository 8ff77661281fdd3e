// Runs the action on a real git history, against the fake GitHub and a scripted model, and prints what it posted.
//
//   npm run demo
//   npm run demo -- REPOSITORY BASE..HEAD

import { resolve } from "node:path";
import { parseDiff } from "../dist/index.js";
import { CART, logging, percent } from "../tests/support/shop.js";
import { answer, bodyOf, World } from "../tests/support/world.js";

/**
 * The built-in change, with findings that need correcting.
 * @param {World} world
 */
function example(world) {
  world.propose({ "cart.js": CART, "package-lock.json": "{}\n" }, { title: "Apply coupons to the cart's total" });
  const misplaced = percent(CART, {
    line: 3,
    suggestion: '  const discount = (sum * coupon.percent) / 100;\n  console.log("coupon", coupon.code);',
  });
  const guess = logging(CART, { confidence: 55, body: "Logging might be slow." });
  const outside = {
    ...logging(),
    path: "checkout.js",
    line: 40,
    quote: "total(items)",
    body: "`checkout` calls `total` without a coupon, which now throws.",
  };
  return answer([misplaced, guess, outside], { summary: "Adds `total`, which sums a cart and takes a coupon off it." });
}

/**
 * A range of the given repository, with a remark in each part whose line number is wrong and whose quote is right.
 * @param {World} world
 * @param {string} path
 * @param {string} revisions
 */
function range(world, path, revisions = "HEAD~1..HEAD") {
  const [from, to] = revisions.split(/\.{2,3}/);
  const { repository } = world;
  const source = resolve(process.env.INIT_CWD ?? ".", path);
  const [base, head] = [from, to || "HEAD"].map((name) =>
    repository.git("-C", source, "rev-parse", "--verify", `${name}^{commit}`),
  );
  repository.git(
    "fetch",
    "--quiet",
    "--update-shallow",
    "--update-head-ok",
    source,
    `+${base}:refs/heads/main`,
    `+${head}:refs/heads/feature`,
  );
  world.pull = world.github.addPull({ title: repository.git("log", "-1", "--format=%s", head), base, head });

  const files = parseDiff(repository.run(["diff-tree", "-r", "-p", "-M", repository.mergeBase(base, head), head]));
  const added = files.flatMap(({ path, hunks }) =>
    hunks.flatMap(({ lines }) => lines.map((line) => ({ path, ...line }))),
  );
  const candidates = added.filter(({ kind, text }) => kind === "added" && text.trim().length > 20 && text.length < 200);
  return ({ prompt }) => {
    const remark = candidates.find(
      (line) => prompt.includes(`=== ${JSON.stringify(line.path)}`) && prompt.includes(`R${line.new} +${line.text}`),
    );
    const body = "A scripted remark. It named line 1 and quoted this code, so Pavo put it here.";
    const comments = remark
      ? [
          {
            path: remark.path,
            line: 1,
            quote: remark.text,
            severity: "suggestion",
            category: "style",
            confidence: 90,
            body,
          },
        ]
      : [];
    return answer(comments, {
      summary: `A scripted summary of a change to ${files.length} files. No model judged it.`,
    });
  };
}

const world = await World.start();
try {
  const args = process.argv.slice(2);
  world.model.always = args.length > 0 ? range(world, ...args) : example(world);
  console.log("The model is scripted and GitHub is a local fake. The action, git and Claude Code are real.\n");
  const { summary } = await world.run(world.pullEvent("opened"));
  const banner = (title, text) => console.log(`──── ${title} ────\n\n${text.replace(/\n*<!-- pavo:.*/, "").trim()}\n`);
  banner(`Review (${world.review.state})`, world.review.body);
  for (const thread of world.threads) banner(`${thread.path}:${thread.line}`, bodyOf(thread));
  banner("Step summary", summary.replaceAll(/<details>[\s\S]*<\/details>\n*/g, ""));
} catch (error) {
  console.error(`The demo failed: ${error.stderr || error.message}\nUsage: npm run demo -- [REPOSITORY [BASE..HEAD]]`);
  process.exitCode = 1;
} finally {
  world.stop();
}
