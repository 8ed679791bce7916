"""`leetcode import`: recorded questions into the cache, for use offline."""

import json
import sys

from cyclopts import App

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadFileError
from leetcode_coach.problems.questions import recordings
from leetcode_coach.problems.questions.cache import Cache
from leetcode_coach_clients.commands.common.parameters import AsJson, File

_MOST_NAMED = 20


app = App(name="import")


@app.default
def import_problems(file: File, /, *, as_json: AsJson = False) -> int:
    """
    Args:
        file: JSON Lines, with one of LeetCode's `question` objects on each line.
    """
    cache = Cache(settings.load().data_dir)
    has_statement: dict[str, bool] = {}
    bad: list[tuple[int, str]] = []
    for line, row in recordings.read(file):
        if isinstance(row, str):
            bad.append((line, row))
        else:
            kept = cache.put(row)
            has_statement[kept.title_slug] = bool(kept.content or kept.pasted)
    premium = [slug for slug, has in has_statement.items() if not has]

    if as_json:
        skipped = [{"line": line, "error": why} for line, why in bad]
        print(json.dumps({"imported": len(has_statement), "premium": premium, "skipped": skipped}, indent=2))
    else:
        for line, why in bad[:_MOST_NAMED]:
            print(f"Skipped line {line}: {why}.", file=sys.stderr)
        if len(bad) > _MOST_NAMED:
            print(f"Skipped {len(bad) - _MOST_NAMED} more; --json lists them all.", file=sys.stderr)
        if has_statement:
            note = f" Premium, so you will be asked to paste the statement: {len(premium)}." if premium else ""
            print(f"Imported {len(has_statement)} problem{'s' * (len(has_statement) != 1)}.{note}")
    if not has_statement:
        raise BadFileError(
            f"{file} holds no problem. Each line must be one of LeetCode's `question` objects. "
            "For a list of slugs or links, use `leetcode list import FILE`."
        )
    return 1 if bad else 0
