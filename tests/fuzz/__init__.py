"""Fuzzing of the parsers that we wrote. `tests/fuzz/run --help` says how to make a long run.

`targets/` says what is fed to each parser and what must hold. `mutate` makes the inputs, `harness` runs a target in a
`child` process under caps on time and memory, and `command` is the command line.
"""
