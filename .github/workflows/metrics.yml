name: Pavo metrics

on:
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:
  workflow_call:
    inputs:
      bot:
        description: The login of the App that counts. Defaults to the variable PAVO_BOT_LOGIN, or else to any App that reviews as Pavo.
        type: string
        default: ""
      limit:
        description: How many recently updated pull requests to read.
        type: number
        default: 100
      since:
        description: Count only what was posted since then, such as "7 days".
        type: string
        default: ""

permissions: {}

jobs:
  metrics:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: read
    steps:
      - name: Get Pavo at this workflow's commit
        uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          repository: ${{ job.workflow_repository || 'k35o/pavo' }}
          ref: ${{ job.workflow_sha || 'main' }}
          path: pavo
          persist-credentials: false
      - name: Write the summary
        env:
          GITHUB_TOKEN: ${{ github.token }}
          REPO: ${{ github.repository }}
          BOT_NAME: ${{ inputs.bot || vars.PAVO_BOT_LOGIN }}
          LIMIT: ${{ inputs.limit || 100 }}
          SINCE: ${{ inputs.since }}
        run: node pavo/dist/cli.cjs metrics --limit "$LIMIT" ${SINCE:+--since "$SINCE"} >>"$GITHUB_STEP_SUMMARY"
