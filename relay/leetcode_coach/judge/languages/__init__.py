"""The languages that run, one folder each.

To add a language:

1. Make a folder here, whose `__init__.py` describes it with an `interface.Language`.
2. Write its `harness.py`, which loads the learner's code inside the sandbox.
3. List it in `registry`. Add its name to `RUNNABLE` in `core.languages`, and to `RUNS_CASES` in `core.lesson`.

Names, file suffixes and starter code exist for languages that do not run too, and the layers below the judge need
them. They are in `core.languages` and `problems.packs.starters`.
"""
