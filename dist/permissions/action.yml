name: Pavo's permissions
description: A step of Pavo's reusable workflows. It chooses the permissions of the App's token.
inputs:
  client_id:
    description: The App's client ID or App ID.
  private_key:
    description: The App's private key.
outputs:
  pull_requests:
    description: "`write`, `read` or nothing."
  contents:
    description: "`write`, `read` or nothing."
  issues:
    description: "`read` or nothing."
  checks:
    description: "`write`, `read` or nothing."
runs:
  using: node20
  main: main.cjs
