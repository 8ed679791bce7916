"""The commands through which a coding agent teaches."""

import argparse
import json
import math
import sys
import time
from collections.abc import Sequence

from leetcode_coach.config import settings
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.lesson import detour, json_file
from leetcode_coach_clients.commands.lesson.calls import Relay, here, reporting
from leetcode_coach_clients.connection.api import Json, lesson_route

ACTIONS = {
    "list": "the latest lessons, and those that can be started",
    "profile": "your level, streak and the weak topics that are due",
    "new": "for an agent: start a lesson from a JSON document",
    "show": "for an agent: the document",
    "patch": "for an agent: change the document",
    "watch": "for an agent: wait until the learner acts",
    "detour": "whether an agent may offer a lesson during other work",
}
_LONGEST_POLL = 20


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = -1
    if not seconds >= 0:
        raise argparse.ArgumentTypeError("give a number of seconds, 0 or more")
    return seconds


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("leetcode lesson", usage='leetcode lesson ACTION ..., or leetcode lesson "GOAL"')
    actions = parser.add_subparsers(dest="action", required=True, prog="leetcode lesson")
    made = {name: actions.add_parser(name, description=text) for name, text in ACTIONS.items()}
    for name, each in made.items():
        if name in ("show", "patch", "watch"):
            each.add_argument("lesson", metavar="ID")
        if name in ("new", "patch"):
            each.add_argument("file", metavar="FILE", help="one JSON object; - is standard input")
        each.add_argument("--json", action="store_true")
    made["new"].add_argument("--share", action="store_true", help="a repo or diff lesson may go to Firebase")
    made["watch"].add_argument("--timeout", metavar="SECONDS", type=_seconds, default=math.inf, help="default: none")
    made["profile"].add_argument("--full", action="store_true", help="also every concept, gap and lesson")
    made["detour"].add_argument("verb", nargs="?", choices=("status", "offer", "decline", "reset"), default="status")
    return parser


def main(argv: Sequence[str]) -> int:
    args = _parser().parse_args(argv)
    return reporting(lambda: _run(args), as_json=args.json)


def _run(args: argparse.Namespace) -> None:
    answer = _answer(args)
    if args.json or args.action == "new":
        print(json.dumps(answer))
        if not args.json:
            print(f"The learner joins with: leetcode lesson open {answer['lesson']}", file=sys.stderr)
    elif args.action == "list":
        show_list(answer)
    elif args.action == "profile":
        _show_profile(answer)
    elif args.action == "patch":
        print("Patched.")
    elif args.action == "detour":
        print("Detours are declined." if answer["declined"] else f"Offers of a detour left: {answer['offers_left']}.")
    else:
        print(json.dumps(answer, indent=2))


def _answer(args: argparse.Namespace) -> Json:
    match args.action:
        case "new":
            document = json_file.read(args.file)
            return Relay().send("lesson_new", document=document, folder=here(), share=args.share)
        case "patch":
            patch = json_file.read(args.file)
            return {"ok": True} | Relay().send("lesson_patch", lesson=args.lesson, patch=patch)
        case "show":
            return Relay().get(lesson_route(args.lesson, "/document"))
        case "watch":
            return _watch(args.lesson, args.timeout)
        case "profile":
            return _profile(full=args.full)
        case "detour":
            return detour.handle(settings.load().data_dir / "detours", args.verb)
    return Relay().get("/coach/lessons")


def _watch(lesson: str, seconds: float) -> Json:
    relay, deadline = Relay(), time.monotonic() + seconds
    while True:
        wait = min(max(deadline - time.monotonic(), 0), _LONGEST_POLL)
        news = relay.get(lesson_route(lesson, f"/watch?wait={wait:.3f}"))
        has_news = bool(news["inbox"]) or news["phase"] == "done"
        if has_news or time.monotonic() >= deadline:
            return news | {"timed_out": not has_news}


def _profile(*, full: bool) -> Json:
    from leetcode_coach.lessons.profile import Profile, day_of

    profile = Profile(settings.load(), day_of(time.time_ns() // 1_000_000))
    return profile.full() if full else profile.brief()


def _where(lesson: Json) -> str:
    if lesson["phase"] != "learning":
        return "done" if lesson["phase"] == "done" else "not begun"
    return "{step} of {total}".format_map(lesson["progress"]) + ", paused" * bool(lesson["paused"])


def _show_lessons(lessons: list[Json]) -> None:
    plain_output.table([[f"  {each['id']}", each["mode"], _where(each), each["title"]] for each in lessons])


def show_list(home: Json) -> None:
    if home["lessons"]:
        print("Your lessons (leetcode lesson open ID):")
        _show_lessons(home["lessons"])
        print()
    rows = [(each["name"], each["title"]) for each in home["bundled"]]
    rows += [("--drill", f"Weak topics to firm up: {home['drill']}")] * bool(home["drill"])
    rows += [("--diff [REV]", "Make a change of this repository yourself")]
    rows += [('"GOAL"', "Anything else"), ("--repo FILE", "Work on a file of your own")] * home["has_model"]
    print("Start one:")
    plain_output.table([(f"  leetcode lesson {how}", what) for how, what in rows])
    if not home["has_model"]:
        print("\nWith a model (leetcode setup) or a coding agent (leetcode skill), any goal or file can be a lesson.")


def _show_profile(profile: Json) -> None:
    rows = [
        ("Level", f"{profile['level']}, {profile['guidance']}"),
        ("Languages", ", ".join(profile["languages"]) or "none yet"),
        ("Streak", f"{profile['streak']} day{'s' * (profile['streak'] != 1)}"),
        ("Due now", ", ".join(profile["due_gaps"]) or "nothing"),
    ]
    plain_output.table(rows + [("Concepts", ", ".join(profile.get("concepts", ())))] * bool(profile.get("concepts")))
    if gaps := profile.get("gaps"):
        print("\nGaps:")
        plain_output.table([[f"  {g['topic']}", "mastered" if g["mastered"] else f"due {g['due']}"] for g in gaps])
    if profile.get("lessons"):
        print("\nLessons:")
        _show_lessons(profile["lessons"])
