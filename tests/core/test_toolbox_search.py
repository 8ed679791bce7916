import pytest

from leetcode_coach.core.toolbox_search import search

MEANINGS = {"ordered": "Gives the smallest first", "lookup": "Finds a value, as a heap cannot"}
ENTRIES = [
    {"name": "monotonic stack", "aliases": [], "properties": ["ordered"]},
    {"name": "stack", "aliases": ["LIFO"], "properties": ["ordered"]},
    {"name": "hash map", "aliases": [], "properties": ["lookup"]},
    {"name": "heap", "aliases": [], "properties": ["ordered"]},
    {"name": "A*", "aliases": [], "properties": []},
]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", ["A*", "hash map", "heap", "monotonic stack", "stack"]),
        ("Stack", ["stack", "monotonic stack"]),
        ("heap", ["heap", "hash map"]),
        ("heaps", ["heap"]),
        *((spelling, ["hash map"]) for spelling in ("hashmap", "hash-map", "hash maps", "map hash")),
        ("lifo smallest", ["stack"]),
        ("a*", ["A*"]),
        ("trie", []),
    ],
)
def test_the_named_entry_comes_first_and_ties_are_alphabetical(query, found):
    assert [entry["name"] for entry in search(ENTRIES, MEANINGS, query)] == found
