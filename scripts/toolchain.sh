# Sourced. Installs pinned tools from conda-forge into the user's cache, once.

PAVO_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/pavo"

# conda_tools FOLDER PACKAGE...
# Makes FOLDER hold exactly these packages.
conda_tools() {
  local folder="$1"
  shift
  local wanted="$*"
  # Written last, so that an installation that was cut short is done again.
  local receipt="$folder/.packages"
  if [ "$(cat "$receipt" 2>/dev/null)" = "$wanted" ]; then
    return
  fi

  local installer
  if ! installer="$(command -v micromamba || command -v mamba || command -v conda)"; then
    echo "Install micromamba, mamba or conda. Pavo takes its pinned tools from conda-forge." >&2
    exit 1
  fi
  rm -rf "$folder"
  "$installer" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  echo "$wanted" >"$receipt"
}

# Puts the pinned Rust, with its wasm tools, first on PATH.
use_rust() {
  conda_tools "$PAVO_CACHE/wasm" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 wasm-pack=0.14.0 binaryen=121
  PATH="$PAVO_CACHE/wasm/bin:$PATH"
}
