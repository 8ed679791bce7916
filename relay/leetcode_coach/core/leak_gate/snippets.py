"""Which code in a reply could be pasted toward the solution.

A quote is never an offence. Other code is weighed by how much it does: a little is fine on data of its own, and less
where it touches the problem's variables or has the shape of the solution.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from leetcode_coach.core.leak_gate.fragments import KEYWORDS, TOKEN, Fragment, fragments

_BUILT_IN = frozenset(
    re.findall(
        r"\w+",
        """abs all any append bin chr console dict divmod enumerate len length list log map math max min ord pop print
        println reversed round set size sorted str sum tuple type zip""",
    )
)
_ASSIGNS = frozenset(("=", ":="))
_UPDATES = frozenset(re.findall(r"\S+", "+= -= *= /= //= %= ^= &= |= <<= >>= ++ --"))
_OPERATORS = frozenset(re.findall(r"\S+", "+ - * / // % ^ & | ** << >> < > <= >= == != === !== && || and or"))
_LOOPS = frozenset(("for", "while", "foreach", "loop", "until"))
_BRANCHES = frozenset(("if", "elif", "elsif", "unless", "switch"))
_DEFINES = frozenset(("def", "function", "func", "fn", "fun", "class", "impl", "public", "define", "lambda", "=>"))
_CONTROL = _LOOPS | _BRANCHES | _DEFINES | {"return"}
_SQL_WORK = re.compile(r"(?i)\b(?:where|by|having|join|on|and|or|limit|offset|distinct|union|over|in|set|delete)\b|\(")
_SHELL = re.compile(r"(?m)(?:^|`)((?:awk|sed|grep|cat|tr|head|tail) [^`\n]{0,300}\.txt\b[^`\n]*+)")
_HANDED_OVER = re.compile(
    r"(?i)\b(?:solution|answer|solves?|submit|paste|passes|accepted|here you go|you need|the (?:code|query)"
    r"|should (?:do|work))\b"
)
_AS_EXAMPLE = re.compile(r"(?i)\b(?:what|which|why|how)\b[^.?\n]{0,200}+\?|\b(?:example|unrelated)\b")
_EFFECT = re.compile(r"\.\w+\([^)]|\);$")
_QUOTES = str.maketrans('"`', "' ")
_LITERALS = r"""(?:[-\d\s,.:\[\]]|"[^"\n]{0,80}"|'[^'\n]{0,80}'|True|False|None|null){1,200}+"""
# `nums[0]` and `f([1, 2])` stand for values in a worked example.
_VALUE = re.compile(rf"(?<![\w.])\w++(?:\[\d++\]|\({_LITERALS}\))++")


class _Frame(IntEnum):
    """What the words around a piece of code make of it."""

    HANDED_OVER = 0
    PLAIN = 1
    EXAMPLE = 2


@dataclass(frozen=True)
class _Listing:
    """The lines of one code block that are not quotations."""

    lines: Sequence[Fragment]

    @cached_property
    def tokens(self) -> list[list[str]]:
        return [TOKEN.findall(_VALUE.sub("0", line.text)) for line in self.lines]

    @cached_property
    def words(self) -> set[str]:
        return {token for line in self.tokens for token in line}

    @cached_property
    def weight(self) -> int:
        return sum(map(_weight, self.tokens))

    @cached_property
    def variables(self) -> set[str]:
        return {name for line in self.tokens for name in _variables(line)}

    @cached_property
    def methods(self) -> set[str]:
        """`.remove` belongs to the language, whoever else has called it."""
        return {name for line in self.lines for name in re.findall(r"\.(\w+)\(", line.text)}

    @cached_property
    def bound(self) -> set[str]:
        """The variables that this code defines itself, ultimately from literals."""
        bound: set[str] = set()
        for line in self.tokens:
            text = " ".join(line)
            for names, source in re.findall(r"(?:^|\bfor |; )([\w ,(]{1,60}?) (?:=|in|of) ([^;:]{0,200})", text):
                if _variables(source.split()) <= bound or " for " in source:
                    bound |= _variables(names.split())
        return bound

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)


def _variables(tokens: Sequence[str]) -> set[str]:
    return {
        token
        for before, token, after in zip(("", *tokens), tokens, (*tokens[1:], ""), strict=False)
        if token.isidentifier() and token.lower() not in KEYWORDS and token not in _BUILT_IN
        if before != "." and after != "("
    }


def _weight(tokens: Sequence[str]) -> int:
    """How many things a line does. Giving a variable a literal, or working out a value from literals, is nothing."""
    source = tokens[tokens.index("=") + 1 :] if "=" in tokens[1:2] else tokens
    if not _variables(source) and _CONTROL.isdisjoint(tokens):
        return 0
    weight = 0
    for before, token in zip(("", *tokens), tokens, strict=False):
        called = token in "([" and (before.isidentifier() or before in ("]", ")")) and before not in KEYWORDS
        weight += token in _OPERATORS or token in _CONTROL or token in _ASSIGNS or (called and before != "print")
        weight += 2 * (token in _UPDATES)
    return weight


def _shape(tokens: Iterable[str]) -> tuple[str, ...]:
    """What is left of code when its variables are renamed."""
    kept = KEYWORDS | _BUILT_IN
    return tuple("v" if token.isidentifier() and token.lower() not in kept else token.lower() for token in tokens)


@lru_cache(maxsize=4)
def _shapes(solution: str) -> set[tuple[str, ...]]:
    lines = (_shape(TOKEN.findall(line)) for line in f"{solution}\n{solution.replace('return ', '')}".split("\n"))
    return {line[:-1] if line[-1:] == (":",) else line for line in lines if _DEFINES.isdisjoint(line)}


def _copied(listing: _Listing, solution: str) -> int:
    """The weight of the lines that are the solution's under other names."""
    lines = (line[:-1] if line[-1:] in ([":"], [";"]) else line for line in listing.tokens)
    return sum(_weight(line) for line in lines if _shape(line) in _shapes(solution))


def _offends(listing: _Listing, identifiers: frozenset[str], solution: str, frame: _Frame) -> bool:
    free = listing.variables - listing.bound
    # An example may have an `i` or an `x` of its own.
    touched = identifiers & (free | {word for word in listing.words - listing.methods if len(word) > 2})
    changes = listing.has(_ASSIGNS | _UPDATES) or any(_EFFECT.search(line.text) for line in listing.lines)
    if (listing.weight and not {"Solution", "self"}.isdisjoint(listing.words)) or _copied(listing, solution) >= (
        3 if free else 5
    ):
        return True
    if touched:
        return listing.weight >= (2 if changes or listing.has(_CONTROL) else 4)
    if listing.has(_DEFINES):
        if frame is not _Frame.EXAMPLE or listing.has(_LOOPS):
            return listing.weight > (3 if frame else 1)
        # Two tiny functions side by side show a difference, such as that between `print` and `return`.
        return listing.weight > (8 if sum("def" in line for line in listing.tokens) == 2 else 4)
    if free:
        return listing.weight >= (3 if changes or "return" in listing.words else 4) - (frame is _Frame.HANDED_OVER)
    if changes and listing.has(_LOOPS):
        return listing.weight > 5 or listing.has(_BRANCHES)
    return listing.weight > 9


def _query_offends(query: Fragment, identifiers: frozenset[str], frame: _Frame) -> bool:
    work = len(_SQL_WORK.findall(query.text))
    names = {token.lower() for token in query.tokens}
    related = not names.isdisjoint(name.lower() for name in identifiers)
    if query.block < 0:  # a whole query is an example only where it is known to be about something else
        return related or work > (2 if frame is _Frame.EXAMPLE else 1) or not (identifiers and frame)
    written = bool(re.search(r"[=<>]|\w\(|\bBY \w|(?i:\bis (?:not )?null)", query.text))
    return (related and (written or len(query.tokens) <= 4)) or (written and work > 1)


def _spaced(text: str) -> str:
    """Normalises spacing, so that a quotation can be compared with its source."""
    return f" {' '.join(TOKEN.findall(text.translate(_QUOTES).lower())).rstrip(' :;.,')} "


def _frame(reply: str, code: Sequence[Fragment]) -> _Frame:
    reply = re.sub(r"(?m)^[ \t]*+(?:# |-- |//|/?\*+ @|/\*).*", "", reply)  # comments belong to the code
    if len(re.findall(r"\w+", reply)) - sum(len(re.findall(r"\w+", each.text)) for each in code) <= 2:
        return _Frame.HANDED_OVER
    if _HANDED_OVER.search(reply):
        return _Frame.PLAIN if "?" in reply else _Frame.HANDED_OVER
    return _Frame.EXAMPLE if _AS_EXAMPLE.search(reply) else _Frame.PLAIN


def offending(reply: str, identifiers: Iterable[str], allowed: str, solution: str = "") -> list[str]:
    """The code in an unmasked reply that is neither a quote from `allowed` nor a small unrelated example."""
    found = list(fragments(reply))
    source, names = _spaced(allowed), frozenset(identifiers) - KEYWORDS - _BUILT_IN
    new = [each for each in found if not all(_spaced(part) in source for part in each.text.split("..."))]
    frame = _frame(reply, found)
    snippets = [each.text for each in new if each.sql and _query_offends(each, names, frame)]
    snippets += [command for command in _SHELL.findall(reply) if _spaced(command) not in source]

    blocks = defaultdict(list)
    for each in new:
        if not each.sql:
            blocks[each.block].append(each)
    listings = [_Listing(lines) for lines in blocks.values()]
    # However little a new line does, under a quoted signature it fills in the function.
    signed = {each.block for each in set(found) - set(new) if not _DEFINES.isdisjoint(each.tokens)}
    guilty = [
        each
        for each in listings
        if _offends(each, names, solution, frame) or (each.weight and each.lines[0].block in signed)
    ]
    # Statements dealt out one at a time, with prose between them, are a listing too.
    dealt = [each for each in listings if each.weight and each.has(_ASSIGNS | _UPDATES | _CONTROL)]
    if not guilty and len(dealt) > 2:
        whole = _Listing([line for listing in dealt for line in listing.lines])
        guilty = [whole] * _offends(whole, names, solution, frame)
    return list(dict.fromkeys(snippets + ["\n".join(line.text for line in each.lines) for each in guilty]))


def identifiers_in(text: str) -> set[str]:
    """The variables and functions of the code in a text, and what it sets in backticks."""
    quoted = " ".join(re.findall(r"`([\w.\[\]]{1,40})`", text))
    code = " ".join(each.text for each in fragments(text) if not each.sql)
    return {token for token in TOKEN.findall(f"{code} {quoted}") if token.isidentifier()}


def tables_in(text: str) -> set[str]:
    """The tables that a SQL problem's statement describes, or that its queries read."""
    return set(re.findall(r"(?:\bTable\W{1,5}|\b(?:FROM|JOIN) )(\w++)", text))
