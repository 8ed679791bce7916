import pytest

from leetcode_coach.core.names import find_entry, leaked_names, named_entries
from support.pack import BOX


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Use a HashMap.", ["hash map"]),
        ("two hash-maps", ["hash map"]),
        ("a **hash** *map*", ["hash map"]),
        ("ha\u200bsh map", ["hash map"]),
        ("try XORing them", ["XOR"]),
        ("the two-pointer idea", ["two pointers"]),
        ("a monotonic stack", ["monotonic stack"]),
        ("a stack, or a monotonic stack", ["stack", "monotonic stack"]),
        ("filter with HAVING", ["HAVING"]),
        ("try `distinct`", ["DISTINCT"]),
        ("Use a set.", ["hash set"]),
        ("Read the stack trace, and set x to 3.", []),
        ("Having two distinct values is where it breaks.", []),
        ("She tries again, and he tried too.", []),
        ("The list is sorted.", []),
    ],
)
def test_names_are_found_however_written_and_plain_english_is_left_alone(text, expected):
    assert named_entries(text, BOX) == expected


def test_an_alias_allows_its_entry_and_no_other():
    assert leaked_names("a hash map and a heap", ["would a dictionary do?"], BOX) == ["heap"]


@pytest.mark.parametrize("entry", BOX.entries, ids=lambda entry: entry.name)
def test_each_entry_is_well_formed(entry):
    assert set(entry.properties) <= set(BOX.properties)
    assert [other.name for other in BOX.entries if set(entry.properties) <= set(other.properties)] == [entry.name]
    for name in entry.names:
        assert find_entry(f" the {name.upper().replace(' ', '-')} ", BOX) is entry
        assert named_entries(f"Try `{name}` here.", BOX) == [entry.name]


def test_every_property_belongs_to_an_entry():
    assert set(BOX.properties) == {name for entry in BOX.entries for name in entry.properties}
