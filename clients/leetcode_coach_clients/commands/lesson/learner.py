"""The learner's ways into a lesson."""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import get_args

from leetcode_coach.core.commands import Guidance, Level
from leetcode_coach.files.textfile import path_of
from leetcode_coach_clients.commands.lesson import agent
from leetcode_coach_clients.commands.lesson.calls import Relay, here, reporting
from leetcode_coach_clients.connection.api import lesson_route

_OTHERS = "\n".join(
    f"  leetcode lesson {name:9}{text}"
    for name, text in ({"open ID": "go on with a lesson, or read its last page"} | agent.ACTIONS).items()
)
_LONGEST_GOAL = 500


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "leetcode lesson",
        description="Learn a concept, a file or a change in tiny steps. Alone, it resumes or lists.",
        epilog=f"other commands:\n{_OTHERS}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("goal", nargs="*", metavar="GOAL", help="what you want to learn, or a bundled lesson's name")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--repo", metavar="FILE", help="work on a file of this repository, saved in place")
    mode.add_argument(
        "--diff", metavar="REV", nargs="?", const="", help="a commit, a range or a patch file; default: uncommitted"
    )
    mode.add_argument("--drill", action="store_true", help="the weak topics that are due")
    parser.add_argument("--level", type=str.lower, choices=get_args(Level))
    parser.add_argument("--guidance", type=str.lower, choices=get_args(Guidance))
    parser.add_argument("--local", action="store_true", help="ask no model but Ollama")
    parser.add_argument("--share", action="store_true", help="a repo or diff lesson may go to Firebase, for the phone")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--web", action="store_true", help="work it in the browser")
    shown.add_argument("--json", action="store_true", help="only start it, and print its id")
    return parser


def main(argv: Sequence[str]) -> int:
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    picks = {"repo": args.repo is not None, "diff": args.diff is not None, "drill": args.drill}
    args.mode = next((name for name, picked in picks.items() if picked), "sandbox")
    args.opens = args.goal[:1] == ["open"] and args.mode == "sandbox"
    if args.opens and len(args.goal) != 2:
        parser.error('`open` takes one id, from `leetcode lesson list`. Put a goal in quotes: "open a file"')
    if len(" ".join(args.goal)) > _LONGEST_GOAL:
        parser.error(f"a goal may be {_LONGEST_GOAL} characters at most")
    return reporting(lambda: _run(args), as_json=args.json)


def _run(args: argparse.Namespace) -> None:
    if args.web:
        from leetcode_coach.config import bundle

        bundle.folder()  # with no Node.js this fails, and no lesson is left behind
    relay = Relay()
    lesson = _existing(relay, args) if args.opens or not _is_new(args) else _start(relay, args)
    if args.json:
        print(json.dumps({"lesson": lesson}))
    elif lesson is None:
        agent.show_list(relay.get("/coach/lessons"))
    elif args.web:
        from leetcode_coach_clients.commands.web import open_app

        open_app(launch=True, page=f"/lesson/{lesson}")
    else:
        from leetcode_coach_clients.terminal.lesson.presenter import study

        study(lesson, args.level, args.guidance)


def _is_new(args: argparse.Namespace) -> bool:
    return args.mode != "sandbox" or bool("".join(args.goal).strip())


def _existing(relay: Relay, args: argparse.Namespace) -> str | None:
    if args.opens:
        lesson = args.goal[1]
    else:
        lesson = next((each["id"] for each in relay.get("/coach/lessons")["lessons"] if each["phase"] != "done"), None)
    if lesson is None:
        return None
    view = relay.get(lesson_route(lesson))
    if args.share and not view["shared"]:
        relay.send("lesson_act", lesson=view["id"], action="share")
    if args.local:
        print("--local is for a new lesson. This one keeps the tutor that it began with.", file=sys.stderr)
    return str(view["id"])


def _start(relay: Relay, args: argparse.Namespace) -> str:
    where: dict[str, str | None] = {}
    if args.mode == "repo":
        where = {"folder": here(), "file": str(path_of(args.repo))}
    elif args.mode == "diff":
        where = {"folder": here(), "change": args.diff or None}
    how = {name: getattr(args, name) for name in ("mode", "level", "guidance", "local", "share")}
    return str(relay.send("lesson_start", goal=" ".join(args.goal).strip() or None, **how, **where)["lesson"])
