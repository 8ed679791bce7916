"""The presenter for lessons."""
