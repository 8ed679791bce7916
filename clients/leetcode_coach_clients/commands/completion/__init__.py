"""Tab completion, through argcomplete. This module is `leetcode completion`, which prints a shell's hook.

At each Tab the hook runs the program with `_ARGCOMPLETE` set. `answer` then replies from the command's real parser,
which `parsers` gets hold of, and `values` says what may stand for each argument.
"""

import argparse
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from leetcode_coach.core.errors import CoachError

SHELLS = ("bash", "zsh", "fish")
_HOW = """\
add one line to your shell's start-up file:
  ~/.bashrc                    eval "$(leetcode completion bash)"
  ~/.zshrc, after compinit     eval "$(leetcode completion zsh)"
  ~/.config/fish/config.fish   leetcode completion fish | source
"""


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode completion",
        description="Print the code that makes Tab complete commands, flags and problems.",
        epilog=_HOW,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("shell", nargs="?", type=str.lower, choices=SHELLS, help="default: that of $SHELL")
    shell = parser.parse_args(argv).shell or Path(os.environ.get("SHELL", "")).name
    if shell not in SHELLS:
        raise CoachError("Name your shell: `leetcode completion bash`, `zsh` or `fish`.")
    import argcomplete

    names = ["leetcode"] * _leetcode_is_ours() + ["leetcode-coach"]
    print(argcomplete.shellcode(names, shell=shell))
    return 0


def _leetcode_is_ours() -> bool:
    """Other programs have that name, and the hook would run one at each Tab. Ours is beside the longer name."""
    short, long = shutil.which("leetcode"), shutil.which("leetcode-coach")
    return not (short and long) or Path(short).resolve().parent == Path(long).resolve().parent
