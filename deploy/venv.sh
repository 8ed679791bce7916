# Sourced by the launchers, with $root set. `need_venv run` or `need_venv dev` leaves .venv up to date.

venv_has() {
    { printf '%s\n' "$root"; cat "$root/pyproject.toml" "$root/requirements/$1.txt"; } |
        cmp -s - "$root/.venv/$1.stamp"
}

need_venv() {
    if [ -x "$root/.venv/bin/python" ] && venv_has run && venv_has "$1"; then
        return
    fi
    for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$root/deploy/bootstrap.py" "--$1"
            return
        fi
    done
    echo "leetcode-coach needs Python 3.11 or newer. Install it, or name it: PYTHON=/path/to/python3 $0" >&2
    exit 1
}
