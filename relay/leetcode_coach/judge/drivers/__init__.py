"""What the languages' harnesses share: building an input, calling the code with it, and writing out its answer.

All of it runs inside the sandbox. Start at `driver`.
"""
