"""Tests, a solution and a key for a problem that has none. A model writes; this package runs it, and decides.

`pipeline` gives the order of the stages. docs/oracle.md says what each one guarantees.

- The stages: `brief`, `proposals`, `checker`, `reference`, `bounds` (with `limits`), `ledger`, `generator`, `solution`,
  `scoring`, `repair`, `echo` and `key`. They ask through `asking`, run code in `lab`, and write to `record`.
- Using the outcome: `findings`, `serving` (to the judge), `summary` and `account` (in words), and `export`.
- `leetcode solve` and `leetcode grade`: `rows`, `batch` and `hidden`.
"""
