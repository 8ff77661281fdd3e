#!/usr/bin/env bash
# `npm test`: the lints, the Rust tests and the end-to-end tests that matter most, with the Rust and Node on PATH.
# scripts/test-full.sh adds what needs pinned tools.
set -euo pipefail
cd "$(dirname "$0")/.."

# need WHAT COMMAND...
# Stops, and says what to install, unless the command works.
need() {
  local what="$1"
  shift
  if ! "$@" >/dev/null 2>&1; then
    echo "npm test needs $what" >&2
    exit 1
  fi
}

need "git: https://git-scm.com/downloads" git --version
need "Rust: https://rustup.rs" cargo --version
need "rustfmt: rustup component add rustfmt" cargo fmt --version
need "Clippy: rustup component add clippy" cargo clippy --version
# The tests use `parentPath`: https://nodejs.org/api/fs.html#direntparentpath
need "Node 20.12 or later: https://nodejs.org" node -e '
  const [major, minor] = process.versions.node.split(".").map(Number);
  process.exit(major > 20 || (major === 20 && minor >= 12) ? 0 : 1);'
[ -d node_modules ] || npm ci --ignore-scripts

cargo fmt --check
npm run --silent lint
cargo clippy --locked --all-targets -- --deny warnings

cargo test --locked
npm run --silent test:quick
