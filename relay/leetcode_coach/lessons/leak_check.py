"""Checking that a lesson gives no step away. A refusal names the field and never quotes it, so learners may read it."""

import re
import time

from leetcode_coach.core.errors import Refusal
from leetcode_coach.core.lesson import pasteable_code
from leetcode_coach.core.lesson.code_similarity import added_lines, lines_of, spaced
from leetcode_coach.core.lesson.document import PROSE, Document, Feedback, Step
from leetcode_coach.core.lesson.events import Acted
from leetcode_coach.core.lesson.state import Lesson, Work
from leetcode_coach.core.run import Results
from leetcode_coach.core.text import plain
from leetcode_coach.judge.sandbox.interface import UnconfinedError
from leetcode_coach.lessons.step_runner import Runner

_SECONDS = 30
_MOST_PROGRAMS = 600
_TELLS_THE_TASK = ("heading", "body_md", "task_md", "goal", "title")
_CLAIMS_PASS = re.compile(
    r"\b(?:(?:all|every|both)(?: \w+){0,3} (?:tests?|cases?|checks?)"
    r"|(?:^|the |your )(?:tests|cases)|your (?:code|solution))"
    r"(?: (?:now|all|are|is|have|has))* (?:pass(?:e[sd]|ing)?|green)\b|\bpasse[sd] (?:all|every)\b",
    re.IGNORECASE,
)
_CLAIMS_RUN = re.compile(
    r"\bI(?:'ve| have| just| also)* (?:ran|run|tested|executed)\b|\b(?:tests?|cases?)(?: \d+)? (?:passe|faile)d\b", re.I
)
_NO_CLAIM = re.compile(r"(?i)\b(?:if|when|once|until|whether|make|get|so that|not|before|should|will|would)\b|n't|\?")


def check(
    lesson: Lesson | None, after: Document, said: Feedback | None, runner: Runner, about: Acted | None = None
) -> None:
    """Raises a Refusal if the document, changed from the lesson's, gives away a step that is still to be solved."""
    before = lesson.document if lesson else Document()
    if said and lesson and (why := _false_claim(said.md, (about or lesson.work).results)):
        raise Refusal("bad_patch", f"`feedback.md` {why}. Say only what the results show. Nothing was changed.")
    said_before = _document_texts(before)
    changed = {
        name: text
        for name, text in _document_texts(after).items()
        if text != said_before[name] or (said and name == "feedback.md")
    }
    deadline = time.monotonic() + _SECONDS
    for n, step in enumerate(after.steps, 1):
        is_new, work = before.steps[n - 1 : n] != (step,), lesson.work_on(n) if lesson else Work()
        same_cases = n <= len(before.steps) and before.steps[n - 1].tests == step.tests
        if work.solved and same_cases:
            continue
        texts = changed if n in (before.current, after.current) else {}
        if is_new:
            own = {name: getattr(step, name) for name in ("heading", "body_md", "task_md", "why")}
            own |= {f"hints.{k}": hint for k, hint in enumerate(step.hints)}
            own |= {f"tests.cases.{k}.name": case.name for k, case in enumerate(step.cases)}
            own |= {f"files.{name}": text for name, text in step.files.items()}
            own["starter_code"] = "\n".join(re.findall(r"(?m)(?:#|//) ?(.*)", step.starter_code)) * (
                after.mode in ("sandbox", "drill")
            )
            texts = texts | {f"steps.{n - 1}.{name}": text for name, text in own.items()}
        checker = _StepChecker(step, work, runner, deadline)
        if is_new and checker.starter_is_solved():
            raise _leak(f"steps.{n - 1}.starter_code", n, "Leave the work out of it, or add a case that it fails")
        if place := checker.leaking_field(texts):
            raise _leak(place, n, "Give a question or a smaller step instead")


def _leak(place: str, n: int, advice: str) -> Refusal:
    return Refusal("gives_answer", f"`{place}` holds the solution of step {n}. {advice}. Nothing was changed.")


def _document_texts(document: Document) -> dict[str, str]:
    named = {name: getattr(document, name) for name in ("title", "goal", "tutor_status", "summary_md")}
    return named | {"feedback.md": document.feedback.md, "learned": "\n\n".join(document.lessons_learned)}


def _false_claim(text: str, results: Results | None) -> str | None:
    ran = bool(results and results.ran)
    sentences = re.split(r"(?<=[.!?])\s+|\n", re.sub(r"[*_`]", "", plain(text)))
    for sentence in (each.strip() for each in sentences if not _NO_CLAIM.search(each)):
        if not ran and (_CLAIMS_PASS.search(sentence) or _CLAIMS_RUN.search(sentence)):
            return "speaks of a run, and this step has had none"
        if _CLAIMS_PASS.search(sentence) and results and results.verdict != "pass":
            return "says that the cases pass, and in the last run they did not"
    return None


class _StepChecker:
    """Checks one step. It runs the code in a text where it can, and also compares it with the known solution."""

    def __init__(self, step: Step, work: Work, runner: Runner, deadline: float) -> None:
        self._step, self._runner, self._deadline = step, runner, deadline
        self._bases = [work.opened or step.starter_code, *filter(None, [work.code])]
        self._seen = f" {' '.join(line for base in self._bases for line in lines_of(base))} "
        self._can_run = bool(step.cases)
        self._tried: dict[tuple[str, str], bool] = {}

    def starter_is_solved(self) -> bool:
        step = self._step
        if step.language == PROSE or not step.starter_code.strip():
            return False
        is_the_solution = step.solution.split() == step.starter_code.split()
        return is_the_solution or self._passes(step.starter_code, "")

    def leaking_field(self, texts: dict[str, str]) -> str | None:
        """Names the first text that gives the step away, or the last text if they only do so together."""
        if self._step.language == PROSE:
            return None
        is_bash = self._step.language == "bash"
        offered = {
            place: [
                piece
                for piece in pasteable_code.pieces(
                    text, formulas=is_bash or place.split(".")[-1] not in _TELLS_THE_TASK
                )
                if f" {' '.join(lines_of(piece))} " not in self._seen  # a quote of what the learner has
            ]
            for place, text in texts.items()
        }
        for place, pieces in offered.items():
            if self._copies(texts[place]) or self._works(pieces) or (not self._can_run and self._defines(pieces)):
                return place
        holding = [place for place, pieces in offered.items() if pieces]
        hints = [piece for place in holding if ".hints." in place for piece in offered[place]]
        if len(holding) > 1 and (self._copies("\n".join(texts.values())) or self._works(hints)):
            return holding[-1]
        return None

    def _copies(self, text: str) -> bool:
        """Whether it has over half of what the known solution adds."""
        wanted = [spaced(line) for line in added_lines("\n".join(self._bases), self._step.solution)]
        weights = {line: len(line.split()) for line in wanted if len(line.split()) > 2}
        said = f" {' '.join(spaced(line.replace('`', ' ').replace('#', ' ')) for line in plain(text).split(chr(10)))} "
        return sum(weight for line, weight in weights.items() if f" {line} " in said) * 2 > sum(weights.values())

    def _defines(self, pieces: list[str]) -> bool:
        """Whether a piece writes out a function that is left to the learner. It is used when nothing can be run."""
        names = {*pasteable_code.defined_in(self._bases[0]), self._step.tests.entry if self._step.tests else ""}
        return any(names & set(pasteable_code.defined_in(piece)) and pasteable_code.has_body(piece) for piece in pieces)

    def _works(self, pieces: list[str]) -> bool:
        if not (self._can_run and self._step.tests):
            return False
        programs = pasteable_code.programs(pieces, self._step.language, self._step.tests.entry, self._bases)
        return any(self._passes(code, entry) for code, entry in programs)

    def _passes(self, code: str, entry: str) -> bool:
        if self._can_run and (code, entry) not in self._tried:
            if len(self._tried) >= _MOST_PROGRAMS or time.monotonic() > self._deadline:
                raise Refusal("bad_patch", "It holds too much code to check. Send less at a time. Nothing was changed.")
            try:
                self._tried[code, entry] = self._runner.passes(self._step, code, entry)
            except UnconfinedError:
                self._can_run = False
        return self._tried.get((code, entry), False)
