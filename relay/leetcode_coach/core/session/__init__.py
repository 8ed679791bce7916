"""The rules of a session on a problem: its events, its state, and what each request leads to."""
