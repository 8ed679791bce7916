"""The `leetcode` command. Each subcommand imports what it needs when it runs, so that the others start fast."""

import importlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from leetcode_coach import plain_output

if TYPE_CHECKING:
    import argparse

_PROBLEM = "a slug, URL, number or title"
_OTHERS = """\
other commands:
  leetcode next               what to work on: due re-tests first
  leetcode due [--ics]        the re-tests that are due
  leetcode snooze [HOURS]     put the reminders off
  leetcode list [NAME]        the problems, and how far you have got
  leetcode list import FILE   a list of your own, of slugs or links
  leetcode lesson [GOAL]      learn a concept, a file or a diff in tiny steps
  leetcode report             how each problem went, and what you miss most
  leetcode show PROBLEM       print a statement
  leetcode import FILE        load recorded problems, for use offline
  leetcode run PROBLEM FILE   judge a solution, with no session
  leetcode pack check [DIR]   check a problem that you wrote
  leetcode oracle PROBLEM     tests that a model wrote, checked by running them
  leetcode solve, grade       solve a file of tasks; grade that on hidden tests
  leetcode cards              your Anki cards
  leetcode toolbox [add]      the toolbox's entries
  leetcode web                the same sessions in your browser
  leetcode setup              choose models, your username, the phone
  leetcode pair [NAME]        pair a phone
  leetcode devices            list paired phones, or revoke one
  leetcode relay [--stop]     run the daemon here, or stop it
  leetcode service ACTION     keep the daemon running, with systemd
  leetcode doctor             check each part, and say how to mend it
  leetcode eval               measure how much a model leaks
  leetcode session ACTION     one step of a session, for scripts and agents
  leetcode skill              the coach inside Claude Code
"""


def _parser(name: str, description: str, epilog: str | None = None) -> "argparse.ArgumentParser":
    import argparse

    layout = argparse.RawDescriptionHelpFormatter if epilog else argparse.HelpFormatter
    return argparse.ArgumentParser(name, description=description, epilog=epilog, formatter_class=layout)


def _practise(argv: Sequence[str]) -> int:
    from leetcode_coach_clients import wishes

    parser = _parser(
        "leetcode",
        description="Work a problem in five steps. With no problem: a due re-test, else resume, else a new one.",
        epilog=_OTHERS,
    )
    parser.add_argument("problem", nargs="*", help=_PROBLEM)
    wishes.add_flags(parser)
    parser.add_argument("--retest", action="store_true", help="a cold re-test; with no problem, the oldest due")
    parser.add_argument("--statement", metavar="FILE", type=Path, help="for a problem that cannot be fetched")
    args = parser.parse_intermixed_args(argv)
    wished = wishes.read(args, any_cluster=bool(args.problem))
    from leetcode_coach_clients.repl import practise

    return practise(" ".join(args.problem), wished, args.statement, retest=args.retest)


def _relay(argv: Sequence[str]) -> int:
    parser = _parser("leetcode relay", description="Run the daemon in the foreground.")
    parser.add_argument("--stop", action="store_true", help="stop the one that is running")
    args = parser.parse_args(argv)
    from leetcode_coach import settings
    from leetcode_coach_clients import daemon

    if not args.stop:
        # In place of this process, so that the clients never import the relay and signals reach it directly.
        os.execv(sys.executable, daemon.COMMAND)
    print("The relay has stopped." if daemon.Daemon(settings.load()).stop() else "No relay is running.")
    return 0


def _web(argv: Sequence[str]) -> int:
    parser = _parser("leetcode web", description="Open the web app, signed in.")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.browser import open_app

    return open_app(launch=not args.no_browser)


def _pair(argv: Sequence[str]) -> int:
    parser = _parser("leetcode pair", description="Show a QR code and a link that pair a phone.")
    parser.add_argument("name", nargs="?", default="phone", help="what `leetcode devices` will call it")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.phones import pair

    return pair(args.name, as_json=args.json)


def _devices(argv: Sequence[str]) -> int:
    parser = _parser("leetcode devices", description="List paired phones, or revoke one.")
    parser.add_argument("action", nargs="?", choices=("list", "revoke"), default="list")
    parser.add_argument("device", nargs="?", help="an id or a name")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    if args.action == "revoke" and not args.device:
        parser.error("say which device to revoke")
    from leetcode_coach_clients.phones import show_devices

    return show_devices(args.device if args.action == "revoke" else None, as_json=args.json)


def _main_of(module: str) -> Callable[[Sequence[str]], int]:
    """A command that reads its own arguments."""
    return lambda argv: int(importlib.import_module(module).main(argv))


_COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    "next": _main_of("leetcode_coach_clients.next_up"),
    "due": _main_of("leetcode_coach_clients.due"),
    "snooze": _main_of("leetcode_coach_clients.snooze"),
    "report": _main_of("leetcode_coach.report"),
    "show": _main_of("leetcode_coach_clients.show"),
    "import": _main_of("leetcode_coach_clients.importing"),
    "run": _main_of("leetcode_coach_clients.run"),
    "cards": _main_of("leetcode_coach.make_cards"),
    "toolbox": _main_of("leetcode_coach.toolbox_cards"),
    "service": _main_of("leetcode_coach_clients.service"),
    "doctor": _main_of("leetcode_coach_clients.doctor"),
    "eval": _main_of("leetcode_coach_clients.evaluate"),
    "skill": _main_of("leetcode_coach_clients.skill"),
    "pack": _main_of("leetcode_coach_clients.pack"),
    "oracle": _main_of("leetcode_coach_clients.oracle"),
    "solve": _main_of("leetcode_coach_clients.solve"),
    "grade": _main_of("leetcode_coach_clients.grade"),
    "list": _main_of("leetcode_coach_clients.listing"),
    "lesson": _main_of("leetcode_coach_clients.lesson"),
    "web": _web,
    "setup": _main_of("leetcode_coach_clients.set_up"),
    "session": _main_of("leetcode_coach_clients.session"),
    "pair": _pair,
    "devices": _devices,
    "relay": _relay,
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in _COMMANDS:
        return plain_output.run(lambda: _COMMANDS[argv[0]](argv[1:]))
    return plain_output.run(lambda: _practise(argv))
