"""The commands of `leetcode`. Each has a module or a folder of its name here, and `app` registers it with cyclopts.

A command is a function. Its signature gives the arguments and flags, and its docstring gives their help. It returns the
exit status, or None for 0.
"""
