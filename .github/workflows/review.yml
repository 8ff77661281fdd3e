name: Pavo review

on:
  workflow_call:
    inputs:
      extends:
        description: A list of shared settings files, each as `OWNER/REPO/PATH@REF`.
        type: string
        default: ""
      shared_repositories:
        description: The repositories of this owner that hold shared settings, without the owner. Use commas or one line each.
        type: string
        default: ""
      instructions:
        description: A list of viewpoints. `auto` picks them by the changed files; `./path` is a file of the repository.
        type: string
        default: default
      extra_prompt:
        description: More context about the repository.
        type: string
        default: ""
      skip_label:
        description: A pull request with this label is skipped.
        type: string
        default: pavo:skip
      model:
        description: A Claude Code model alias or id.
        type: string
        default: sonnet
      effort:
        description: How hard the model thinks (low, medium, high, xhigh or max).
        type: string
        default: medium
      language:
        description: The language to write in. `auto` follows the title and description.
        type: string
        default: auto
      approve:
        description: Whether Pavo may approve.
        type: boolean
        default: true
      author_may_accept:
        description: The most serious finding that the author may close alone (critical, warning or nothing).
        type: string
        default: critical
      fix:
        description: Whether writers may have findings fixed with /pavo fix.
        type: boolean
        default: true
      summary:
        description: Whether Pavo keeps one comment that says where the pull request stands.
        type: boolean
        default: true
      min_severity:
        description: Findings below this (critical, warning or suggestion) are folded into the review's body.
        type: string
        default: suggestion
      min_confidence:
        description: Findings below this confidence, from 0 to 100, are dropped.
        type: number
        default: 80
      ignore_paths:
        description: Globs of files or folders that are not reviewed, added to the defaults. Use commas or one line each.
        type: string
        default: ""
      diagnostics_artifact:
        description: The name, or a pattern for the names, of this run's artifacts with SARIF files.
        type: string
        default: ""
      allow_bots:
        description: A list of bots whose pushes are reviewed, or `*`.
        type: string
        default: ""
      review_drafts:
        description: Whether drafts are reviewed.
        type: boolean
        default: false
      rereview:
        description: What a later pass may raise (open, shrinking or closed).
        type: string
        default: open
      max_parallel:
        description: How many parts of a large change are reviewed at once.
        type: number
        default: 4
      max_parts:
        description: How many parts one run reviews at most.
        type: number
        default: 24
      max_looks:
        description: How often one run looks at a part that has many serious findings.
        type: number
        default: 3
      max_cost_usd:
        description: What one run may spend, in US dollars at list prices.
        type: string
        default: ""
      timeout_minutes:
        description: The job's timeout. Pavo stops the model in time to post what it has.
        type: number
        default: 60
      dry_run:
        description: Post nothing, and put the review in the step summary.
        type: boolean
        default: false
      check_run:
        description: Add a check named Pavo, for branch protection.
        type: boolean
        default: false
      path_to_claude_code_executable:
        description: A Claude Code to use in place of the pinned one.
        type: string
        default: ""
      runner:
        description: The runner's label.
        type: string
        default: ubuntu-latest
      upload_record:
        description: Upload the run's record, which holds the diff, for `pavo replay`.
        type: boolean
        default: false
    secrets:
      PAVO_APP_CLIENT_ID:
        description: The GitHub App's client ID.
      PAVO_APP_PRIVATE_KEY:
        description: The GitHub App's private key.
      K35O_BOT_CLIENT_ID:
        description: Another name for PAVO_APP_CLIENT_ID.
      K35O_BOT_PRIVATE_KEY:
        description: Another name for PAVO_APP_PRIVATE_KEY.
      CLAUDE_CODE_OAUTH_TOKEN:
        description: The output of `claude setup-token`.
      ANTHROPIC_API_KEY:
        description: An Anthropic API key, in place of the OAuth token.
    outputs:
      verdict:
        value: ${{ jobs.review.outputs.verdict }}
      review_url:
        value: ${{ jobs.review.outputs.review_url }}
      critical_count:
        value: ${{ jobs.review.outputs.critical_count }}
      warning_count:
        value: ${{ jobs.review.outputs.warning_count }}
      suggestion_count:
        value: ${{ jobs.review.outputs.suggestion_count }}
      praise_count:
        value: ${{ jobs.review.outputs.praise_count }}
      cost_usd:
        value: ${{ jobs.review.outputs.cost_usd }}

permissions: {}

jobs:
  review:
    # This only saves runners: the action decides. A fork's events have no secrets, but a comment on its
    # pull request has, so a maintainer's /pavo gets through.
    # https://docs.github.com/actions/reference/events-that-trigger-workflows#workflows-in-forked-repositories
    if: >-
      contains(fromJSON('["merge_group", "workflow_dispatch", "schedule"]'), github.event_name) ||
      (github.event_name == 'issue_comment' && github.event.issue.pull_request &&
        github.event.comment.user.type != 'Bot' && contains(github.event.comment.body, '/pavo')) ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
        (github.event.action != 'edited' || github.event.changes.base) &&
        (!github.event.label || github.event.label.name == (inputs.skip_label || 'pavo:skip')) &&
        (github.event_name != 'pull_request_review_comment' ||
          (github.event.comment.user.type != 'Bot' &&
            (github.event.comment.in_reply_to_id || contains(github.event.comment.body, '/pavo')))))
    runs-on: ${{ inputs.runner }}
    timeout-minutes: ${{ inputs.timeout_minutes }}
    # All writes use the App's token.
    permissions:
      contents: read
    # A push cancels the review of the one before. A bot's push may be skipped, so it cancels only another
    # bot's. Every other run has a group of its own.
    concurrency:
      group: >-
        pavo-review-${{ github.workflow }}-${{ github.event.pull_request.number || github.event.issue.number }}-${{
        contains(fromJSON('["opened", "synchronize", "reopened", "ready_for_review"]'), github.event.action)
        && format('push-{0}', github.event.sender.type) || github.run_id }}
      cancel-in-progress: true
    env:
      PAVO_DISABLED: ${{ vars.PAVO_DISABLED }}
      HAS_APP: ${{ secrets.PAVO_APP_PRIVATE_KEY != '' || secrets.K35O_BOT_PRIVATE_KEY != '' }}
    outputs:
      verdict: ${{ steps.post.outputs.verdict || steps.prepare.outputs.verdict }}
      review_url: ${{ steps.post.outputs.review_url || steps.prepare.outputs.review_url }}
      critical_count: ${{ steps.post.outputs.critical_count || steps.prepare.outputs.critical_count }}
      warning_count: ${{ steps.post.outputs.warning_count || steps.prepare.outputs.warning_count }}
      suggestion_count: ${{ steps.post.outputs.suggestion_count || steps.prepare.outputs.suggestion_count }}
      praise_count: ${{ steps.post.outputs.praise_count || steps.prepare.outputs.praise_count }}
      cost_usd: ${{ steps.post.outputs.cost_usd || steps.prepare.outputs.cost_usd }}
    steps:
      # The pull request is checked out into the workspace. Under .git, it cannot replace Pavo's files.
      # In a reusable workflow, `github.*` describes the caller, and only `job.*` names this file's commit.
      # https://docs.github.com/en/actions/reference/workflows-and-actions/contexts#job-context
      - name: Get Pavo at this workflow's commit
        uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          repository: ${{ job.workflow_repository || 'k35o/pavo' }}
          ref: ${{ job.workflow_sha || 'main' }}
          path: .git/pavo
          persist-credentials: false

      - name: Choose the token's permissions
        id: permissions
        if: env.HAS_APP == 'true'
        continue-on-error: ${{ vars.PAVO_DISABLED == 'true' }}
        uses: ./.git/pavo/dist/permissions
        with:
          client_id: ${{ secrets.PAVO_APP_CLIENT_ID || secrets.K35O_BOT_CLIENT_ID }}
          private_key: ${{ secrets.PAVO_APP_PRIVATE_KEY || secrets.K35O_BOT_PRIVATE_KEY }}

      - name: Mint the App's token
        id: app
        if: env.HAS_APP == 'true'
        continue-on-error: ${{ vars.PAVO_DISABLED == 'true' }}
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        env:
          # Without this, the action refuses to run on a runner that has a proxy.
          # https://github.com/actions/create-github-app-token/blob/7989d20/README.md#proxy-support
          NODE_USE_ENV_PROXY: "1"
        with:
          client-id: ${{ secrets.PAVO_APP_CLIENT_ID || secrets.K35O_BOT_CLIENT_ID }}
          private-key: ${{ secrets.PAVO_APP_PRIVATE_KEY || secrets.K35O_BOT_PRIVATE_KEY }}
          # If no permission is named, the token gets all of the App's. Every App has this one.
          permission-metadata: read
          permission-pull-requests: ${{ steps.permissions.outputs.pull_requests }}
          permission-contents: ${{ steps.permissions.outputs.contents }}
          permission-issues: ${{ steps.permissions.outputs.issues }}
          permission-checks: ${{ steps.permissions.outputs.checks }}

      - name: Mint a token that reads the shared repositories
        id: shared
        if: env.HAS_APP == 'true' && inputs.shared_repositories != ''
        # Pavo says on the pull request which file it could not read.
        continue-on-error: true
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        env:
          NODE_USE_ENV_PROXY: "1"
        with:
          client-id: ${{ secrets.PAVO_APP_CLIENT_ID || secrets.K35O_BOT_CLIENT_ID }}
          private-key: ${{ secrets.PAVO_APP_PRIVATE_KEY || secrets.K35O_BOT_PRIVATE_KEY }}
          owner: ${{ github.repository_owner }}
          repositories: ${{ inputs.shared_repositories }}
          permission-contents: read

      # Outside the workspace, where an artifact could replace Pavo's files. A comment's run has none.
      - name: Get the diagnostics
        id: diagnostics
        if: inputs.diagnostics_artifact != '' && github.event.pull_request && !github.event.comment
        # They never decide a verdict, so a review goes on without them.
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: ${{ inputs.diagnostics_artifact }}
          path: ${{ runner.temp }}/pavo-diagnostics

      - name: Prepare
        id: prepare
        uses: ./.git/pavo
        env:
          PAVO_REF: ${{ job.workflow_sha }}
        with:
          phase: prepare
          github_token: ${{ steps.app.outputs.token }}
          shared_token: ${{ steps.shared.outputs.token }}
          app_slug: ${{ steps.app.outputs.app-slug }}
          claude_code_oauth_token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          extends: ${{ inputs.extends }}
          instructions: ${{ inputs.instructions }}
          extra_prompt: ${{ inputs.extra_prompt }}
          skip_label: ${{ inputs.skip_label }}
          model: ${{ inputs.model }}
          effort: ${{ inputs.effort }}
          language: ${{ inputs.language }}
          approve: ${{ inputs.approve }}
          author_may_accept: ${{ inputs.author_may_accept }}
          fix: ${{ inputs.fix }}
          summary: ${{ inputs.summary }}
          min_severity: ${{ inputs.min_severity }}
          min_confidence: ${{ inputs.min_confidence }}
          ignore_paths: ${{ inputs.ignore_paths }}
          diagnostics: ${{ steps.diagnostics.outputs.download-path }}
          allow_bots: ${{ inputs.allow_bots }}
          review_drafts: ${{ inputs.review_drafts }}
          rereview: ${{ inputs.rereview }}
          max_parallel: ${{ inputs.max_parallel }}
          max_parts: ${{ inputs.max_parts }}
          max_looks: ${{ inputs.max_looks }}
          max_cost_usd: ${{ inputs.max_cost_usd }}
          timeout_minutes: ${{ inputs.timeout_minutes }}
          dry_run: ${{ inputs.dry_run }}
          check_run: ${{ inputs.check_run }}
          path_to_claude_code_executable: ${{ inputs.path_to_claude_code_executable }}

      - name: Ask the model
        id: answer
        if: steps.prepare.outputs.prompt != ''
        # The last step says why this one failed.
        continue-on-error: true
        timeout-minutes: ${{ fromJSON(steps.prepare.outputs.model_minutes || '25') }}
        uses: anthropics/claude-code-action@24dcd50c0568f0fc9e9211213a4fd2d9eb15c4e0 # main
        with:
          github_token: ${{ github.token }}
          claude_code_oauth_token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Pavo's gate has already decided about bots.
          allowed_bots: "*"
          path_to_claude_code_executable: ${{ steps.prepare.outputs.claude_path }}
          prompt: ${{ steps.prepare.outputs.prompt }}
          claude_args: ${{ steps.prepare.outputs.claude_args }}

      - name: Screen
        id: verify
        if: steps.prepare.outputs.mode == 'review'
        uses: ./.git/pavo
        with:
          phase: verify
          claude_code_oauth_token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          path_to_claude_code_executable: ${{ inputs.path_to_claude_code_executable }}
          execution_file: ${{ steps.answer.outputs.execution_file }}

      - name: Ask the verifier
        id: verdicts
        if: steps.verify.outputs.prompt != ''
        # The last step says why this one failed.
        continue-on-error: true
        timeout-minutes: ${{ fromJSON(steps.verify.outputs.model_minutes || '25') }}
        uses: anthropics/claude-code-action@24dcd50c0568f0fc9e9211213a4fd2d9eb15c4e0 # main
        with:
          github_token: ${{ github.token }}
          claude_code_oauth_token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Pavo's gate has already decided about bots.
          allowed_bots: "*"
          path_to_claude_code_executable: ${{ steps.prepare.outputs.claude_path }}
          prompt: ${{ steps.verify.outputs.prompt }}
          claude_args: ${{ steps.verify.outputs.claude_args }}

      - name: Post
        id: post
        # Prepare reports its own failure. The steps in between have no token to do so, so this one runs even if they fail.
        if: ${{ !cancelled() && steps.prepare.outcome == 'success' && steps.prepare.outputs.mode != 'skip' }}
        uses: ./.git/pavo
        with:
          phase: post
          github_token: ${{ steps.app.outputs.token }}
          shared_token: ${{ steps.shared.outputs.token }}
          claude_code_oauth_token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          path_to_claude_code_executable: ${{ inputs.path_to_claude_code_executable }}
          execution_file: ${{ steps.answer.outputs.execution_file }}
          verify_execution_file: ${{ steps.verdicts.outputs.execution_file }}

      - name: Upload the record
        if: ${{ !cancelled() && inputs.upload_record && (steps.post.outputs.record || steps.prepare.outputs.record) }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: pavo-record-${{ github.run_attempt }}
          path: ${{ steps.post.outputs.record || steps.prepare.outputs.record }}
