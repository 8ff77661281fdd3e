#!/usr/bin/env bash
# Rebuilds dist/, schemas/ and js/types/. The tools are pinned, so that the result is the same every time.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh

use_rust
[ -d node_modules ] || npm ci --ignore-scripts

# The wasm-bindgen tool works only with the crate of exactly its own version.
bindgen_version="$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)"
bindgen_root="$PAVO_CACHE/wasm-bindgen-$bindgen_version"
if [ ! -x "$bindgen_root/bin/wasm-bindgen" ]; then
  cargo install wasm-bindgen-cli --version "$bindgen_version" --debug --bin wasm-bindgen --root "$bindgen_root"
fi

# The schemas come first, because the wasm embeds them.
mkdir -p target
cargo run --quiet --locked --example schemas >target/schemas.json
node scripts/schemas.js

# Panic messages hold source paths, which must be the same on every machine. The crates are fetched first, so that
# their folders exist. Cargo splits CARGO_ENCODED_RUSTFLAGS at this separator, so a path may hold spaces.
cargo fetch --quiet --locked --target wasm32-unknown-unknown
separator=$'\x1f'
rustflags="--remap-path-prefix=$PWD=pavo"
rustflags+="$separator--remap-path-prefix=$PAVO_CACHE/wasm=rust"
for crate_sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  rustflags+="$separator--remap-path-prefix=$crate_sources=crates"
done

PATH="$bindgen_root/bin:$PATH" CARGO_ENCODED_RUSTFLAGS="$rustflags" CARGO_TARGET_DIR=target/wasm \
  wasm-pack --quiet build --release --target web --mode no-install --no-pack --out-dir target/pkg -- --locked
# With a copy of the bindings' types, tsc needs no build of the wasm.
cp target/pkg/pavo.d.ts js/types/wasm.d.ts
node scripts/bundle.js
