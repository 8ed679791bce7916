"""`leetcode import`: recorded questions into the cache, for use offline."""

import argparse
import json
import sys
from collections.abc import Sequence

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadFileError
from leetcode_coach.core.text import inert
from leetcode_coach.files.textfile import path_of
from leetcode_coach.problems.questions import recordings
from leetcode_coach.problems.questions.cache import Cache

_MOST_NAMED = 20


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode import", description="Load recorded problems, for use offline.")
    parser.add_argument("file", type=path_of, help="JSON Lines: one of LeetCode's `question` objects a line")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)

    cache = Cache(settings.load().data_dir)
    has_statement: dict[str, bool] = {}
    bad: list[tuple[int, str]] = []
    for line, row in recordings.read(args.file):
        if isinstance(row, str):
            bad.append((line, row))
        else:
            kept = cache.put(row)
            has_statement[kept.title_slug] = bool(kept.content or kept.pasted)
    premium = [slug for slug, has in has_statement.items() if not has]

    if args.json:
        skipped = [{"line": line, "error": why} for line, why in bad]
        print(json.dumps({"imported": len(has_statement), "premium": premium, "skipped": skipped}, indent=2))
    else:
        for line, why in bad[:_MOST_NAMED]:
            print(inert(f"Skipped line {line}: {why}."), file=sys.stderr)
        if len(bad) > _MOST_NAMED:
            print(f"Skipped {len(bad) - _MOST_NAMED} more; --json lists them all.", file=sys.stderr)
        if has_statement:
            note = f" Premium, so you will be asked to paste the statement: {len(premium)}." if premium else ""
            print(f"Imported {len(has_statement)} problem{'s' * (len(has_statement) != 1)}.{note}")
    if not has_statement:
        raise BadFileError(
            f"{args.file} holds no problem. Each line must be one of LeetCode's `question` objects. "
            "For a list of slugs or links, use `leetcode list import FILE`."
        )
    return 1 if bad else 0
