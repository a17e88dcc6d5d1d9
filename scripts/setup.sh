# shellcheck shell=bash
# The set-up that the scripts share. Each step first looks whether it is needed, so that a second
# run is quick and needs no network. Kept to what the bash 3.2 of macOS understands.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv
PDF_PACKAGES=(libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0)

say() { printf '%s\n' "$@" >&2; }
die() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }
may_administer() { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi; }

# Installs Debian packages where that needs no password. Otherwise prints the command and fails.
install_packages() {
  if ! has apt-get; then
    say "Please install your system's equivalent of these Debian packages: $*"
    return 1
  fi
  if may_administer; then
    say "Installing system packages: $*"
    # One broken source must not keep the others from being used.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
      -o DPkg::Lock::Timeout=120 "$@" >/dev/null && return
  fi
  say "System packages are missing. This command installs them:" "" \
    "  sudo apt-get update && sudo apt-get install --no-install-recommends $*" ""
  return 1
}

# Sets PYTHON to an interpreter that is new enough, unless the user has chosen one.
find_python() {
  local candidate candidates=(python3 python3.14 python3.13 python3.12 python3.11)
  [ -z "${PYTHON:-}" ] || candidates=("$PYTHON")
  for candidate in "${candidates[@]}"; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      PYTHON=$candidate
      return
    fi
  done
  die "Skatliste needs Python 3.11 or newer. Install it, or set PYTHON to its path." \
    "On Ubuntu 22.04: sudo apt-get install python3.11-venv"
}

has_venv() { "$VENV/bin/python" -c 'import pip' 2>/dev/null; }
has_ensurepip() { "$PYTHON" -c 'import ensurepip' 2>/dev/null; }
pip_can_fill_venv() { [[ $("$PYTHON" -m pip --help 2>/dev/null) == *"--python <"* ]]; }

has_libraries() {
  "$PYTHON" -c 'import ctypes.util, sys
sys.exit(not all(map(ctypes.util.find_library, sys.argv[1:])))' "$@"
}

has_pdf_libraries() { has_libraries pango-1.0 pangoft2-1.0 harfbuzz-subset; }

# Prints the packages that serving needs and this machine lacks.
missing_for_serving() {
  has_pdf_libraries || echo "${PDF_PACKAGES[@]}"
  # Debian splits ensurepip off into a package of its own; a system pip can stand in for it.
  if ! has_venv && ! has_ensurepip && ! pip_can_fill_venv; then
    "$PYTHON" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])'
  fi
}

make_venv() {
  has_ensurepip || pip_can_fill_venv || die "Install them, then start this again."
  say "Creating $VENV"
  if has_ensurepip; then
    "$PYTHON" -m venv --clear "$VENV"
  else
    "$PYTHON" -m venv --clear --without-pip "$VENV"
    "$PYTHON" -m pip --python "$VENV/bin/python" install --quiet pip
  fi
}

# Installs the checkout into the venv, with the extras in $1, such as "[dev]".
install_project() {
  has_venv || make_venv
  local stamp=$VENV/.installed$1 wanted
  # The path is part of it, because an editable install does not survive a move.
  wanted="$ROOT $(cat "$ROOT/pyproject.toml" "$ROOT/constraints.txt" | cksum)"
  # An install with extras also serves a script that needs none.
  if ! grep -qsxF "$wanted" "$stamp"*; then
    say "Installing Python packages"
    (cd "$ROOT" && "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check \
      --constraint constraints.txt --editable ".$1") >&2
    echo "$wanted" >"$stamp"
  fi
}

install_development_tools() {
  install_project "[dev,postgresql]"
  (cd "$ROOT" && { npm ls >/dev/null 2>&1 || npm ci --no-audit --no-fund >&2; })
}

missing_for_development() {
  missing_for_serving
  has node || echo nodejs
  has npm || echo npm
}
