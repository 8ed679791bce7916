"""Tests, a solution and a key for a problem that has none. A model writes; this package runs it, and decides.

`pipeline` gives the order of the stages. docs/oracle.md says what each one guarantees.
"""
