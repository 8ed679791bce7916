"""`leetcode` with no subcommand: work a problem."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from leetcode_coach_clients.commands import helping, session_options


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode",
        description="Work a problem in five steps. With no problem: a due re-test, else resume, else a new one.",
        epilog=helping.other_commands(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("problem", nargs="*", help="a slug, URL, number or title")
    session_options.add_flags(parser)
    parser.add_argument("--retest", action="store_true", help="a cold re-test; with no problem, the oldest due")
    parser.add_argument("--statement", metavar="FILE", type=Path, help="for a problem that cannot be fetched")
    parser.add_argument("-V", "--version", action="store_true", help="print the version")
    helping.refuse_a_slip(argv)  # before parsing, which would only complain of that command's flags
    args = parser.parse_intermixed_args(argv)
    if args.version:
        from importlib.metadata import version

        print("leetcode-coach", version("leetcode-coach"))
        return 0
    wished = session_options.read(args, any_cluster=bool(args.problem))
    from leetcode_coach_clients.terminal.problem.start import practise

    return practise(" ".join(args.problem), wished, args.statement, retest=args.retest)
