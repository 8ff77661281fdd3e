# Plays one throwaway pull request with a scripted model, and reports where GitHub differs from the tests' fake.
name: Live trial

on:
  workflow_dispatch:

permissions: {}

# A trial counts the repository's branches and pull requests, which a second one would change.
concurrency: live-trial

jobs:
  trial:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # and no more, since the trial asks how GitHub refuses this token's writes
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --ignore-scripts

      - name: Mint the App's token
        id: app
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ secrets.PAVO_APP_CLIENT_ID || secrets.K35O_BOT_CLIENT_ID }}
          private-key: ${{ secrets.PAVO_APP_PRIVATE_KEY || secrets.K35O_BOT_PRIVATE_KEY }}
          permission-checks: write
          permission-contents: write
          permission-issues: read
          permission-pull-requests: write

      - name: Mint one without contents and checks
        id: narrow
        uses: actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0
        with:
          client-id: ${{ secrets.PAVO_APP_CLIENT_ID || secrets.K35O_BOT_CLIENT_ID }}
          private-key: ${{ secrets.PAVO_APP_PRIVATE_KEY || secrets.K35O_BOT_PRIVATE_KEY }}
          permission-issues: read
          permission-pull-requests: write

      - name: Play
        id: play
        timeout-minutes: 20
        env:
          TRIAL_APP_TOKEN: ${{ steps.app.outputs.token }}
          TRIAL_NARROW_TOKEN: ${{ steps.narrow.outputs.token }}
          TRIAL_WEAK_TOKEN: ${{ github.token }}
          PAVO_TRIAL_TOKEN: ${{ secrets.PAVO_TRIAL_TOKEN }}
        # Without `exec`, the signals of a cancellation reach only the shell.
        # https://github.com/allenai/OLMo-core/pull/579
        run: exec node scripts/live-trial/main.js

      # The script cleans up by itself, but the runner kills it ten seconds after a cancellation.
      - name: Clean up
        if: always() && (steps.play.outcome == 'failure' || steps.play.outcome == 'cancelled')
        env:
          TRIAL_APP_TOKEN: ${{ steps.app.outputs.token }}
          TRIAL_NARROW_TOKEN: ${{ steps.narrow.outputs.token }}
          TRIAL_WEAK_TOKEN: ${{ github.token }}
          PAVO_TRIAL_TOKEN: ${{ secrets.PAVO_TRIAL_TOKEN }}
        run: node scripts/live-trial/main.js clean-up

      # Pavo is turned off, so the step fails only if the runner cannot start it.
      - name: See that the runner accepts the action's version of Node
        if: ${{ !cancelled() }}
        uses: ./
        env:
          PAVO_DISABLED: "true"
