name: Stand-in for actions/upload-artifact
description: Copies the file to UPLOADS.
inputs:
  name: { description: Its new name. }
  path: { description: The file. }
runs:
  using: node20
  main: main.cjs
