name: Lint review
description: Posts ESLint's findings as one review, each on a line that GitHub accepts.

inputs:
  report:
    description: The output of `eslint --format json`, as a file.
    required: true
  diff:
    description: The output of `git diff BASE...HEAD`, as a file.
    required: true
  github_token:
    description: A token with `pull-requests` write permission.
    default: ${{ github.token }}

runs:
  using: node20
  # esbuild main.js --bundle --platform=node --outfile=dist/main.cjs
  main: dist/main.cjs
