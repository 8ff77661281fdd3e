#!/usr/bin/env bash
# Every check: dist/ is current, lints, Rust tests, and the end-to-end tests on Node 20 and 24.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

use_rust
conda_tools "$PAVO_CACHE/workflows" act=0.2.87 actionlint=1.7.12 zizmor=1.23.1
conda_tools "$PAVO_CACHE/markdown" cmark-gfm=0.29.0.gfm.8
# Its Python brings the openssl with which the installer's tests make a certificate.
conda_tools "$PAVO_CACHE/pre-commit" pre-commit=4.7.0
conda_tools "$PAVO_CACHE/node20" nodejs=20
conda_tools "$PAVO_CACHE/node24" nodejs=24
provide_npms
PATH="$PATH:$PAVO_CACHE/workflows/bin:$PAVO_CACHE/markdown/bin:$PAVO_CACHE/pre-commit/bin"
[ -d node_modules ] || npm ci --ignore-scripts

checksums_of_generated_files() {
  find dist schemas js/types -type f -exec cksum {} + | sort
}
before="$(checksums_of_generated_files)"
scripts/dist.sh
if ! diff <(echo "$before") <(checksums_of_generated_files); then
  echo "The generated files were stale. They are rebuilt now: commit them." >&2
  exit 1
fi

cargo fmt --check
cargo clippy --locked --all-targets -- --deny warnings
cargo clippy --locked --target wasm32-unknown-unknown -- --deny warnings
npm run --silent lint
actionlint
# Not eval/, whose defects are planted.
zizmor --offline --quiet --config .github/zizmor.yml .github/workflows action.yml examples

cargo test --locked
"$PAVO_CACHE/node24/bin/node" --test --test-concurrency=2 --test-reporter=spec tests/e2e/*.test.js
"$PAVO_CACHE/node20/bin/node" --test --test-concurrency=2 --test-reporter=spec tests/e2e/*.test.js tests/system/*.test.js
