"""Guesses how to call the code of a problem that has no metaData: from its examples, then from the code itself."""

import contextlib
import re
from collections import Counter
from dataclasses import replace
from typing import Any

import msgspec

from leetcode_coach.judge.languages.javascript import JAVASCRIPT
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.tasks.functions import signatures
from leetcode_coach.judge.tasks.functions.examples import WrittenExample
from leetcode_coach.judge.tasks.functions.literals import read_values
from leetcode_coach.judge.tasks.functions.shape import Shape, fits
from leetcode_coach.problems.packs.spec import Method, Signature, element_type

_STRUCTURES = re.compile("tree|n-ary|linked list")
_COUNTED = re.compile(r"\s*(\d+, *\w+ *= *|Return \d+,.*)\[")


def shape_from_examples(examples: list[WrittenExample], prose: str) -> Shape | None:
    """Gives None if the inputs are plain text, as those of a whole program are."""
    inputs = []
    for example in examples:
        with contextlib.suppress(ValueError):
            inputs.append(read_values(example.input))
    if not inputs or not inputs[0]:
        return None
    first = inputs[0]
    if len(first) == 2 and first[0][1] and fits(first[0][1], "string[]") and fits(first[1][1], "any[][]"):
        called = (calls for values in inputs for _, calls in values[:1] if fits(calls, "string[]"))
        names = {name for calls in called for name in calls[1:]}
        if names and first[0][0] in ("", "calls") and len(first[0][1]) == len(first[1][1]):
            return Shape.of(Signature(name=first[0][1][0], methods=dict.fromkeys(sorted(names), Method(returns=""))))
    if not all(name for name, _ in first):
        # With no names, only brackets, quotes or standing on the label's own line set arguments apart from text.
        if re.match(r"[ \t]*\n", examples[0].input) and not re.search(r'["\[]', examples[0].input):
            return None
        first = [(f"arg{number}", value) for number, (_, value) in enumerate(first, 1)]
    structures = set(_STRUCTURES.findall(prose.lower().replace("linked-list", "linked list")))
    params = {name: _guess(name, value, structures) for name, value in first}
    if _COUNTED.match(examples[0].output):
        return Shape(Signature(name="", params=params, returns="integer", in_place=first[0][0]))
    if not examples[0].output.strip(" \n`").startswith("["):
        return Shape(Signature(name="", params=params, returns=""))
    # An empty list of nodes is returned as null. With nothing returned, the answer may have been left in the input.
    in_place = isinstance(first[0][1], list) and re.search(r"(?i)in[ -]place|return anything|modify", prose)
    returns = "NodeOrList" if any(params.values()) else ""
    return Shape(Signature(name="", params=params, returns=returns, in_place=first[0][0] if in_place else ""))


def _guess(name: str, value: Any, structures: set[str]) -> str:
    if not isinstance(value, list):
        return ""
    if "tree" in structures and re.fullmatch(r"(sub)?root\d?|[pq]", name.lower()) and fits(value, "TreeNode"):
        return "NaryNode" if "n-ary" in structures else "TreeNode"
    if "linked list" in structures and re.fullmatch(r"head\w?|l\d|list[\dAB]|lists", name):
        return next((kind for kind in ("ListNode", "ListNode[]") if fits(value, kind)), "")
    return ""


def refined_by_code(shape: Shape, code: str, lang: str) -> Shape:
    """Corrects the guessed types by the annotations in the learner's code."""
    signature = shape.signature
    found = signatures.from_python(code) if lang == PYTHON.name else signatures.from_javascript(code)
    fitting = [each for each in found if len(each.params) == len(signature.params) and each.name[0] != "_"]
    if signature.methods or not fitting:
        return shape
    # A helper is called somewhere, so its name comes up again.
    uses = Counter(re.findall(r"\w+", code))
    own = min(fitting, key=lambda each: uses[each.name] > 1)
    params = {
        name: kind if "Node" in kind and element_type(guess) != "NaryNode" else guess
        for (name, guess), kind in zip(signature.params.items(), own.params.values(), strict=True)
    }
    changes: dict[str, Any] = {"params": params, "name": own.name if lang == JAVASCRIPT.name else ""}
    if own.returns == "void" and params:
        changes |= {"returns": "void", "in_place": next(iter(params))}
    elif "Node" in own.returns:
        changes["returns"] = own.returns
    return replace(shape, signature=msgspec.structs.replace(signature, **changes))
