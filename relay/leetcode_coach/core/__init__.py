"""The pure rules. Nothing here reads a file, a clock or a random number.

`decide` turns a `state` and one of the `commands` into `events`, and `view` says what the learner may see. Answers are
marked in `grading`, a model's replies pass `leak_gate`, and `fallback_key` stands in for a key outside the pack.
"""
