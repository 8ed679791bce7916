"""A learner's own toolbox entries."""

import io
import json
import subprocess
import sys

import pytest

from leetcode_coach.core.cards import fault
from leetcode_coach.core.errors import BadFileError, BadInputError
from leetcode_coach.core.names import find_entry
from leetcode_coach.leak import leaked_names
from leetcode_coach.problems import toolbox_file
from leetcode_coach.toolbox_cards import append_entry, cards_for
from leetcode_coach_clients.cli import main

FIT = ["nearest first", "safe to discard"]
TEXT = '# mine\n[[entries]]\nname = "A*"\nproperties = ["nearest first", "safe to discard"]\n'


def write(data):
    toolbox_file.own_file().parent.mkdir(parents=True)
    toolbox_file.own_file().write_bytes(data)


def own_names():
    return [entry.name for entry in toolbox_file.load_safe().entries[len(toolbox_file.built_in().entries) :]]


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    "name", ["A*", "线段树", "Дерево отрезков", "Mo's algorithm", "🌲", "Çalı (x)", 'a "b" \\d', "खोज"]
)
def test_an_entry_of_any_name_can_be_picked_gated_and_carded(name):
    append_entry(name, ["Nearest-First ", "safe to discard"])
    box = toolbox_file.load_safe()
    assert box is toolbox_file.load_safe()
    assert find_entry(name, box).properties == tuple(FIT)
    assert leaked_names(f"Try {name} here.", [], box) == [name]
    assert leaked_names(f"Try {name} here.", [name], box) == leaked_names("Try a case.", [], box) == []
    (card,) = cards_for([name])
    assert (card.back, fault(card, box)) == (name, None)


@pytest.mark.parametrize(
    ("name", "properties", "aliases", "advice"),
    [
        ("Hash-Maps", FIT, [], 'already means the entry "hash map"'),
        ("beam", FIT, ["bfs"], "already means"),
        (" ", FIT, [], "Give it a name"),
        ("x" * 61, FIT, [], "Give it a name"),
        ("a, b", FIT, [], "comma"),
        ("a\x1b[2J", FIT, [], "control character"),
        ("nearest", FIT, [], "give it away"),
        ("ticket", FIT, [], "Hints use"),
        ("beam", FIT, list("bcdefghijk"), "too many aliases"),
        ("beam", ["nearest frist", "no repeats"], [], 'Did you mean "nearest first"'),
        ("beam", ["zzz", "no repeats"], [], "is not a property. `"),
        ("beam", ["no repeats", "No repeats"], [], "2 to 6 properties"),
        ("beam", ["self-inverse", "constant memory"], [], '"XOR" has all'),
        ("beam", ["fast lookup", "no repeats", "two speeds"], [], 'every property of "hash set"'),
    ],
)
def test_an_unfit_entry_is_refused_with_advice(name, properties, aliases, advice):
    with pytest.raises(BadInputError, match=advice):
        append_entry(name, properties, aliases)
    assert not toolbox_file.own_file().exists()


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n\r\n").encode(),
        TEXT.replace("name", "Name").replace("nearest", "NEAREST").encode(),
    ],
)
def test_a_file_saved_any_way_is_read_and_added_to(data):
    write(data)
    append_entry("beam", ["nearest first", "two speeds"])
    assert own_names() == ["A*", "beam"]
    assert toolbox_file.own_file().read_text().startswith("# mine")


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("[[entries", []),
        (TEXT.replace('"', "”"), []),
        ("entry = 1", []),
        ("\0", []),
        (TEXT * 101, []),
        (TEXT * 2, ["A*"]),
        (f"[[entries]]\nname = 3\n{TEXT}", ["A*"]),
    ],
    ids=range(7),
)
def test_a_broken_file_is_named_and_stops_nothing(text, left, caplog):
    write(text.encode())
    assert own_names() == left
    assert str(toolbox_file.own_file()) in toolbox_file.faults()[0]
    assert str(toolbox_file.own_file()) in caplog.text
    with pytest.raises(BadFileError, match="needs mending"):
        append_entry("beam", ["nearest first", "two speeds"])
    assert toolbox_file.own_file().read_text() == text


@pytest.mark.sampled(1)
@pytest.mark.parametrize(("typed", "added"), [("y\n", ["beam"]), ("\n", []), ("no\n", []), ("", [])])
def test_the_command_asks_first(typed, added, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    assert main(["toolbox", "add", "beam", ", ".join(FIT)]) == (0 if added else 1)
    assert own_names() == added
    assert ("restart" in capsys.readouterr().out) == bool(added)


def test_the_command_lists_entries_and_properties(capsys):
    write(TEXT.encode())
    listed = subprocess.check_output([sys.executable, "-m", "leetcode_coach.toolbox_cards"], text=True)
    assert "A* (yours)" in listed
    main(["toolbox", "--json"])
    assert [each["name"] for each in json.loads(capsys.readouterr().out) if each["own"]] == ["A*"]
    main(["toolbox", "--properties"])
    assert "Applying the same value twice" in capsys.readouterr().out
