"""Classifies each cost in an answer: as time or space, and as brute force's or the learner's own solution's.

`notation` finds the costs. Here each is judged by the words before and after it in its clause.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal

from leetcode_coach.core.grading import formulas
from leetcode_coach.core.grading.notation import COARSER, MARK, SPACE, Dimension, Written, find_costs
from leetcode_coach.core.key import Cost, Rule

Role = Literal["brute", "aim", "supposed", "unsaid"]
"""`brute` covers any cost that the learner turns down; `supposed` is what something "would" cost."""


@dataclass(frozen=True)
class Stated:
    cost: Cost
    of: Dimension
    role: Role
    loose: bool
    words: str
    """As the learner put it."""
    fits: bool
    """Whether the rule allows it."""


_CLAUSE_END = re.compile(
    r"[.!?](?=\s|$)|[;\n]|,(?! (?:which|and that)\b)|->|=>|→| - |\b(?:but|so|while|whereas|however)\b"
)

# Time or space
_LABEL = rf"\b(?:{SPACE}|extra|sc|time|runtime|tc)\b"
_FILLER = r"(?:of|in|for|on|the|both|each|total|overall|amorti[sz]ed|additional|running|worst|case|average|expected)"
_LABELS_AFTER = re.compile(
    rf"(?:[ (]+{_FILLER}\b){{0,3}}[ (-]+{_LABEL}(?:(?: and | ?[/&+] ?| ){_LABEL}){{0,3}}| both\b"
)
_STORE = r"(?:stack|queue|set|map|table|array|heap|depth|output|row|visited)\b"
_STORE_AFTER = re.compile(rf"(?: (?:{_FILLER}|call|recursion|recursive|hash|dp|a)\b){{0,4}} {_STORE}")
_STORE_BEFORE = re.compile(r"\b(?:stack|depth)(?: is| of|:)? $")
_NEXT_LABEL = re.compile(rf" and {_LABEL}(?: is)? $")
"""In "O(n) time and memory O(1)", the second label leads the second cost."""

# The cost of one step, not of the whole
_ONE_STEP = r"(?:look ?ups?|updates?|checks?|push|pop|insert|access)\b"
_WHOLE = r" (?:method|function|direction|way|for (?:time|space|memory))\b|\W*$"
_PER_STEP_AFTER = re.compile(
    rf" ?(?:time |amortized |work )?(?:(?:per|each|every|for each|for every)\b(?!{_WHOLE})|{_ONE_STEP})"
)
_PER_STEP_BEFORE = re.compile(rf"\b{_ONE_STEP} (?:is|are|costs?|takes?|in) (?:only |just )?$")

# Brute force, or the aim
_BRUTE = r"brute\w*|bf|naive\w*|nested|dumb|obvious|simple way|slow way"
_AIM = (
    r"aim\w*|target\w*|goal|want\w*|wish|(?:'d|would) like|follow[ -]?up|optimal|optimi[sz]ed|(?<!at )best|ideal\w*"
    r"|go(?:ing)? for|shoot\w*|down to|(?:efficient|better|fast|smart|good) (?:one|way|solution|approach|version)"
)
_DUTY = r"(?<!would )need|should|must|asks?|expect\w*"
_MARKER = re.compile(rf"\b(?:(?P<brute>{_BRUTE})|(?P<aim>{_AIM})|{_DUTY})\b")
_TURNED_DOWN_BEFORE = re.compile(
    r"(?:\b(?:instead of|(?<!more )(?<!worse )than|beats?|beating|avoid\w*|not|no|never|from|vs|looks?|seems?)|n't)"
    r"(?: (?:a|an|the|be|use|do|want|need|afford|in|to|go|for|like)){0,4} ?$"
)
_UNBEATEN_BEFORE = re.compile(
    r"(?:\b(?:nothing|no|not|cannot|cant)|n't)(?: \w+){0,2} (?:beats?|(?:better|faster) than) $"
)
_SUPPOSED_BEFORE = re.compile(r"\b(?:would|than|unlike)\b")
_VERDICT_AFTER = re.compile(
    r"\b(?:(?P<bad>too (?:slow|much|big|many|expensive)|tle|times? out|bad|impossible"
    r"|(?:not|isn'?t|won'?t be) (?:\w+ )?(?:ok|okay|good|fine|enough|allowed|acceptable|possible))"
    r"|fine|ok|okay|enough|acceptable|will do)\b"
)


def stated_costs(answer: str, rule: Rule | None = None, asked: Dimension | None = None) -> list[Stated]:
    """Returns the answer's costs in order. "O(n) time and space" gives two.

    A lone cost with no label is taken to be the dimension that was `asked` for.
    """
    rule = rule or Rule(text="")
    text, found = find_costs(answer, rule.formulas.sizes)
    known = {*rule.brute, *rule.time, *rule.space}
    costs = (each if each.cost in known else replace(each, cost=COARSER.get(each.cost, each.cost)) for each in found)
    per_call = not {"1", "log n"}.isdisjoint(rule.time)  # such a rule is itself about one step
    bare = asked if len(found) == 1 else None
    stated: list[Stated] = []
    role: Role = "unsaid"
    for clause in _CLAUSE_END.split(text):
        before, *afters = clause.split(MARK)
        for n, after in enumerate(afters, 1):
            written, last = next(costs), n == len(afters)
            role = _role_from(before, role)
            dimensions, rest = _dimensions(written, before, after, last=last)
            if "space" in dimensions or per_call or not _is_per_step(written, before, after):
                own = _own_role(before, after, role, last=last)
                for of in dimensions or [bare or _guess(written, before, after, stated, rule)]:
                    cost, fits = _reading(written, of, rule), _fits(written, of, rule)
                    stated.append(Stated(cost, of, own, written.loose, written.words, fits))
            before = rest
        # A marker reaches into later clauses only until a cost has used it.
        role = "unsaid" if afters else _role_from(before, role)
    return stated


def _reading(written: Written, of: Dimension, rule: Rule) -> Cost:
    allowed = rule.time if of == "time" else rule.space
    if written.otherwise and written.otherwise in allowed and written.cost not in allowed:
        return written.otherwise
    return written.cost


def _fits(written: Written, of: Dimension, rule: Rule) -> bool:
    allowed, exact = (rule.time, rule.formulas.time) if of == "time" else (rule.space, rule.formulas.space)
    if not (exact and written.formula):
        return _reading(written, of, rule) in allowed
    parsed = filter(None, (formulas.parse(each, rule.formulas.sizes) for each in exact))
    return any(formulas.same(written.formula, each) for each in parsed)


def _labels(words: str) -> list[Dimension]:
    labels = re.findall(_LABEL, words)
    return sorted({"time" if label in ("time", "runtime", "tc") else "space" for label in labels})


def _dimensions(written: Written, before: str, after: str, *, last: bool) -> tuple[list[Dimension], str]:
    """The labels that go with a cost, and the words after it that are left for the next one."""
    if written.of:
        return [written.of], after
    leading, trailing = _labels(before), _LABELS_AFTER.match(after)
    if not trailing or (leading and not last):  # in "time O(n) space O(1)", each label leads
        return leading, after
    if not last and (mixed := _NEXT_LABEL.search(after)) and _labels(after[: mixed.start()]):
        return _labels(after[: mixed.start()]), mixed[0]
    return _labels(trailing[0]) or ["space", "time"], after[trailing.end() :]


def _guess(written: Written, before: str, after: str, earlier: list[Stated], rule: Rule) -> Dimension:
    """Guesses the dimension of an unlabelled cost.

    Few solutions take constant time, and a pair such as "O(n), O(n)" gives time and then space.
    """
    timed = any(each.of == "time" and each.role != "brute" and each.fits for each in earlier)
    if written.cost in ("1", "k"):
        return "time" if _reading(written, "time", rule) in rule.time and not timed else "space"
    if timed and (_STORE_AFTER.match(after) or _STORE_BEFORE.search(before)):
        return "space"
    if written.cost == "h" and "h" not in rule.time:
        return "space"
    if not earlier or before.strip() not in ("", "/"):
        return "time"
    last = earlier[-1]
    follows_time = last.of == "time" and last.role != "brute" and not last.loose
    only_space = timed and written.cost in rule.space and written.cost not in rule.time
    return "space" if follows_time and (last.cost == written.cost or "/" in before or only_space) else "time"


def _is_per_step(written: Written, before: str, after: str) -> bool:
    """Whether it is the cost of one step, and not of the whole."""
    cheap = written.cost in ("1", "log n")
    return not written.loose and bool(_PER_STEP_AFTER.match(after) or (cheap and _PER_STEP_BEFORE.search(before)))


def _role_from(words: str, role: Role) -> Role:
    for marker in _MARKER.finditer(words):
        if marker["brute"]:
            role = "brute"
        elif marker["aim"] or role != "brute":  # "brute force must ..." is still about brute force
            role = "aim"
    return role


def _own_role(before: str, after: str, role: Role, *, last: bool) -> Role:
    verdict = _VERDICT_AFTER.search(after)
    if _UNBEATEN_BEFORE.search(before):
        return "aim"
    if _TURNED_DOWN_BEFORE.search(before) or (verdict and verdict["bad"]):
        return "brute"
    if role == "brute":
        return role
    if verdict:
        return "aim"
    # A marker between two costs belongs to the second; after the last it looks back: "O(n) is the goal".
    if last and role == "unsaid":
        role = _role_from(after, role)
    return "supposed" if role == "unsaid" and _SUPPOSED_BEFORE.search(before) else role
