"""The languages that run, one folder each.

To add a language:

1. Make a folder here, whose `__init__.py` describes it with an `interface.Language`.
2. Write its `harness.py`, which loads the learner's code inside the sandbox.
3. List it in `registry`, and add its name to `core.languages.RUNNABLE`.

`problems.starters` writes starter code, also for languages that do not run.
"""
