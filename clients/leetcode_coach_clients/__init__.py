"""The command line and the REPL. They reach sessions only through the relay's wire.

`cli` is where the program starts, and `commands` names the module of each subcommand. The other modules are what those
share: `wire` and `daemon` reach the relay, and `terminal` prints. `skills/` and the built `web_dist/` are data.
"""
