"""A substitute for the answer key of a problem outside the pack, made from its tags, its bounds and the toolbox."""

import re

from leetcode_coach.core.fallback_key import bounds, ladders
from leetcode_coach.core.fallback_key.tools import entries_for, has_tag
from leetcode_coach.core.key import Hints, Prompts
from leetcode_coach.core.names import named_entries
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import listing
from leetcode_coach.core.toolbox import Toolbox

__all__ = ["design_rule", "entries_for", "hints_for", "prompts_for", "summary"]

_QUESTIONS = {
    "design": "What must each operation do, and what may each one cost?",
    "tree": "What does each call return, and what does it need from the calls below it?",
    "dynamic programming": "What is remembered, and how is it used again?",
}


def design_rule(problem: Problem) -> str:
    """Returns the design rule that the statement implies, or an empty string if it implies none."""
    size = None if problem.kind == "sql" else bounds.size_of(problem.statement)
    asked = (f'The statement says: "{each}"' for each in bounds.demands(problem.statement)[:2])
    return " ".join([*([bounds.rule_from(size)] if size else []), *asked])


def prompts_for(problem: Problem) -> Prompts:
    """What each step asks besides its general wording."""
    if problem.key:
        return problem.key.prompts
    size = None if problem.kind == "sql" else bounds.size_of(problem.statement)
    reach = f"Here {size.of} can reach about {bounds.roughly(size.n)}. What does that rule out?" if size else ""
    question = next((question for tag, question in _QUESTIONS.items() if has_tag(problem, tag)), "")
    return Prompts(reach, question, "")


def hints_for(problem: Problem, box: Toolbox) -> Hints:
    if problem.key:
        return problem.key.hints
    idea, code = (ladders.SQL_IDEA, ladders.SQL_CODE) if problem.kind == "sql" else (ladders.IDEA, ladders.CODE)
    entry = next(iter(entries_for(problem, box)), None)
    usable = [name for name in (entry.properties if entry else ()) if _tells_nothing(name, problem, box)]
    if not (entry and usable):
        return Hints(idea, code)
    if entry.name in ladders.BY_ENTRY:
        picture, question = ladders.BY_ENTRY[entry.name]
        idea = (f"{picture} Work the first example by hand with that in mind.", f"{question} Write it down.", *idea[2:])
    # The first property is the one that marks the entry out, so it is kept for the last rung.
    telling, other = usable[0], usable[:2][-1]
    guess = "I have no answer key for this problem, so this hint is a guess from similar problems."
    achieve = f'{guess} Aim for a method of which you can say: "{box.properties[other]}" Try that on an example.'
    answer = "shape" if problem.kind == "sql" else "list"
    named = f"The missing piece probably has this property: **{telling}**. {box.properties[telling]}"
    keep_true = f'In the usual plan, one part of the code makes this true: "{box.properties[telling]}" Write that part.'
    return Hints(
        (*idea[:2], idea[2] if problem.kind == "sql" else achieve, f"{named} Say how that fits, in your {answer}."),
        (*code[:2], code[2] if problem.kind == "sql" else keep_true, code[3]),
    )


def _tells_nothing(name: str, problem: Problem, box: Toolbox) -> bool:
    """Whether a property can be shown: neither it nor its meaning holds an entry's name or one of the tags."""
    text = f"{name}. {box.properties[name]}"
    tagged = any(re.search(rf"\b{re.escape(tag)}\b", text, re.IGNORECASE) for tag in problem.tags)
    return not (tagged or named_entries(text, box))


def summary(problem: Problem, box: Toolbox) -> str:
    """Returns the notes that are shown at the end of a session in place of the key."""
    rule, entries = design_rule(problem), entries_for(problem, box)
    tools = "\n".join(f"- **{entry.name}**: {', '.join(entry.properties)}" for entry in entries)
    hints = "\n".join(f"{n}. " + hint.replace("\n", "\n   ") for n, hint in enumerate(problem.hints, 1))
    parts = [
        rule and f"**Design rule.** {rule}",
        problem.columns and f"**Columns.** {listing([f'`{name}`' for name in problem.columns])}.",
        problem.tags and f"**Tags.** {', '.join(problem.tags)}.",
        tools and f"**Likely tools**\n\n{tools}",
        hints and f"**LeetCode's hints**\n\n{hints}",
    ]
    found = [part for part in parts if isinstance(part, str) and part]
    lead = "I have no answer key for this problem." + " These notes from its page are unverified." * bool(found)
    return "\n\n".join([lead, *found])
