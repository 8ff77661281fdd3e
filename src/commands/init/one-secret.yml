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
  contents: write # to commit fixes, resolve threads and save learnings; otherwise read is enough
  pull-requests: write
  issues: read
jobs:
  review:
    # Starts no runner for other edits, other labels, other comments or bots' comments.
    if: >-
      (github.event.action != 'edited' || github.event.changes.base) &&
      (!github.event.label || github.event.label.name == 'pavo:skip') &&
      (!github.event.comment || (github.event.sender.type != 'Bot' && (github.event.comment.in_reply_to_id ||
      ((github.event.pull_request || github.event.issue.pull_request) && contains(github.event.comment.body, '/pavo')))))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: k35o/pavo@main
        env:
          PAVO_DISABLED: ${{ vars.PAVO_DISABLED }}
        with:
          claude_code_oauth_token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
