# Sourced. Installs pinned tools from conda-forge and npm into the user's cache, once.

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

# npm_release VERSION
# Makes the folder npm-VERSION of the cache hold that release of npm.
npm_release() {
  local folder="$PAVO_CACHE/npm-$1"
  local receipt="$folder/.installed"
  if [ -f "$receipt" ]; then
    return
  fi

  rm -rf "$folder"
  PATH="$PAVO_CACHE/node24/bin:$PATH" npm install --global --prefix "$folder" --ignore-scripts "npm@$1" >&2 &&
    touch "$receipt"
}

# Exports, for each npm that the README's commands are tested on, a PATH with it and a Node that it supports.
provide_npms() {
  # This release of npm 11 refuses --allow-git=root, even for the package that the command names.
  local npm_11=11.12.1
  local npm_12=12.2.3
  conda_tools "$PAVO_CACHE/node24" nodejs=24
  npm_release "$npm_11"
  npm_release "$npm_12"
  export PAVO_NPM_11_PATH="$PAVO_CACHE/npm-$npm_11/bin:$PAVO_CACHE/node24/bin"
  export PAVO_NPM_12_PATH="$PAVO_CACHE/npm-$npm_12/bin:$PAVO_CACHE/node24/bin"
}
