"""Where the `leetcode` program starts. It runs one command, and turns what goes wrong into an exit status."""

import io
import os
import sys
from collections.abc import Sequence

from leetcode_coach.core.errors import CoachError
from leetcode_coach.files.streams import inert_streams
from leetcode_coach_clients.commands.parsing import parse


def main(argv: Sequence[str] | None = None) -> int:
    if "_ARGCOMPLETE" in os.environ:
        # A shell that loaded the completion of 0.1.0 calls us so at each Tab, and a Tab must never run a command.
        return 1
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    with inert_streams():
        try:
            status = parse(sys.argv[1:] if argv is None else argv)()
            sys.stdout.flush()
        except CoachError as error:
            print(error, file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
        except BrokenPipeError:  # as under `| head`
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
    return status or 0
