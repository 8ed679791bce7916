#!/bin/sh
# Puts this checkout's `leetcode` on the PATH and runs its relay as a service. Run it again after an update.
set -eu
root=$(dirname "$(dirname "$(readlink -f "$0")")")
bin=$HOME/.local/bin

is_ours() {
    [ -L "$bin/$1" ] && [ "$(readlink "$bin/$1")" = "$root/leetcode" ]
}

link_commands() {
    mkdir -p "$bin"
    for name in leetcode leetcode-coach; do
        if is_ours "$name"; then
            continue
        elif [ -e "$bin/$name" ]; then
            printf '%s\n' "$bin/$name is another program, and is left as it is."
        else
            ln -sf "$root/leetcode" "$bin/$name" # over a link to a checkout that has moved, if there is one
            printf '%s\n' "Linked $bin/$name."
        fi
    done
    case :$PATH: in
    *:"$bin":* | *:"$bin"/:*) ;;
    *) printf '%s\n' "Add $bin to your PATH, to run \`leetcode\` from anywhere." ;;
    esac
}

case $* in
"")
    link_commands
    exec "$root/leetcode" service install
    ;;
--no-service)
    "$root/leetcode" --help >/dev/null # sets up .venv
    link_commands
    ;;
--uninstall)
    "$root/leetcode" service uninstall
    for name in leetcode leetcode-coach; do
        if is_ours "$name"; then
            rm "$bin/$name"
            printf '%s\n' "Removed $bin/$name."
        fi
    done
    ;;
*)
    echo "usage: deploy/install.sh [--no-service | --uninstall]" >&2
    case $1 in -h | --help) exit 0 ;; *) exit 2 ;; esac
    ;;
esac
