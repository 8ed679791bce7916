"""Where code runs, confined and under limits.

- `interface` is all that the rest of the judge knows of a sandbox.
- `native/` implements it with this machine's processes.
- `worker/` is the code that runs inside those processes. They import this file too, so it must import nothing.
"""
