"""The `leetcode` command. Each subcommand imports what it needs when it runs, so that the others start fast."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from leetcode_coach.errors import CoachError

_PROBLEM = "a slug, URL, number or title"
_OTHERS = """\
other commands:
  leetcode list               the problems, and how far you have got
  leetcode run PROBLEM FILE   judge a solution, with no session
  leetcode relay [--stop]     run the daemon here, or stop it
"""


def _practise(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode",
        description="Work a problem in five steps. With no problem: resume, or get a suggestion.",
        epilog=_OTHERS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("problem", nargs="*", help=_PROBLEM)
    parser.add_argument("--lang", help="the language you will write in (default: python3, or mysql)")
    parser.add_argument("--cluster", metavar="NAME", help="take the next problem of this cluster")
    parser.add_argument(
        "--statement", metavar="FILE", type=Path, help="for a problem that is not in the pack"
    )
    args = parser.parse_intermixed_args(argv)
    from leetcode_coach_clients.repl import practise

    return practise(" ".join(args.problem), args.lang, args.cluster, args.statement)


def _list(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode list", description="The problems, and how far you have got.")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.listing import show_problems

    return show_problems(as_json=args.json)


def _run(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode run",
        description="Judge a solution. Exits with 0 on a pass, 1 otherwise, and 2 on bad input.",
    )
    parser.add_argument("problem", help=_PROBLEM)
    parser.add_argument("file", type=Path)
    parser.add_argument("--lang", help="default: detected")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.run import run_file

    return run_file(args.problem, args.file, args.lang, as_json=args.json)


def _relay(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode relay", description="Run the daemon in the foreground.")
    parser.add_argument("--stop", action="store_true", help="stop the one that is running")
    args = parser.parse_args(argv)
    from leetcode_coach_clients import daemon

    if not args.stop:
        # In place of this process, so that the clients never import the relay and signals reach it directly.
        os.execv(sys.executable, daemon.COMMAND)
    return daemon.stop()


_COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {"list": _list, "run": _run, "relay": _relay}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return _COMMANDS[argv[0]](argv[1:]) if argv and argv[0] in _COMMANDS else _practise(argv)
    except CoachError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
