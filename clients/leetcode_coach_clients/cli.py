"""Where the `leetcode` program starts. `commands` has the subcommands."""

import os
import sys
from collections.abc import Sequence

from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands import app


def main(argv: Sequence[str] | None = None) -> int:
    if "_ARGCOMPLETE" in os.environ:  # a Tab in the shell, which must never run a command
        from leetcode_coach_clients.commands.completion.answer import answer

        return plain_output.run(answer)
    return plain_output.run(lambda: app.run(sys.argv[1:] if argv is None else argv))
