// The command line.

import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { executable, secrets, site, variables } from "./environment.js";
import { failure } from "./error.js";
import { claudeHandlers } from "./host/claude.js";
import { fileHandlers } from "./host/files.js";
import { gitHandlers } from "./host/git.js";
import { githubHandlers } from "./host/github.js";
import { localHandlers } from "./host/local.js";
import { stopOnSignals } from "./host/process.js";
import { run } from "./session.js";

/** @import { Task } from "./types/host.js" */

const { env } = process;
const cwd = realpathSync(process.cwd());
const githubToken = (env.GITHUB_TOKEN || env.GH_TOKEN || "").trim();

/**
 * Runs a task in a scratch folder of its own, and prints its outcome.
 * @param {(scratch: string) => Task} task
 * @param {string} claude
 */
async function perform(task, claude = "claude") {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "pavo-")));
  stopOnSignals();
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  // The user's own login needs their environment, but not their access to GitHub.
  const forClaude = variables((name) => !/^(GITHUB|GH|GIT)_/.test(name));
  const { text, rejected, error } = await run(task(scratch), secrets(githubToken, forClaude), {
    ...fileHandlers,
    ...localHandlers,
    ...gitHandlers(githubToken),
    ...githubHandlers(githubToken),
    ...claudeHandlers(
      async () => executable(claude),
      async () => ({ ...forClaude }),
    ),
    log: ({ level, text }) => console.error(level === "warning" ? `warning: ${text}` : text),
  });
  process.stdout.write(text);
  if (error) throw failure(error.code, error.message);
  process.exitCode = rejected ? 1 : 0;
}

function requireToken() {
  if (!githubToken)
    throw failure("usage", "Set GITHUB_TOKEN or GH_TOKEN, for example to the output of `gh auth token`.");
}

/** @param {string} path */
const absolute = (path) => resolve(cwd, path).replaceAll(sep, "/");

/** @param {string} text */
function positive(text) {
  if (!/^#?[1-9]\d{0,8}$/.test(text.trim())) throw new InvalidArgumentError("Expected a whole number above 0.");
  return Number(text.replace("#", ""));
}

/**
 * An option that takes one of `names`, in any letter case.
 * @type {(flags: string, description: string, names: string[]) => Option}
 */
function choice(flags, description, names) {
  const option = new Option(flags, description).choices(names);
  const check = option.parseArg;
  return option.argParser((text, previous) => check?.(text.trim().toLowerCase(), previous));
}

/**
 * The options of the commands that run the model.
 * @param {Command} command
 */
const withModel = (command) =>
  command
    .option("--deep", "use Opus, and verify each serious finding in a second run")
    .option("--model <name>", "the model, unless pavo.json names one")
    .option("--instructions <list>", "the viewpoints, unless pavo.json names them")
    .option("--claude <path>", "the Claude Code executable", "claude");

/** @type {(options: Record<string, string | undefined>) => Record<string, string>} */
const inputsOf = ({ model = "", instructions = "" }) => ({ model, instructions });

/**
 * The folders at or directly below `folder` that hold a case.
 * @param {string} folder
 */
function casesIn(folder) {
  const below = existsSync(folder) ? readdirSync(folder).sort() : [];
  const cases = [folder, ...below.map((name) => join(folder, name))].filter((path) =>
    existsSync(join(path, "case.json")),
  );
  if (cases.length === 0) throw failure("usage", `${folder} holds no case.json, nor does a folder directly in it.`);
  return cases.map(absolute);
}

const program = new Command("pavo")
  .description("A code reviewer whose comments are grounded, said once, and whose approval is earned.")
  .version(manifest.version)
  .addHelpText("after", "\nExit status: 0, or 1 if --fail-on is met, or 2 on an error.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

withModel(program.command("review"))
  .summary("review the current branch, or a pull request")
  .description("Review the current branch, uncommitted work included, with your own Claude Code login.")
  .option("--base <ref>", "what to compare with (default: the remote's default branch)")
  .addOption(choice("--format <name>", "what to print", ["text", "json", "markdown", "sarif"]).default("text"))
  .addOption(
    choice("--fail-on <severity>", "exit 1 on a finding this serious, or an incomplete review", [
      "critical",
      "warning",
      "suggestion",
    ]),
  )
  .addOption(new Option("--fix", "apply the checked suggestions to your files").conflicts(["pr", "printPrompt"]))
  .addOption(
    new Option("--pr <number>", "review this GitHub pull request instead").argParser(positive).conflicts("base"),
  )
  .option("--repo <owner/name>", "with --pr: its repository (default: this one's remote)")
  .option("--post", "with --pr: post the review, as a comment")
  .addOption(new Option("--print-prompt", "print the prompt for another model, and stop").conflicts(["answer", "post"]))
  .option("--answer <file...>", "take the model's JSON answer from a file or -, one for each part")
  .addHelpText(
    "after",
    `
Examples:
  pavo review --base main --fail-on warning
  pavo review --print-prompt | other-model | pavo review --answer -
  GITHUB_TOKEN=$(gh auth token) pavo review --pr 12`,
  )
  .action((options) => {
    const {
      base,
      pr,
      post = false,
      repo = "",
      deep = false,
      fix = false,
      failOn,
      format,
      printPrompt = false,
    } = options;
    if (pr) requireToken();
    else if (post || repo) throw failure("usage", "--post and --repo go with --pr NUMBER.");
    const color = !env.NO_COLOR && env.TERM !== "dumb" && process.stdout.isTTY === true;
    const review = { cwd, base, pr, post, site: site(repo), deep, fix, failOn, format, color, printPrompt };
    const answers = (options.answer ?? []).map((/** @type {string} */ file) => (file === "-" ? "/dev/stdin" : file));
    return perform(
      (scratch) => ({ review: { ...review, scratch, answers, inputs: inputsOf(options) } }),
      options.claude,
    );
  });

program
  .command("init")
  .summary("set Pavo up in this repository")
  .description("Write the caller workflow and .github/pavo.json for this repository's stack. Overwrites nothing.")
  .action(() => perform((scratch) => ({ init: { cwd, scratch } })));

program
  .command("check")
  .summary("validate the settings")
  .description("Validate .github/pavo.json as it is in the working tree, and show what applies to each path.")
  .argument("[path...]", "files, which need not exist")
  .addOption(new Option("--config <file>", "validate this file instead"))
  .action((paths, { config }) => {
    if (config && paths.length > 0) throw failure("usage", "Give either paths or --config.");
    return perform((scratch) => ({ check: { cwd, scratch, config, paths: paths.map(absolute) } }));
  });

program
  .command("metrics")
  .summary("show what became of Pavo's comments")
  .description("Show resolve rates, reactions and calibration. The token comes from GITHUB_TOKEN or GH_TOKEN.")
  .addOption(new Option("--repo <owner/name>", "the repository").env("REPO").makeOptionMandatory())
  .addOption(
    new Option("--bot <login>", "the App that reviews, such as my-pavo[bot]").env("BOT_NAME").makeOptionMandatory(),
  )
  .option("--limit <count>", "how many recently updated pull requests to read", positive, 100)
  .addOption(choice("--format <name>", "what to print", ["markdown", "json"]).default("markdown"))
  .action(({ repo, bot, limit, format }) => {
    requireToken();
    return perform(() => ({ metrics: { site: site(repo.trim()), bot, limit, format } }));
  });

program
  .command("replay")
  .summary("explain a recorded run")
  .description("Decide a recorded run again, without a network or a model, and say what happened to each finding.")
  .argument("<file>", "the file named by the action's output `record`")
  .option("--config <file>", "also show what this pavo.json would have changed")
  .action((file, { config }) => perform(() => ({ replay: { file, config } })));

withModel(program.command("eval"))
  .summary("measure a prompt or a model on known defects")
  .description("Review changes whose defects are known, and report precision and recall. Each case costs a model run.")
  .argument("[folder...]", "cases, or folders of cases (default: the starter set)")
  .option("--answers <folder>", "score the answers saved there as CASE.json, and run no model")
  .option("--save <folder>", "save each case's answers there")
  .addOption(choice("--format <name>", "what to print", ["markdown", "json"]).default("markdown"))
  .action((folders, options) => {
    const { answers, save, format, deep = false } = options;
    const cases = (folders.length > 0 ? folders : [join(__dirname, "../eval")]).flatMap(casesIn);
    return perform(
      (scratch) => ({ eval: { cases, scratch, answers, save, format, deep, inputs: inputsOf(options) } }),
      options.claude,
    );
  });

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? undefined : 2));
program.parseAsync().catch((error) => {
  console.error(`pavo: ${error.message}`);
  process.exitCode = 2;
});
