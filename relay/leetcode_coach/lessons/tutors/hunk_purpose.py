"""Describing what a hunk is for without a model, from its author's comments and the kind of code that it changes."""

import difflib
import re

from leetcode_coach.core.leak_gate.fragments import TOKEN
from leetcode_coach.core.lesson.code_similarity import added_lines, spaced
from leetcode_coach.core.lesson.document import Step

BLOCK = re.compile(r"\s*(?:(?:export|async|pub|public|private|static) )*(?:def|class|function|func|fn) +([\w$]+)")
_REMARK = re.compile(r"""(?:^|\s)(?:#|//)\s+(\S.*)|^\s*"{3}(\S.*?)(?:"{3})?$""")
_SHAPES = (
    (r"import|require|# include", "bring in something that the file needs"),
    (r"except|catch|rescue", "deal with an error that now gets through"),
    (r"raise|throw|panic|assert", "fail plainly where something is wrong"),
    (
        r"(?:if|unless) .*(?:return|continue|break)",
        "settle a special case early, before the usual path goes wrong on it",
    ),
    (r"if|elif|else|unless|case", "treat one case differently from the rest"),
    (r"for|while", "repeat something over several items"),
    (r"print|logger|logging|console", "report what is going on"),
)
_SWAPS = (
    (any, r"[<>]=?|[=!]==?|not|!|and|or|&&|\|\|", "change when a condition holds"),
    (any, r"[-+*/%]=?|//|\*\*", "change how a value is worked out"),
    (all, r"\d.*", "change a number that the code relies on"),
    (all, r"'.*", "change a piece of text"),
)


def quotation(text: str) -> str:
    """Returns the text as a Markdown quote, with all markup escaped."""
    escaped = (re.sub(r"([\\`*_\[\]<>#|~&!])", r"\\\1", " ".join(part.split())) for part in text.split("\n\n"))
    return "\n>\n".join(f"> {part}" for part in escaped if part)


def remarks(step: Step) -> str:
    """The comments that the change adds."""
    old = set(step.starter_code.split("\n"))
    found = (_REMARK.search(line) for line in step.solution.split("\n") if line not in old)
    return " ".join(each[1] or each[2] for each in found if each)[:600]


def aim(step: Step) -> str:
    """Completes "It is there to ..."."""
    added, gone = added_lines(step.starter_code, step.solution), added_lines(step.solution, step.starter_code)
    if not added:
        return "drop code that is no longer wanted" if gone else "change when some lines run, by moving them"
    old, new = (TOKEN.findall(" ".join(map(spaced, lines))) for lines in (gone, added))
    if names := [found[1] for line in added if (found := BLOCK.match(line))]:
        verb = "change how callers use" if names[0] in old else "add"
        return f"{verb} `{names[0][:80]}`"
    edits = [each for each in difflib.SequenceMatcher(None, old, new).get_opcodes() if each[0] != "equal"]
    fresh = [n for *_, start, end in edits for n in range(start, end)]
    words = " ".join(new[n] for n in fresh[:400] if new[n][0] != "'" and new[n - 1 : n] != ["."])
    for pattern, purpose in _SHAPES:
        if re.search(rf"(?<!\S)(?:{pattern})(?!\S)", words):
            return purpose
    if not gone:
        return "do something that the code leaves undone here"
    touched = [new[n] for n in fresh] + [token for _, start, end, *_ in edits for token in old[start:end]]
    for holds, pattern, purpose in _SWAPS:
        if touched and holds(re.fullmatch(pattern, token) for token in touched):
            return purpose
    return "change what is returned" if "return" in new else "change what is done here"
