"""The daemon. `python -m leetcode_coach.relay` runs it, and `app` wires it together.

A request comes in through `http` or `mirror`, waits its turn in `dispatch`, and goes to the engine, which `coach` has
wired to the store. `session_effects` and `lesson_service` do the slow work that the rules ask for. `event_stream` and
`mirror` then tell the clients. `jobs` runs the scheduled work.
"""
