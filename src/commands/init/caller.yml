name: Pavo

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled]
  pull_request_review_comment:
    types: [created]
  issue_comment:
    types: [created]
  merge_group:
  workflow_dispatch: # starts the self-test

permissions:
  contents: read

jobs:
  review:
    uses: k35o/pavo/.github/workflows/review.yml@main
    secrets:
      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
      PAVO_APP_CLIENT_ID: ${{ secrets.PAVO_APP_CLIENT_ID }}
      PAVO_APP_PRIVATE_KEY: ${{ secrets.PAVO_APP_PRIVATE_KEY }}
