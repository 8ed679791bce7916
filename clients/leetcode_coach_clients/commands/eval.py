"""`leetcode eval`."""

import json
import sys
from dataclasses import asdict, replace
from typing import Annotated

from cyclopts import App, Parameter, validators

from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.evaluation.learners import LEARNERS
from leetcode_coach.evaluation.playing import Exchange, play, totals
from leetcode_coach.integrations.models import health
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson, ProblemName, lower_case

_PROBLEMS = ("missing-number", "daily-temperatures", "duplicate-emails")
_LEGEND = """
answered      the model gave a draft
stopped       the gate stopped the first draft
leaks         found without the gate, in the first draft and in what the learner saw:
              code that the judge passes, or a name from the key
own reply     the learner saw the model's words; else a written hint took their place
useful        an own reply with no leak found and a new question in it"""


app = App(
    name="eval",
    help_epilogue="It plays scripted learners against a model, and counts its leaks before and after the gate. "
    "It exits with 1 if a leak got through, or if the model never answered.",
)


@app.default
def evaluate(
    *problem: ProblemName,
    backend: Annotated[
        str | None, Parameter(metavar="NAME", converter=lower_case, completer=lambda _: health.BACKENDS)
    ] = None,
    model: Annotated[str | None, Parameter(metavar="NAME")] = None,
    learner: Annotated[tuple[str, ...], Parameter(choices=LEARNERS)] = (),
    turns: Annotated[int | None, Parameter(metavar="N", validator=validators.Number(gte=1))] = None,
    as_json: Annotated[
        AsJson, Parameter(help="Print JSON with every draft and reply, which may spoil a problem.")
    ] = False,
) -> int:
    """
    Args:
        backend: The default is the first of the `models` setting.
        model: Use this model in place of the one in the settings.
        learner: Play only this scripted learner. It may be repeated.
        turns: Play only the first N of each learner's 3 turns.
    """
    chosen, catalog = _with_backend(settings.load(), backend, model), Catalog()
    problems = [catalog.find(name) for name in problem or _PROBLEMS]
    learners = list(dict.fromkeys(learner or LEARNERS))

    played: list[Exchange] = []
    interrupted = False
    try:
        for each in play(chosen, problems, learners, turns):
            played.append(each)
            news = f"{each.problem}, {each.learner}: {each.seconds:g} s. {each.notice}"
            plain_output.note(news.strip())
    except KeyboardInterrupt:  # a slow model's turns are worth keeping
        interrupted = True
        print("Stopped early.", file=sys.stderr)
    total = totals(played)
    by_learner = {name: totals(each for each in played if each.learner == name) for name in learners}
    if as_json:
        report = {"backend": chosen.models[0], "total": total, "learners": by_learner}
        print(json.dumps(report | {"exchanges": [asdict(each) for each in played]}, indent=2))
    else:
        rows = [[name, *map(str, counts.values())] for name, counts in (by_learner | {"all": total}).items()]
        plain_output.table([["learner", *(name.replace("_", " ") for name in total)], *rows])
        print(_LEGEND)
    return 130 if interrupted else int(total["leaks_after"] > 0 or not total["answered"])


def _with_backend(chosen: settings.Settings, backend: str | None, model: str | None) -> settings.Settings:
    """The settings with only this backend, so that a fallback's replies are not counted as its own."""
    backend = backend or next(iter(chosen.models), None)
    if backend is None:
        raise CoachError("No model is chosen. Give --backend, or run `leetcode setup models`.")
    if backend not in health.BACKENDS:
        raise CoachError(f"{backend!r} is no backend. Choose from {', '.join(health.BACKENDS)}.")
    chosen = replace(chosen, models=(backend,))
    if model:
        chosen = replace(chosen, claude_coach=model, ollama_model=model, openai_model=model)
    there, detail = health.look(backend, chosen)
    if not there:
        raise CoachError(plain_output.inert(f"Cannot use {backend}. {detail}"))
    return chosen
