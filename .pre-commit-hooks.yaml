# The hooks that Pavo offers to pre-commit. docs/local.md shows how to use them.
- id: pavo
  name: Pavo reviews what is staged
  entry: pavo review --staged --fail-on warning
  language: node
  stages: [pre-commit]
  # Pavo asks git for the files, deleted ones too.
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: "3.2.0"
- id: pavo-push
  name: Pavo reviews what is pushed
  entry: pavo review --pushed --fail-on warning
  language: node
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: "3.2.0"
