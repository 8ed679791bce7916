"""The terminal client: one loop, with a presenter for problems and one for lessons."""
