"""The processes in which a learner's code runs. They import nothing else from the coach.

`server` imports one harness and forks a worker for each run. A worker (`main`) is used once, and never sees an
expected answer. On its socket it reads a job, confines itself, and writes a JSON line saying whether that worked,
then one saying whether the code loaded. After that it reads batches of inputs, and writes a line for each input.
"""
