"""The question that follows a pass, with no model.

Rules can hear that a word was used, and not that a sentence is true. So the tutor says what it heard, and two checks
settle whether the idea is understood. Where a step has no check, the answer is recorded as unchecked.
"""

import re

from msgspec.structs import replace

from leetcode_coach.core.check import LETTERS, Check, letter_choice, shuffled
from leetcode_coach.core.grading.cues import Answer
from leetcode_coach.core.grading.words import stem, tokens
from leetcode_coach.core.lesson.document import Step
from leetcode_coach.core.lesson.events import Acted, Dialogue
from leetcode_coach.core.lesson.patch import Json
from leetcode_coach.core.lesson.state import Lesson
from leetcode_coach.core.pleas import is_plea, wants_answer
from leetcode_coach.core.text import listing, plain
from leetcode_coach.core.toolbox import Toolbox
from leetcode_coach.lessons import follow_up_answers
from leetcode_coach.lessons.follow_up_answers import Idea
from leetcode_coach.lessons.tutors.hunk_purpose import quotation

TRIES = 2
"""The learner has this many tries in their own words, and again at each check."""
TO_PASS = 2
"""This many checks must be right at the first choice. A guess gets one of them one time in four."""
_MOST_QUOTED = 4
_OPEN_QUESTION = re.compile(r"\W*(?:what|why|how|where|which|who|(?:can|could|would|will) (?:you|u))\b", re.IGNORECASE)
_GUESS = re.compile(r"(?:is|are|does|would|will) (?:it|that|they|the)\b|don'?t know how (?!to)", re.IGNORECASE)
_SMALL_WORDS = (
    "not no know sure tell do can it is of to at in that this with what when which there they would have just"
)
_STOP_WORDS = {stem(word) for word in _SMALL_WORDS.split()}
"""Alone, these say nothing of an idea, though a cue may be made of them."""


def heard(text: str, step: Step, box: Toolbox) -> list[str]:
    """The learner's words that met a cue, or that the idea has too. The question's own words are not enough."""
    text, given = _attempt(text), _STOP_WORDS | {stem(word) for word in tokens(step.why)}
    answer = Answer(text, box, step.cues)
    stems = {each for evidence in answer.evidence(step.cues) if evidence - given for each in evidence} - _STOP_WORDS
    if not stems and (idea := follow_up_answers.written().get(step.why)):
        shared = (answer.words & {stem(word) for word in tokens(idea.text) if len(word) > 3}) - given
        stems = set(shared) if len(shared) > 1 else stems
    words = [word for word in dict.fromkeys(tokens(text)) if word.isalnum()]
    return [word for word in words if stem(word) in stems] or [
        word for word in words if stems and Answer(word, box, step.cues).words & stems
    ]


def _attempt(text: str) -> str:
    """Drops the parts that only ask for help, so that "zero clue" is not taken to mention zero."""
    if not is_plea(text) or _GUESS.match(plain(text)):
        return text
    return ", ".join(part for part in re.split(r"[,.;!\n]", text) if not is_plea(part))


def is_question(lesson: Lesson, text: str, box: Toolbox) -> bool:
    """Whether it is for the tutor to answer. "Is it infinite recursion?" is rather a guess."""
    if not (lesson.step and is_plea(text)) or wants_answer(text):
        return False
    return bool(_OPEN_QUESTION.match(plain(text)) or ("?" in text and not heard(text, lesson.step, box)))


def needs_judging(lesson: Lesson, text: str) -> bool:
    """Whether a model should judge the answer. A choice, or a first request for help, needs no model."""
    dialogue = lesson.work.dialogue or Dialogue()
    is_choice = dialogue.options or lesson.work.comparing
    return bool(lesson.asking and not is_choice and (dialogue.pleas or not is_plea(text)))


def judged(lesson: Lesson, text: str, feedback: str, *, right: bool) -> Json:
    """Returns the patch that records a model's verdict on the answer."""
    dialogue = lesson.work.dialogue or Dialogue()
    if is_plea(text):
        return _reply(feedback, replace(dialogue, open=False), explained=False)
    tries = (*dialogue.tries, text)
    return _reply(feedback, replace(dialogue, tries=tries, open=not right and len(tries) < TRIES), explained=right)


def is_last_try(lesson: Lesson, text: str) -> bool:
    return is_plea(text) or len((lesson.work.dialogue or Dialogue()).tries) + 1 >= TRIES


def answer(lesson: Lesson, act: Acted, box: Toolbox) -> Json:
    step, dialogue, text = lesson.step, lesson.work.dialogue or Dialogue(), act.text
    if not (step and lesson.asking):  # it was sent twice, and the first settled the question
        return {}
    idea = follow_up_answers.of_step(step, box)
    if idea and dialogue.options:
        if set(dialogue.options) != set(_open_check(idea, dialogue).options):
            return _ask(lesson, idea, dialogue, "This check has been reworded since you saw it. Choose again.")
        if (choice := _choice(text, dialogue.options)) is not None:
            return _chosen(lesson, idea, dialogue, choice, has_words=_has_words(dialogue, step, idea, box))
        return _beside_check(dialogue, text, heard(text, step, box))
    if len(re.findall(r"\w", text)) < 2:
        return _reply("Say it in a few words of your own first. That did not count as a try.", dialogue)
    words = heard(text, step, box)
    if is_plea(text) and not words:
        return _answer_plea(lesson, idea, dialogue)
    dialogue = replace(dialogue, tries=(*dialogue.tries, text))
    if not idea:
        noted = "Noted. With no model I cannot check it, so it is recorded as unchecked."
        return _reply(noted + _from_the_commit(lesson), replace(dialogue, open=False))
    if words := words or heard(" ".join(dialogue.tries), step, box):
        return _ask(
            lesson, idea, dialogue, f"You mentioned {_quoted(words)}. I can only match key words, so here is a check."
        )
    if len(dialogue.tries) < TRIES and not _is_on_topic(text, step, idea):
        more = "Add to it: what happens on a small example? What you have said still counts."
        return _reply(f"I go by key words, and have not heard one yet. {more}", dialogue)
    return _ask(lesson, idea, dialogue, "I cannot place that, though it may well be right. Here is a check.")


def _choice(text: str, options: tuple[str, ...]) -> int | None:
    """Where the options speak of numbers, "3" may be the learner's answer, and not the third option."""
    is_number = letter_choice(text) is not None and letter_choice(re.sub(r"\d", "", text)) is None
    return None if is_number and re.search(r"\d", "".join(options)) else letter_choice(text, options)


def _has_words(dialogue: Dialogue, step: Step, idea: Idea, box: Toolbox) -> bool:
    said = " ".join(dialogue.tries)
    return bool(heard(said, step, box)) or _is_on_topic(said, step, idea)


def _is_on_topic(text: str, step: Step, idea: Idea) -> bool:
    """Cues miss many right answers, so a word of the step or a piece of notation is enough to go on to the check."""
    about = " ".join((step.body_md, step.task_md, *step.hints, idea.text, *idea.checks[0].options))
    said, known = ({stem(word) for word in tokens(each) if len(word) > 3} for each in (text, about))
    return bool(said & known - _STOP_WORDS - {stem(word) for word in tokens(step.why)} or re.search(r"[\d(\[^]", text))


def _answer_plea(lesson: Lesson, idea: Idea | None, dialogue: Dialogue) -> Json:
    dialogue = replace(dialogue, pleas=dialogue.pleas + 1)
    if dialogue.pleas == 1:
        then = "I will give you choices" if idea else "we will leave it there"
        nudge = "Follow your code by hand on a small example, and say what you see. A guess is welcome."
        return _reply(
            f"That is fine, and does not count as a try. {nudge} If you still do not know, say so: {then}.", dialogue
        )
    if idea:
        return _ask(lesson, idea, dialogue, "Then try it with choices.")
    return _reply("We will leave it there." + _from_the_commit(lesson), replace(dialogue, open=False), explained=False)


def _open_check(idea: Idea, dialogue: Dialogue) -> Check:
    return idea.checks[min(dialogue.check, len(idea.checks)) - 1]


def _ask(lesson: Lesson, idea: Idea, dialogue: Dialogue, lead: str, *, explained: bool | None = None) -> Json:
    check = _open_check(idea, dialogue)
    asked = replace(dialogue, question=check.question, options=tuple(shuffled(check, lesson.id)), ruled_out=())
    return _reply(lead, asked, explained=explained)


def _beside_check(dialogue: Dialogue, text: str, words: list[str]) -> Json:
    left = listing([letter for n, letter in enumerate(LETTERS) if n not in dialogue.ruled_out], "or")
    if not words:
        return _reply(f"That does not count as a try. Choose the nearest: {left}.", dialogue)
    tries = (*dialogue.tries[:TRIES], text)
    return _reply(
        f"You mentioned {_quoted(words)}. The check still needs a letter: {left}?", replace(dialogue, tries=tries)
    )


def _chosen(lesson: Lesson, idea: Idea, dialogue: Dialogue, choice: int, *, has_words: bool) -> Json:
    """The idea is told only after the last check, which it would give away."""
    if choice in dialogue.ruled_out:
        return _reply(f"{LETTERS[choice]} is ruled out already. Choose another.", dialogue)
    check, said = _open_check(idea, dialogue), f"Yes, {LETTERS[choice]}."
    if wrong := next((each for each in check.wrong if each.text == dialogue.options[choice]), None):
        said = f"Not {LETTERS[choice]}. {wrong.why}"
        dialogue = replace(dialogue, ruled_out=(*dialogue.ruled_out, choice))
        if len(dialogue.ruled_out) < TRIES:
            return _reply(f"{said} Choose again.", dialogue, explained=False)
        said += f"\n\nIt is {LETTERS[dialogue.options.index(check.right)]}: {check.right}"
    has_missed = bool(dialogue.ruled_out or (lesson.step and lesson.step.explained is False))
    explained = False if has_missed else None
    if dialogue.check < len(idea.checks):
        onward = replace(dialogue, check=dialogue.check + 1)
        return _ask(lesson, idea, onward, f"{said}\n\nOne more check, and then the idea.", explained=explained)
    # Choices may be right by luck, so with no words of their own beside them, they confirm nothing.
    if not has_missed and has_words and dialogue.check >= TO_PASS:
        explained = True
    return _reply(f"{said}\n\n**The idea.** {idea.why} {idea.text}", replace(dialogue, open=False), explained=explained)


def _from_the_commit(lesson: Lesson) -> str:
    hunks = lesson.start.material.hunks[lesson.current - 1 : lesson.current]
    return f" The author's reason was:\n\n{quotation(hunks[0].message)}" if hunks and hunks[0].message else ""


def _quoted(words: list[str]) -> str:
    return listing([f"“{word}”" for word in words[:_MOST_QUOTED]])


def _reply(text: str, dialogue: Dialogue, *, explained: bool | None = None) -> Json:
    verdict = {} if explained is None else {"step_patch": {"explained": explained}}
    return {"feedback": {"status": "comment", "md": text}, "dialogue": dialogue} | verdict
