"""`python -m leetcode_coach.fetch_problem`."""

import json
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.config import settings
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.library.questions import as_dict, as_question, render
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.lookup import Problems
from leetcode_coach.problems.packs.catalog import Catalog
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
    config = settings.load()
    problems = Problems(Catalog(), toolbox_file.load_safe(), config.data_dir, Site(config.leetcode_url))
    question = as_question(problems.find(" ".join(problem))[1])
    record = as_dict(question)
    print(json.dumps(record, indent=2) if as_json else render(record | {"pasted": question.pasted}, lang))
