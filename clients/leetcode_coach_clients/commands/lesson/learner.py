"""The learner's ways into a lesson."""

import json
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from cyclopts.completion import CompletionContext

from leetcode_coach.config import bundle
from leetcode_coach.core.commands import Guidance, Level
from leetcode_coach.core.errors import BadInputError
from leetcode_coach.files.textfile import path_of
from leetcode_coach.lessons.tutors import bundled
from leetcode_coach_clients.commands.common import completers
from leetcode_coach_clients.commands.common.parameters import AsJson, FileName, FreeText, lower_case
from leetcode_coach_clients.commands.lesson import agent
from leetcode_coach_clients.commands.lesson.calls import here, reporting
from leetcode_coach_clients.commands.web import open_app
from leetcode_coach_clients.connection.api import lesson_route
from leetcode_coach_clients.connection.daemon import Daemon, connect

_LONGEST_GOAL = 500


def _goals(context: CompletionContext) -> list[str]:
    if context["goal"].raw == "open":
        return completers.lessons(context)
    return ["open", *sorted(path.stem for path in bundled.FOLDER.glob("*.toml"))]


def lesson(
    *goal: Annotated[FreeText, Parameter(completer=_goals)],
    repo: FileName | None = None,
    diff: Annotated[list[str | Path] | None, Parameter(consume_multiple=True, metavar="[REV]")] = None,
    drill: bool = False,
    level: Annotated[Level | None, Parameter(converter=lower_case)] = None,
    guidance: Annotated[Guidance | None, Parameter(converter=lower_case)] = None,
    local: bool = False,
    share: bool = False,
    web: bool = False,
    as_json: Annotated[AsJson, Parameter(help="Only start the lesson, and print its id.")] = False,
) -> int:
    """
    Args:
        goal: What you want to learn, or the name of a bundled lesson.
        repo: Work on a file of this repository, which is saved in place.
        diff: Redo a commit, a range or a patch file. The default is your uncommitted work.
        drill: Practise the weak topics that are due.
        level: How much you know already.
        guidance: How much help each step gives.
        local: Ask no model but Ollama.
        share: Let a repo or diff lesson go to Firebase, for the phone.
        web: Work the lesson in the browser.
    """
    revision, *more_words = map(str, diff or [""])  # --diff takes every word after it, and only the first is its own
    modes = [
        name for name, given in (("repo", repo is not None), ("diff", diff is not None), ("drill", drill)) if given
    ]
    opens, text = goal[:1] == ("open",) and not modes, " ".join([*goal, *more_words]).strip()
    if len(modes) > 1:
        raise BadInputError("Give only one of --repo, --diff and --drill.")
    if web and as_json:
        raise BadInputError("Give --web or --json, not both.")
    if opens and len(goal) != 2:
        raise BadInputError('`open` takes one id, from `leetcode lesson list`. Put a goal in quotes: "open a file"')
    if len(text) > _LONGEST_GOAL:
        raise BadInputError(f"A goal may be {_LONGEST_GOAL} characters at most.")

    def start(relay: Daemon) -> str:
        started = relay.request(
            "lesson_start",
            goal=text or None,
            mode=modes[0] if modes else "sandbox",
            level=level,
            guidance=guidance,
            local=local,
            share=share,
            folder=here() if modes and not drill else None,
            file=None if repo is None else str(path_of(str(repo))),
            change=revision or None,
        )
        return str(started["lesson"])

    def run() -> None:
        if web:
            bundle.web_app()  # with no Node.js this fails now, before a lesson is made
        relay = connect()
        is_new = not opens and bool(modes or text)
        found = start(relay) if is_new else _resume(relay, goal[1] if opens else None, share=share, local=local)
        if as_json:
            print(json.dumps({"lesson": found}))
        elif found is None:
            agent.show_list(relay.get("/coach/lessons"))
        elif web:
            open_app(launch=True, page=f"/lesson/{found}")
        else:
            # An agent's actions load this module too, and prompt_toolkit and rich take over 100 ms to import.
            from leetcode_coach_clients.terminal.lesson.presenter import study

            study(found, level, guidance)

    return reporting(run, as_json=as_json)


def _resume(relay: Daemon, named: str | None, *, share: bool, local: bool) -> str | None:
    """The id of the named lesson, or else of the latest that is unfinished, if there is one."""
    if named is None:
        named = next((each["id"] for each in relay.get("/coach/lessons")["lessons"] if each["phase"] != "done"), None)
    if named is None:
        return None
    view = relay.get(lesson_route(named))
    if share and not view["shared"]:
        relay.request("lesson_act", lesson=view["id"], action="share")
    if local:
        print("--local is for a new lesson. This one keeps the tutor that it began with.", file=sys.stderr)
    return str(view["id"])
