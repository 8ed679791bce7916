"""`leetcode report`: how each problem went, and which properties the learner misses most."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from leetcode_coach.core.errors import UnknownProblemError
from leetcode_coach.core.schedule import retests
from leetcode_coach.core.schedule.retests import Sitting
from leetcode_coach.problems import reference, toolbox_file
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach.reports import progress
from leetcode_coach_clients import plain_output

MOST_MISSED = 10
_HEADINGS = ("problem", "solved", "re-tests", "standing", "req first", "top hint", "reveal", "runs")


def report(
    problem: str | None = None, directory: progress.Directory = None, *, spoilers: bool = True
) -> dict[str, Any]:
    """For one problem, or for all with the most recent last. A property counts once for each session that missed it.

    A missed property points to the technique. Without `spoilers`, those of unsolved and due problems are left out.
    """
    found = progress.index(directory).sittings()
    if problem:
        slug = _slug_of(problem, found)
        found = {slug: found[slug]} if slug in found else {}
    ordered = {slug: sorted(sittings, key=lambda each: each.day) for slug, sittings in found.items()}
    return {
        "problems": [_problem(slug, ordered[slug]) for slug in sorted(ordered, key=lambda slug: ordered[slug][-1].day)],
        "missed": _missed(sittings for sittings in ordered.values() if spoilers or _is_settled(sittings)),
    }


def _is_settled(sittings: list[Sitting]) -> bool:
    """Whether the problem is solved, and no re-test of it is due."""
    summary = retests.summarise(sittings)
    return bool(summary.solved) and not (summary.due and summary.due <= progress.day_of())


def _missed(problems: Iterable[list[Sitting]]) -> list[dict[str, Any]]:
    missed = Counter(name for sittings in problems for sitting in sittings for name in sitting.missed)
    meanings = toolbox_file.load_safe().properties if missed else {}
    return [
        {"property": name, "times": times, "meaning": meanings.get(name)}
        for name, times in sorted(missed.items(), key=lambda pair: (-pair[1], pair[0]))[:MOST_MISSED]
    ]


def _slug_of(text: str, logged: dict[str, list[Sitting]]) -> str:
    if text in logged:
        return text
    wanted, catalog = reference.parse(text), Catalog()
    if packed := catalog.get(wanted):
        return packed.slug
    if wanted.slug in logged:
        return wanted.slug
    guess = catalog.guess(wanted, logged)
    raise UnknownProblemError(
        f"There is no log of {text!r}.{guess} `leetcode report` lists the problems that have one."
    )


def _problem(slug: str, sittings: list[Sitting]) -> dict[str, Any]:
    summary = retests.summarise(sittings)
    return {
        "slug": slug,
        "cluster": progress.cluster_of(slug) or summary.cluster,
        "started": summary.started and progress.iso(summary.started),
        "solved": summary.solved and progress.iso(summary.solved),
        "standing": summary.standing,
        "retests": summary.retests,
        "due": summary.due and progress.iso(summary.due),
        **_how(sittings),
        "sessions": [
            {"day": progress.iso(each.day), "retest": each.cold or bool(each.retests), "outcome": each.outcome or None}
            | {"standing": each.standing}
            | _how([each])
            for each in sittings
        ],
    }


def _how(sittings: list[Sitting]) -> dict[str, Any]:
    return {
        "req_before_code": next((each.req_first for each in sittings if each.req_first is not None), None),
        "highest_rung": max((each.rung for each in sittings if each.rung), default=None),
        "revealed": any(each.outcome == "reveal" for each in sittings),
        "verdicts": dict(Counter(verdict for each in sittings for verdict in each.verdicts)),
    }


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    return (
        row["standing"] or "-",
        {True: "yes", False: "no", None: "-"}[row["req_before_code"]],
        row["highest_rung"] or "-",
        "yes" if row["revealed"] else "-",
        ", ".join(f"{times} {verdict}" for verdict, times in row["verdicts"].items()) or "-",
    )


def _show(found: dict[str, Any], *, by_session: bool) -> None:
    problems = found["problems"]
    if not problems:
        print("There is nothing to report yet. `leetcode next` starts a problem.")
        return
    rows = [(each["slug"], each["solved"] or "-", f"{each['retests']} of 2", *_cells(each)) for each in problems]
    plain_output.table([_HEADINGS, *rows])
    if by_session:
        print()
        sessions = [
            (each["day"], "re-test" if each["retest"] else "practice", each["outcome"] or "open", *_cells(each))
            for each in problems[0]["sessions"]
        ]
        plain_output.table([("session", "kind", "outcome", *_HEADINGS[3:]), *sessions])
    if found["missed"]:
        print("\nMost often missing from your requirements:")
        plain_output.table(
            [(f"  {each['times']}x", each["property"], each["meaning"] or "") for each in found["missed"]]
        )


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("leetcode report", description="How each problem went, and what you miss most.")
    parser.add_argument("problem", nargs="*", help="only this one, session by session")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_intermixed_args(argv)
    found = report(" ".join(args.problem), spoilers=args.json)
    for path in progress.index().unreadable():
        advice = "It needs a real date in its name, and one JSON object a line."
        print(plain_output.inert(f"{path} is left out, as no event could be read from it. {advice}"), file=sys.stderr)
    if args.json:
        print(json.dumps(found, indent=2))
    else:
        _show(found, by_session=bool(args.problem))
    return 0


if __name__ == "__main__":
    sys.exit(plain_output.run(main))
