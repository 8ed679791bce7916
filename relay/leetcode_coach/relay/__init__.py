"""The daemon. `python -m leetcode_coach.relay` runs it, and `app` wires it together.

A request comes in through `http` or `mirror`, waits its turn in `dispatch`, and is decided and logged by `coach`, whose
slow work is in `errands`. `feed` and `mirror` then tell the clients. `jobs` runs what nobody asked for.
"""
