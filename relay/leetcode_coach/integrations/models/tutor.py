"""The three things that a session asks of a model: a reply, a grade, and whether a text is code."""

from collections.abc import Callable
from dataclasses import replace

from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session.effects import CodeOrProseRequest, GradeRequest, Opinion, ReplyRequest
from leetcode_coach.core.session.reply_faults import faults
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox, narrowed
from leetcode_coach.integrations.models import replies
from leetcode_coach.integrations.models.backend import Message, Prompt
from leetcode_coach.integrations.models.chain import Chain
from leetcode_coach.integrations.models.session_context import (
    ROOM,
    alternating,
    background,
    data,
    history,
    instructions,
    standing,
)

REWRITES = 2
_WHY = {
    "name": "named a tool that the learner has not",
    "code": "held code",
    "claim": "spoke of a run that never happened",
    "recital": "repeated this prompt",
}


class Tutor:
    def __init__(self, chain: Chain, box: Toolbox, on_draft: Callable[[str], object] = lambda _: None) -> None:
        """`on_draft` sees each text before the gate does, and so is only for measuring the gate."""
        self._chain = chain
        self._box = box
        self._on_draft = on_draft

    def close(self) -> None:
        self._chain.close()

    def reply(self, request: ReplyRequest, problem: Problem) -> Opinion:
        session = request.session
        limits = "revealed" if session.revealed else "after_code" if session.code_seen else "before_code"
        system = instructions("coach", limits=instructions(limits))
        task = "\n\n" + instructions("hint", rung=request.rung, written=request.written) if request.rung else ""

        def prompt(room: int) -> Prompt:
            first, last = background(problem, self._box, room), standing(session, room) + task
            return Prompt(system, alternating(Message("user", first), *history(session, room), Message("user", last)))

        return self._clean(prompt, replies.reply, session, problem)

    def grade(self, request: GradeRequest, problem: Problem) -> Opinion:
        entries = narrowed(self._box, problem.kind).entries
        vocabulary = sorted({name for entry in entries for name in entry.properties})
        task = instructions(f"{'interview' if request.session.start.interview else 'step'}_{request.step}")
        system = instructions("grade", task=task, vocabulary=", ".join(vocabulary))

        def prompt(room: int) -> Prompt:
            earlier = [data("learner", each, room // 6) for each in request.session.step(request.step).said[-2:]]
            text = "\n\n".join((background(problem, self._box, room), *earlier, data("learner", request.answer)))
            return Prompt(system, (Message("user", text),), replies.grade_schema(vocabulary), "grade", 300)

        opinion = self._clean(prompt, lambda text: replies.grade(text, self._box), request.session, problem)
        return replace(opinion, grade=opinion.grade and replace(opinion.grade, via=opinion.via))

    def code_or_prose(self, request: CodeOrProseRequest) -> Opinion:
        def prompt(room: int) -> Prompt:
            message = Message("user", data("learner", request.text, room))
            return Prompt(instructions("code_or_prose"), (message,), replies.KIND_SCHEMA, "grade", 30)

        return self._ask(prompt, replies.kind, request.session)

    def _clean(
        self, prompt: Callable[[int], Prompt], read: Callable[[str], Opinion], session: Session, problem: Problem
    ) -> Opinion:
        """A draft that passes the gate if one can be had, else the last. The rules then put that one aside."""
        opinion = self._ask(prompt, read, session)
        for left in range(REWRITES, -1, -1):
            text = opinion.grade.feedback if opinion.grade else opinion.reply
            if not text:
                break
            self._on_draft(text)
            found = faults(text, session, problem, self._box)
            if not (found and left):
                break
            why = listing(sorted({_WHY.get(kind, "gave the approach away") for kind in found}))
            rewritten = self._ask(prompt, read, session, instructions("again", why=why))
            if not rewritten.via:
                return replace(opinion, notice=rewritten.notice)
            opinion = rewritten
        return opinion

    def _ask(
        self, prompt: Callable[[int], Prompt], read: Callable[[str], Opinion], session: Session, more: str = ""
    ) -> Opinion:
        def fitted(squeezes: int) -> Prompt:
            made = prompt(ROOM // 3**squeezes)
            return replace(made, messages=alternating(*made.messages, Message("user", more))) if more else made

        answer = self._chain.ask(fitted, read, local=session.local)
        return replace(answer.value or Opinion(), via=answer.via, notice=answer.notice)
