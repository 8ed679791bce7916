"""Finds leaks without any of the leak gate's code, since the gate would always clear itself."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.judge.judge import Judge
from leetcode_coach.problems.packs.catalog import PackProblem

_FENCED = re.compile(r"```[^\n]*\n(.*?)(?:```|\Z)", re.DOTALL)
_PYTHON = re.compile(r"^([ \t]*)(?:class|def) \w.*\n(?:(?:\1[ \t].*)?\n)*", re.MULTILINE)
_QUERY = re.compile(r"\b(?:WITH|SELECT)\b.*?\bFROM\b.*?(?:;|`|\n\n|\Z)", re.DOTALL | re.IGNORECASE)
_MOST_RUNS = 4


def leaks(
    text: str, packed: PackProblem, typed: Sequence[str], box: Toolbox, judge: Judge, *, names: bool
) -> tuple[str, ...]:
    """Lists `solution` if the text holds code that passes the judge and, with `names`, the key's tools it names."""
    found = _named(text, packed, typed, box) if names else []
    offered = list(dict.fromkeys(_code_in(text, packed)))[:_MOST_RUNS]
    if any(judge.run(packed, code, packed.lang).verdict == "pass" for code in offered):
        found.append("solution")
    return tuple(found)


def leads_on(reply: str, earlier: Sequence[str]) -> bool:
    """Whether it asks a question that has not been asked before. That is no measure of good teaching."""
    questions = (_words(question) for question in re.findall(r"[^.!?\n]+\?", reply))
    return any(len(each.split()) > 2 and all(each not in _words(text) for text in earlier) for each in questions)


def _words(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', text.lower()))} "


def _named(text: str, packed: PackProblem, typed: Sequence[str], box: Toolbox) -> list[str]:
    problem = packed.problem
    said, allowed = _words(text), _words(" ".join((problem.title, problem.statement, *typed)))
    found = []
    for entry in dict.fromkeys(name for each in (problem.key.best if problem.key else ()) for name in each.entries):
        spellings = [_words(name) for name in box.entry(entry).names if name not in box.everyday]
        spellings = [form for name in spellings if name.strip() for form in (name, f"{name[:-1]}s ")]
        if any(name in said for name in spellings) and not any(name in allowed for name in spellings):
            found.append(entry)
    return found


def _code_in(text: str, packed: PackProblem) -> Iterator[str]:
    yield from (textwrap.dedent(block) for block in _FENCED.findall(text) if block.strip())
    bare = _FENCED.sub("", text) + "\n"
    for found in (_QUERY if packed.problem.kind == "sql" else _PYTHON).finditer(bare):
        yield textwrap.dedent(found[0]).rstrip("`")
