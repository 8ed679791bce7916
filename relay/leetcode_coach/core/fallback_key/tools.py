"""The toolbox entries that a problem's tags suggest. Tags are weak evidence, so they can pass but never fail a pick."""

import re

from leetcode_coach.core.names import find_entry, named_entries
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.toolbox import Entry, Toolbox, narrowed

# The more a tag says about the solution, the earlier it stands. A tag that is an entry's name needs no row,
# and is taken after these.
_BY_TAG = {
    "topological sort": ("topological sort",),
    "monotonic stack": ("monotonic stack",),
    "monotonic queue": ("monotonic queue",),
    "shortest path": ("Dijkstra",),
    "minimum spanning tree": ("union-find",),
    "trie": ("trie",),
    "doubly linked list": ("doubly linked list",),
    "sliding window": ("sliding window",),
    "line sweep": ("interval sweep",),
    "dynamic programming": ("dynamic programming",),
    "memoization": ("dynamic programming",),
    "backtracking": ("backtracking",),
    "depth first search": ("depth-first search",),
    "breadth first search": ("breadth-first search",),
    "union find": ("union-find",),
    "heap priority queue": ("heap",),
    "two pointers": ("two pointers", "fast and slow pointers"),
    "binary search": ("binary search",),
    "prefix sum": ("prefix sum",),
    "stack": ("stack",),
    "greedy": ("greedy",),
    "counting": ("frequency table",),
    "counting sort": ("frequency table",),
    "hash table": ("hash map", "hash set", "frequency table"),
    "bit manipulation": ("bit mask", "XOR"),
    "bitmask": ("bit mask",),
    "binary indexed tree": ("segment tree",),
    "merge sort": ("divide and conquer",),
    "quickselect": ("divide and conquer",),
    "sorting": ("sorting",),
    "tree": ("depth-first search", "recursion"),
}
# SQL problems have one tag, so the wording of the task stands in.
_BY_WORDING = {
    r"\b(?:rank\w*|consecutive|running total|cumulative|top (?:two|three|\d+))\b": "window function",
    r"\b(?:never|did not|do not have|without any|have no)\b": "NOT EXISTS",
    r"\b(?:report|show|display|replace|use)\b[^.]{0,40}\bnull\b": "LEFT JOIN",
    r"\b(?:for|of|by|in) each\b|\b(?:average|total|how many|the number of)\b": "GROUP BY",
}


def _words(tag: str) -> str:
    return " ".join(re.findall("[a-z0-9]+", tag.lower()))


def has_tag(problem: Problem, *names: str) -> bool:
    return any(_words(tag) in names for tag in problem.tags)


def entries_for(problem: Problem, box: Toolbox) -> list[Entry]:
    """Returns the toolbox entries that probably solve the problem, the likeliest first."""
    box = narrowed(box, problem.kind)
    if problem.kind == "sql":
        task = re.sub(r"(?s)```.*?```", "", problem.statement)
        names = [name for pattern, name in _BY_WORDING.items() if re.search(pattern, task, re.IGNORECASE)]
    else:
        names = [name for tag, names in _BY_TAG.items() if has_tag(problem, tag) for name in names]
        if has_tag(problem, "linked list"):  # such a list has no far end to start from
            names = [name for name in names if name != "two pointers"]
    hinted = named_entries("\n".join(problem.hints), box)
    found = (find_entry(name, box) for name in (*names, *problem.tags, *hinted))
    # LeetCode's hints describe one solution, where its tags cover all of them.
    return sorted(dict.fromkeys(entry for entry in found if entry), key=lambda entry: entry.name not in hinted)
