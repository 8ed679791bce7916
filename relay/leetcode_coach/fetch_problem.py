"""Any LeetCode problem as a `question` object: from the pack, else the cache, else the site."""

import argparse
import json
import sys
from collections.abc import Sequence

from leetcode_coach.config import settings
from leetcode_coach.integrations.leetcode.client import Site
from leetcode_coach.library.questions import as_dict, as_question, fetch, render, slug_from
from leetcode_coach.problems.packs.catalog import Catalog
from leetcode_coach_clients import plain_output

__all__ = ["fetch", "render", "slug_from"]


def main(argv: Sequence[str] | None = None) -> int:
    from leetcode_coach.problems import toolbox_file
    from leetcode_coach.problems.lookup import Problems

    parser = argparse.ArgumentParser("python -m leetcode_coach.fetch_problem", description=__doc__)
    parser.add_argument("problem", nargs="+", help="a slug, URL, number or title")
    parser.add_argument("--lang", help="the language of the starter")
    parser.add_argument("--json", action="store_true", help="print the `question` object")
    args = parser.parse_intermixed_args(argv)
    config = settings.load()
    problems = Problems(Catalog(), toolbox_file.load_safe(), config.data_dir, Site(config.leetcode_url))
    question = as_question(problems.find(" ".join(args.problem))[1])
    record = as_dict(question)
    print(json.dumps(record, indent=2) if args.json else render(record | {"pasted": question.pasted}, args.lang))
    return 0


if __name__ == "__main__":
    sys.exit(plain_output.run(main))
