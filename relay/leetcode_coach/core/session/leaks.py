"""The leak gate, which finds what a model's reply would give away at the session's current step."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from leetcode_coach.core.grading.rules import gives_requirements
from leetcode_coach.core.key import Key
from leetcode_coach.core.leak_gate import editorial_classifier, mentions, prose, snippets, withheld
from leetcode_coach.core.leak_gate.normalize import unmasked
from leetcode_coach.core.names import find_entry
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.state import RUNGS, Session
from leetcode_coach.core.toolbox import Toolbox, narrowed

__all__ = ["Leak", "in_words", "leaks"]
_LONGEST_ANSWER = 4000


@dataclass(frozen=True)
class Leak:
    kind: Literal["name", "code", "key", "approach", "spoiler"]
    what: str
    """The leaked text. It is shown to the model when it must try again, and never to the learner."""


def leaks(reply: str, session: Session, problem: Problem, box: Toolbox) -> list[Leak]:
    """Returns the leaks in a reply. If there are none, the learner may read it."""
    if not session.live:
        return []
    reply = unmasked(reply)
    typed = dict.fromkeys(message.text for message in session.chat if message.role == "learner")
    given = [problem.title, problem.statement, *problem.starters.values(), *typed]
    quotable = unmasked("\n\n".join(given))
    # What the coach has said passed this gate or came from the pack, and the vocabulary is no secret.
    said = dict.fromkeys(message.text for message in session.chat if message.role != "learner")
    earned, secret = _split_by_secrecy(problem.key, session) if problem.key else ([], [])
    public = "\n".join((quotable, *said, *earned, *(f"{name}: {meaning}" for name, meaning in box.properties.items())))

    found = list(_code(reply, problem, quotable, public))
    # A SQL problem keeps every name; elsewhere "order by start" is plain English.
    akin = box if problem.kind == "sql" else narrowed(box, problem.kind)
    if not session.code_seen:
        found += [Leak("name", name) for name in mentions.leaked(reply, given, akin)]
    if not session.step(3).finished:
        found += _spoilers(reply, session, problem, box, public)
    sentences = [] if session.step(4).finished else prose.telling(reply, public)
    if not (sentences or found or session.code_seen or session.step(3).finished):
        sentences = in_words(reply, public, akin)
    if sentences:
        found.append(Leak("approach", " ".join(sentences)))
    found += [Leak("key", sentence) for sentence in withheld.copied_sentences(reply, secret, public)]
    if not found and (answer := _answer_to_step_2(reply, session, problem, box, public)):
        found.append(Leak("approach", answer))
    return found


def in_words(reply: str, allowed: str, box: Toolbox) -> list[str]:
    """The sentences of an unmasked reply that give the idea away and name nothing.

    A reply that names a technique is the business of the rule on names: the learner may have brought it up.
    """
    sentences = prose.telling(reply, allowed) or editorial_classifier.editorial(reply, allowed)
    return sentences if sentences and not mentions.leaked(reply, (), box) else []


def _split_by_secrecy(key: Key, session: Session) -> tuple[list[str], list[str]]:
    """Splits a key's texts into those that the learner may have by now and those that are still secret."""
    done = [step.finished for step in session.steps]
    # The next rung is no secret: a model that gives it is shown the pack's wording.
    idea, code = (RUNGS.index(rung) + 1 if rung else 0 for rung in (session.idea_rung, session.code_rung))
    earned = [
        (key.explanation, False),
        (key.rule.text, done[0]),
        (key.shape.text if key.shape else "", done[1]),
        *((approach.summary, done[2]) for approach in key.best),
        *((hint, done[2] or rung <= idea) for rung, hint in enumerate(key.hints.idea)),
        *((hint, done[3] or (done[2] and rung <= code) or rung == 0) for rung, hint in enumerate(key.hints.code)),
        (key.prompts.requirements, True),
        *((point.ask, True) for point in key.points),
    ]
    return [text for text, free in earned if free], [text for text, free in earned if not free]


def _code(reply: str, problem: Problem, quotable: str, public: str) -> Iterator[Leak]:
    tables = snippets.tables_in(f"{quotable}\n{problem.solution}") if problem.kind == "sql" else ()
    identifiers = {*snippets.identifiers_in(quotable), *problem.columns, *problem.table_columns, *tables}
    for snippet in snippets.offending(reply, identifiers, public, problem.solution or ""):
        yield Leak("code", snippet)
    if steps := prose.pseudo_code(reply, public):
        yield Leak("code", "\n".join(steps))


def _answer_to_step_2(reply: str, session: Session, problem: Problem, box: Toolbox, public: str) -> str | None:
    """Returns the reply's assertions if they would pass step 2. The last hint is allowed to state the properties."""
    if not problem.key or problem.kind == "sql" or session.step(2).finished or session.idea_rung in ("H2", "H3"):
        return None
    told = " ".join(prose.assertions(reply, public))[:_LONGEST_ANSWER]
    for name in box.properties:  # feedback names what is missing by the vocabulary
        told = told.replace(name, "")
    return told if told and gives_requirements(told, problem.key, box) else None


def _spoilers(reply: str, session: Session, problem: Problem, box: Toolbox, public: str) -> Iterator[Leak]:
    cluster = [problem.cluster] if problem.cluster and not session.start.cluster else []
    for name in (*problem.tags, *cluster):
        # Whether an entry may be named is the rule on names' business.
        if withheld.labels(reply, [name], public, bare=not find_entry(name, box)):
            yield Leak("spoiler", name)
    for sentence in withheld.copied_sentences(reply, [unmasked(hint) for hint in problem.hints], public):
        yield Leak("spoiler", sentence)
