name: Stand-in for actions/checkout
description: Copies Pavo's action to `path`.
inputs:
  repository: { description: Ignored. }
  ref: { description: Ignored. }
  path: { description: Where to. }
  persist-credentials: { description: Ignored. }
runs:
  using: node20
  main: main.cjs
