#!/usr/bin/env node
// The command line: its commands, flags and help. `cli/commands.js` has what each command does.

// First, so that it starts first.
import "./compiled.js";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import * as commands from "./cli/commands.js";
import {
  botOption,
  choiceOption,
  extendsOption,
  formatOption,
  parseDollars,
  parsePositiveNumber,
  repoOption,
  sinceOption,
  withModelOptions,
  withTrialOptions,
} from "./cli/options.js";
import { EXIT_ERROR, EXIT_OK } from "./cli/perform.js";

const FAIL_ON_SEVERITIES = ["critical", "warning", "suggestion"];

/** The options that each say what is reviewed. */
const SCOPES = ["staged", "committed", "commit", "pushed", "pr"];

const REVIEW_EXAMPLES = `
A second run reviews only what has changed since the first.

Examples:
  pavo review --base main --fail-on warning
  pavo review --staged src/
  pavo review --print-prompt | other-model | pavo review --answer -
  GITHUB_TOKEN=$(gh auth token) pavo review --pr 12`;

const BACKTEST_EXAMPLES = `
Each bug takes two model runs, or more if its change has many findings.
A run that is interrupted goes on where it stopped.

Examples:
  pavo backtest --list
  pavo backtest 1a2b3c4 5d6e7f8
  pavo backtest --since "1 year" --max-cost 10 > backtest.md
  pavo backtest --config stricter.json`;

/**
 * @param {string} flags
 * @param {string} description
 * @returns {Option}
 */
function scopeOption(flags, description) {
  const option = new Option(flags, description);
  return option.conflicts(SCOPES.filter((scope) => scope !== option.name()));
}

const program = new Command("pavo")
  .description("A code reviewer whose comments are grounded, said once, and whose approval is earned.")
  .version(manifest.version)
  .addHelpText("after", "\nExit status: 0, or 1 if --fail-on is met or doctor finds a mistake, or 2 on an error.")
  // Commander's own status for a wrong argument is 1, which here means that --fail-on is met.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT_OK : EXIT_ERROR));

withModelOptions(program.command("review"))
  .summary("review the current branch, or a pull request")
  .description("Review the current branch, uncommitted work included, with your own Claude Code login.")
  .argument("[path...]", "review only these files and folders")
  .addOption(scopeOption("--staged", "review what is about to be committed"))
  .addOption(scopeOption("--committed", "review the branch without uncommitted work"))
  .addOption(scopeOption("--commit <rev>", "review one commit"))
  .addOption(
    scopeOption("--pushed", "in a pre-push hook: review the commits being pushed").conflicts(["base", "format"]),
  )
  .option("--base <ref>", "what to compare with (default: the remote's default branch)")
  .option("--fresh", "forget what earlier reviews said of this work, and start again")
  .addOption(formatOption(["text", "json", "markdown", "sarif"]))
  .addOption(
    choiceOption(
      "--fail-on <severity>",
      "exit 1 on a finding this serious, or an incomplete review",
      FAIL_ON_SEVERITIES,
    ),
  )
  .addOption(new Option("--fix", "apply the checked suggestions to your files").conflicts(["pr", "printPrompt"]))
  .addOption(
    scopeOption("--pr <number>", "review this GitHub pull request instead")
      .argParser(parsePositiveNumber)
      .conflicts(["base", "fresh"]),
  )
  .addOption(repoOption())
  .addOption(botOption())
  .option("--post", "with --pr: post the review, as a comment")
  .addOption(new Option("--print-prompt", "print the prompt for another model, and stop").conflicts(["answer", "post"]))
  .option("--answer <file...>", "take the model's JSON answer from a file or -, one for each part")
  .addHelpText("after", REVIEW_EXAMPLES)
  .action(commands.review);

withTrialOptions(program.command("backtest"))
  .summary("see which of your past bugs Pavo would have caught")
  .description("Find fixed bugs in the history of HEAD, review the changes that brought them, and judge each review.")
  .argument("[fixes...]", "take the bugs that these commits fixed, in place of looking for some")
  .option("--list", "only show the bugs, and run no model")
  .option("--save <folder>", "as --list, and write them there as cases for `pavo eval`")
  .option("--limit <count>", "how many bugs to take", parsePositiveNumber, 10)
  .addOption(sinceOption("only bugs fixed since then"))
  .addOption(
    new Option("--max-cost <dollars>", "stop once this run has spent that, at list prices")
      .argParser(parseDollars)
      .conflicts("exchange"),
  )
  .addOption(new Option("--fresh", "ask the model again, in place of resuming").conflicts("exchange"))
  .addOption(formatOption(["markdown", "json"]))
  .addHelpText("after", BACKTEST_EXAMPLES)
  .action(commands.backtest);

program
  .command("findings")
  .summary("list what is open")
  .description("List the open findings in your working tree, or a bot's on a pull request. Runs no model.")
  .addOption(formatOption(["text", "json", "markdown"]))
  .option("--pr <number>", "list those on this GitHub pull request instead", parsePositiveNumber)
  .addOption(repoOption())
  .addOption(botOption())
  .action(commands.findings);

program
  .command("fix")
  .summary("apply the suggestions of the open findings")
  .description("Apply the checked suggestions of the open findings to your files. Runs no model.")
  .argument("[id...]", "only those of these findings")
  .option("--pr <number>", "apply those of this GitHub pull request instead", parsePositiveNumber)
  .addOption(repoOption())
  .addOption(botOption())
  .action(commands.fix);

program
  .command("dismiss")
  .summary("stop a finding from blocking")
  .description("Close findings that are wrong, so that they no longer block. Runs no model.")
  .argument("<id...>", "as `pavo review` and `pavo findings` show them, and then your reason if you like")
  .action(commands.dismiss);

program
  .command("init")
  .summary("set Pavo up in this repository")
  .description("Write a workflow and .github/pavo.json, and print the steps that are left. Overwrites nothing.")
  .addOption(
    new Option("--app", "call the reusable workflow, which posts as a GitHub App").conflicts(["hook", "agent"]),
  )
  .option("--hook", "write a pre-push hook instead, which reviews the commits being pushed")
  .option("--agent", "write a Claude Code skill instead, which reviews and fixes in a loop")
  .action(commands.init);

program
  .command("doctor")
  .summary("find what is wrong with the set-up")
  .description("Check the workflows, the settings, git and Claude Code, and with a token GitHub too. Runs no model.")
  .option("--repo <owner/name>", "the repository on GitHub (default: this one's remote)")
  .option("--claude <path>", "the Claude Code executable (default: claude)")
  .addHelpText("after", "\nExample:\n  GH_TOKEN=$(gh auth token) pavo doctor")
  .action(commands.doctor);

program
  .command("check")
  .summary("validate the settings")
  .description("Validate .github/pavo.json, and show where each value comes from and what applies to each path.")
  .argument("[path...]", "files, which need not exist")
  .option("--config <file>", "take this file instead")
  .addOption(extendsOption())
  .addHelpText("after", "\nShared files are read with the token in GITHUB_TOKEN or GH_TOKEN.")
  .action(commands.check);

program
  .command("metrics")
  .summary("show what became of Pavo's comments")
  .description("Show how many findings led to a fix, and their cost. The token comes from GITHUB_TOKEN or GH_TOKEN.")
  .option("--repo <owner/name...>", "one repository or several (default: the variable REPO)")
  .option("--owner <login>", "every repository of this organisation or user")
  .addOption(new Option("--bot <login>", "the App that counts (default: any that reviews as Pavo)").env("BOT_NAME"))
  .addOption(sinceOption("count only what was posted since then"))
  .option(
    "--limit <count>",
    "how many recently updated pull requests to read in each repository (default: 100, or 1000 with --since)",
    parsePositiveNumber,
  )
  .addOption(formatOption(["markdown", "json"]))
  .action(commands.metrics);

program
  .command("replay")
  .summary("explain a recorded run")
  .description("Decide a recorded run again, without a network or a model, and say what happened to each finding.")
  .argument("<file>", "the file named by the action's output `record`")
  .option("--config <file>", "also show what this pavo.json would have changed")
  .action(commands.replay);

withTrialOptions(program.command("eval"))
  .summary("measure a prompt or a model on known defects")
  .description("Review changes whose defects are known, and report precision and recall. Each case costs a model run.")
  .argument("[folder...]", "cases, or folders of cases (default: the starter set)")
  .option("--judge", "have a second call match findings to defects by their meaning, and not by their line")
  .option("--answers <folder>", "score the answers saved there as CASE.json, and review nothing")
  .option("--save <folder>", "save each case's answers there")
  .addOption(formatOption(["markdown", "json"]))
  .action(commands.evaluate);

process.stdout.on("error", (error) => {
  // A reader such as `head` may close the pipe early. That is no error, so the exit status stays as it is.
  const readerHasLeft = error.code === "EPIPE";
  if (!readerHasLeft) process.exitCode = EXIT_ERROR;
  process.exit();
});

program.parseAsync().catch((error) => {
  console.error(`pavo: ${error.message}`);
  process.exitCode = EXIT_ERROR;
});
