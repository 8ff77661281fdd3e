# An expired credential stops Pavo in every repository at once, so it is found here first.
name: Credential check

on:
  schedule:
    - cron: "43 5 1 * *"
  workflow_dispatch:

permissions: {}

jobs:
  # On these events, the workflow that reviews runs the action's self-test instead.
  self-test:
    uses: ./.github/workflows/review.yml
    permissions:
      contents: read
    secrets:
      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      PAVO_APP_CLIENT_ID: ${{ secrets.PAVO_APP_CLIENT_ID }}
      PAVO_APP_PRIVATE_KEY: ${{ secrets.PAVO_APP_PRIVATE_KEY }}
      K35O_BOT_CLIENT_ID: ${{ secrets.K35O_BOT_CLIENT_ID }}
      K35O_BOT_PRIVATE_KEY: ${{ secrets.K35O_BOT_PRIVATE_KEY }}

  report:
    needs: self-test
    if: failure()
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      issues: write # to report the failure
    steps:
      - name: Open one issue
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TITLE: A credential of Pavo no longer works
        run: |
          run="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          open="$(gh issue list --state open --search "\"$TITLE\" in:title" --json number --jq length)"
          if [ "$open" = 0 ]; then
            gh issue create --title "$TITLE" --body "The self-test has failed. The summary of $run says why."
          fi
