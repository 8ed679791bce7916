"""Python runs on the interpreter that runs the coach. Start at `harness`."""

from leetcode_coach.judge.languages.interface import Language

PYTHON = Language(
    "python3", "functions", f"{__name__}.harness", packages=("sortedcontainers",), measures="time and space"
)
