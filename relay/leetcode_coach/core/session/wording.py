"""The coach's messages that do not come from a key. Every client shows them, so they name no command or button."""

from collections.abc import Sequence

from leetcode_coach.core import markdown_escape
from leetcode_coach.core.code import fenced
from leetcode_coach.core.fallback_key import prompts_for, summary
from leetcode_coach.core.grading.grade import Grade
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.session import interview
from leetcode_coach.core.session.state import Session
from leetcode_coach.core.text import listing, plain
from leetcode_coach.core.toolbox import Toolbox

# A sample answer must not give the problem away. Each is filed under the toolbox entry that it describes.
_SAMPLES = {
    "trie": 'for "suggest words as I type": `req: words that start alike share storage; one step per letter`',
    "heap": 'for "treat the most urgent patient": `req: gives the smallest on demand; cheap to add one`',
}
_SHAPE_SAMPLE = 'for "rainfall by town": `shape: columns town, total; one row per town that had rain; grouped by town`'
_STEP_1 = {
    "algorithm": "**Set the design rule.** Say what brute force costs, and the time and space you will aim for.",
    "sql": "**Set the design rule.** Say what ties or repeats, NULLs and an empty table must do to the result.",
}
_STEP_2 = {
    "algorithm": "**List the requirements.** Give two or three properties of what you need, without naming it.",
    "sql": "**Give the shape.** Say which columns come out, what one row stands for, and the grouping, if any.",
}
_NEXT_ACTION = {
    1: "Give your design rule for step 1",
    2: "Answer step 2, starting with `{label}`",
    3: "Pick from the toolbox",
    4: "Run your code to see a failing input",
    5: "Write your post-mortem",
}
_LOOK_AGAIN = {
    1: "How slow is brute force on the largest input, and what running time would be fast enough?",
    2: "What must your data structure or technique do for you, and how fast must it do that?",
    5: "Why must the answer be right, and what does it cost on the largest input?",
}
_FROM_THE_LIST = "Reread your answer to step 2, and look in the toolbox for a tool with those properties."
_WAY_IN = {
    1: "Think of the simplest method, and estimate its steps on the largest input. A rough figure is fine.",
    2: "Solve an example on paper. What did you have to remember, and what did you keep looking up?",
    3: _FROM_THE_LIST,
    5: "Follow your code through the first example, and say what is true after each round.",
}
_WAY_IN_SQL = {
    1: "Change the example: add a repeated row, then a NULL, then empty the table. What should come out each time?",
    2: "Take one row of the example's result. Which rows of the tables did it come from?",
    3: _FROM_THE_LIST,
    5: "Follow your query through the example, and say why one row comes out and another stays out.",
}
CHOOSE = {
    2: "**Answer the check.** Choose one of the four options, or try again in your own words.",
    5: "**Answer the check.** Choose one of the four options.",
}
OFFER = "That reads like an answer to this step. Say `grade it`, and I will grade it as one."
LADDER_TOP = "That was the last hint. Try an answer, or say `reveal` to see the solution and end the session."
POSTMORTEM_HINT = (
    "There are no more hints at this step. Explain your code to someone who doubts it: "
    "why must its answer be right, and what does it cost on the largest input?"
)
YOURS_TO_FIND = "That is yours to find. Say `hint` to get one step closer, or `reveal` to see it and end the session."
HELD_BACK = "My reply would have given too much away, so here is a hint instead."
NOW_SUBMIT = "It passes here. Now submit it on LeetCode: step 5 opens when it is accepted."
WHAT_MUST_IT_DO = "That names a tool. Leave the name out, and list what it must do for you. This try did not count."


def label(problem: Problem) -> str:
    return "shape:" if problem.kind == "sql" else "req:"


def opening(problem: Problem, *, retest: bool) -> str:
    title = f"{problem.number}. {problem.title}" if problem.number else problem.title
    note = (
        "\n\nThis is a re-test, so solve it from memory. It is judged here: do not submit it to LeetCode again."
        * retest
    )
    return f"# {title}\n\n{problem.statement}{note}"


def prompt(step: int, problem: Problem, *, hinted: bool = False, needs_accepted: bool = False) -> str:
    """Returns the instructions for a step."""
    own = prompts_for(problem)
    match step:
        case 1:
            parts = [_STEP_1[problem.kind], own.constraint]
        case 2:
            parts = [_STEP_2[problem.kind], own.requirements, f"A sample, {_sample(problem)}"]
        case 3:
            parts = ["**Pick from the toolbox.** Choose the entry, or the few, that your plan needs."]
        case 4:
            parts = ["**Write the code.**" + " Try it here if you like, then submit it on LeetCode." * needs_accepted]
        case _:
            ask = "why it works, what it costs" + ", and what each hint told you" * hinted
            parts = [f"**Write the post-mortem.** In your own words: {ask}.", own.postmortem]
    return "\n\n".join(filter(None, parts))


def _sample(problem: Problem) -> str:
    if problem.kind == "sql":
        return _SHAPE_SAMPLE
    used = {name for approach in (problem.key.approaches if problem.key else ()) for name in approach.entries}
    return _SAMPLES["heap" if "trie" in used or "Trie" in problem.tags else "trie"]


def gate_note(problem: Problem) -> str:
    what = "the result's columns, rows and grouping" if problem.kind == "sql" else "the properties you need"
    return f"Code comes after step 2, so I have not run that. First send `{label(problem)}` and {what}."


def no_model(session: Session, problem: Problem, *, failed: bool = False) -> str:
    lack = "No model answered" if failed else "I have no model to chat with"
    if session.revealed:
        return f"{lack}. Retype the solution from memory and run it to check yourself."
    return f"{lack}, so I can only grade answers and give hints. {_next_action(session, problem)}, or say `hint`."


def to_a_plea(session: Session, problem: Problem) -> str:
    """Answers a plea for help when there is no model. In an interview, the answer gives no help."""
    if session.check or session.start.interview:
        return f"That did not count as a try. {no_model(session, problem)}"
    way_in = (_WAY_IN_SQL if problem.kind == "sql" else _WAY_IN)[session.current]
    more = "" if session.current == 5 else " Say `hint` for help with this particular problem."
    return f"That did not count as a try. I have no model to chat with, but here is one way to start. {way_in}{more}"


def _next_action(session: Session, problem: Problem) -> str:
    if session.check:
        return "Answer the check with A, B, C or D"
    if session.start.interview and session.current != 4:
        return f"Give your {interview.stage(session.current, problem.kind).lower()}"
    return _NEXT_ACTION[session.current].format(label=label(problem))


def beside_the_key(words: Sequence[str]) -> str:
    """Quotes the learner's post-mortem, so that they can compare it with the key."""
    tries = (markdown_escape.paragraph([*map(markdown_escape.inline, plain(text).split("\n"))]) for text in words)
    quotes = ["> " + text.replace("\n", "\n> ") for text in tries if text]
    return "\n\n".join(("**You wrote**", *quotes)) if quotes else ""


def plain_feedback(grade: Grade, step: int, problem: Problem) -> str:
    """Returns safe feedback to use when the leak gate has stopped a model's."""
    if grade.passed:
        return "That is a good answer."
    needs = (need for approach in (problem.key.best if problem.key else ()) for need in approach.needs)
    return next((need.ask for need in needs if need.property in grade.missing), _LOOK_AGAIN[step])


def case_dropped(left: int) -> str:
    rest = "" if left else " From here on, only the statement's examples count."
    return f"That case is dropped, and will not count against any code again.{rest} Run your code again."


def the_key(problem: Problem, box: Toolbox, why: str = "") -> str:
    """Returns the answer key as Markdown. `why` replaces the key's explanation if the learner took another approach."""
    key = problem.key
    if key is None:
        return summary(problem, box)
    shape = f"**Shape.** {key.shape.text}\n\n" if key.shape else ""
    approaches = "\n".join(
        f"- **{listing(each.entries)}**{' (does not meet the design rule)' * each.slower}: {each.summary} "
        f"Properties: {', '.join(need.property for need in each.needs)}."
        for each in key.approaches
    )
    return (
        f"**Why it works.** {why or key.explanation}\n\n**Design rule.** {key.rule.text}\n\n{shape}"
        f"**Approaches**\n\n{approaches}"
    )


def solution(problem: Problem, box: Toolbox) -> str:
    if problem.solution is None:
        lack = "I have no verified solution to this problem, and will not guess one."
        return " ".join(filter(None, (lack, problem.vouching, f"See {problem.url}")))
    code = fenced(problem.solution, "sql" if problem.kind == "sql" else "python")
    return "\n\n".join(filter(None, (code, problem.vouching, the_key(problem, box))))
