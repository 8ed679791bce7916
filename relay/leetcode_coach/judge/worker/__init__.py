"""The process in which a learner's code runs. It is used once, and never sees an expected answer.

It reads one job as JSON from standard input, confines itself, and writes one JSON line saying whether that
worked. Then it writes a line for each input. It imports nothing else from the coach.
"""
