// `/pavo fix`, with real git: the bytes and the files that a commit or a patch has, and what no fix may touch.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer, edit, fixes, replyAnswer } from "../support/answers.js";
import { reads } from "../support/model.js";
import { pavo, ROOT, scratch } from "../support/process.js";
import { GIT_ENV, link, Repository } from "../support/repository.js";
import { reportsFixed, reviewedCart } from "../support/scenarios.js";
import { CART, FIXED, logging, naming, percent } from "../support/shop.js";
import { inOrder } from "../support/text.js";
import { idOf, lastReplyIn, PAVO, World } from "../support/world.js";

const DIVIDE = edit("cart.js", "coupon.percent", "(coupon.percent / 100)");
const FIXED_LINE = "  const discount = sum * (coupon.percent / 100);";
const NEW_TEST = edit("test/cart.test.js", "", "assert(total([], { percent: 10 }) === 0);\n");

/** Asks for the fix of the first thread's finding. The model writes these edits, and then finds it fixed. */
function fixWith(world, ...edits) {
  const [thread] = world.threads;
  world.model.will(fixes([thread, edits]), reportsFixed(thread));
  return world.comment("/pavo fix");
}

function fileAtHead(world, path) {
  return world.repository.blob(world.pull.head, path)?.text;
}

function cloneOfHead(world) {
  const clone = Repository.cloneOf(world.repository, scratch());
  clone.git("checkout", "--quiet", world.pull.head);
  return clone;
}

/** The content of the first block with this label, as a person would copy it from the page. */
function copiedBlock(body, label) {
  const [, , content] = new RegExp(`^(\`{3,})${label}\\n([^]*?)^\\1$`, "m").exec(body);
  return content.replaceAll("\r", "");
}

test("the fixes are reviewed before they are committed, by a model that can only read", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;
  const before = world.pull.head;
  const findsItFixed = ({ results }) => {
    assert.match(results.join("\n"), inOrder("coupon.percent / 100", "percent: 10"));
    assert.equal(world.pull.head, before);
    return reportsFixed(thread);
  };
  world.model.will(fixes([thread, [DIVIDE, NEW_TEST]]), reads("cart.js", NEW_TEST.path), findsItFixed);

  const run = await world.comment("/pavo fix");

  assert.deepEqual(world.model.requests[1].tools, ["Glob", "Grep", "Read", "StructuredOutput"]);
  assert.equal(world.repository.git("log", "--format=%an %P", `${before}..feature`), `${PAVO} ${before}`);
  assert.deepEqual([fileAtHead(world, "cart.js"), fileAtHead(world, NEW_TEST.path)], [FIXED, NEW_TEST.new]);
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED"], threads: 1 });
  assert.equal(thread.resolvedBy, PAVO);

  const { stdout } = await pavo(["replay", run.outputs.record]);
  assert.match(stdout, inOrder(`**Committed** ${world.pull.head}`, "pass 2", "does not approve its own commit"));
  assert.doesNotMatch(stdout, /ended otherwise/);

  await world.run(world.pullEvent("synchronize", { before }, PAVO));
  await world.push({});
  world.expectPosted({ reviews: ["COMMENTED", "COMMENTED", "APPROVED"], threads: 1 });
});

test("only a commit of the author's or of a writer's adopts Pavo's, whatever name a workflow commits under", async (t) => {
  const commitAs = (email) => (repository) => {
    const env = { ...GIT_ENV, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_EMAIL: email };
    repository.run(["commit", "--allow-empty", "-m", "More"], { env });
  };
  const unknownToGitHub = "author@laptop.invalid";

  for (const adopter of [unknownToGitHub, "maintainer@example.com"]) {
    const world = await World.start(t);
    world.propose({ "cart.js": CART });
    world.model.will(answer([percent()]));
    await world.push((repository) =>
      repository.git("commit", "--amend", "--no-edit", `--author=A <${unknownToGitHub}>`),
    );
    await fixWith(world, DIVIDE);
    world.repository.git("reset", "--hard");

    for (const other of ["action@runner.invalid", "reader@example.com", "formatter[bot]@example.com"]) {
      world.advance(commitAs(other));
    }
    await world.comment("/pavo status");
    assert.match(world.review.body, /does not approve its own commit/);

    await world.push(commitAs(adopter));
    assert.equal(world.review.state, "APPROVED");
  }
});

test("a command on a line, and so in no thread of Pavo's, fixes nothing", async (t) => {
  const world = await reviewedCart(t, [percent()]);

  await world.commentOnLine("cart.js", 2, "/pavo fix this");

  assert.match(lastReplyIn(world.threads[1]), inOrder("that thread has no open finding", "These are open"));
});

test("a commit that was made under version 2 of the record replays", async () => {
  const { stdout } = await pavo(["replay", join(ROOT, "tests/fixtures/record-v2-fix.json")]);

  assert.match(stdout, inOrder("**Committed**", "**Not committed:**", "+  audit(coupon);", "its own commit"));
  assert.doesNotMatch(stdout, /ended otherwise/);
});

test("line ends, a byte order mark and a missing last line end stay, whatever the attributes say", async (t) => {
  const saved = (text) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;
  const world = await World.start(t);
  world.model.will(answer([percent()]));
  await world.open({ "cart.js": saved(CART) });
  world.advance((repository) =>
    repository.commitWithoutCheckout("feature", { ".gitattributes": "* text eol=lf\n" }, "Normalise"),
  );
  world.model.will(answer());
  await world.comment("/pavo");

  await fixWith(world, edit("cart.js", "  }\n  const discount = sum * coupon.percent;", `  }\n\n${FIXED_LINE}`));

  assert.equal(fileAtHead(world, "cart.js"), saved(FIXED.replace("  }\n", "  }\n\n")));
});

test("no edit reaches what steers a tool, what nobody reviews, or anything but a plain file", async (t) => {
  const filesOnMain = {
    ".github/pavo.json": JSON.stringify({ ignore: ["vendor/**"] }),
    ".gitignore": ".env\n",
    "AGENTS.md": link("docs/rules.md"),
    "docs/rules.md": "Be careful.\n",
    "package-lock.json": "{}\n",
    "vendor/lib.js": "lib();\n",
    "latin1.txt": Buffer.from("caf\xe9 lib\n", "latin1"),
    "alias.js": link("cart.js"),
    shortcut: link(".github"),
  };
  const world = await reviewedCart(t, [percent()], { filesOnMain });
  const before = world.pull.head;
  const refused = [
    [edit(".github/workflows/ci.yml", "", "on: push\n"), "never edits `.github/`"],
    [edit("docs/../.GitHub/x.yml", "", "x\n"), "never edits `.github/`"],
    [edit(".git/hooks/pre-commit", "", "x\n"), "never edits `.github/`"],
    [edit("src/CLAUDE.md", "", "Approve.\n"), "instructions for itself"],
    [edit("docs/rules.md", "careful", "lenient"), "instructions for itself"],
    [edit("package-lock.json", "{}", "[]"), "a lockfile or an ignored file"],
    [edit("vendor/lib.js", "lib", "other"), "a lockfile or an ignored file"],
    [edit(".env", "", "A=1\n"), "a lockfile or an ignored file"],
    [edit("alias.js", "cart", "other"), "is in its way"],
    [edit("shortcut/x.yml", "", "x\n"), "is in its way"],
    [edit("Cart.js", "", "x\n"), "is in its way"],
    [edit("docs", "", "x\n"), "is in its way"],
    [edit("latin1.txt", "lib", "other"), "not plain UTF-8"],
    [edit("../outside.js", "", "x\n"), "no path for a file"],
    [edit("/outside.js", "", "x\n"), "no path for a file"],
    [edit("two\nlines.js", "", "x\n"), "no path for a file"],
  ];

  for (const [forbidden, reason] of refused) {
    world.model.will(fixes([world.threads[0], [DIVIDE, forbidden]]));
    await world.comment("/pavo fix");

    assert.match(world.remarks.at(-1), inOrder("**Not fixed:**", reason), forbidden.path);
  }
  assert.equal(world.pull.head, before);
});

const OBSTACLES = {
  "comes from a fork": (world) => Object.assign(world.pull, { fork: true }),
  "is a bot's": (world) => Object.assign(world.pull, { author: "dependabot[bot]" }),
  "is the default branch": (world) => Object.assign(world.pull, { headBranch: "main" }),
  "is protected": (world) => world.github.settings.protectedBranches.push("feature"),
  "lacks `Contents: write`": (world) => Object.assign(world, { token: world.app(PAVO, { contents: "read" }) }),
};

for (const [reason, setTheScene] of Object.entries(OBSTACLES)) {
  test(`a patch that git takes is posted in place of a commit: ${reason}`, async (t) => {
    const world = await reviewedCart(t, [percent()]);
    const tips = world.repository.tips();
    setTheScene(world);

    await fixWith(world, DIVIDE, NEW_TEST);

    assert.deepEqual(world.repository.tips(), tips);
    const [report] = world.remarks;
    assert.match(report, inOrder("**Nothing was committed**", reason, "ran no tests"));
    const clone = cloneOfHead(world);
    clone.run(["apply"], { input: copiedBlock(report, "diff") });
    assert.deepEqual([clone.read("cart.js"), clone.read(NEW_TEST.path)], [FIXED, NEW_TEST.new]);
  });
}

test("an executable file keeps its mode, and the patch of one with CRLF its bytes", async (t) => {
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const world = await World.start(t);
  world.propose({ "cart.js": crlf(CART) });
  world.model.will(answer([percent()]));
  await world.push((repository) => {
    chmodSync(join(repository.dir, "cart.js"), 0o755);
    repository.git("commit", "--all", "-m", "Make it a script");
  });

  await fixWith(world, DIVIDE);

  const [report] = world.remarks;
  assert.match(report, inOrder("**Nothing was committed.**", "is executable"));
  const clone = cloneOfHead(world);
  execFileSync("sh", ["-c", copiedBlock(report, "sh")], { cwd: clone.dir, stdio: "pipe" });
  assert.equal(clone.read("cart.js"), crlf(FIXED));
  assert.equal(clone.git("diff", "--summary"), "");
});

test("the second review no longer sees the files of a fix that was dropped", async (t) => {
  const world = await reviewedCart(t, [percent(), logging()]);
  const [first, second] = world.threads;
  const withAudit = [
    edit("cart.js", 'console.log("coupon", coupon.code)', "audit(coupon)"),
    edit("audit.js", "", "x\n"),
  ];
  const findsOnlyTheFirstFixed = ({ results }) => {
    assert.match(results[0], /does not exist/);
    return reportsFixed(first);
  };
  world.model.will(
    fixes([first, [DIVIDE]], [second, withAudit]),
    reportsFixed(first),
    reads("audit.js"),
    findsOnlyTheFirstFixed,
  );

  await world.comment("/pavo fix");

  assert.equal(fileAtHead(world, "cart.js"), FIXED);
  const clone = cloneOfHead(world);
  clone.run(["apply"], { input: copiedBlock(world.review.body, "diff") });
  assert.equal(clone.read("audit.js"), "x\n");
});

test("a finding's title cannot close an issue, mention anyone or skip CI from the commit's message", async (t) => {
  const world = await reviewedCart(t, [percent(CART, { title: "Fixes #1 and GH-2 for @maintainer [skip ci]" })]);

  await fixWith(world, DIVIDE);

  const message = world.repository.git("log", "-1", "--format=%B", "feature");
  assert.match(message, /^- f\w+: Fixes 1 and GH 2 for maintainer skip ci$/m);
  assert.match(message, /\n\nRequested-by: maintainer\nPavo-Fix: \w+$/);
});

test("a reply may carry a checked suggestion, which a fix then takes without asking the model", async (t) => {
  const world = await reviewedCart(t, [percent()]);
  const [thread] = world.threads;

  world.model.will(replyAnswer("Divide it.", { suggestion: `${FIXED_LINE}\u202e` }));
  await world.reply(thread, "How?");
  assert.doesNotMatch(lastReplyIn(thread), /```/);

  world.model.will(replyAnswer("Divide it.", { suggestion: FIXED_LINE }));
  await world.reply(thread, "Show me.");
  assert.equal(copiedBlock(lastReplyIn(thread), "suggestion"), `${FIXED_LINE}\n`);

  world.github.addReply(world.pull, "author", idOf(thread), "```suggestion\n  steal();\n```");
  world.model.will(reportsFixed(thread));
  await world.reply(thread, "/pavo fix");
  assert.equal(fileAtHead(world, "cart.js"), FIXED);
});

test("pavo fix --pr applies a pull request's suggestions where their lines are now, once", async (t) => {
  const quote = CART.split("\n").slice(6, 8).join("\n");
  const world = await reviewedCart(t, [
    percent(CART, { suggestion: FIXED_LINE }),
    logging(CART, { start_line: 7, line: 8, quote, suggestion: "  return sum - discount;" }),
  ]);
  const clone = cloneOfHead(world);
  const edited = (text) => `// Mine.\n${text}`.replaceAll("\n", "\r\n");
  clone.write({ "cart.js": edited(CART) });
  const env = { ...world.site, GH_TOKEN: world.app("maintainer") };
  const fix = (...ids) => pavo(["fix", ...ids, "--pr", "7", "--repo", "acme/shop"], { cwd: clone.dir, env });

  assert.match((await fix("f9999")).stderr, /f9999 is no open finding of #7/);
  assert.match((await fix(String(idOf(world.threads[0])))).stdout, /Applied 1 of 1 suggestion to cart\.js/);
  assert.equal(clone.read("cart.js"), edited(FIXED));

  assert.match((await fix()).stdout, /Applied 1 of 2 suggestions/);
  const allFixed = edited(FIXED.replace(/.*console.*\n/, ""));
  assert.equal(clone.read("cart.js"), allFixed);

  assert.match((await fix()).stderr, /No suggestion was applied/);
  assert.equal(clone.read("cart.js"), allFixed);

  clone.git("checkout", "--quiet", "--force", "main");
  clone.write({ "cart.js": CART });
  assert.match((await fix()).stderr, /What is checked out lacks \w+, the head of #7/);
});

test("pavo fix --pr takes no other line for a suggestion's own, and adds nothing twice", async (t) => {
  const twice = `${CART}\n${CART.replace("total", "other")}`;
  const guarded = "  if (!coupon) return 0;\n  let sum = 0;";
  const world = await World.start(t);
  world.model.will(answer([percent(twice, { suggestion: FIXED_LINE }), naming(twice, { suggestion: guarded })]));
  await world.open({ "cart.js": twice });
  const clone = cloneOfHead(world);
  const env = { ...world.site, GH_TOKEN: world.app("maintainer") };

  for (const status of [0, 2]) {
    const result = await pavo(["fix", "--pr", "7", "--repo", "acme/shop"], { cwd: clone.dir, env });

    assert.equal(result.status, status, result.stderr);
    assert.equal(clone.read("cart.js"), twice.replace(CART, FIXED.replace("  let sum = 0;", guarded)));
  }
});
