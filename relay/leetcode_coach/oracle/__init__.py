"""Builds tests, a solution and a key for a problem that has none. A model writes them, and this package tests them.

Start at `pipeline`, which runs the `stages/` in order. docs/oracle.md says what each stage guarantees.

- The stages see a `public_problem`, ask through `model_calls`, run code with `code_runner`, and fill in a `record`.
- `disputes` gives the record as the learner may use it. `suite` hands that to the judge, `summary` and `ledger_view`
  describe it, and `export` makes a pack problem of it.
- `batch/` serves `leetcode solve` and `leetcode grade`.
"""
