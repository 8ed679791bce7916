"""Desktops and phones work sessions against a real relay process, while a seed decides what goes wrong.

    PYTHONPATH=tests .venv/bin/python -m simulation --seed 1 --requests 100000

| Part | Files |
|---|---|
| The run: rounds, restarts, outages and clock jumps | run.py, mishaps.py |
| The relay's process, and bugs to plant in it | relay.py, host.py, plants.py |
| The clients, and what they ask for | client.py, desktop.py, phone.py, learner.py |
| The database, at the wire | database.py |
| The checks | record.py, logs.py, checks.py, leaks.py |

The seed fixes which mishap comes after how many requests, and each client's dice. It does not fix how threads and
processes interleave, and a learner acts on what it has heard so far, so two runs of a seed are alike and not the same.
A run that fails keeps its folder.
"""
