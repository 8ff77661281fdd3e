name: Pavo
description: Reviews a pull request with Claude Code. Comments are grounded, said once, and approval is earned.
author: k35o
branding:
  icon: eye
  color: green

inputs:
  github_token:
    description: The token with which Pavo reads and posts. A GitHub App's, or the workflow's own.
    default: ${{ github.token }}
  shared_token:
    description: A token that can read the other repositories that the settings name. Defaults to `github_token`.
  app_slug:
    description: The App's slug. Derived from the token when absent, and checked against it when given.
  claude_code_oauth_token:
    description: The output of `claude setup-token`.
  anthropic_api_key:
    description: An Anthropic API key, in place of the OAuth token.
  path_to_claude_code_executable:
    description: A Claude Code to use in place of the pinned one.

  extends:
    description: A list of shared settings files, each as `OWNER/REPO/PATH@REF`.
  instructions:
    description: A list of viewpoints. `auto` picks them by the changed files; `./path` is a file of the repository.
    default: default
  extra_prompt:
    description: More context about the repository.
  skip_label:
    description: A pull request with this label is skipped, and passes the check on the word of whoever set it.
    default: pavo:skip
  model:
    description: A Claude Code model alias or id.
    default: sonnet
  effort:
    description: How hard the model thinks (low, medium, high, xhigh or max).
    default: medium
  language:
    description: The language to write in. `auto` follows the title and description.
    default: auto
  approve:
    description: Whether Pavo may approve.
    default: "true"
  author_may_accept:
    description: The most serious finding that the author may close alone (critical, warning or nothing).
    default: critical
  fix:
    description: Whether writers may have findings fixed with /pavo fix.
    default: "true"
  summary:
    description: Whether Pavo keeps one comment that says where the pull request stands.
    default: "true"
  min_severity:
    description: Findings below this (critical, warning or suggestion) are folded into the review's body.
    default: suggestion
  min_confidence:
    description: Findings below this confidence, from 0 to 100, are dropped.
    default: "80"
  ignore_paths:
    description: Globs of files or folders that are not reviewed, added to the defaults. Use commas or one line each.
  diagnostics:
    description: A list of SARIF files, folders of them or paths with wildcards. The model does not repeat their results.
  allow_bots:
    description: A list of bots whose pushes are reviewed, or `*`.
  review_drafts:
    description: Whether drafts are reviewed.
    default: "false"
  rereview:
    description: What a later pass may raise (open, shrinking or closed).
    default: open
  max_parallel:
    description: How many parts of a large change are reviewed at once.
    default: "4"
  max_parts:
    description: How many parts one run reviews at most.
    default: "24"
  max_looks:
    description: How often one run looks at a part that has many serious findings.
    default: "3"
  max_cost_usd:
    description: What one run may spend, in US dollars at list prices.
  timeout_minutes:
    description: The job's timeout. Pavo stops the model in time to post what it has.
    default: "60"
  dry_run:
    description: Post nothing, and put the review in the step summary.
    default: "false"
  check_run:
    description: Add a check named Pavo, for branch protection.
    default: "false"

  persona:
    description: Review as a stand-in (joaozinho, henokinho, `./dir` or `owner/repo/dir@ref`).
  stand_in_for:
    description: The login of the person whose review requests the stand-in answers.
  lens_pack:
    description: The stand-in's lenses for a stack (python-fastapi, flutter-dart or react-ts).
  verdict_mode:
    description: With `block`, the stand-in requests changes while a serious finding stands.
    default: comment
  bot_login:
    description: The login that the token must have. A mismatch stops the job.

  phase:
    description: "`all`, or one of `prepare`, `verify` and `post` around claude-code-action."
    default: all
  execution_file:
    description: For `verify` and `post`, claude-code-action's execution file of the review or reply.
  structured_output:
    description: For `verify` and `post`, that answer as text instead.
  verify_execution_file:
    description: For `post`, the execution file of the verification.
  verify_output:
    description: For `post`, that answer as text instead.

outputs:
  mode:
    description: "`review`, `reply` or `skip`. `prepare` may also give `parts`, and `verify` gives `verify` or `skip`."
  skip_reason:
    description: Why the mode is `skip`, as one word.
  verdict:
    description: "`approve`, `comment` or `request_changes`."
  critical_count:
    description: The critical findings that this review posted.
  warning_count:
    description: The warnings that this review posted.
  suggestion_count:
    description: The suggestions that this review posted.
  praise_count:
    description: The praise that this review posted.
  review_url:
    description: The review's address.
  cost_usd:
    description: What the model cost, in US dollars at list prices.
  record:
    description: The path of the run's record, for `pavo replay`.
  prompt:
    description: From `prepare` and `verify`, the prompt for claude-code-action.
  claude_args:
    description: From `prepare` and `verify`, the arguments for claude-code-action.
  model_minutes:
    description: From `prepare` and `verify`, the timeout for claude-code-action's step.
  claude_path:
    description: From `prepare`, the pinned Claude Code, if a credential was given.

runs:
  using: node20
  main: dist/action.cjs
  post: dist/cleanup.cjs
