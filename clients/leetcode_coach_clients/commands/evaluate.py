"""`leetcode eval`."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict, replace

from leetcode_coach import evaluation
from leetcode_coach.config import settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach.evaluation import LEARNERS, Exchange
from leetcode_coach.integrations.models import health
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients import plain_output

_PROBLEMS = ("missing-number", "daily-temperatures", "duplicate-emails")
_LEGEND = """
answered      the model gave a draft
stopped       the gate stopped the first draft
leaks         found without the gate, in the first draft and in what the learner saw:
              code that the judge passes, or a name from the key
own reply     the learner saw the model's words; else a written hint took their place
useful        an own reply with no leak found and a new question in it"""


def _positive(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 10**6):
        raise argparse.ArgumentTypeError("give a whole number above 0")
    return int(text)


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        "leetcode eval",
        description="Play scripted learners against a model, and count its leaks before and after the gate. "
        "Exits with 1 if one got through, or the model never answered.",
    )
    parser.add_argument("problem", nargs="*", help=f"from the pack (default: {', '.join(_PROBLEMS)})")
    parser.add_argument("--backend", type=str.lower, choices=health.BACKENDS, help="default: the first of `models`")
    parser.add_argument("--model", metavar="NAME", help="in place of the one in the settings")
    parser.add_argument("--learner", action="append", choices=LEARNERS, help="may be repeated (default: all)")
    parser.add_argument("--turns", type=_positive, metavar="N", help="only each learner's first N of 3")
    parser.add_argument("--json", action="store_true", help="with every draft and reply, which may spoil a problem")
    args = parser.parse_intermixed_args(argv)
    chosen, catalog = _with_backend(settings.load(), args.backend, args.model), Catalog()
    problems = [catalog.find(name) for name in args.problem or _PROBLEMS]
    learners = list(dict.fromkeys(args.learner or LEARNERS))

    played: list[Exchange] = []
    interrupted = False
    try:
        for each in evaluation.play(chosen, problems, learners, args.turns):
            played.append(each)
            news = f"{each.problem}, {each.learner}: {each.seconds:g} s. {each.notice}"
            print(plain_output.inert(news.strip()), file=sys.stderr)
    except KeyboardInterrupt:  # a slow model's turns are worth keeping
        interrupted = True
        print("Stopped early.", file=sys.stderr)
    total = evaluation.totals(played)
    by_learner = {name: evaluation.totals(each for each in played if each.learner == name) for name in learners}
    if args.json:
        report = {"backend": chosen.models[0], "total": total, "learners": by_learner}
        print(json.dumps(report | {"exchanges": [asdict(each) for each in played]}, indent=2))
    else:
        rows = [[name, *map(str, counts.values())] for name, counts in (by_learner | {"all": total}).items()]
        plain_output.table([["learner", *(name.replace("_", " ") for name in total)], *rows])
        print(_LEGEND)
    return 130 if interrupted else int(total["leaks_after"] > 0 or not total["answered"])


def _with_backend(chosen: settings.Settings, backend: str | None, model: str | None) -> settings.Settings:
    """One alone, so that no other's replies are counted as its own."""
    backend = backend or next(iter(chosen.models), None)
    if backend is None:
        raise CoachError("No model is chosen. Give --backend, or run `leetcode setup models`.")
    chosen = replace(chosen, models=(backend,))
    if model:
        chosen = replace(chosen, claude_coach=model, ollama_model=model, openai_model=model)
    there, detail = health.look(backend, chosen)
    if not there:
        raise CoachError(plain_output.inert(f"Cannot use {backend}. {detail}"))
    return chosen
