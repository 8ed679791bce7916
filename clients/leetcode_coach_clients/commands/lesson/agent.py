"""The commands through which a coding agent teaches."""

import json
import math
import sys
import time
from collections.abc import Callable
from typing import Annotated, Literal

from cyclopts import Parameter

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.reports.lesson_profile import Profile, day_of
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common import completers
from leetcode_coach_clients.commands.common.parameters import AsJson, FileName
from leetcode_coach_clients.commands.lesson import detour, json_file
from leetcode_coach_clients.commands.lesson.calls import here, reporting
from leetcode_coach_clients.connection.api import Json, lesson_route
from leetcode_coach_clients.connection.daemon import connect

LessonId = Annotated[str, Parameter(name="ID", completer=completers.lessons, help="From `leetcode lesson list`.")]
JsonFile = Annotated[FileName, Parameter(help="One JSON object, or - for standard input.")]
_LONGEST_POLL = 20


def _answer(ask: Callable[[], Json], show_plainly: Callable[[Json], None], *, as_json: bool) -> int:
    return reporting(lambda: print(json.dumps(ask())) if as_json else show_plainly(ask()), as_json=as_json)


def _show_indented(answer: Json) -> None:
    print(json.dumps(answer, indent=2))


def list_lessons(*, as_json: AsJson = False) -> int:
    """List the latest lessons, and those that can be started."""
    return _answer(lambda: connect().get("/coach/lessons"), show_list, as_json=as_json)


def profile(*, full: bool = False, as_json: AsJson = False) -> int:
    """Show your level, your streak, and the weak topics that are due.

    Args:
        full: Also show every concept, gap and lesson.
    """
    return _answer(lambda: _profile(full=full), _show_profile, as_json=as_json)


def new(file: JsonFile, /, *, share: bool = False, as_json: AsJson = False) -> int:
    """For an agent: start a lesson from a JSON document.

    Args:
        share: Let a repo or diff lesson go to Firebase, for the phone.
    """

    def send() -> Json:
        document = json_file.read(str(file))
        return connect().request("lesson_new", document=document, folder=here(), share=share)

    def show_id(answer: Json) -> None:
        print(json.dumps(answer))
        print(f"The learner joins with: leetcode lesson open {answer['lesson']}", file=sys.stderr)

    return _answer(send, show_id, as_json=as_json)


def show(lesson: LessonId, /, *, as_json: AsJson = False) -> int:
    """For an agent: print the lesson's document."""
    return _answer(lambda: connect().get(lesson_route(lesson, "/document")), _show_indented, as_json=as_json)


def patch(lesson: LessonId, file: JsonFile, /, *, as_json: AsJson = False) -> int:
    """For an agent: change the lesson's document."""

    def send() -> Json:
        changes = json_file.read(str(file))
        return {"ok": True} | connect().request("lesson_patch", lesson=lesson, patch=changes)

    return _answer(send, lambda _: print("Patched."), as_json=as_json)


def watch(
    lesson: LessonId, /, *, timeout: Annotated[float, Parameter(metavar="SECONDS")] = math.inf, as_json: AsJson = False
) -> int:
    """For an agent: wait until the learner acts.

    Args:
        timeout: Stop waiting after this long. The default is to wait for ever.
    """
    if not timeout >= 0:  # NaN too
        raise BadInputError("Give --timeout a number of seconds, 0 or more.")
    return _answer(lambda: _watch(lesson, timeout), _show_indented, as_json=as_json)


def offer_detour(verb: Literal["status", "offer", "decline", "reset"] = "status", /, *, as_json: AsJson = False) -> int:
    """For an agent: whether it may offer a lesson during other work.

    Args:
        verb: The default is `status`.
    """

    def show_offers(answer: Json) -> None:
        print("Detours are declined." if answer["declined"] else f"Offers of a detour left: {answer['offers_left']}.")

    return _answer(lambda: detour.handle(settings.load().data_dir / "detours", verb), show_offers, as_json=as_json)


def _watch(lesson: str, seconds: float) -> Json:
    relay, deadline = connect(), time.monotonic() + seconds
    while True:
        wait = min(max(deadline - time.monotonic(), 0), _LONGEST_POLL)
        news = relay.get(lesson_route(lesson, f"/watch?wait={wait:.3f}"))
        has_news = bool(news["inbox"]) or news["phase"] == "done"
        if has_news or time.monotonic() >= deadline:
            return news | {"timed_out": not has_news}


def _profile(*, full: bool) -> Json:
    found = Profile(settings.load(), day_of(time.time_ns() // 1_000_000))
    return found.full() if full else found.brief()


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
