# Each stand-in has a workflow of its own, so that a change to one cannot affect the other.
name: Henokinho review

on:
  workflow_call:
    inputs:
      stand_in_for:
        description: The login of the person whose review requests Henokinho answers.
        type: string
        required: true
      lens_pack:
        description: python-fastapi, flutter-dart or react-ts.
        type: string
        required: true
      app_id:
        description: The client ID or the App ID of Henokinho's own GitHub App.
        type: string
        required: true
      bot_login:
        description: The App's login. Derived when absent. A mismatch stops the job.
        type: string
        default: ""
      shared_repositories:
        description: The repositories of this owner that hold shared settings, without the owner. Use commas or one line each.
        type: string
        default: ""
    secrets:
      app_private_key:
        description: The App's private key.
        required: true
      claude_code_oauth_token:
        description: The output of `claude setup-token`.
        required: true

permissions: {}

jobs:
  review:
    # This only saves runners: the action decides.
    if: >-
      github.event_name == 'workflow_dispatch' || github.event_name == 'schedule' ||
      (github.event.action == 'review_requested' && github.event.requested_reviewer &&
      github.event.pull_request.user.type != 'Bot' &&
      github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    # Requests for one person wait for each other. None is cancelled by a request for someone else.
    concurrency:
      group: pavo-henokinho-${{ github.event.pull_request.number }}-${{ github.event.requested_reviewer.login }}
    steps:
      - name: Get Pavo at this workflow's commit
        uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          repository: ${{ job.workflow_repository || 'k35o/pavo' }}
          ref: ${{ job.workflow_sha || 'main' }}
          path: pavo
          persist-credentials: false

      - name: Choose the token's permissions
        id: permissions
        continue-on-error: ${{ vars.PAVO_DISABLED == 'true' }}
        uses: ./pavo/dist/permissions
        with:
          client_id: ${{ inputs.app_id }}
          private_key: ${{ secrets.app_private_key }}

      - name: Mint the App's token
        id: app
        continue-on-error: ${{ vars.PAVO_DISABLED == 'true' }}
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ inputs.app_id }}
          private-key: ${{ secrets.app_private_key }}
          # If no permission is named, the token gets all of the App's. Every App has this one.
          permission-metadata: read
          permission-pull-requests: ${{ steps.permissions.outputs.pull_requests }}
          permission-contents: ${{ steps.permissions.outputs.contents }}
          permission-issues: ${{ steps.permissions.outputs.issues }}
          # This workflow adds no check.
          permission-checks: ${{ steps.permissions.outputs.checks && 'read' }}

      - name: Mint a token that reads the shared repositories
        id: shared
        if: inputs.shared_repositories != ''
        # Pavo says on the pull request which file it could not read.
        continue-on-error: true
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ inputs.app_id }}
          private-key: ${{ secrets.app_private_key }}
          owner: ${{ github.repository_owner }}
          repositories: ${{ inputs.shared_repositories }}
          permission-contents: read

      - name: Review
        uses: ./pavo
        env:
          PAVO_DISABLED: ${{ vars.PAVO_DISABLED }}
          PAVO_REF: ${{ job.workflow_sha }}
        with:
          persona: henokinho
          stand_in_for: ${{ inputs.stand_in_for }}
          lens_pack: ${{ inputs.lens_pack }}
          bot_login: ${{ inputs.bot_login }}
          github_token: ${{ steps.app.outputs.token }}
          shared_token: ${{ steps.shared.outputs.token }}
          app_slug: ${{ steps.app.outputs.app-slug }}
          claude_code_oauth_token: ${{ secrets.claude_code_oauth_token }}
