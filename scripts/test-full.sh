#!/usr/bin/env bash
# `npm run test:full`: all that `npm test` leaves out, with pinned tools from conda-forge. CI runs both.
set -euo pipefail
shopt -s extglob
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

node_of_npm_test="$(node -p 'parseInt(process.versions.node)')"

use_rust
conda_tools "$PAVO_CACHE/workflows" act=0.2.87 actionlint=1.7.12 zizmor=1.23.1
conda_tools "$PAVO_CACHE/markdown" cmark-gfm=0.29.0.gfm.8
# Its Python brings the openssl with which the installer's tests make a certificate.
conda_tools "$PAVO_CACHE/pre-commit" pre-commit=4.7.0
provide_npms
PATH="$PATH:$PAVO_CACHE/workflows/bin:$PAVO_CACHE/markdown/bin:$PAVO_CACHE/pre-commit/bin"
[ -d node_modules ] || npm ci --ignore-scripts

# on_node MAJOR COMMAND...
on_node() {
  local major="$1"
  shift
  conda_tools "$PAVO_CACHE/node$major" "nodejs=$major"
  PATH="$PAVO_CACHE/node$major/bin:$PATH" "$@"
}

checksums_of_generated_files() {
  find dist schemas js/types -type f -exec cksum {} + | sort
}
before="$(checksums_of_generated_files)"
scripts/dist.sh
if ! diff <(echo "$before") <(checksums_of_generated_files); then
  echo "The generated files were stale. They are rebuilt now: commit them." >&2
  exit 1
fi

cargo clippy --locked --target wasm32-unknown-unknown -- --deny warnings
actionlint
# Not eval/, whose defects are planted.
zizmor --offline --quiet --config .github/zizmor.yml .github/workflows action.yml examples

# This target needs cmark-gfm, so cargo leaves it out unless it is named.
cargo clippy --locked --test markdown -- --deny warnings
cargo test --locked --test markdown

# 20 is the oldest Node that Pavo supports, and 24 the one on which GitHub runs the action.
for major in 20 24; do
  [ "$major" = "$node_of_npm_test" ] || on_node "$major" npm run --silent test:quick
done
on_node 24 node --test --test-concurrency=2 --test-reporter=spec tests/e2e/*.test.js tests/system/!(consistency).test.js
