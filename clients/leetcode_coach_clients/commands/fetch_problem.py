"""`python -m leetcode_coach.fetch_problem`."""

import json
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.config import settings
from leetcode_coach.library.questions import as_dict, as_question, render
from leetcode_coach.problems.lookup import problems_for
from leetcode_coach_clients.commands.common.parameters import AsJson, Language, ProblemName

app = App(name="fetch-problem", usage="Usage: python -m leetcode_coach.fetch_problem PROBLEM [OPTIONS]")


@app.default
def fetch_problem(
    *problem: Annotated[ProblemName, Parameter(required=True)],
    lang: Language = None,
    as_json: Annotated[AsJson, Parameter(help="Print LeetCode's `question` object.")] = False,
) -> None:
    """Print a statement with its tags.

    Args:
        lang: The language of the starter.
    """
    question = as_question(problems_for(settings.load()).find(" ".join(problem))[1])
    record = as_dict(question)
    print(json.dumps(record, indent=2) if as_json else render(record | {"pasted": question.pasted}, lang))
