"""The daemon. `python -m leetcode_coach.relay` runs it."""
