#!/usr/bin/env node
// The command line: its commands, flags and help. `cli/commands.js` has what each command does.

import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import * as commands from "./cli/commands.js";
import { choiceOption, extendsOption, formatOption, parsePositiveNumber, withModelOptions } from "./cli/options.js";
import { EXIT_ERROR, EXIT_OK } from "./cli/perform.js";

const FAIL_ON_SEVERITIES = ["critical", "warning", "suggestion"];

const REVIEW_EXAMPLES = `
Examples:
  pavo review --base main --fail-on warning
  pavo review --print-prompt | other-model | pavo review --answer -
  GITHUB_TOKEN=$(gh auth token) pavo review --pr 12`;

const program = new Command("pavo")
  .description("A code reviewer whose comments are grounded, said once, and whose approval is earned.")
  .version(manifest.version)
  .addHelpText("after", "\nExit status: 0, or 1 if --fail-on is met, or 2 on an error.")
  // Commander's own status for a wrong argument is 1, which here means that --fail-on is met.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT_OK : EXIT_ERROR));

withModelOptions(program.command("review"))
  .summary("review the current branch, or a pull request")
  .description("Review the current branch, uncommitted work included, with your own Claude Code login.")
  .option("--base <ref>", "what to compare with (default: the remote's default branch)")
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
    new Option("--pr <number>", "review this GitHub pull request instead")
      .argParser(parsePositiveNumber)
      .conflicts("base"),
  )
  .option("--repo <owner/name>", "with --pr: its repository (default: this one's remote)")
  .option("--post", "with --pr: post the review, as a comment")
  .addOption(new Option("--print-prompt", "print the prompt for another model, and stop").conflicts(["answer", "post"]))
  .option("--answer <file...>", "take the model's JSON answer from a file or -, one for each part")
  .addHelpText("after", REVIEW_EXAMPLES)
  .action(commands.review);

program
  .command("init")
  .summary("set Pavo up in this repository")
  .description("Write the caller workflow and .github/pavo.json for this repository. Overwrites nothing.")
  .action(commands.init);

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
  .description("Show resolve rates, reactions and calibration. The token comes from GITHUB_TOKEN or GH_TOKEN.")
  .addOption(new Option("--repo <owner/name>", "the repository").env("REPO").makeOptionMandatory())
  .addOption(
    new Option("--bot <login>", "the App that reviews, such as my-pavo[bot]").env("BOT_NAME").makeOptionMandatory(),
  )
  .option("--limit <count>", "how many recently updated pull requests to read", parsePositiveNumber, 100)
  .addOption(formatOption(["markdown", "json"]))
  .action(commands.metrics);

program
  .command("replay")
  .summary("explain a recorded run")
  .description("Decide a recorded run again, without a network or a model, and say what happened to each finding.")
  .argument("<file>", "the file named by the action's output `record`")
  .option("--config <file>", "also show what this pavo.json would have changed")
  .action(commands.replay);

withModelOptions(program.command("eval"))
  .summary("measure a prompt or a model on known defects")
  .description("Review changes whose defects are known, and report precision and recall. Each case costs a model run.")
  .argument("[folder...]", "cases, or folders of cases (default: the starter set)")
  .option("--answers <folder>", "score the answers saved there as CASE.json, and run no model")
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
