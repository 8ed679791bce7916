"""Tables drawn in text: with ASCII borders, as Markdown, or with tabs as a browser copies them."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

_RULE = re.compile(r"(?=.*[-=]{2})[-+|:= ]++|[+|](?=.*-)[-+|: ]++(?<=\+)")
_LABEL_THEN_RULE = re.compile(r"^(?=[^|+\n]*\w)([^|+\n]++)(\+--[-+]*+) *+$", re.MULTILINE)
_LOOKALIKES = str.maketrans("│┃─━┌┬┐├┼┤└┴┘\u00a0", "||--+++++++++ ", "\u200b\ufeff\r")
_MOST_GRIDS = _MOST_COLUMNS = 200
MOST_CELLS = 30_000
"""A short row is filled out, so a few KiB can draw millions of cells."""
TOO_LARGE = "Those tables are too large to read."
GAP = ("...", "…", "....")
"""What a statement puts for rows or columns that it leaves out."""


@dataclass
class Grid:
    before: list[str]
    """The lines of prose since the last grid, without Markdown's marks."""
    columns: list[str]
    rows: list[list[str]] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.before[-1] if self.before else ""


def grids_in(text: str) -> list[Grid]:
    """Finds every table. Raises ValueError, with a message for the learner, if they are absurdly large."""
    text = _LABEL_THEN_RULE.sub(r"\1\n\2", text.translate(_LOOKALIKES))
    lines = [line.strip().removeprefix("> ") for line in text.split("\n")]
    grids: list[Grid] = []
    prose: list[str] = []
    grid, edged, cells = None, True, 0
    corners: list[int] = []
    for previous, line, following in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if _RULE.fullmatch(line) and not (grid and grid.rows and line[0] == line[-1] == "|"):
            grid = None if previous[:1] == "+" == line[0] else grid
            corners = [at for at, sign in enumerate(line) if sign == "+"]
        elif grid and line and not line.startswith("```") and (_is_row(line) or not edged):
            if line != "(no rows)":
                grid.rows.append(_cells(line, len(grid.columns), corners))
                cells += len(grid.columns)
        elif _is_row(line) or _is_bare_head(line, following):
            grid, edged = Grid(prose, [name.strip("*`") for name in _cells(line, None, [])]), _is_row(line)
            grids.append(grid)
            prose = []
        elif line or not edged:
            grid = None
            if line and not line.startswith("```"):
                prose.append(re.sub(r"[*`\\]|^#+ ", "", line).strip())
        if cells > MOST_CELLS or len(grids) > _MOST_GRIDS or (grid and len(grid.columns) > _MOST_COLUMNS):
            raise ValueError(TOO_LARGE)
    return grids


def _is_row(line: str) -> bool:
    return line.startswith("|") or "\t" in line


def _is_bare_head(line: str, following: str) -> bool:
    """The head of a table that has no outer border."""
    return following.startswith("-") and bool(_RULE.fullmatch(following) and re.fullmatch(r"\w+|.+\|.+", line))


def _cells(line: str, count: int | None, corners: list[int]) -> list[str]:
    inner = line[1:].removesuffix("|") if line.startswith("|") else line
    cells = [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|" if "|" in line else "\t", inner)]
    if count and len(cells) > count == len(corners) - 1:  # a cell holds a bar, so go by the border
        cells = [line[left + 1 : right] for left, right in pairwise(corners)]
    return [cell.strip() for cell in cells] + [""] * ((count or 0) - len(cells))
