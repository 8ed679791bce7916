"""Figures: the data for the web app, and the same as text art."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

from leetcode_coach.judge.figures import figure


def parts(markdown):
    (fence,) = MarkdownIt().parse(markdown)
    kind, _, data = fence.info.partition(" ")
    return json.loads(data) if kind == "figure" else None, fence.content.rstrip("\n").split("\n")


def test_a_list_shows_its_cycle():
    data, art = parts(figure("list", [3, 2, 0], "head", cycle=1))
    assert data == {"kind": "list", "label": "head", "value": [3, 2, 0], "cycle": 1}
    assert art == ["head", "3 → 2 → 0 → back to 2 (index 1)"]


def test_a_tree_is_drawn_from_the_top():
    assert parts(figure("tree", [3, 9, 20, None, None, 15, 7]))[1] == [
        "┌ 3 ────┐",
        "9    ┌ 20 ┐",
        "    15    7",
    ]


def test_a_wide_tree_becomes_an_outline():
    assert parts(figure("tree", list(range(1000, 1015))))[1][:5] == [
        "1000",
        "├L 1001",
        "│ ├L 1003",
        "│ │ ├L 1007",
        "│ │ └R 1008",
    ]


def test_marks_show_in_grids_and_tables():
    assert parts(figure("grid", [[1, 20], [300, 4]], marks=[(1, 1)]))[1] == ["   1  20", " 300 [ 4]"]
    assert parts(figure("table", [[1, None], [2, ""]], columns=["id", "name"], marks=[1]))[1] == [
        "  id | name",
        "  ---+-----",
        "  1  | NULL",
        '> 2  | ""',
    ]


def test_a_long_table_keeps_its_marked_rows():
    data, art = parts(figure("table", [[n] for n in range(500)], "Yours", columns=["n"], marks=[499]))
    assert (data["label"], data["value"][data["marks"][0]], art[-1]) == ("Yours (30 of 500 rows)", [499], "> 499")


@pytest.mark.parametrize(
    ("kind", "value"), [("list", [0] * 9999), ("tree", [[1]]), ("tree", 7), ("grid", [[0] * 99] * 99), ("grid", [1])]
)
def test_what_cannot_be_drawn_is_short_text(kind, value):
    data, art = parts(figure(kind, value, "Yours"))
    assert (data, art[0], json.dumps(value)[:2] in art[1], len(art[1]) < 400) == (None, "Yours", True, True)


CELLS = st.none() | st.integers(-(10**9), 10**9) | st.text("ab`~ \n\x1b\u2028é漢", max_size=9)


@given(st.sampled_from(["list", "grid", "table"]), st.lists(st.lists(CELLS, min_size=1, max_size=9), min_size=1))
def test_any_text_stays_inside_one_fence_and_60_columns(kind, rows):
    value = rows[0] if kind == "list" else rows[:20]
    data, art = parts(figure(kind, value, columns=["a`b"]))
    assert data["kind"] == kind
    assert max(map(cell_len, art)) <= 58
    assert "\x1b" not in "".join(art)
