# An expired credential stops Pavo in every repository at once, so it is found here first.
name: Credential check

on:
  schedule:
    - cron: "43 5 1 * *"
  workflow_dispatch:

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      issues: write # to report a failure
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - name: Try the App's key
        id: app
        continue-on-error: true
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ secrets.PAVO_APP_CLIENT_ID || secrets.K35O_BOT_CLIENT_ID }}
          private-key: ${{ secrets.PAVO_APP_PRIVATE_KEY || secrets.K35O_BOT_PRIVATE_KEY }}
          permission-metadata: read

      - run: npm ci --ignore-scripts

      - name: Try the model's credential
        id: model
        continue-on-error: true
        env:
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: >-
          node_modules/@anthropic-ai/claude-code-linux-x64/claude -p "Reply with OK."
          --model haiku --tools "" --setting-sources "" --no-session-persistence </dev/null

      - name: Open one issue
        if: steps.app.outcome == 'failure' || steps.model.outcome == 'failure'
        env:
          GH_TOKEN: ${{ github.token }}
          TITLE: A credential of Pavo no longer works
          APP: ${{ steps.app.outcome }}
          MODEL: ${{ steps.model.outcome }}
        run: |
          run="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          open="$(gh issue list --state open --search "\"$TITLE\" in:title" --json number --jq length)"
          if [ "$open" = 0 ]; then
            gh issue create --title "$TITLE" --body "The App's key: $APP. The model's credential: $MODEL. See $run."
          fi
          exit 1
