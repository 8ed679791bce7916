"""Running code: in a confined worker, against cases whose answers stay outside it.

Start at `judge`, which runs a `suite` (a `task` with its further `cases`) and words the outcome in `report`.

- `calls/` and `queries/` make a task from a pack problem or a statement: for functions and programs, and for SQL.
- `sandbox`, `forks` and `shell` start and limit the processes of `worker/`, where alone a learner's code runs.
- `shrink` and `moves` make a failing input smaller, and `growth` measures how the work grows.
- `figures` and `art` draw values. `compare`, `trees` and `values` compare, convert and bound them.
- `pack_check` and `mutation/` test a pack problem itself.
"""
