"""The toolbox: the entries that ship with the coach, and the learner's own."""

from leetcode_coach.problems.toolbox_file import load_safe

__all__ = ["load_safe"]
