"""The judge runs code in a sandbox, against cases whose answers stay outside that sandbox.

Start at `judge`. It runs a `suite`, which is a `task` with its further `cases`, and `report` words the outcome.

- `tasks/` makes a task from a pack problem or from a statement.
- `languages/` has one folder for each language that runs. `drivers/` holds what their harnesses share.
- `sandbox/` starts and confines the processes in which the code runs.
- `shrink` and `shrink_steps` make a failing input smaller, and `growth` measures how the work grows with the input.
- `figures` and `text_figures` draw inputs and answers, and `trees` converts binary trees.
- `authoring/` tests a pack problem itself, for `leetcode pack check`.
"""
