"""`leetcode lesson`: the learner's ways in, and the commands through which a coding agent teaches.

`agent` and `learner` read the arguments of each side. `sitting` is the terminal's loop: it sends work through `bench`,
and `follower` keeps the `screen` level with the relay.
"""

from collections.abc import Sequence

from leetcode_coach_clients.commands.lesson import agent


def main(argv: Sequence[str]) -> int:
    words = [each for each in argv if each != "--json"]
    if words and words[0] in agent.ACTIONS:
        return agent.main([words[0], *["--json"] * ("--json" in argv), *words[1:]])
    from leetcode_coach_clients.commands.lesson import learner

    return learner.main(argv)
