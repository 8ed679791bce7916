"""The shape of a fetched problem, from its metaData and starters, or why it cannot run here."""

import contextlib
import re
from typing import Any

import msgspec

from leetcode_coach.judge.languages.javascript import JAVASCRIPT
from leetcode_coach.judge.languages.python import PYTHON
from leetcode_coach.judge.task import CannotJudgeError
from leetcode_coach.judge.tasks.functions import signatures
from leetcode_coach.judge.tasks.functions.examples import WrittenExample
from leetcode_coach.judge.tasks.functions.literals import read_values
from leetcode_coach.judge.tasks.functions.shape import Shape
from leetcode_coach.judge.tasks.functions.special_problems import SPECIAL_SHAPES
from leetcode_coach.problems.packs.spec import Method, Signature
from leetcode_coach.problems.questions.question import Question


def _cannot(what: str) -> CannotJudgeError:
    return CannotJudgeError("unsupported", f"I cannot run this here: {what}. Run it on LeetCode.")


def shape_of(question: Question, meta: dict[str, Any], written: list[WrittenExample]) -> Shape | None:
    """Gives None if neither metaData nor a starter declares the shape. Raises CannotJudgeError."""
    category, starters = (question.category_title or "").lower(), question.starters
    if category == "concurrency" or any(tag.slug == "concurrency" for tag in question.topic_tags or ()):
        raise _cannot("it needs threads")
    if category == "shell" or "shell" in meta or "bash" in starters:
        raise _cannot("it is a shell problem")
    if category == "pandas" or "pythondata" in meta or "pythondata" in starters:
        raise _cannot("it needs pandas")
    if category == "javascript":
        return _javascript_only(starters.get(JAVASCRIPT.name, ""))
    if question.title_slug in SPECIAL_SHAPES:
        return SPECIAL_SHAPES[question.title_slug]
    signature = signatures.from_meta(meta)
    python = starters.get(PYTHON.name, "")
    if design := _design(signature, python):
        return Shape.of(design)
    started = signatures.from_python(python) or signatures.from_javascript(starters.get(JAVASCRIPT.name, ""))
    started = [each for each in started if signature and each.name == signature.name] or started
    if len(started) == 1 and (signature is None or meta.get("manual") or signature.name != started[0].name):
        return Shape(_by_starter(started[0], signature, _first_input(question, written)))
    if signature and meta.get("manual") and len(started) > 1:
        raise _cannot("LeetCode calls the code in a special way")
    if signature and meta.get("manual") and not started:
        return None  # such metaData may describe anything; a pasted statement and the code say more
    return Shape(signature) if signature else None


def _design(listed: Signature | None, starter: str) -> Signature | None:
    """Gives the signature of a class to design, if this is one. The starter tells which arguments are nodes."""
    started = {each.name: each for each in signatures.from_python(starter)}
    made, names = started.pop("__init__", None), re.findall(r"(?m)^class (\w+)", starter)
    if listed and listed.methods:
        nodes = made and any("Node" in kind for kind in made.params.values())
        return msgspec.structs.replace(listed, params=made.params) if made and nodes else listed
    if not (made and started and names) or (listed and listed.name in started):
        return None
    methods = {name: Method(params=each.params, returns=each.returns) for name, each in started.items()}
    return Signature(name=names[-1], params=made.params, methods=methods)


def _first_input(question: Question, written: list[WrittenExample]) -> list[Any]:
    for text in (question.sample_test_case, *(each.input for each in written)):
        with contextlib.suppress(ValueError):
            if text:
                return [value for _, value in read_values(text)]
    return []


def _by_starter(started: Signature, listed: Signature | None, sample: list[Any]) -> Signature:
    """Takes types from the starter. Where metaData says `manual`, its types at best describe the input's text."""
    if sample and len(sample) != len(started.params):
        raise _cannot("LeetCode builds its input in a special way")
    listed_types = list(listed.params.values()) if listed and len(listed.params) == len(started.params) else []
    params: dict[str, str] = {}
    for index, (name, kind) in enumerate(started.params.items()):
        if kind == "TreeNode" and index and sample and isinstance(sample[index], int):
            kind = "TreeNodeRef"
        params[name] = kind or (listed_types[index] if listed_types else "")
    returns = started.returns or (listed.returns if listed else "")
    if listed and listed.in_place and listed_types:
        in_place = list(params)[list(listed.params).index(listed.in_place)]
        if returns == "void" or listed.returns == "integer":
            return Signature(name=started.name, params=params, returns=listed.returns, in_place=in_place)
    if returns == "TreeNode" and "TreeNodeRef" in params.values():
        returns = "TreeNodeRef"
    in_place = next(iter(params), "") if returns == "void" else ""
    return Signature(name=started.name, params=params, returns=returns, in_place=in_place)


def _javascript_only(starter: str) -> Shape:
    """Of the JavaScript-only problems, only a function from plain values to a plain value can run here."""
    started = signatures.from_javascript(starter)
    special = re.search(
        r"(?i)\{[^}\n]{0,200}(function|promise|generator|date)|\bfn\b|prototype|async|class |\.\.\.", starter
    )
    if len(started) != 1 or special or len(re.findall(r"\bfunction\b|=>", starter)) != 1 or "{*}" in starter:
        raise _cannot("LeetCode tests it with a script of its own")
    untyped = dict.fromkeys(started[0].params, "")
    return Shape(msgspec.structs.replace(started[0], params=untyped, returns=""), languages=(JAVASCRIPT.name,))
