name: Stand-in for actions/download-artifact
description: Copies a folder of ARTIFACTS.
inputs:
  pattern: { description: The folder's name. }
  path: { description: Where it goes. }
outputs:
  download-path: { description: The same. }
runs:
  using: node20
  main: main.cjs
