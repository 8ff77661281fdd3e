// `pavo backtest --list`: which fixes of a history are paired with which earlier changes.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Past } from "../support/past.js";
import { contentsOf, folderWith, pavo, scratch } from "../support/process.js";
import { lines, Repository } from "../support/repository.js";
import { CART, FIXED } from "../support/shop.js";
import { inOrder } from "../support/text.js";

/** The discount of cart.js is wrong. */
function withDefect() {
  const past = new Past();
  const culprit = past.land("Add a discount (#12)", { "cart.js": CART });
  return { past, culprit };
}

/** Lands a defect in a file of its own and then its fix, and returns their ids. */
function bugIn(past, path, { days = 0 } = {}) {
  const culprit = past.land(`Add ${path}`, { [path]: `export const ${path[0]} = count - 1;\n` });
  past.wait(days);
  return [culprit, past.land(`Fix the count in ${path}`, { [path]: `export const ${path[0]} = count;\n` })];
}

test("a fix is traced to the commit that wrote its lines, and the repository is only read", async () => {
  const { past, culprit } = withDefect();
  past.land("Add a banner", { "cart.js": `// The cart.\n${CART}`, "banner.js": lines(3) });
  past.wait(10);
  const fix = past.land("Fix the negative total", { "cart.js": `// The cart.\n${FIXED}`, "cart.test.js": lines(90) });
  const before = contentsOf(past.dir);

  assert.deepEqual(await past.bugs(), [
    {
      name: culprit.slice(0, 7),
      culprit: {
        commit: culprit,
        base: past.git("rev-parse", `${culprit}^`),
        title: "Add a discount (#12)",
        date: "2020-01-02",
      },
      fix: { commit: fix, base: past.git("rev-parse", `${fix}^`), title: "Fix the negative total", date: "2020-01-14" },
      link: "traced",
      days_lived: 12,
      path: "cart.js",
      line: 6,
      side: "RIGHT",
    },
  ]);
  const { stdout } = await past.backtest(["--list"]);
  assert.match(
    stdout,
    inOrder(
      "# 1 bug",
      "## `Fix the negative total`",
      "`Add a discount (#12)`",
      "`Fix the negative total`",
      "12 days",
      "cart.js:6",
    ),
  );
  assert.deepEqual(contentsOf(past.dir), before);
});

test("tracing sees through formatting, a renamed file and moved code", async () => {
  const { past, culprit } = withDefect();
  const indented = (text) => text.replaceAll("  ", "\t").replaceAll("\n", "\r\n");
  past.land("Use tabs", { "cart.js": indented(CART) });
  past.land("Move the cart", { "cart.js": null, "src/-shop cart é.js": indented(CART) });
  const fix = past.land("fix(cart): negative total", { "src/-shop cart é.js": indented(FIXED) });

  const [bug] = await past.bugs();

  assert.deepEqual([bug.culprit.commit, bug.fix.commit, bug.path, bug.line], [culprit, fix, "cart.js", 6]);
});

test("a fix that only adds a guard leads to the change that wrote the code around it", async () => {
  const { past, culprit } = withDefect();
  const guarded = CART.replace("  const discount", "  if (!coupon) return sum;\n  const discount");
  const fix = past.land("クーポンがないときのクラッシュを修正", { "cart.js": guarded });

  assert.deepEqual(await past.pairs(), [[culprit, fix]]);
});

test("a change that only touched the line is not blamed, and one that broke it is", async () => {
  const renamed = withDefect().past;
  renamed.land("Call it a rebate", { "cart.js": CART.replaceAll("discount", "rebate") });
  renamed.land("Fix the negative total", { "cart.js": FIXED.replaceAll("discount", "rebate") });
  assert.deepEqual(await renamed.pairs(), []);

  const broken = new Past({ "cart.js": FIXED });
  const culprit = broken.land("Simplify the discount", { "cart.js": CART });
  const fix = broken.land("Fix the negative total", { "cart.js": FIXED });
  assert.deepEqual(await broken.pairs(), [[culprit, fix]]);
});

const NO_REPAIRS = {
  formatting: ["Fix the layout", { "cart.js": CART.replace('"coupon", ', "\n    'coupon',\n    ") }],
  "a comment": ["Fix a remark", { "cart.js": CART.replace("  return", "  // Never negative.\n  return") }],
  "a rename": ["Fix the file's name", { "cart.js": null, "basket.js": CART }],
  "a test": ["Fix the expected total", { "cart.test.js": FIXED }],
  "a built file": ["Fix the bundle", { "dist/cart.js": FIXED }],
  "an example": ["Fix the demo", { "examples/cart.js": FIXED }],
  "a tool's settings": ["Fix the release", { "goreleaser.yml": FIXED }],
  "a declaration of types": ["Fix the total", { "cart.d.ts": FIXED }],
  "a typo": ["Fix a typo", { "cart.js": FIXED }],
  "a chore": ["chore: fix the discount", { "cart.js": FIXED }],
  "a refactoring": ["[refactor] Fix up the discount", { "cart.js": FIXED }],
  "a feature": ["Take coupons in percent", { "cart.js": FIXED }],
  "a large commit": ["Fix the total", { "cart.js": FIXED + lines(40) }],
};

for (const [kind, [message, files]] of Object.entries(NO_REPAIRS)) {
  test(`${kind} is no bug`, async () => {
    const past = new Past();
    const copies = ["cart.js", "cart.test.js", "dist/cart.js", "examples/cart.js", "goreleaser.yml", "cart.d.ts"];
    past.land("Add a discount", Object.fromEntries(copies.map((path) => [path, CART])));
    past.land(message, files);

    assert.deepEqual(await past.pairs(), []);
  });
}

test("a huge change, the first commit, and two changes together are no culprits", async () => {
  const huge = new Past();
  huge.land("Import the shop", { "cart.js": CART, "catalogue.js": lines(2000) });
  huge.land("Fix the total", { "cart.js": FIXED });
  assert.deepEqual(await huge.pairs(), []);

  const first = new Past({ "cart.js": CART });
  first.land("Fix the total", { "cart.js": FIXED });
  assert.deepEqual(await first.pairs(), []);
  assert.match((await first.backtest(["--list"])).stderr, /Passed over, .* or the first commit: 1\./);

  const two = withDefect().past;
  two.land("Add tax", { "tax.js": "export const rate = 19;\n" });
  two.land("Fix the total", { "cart.js": FIXED, "tax.js": "export const rate = 0.19;\n" });
  assert.deepEqual(await two.pairs(), []);
});

test("fixes that name their cause or revert it come before newer ones that are traced", async () => {
  const { past, culprit: discount } = withDefect();
  const cache = past.land("Cache prices", { "cache.js": lines(5) });
  const tax = past.land("Add tax", { "tax.js": lines(5).replaceAll("v", "t") });
  const byNumber = past.land("Convert the percentage\n\nA regression from #12.", { "coupon.js": lines(2) });
  const byId = past.land(`Round the tax\n\nFixes: ${tax.slice(0, 12)} ("Add tax")`, { "round.js": lines(1) });
  const revert = past.revert(cache, "Closes #20.");
  const traced = bugIn(past, "a.js");

  const bugs = await past.bugs();

  assert.deepEqual(
    bugs.map(({ culprit, fix, link }) => [culprit.commit, fix.commit, link]),
    [
      [tax, byId, "named"],
      [discount, byNumber, "named"],
      [cache, revert, "reverted"],
      [...traced, "traced"],
    ],
  );
});

test("a squashed revert is known by the title that it quotes, unless the change is brought back", async () => {
  const { past, culprit } = withDefect();
  const revert = past.land('Revert "Add a discount" (#13)\n\nThis reverts commit 0123abc.', { "cart.js": null });
  assert.deepEqual(await past.pairs(), [[culprit, revert]]);

  past.land("Add a discount (#14)", { "cart.js": CART });
  assert.deepEqual(await past.pairs(), []);
});

test("old lines and all but a few unexplained reverts only fill the places that are left", async () => {
  const past = new Past();
  const young = bugIn(past, "y.js");
  const old = bugIn(past, "o.js", { days: 200 });
  const reverts = ["p.js", "q.js"].map((path) => {
    const culprit = past.land(`Add ${path}`, { [path]: `export const ${path[0]} = 1;\n` });
    return [culprit, past.revert(culprit)];
  });

  assert.deepEqual(await past.pairs("--limit", "2"), [reverts[1], young]);
  assert.deepEqual(await past.pairs(), [reverts[1], young, reverts[0], old]);
});

test("with merges, the culprit is the whole pull request, and a fix within it is no bug", async () => {
  const past = new Past();
  const pull = past.mergePull(12, "Add a discount", () => {
    past.land("Sum the cart", { "cart.js": CART.replace("* item.count", "* 1") });
    past.land("Fix the count", { "cart.js": CART });
    past.land("Say what it is", { "cart.js": `// The cart.\n${CART}` });
  });
  assert.deepEqual(await past.pairs(), []);

  const fix = past.mergePull(13, "Fix the negative total", () => {
    past.land("Divide by 100", { "cart.js": `// The cart.\n${FIXED}` });
  });
  const [bug, ...others] = await past.bugs();

  assert.deepEqual([bug.culprit.commit, bug.culprit.title, bug.line], [pull, "Add a discount", 7]);
  assert.deepEqual([bug.fix.commit, bug.fix.title, others], [fix, "Fix the negative total", []]);
});

test("a branch that collects pull requests is not taken for one", async () => {
  const past = new Past();
  past.git("checkout", "--quiet", "-b", "develop");
  const pull = past.mergePull(12, "Add a discount", () => past.land("Sum the cart", { "cart.js": CART }));
  const fix = past.land("Fix the negative total", { "cart.js": FIXED });
  past.git("checkout", "--quiet", "main");
  past.merge("develop", "Merge branch 'develop'");

  assert.deepEqual(await past.pairs(), [[pull, fix]]);
});

test("the merge of a git pull is no pull request, on the main line or within one", async () => {
  const past = new Past();
  function pullFrom(branch, work) {
    past.git("checkout", "--quiet", "-B", "remote");
    const result = work();
    past.git("checkout", "--quiet", branch);
    past.land("Meanwhile", { [`${branch}.md`]: "A note.\n" });
    past.merge("remote", `Merge branch '${branch}' of example.com:acme/shop`);
    return result;
  }
  const direct = pullFrom("main", () => bugIn(past, "a.js"));
  const pull = past.mergePull(12, "Add a discount", () => {
    pullFrom("pull-12", () => past.land("Sum the cart", { "cart.js": CART }));
  });
  const fix = past.land("Fix the negative total", { "cart.js": FIXED });

  assert.deepEqual(await past.pairs(), [[pull, fix], direct]);
});

test("a fix is known by its title as people write it", async () => {
  const fixes = [
    "Fix crash on rename",
    "fix: comments cannot be deleted",
    "Fix import of orders",
    "Correct the discount",
    "cart: prevent negative totals",
    "Resolve negative total (closes #4)",
    "[BUG] discount too large",
    "🐛 discount too large",
    "Fixed the total and added a test",
  ];
  const others = ["Add fixed-price items", "Make the header fixed", "Add regression test.", "Fix review comments"];
  const past = new Past();
  for (const [index, title] of [...fixes, ...others].entries()) {
    past.land(`Add rule ${index}`, { [`rule${index}.js`]: `export const a = limit${index} - 1;\n` });
    past.land(title, { [`rule${index}.js`]: `export const a = limit${index};\n` });
  }

  const bugs = await past.bugs("--limit", "20");

  assert.deepEqual(bugs.map((bug) => bug.fix.title).reverse(), fixes);
});

test("a change that a fix only mentions, or clears, is not blamed", async () => {
  const links = {
    "Use the helper introduced in #2.": "traced",
    "This was not introduced in #2.": "traced",
    "It isn't caused by #2, and not a regression from #2.": "traced",
    "The bug was accidentally introduced in #2.": "named",
    "Introduced by #2.": "named",
  };
  for (const [body, link] of Object.entries(links)) {
    const { past } = withDefect();
    past.land("Add a helper (#2)", { "helper.js": lines(2) });
    past.land(`Fix the total\n\n${body}`, { "cart.js": FIXED });

    assert.equal((await past.bugs())[0].link, link, body);
  }
});

test("--since and --limit choose among the fixes, and a culprit counts once", async () => {
  const past = new Past();
  const early = bugIn(past, "a.js");
  past.wait(60);
  const culprit = past.land("Add a discount", { "cart.js": CART });
  past.land("Fix the negative total", { "cart.js": FIXED });
  const late = [culprit, past.land("Fix the log", { "cart.js": FIXED.replace("coupon.code", "coupon.id") })];

  assert.deepEqual(await past.pairs(), [late, early]);
  assert.deepEqual(await past.pairs("--limit", "1"), [late]);
  assert.deepEqual(await past.pairs("--since", " 2020-02-01 "), [late]);
  assert.deepEqual(await past.pairs("--since", "100 Years ago"), [late, early]);
  assert.deepEqual(await past.pairs("--since", "90d"), []);

  for (const wrong of ["last spring", "2020-02-30", "01/02/2020", "2999-01-01"]) {
    const { status, stderr } = await past.backtest(["--list", "--since", wrong]);
    assert.equal(status, 2);
    assert.match(stderr, /--since.* (Expected a day such as|That is in the future)/);
  }
});

test("personal settings of git, and a partial clone, change nothing", async () => {
  const { past, culprit } = withDefect();
  const fix = past.land("Fix the negative total", { "cart.js": FIXED });
  const gitconfig = "[blame]\nignoreRevsFile = .git-blame-ignore-revs\nshowRoot\n[color]\nui = always\n";
  const env = { HOME: folderWith({ ".gitconfig": gitconfig }) };
  const { dir } = Repository.cloneOf(past, scratch(), ["--filter=blob:none"]);

  const { stdout, stderr } = await pavo(["backtest", "--list"], { cwd: dir, env });

  assert.match(stdout, inOrder(culprit.slice(0, 7), fix.slice(0, 7)), stderr);
});

test("a shallow clone, an empty repository and a folder that is none each say so", async () => {
  const { past } = withDefect();
  past.land("Fix the negative total", { "cart.js": FIXED });
  const shallow = Repository.cloneOf(past, scratch(), ["--depth=2"]);
  const inShallow = await pavo(["backtest"], { cwd: shallow.dir });
  assert.match(inShallow.stderr, /git fetch --unshallow/);
  assert.match(inShallow.stdout, /^Found no fix/);

  const inEmpty = await pavo(["backtest"], { cwd: new Repository(scratch()).dir });
  assert.match(inEmpty.stderr, /no commit yet/);
  const outside = await pavo(["backtest"]);
  assert.match(outside.stderr, /not inside a git repository/);
  assert.deepEqual([inShallow.status, inEmpty.status, outside.status], [0, 2, 2]);
});

test("a commit's title stays text", async () => {
  const { past } = withDefect();
  past.land("Fix \x1b[2J `total` @everyone ![x](http://a.invalid) ##[error]", { "cart.js": FIXED });

  const { stdout } = await past.backtest(["--list"]);

  assert.match(stdout, /: ``Fix ⟨U\+001B⟩\[2J `total` @everyone !\[x\]\(http:\/\/a\.invalid\) ##\u200b\[error\]``\n/);
});

test("--save writes cases that work in any clone, and keeps one that was corrected", async () => {
  const { past, culprit } = withDefect();
  const fix = past.land("Fix the negative total", { "cart.js": FIXED });
  const file = join(past.dir, "review/cases", culprit.slice(0, 7), "case.json");

  await past.backtest(["--save", "review/cases/"]);

  const saved = JSON.parse(readFileSync(file));
  assert.deepEqual([saved.repository, saved.head, saved.fix], ["../../..", culprit, fix]);
  assert.deepEqual(saved.defects, [
    { path: "cart.js", line: 6, side: "RIGHT", note: "Later fixed by: Fix the negative total" },
  ]);

  writeFileSync(file, "corrected");
  const again = await past.backtest(["--save", "review/cases"]);
  assert.match(again.stderr, /Wrote 0 cases .* kept the 1/);
  assert.equal(readFileSync(file, "utf8"), "corrected");
});
