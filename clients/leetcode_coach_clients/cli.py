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
  leetcode web                the same sessions in your browser
  leetcode setup              connect your own Firebase project, for the phone
  leetcode pair [NAME]        pair a phone
  leetcode devices            list paired phones, or revoke one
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
    parser.add_argument("--statement", metavar="FILE", type=Path, help="for a problem that is not in the pack")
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
    from leetcode_coach import settings
    from leetcode_coach_clients import daemon

    if not args.stop:
        # In place of this process, so that the clients never import the relay and signals reach it directly.
        os.execv(sys.executable, daemon.COMMAND)
    print("The relay has stopped." if daemon.Daemon(settings.load()).stop() else "No relay is running.")
    return 0


def _web(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode web", description="Open the web app, signed in.")
    parser.add_argument("--no-browser", action="store_true", help="only print the link")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.browser import open_app

    return open_app(launch=not args.no_browser)


def _setup(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode setup", description="Connect your own Firebase project. It asks for what you leave out."
    )
    parser.add_argument("--key", metavar="FILE", help="the service-account key")
    parser.add_argument("--database-url", metavar="URL")
    parser.add_argument("--api-key", metavar="KEY", help="the web API key")
    parser.add_argument("--deploy", action=argparse.BooleanOptionalAction, help="publish the rules and the app")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.set_up import set_up

    return set_up(args.key, args.database_url, args.api_key, args.deploy)


def _pair(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode pair", description="Show a QR code and a link that pair a phone.")
    parser.add_argument("name", nargs="?", default="phone", help="what `leetcode devices` will call it")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.phones import pair

    return pair(args.name, as_json=args.json)


def _devices(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode devices", description="List paired phones, or revoke one.")
    parser.add_argument("action", nargs="?", choices=("list", "revoke"), default="list")
    parser.add_argument("device", nargs="?", help="an id or a name")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    if args.action == "revoke" and not args.device:
        parser.error("say which device to revoke")
    from leetcode_coach_clients.phones import show_devices

    return show_devices(args.device if args.action == "revoke" else None, as_json=args.json)


_COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    "list": _list,
    "run": _run,
    "web": _web,
    "setup": _setup,
    "pair": _pair,
    "devices": _devices,
    "relay": _relay,
}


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
