"""The stages that build an oracle. `oracle.pipeline` runs them in order."""
