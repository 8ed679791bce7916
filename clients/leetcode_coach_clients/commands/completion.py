"""`leetcode completion`. cyclopts writes the script, which calls `leetcode __complete` for problems and other names."""

import os
import shutil
from pathlib import Path
from typing import Annotated, Literal, cast, get_args

from cyclopts import App, Parameter

from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.commands.app import app as root
from leetcode_coach_clients.commands.common.parameters import lower_case

Shell = Literal["bash", "zsh", "fish"]

app = App(
    name="completion",
    help_epilogue="""\
Save it with one of these, and again after an update:

leetcode completion bash > ~/.leetcode.bash

leetcode completion zsh > ~/.leetcode.zsh

leetcode completion fish > ~/.config/fish/conf.d/leetcode.fish

Then put `source ~/.leetcode.bash` in ~/.bashrc, or `source ~/.leetcode.zsh` after compinit in ~/.zshrc.""",
)


@app.default
def completion(shell: Annotated[Shell | None, Parameter(converter=lower_case)] = None, /) -> None:
    """
    Args:
        shell: The default is the one that $SHELL names.
    """
    chosen = shell or Path(os.environ.get("SHELL", "")).name
    if chosen not in get_args(Shell):
        raise CoachError("Name your shell: `leetcode completion bash`, `zsh` or `fish`.")
    for name in ["leetcode"] * _leetcode_is_ours() + ["leetcode-coach"]:
        print(root.generate_completion(prog_name=name, shell=cast(Shell, chosen)))
        if chosen == "zsh":  # the script only defines the function
            print(f"compdef _cyclopts_{name} {name}")


def _leetcode_is_ours() -> bool:
    """Other programs have that name too, and the script would run one at each Tab. Ours is beside the longer name."""
    short, long = shutil.which("leetcode"), shutil.which("leetcode-coach")
    return not (short and long) or Path(short).resolve().parent == Path(long).resolve().parent
