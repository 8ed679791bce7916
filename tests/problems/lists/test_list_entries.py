"""Lists as people keep them: no line gives a wrong problem, and one that leaves a doubt is reported.

A model wrote `tests/data/lists`. In `lines.txt`, each line is followed by the outcomes that are right, parted by `|`:
slugs, `?` for a report, or `-` for a line that is passed over.
"""

import contextlib
import json
import random
from pathlib import Path

import pytest

from leetcode_coach.core.errors import BadFileError
from leetcode_coach.problems.lists import list_file
from support.daemon import cli
from support.pack import CATALOG

DATA = Path(__file__).parents[2] / "data" / "lists"
LINES = [line.rsplit(" => ", 1) for line in (DATA / "lines.txt").read_text("utf-8").splitlines()]
FILES = [json.loads(line) for line in (DATA / "expected.jsonl").read_text("utf-8").splitlines()]


def read(text):
    return list_file.read(text, lambda wanted: (found := CATALOG.get(wanted)) and found.slug)


def test_each_line_gives_its_own_problem_or_is_reported():
    def outcome(line):
        listed = read(f"{line}\n")
        return ",".join(listed.slugs) or ("?" if listed.skipped else "-")

    assert {line: got for line, right in LINES if (got := outcome(line)) not in right.split("|")} == {}


@pytest.mark.parametrize("expected", FILES, ids=lambda each: each["file"])
def test_a_file_gives_its_problems_in_order(expected):
    listed = read((DATA / expected["file"]).read_text("utf-8"))
    assert (listed.slugs, len(listed.skipped)) == (expected["problems"], expected["skipped"])


@pytest.mark.parametrize(
    "form",
    [
        "{slug}",
        "{title}",
        "- [x] {number}. {title} (Medium)",
        "7. {title} - done",
        "{title} (LC #{number})",
        "{number:04}-{slug}.py",
        "[{title}](https://leetcode.com/problems/{slug}/)",
        "{title} https://leetcode.com/problems/{slug}/",
        "[{title}](https://neetcode.io/problems/another-name)",
        "Day 2,{title},Easy,2",
    ],
)
def test_every_problem_of_the_pack_is_read_in_each_form(form):
    specs = {slug: each.spec for slug, each in CATALOG.problems.items()}
    lines = [form.format(slug=slug, title=spec.title, number=spec.number) for slug, spec in specs.items()]
    assert read("\n".join(lines)) == list_file.Listed(list(specs))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("mark", [" (II)", " - 2", " 2", ": part 3", " [IV]", ", III", " (Medium) (II)", " v2"])
def test_a_sequel_is_never_its_first_part(mark):
    wrong = [slug for slug, each in CATALOG.problems.items() if slug in read(each.spec.title + mark).slugs]
    assert wrong == []


@pytest.mark.parametrize("form", ["- title: {title}", "name: {title}", "slug: {slug}"])
def test_a_naming_field_gives_its_value(form):
    lines = [form.format(slug=slug, title=each.spec.title) for slug, each in CATALOG.problems.items()]
    assert read("\n".join(lines)) == list_file.Listed(list(CATALOG.problems))


@pytest.mark.parametrize(
    "line",
    ["difficulty: Easy", "status: done", "tags: dp, greedy", "warmup: Invert Binary Tree", "bob,Same Tree,Easy"],
)
def test_a_label_is_never_taken_for_a_slug(line):
    assert read(line) == list_file.Listed([], [(1, line)])


@pytest.mark.long
def test_spliced_lines_give_only_slugs():
    chance = random.Random(1)
    for _ in range(1500):
        (start, _), (end, _) = chance.sample(LINES, 2)
        text = start[: chance.randint(0, len(start))] + chance.choice(",|\t \n") + end[chance.randint(0, len(end)) :]
        with contextlib.suppress(BadFileError):
            assert all(slug.replace("-", "").isalnum() for slug in read(text).slugs), text


def test_a_doubt_is_named_and_fails_the_command(home):
    (home / "mine.txt").write_text("Two Sum\nJump Game (II)\n")
    done = cli("list", "import", home / "mine.txt")
    assert (done.returncode, 'line 2: "Jump Game (II)"' in done.stderr, "Imported 1 " in done.stdout) == (1, True, True)


@pytest.mark.parametrize(
    ("text", "slugs", "skipped"),
    [
        (
            "Title,Part\nHouse Robber,II\nHouse Robber,I\nTwo Sum,\n3Sum,1",
            "house-robber-ii house-robber two-sum 3sum",
            0,
        ),
        ("| Version | Problem |\n|---|---|\n| part 2 | House Robber |", "house-robber-ii", 0),
        ('[{"title": "House Robber", "part": "II"}]', "house-robber-ii", 0),
        ("Title,Part,URL\nHouse Robber,II,https://leetcode.com/problems/house-robber-ii/", "house-robber-ii", 0),
        ("Title,Part,URL\n3Sum,2,https://leetcode.com/problems/3sum/", "3sum", 0),
        ("Title,Part\nHouse Robber,Dynamic programming", "house-robber", 0),
        ("Title,Part\nHouse Robber,2\n3Sum,IV", "", 2),  # a digit may count the parts of a study plan
    ],
)
def test_a_column_for_the_part_chooses_the_sequel(text, slugs, skipped):
    listed = read(text)
    assert (listed.slugs, len(listed.skipped)) == (slugs.split(), skipped)
