"""A check is a multiple-choice question with four options, one of them right. Grading it needs no model."""

import re
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

from leetcode_coach.core.pack_record import Part
from leetcode_coach.core.text import plain

LETTERS = "ABCD"
_LETTER = re.compile(
    r"(?:(?:i (?:think|guess|say|pick|choose)|maybe|it'?s|it is|(?:the )?answer(?: is)?|option|choice|letter)\W+)*"
    r"([a-d1-4])(?:\W+(?:i think|i guess|maybe|please))?"
)
_LETTER_THEN_WORDS = re.compile(r"\W*([a-d])(?:[).:]|,? because\b| -) ")


class Wrong(Part, frozen=True):
    """A wrong option that people really believe, and the counterexample to it."""

    text: str = ""
    why: str = ""
    says: tuple[str, ...] = ()
    """Ways in which learners state the belief themselves, so that it can be detected in written answers."""
    input: str = ""
    """JSON text, like `output`: a small input that breaks the belief, and the right answer to it."""
    output: str = ""
    fails: str = ""
    """A solution in `wrong/` that acts on the belief. `pack check` sees it fail on `input`."""


class Check(Part, frozen=True):
    question: str
    wrong: Annotated[tuple[Wrong, ...], Meta(min_length=3, max_length=3)]
    right: str = ""
    approaches: tuple[str, ...] = ()
    """The names of the approaches that the check is about. If there are none, it suits every approach."""
    early: bool = False
    """It names no tool, and so may be asked at step 2."""
    breaks: str = ""
    """A solution in `wrong/`. The options are inputs, and it fails on the right one alone, which is `input`."""
    input: str = ""
    output: str = ""
    proof: str = ""
    """A Python program that prints the right option."""

    @property
    def options(self) -> tuple[str, ...]:
        return (self.right, *(each.text for each in self.wrong))

    @property
    def id(self) -> str:
        """A digest of the check's words, so that a letter is never matched to options that the learner did not see."""
        return _digest(self.question, *sorted(self.options))[:8]  # sorted, or it would tell which is right


def _digest(*texts: str) -> str:
    return sha256("\0".join(texts).encode(errors="replace")).hexdigest()


def shuffled(check: Check, seed: str) -> list[str]:
    """The options in the order in which they are shown. `seed` is the id of the session or lesson."""
    return sorted(check.options, key=lambda option: _digest(seed, check.question, option))


def lettered(check: Check, seed: str) -> str:
    """The question and its options as Markdown, for clients that know only text."""
    options = (f"- **{letter}.** {option}" for letter, option in zip(LETTERS, shuffled(check, seed), strict=True))
    return "\n".join((check.question, "", *options))


def letter_choice(text: str, options: list[str] | tuple[str, ...] = ()) -> int | None:
    """The option that a typed answer means, counted from 0: "b", "(B)", "I think B", "2", or the option's words."""
    typed = _bare(text)
    # An option may itself be a number, and then that is what "2" means.
    if typed and typed.upper() not in LETTERS and (same := [n for n, o in enumerate(options) if _bare(o) == typed]):
        return same[0] if len(same) == 1 else None
    if found := _LETTER.fullmatch(typed) or _LETTER_THEN_WORDS.match(plain(text).lower()):
        if found[1].isalpha():
            return LETTERS.index(found[1].upper())
        return None if any(_bare(option).isdigit() for option in options) else int(found[1]) - 1
    return None


def _bare(text: str) -> str:
    return " ".join(plain(text).lower().replace("`", "").split()).strip(" .!?()*'\":")
