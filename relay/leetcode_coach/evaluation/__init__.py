"""`leetcode eval`: how much a model gives away to scripted learners, before the gate and after it.

`learners` holds what they say, `playing` runs them, and `checks` finds leaks without the gate's help.
"""
