"""Grades answers to a problem that has no key.

An answer passes if the problem's page supports it, and does not if the page clearly rules it out. Any other answer
passes as unverified.
"""

import re
from collections.abc import Set
from dataclasses import replace

from leetcode_coach.core.fallback_key import bounds, design_rule
from leetcode_coach.core.fallback_key.tools import entries_for, has_tag
from leetcode_coach.core.grading.costs import Stated, stated_costs
from leetcode_coach.core.grading.cues import Answer, property_cues, quotes
from leetcode_coach.core.grading.grade import UNVERIFIED, Grade
from leetcode_coach.core.grading.notation import rank
from leetcode_coach.core.grading.reasons import GENERIC
from leetcode_coach.core.key import Cost
from leetcode_coach.core.names import find_entry, leaked_names, without_names
from leetcode_coach.core.problem import Problem
from leetcode_coach.core.text import listing, plain
from leetcode_coach.core.toolbox import Toolbox, narrowed

_RECITED = 8
"""An answer that quotes this many properties is copying the vocabulary, and not describing one solution."""
_MOST_STRAYS = 4
_NAME_ONLY_WORDS = 6
_OTHER_SIZES = re.compile(
    r"""(?:\bo|theta|θ)\ ?\((?:n|log|lg|squared|cubed|[^a-z)]|\)(?=\ ?[*+^])){0,200}(?!n|log|lg|squared|cubed)[a-z√]
      | \b(?!n\ ?(?:\*|x|times|by)\ ?n\b)[nmk]\ ?(?:\*|x|times|by)\ ?[nmk]\b | \b[mk]\ ?(?:\^|\*\*|squared) | /
      | \b(?:sqrt|root|digits?|bits?|multiplied|length\ times|amorti[sz]ed|worst)\b""",
    re.VERBOSE,
)
"""Signs that a cost is not in the input's length alone. "O(n * k)" reads as n^2, and may be cheap."""


def _unverified(note: str) -> Grade:
    return replace(UNVERIFIED, feedback=f"{UNVERIFIED.feedback} {note}".strip())


def _own_time(text: str) -> Stated | None:
    """The cheapest time that the learner does not turn down, if it is in plain terms of n."""
    stated = stated_costs(text)
    own = [each for each in stated if each.of == "time" and each.role != "brute"]
    if not own or _OTHER_SIZES.search(plain(text).lower().replace(") / o(", "), o(")):
        return None
    cheapest = min(own, key=lambda each: (rank(each.cost), each.role != "aim"))
    # A bare "O(1)" is read as space, but beside a time that nothing marks it may be the aim.
    constant_time = cheapest.role != "aim" and any(each.cost == "1" for each in stated)
    return None if cheapest.loose or (constant_time and not re.search("(?i)space|memory", text)) else cheapest


def _over_the_bounds(own: Stated, problem: Problem) -> str:
    cost, size = own.cost, bounds.size_of(problem.statement)
    # A search that prunes is exponential on paper and fast in fact.
    if not (size and size.sure) or (cost == "2^n" and size.n < 1000) or has_tag(problem, "backtracking"):
        return ""
    steps = bounds.steps(cost, size.n)
    if steps < bounds.TOO_MANY:
        return ""
    many = "more steps than any computer can take" if cost == "2^n" else f"about {bounds.roughly(steps)} steps"
    reach = f"Here {size.of} can reach {bounds.roughly(size.n)}"
    return f"{reach}, where `{own.words}` is {many}. Only about 10^8 steps fit the time limit."


def _over_the_demand(cost: Cost, problem: Problem) -> str:
    for sentence in bounds.demands(problem.statement):
        asked = _own_time(sentence) if re.search(r"(?i)\b(?:must|should)\b", sentence) else None
        # A demand for O(1) is on one operation, and the learner's figure may be for all of them.
        if asked and asked.cost != "1" and rank(cost) > rank(asked.cost):
            return f'The statement asks for less: "{sentence}"'
    return ""


def grade_cost(step: int, text: str, problem: Problem) -> Grade:
    """Grades step 1 or 5. With no key, only the running time can be checked."""
    own = None if problem.kind == "sql" else _own_time(text)
    if own and (why := _over_the_bounds(own, problem) or _over_the_demand(own.cost, problem)):
        ask = "What running time will you aim for?" if step == 1 else "Count again; if it is right, can you do better?"
        return Grade("partial", f"{why} {ask}")
    return _unverified(design_rule(problem) if step == 1 else "")


def grade_requirements(text: str, problem: Problem, box: Toolbox) -> Grade:
    akin = narrowed(box, problem.kind)
    words = re.findall(r"[^\W_]+", text)
    if not words:
        return Grade("fail", "That list is empty. Say what your data structure or technique must do for you.")
    answer = Answer(without_names(text, akin), box)
    if sum(answer.says(quotes(name, box)) for name in box.properties) >= _RECITED:
        return Grade("fail", "That lists far more than any one solution needs. Give only what this problem needs.")
    said = {name for name in box.properties if answer.says(property_cues(name, box))}
    bare = find_entry(text, akin)
    if leaked_names(bare.name if bare else text, (problem.title, problem.statement), akin) and (
        bare or (not said and len(words) <= _NAME_ONLY_WORDS)
    ):
        return Grade("partial", "That names a tool. What must it do for you?")
    for entry in entries_for(problem, box):
        met = [name for name in entry.properties if name in said]
        if len(met) >= 2 and not GENERIC.issuperset(met):
            return Grade("pass", f"You touched on {listing(met)}. That matches a known way to solve this problem.")
    return UNVERIFIED


def grade_picks(picks: Set[str], problem: Problem, box: Toolbox) -> Grade:
    if all(box.entry(pick).kind != problem.kind for pick in picks):
        what = "a query" if problem.kind == "sql" else "a program, not a query"
        return Grade("partial", f"This problem asks for {what}. Pick what that would use.", "toolbox")
    likely = {entry.name for entry in entries_for(problem, box)}
    strays = len(picks - likely)
    if strays > _MOST_STRAYS + (problem.kind == "sql"):  # an ordinary query has more parts
        return Grade("partial", "That is more than one solution needs. Keep only what you would use.", "toolbox")
    if problem.kind == "sql" or not likely:
        return UNVERIFIED
    if picks & likely and strays <= 1:
        return Grade("pass", "That fits the problem's tags.", "toolbox")
    return _unverified("The problem's tags suggest other tools, but yours may work too.")
