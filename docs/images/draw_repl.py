"""Draws repl.svg from a real session. Run it with .venv/bin/python when the REPL's wording changes."""

import os
import sys
import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

from support.daemon import stop_any_relay
from support.terminal import Terminal

PROBLEM = "two-sum"
TURNS = [
    ("rule>", "Trying every pair is O(n^2). I want O(n) time and O(n) space."),
    ("properties>", "Just give me the answer."),
]
# Left out: from a line that starts with the first text, up to one that starts with the second.
CUTS = [("Return those", "▶1"), ("What does trying", "rule>"), ("───", "✓1"), ("You stand", "properties>")]

COLUMNS, CELL, LINE, MARGIN = 88, 8.5, 19, 18
COLOURS = {"default": "#e6edf3", "cyan": "#56d4dd", "green": "#56d364", "brown": "#e3b341"}
FONTS = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"


def session():
    """Each line of the screen, as its text and its cells."""
    with tempfile.TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith("LEETCODE_") or name == "NO_COLOR"]:
            del os.environ[name]
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, LEETCODE_COACH_RELAY_PORT="0")
        try:
            with Terminal(PROBLEM, columns=COLUMNS) as terminal:
                for prompt, text in TURNS:
                    terminal.at(prompt)
                    terminal.enter(text)
                    terminal.sees(text)
                terminal.at(prompt)
                return [(text, terminal.cells(row)) for row, text in enumerate(terminal.lines)][:-1]
        finally:
            stop_any_relay(Path(home, "leetcode-coach", "relay"))


def spans(cells):
    for (colour, bold), run in groupby(cells, lambda cell: (cell.fg, cell.bold)):
        weight = ' font-weight="bold"' * bold
        yield f'<tspan fill="{COLOURS[colour]}"{weight}>{escape("".join(cell.data for cell in run))}</tspan>'


def shortened(lines):
    cuts, cutting = list(CUTS), False
    for text, cells in lines:
        if cutting and text.startswith(cuts[0][1]):
            cutting = False
            cuts.pop(0)
        if not cutting and cuts and text.startswith(cuts[0][0]):
            cutting = True
        if not cutting:
            yield "".join(spans(cells[: len(text)]))
    assert not cuts, f"the screen no longer has {cuts[0]}"


def main():
    rows = [f'<tspan fill="#8b949e">$ ./leetcode {PROBLEM}</tspan>', *shortened(session())]
    width, height = round(COLUMNS * CELL + 2 * MARGIN), len(rows) * LINE + 2 * MARGIN
    svg = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' font-family="{FONTS}" font-size="14">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#161b22"/>',
        *(
            f'<text x="{MARGIN}" y="{MARGIN + n * LINE - 5}" xml:space="preserve">{row}</text>'
            for n, row in enumerate(rows, 1)
            if row
        ),
        "</svg>\n",
    ]
    Path(__file__).with_name("repl.svg").write_text("\n".join(svg), "utf-8")


if __name__ == "__main__":
    main()
