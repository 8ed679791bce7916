"""Solving and grading a whole file of tasks, for `leetcode solve` and `leetcode grade`."""
