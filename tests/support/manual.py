"""Reading the manual's tables."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def table(page, heading):
    """The rows of the table whose head starts so."""
    text = (ROOT / page).read_text("utf-8")
    rows = text[text.index(f"\n| {heading} |") + 1 :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows]


def names(text):
    """What stands in backticks."""
    return re.findall("`([^`]+)`", text)


def first_column(page, heading):
    return [name for row in table(page, heading) for name in names(row[0])]
