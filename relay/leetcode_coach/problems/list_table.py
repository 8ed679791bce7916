"""The rows of a spreadsheet or a Markdown table in a list file, and which of their cells names the problem."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from leetcode_coach.errors import BadFileError

LINKS = ("url", "link")
NAMES = ("titleslug", "slug", "title", "problem", "question", "name", "number", "id")
"""What else a column or a field that names the problem may be called, the surest first."""


@dataclass(frozen=True)
class Table:
    """What a header says of the rows below it."""

    delimiter: str
    heads: tuple[str, ...]
    column: int

    @staticmethod
    def headed_by(line: str) -> "Table | None":
        """Links come last: a real one is found without a header, and an export may keep only the word "Link"."""
        heads = tuple(map(head_of, cells_of(line)))
        head = next((head for head in (*NAMES, *LINKS) if head in heads), None)
        return Table(_delimiter(line), heads, heads.index(head)) if head else None

    def follows(self, earlier: "Table") -> bool:
        """Whether this is the header of a further table, and not a row that happens to hold such a word."""
        head = self.heads[self.column]
        return head in NAMES and head == earlier.heads[earlier.column]

    def entry(self, line: str) -> str | None:
        """None for a line that is no row."""
        cells = cells_of(line, self.delimiter)
        if len(self.heads) == 1 or len(cells) <= self.column:
            return None
        return re.sub(r"^(\d+)[.,]0+$", r"\1", cells[self.column]) or "(an empty cell)"

    def whole_row(self, line: str, rest: Iterator[tuple[int, str]], where: str) -> str:
        """With the lines that a quoted cell runs on to."""
        if self.delimiter == "|" or line.count('"') % 2 == 0 or not re.search(f'(?:^|{self.delimiter})"', line):
            return line
        parts = [line]
        for _, more in rest:
            parts.append(more)
            if more.count('"') % 2:
                return " ".join(parts)
        raise BadFileError(f"{where} opens a quote that is never closed. Close it, and try again.")


def cells_of(line: str, delimiter: str = "") -> list[str]:
    rows = csv.reader([line.strip("|")], delimiter=delimiter or _delimiter(line), skipinitialspace=True)
    return [cell.strip() for cell in next(rows, [])]


def head_of(name: str) -> str:
    """`Problem URL` is `url`."""
    return re.sub(r"^(?:problem|question|leetcode)(?=..)", "", re.sub(r"[\W_]", "", name.lower()))


def _delimiter(line: str) -> str:
    return next((each for each in "\t|;" if each in line), ",")
