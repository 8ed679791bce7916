"""The command line and the REPL. They reach sessions only through the relay's wire."""
