"""`leetcode report`."""

import json
from typing import Annotated, Any

from cyclopts import App, Parameter

from leetcode_coach.reports import progress
from leetcode_coach.reports.report import report
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson, ProblemName

_HEADINGS = ("problem", "solved", "re-tests", "standing", "req first", "top hint", "reveal", "runs")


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


app = App(name="report")


@app.default
def show_report(
    *problem: Annotated[ProblemName, Parameter(help="Report only on this problem, session by session.")],
    as_json: AsJson = False,
) -> None:
    found = report(" ".join(problem), spoilers=as_json)
    for path in progress.index().unreadable():
        advice = "It needs a real date in its name, and one JSON object a line."
        plain_output.note(f"{path} is left out, as no event could be read from it. {advice}")
    if as_json:
        print(json.dumps(found, indent=2))
    else:
        _show(found, by_session=bool(problem))
