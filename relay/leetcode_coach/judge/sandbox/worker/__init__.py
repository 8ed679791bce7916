"""The code that runs inside the sandbox's processes. It knows nothing of problems or of their answers.

`fork_server` imports one language's harness, and forks a worker for each run. A worker (`main`) is used once. It reads
a job from its socket and confines itself. It writes one JSON line to say whether that worked, and another to say
whether the code loaded. Then it reads batches of inputs, and writes one line for each input.

`launcher` confines itself and becomes another program, for languages that have no harness.
"""
