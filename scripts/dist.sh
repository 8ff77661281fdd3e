#!/usr/bin/env bash
# Rebuilds dist/, schemas/ and js/types/. The tools are pinned, so that the result is the same every time.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

use_rust
bindgen="$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)"
bindgen_root="$PAVO_CACHE/wasm-bindgen-$bindgen"
[ -x "$bindgen_root/bin/wasm-bindgen" ] ||
  cargo install wasm-bindgen-cli --version "$bindgen" --debug --bin wasm-bindgen --root "$bindgen_root"
[ -d node_modules ] || npm ci --ignore-scripts

mkdir -p target
cargo run --quiet --locked --example schemas >target/schemas.json
node scripts/schemas.js

# Panic messages hold source paths, and those must not tell of this machine.
cargo fetch --quiet --locked --target wasm32-unknown-unknown
flags="--remap-path-prefix=$PWD=pavo"$'\x1f'"--remap-path-prefix=$PAVO_CACHE/wasm=rust"
for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=$'\x1f'"--remap-path-prefix=$sources=crates"
done
PATH="$bindgen_root/bin:$PATH" CARGO_ENCODED_RUSTFLAGS="$flags" CARGO_TARGET_DIR=target/wasm \
  wasm-pack --quiet build --release --target web --mode no-install --no-pack --out-dir target/pkg -- --locked
node scripts/bundle.js
