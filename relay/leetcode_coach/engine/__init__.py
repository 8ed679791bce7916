"""The one path that every request takes, for problems and lessons alike.

The engine is given its storage, its clock and a function that performs effects. It starts no thread and takes no lock,
so it runs wherever Python does. Start reading at `engine.py`, and then `transaction.py`.
"""
