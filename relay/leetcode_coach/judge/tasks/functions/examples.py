"""The examples of a statement, in either of the site's layouts or as pasted from them."""

import contextlib
import re
from dataclasses import dataclass
from typing import Any

from leetcode_coach.judge.tasks.functions import special_problems
from leetcode_coach.judge.tasks.functions.literals import read_value, read_values, values_in
from leetcode_coach.judge.tasks.functions.shape import Shape, as_type, fits
from leetcode_coach.problems.packs.spec import Input, Signature

_LABEL = re.compile(
    r"""(?: ^[ \t>*#_`-]* (?:(?:sample|example)[ ])? (input|output|explanation|example|constraints|notes?|follow[ -]?up)
            s? (?:[ ]?\#?\d+)? [ *_`]* (?: [:：] (?:\*\*|__)? | $ | (?=[\["]) )
          | (?:\*\*)? (?-i:(Input|Output|Explanation)) (?:\*\*)? [:：] (?:\*\*)?
        )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_FENCE = re.compile(r"^[ \t]*(```|~~~)\w*[ \t]*$\n?", re.MULTILINE)


@dataclass(frozen=True)
class WrittenExample:
    input: str
    output: str
    explanation: str = ""


def written_examples(text: str) -> list[WrittenExample]:
    text = re.sub(r"\\([\[\]_])", r"\1", text) if "\\[" in text else text  # Markdown's escapes
    text = _FENCE.sub("", text)
    labels = list(_LABEL.finditer(text))
    ends = [label.start() for label in labels[1:]] + [len(text)]
    parts = [((each[1] or each[2]).lower(), text[each.end() : end]) for each, end in zip(labels, ends, strict=False)]
    parts.append(("", ""))
    return [
        WrittenExample(given, output, after if third in ("explanation", "note") else "")
        for (first, given), (second, output), (third, after) in zip(parts, parts[1:], parts[2:], strict=False)
        if (first, second) == ("input", "output")
    ]


def prose_of(text: str) -> str:
    """Gives the statement without its examples: the text before the first one, and from the constraints on."""
    labels = [(each.start(), (each[1] or each[2]).lower()) for each in _LABEL.finditer(text)]
    start = next((at for at, name in labels if name == "input"), len(text))
    end = next((at for at, name in labels if name == "constraints" and at > start), len(text))
    return f"{text[:start]}\n{text[end:]}"


def as_input(values: list[tuple[str, Any]], signature: Signature, *, trusted: bool = False) -> Input:
    """Matches values to parameters: by name if the names are the signature's, else by position. Raises ValueError."""
    names = signature.inputs
    if len(values) != len(names):
        raise ValueError(f"It takes {len(names)} value(s), and I found {len(values)}")
    named = dict(values)
    by_name = set(named) == set(names)
    given = {name: named[name] if by_name else values[n][1] for n, name in enumerate(names)}
    if signature.methods:
        _check_calls(signature, *given.values())
        return given
    for name, kind in signature.params.items():
        if not (trusted or fits(given[name], kind)):
            raise ValueError(f"{name} must be of the type {kind}")
        given[name] = as_type(given[name], kind)
    return given


def _check_calls(signature: Signature, calls: Any, arguments: Any) -> None:
    if not (calls and fits(calls, "string[]") and fits(arguments, "any[]?[]") and len(calls) == len(arguments)):
        raise ValueError("Give a list of names, and a list with the list of arguments for each")
    if unknown := [name for name in calls[1:] if name not in signature.methods]:
        raise ValueError(f"{signature.name} has no method {unknown[0]}")


def stated_input(example: WrittenExample, signature: Signature) -> Input | None:
    # A remark may follow the values, after a blank line.
    for text in (example.input, example.input.strip().split("\n\n")[0]):
        with contextlib.suppress(ValueError):
            return as_input(read_values(text), signature)
    return None


def listed_inputs(text: str, signature: Signature) -> list[Input]:
    """Reads `exampleTestcases`, one value a line. The site runs these, so they are trusted over declared types."""
    lines, count = [line for line in text.split("\n") if line.strip()], len(signature.inputs)
    inputs = []
    for start in range(0, len(lines), count or 1):
        with contextlib.suppress(ValueError):
            inputs.append(as_input(read_values("\n".join(lines[start : start + count])), signature, trusted=True))
    return inputs


def stated_output(example: WrittenExample, shape: Shape, given: Input) -> tuple[Any] | None:
    """Gives the expected answer in a tuple, since it may be null. Gives None if it cannot be read."""
    signature, kind = shape.signature, shape.signature.answer_type
    if signature.codec:
        return tuple(given.values())
    if worded := special_problems.output_in_words(shape, example.output):
        return worded
    if signature.in_place and signature.returns == "integer":
        return _kept_items(example)
    line = example.output.strip().split("\n")[0].strip(" `")
    try:
        value, _ = read_value(re.sub(r"^\s*\w+ ?= ?", "", example.output))
    except ValueError:
        return (line,) if kind in ("string", "character") and line else None
    if signature.methods:
        return _design_output(value, signature, given)
    if kind in ("string", "character") and not isinstance(value, str):
        return (line,)
    if value is None and kind.endswith("Node"):
        return ([],)
    if kind == "QuadNode" and fits(value, kind):
        return ([[0, 1] if pair and not pair[0] else pair for pair in value],)
    if kind in ("integer", "long") and isinstance(value, float) and value.is_integer():
        return (int(value),)
    loose = kind in ("NextTreeNode", "TreeNodeRef") or fits(value, kind.replace("boolean", "any"))
    return (as_type(value, kind),) if loose else None


def _design_output(value: Any, signature: Signature, given: Input) -> tuple[Any] | None:
    if not isinstance(value, list) or len(value) != len(given["calls"]):
        return None
    kinds = ["void", *(signature.methods[name].returns for name in given["calls"][1:])]
    return ([None if kind == "void" else as_type(item, kind) for item, kind in zip(value, kinds, strict=True)],)


def _kept_items(example: WrittenExample) -> tuple[Any] | None:
    """Reads the items that count from `2, nums = [1,2,_]`, or from a count whose items follow in the explanation."""
    values = values_in(f"{example.output}\n{example.explanation}")
    lists = [[item for item in value if item != "_"] for value in values if isinstance(value, list)]
    count = values[0] if values and isinstance(values[0], int) else None
    return next(((items,) for items in lists if count in (None, len(items))), None)
