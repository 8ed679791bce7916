"""The command line and the REPL. They reach sessions only through the relay's HTTP API.

`cli` is where the program starts. `commands` has a module for each command, `terminal` has the REPL, and `connection`
starts and calls the relay. `skills/` and the built `web_dist/` are data.
"""
