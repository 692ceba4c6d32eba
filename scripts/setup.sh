# Sourced by the scripts beside it, which set `root` first. Keeps .venv in step with pyproject.toml.

venv="$root/.venv"

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
recent() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; }

find_python() {
    for candidate in ${PYTHON:-python3 python python3.14 python3.13 python3.12 python3.11}; do
        if recent "$candidate"; then
            python=$candidate
            return
        fi
    done
    found=$("${PYTHON:-python3}" --version 2>/dev/null) || found=none
    fail "Makimodoshi needs Python 3.11 or later (found: $found). Install it, or name it in PYTHON."
}

make_venv() {
    find_python
    say "Creating $venv"
    "$python" -m venv --clear "$venv" >&2 && return
    rm -rf "$venv"
    fail "Python could not create an environment. On Debian and Ubuntu: sudo apt-get install python3-venv"
}

install_editable() {
    # uv is far quicker, but does not read pip's settings, such as a mirror.
    [ -x "$venv/bin/uv" ] && "$venv/bin/uv" pip install --quiet --python "$venv/bin/python" --editable "$1" && return
    # An environment that another tool made may lack pip.
    "$venv/bin/python" -m pip --version >/dev/null 2>&1 || "$venv/bin/python" -m ensurepip
    # Intel Macs have wheels only for older releases of some libraries, and most have no compiler.
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --prefer-binary --editable "$1"
}

# install_project [EXTRA...]: does nothing if pyproject.toml and the checkout's place are unchanged.
install_project() {
    recent "$venv/bin/python" || make_venv
    state="$(cksum <"$root/pyproject.toml") $root"
    missing=
    for part in base "$@"; do
        [ "$(cat "$venv/installed-$part" 2>/dev/null)" = "$state" ] || missing=yes
    done
    [ -n "$missing" ] || return 0

    say "Installing Makimodoshi and what it needs. This happens once, and after its dependencies change."
    extras=$(IFS=,; echo "$*")
    (cd "$root" && install_editable ".${extras:+[$extras]}" >&2) ||
        fail "The installation failed; pip's message is above."
    for part in base "$@"; do
        printf '%s\n' "$state" >"$venv/installed-$part"
    done
}

# apt_install PACKAGE...: fails where there is no apt, no right to use it, or no such package.
apt_install() {
    have apt-get || return 1
    as_root=
    if [ "$(id -u)" != 0 ]; then
        have sudo && sudo -n true 2>/dev/null || return 1
        as_root=sudo
    fi
    say "Installing with apt-get: $*"
    $as_root apt-get update -qq >&2 || say "Some package lists could not be updated."
    # Ubuntu lists a chromium that only points to a snap.
    for package; do
        # Not `grep -q`: it would close the pipe early, which counts as a failure under pipefail.
        LC_ALL=C apt-cache policy "$package" | grep 'Candidate: [0-9]' >/dev/null || return 1
    done
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
