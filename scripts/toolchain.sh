# Sourced. Installs pinned tools from conda-forge into the user's cache, once.

PAVO_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/pavo"

# conda_tools FOLDER PACKAGE...
conda_tools() {
  local folder="$1"
  shift
  [ "$(cat "$folder/.packages" 2>/dev/null)" = "$*" ] && return
  local installer
  installer="$(command -v micromamba || command -v mamba || command -v conda)" || {
    echo "Install micromamba, mamba or conda. Pavo takes its pinned tools from conda-forge." >&2
    exit 1
  }
  rm -rf "$folder"
  "$installer" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$folder/.packages"
}
